// What a fit has shown: each estimate with its interval, and what must be said beside it.

import { clamp, hypot } from "../../../maths/elementary.ts";
import { studentT95 } from "../../../maths/least-squares.ts";
import { dot, products } from "../../../maths/linear.ts";
import { listed } from "../../../model/input-error.ts";
import { shortName, type InputName } from "../../../model/shot/records/inputs.ts";
import { RESTITUTION } from "../../../model/shot/weights.ts";
import type { Setup } from "../../../model/shot/setup.ts";
import type { Fitted } from "../free.ts";
import type { Hit } from "../selection/collisions.ts";
import { kindShowing } from "../solving/estimate.ts";
import { meanOf, MIN_THROWS } from "../solving/held-out.ts";
import { isAtLimit, type Inseparable, type Solved } from "../solving/solve.ts";
import type { Jackknife } from "../solving/throws.ts";
import { frictionOn } from "../solving/tracers.ts";
import { areLogged } from "../solving/trials.ts";
import type { Spread } from "../solving/uncertainty.ts";

/** `ci` is its 95% interval. It is null with too few throws. */
export interface Estimated {
  value: number;
  ci: [low: number, high: number] | null;
}

export interface Finding extends Estimated {
  note: string | null;
  /** True if the data cannot give it at all. It keeps its given value, and its interval is its whole range. */
  is_held: boolean;
}

/** A half-width of over this many notable changes, and this share of the value, is worth a word. */
const POOR = { changes: 2.5, share: 0.25 };
/** A correlation from which two estimates are said to trade off. */
const TRADING = 0.7;
/** In m and s. Real planks leave residuals a tenth of this, so such shots are not the model's slides. */
const HOPELESS = { along: 0.15, across: 0.06, time: 1 };
/** The shots ask for a value past a limit if it lies this many half-widths beyond. */
const BEYOND = 3;

const TOO_FEW = `There are too few throws for an interval. Each meets its own wax, so it takes ${String(MIN_THROWS)} or more to show their scatter, and about ten to narrow it.`;

const REMEDIES: [InputName, InputName, string][] = [
  ["mu", "muSlope", "Add both gentle and hard shots"],
  ["mu", "grade", "Both slow a shot alike: add tracks of shots from the other end"],
  ["crown", "tilt", "Add shots from both sides of the centre line"],
  ["mu", "crown", "End points alone give only their ratio: add times"],
  ["mu", "tilt", "End points alone give only their ratio: add times"],
];

function remedyFor({ name }: Fitted, partners: readonly Fitted[]): string {
  const pair = REMEDIES.find(
    (each) => each.includes(name) && partners.some((other) => each.includes(other.name)),
  );
  return pair?.[2] ?? "Add more shots, from other offsets and at other speeds";
}

function around(value: number, halfWidth: number, [least, most]: readonly number[]): Estimated {
  const [low, high] = [value - halfWidth, value + halfWidth].map((end) => clamp(end, least, most));
  return { value, ci: Number.isFinite(halfWidth) ? [low, high] : null };
}

function halfWidthsOf({ covariance, freedoms }: Spread): number[] {
  return freedoms.map((each, i) => studentT95(each) * Math.sqrt(covariance[i][i]));
}

/** Why none of a fit's numbers can be believed, if that is so. */
export function failureOf(solved: Solved, { step }: Jackknife, spread: Spread): string | null {
  const { free, best, trials } = solved;
  const widths = halfWidthsOf({
    ...spread,
    freedoms: spread.freedoms.map((each) => Math.max(2, each)),
  });
  const kinds = free.map((input) => kindShowing(input, areLogged(trials)));
  const isHopeless = kinds.some((kind) => best.rms[kind] > HOPELESS[kind]);
  // A limit of 0, as for friction that does not rise with speed, is an answer like any other.
  const stuck = free.filter(
    (input, i) =>
      isAtLimit(input, best) &&
      Math.abs(best.plank[input.key] ?? 0) > 1e-6 * input.notable &&
      (isHopeless || Math.abs(step[i]) > BEYOND * widths[i]),
  );
  if (stuck.length > 0)
    return `The fit failed: it drove ${listed(stuck.map(shortName), "and")} to the limit of what is supported. Check the units of length and time; if t counts frames, give --fps.`;
  return isHopeless
    ? "The fit failed: even the best table leaves far larger residuals than a real one would. Check the units, and that each shot is one weight in one free slide."
    : null;
}

function heldFinding([input, twins]: Inseparable, value: number): Finding {
  const [name, others] = [shortName(input), twins.map(shortName)];
  const why =
    twins.length > 0
      ? `These shots cannot separate ${listed([name, ...others], "and")}`
      : `These shots say nothing of ${name}`;
  const note = `${why}, so ${name} was held constant at its given value, and the rest were fitted with it. ${remedyFor(input, twins)}.`;
  return { value, ci: [input.range[0], input.range[1]], note, is_held: true };
}

/** By short name, for each input that was fitted or had to be held. */
export function findingsOf(
  { free, best, held }: Solved & { held: Inseparable[] },
  { formal }: Jackknife,
  spread: Spread,
): Record<string, Finding> {
  const widths = halfWidthsOf(spread);
  const valueOf = ({ key }: Fitted): number => best.plank[key] ?? NaN;
  const fitted = free.map((input, i): [string, Finding] => {
    const [name, value, halfWidth] = [shortName(input), valueOf(input), widths[i] * input.notable];
    const partners = free.filter(
      (_, j) =>
        j !== i && Math.abs(formal[i][j]) > TRADING * Math.sqrt(formal[i][i] * formal[j][j]),
    );
    const trade = `, and trades off with ${listed(partners.map(shortName), "and")}: use their values only together`;
    const twin = held.find(([, twins]) => twins.includes(input))?.[0];
    let note = null;
    if (!Number.isFinite(halfWidth)) note = TOO_FEW;
    else if (widths[i] > POOR.changes && halfWidth > POOR.share * Math.abs(value))
      note = `${name} is poorly determined${partners.length > 0 ? trade : ""}. ${remedyFor(input, partners)}.`;
    else if (twin)
      note = `${name} and its interval hold only for the given ${shortName(twin)}, which it trades off with.`;
    return [name, { ...around(value, halfWidth, input.range), note, is_held: false }];
  });
  return Object.fromEntries([
    ...fitted,
    ...held.map((each) => [shortName(each[0]), heldFinding(each, valueOf(each[0]))] as const),
  ]);
}

/** The friction in the middle of the slides, at their mean speed. The data fix it even where μ and mu-slope trade off. */
export function typicalFriction(
  { free, trials, best: { plank, releases } }: Solved,
  { covariance, freedoms }: Spread,
  setup: Setup,
): Estimated & { speed_m_s: number } {
  let [x, y, gone, time] = [0, 0, 0, 0];
  trials.forEach((trial, i) => {
    const { t } = trial.slide;
    const course = trial.course(plank, releases[i]);
    const lasts = Math.min(course.duration, t.length > 0 ? t[t.length - 1] - t[0] : Infinity);
    const [first, last] = [course.at(0), course.at(lasts)];
    x += (lasts * (first.x + last.x)) / 2;
    y += (lasts * (first.y + last.y)) / 2;
    gone += hypot(last.x - first.x, last.y - first.y);
    time += lasts;
  });
  const at = (changed: typeof plank): number =>
    frictionOn(setup, changed, x / time, y / time, gone / time);
  const value = at(plank);
  const slopes = free.map(
    ({ key, notable }) =>
      1e3 * (at({ ...plank, [key]: (plank[key] ?? NaN) + notable / 1e3 }) - value),
  );
  const error = Math.sqrt(dot(slopes, products([slopes], covariance)[0]));
  const freedom = Math.min(...freedoms.filter((_, i) => slopes[i] !== 0));
  const halfWidth = error === 0 ? 0 : studentT95(freedom) * error;
  return { ...around(value, halfWidth, [0, Infinity]), speed_m_s: gone / time };
}

/** Between equal weights, the struck one leaves at (1 + e) / 2 of the closing speed. Full hits count for most. */
export function restitutionOf(hits: readonly Hit[]): (Estimated & { hits: number }) | null {
  if (hits.length === 0) return null;
  const [before, after] = [hits.map((hit) => hit.before), hits.map((hit) => hit.after)];
  const [product, size] = [dot(before, after), dot(before, before)];
  const without = before.map((own, i) => (2 * (product - own * after[i])) / (size - own * own) - 1);
  const halfWidth = (hits.length - 1) * meanOf(without).halfWidth;
  const value = clamp((2 * product) / size - 1, ...RESTITUTION.range);
  return { ...around(value, halfWidth, RESTITUTION.range), hits: hits.length };
}
