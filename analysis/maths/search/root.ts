// The root of one equation that is nearest the middle of an interval.
//
// A few trials, outward from the middle, bracket the root of a function that only rises or falls,
// and is nearly straight within the bracket. If they find anything else, or nothing, the whole
// interval is scanned finely. Two roots within one cell of that scan are found only if they show
// as a dip.

import { clamp } from "../elementary.ts";
import {
  crossesZero,
  descend,
  failureOf,
  isUsable,
  pointIn,
  scan,
  spreadOf,
  type Failure,
  type Interval,
  type Precision,
  type Report,
  type Search,
  type Trial,
} from "./search.ts";
import { spansAround } from "./span.ts";

const RINGS = 3;
const FINE_CELLS = 128;
/** A search goes on to this share of the allowance, to leave room for the function's own error. */
const AIM = 0.1;
/** After this many steps, every other one is a halving, so that no function can stall the search. */
const TRUSTED_STEPS = 8;
/** A function is taken not to turn back if its slope at the root is within this factor of the chord's. */
const STRAIGHT = 2;

type Point = Trial<number>;

function straddle(a: Point, b: Point): boolean {
  return (a.value < 0 && b.value > 0) || (a.value > 0 && b.value < 0);
}

function isBetween(at: number, a: Point, b: Point): boolean {
  return (at > a.at && at < b.at) || (at < a.at && at > b.at);
}

function slopeOf(a: Point, b: Point): number {
  return (a.value - b.value) / (a.at - b.at);
}

interface Closed {
  root: Point;
  isMet: boolean;
  /** The trial before the root. */
  near: Point;
}

/** Chandrupatla's method: inverse quadratic interpolation where that is safe, or else halving. */
export function* closeIn(
  newest: Point,
  opposite: Point,
  width: number,
  allowance: number,
): Search<number, Closed> {
  let share =
    newest.isAllowed && opposite.isAllowed ? newest.value / (newest.value - opposite.value) : 0.5;
  for (let step = 1; Math.abs(opposite.at - newest.at) > width; step++) {
    let at = newest.at + share * (opposite.at - newest.at);
    if (!isBetween(at, newest, opposite)) at = (newest.at + opposite.at) / 2;
    if (!isBetween(at, newest, opposite)) break;
    const trial = yield at;
    if (Number.isNaN(trial.value)) return { root: trial, isMet: false, near: newest };
    if (Math.abs(trial.value) <= AIM * allowance) return { root: trial, isMet: true, near: newest };
    const hasCrossed = straddle(trial, newest);
    const dropped = hasCrossed ? opposite : newest;
    if (hasCrossed) opposite = newest;
    newest = trial;

    const a = newest.value;
    const b = opposite.value;
    const c = dropped.value;
    const place = (newest.at - opposite.at) / (dropped.at - opposite.at);
    const rise = (a - b) / (c - b);
    const isSafe = rise * rise < place && (1 - rise) * (1 - rise) < 1 - place;
    const reach = (dropped.at - newest.at) / (opposite.at - newest.at);
    share =
      isSafe && (step < TRUSTED_STEPS || step % 2 === 1)
        ? ((a / (b - a)) * c) / (b - c) + (((reach * a) / (c - a)) * b) / (c - b)
        : 0.5;
  }
  const root = Math.abs(newest.value) < Math.abs(opposite.value) ? newest : opposite;
  return {
    root,
    isMet: Math.abs(root.value) <= allowance,
    near: root === newest ? opposite : newest,
  };
}

/** Halves toward the border between the trials that `isIn` and the others, unless `isDone` first. */
function* approach(
  inside: Point,
  outside: Point,
  width: number,
  isIn: (trial: Point) => boolean,
  isDone: (trial: Point) => boolean = () => false,
): Search<number, Point> {
  while (Math.abs(outside.at - inside.at) > width && !isDone(inside)) {
    const at = (inside.at + outside.at) / 2;
    if (at === inside.at || at === outside.at) break;
    const trial = yield at;
    if (isIn(trial)) inside = trial;
    else outside = trial;
  }
  return inside;
}

function* withSpan(
  interval: Interval,
  root: number,
  precision: Precision,
  spread: number,
  report?: Report<number>,
): Search<number> {
  const allowance = precision.allowance(0, spread, false);
  const meets = ({ isAllowed, value }: Point): boolean => isAllowed && Math.abs(value) <= allowance;
  if (report) report.spans = yield* spansAround([interval], root, meets, precision);
  const span = report?.spans?.[0];
  return span && precision.isBound ? clamp(pointIn(interval, 0.5), ...span) : root;
}

function* scanForRoot(
  interval: Interval,
  precision: Precision,
  report?: Report<number>,
): Search<number> {
  const trials = yield* scan(interval, FINE_CELLS);
  const width = precision.resolution * (interval[1] - interval[0]);
  const usable = trials.filter(isUsable);
  const values = usable.map(({ value }) => value);
  const allowance = precision.allowance(0, spreadOf(values), crossesZero(values));
  const away = (at: number): number => Math.abs(at - pointIn(interval, 0.5));
  const isZero = (trial: Point): boolean => trial.isAllowed && trial.value === 0;
  let best: number | undefined;
  let failure: Failure = "not-met";

  function offer(trial: Point): void {
    const { at, value, isAllowed } = trial;
    if (isUsable(trial)) usable.push(trial);
    if (isAllowed && Math.abs(value) <= allowance && (best === undefined || away(at) < away(best)))
      best = at;
  }

  function* bracket(a: Point, b: Point): Search<number, void> {
    if (!straddle(a, b)) return;
    const { root, isMet } = yield* closeIn(a, b, width, allowance);
    offer(root);
    if (isMet) failure = "met-where-not-allowed";
    else if (failure === "not-met" && root.isAllowed) failure = "jump";
  }

  /** `inner` is the end that is nearer the middle. */
  function* searchCell(inner: Point, outer: Point): Search<number, void> {
    if (isUsable(inner) !== isUsable(outer)) {
      const [good, bad] = isUsable(inner) ? [inner, outer] : [outer, inner];
      const last = yield* approach(good, bad, width, isUsable, (trial) => straddle(trial, good));
      if (straddle(last, good)) return yield* bracket(last, good);
      if (straddle(last, bad)) failure = "met-where-not-allowed";
      offer(last);
    } else if (outer.value === 0 && !outer.isAllowed) failure = "met-where-not-allowed";
    else if (isZero(outer)) offer(yield* approach(outer, inner, width, isZero));
    else yield* bracket(inner, outer);
  }

  /** A value that comes toward 0 and turns back may have touched it, or crossed it twice. */
  function* searchDip(i: number): Search<number, void> {
    const [left, here, right] = [
      trials[Math.max(0, i - 1)],
      trials[i],
      trials[Math.min(FINE_CELLS, i + 1)],
    ];
    const score = (trial: Point): number =>
      isUsable(trial) ? Math.sign(here.value) * trial.value : Infinity;
    const sides = [score(left), score(right)];
    if (!isUsable(here) || here.value === 0 || Math.min(...sides) < score(here)) return;
    const isLevel = Math.max(...sides) === score(here);
    const lowest = isLevel
      ? here
      : yield* descend([left.at, right.at], here, score, width, -allowance);
    if (score(lowest) >= 0) offer(lowest);
    else for (const end of [left, right]) yield* bracket(lowest, end);
  }

  const middle = FINE_CELLS / 2;
  if (isZero(trials[middle])) best = trials[middle].at;
  else yield* searchDip(middle);
  for (let ring = 1; ring <= middle; ring++) {
    for (const side of [-1, 1]) {
      const [inner, outer] = [middle + side * (ring - 1), middle + side * ring];
      if (best !== undefined && away(best) <= away(trials[inner].at)) continue;
      yield* searchCell(trials[inner], trials[outer]);
      yield* searchDip(outer);
    }
  }
  if (best === undefined) {
    const miss = (a: Point, b: Point): number => Math.abs(a.value) - Math.abs(b.value);
    if (report) report.nearest = usable.sort((a, b) => miss(a, b) || away(a.at) - away(b.at))[0];
    return failureOf(trials, failure);
  }
  return yield* withSpan(interval, best, precision, spreadOf(values), report);
}

export function* findRoot(
  interval: Interval,
  precision: Precision,
  report?: Report<number>,
): Search<number> {
  const centre = yield pointIn(interval, 0.5);
  if (centre.isAllowed && centre.value === 0)
    return yield* withSpan(interval, centre.at, precision, 0, report);
  const width = precision.resolution * (interval[1] - interval[0]);
  // This runs for every row, so it makes no arrays.
  let below = centre;
  let above = centre;
  let rises = false;
  let falls = false;
  for (let ring = 1; ring <= RINGS; ring++) {
    const lower = yield pointIn(interval, 0.5 - ring / (2 * RINGS));
    const upper = yield pointIn(interval, 0.5 + ring / (2 * RINGS));
    const lowerRise = lower.isAllowed && below.isAllowed ? below.value - lower.value : 0;
    const upperRise = upper.isAllowed && above.isAllowed ? upper.value - above.value : 0;
    rises ||= lowerRise > 0 || upperRise > 0;
    falls ||= lowerRise < 0 || upperRise < 0;
    const isBelow = straddle(lower, below);
    const isAbove = straddle(above, upper);
    if ((rises && falls) || (isBelow && isAbove) || lower.value === 0 || upper.value === 0) break;
    if (isBelow || isAbove) {
      const a = isBelow ? lower : above;
      const b = isBelow ? below : upper;
      const allowance = precision.allowance(0, Math.abs(a.value - b.value), true);
      const { root, isMet, near } = yield* closeIn(a, b, width, allowance);
      const chord = a.isAllowed && b.isAllowed ? slopeOf(a, b) : slopeOf(a.isAllowed ? a : b, root);
      const ratio = slopeOf(near, root) / chord;
      if (isMet && root.isAllowed && ratio < STRAIGHT && ratio > 1 / STRAIGHT) return root.at;
      break;
    }
    below = lower;
    above = upper;
  }
  return yield* scanForRoot(interval, precision, report);
}
