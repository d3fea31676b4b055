// How far an answer can move and still be one.

import type { Interval, Search, Trial } from "./search.ts";

const CELLS = 128;

/** Halves toward the border between the trials that `isIn` and the others. */
function* border<Point>(
  inside: number,
  outside: number,
  width: number,
  isIn: (at: number) => Search<Point, boolean>,
): Search<Point, number> {
  while (Math.abs(outside - inside) > width) {
    const at = (inside + outside) / 2;
    if (at === inside || at === outside) break;
    if (yield* isIn(at)) inside = at;
    else outside = at;
  }
  return inside;
}

/**
 * For each unknown, with any other held, the unbroken span about `answer` in which a trial `meets`
 * the goal. One of under half a cell each way counts as a point, unless the goal `isBound`.
 */
export function* spansAround<Point extends number | readonly number[]>(
  sides: readonly Interval[],
  answer: Point,
  meets: (trial: Trial<Point>) => boolean,
  { resolution, isBound }: { resolution: number; isBound?: boolean },
): Search<Point, (Interval | undefined)[]> {
  const place = [answer].flat() as number[];
  const spans: (Interval | undefined)[] = [];
  for (const [i, [low, high]] of sides.entries()) {
    const isIn = function* (at: number): Search<Point, boolean> {
      return meets(yield (typeof answer === "number" ? at : place.with(i, at)) as Point);
    };
    const cell = (high - low) / CELLS;
    const fences = [];
    for (const end of [low, high]) {
      let [inside, outside] = [place[i], place[i]];
      for (let reach = cell / 2; inside === outside && inside !== end; reach += cell) {
        outside = end === low ? Math.max(low, place[i] - reach) : Math.min(high, place[i] + reach);
        if (yield* isIn(outside)) inside = outside;
      }
      fences.push([inside, outside]);
    }
    const ends = [];
    if (isBound || fences[1][0] - fences[0][0] > cell / 4)
      for (const [inside, outside] of fences)
        ends.push(yield* border(inside, outside, resolution * (high - low), isIn));
    spans.push(ends[0] < ends[1] ? [ends[0], ends[1]] : undefined);
  }
  return spans;
}
