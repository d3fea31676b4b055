// The covariance of a fit's inputs, from the scatter between its throws.

import { clamp, square } from "../../../maths/elementary.ts";
import { atLeast, dot, products } from "../../../maths/linear.ts";
import { kindShowing } from "./estimate.ts";
import { MIN_THROWS } from "./held-out.ts";
import type { Solved } from "./solve.ts";
import type { Jackknife } from "./throws.ts";
import { areLogged } from "./trials.ts";

/** A few throws may agree by luck, so no variance is put under this share of what noise alone would give. */
const LEAST_SHARE = 0.5;

export interface Spread {
  /** In notable changes. */
  covariance: number[][];
  /** The degrees of freedom behind each input's interval. Under 1, it has none. */
  freedoms: number[];
}

export function spreadOf({ free, trials, best, within }: Solved, replicates: Jackknife): Spread {
  const { formal, step, without, shares } = replicates;
  // Each residual in a log is a throw of its own already.
  if (areLogged(trials)) {
    const kinds = free.map((input) =>
      Number.isNaN(best.rms.time) ? "across" : kindShowing(input, true),
    );
    return { covariance: formal, freedoms: kinds.map((kind) => best.freedoms[kind]) };
  }
  const throws = trials.length;
  if (throws < MIN_THROWS) return { covariance: formal, freedoms: free.map(() => 0) };
  const changes = step.map((all, i) =>
    without.map((own) => (own[i] - all) * Math.sqrt(1 - 1 / throws)),
  );
  // How many equal throws would say as much. On uneven wax a long throw has most of the error along, too.
  const counts = shares.map((all, i) => {
    const grows = within !== undefined && free[i].shows === "along";
    const parts = all.map((share, k) => share * (grows ? square(trials[k].slide.t.length) : 1));
    return square(parts.reduce((a, b) => a + b)) / dot(parts, parts) || 1;
  });
  const least = formal.map((row) => row.map((each) => LEAST_SHARE * each));
  return {
    covariance: atLeast(products(changes, changes), least),
    freedoms: counts.map((count) => clamp(Math.round(count), MIN_THROWS - 1, throws - 1)),
  };
}
