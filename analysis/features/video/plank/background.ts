// The plank with nothing on it.

import { clamp } from "../../../maths/elementary.ts";
import { median } from "../../../maths/statistics/median.ts";
import { CELLS, type Grid, type Planes } from "./grid.ts";

/** Rows and columns, each from the first up to the second. */
export type Patch = readonly [top: number, bottom: number, left: number, right: number];

/** Levels a second. A hand comes and goes before it leaves much of a mark. */
const DRIFT = 20;
/** Each search renews one row in this many. */
const TURNS = 2;
/** Video's black. */
const BLACK = 16;
/** The cells that the exposure is measured on. */
const PROBES = 60;

/**
 * What one frame suggests, by medians along the plank and then across it. That keeps the grain and the
 * painted lines, and loses whatever is the size of a weight.
 */
export function bareWood(planes: Planes, { xs, ys: { length: columns } }: Grid): Planes {
  const steps = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => step * CELLS);
  return planes.map((plane) => {
    const bare = new Float32Array(plane.length);
    for (const row of xs.keys()) {
      // Near an end, the window stays on the plank.
      const middle = clamp(row, 5.5 * CELLS, xs.length - 5.5 * CELLS);
      const rows = steps.map((step) => clamp(middle + step, 0, xs.length - 1) * columns);
      const own = plane.subarray(row * columns, (row + 1) * columns);
      const grain = own.map((_, column) => median(rows.map((at) => plane[at + column])));
      const paint = median(own.map((level, column) => level - grain[column]));
      bare.set(
        grain.map((level) => level + paint),
        row * columns,
      );
    }
    return bare;
  });
}

export function copyPatch(from: Planes, to: Planes, grid: Grid, patch: Patch): void {
  const [[top, bottom, left, right], columns] = [patch, grid.ys.length];
  for (let at = top * columns; at < bottom * columns; at += columns)
    to.forEach((plane, i) => plane.set(from[i].subarray(at + left, at + right), at + left));
}

/** For each plane, what undoes a change of exposure or of white balance. */
export type Levels = readonly (readonly [gain: number, lift: number])[];

export function levelsOf(planes: Planes, background: Planes, { xs, ys }: Grid): Levels {
  const inside = (count: number, share: number): number =>
    Math.floor(1.5 * CELLS + share * (count - 3 * CELLS));
  const probes = Array.from(
    { length: PROBES },
    (_, i) => inside(xs.length, i / PROBES) * ys.length + inside(ys.length, (0.618 * i) % 1),
  );
  const gain = median(probes.map((at) => (background[0][at] - BLACK) / (planes[0][at] - BLACK)));
  return planes.map((plane, i) => [
    gain,
    median(probes.map((at) => background[i][at] - gain * plane[at])),
  ]);
}

/** Applies them to some rows, in place. */
export function relevel(
  planes: Planes,
  levels: Levels,
  { ys }: Grid,
  [top, bottom]: readonly number[],
): void {
  for (const [i, [gain, lift]] of levels.entries()) {
    const plane = planes[i];
    // A fit takes up as little as this, as an even shade.
    if (Math.abs(gain - 1) < 0.01 && Math.abs(lift) < 2) continue;
    for (let at = top * ys.length; at < bottom * ys.length; at++)
      plane[at] = gain * plane[at] + lift;
  }
}

/** Moves toward a frame at a steady rate, as a running median does, except under the weights. */
export function renew(
  background: Planes,
  planes: Planes,
  grid: Grid,
  covered: readonly Patch[],
  { count, seconds }: { count: number; seconds: number },
): void {
  const columns = grid.ys.length;
  const most = DRIFT * TURNS * Math.min(seconds, 0.2);
  const isCovered = new Uint8Array(columns);
  for (let row = count % TURNS; row < grid.xs.length; row += TURNS) {
    isCovered.fill(0);
    for (const [top, bottom, left, right] of covered)
      if (row >= top && row < bottom) isCovered.fill(1, left, right);
    for (const [i, plane] of background.entries()) {
      const seen = planes[i];
      for (let column = 0, at = row * columns; column < columns; column++, at++)
        if (!isCovered[column]) plane[at] += clamp((seen[at] - plane[at]) / 4, -most, most);
    }
  }
}
