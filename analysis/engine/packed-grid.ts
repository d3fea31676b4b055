// Turns a grid of readings into cells, each with a polynomial in x and y. A packed grid is one array:
//   for each cell in x, then in y: its low wall, high wall, origin, and allowed overshoot;
//   for each cell, y varying fastest: its coefficients about that origin, y's power varying fastest.

import {
  type Extension,
  linearPieces,
  pieceOrigin,
  splineBreaks,
  splinePieces,
} from "../maths/spline.ts";
import type { Grid } from "../model/grid.ts";

export const SPAN = 4;
/** A step may run this share of a cell past its wall, which changes its end by far less than 1e-7 m. */
const OVERSHOOT = 1e-5;
/** Further on a survey, whose slope is continuous, and most along it, where a wall is soon crossed. One step then reaches each. */
const SURVEY_OVERSHOOTS = { along: 1e-3, across: 2e-4 };

export interface GridShape {
  /** Of the cells in x and in y. */
  readonly counts: readonly [number, number];
  /** Of a cell's polynomial in each direction. */
  readonly terms: number;
}

export interface PackedGrid {
  readonly shape: GridShape;
  readonly table: Float64Array;
}

export function packedLength({ counts: [x, y], terms }: GridShape): number {
  return SPAN * (x + y) + terms * terms * x * y;
}

/** The walls of one axis's cells, and the coefficients in each of a curve through some readings. */
interface Axis {
  readonly walls: readonly number[];
  readonly overshoot?: number;
  piecesThrough(values: readonly number[]): Float64Array;
}

function spans({ walls, overshoot = OVERSHOOT }: Axis): number[] {
  const widths = walls.slice(1).map((wall, cell) => wall - walls[cell]);
  return widths.flatMap((_, cell) => {
    const narrowest = Math.min(1, ...widths.slice(Math.max(0, cell - 1), cell + 2));
    return [walls[cell], walls[cell + 1], pieceOrigin(walls, cell), overshoot * narrowest];
  });
}

function pack({ x, y, values }: Grid, along: Axis, across: Axis, terms: number): PackedGrid {
  const shape: GridShape = { counts: [along.walls.length - 1, across.walls.length - 1], terms };
  const [countX, countY] = shape.counts;
  const table = new Float64Array(packedLength(shape));
  table.set(spans(along).concat(spans(across)));
  const cells = table.subarray(SPAN * (countX + countY));

  // Across first, which keeps mirror symmetry exact; then each coefficient is interpolated along.
  const sections = x.map((_, i) =>
    across.piecesThrough(values.slice(i * y.length, (i + 1) * y.length)),
  );
  for (let cellY = 0; cellY < countY; cellY++) {
    for (let powerY = 0; powerY < terms; powerY++) {
      const pieces = along.piecesThrough(
        sections.map((section) => section[terms * cellY + powerY]),
      );
      pieces.forEach((coefficient, at) => {
        const cell = Math.floor(at / terms) * countY + cellY;
        cells[terms * (terms * cell + (at % terms)) + powerY] = coefficient;
      });
    }
  }
  return { shape, table };
}

/** Packing a large grid takes far longer than a shot, so each is packed once. */
function remembering(packAfresh: (grid: Grid) => PackedGrid): (grid: Grid) => PackedGrid {
  const known = new WeakMap<Grid, PackedGrid>();
  return (grid) => {
    const packed = known.get(grid) ?? packAfresh(grid);
    // A grid that could still change must be packed afresh.
    if ([grid, grid.x, grid.y, grid.values].every(Object.isFrozen)) known.set(grid, packed);
    return packed;
  };
}

const splined = (knots: readonly number[], extension: Extension): Axis => ({
  walls: splineBreaks(knots, extension),
  piecesThrough: (values) => splinePieces(knots, values, extension),
});

const joined = (knots: readonly number[]): Axis => ({
  walls: [-Infinity, ...knots, Infinity],
  piecesThrough: (values) => linearPieces(knots, values),
});

export const packHeights = remembering((survey) =>
  pack(
    survey,
    { ...splined(survey.x, "linear"), overshoot: SURVEY_OVERSHOOTS.along },
    { ...splined(survey.y, "quadratic"), overshoot: SURVEY_OVERSHOOTS.across },
    4,
  ),
);

/** Bilinear, because a spline swings far outside the readings round a dry patch. */
export const packWax = remembering((map) => pack(map, joined(map.x), joined(map.y), 2));

/** On a wall, the cell further from 0, so that mirrored places agree. */
function locate(
  table: Float64Array,
  spans: number,
  count: number,
  at: number,
): [cell: number, past: number] {
  let [first, last] = [0, count - 1];
  while (first < last) {
    const middle = (first + last) >> 1;
    const wall = table[spans + SPAN * middle + 1];
    if (at > wall || (at === wall && at > 0)) first = middle + 1;
    else last = middle;
  }
  return [first, at - table[spans + SPAN * first + 2]];
}

export function gridValue(
  { shape: { counts, terms }, table }: PackedGrid,
  x: number,
  y: number,
): number {
  const [cellX, pastX] = locate(table, 0, counts[0], x);
  const [cellY, pastY] = locate(table, SPAN * counts[0], counts[1], y);
  const first = SPAN * (counts[0] + counts[1]) + terms * terms * (cellX * counts[1] + cellY);
  let value = 0;
  for (let i = terms - 1; i >= 0; i--) {
    let row = 0;
    for (let j = terms - 1; j >= 0; j--) row = table[first + terms * i + j] + pastY * row;
    value = row + pastX * value;
  }
  return value;
}
