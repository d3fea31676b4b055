// The covariance of a fit's inputs, from the scatter between its throws.

import { total, mean, namesOf } from "../../../maths/lists.ts";
import { median } from "../../../maths/statistics/median.ts";
import type { Setup } from "../../../model/shot/setup.ts";
import type { Uncertainty } from "../../../model/uncertainty.ts";
import { clamp, square } from "../../../maths/elementary.ts";
import { addTo, atLeast, dot, products } from "../../../maths/linear.ts";
import { kindShowing } from "./estimate.ts";
import { MIN_THROWS } from "./held-out.ts";
import { sharedChanges } from "./shared-error.ts";
import type { Solved } from "./solve.ts";
import type { Jackknife } from "./throws.ts";
import { areLogged } from "./trials.ts";

/** A few throws may agree by luck, so no variance is put under this share of what noise alone would give. */
const LEAST_SHARE = 0.5;

export interface Spread {
  /** In notable changes. */
  covariance: number[][];
  /** The part of it that comes from an error that all throws share. */
  shared?: number[][];
  /** The degrees of freedom behind each input's interval. Under 1, it has none. */
  freedoms: number[];
}

export function spreadOf(solved: Solved, replicates: Jackknife, setup: Setup): Spread {
  const { free, trials, best, within } = solved;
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
    const count = square(total(parts)) / dot(parts, parts) || 1;
    // The estimate takes up one. Elsewhere the jackknife, which errs wide among unequal throws, makes up for that.
    return grows ? count - 1 : count;
  });
  const least = formal.map((row) => row.map((each) => LEAST_SHARE * each));
  const moved = sharedChanges(solved, [...free.keys()], setup);
  const shared = products(moved, moved);
  return {
    covariance: atLeast(products(changes, changes), least).map((row, i) => addTo(row, shared[i])),
    shared,
    freedoms: counts.map((count) => clamp(Math.round(count), MIN_THROWS - 1, throws - 1)),
  };
}

export const FILM_FRAME = 1 / 30;

function filmNoiseOf(
  { free, trials, best, wax }: Solved,
  { covariance, shared }: Spread,
  { formal }: Jackknife,
) {
  const frame = median(trials.map(({ slide: { t } }) => (t[t.length - 1] - t[0]) / (t.length - 1)));
  const ratios = free.flatMap(({ shows }, i) =>
    shows === "across" ? (covariance[i][i] - (shared?.[i][i] ?? 0)) / formal[i][i] : [],
  );
  const across = best.scatter.across * Math.sqrt(Math.max(1, mean(ratios) || 1));
  return [wax?.noise ?? best.scatter.along, across].map(
    (each) => each * Math.sqrt(frame / FILM_FRAME),
  );
}

/** The same in SI, for a table to carry. Undefined with too few throws. */
export function uncertaintyOf(
  solved: Solved,
  spread: Spread,
  replicates: Jackknife,
): Uncertainty | undefined {
  const [{ free, trials, best, wax }, { covariance, freedoms }] = [solved, spread];
  if (free.length === 0 || freedoms.some((each) => each < 1)) return undefined;
  const at = (i: number, j: number): number => covariance[i][j] * free[i].notable * free[j].notable;
  return {
    names: namesOf(free),
    values: free.map(({ key }) => best.plank[key] ?? NaN),
    covariance: free.map((_, i) => free.map((__, j) => at(Math.max(i, j), Math.min(i, j)))),
    freedoms: Math.round(mean(freedoms)),
    ...(wax && { muScatter: wax.scatter }),
    ...(!areLogged(trials) && { filmNoise: filmNoiseOf(solved, spread, replicates) }),
  };
}
