// A search is a generator: it yields each point that it wants tried, and is sent the outcome. Its
// caller can so take one trial from each of many searches, and run them together.

export interface Trial<Point> {
  at: Point;
  /** Where it is not allowed, this may still say which way the answer lies. */
  value: number;
  /** Of the second equation, if there is one. */
  second: number;
  isAllowed: boolean;
}

export const FAILURES = [
  "none-allowed",
  "no-value",
  "not-met",
  "met-where-not-allowed",
  "jump",
  "not-found",
] as const;
export type Failure = (typeof FAILURES)[number];

export type Search<Point, Found = Point | Failure> = Generator<Point, Found, Trial<Point>>;

/** All that the caller needs of a search. */
export type Searching<Point> = Iterator<Point, Point | Failure, Trial<Point>>;

export type Interval = readonly [low: number, high: number];
export type Pair = readonly [number, number];

export interface Precision {
  /** The share of an interval below which two points count as one. */
  resolution: number;
  /** The share of an interval that a slope is measured over. */
  slopeStep: number;
  /** How near to 0 will do, for an equation whose values were seen to cover `spread`, and to pass 0 or not. */
  allowance(equation: number, spread: number, isCrossed: boolean): number;
  /** Set if an equation stands for a bound, and so is 0 over a whole region. */
  isBound?: boolean;
}

/** What a search has to say beyond its answer. */
export interface Report<Point> {
  /** For each unknown, the span about the answer that does as well, if it is more than a point. */
  spans?: (Interval | undefined)[];
  /** If there is no answer. */
  nearest?: Trial<Point>;
}

export function crossesZero(values: readonly number[]): boolean {
  return values.some((value) => value < 0) && values.some((value) => value > 0);
}

export function isUsable({ isAllowed, value, second }: Trial<unknown>): boolean {
  return isAllowed && Number.isFinite(value + second);
}

export function failureOf(trials: readonly Trial<unknown>[], otherwise: Failure): Failure {
  if (!trials.some(({ isAllowed }) => isAllowed)) return "none-allowed";
  return trials.some(isUsable) ? otherwise : "no-value";
}

/** Exact at both ends and in the middle. */
export function pointIn({ 0: low, 1: high }: Interval, share: number): number {
  return share === 0.5
    ? (low + high) / 2
    : Math.min(high, Math.max(low, low * (1 - share) + high * share));
}

export function spreadOf(values: readonly number[]): number {
  return values.length > 0 ? Math.max(...values) - Math.min(...values) : 0;
}

export function* scan(interval: Interval, cells: number): Search<number, Trial<number>[]> {
  const trials = [];
  for (let i = 0; i <= cells; i++) trials.push(yield pointIn(interval, i / cells));
  return trials;
}

const GOLDEN_SHARE = (3 - Math.sqrt(5)) / 2;

/** Golden sections, from a trial that scores no higher than the ends do. Stops at `enough`. */
export function* descend(
  [low, high]: Interval,
  from: Trial<number>,
  score: (trial: Trial<number>) => number,
  width: number,
  enough = -Infinity,
): Search<number, Trial<number>> {
  let best = from;
  while (high - low > width && score(best) > enough) {
    const isAbove = high - best.at > best.at - low;
    const at = best.at + GOLDEN_SHARE * ((isAbove ? high : low) - best.at);
    if (at === best.at) break;
    const trial = yield at;
    const isBetter = score(trial) < score(best);
    const fence = isBetter ? best.at : at;
    if (isBetter === isAbove) low = fence;
    else high = fence;
    if (isBetter) best = trial;
  }
  return best;
}
