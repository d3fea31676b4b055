// What a fit has shown about each parameter: a value with its interval, or why there is none.

import { clamp } from "../../maths/elementary.ts";
import { studentT95 } from "../../maths/least-squares.ts";
import { listed } from "../../model/input-error.ts";
import { shortName, type InputName } from "../../model/shot/records/inputs.ts";
import { isAtLimit, MIN_THROWS, type Checks } from "./checks.ts";
import { kindShowing, type Estimate } from "./estimate.ts";
import type { Fitted } from "./free.ts";

export type Finding =
  | { value: number; ci: [low: number, high: number]; note: null }
  | { value: number | null; ci: null; note: string };

/** An interval wider than this many notable changes tells nobody anything. */
const USELESS = 25;
/** Nor does one this wide, if it leaves even the sign open. */
const VAGUE = 10;
/** In m and s. Real planks are missed by a tenth of this, so such shots are not the model's slides. */
const HOPELESS = { along: 0.15, across: 0.06, time: 1 };
/** Two parameters this correlated are one, unless both are pinned down even so. */
const TWINNED = 0.998;
/** A second best fit within this much deviance is as good as the first, at 95%. */
const AS_GOOD = 3.84;

/** With fewer freedoms, no interval is narrower than noise alone would make it. */
const SURE_FREEDOMS = 5;

const TOO_FEW = `There are too few throws for an interval. Each meets its own wax, so it takes ${String(MIN_THROWS)} to show their scatter, and about ten to narrow it.`;

const REMEDIES: [InputName, InputName, string][] = [
  ["mu", "crown", "End points alone give only their ratio: add times"],
  ["mu", "tilt", "End points alone give only their ratio: add times"],
  ["mu", "grade", "Both slow a shot alike: add tracks of shots from the other end"],
  ["mu", "muSlope", "Add both gentle and hard shots"],
  ["crown", "tilt", "Add shots from both sides of the centre line"],
];

/** A limit of 0, as for friction that does not rise with speed, is an answer like any other. */
function isStuck(input: Fitted, best: Estimate): boolean {
  return isAtLimit(input, best) && Math.abs(best.plank[input.key] ?? 0) > 1e-6 * input.notable;
}

/** Why none of a fit's numbers can be believed, if that is so. */
export function failureOf(best: Estimate, free: readonly Fitted[]): string | undefined {
  // One that the shots say little about may drift to a limit, and spoils no other by that.
  const stuck = free.filter(
    (input, i) => isStuck(input, best) && best.covariance[i][i] < VAGUE * VAGUE,
  );
  if (stuck.length > 0)
    return `The fit failed: it drove ${listed(stuck.map(shortName), "and")} to the limit of what is supported. Check the units of length and time; if t counts frames, give --fps.`;
  const isLog = best.releases[0].length === 1;
  const kinds = free.map((input) => kindShowing(input, isLog));
  return kinds.some((kind) => best.rms[kind] > HOPELESS[kind])
    ? "The fit failed: the best table misses these shots by far more than any real one would. Check the units, and that each shot is one weight in one free slide."
    : undefined;
}

/** A failed fit has no intervals, and a limit is no value. */
export function withFailure(
  found: Record<string, Finding>,
  best: Estimate,
  free: readonly Fitted[],
  note: string,
): Record<string, Finding> {
  return Object.fromEntries(
    free.map((input) => {
      const name = shortName(input);
      return [name, { value: isStuck(input, best) ? null : found[name].value, ci: null, note }];
    }),
  );
}

/**
 * `rivals` are the ends of searches from other starts, and `lead` the best of those. Tracks need
 * `spread`, the scatter between their throws. Each miss in a log is a throw of its own already.
 */
export function findings(
  best: Estimate,
  free: readonly Fitted[],
  [lead, ...rivals]: readonly Estimate[],
  spread?: Pick<Checks, "errors" | "counts">,
): Record<string, Finding> {
  const { covariance, plank } = best;
  const throws = best.releases.length;
  const isTooFew = spread !== undefined && throws < MIN_THROWS;
  const errors = free.map((_, i) => Math.sqrt(covariance[i][i]));
  const byNoise = errors.map((error, i) => studentT95(best.freedoms[i]) * error);
  const halfWidths = byNoise.map((width, i) => {
    if (!spread || isTooFew) return width;
    const freedoms = clamp(Math.round(spread.counts[i]), MIN_THROWS - 1, throws - 1);
    // A few throws may agree by luck more closely than the noise allows.
    const least = freedoms < SURE_FREEDOMS ? width : errors[i];
    return Math.max(least, studentT95(freedoms) * spread.errors[i]);
  });
  const reach = halfWidths.map((width, i) => Math.max(width, byNoise[i]));
  const twinsOf = (i: number): Fitted[] =>
    free.filter((_, j) => j !== i && Math.abs(covariance[i][j]) > TWINNED * errors[i] * errors[j]);

  const doubtOf = (input: Fitted, i: number): string | undefined => {
    const { name, key, notable } = input;
    const twins = twinsOf(i);
    if (reach[i] === Infinity) return `There are too few shots to fix ${shortName(input)}.`;
    if (twins.length > 0 && reach[i] > 1) {
      const pair = REMEDIES.find(
        (each) => each.includes(name) && twins.some((twin) => each.includes(twin.name)),
      );
      const names = free.filter((each) => each === input || twins.includes(each)).map(shortName);
      return `These shots cannot separate ${listed(names, "and")}. ${pair?.[2] ?? "Add more varied shots"}, or hold one of them fixed.`;
    }
    const isVague =
      isStuck(input, best) || reach[i] > Math.max(VAGUE, Math.abs(plank[key] ?? 0) / notable);
    if (
      !(reach[i] <= USELESS) ||
      isVague ||
      (name === "mu" && reach[i] * notable > (plank.mu ?? 0))
    )
      return `These shots say too little about ${shortName(input)} to fix it. Add more varied shots, or hold it fixed.`;
    // The searches may have seen only some of the shots.
    const leeway =
      1 +
      2 *
        Math.max(
          reach[i],
          lead.releases.length < throws ? 2 * Math.sqrt(lead.covariance[i][i]) : 0,
        );
    const hasRival = rivals.some(
      (rival) =>
        rival.deviance - lead.deviance < AS_GOOD &&
        Math.abs((rival.plank[key] ?? 0) - (lead.plank[key] ?? 0)) > leeway * notable,
    );
    return hasRival
      ? `Two quite different values of ${shortName(input)} fit these shots equally well. Add shots of other lengths.`
      : undefined;
  };

  return Object.fromEntries(
    free.map((input, i): [string, Finding] => {
      const note = doubtOf(input, i);
      if (note !== undefined) return [shortName(input), { value: null, ci: null, note }];
      const value = plank[input.key] ?? NaN;
      if (isTooFew) return [shortName(input), { value, ci: null, note: TOO_FEW }];
      const [least, most] = input.range;
      const [low, high] = [-1, 1].map((side) =>
        clamp(value + side * halfWidths[i] * input.notable, least, most),
      );
      return [shortName(input), { value, ci: [low, high], note: null }];
    }),
  );
}
