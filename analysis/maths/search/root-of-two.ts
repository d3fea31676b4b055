// The root of two equations that is nearest the middle of a rectangle: a scan, then Newton's
// method from each place where the scan suggests one.

import { hypot } from "../elementary.ts";
import { tumble } from "./minimum.ts";
import {
  around,
  dipsOf,
  distanceFromMiddle,
  scanRectangle,
  within,
  type Rectangle,
} from "./rectangle.ts";
import {
  crossesZero,
  failureOf,
  isUsable,
  pointIn,
  spreadOf,
  type Pair,
  type Precision,
  type Report,
  type Search,
  type Trial,
} from "./search.ts";
import { spansAround } from "./span.ts";

/** The second is for when the first leads to no root. */
const CELLS_EACH_WAY = [8, 40];
const MAX_STARTS = 24;
const RESTARTS = 2;
const MAX_STEPS = 40;
const MAX_HALVINGS = 12;
/** Newton's method goes on to this share of the allowance, while it still gains. */
const AIM = 0.01;

type Point = Trial<Pair>;

/** Damped, and kept to what is allowed. `miss` is the size of a trial's two values together. */
function* newton(
  rectangle: Rectangle,
  from: Point,
  share: number,
  miss: (trial: Point) => number,
  isDone: (trial: Point) => boolean,
): Search<Pair, Point> {
  let best = from;
  for (let step = 0; step < MAX_STEPS && !isDone(best); step++) {
    const slopes: Pair[] = [];
    for (const [i, side] of rectangle.entries()) {
      const inward = (best.at[i] > pointIn(side, 0.5) ? -share : share) * (side[1] - side[0]);
      const moved = (by: number): Pair =>
        within(rectangle, i === 0 ? [best.at[0] + by, best.at[1]] : [best.at[0], best.at[1] + by]);
      let near = yield moved(inward);
      if (!isUsable(near)) near = yield moved(-inward);
      const run = isUsable(near) ? near.at[i] - best.at[i] : NaN;
      slopes.push([(near.value - best.value) / run, (near.second - best.second) / run]);
    }
    const [[a, c], [b, d]] = slopes;
    const move = [
      (b * best.second - d * best.value) / (a * d - b * c),
      (c * best.value - a * best.second) / (a * d - b * c),
    ];
    if (!move.every(Number.isFinite)) break;
    const before = best;
    for (
      let halving = 0, part = 1;
      halving < MAX_HALVINGS && best === before;
      halving++, part /= 2
    ) {
      const trial = yield within(rectangle, [
        before.at[0] + part * move[0],
        before.at[1] + part * move[1],
      ]);
      if (miss(trial) < miss(before)) best = trial;
    }
    if (best === before) break;
  }
  return best;
}

export function* findRootOfTwo(
  rectangle: Rectangle,
  precision: Precision,
  report?: Report<Pair>,
): Search<Pair> {
  const away = ({ at }: Point): number => distanceFromMiddle(rectangle, at);
  let trials: Point[] = [];
  for (const cells of CELLS_EACH_WAY) {
    const grid = yield* scanRectangle(rectangle, cells);
    trials = grid.flat();
    const seen = (["value", "second"] as const).map((key) =>
      trials.filter(isUsable).map((trial) => trial[key]),
    );
    const spreads = seen.map(spreadOf);
    const allowances = seen.map((all, i) => precision.allowance(i, spreads[i], crossesZero(all)));
    const isWithin = ({ value, second }: Point, share: number): boolean =>
      Math.abs(value) <= share * allowances[0] && Math.abs(second) <= share * allowances[1];
    const miss = (trial: Point): number =>
      isUsable(trial)
        ? hypot(trial.value / (spreads[0] || 1), trial.second / (spreads[1] || 1))
        : Infinity;
    const crosses = (near: Point[], key: "value" | "second"): boolean =>
      near.some((trial) => trial[key] <= 0) && near.some((trial) => trial[key] >= 0);
    const crossings = grid.flatMap((row, i) =>
      row.filter(
        (trial, j) =>
          isUsable(trial) &&
          crosses(around(grid, i, j), "value") &&
          crosses(around(grid, i, j), "second"),
      ),
    );
    const dips = dipsOf(grid, miss).sort((a, b) => miss(a) - miss(b));
    const starts = new Set([
      ...dips.slice(0, MAX_STARTS / 2),
      ...crossings.sort((a, b) => away(a) - away(b)),
    ]);
    let best: Point | undefined;
    for (const start of [...starts].slice(0, MAX_STARTS)) {
      if (best && away(start) > away(best) + 1 / cells) continue;
      const end = yield* newton(rectangle, start, precision.slopeStep, miss, (trial) =>
        isWithin(trial, AIM),
      );
      if (isWithin(end, 1) && (!best || away(end) < away(best))) best = end;
    }
    // Newton's method has no slope to follow where a bound is met, and does not seek the nearest miss.
    if (!best && dips.length > 0 && (precision.isBound || cells === CELLS_EACH_WAY.at(-1))) {
      let [end] = dips;
      for (let restart = 0; restart < RESTARTS && !isWithin(end, 1); restart++)
        end = yield* tumble(rectangle, end, 1 / cells, precision.resolution, miss);
      if (isWithin(end, 1)) best = end;
      else if (report) report.nearest = end;
    }
    if (!best) continue;
    const meets = (trial: Point): boolean =>
      isUsable(trial) &&
      [trial.value, trial.second].every(
        (value, i) => Math.abs(value) <= precision.allowance(i, spreads[i], false),
      );
    if (report) report.spans = yield* spansAround(rectangle, best.at, meets, precision);
    return best.at;
  }
  return failureOf(trials, "not-found");
}
