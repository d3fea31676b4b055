// Puts readings on the lines of a grid, though they may wander from them or follow none.

import { extent } from "../../../maths/lists.ts";
import { tidy } from "../../../maths/decimal.ts";
import { InputError } from "../../../model/input-error.ts";
import { showLength } from "../../../model/quantity.ts";
import type { UnitSystem } from "../../../model/units.ts";

export interface Points {
  x: readonly number[];
  y: readonly number[];
  lines: readonly number[];
}

export interface Lattice {
  x: number[];
  y: number[];
  /** The reading at each crossing. */
  order: number[];
  /** The furthest that a reading lies from its lines. */
  moved: number;
}

/** m. Positions this close are tried as one line, the closest first. */
const TOLERANCES = [0.99e-5, 1e-4, 5e-4, 2e-3, 0.01, 0.03];
/** However loose the tolerance, a line is no wider than this share of the grid. */
const MAX_WANDER = 0.02;
/** A grid with more crossings than this for each reading is no grid with holes, but a scatter. */
const MAX_CROSSINGS = 1.5;
/** Nor is it a grid if this share of the readings fall on a crossing that has one already. */
const MAX_REPEATS = 0.1;
const MIN_SCATTERED = 12;

function linesOf(positions: readonly number[], tolerance: number) {
  const [low, high] = extent(positions);
  const limit = Math.min(tolerance, Math.max(MAX_WANDER * (high - low), TOLERANCES[2]));
  const groups: number[][] = [];
  for (const position of Float64Array.from(new Set(positions)).sort()) {
    const group = groups.at(-1);
    if (group && position - group[0] <= limit) group.push(position);
    else groups.push([position]);
  }
  const middleOf = (group: number[]): number =>
    tidy(Math.round((group[0] + group[group.length - 1]) / 2e-5) * 1e-5) + 0;
  const rankOf = new Map(groups.flatMap((group, rank) => group.map((at) => [at, rank] as const)));
  return {
    lines: groups.map((group) => (group.length === 1 ? group[0] : middleOf(group))),
    ranks: positions.map((position) => rankOf.get(position) ?? 0),
  };
}

/** Undefined if the readings are scattered. */
export function latticeOf(points: Points, system: UnitSystem): Lattice | undefined {
  const count = points.lines.length;
  let nearest: ReturnType<typeof linesOf>[] = [];
  let least = Infinity;
  for (const tolerance of TOLERANCES) {
    const [x, y] = [linesOf(points.x, tolerance), linesOf(points.y, tolerance)];
    const spare = Math.abs(x.lines.length * y.lines.length - count);
    if (spare < least) [nearest, least] = [[x, y], spare];
    if (spare === 0) break;
  }
  const [{ lines: x, ranks: rankX }, { lines: y, ranks: rankY }] = nearest;
  const crossings = x.length * y.length;
  const filled = new Set(rankX.map((rank, at) => rank * y.length + rankY[at])).size;
  const places = new Set(points.x.map((along, at) => `${String(along)} ${String(points.y[at])}`));
  // A whole grid that was read twice over is still a grid, with repeats.
  const isCrowded =
    filled < (1 - MAX_REPEATS) * count && (filled < crossings || places.size > filled);
  if (places.size >= MIN_SCATTERED && (isCrowded || crossings > MAX_CROSSINGS * count))
    return undefined;

  const where = (i: number, j: number): string =>
    `x = ${showLength(x[i], system, 7)}, y = ${showLength(y[j], system, 7)}`;
  const readingAt = new Map<number, number>();
  let moved = 0;
  points.lines.forEach((line, at) => {
    const [i, j] = [rankX[at], rankY[at]];
    const earlier = readingAt.get(i * y.length + j);
    if (earlier !== undefined)
      throw new InputError(
        `line ${String(line)}: the reading at ${where(i, j)} repeats line ${String(points.lines[earlier])}; expected one`,
      );
    readingAt.set(i * y.length + j, at);
    moved = Math.max(moved, Math.abs(points.x[at] - x[i]), Math.abs(points.y[at] - y[j]));
  });
  const order = x.flatMap((_, i) =>
    y.map((_, j) => {
      const reading = readingAt.get(i * y.length + j);
      if (reading === undefined)
        throw new InputError(
          `the reading at ${where(i, j)} is missing; expected one at every y of every station`,
        );
      return reading;
    }),
  );
  return { x, y, order, moved };
}
