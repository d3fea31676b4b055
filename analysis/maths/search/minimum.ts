// The least value of a function over an interval or a rectangle: a scan, then descents from its
// lowest dips. A dip narrower than a cell of the scan may be missed.

import { dipsOf, distanceFromMiddle, scanRectangle, within, type Rectangle } from "./rectangle.ts";
import {
  descend,
  failureOf,
  isUsable,
  pointIn,
  scan,
  spreadOf,
  type Interval,
  type Pair,
  type Precision,
  type Report,
  type Search,
  type Trial,
} from "./search.ts";
import { spansAround } from "./span.ts";

/** The second is for when the first finds nothing that is allowed. */
const CELLS = [64, 1024];
const CELLS_EACH_WAY = [16, 64];
const MAX_DESCENTS = 4;
const MAX_SIMPLEX_STEPS = 400;
/** Of the values seen. Minima closer than this are equally good. */
const TIE = 1e-10;

function score(trial: Trial<unknown>): number {
  return isUsable(trial) ? trial.value : Infinity;
}

/** The lowest first, and among equals the nearest to the middle. */
function ranked<Point>(
  trials: readonly Trial<Point>[],
  away: (at: Point) => number,
  tie = 0,
): Trial<Point>[] {
  const least = Math.min(...trials.map(score));
  const level = (trial: Trial<Point>): number => Math.max(score(trial), least + tie);
  return trials.toSorted((a, b) => level(a) - level(b) || away(a.at) - away(b.at));
}

function tieAmong(trials: readonly Trial<unknown>[]): number {
  return TIE * spreadOf(trials.filter(isUsable).map(score));
}

/** The first of those found, and how far it can move and be as good. */
function* settle<Point extends number | Pair>(
  sides: readonly Interval[],
  [best]: Trial<Point>[],
  tie: number,
  precision: Precision,
  report?: Report<Point>,
): Search<Point> {
  const isAsGood = (trial: Trial<Point>): boolean => score(trial) <= score(best) + tie;
  if (report) report.spans = yield* spansAround(sides, best.at, isAsGood, precision);
  return best.at;
}

export function* findMinimum(
  interval: Interval,
  precision: Precision,
  report?: Report<number>,
): Search<number> {
  let trials: Trial<number>[] = [];
  for (const cells of CELLS) if (!trials.some(isUsable)) trials = yield* scan(interval, cells);
  if (!trials.some(isUsable)) return failureOf(trials, "no-value");
  const away = (at: number): number => Math.abs(at - pointIn(interval, 0.5));
  const around = (i: number): Trial<number>[] => trials.slice(Math.max(0, i - 1), i + 2);
  const dips = trials.filter(
    (trial, i) => isUsable(trial) && around(i).every((other) => score(other) >= score(trial)),
  );
  const found = [];
  for (const dip of ranked(dips, away).slice(0, MAX_DESCENTS)) {
    const near = around(trials.indexOf(dip));
    const width = precision.resolution * (interval[1] - interval[0]);
    found.push(yield* descend([near[0].at, near[near.length - 1].at], dip, score, width));
  }
  const tie = tieAmong(trials);
  return yield* settle([interval], ranked(found, away, tie), tie, precision, report);
}

/** Nelder and Mead's simplex, of `size` as a share of each side. */
export function* tumble(
  rectangle: Rectangle,
  from: Trial<Pair>,
  size: number,
  resolution: number,
  score: (trial: Trial<Pair>) => number,
): Search<Pair, Trial<Pair>> {
  const sides = rectangle.map(([low, high]) => high - low);
  const inward = (i: number): number =>
    (from.at[i] > pointIn(rectangle[i], 0.5) ? -size : size) * sides[i];
  const toward = (a: Pair, b: Pair, share: number): Pair =>
    within(rectangle, [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]);
  let corners = [
    from,
    yield [from.at[0] + inward(0), from.at[1]],
    yield [from.at[0], from.at[1] + inward(1)],
  ];
  for (let step = 0; ; step++) {
    const [best, next, worst] = corners.toSorted(
      (a, b) => Number(score(a) > score(b)) - Number(score(a) < score(b)),
    );
    const isSmall = sides.every(
      (side, i) => spreadOf(corners.map(({ at }) => at[i])) <= resolution * side,
    );
    if (isSmall || step === MAX_SIMPLEX_STEPS) return best;
    const centre = toward(best.at, next.at, 0.5);
    const reflected = yield toward(centre, worst.at, -1);
    let chosen: Trial<Pair> | undefined = reflected;
    if (score(reflected) < score(best)) {
      const further = yield toward(centre, worst.at, -2);
      if (score(further) < score(reflected)) chosen = further;
    } else if (!(score(reflected) < score(next))) {
      const nearer = yield toward(
        centre,
        score(reflected) < score(worst) ? reflected.at : worst.at,
        0.5,
      );
      chosen = score(nearer) < Math.min(score(reflected), score(worst)) ? nearer : undefined;
    }
    corners = chosen
      ? [best, next, chosen]
      : [best, yield centre, yield toward(best.at, worst.at, 0.5)];
  }
}

const MAX_RESTARTS = 6;

export function* findMinimumOfTwo(
  rectangle: Rectangle,
  precision: Precision,
  report?: Report<Pair>,
): Search<Pair> {
  let grid: Trial<Pair>[][] = [];
  for (const cells of CELLS_EACH_WAY)
    if (!grid.flat().some(isUsable)) grid = yield* scanRectangle(rectangle, cells);
  const trials = grid.flat();
  if (!trials.some(isUsable)) return failureOf(trials, "no-value");
  const away = (at: Pair): number => distanceFromMiddle(rectangle, at);
  const tie = tieAmong(trials);
  const found = [];
  for (let best of ranked(dipsOf(grid, score), away).slice(0, MAX_DESCENTS)) {
    // A simplex can flatten and stall short of the minimum, so it starts afresh until that gains nothing.
    for (
      let restart = 0, before = Infinity;
      restart < MAX_RESTARTS && score(best) < before - tie;
      restart++
    ) {
      before = score(best);
      best = yield* tumble(rectangle, best, 1 / (grid.length - 1), precision.resolution, score);
    }
    found.push(best);
  }
  return yield* settle(rectangle, ranked(found, away, tie), tie, precision, report);
}
