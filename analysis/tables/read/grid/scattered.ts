// A grid from scattered readings, by moving least squares (Lancaster and Salkauskas, 1981): at each
// crossing, the value of a low polynomial fitted to the readings, with the nearest weighing most.

import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { rmsOf, extent } from "../../../maths/lists.ts";
import { tidy } from "../../../maths/decimal.ts";
import { gridOf, type Grid } from "../../../model/grid.ts";
import { InputError } from "../../../model/input-error.ts";
import { showCount, showLength } from "../../../model/quantity.ts";
import type { Points } from "./lattice.ts";

const MAX_SCATTERED = 10_000;
/** No crossing may be further from every reading than this share of the area's sides. */
const MAX_HOLE = 0.4;
/** Holds at zero any term that the readings leave free. */
const RIDGE = 1e-11;
/** How many readings are left out, one at a time, to judge the rest by. */
const TRIED = 100;

/** Exact for a dish with tilt and grade, whose crown changes steadily along the plank. */
const termsAt = (u: number, v: number): number[] => [1, u, v, v * v, u * v, u * u, u * v * v];
const TERMS = termsAt(0, 0).length;

/** `residual` is the rms error at readings that were left out. */
export function gridOfScattered(
  { x, y }: Points,
  values: readonly number[],
): { grid: Grid; residual: number } {
  const count = values.length;
  if (count > MAX_SCATTERED)
    throw new InputError(
      `the readings lie on no grid, and the limit for scattered ones is ${showCount(MAX_SCATTERED, "reading")}`,
    );
  const [[x0, x1], [y0, y1]] = [extent(x), extent(y)];
  const valueAt = (atX: number, atY: number, leftOut?: number): number => {
    const normal = Array.from({ length: TERMS }, () => new Float64Array(TERMS));
    const right = new Array<number>(TERMS).fill(0);
    let nearest = Infinity;
    for (let at = 0; at < count; at++) {
      if (at === leftOut) continue;
      const [u, v] = [(x[at] - atX) / (x1 - x0), (y[at] - atY) / (y1 - y0)];
      nearest = Math.min(nearest, u * u + v * v);
      const closeness = 1 / (1 + (count * (u * u + v * v)) / 4);
      const square = closeness * closeness;
      const weight = square * square * square * square;
      const terms = termsAt(u * Math.sqrt(count), v * Math.sqrt(count));
      for (let i = 0; i < TERMS; i++) {
        right[i] += weight * terms[i] * values[at];
        for (let j = 0; j < TERMS; j++) normal[i][j] += weight * (terms[i] * terms[j]);
      }
    }
    if (leftOut === undefined && nearest > MAX_HOLE * MAX_HOLE)
      throw new InputError(
        (units) =>
          `the readings lie on no grid, and none is near x = ${showLength(atX, units)}, y = ${showLength(atY, units)}; expected some all over the plank`,
      );
    for (let i = 1; i < TERMS; i++) normal[i][i] += RIDGE * normal[0][0];
    return new CholeskyDecomposition(new Matrix(normal))
      .solve(Matrix.columnVector(right))
      .get(0, 0);
  };
  const lines = (low: number, high: number, most: number): number[] => {
    const cells = Math.min(2 * Math.ceil(Math.sqrt(count) / 2), most);
    return Array.from({ length: cells + 1 }, (_, i) => tidy(low + ((high - low) * i) / cells));
  };
  const grid = gridOf(lines(x0, x1, 32), lines(y0, y1, 10), (atX, atY) => valueAt(atX, atY));
  const step = Math.ceil(count / TRIED);
  const residuals = values.flatMap((value, at) =>
    at % step === 0 ? valueAt(x[at], y[at], at) - value : [],
  );
  return { grid, residual: rmsOf(residuals) };
}
