// Arithmetic on the cells of a patch, in place. Loops as small as these compile well.

import { square } from "../../../maths/elementary.ts";
import type { Patch } from "../plank/background.ts";
import type { Grid } from "../plank/grid.ts";
import { MAX_SIDE } from "./silhouette.ts";

/** One block serves every fit, as making typed arrays would take longer than the sums. */
const scratch = new Float64Array(80 * square(MAX_SIDE));

export function arrayMaker([top, bottom, left, right]: Patch): (
  like?: Float64Array,
) => Float64Array {
  const size = (bottom - top) * (right - left);
  let used = 0;
  return (like) => {
    const made = scratch.subarray(used, (used += size));
    if (like) made.set(like);
    return like ? made : made.fill(0);
  };
}

export function cellsOf(plane: Float32Array, { ys }: Grid, patch: Patch, into: Float64Array) {
  const [top, bottom, left, right] = patch;
  for (let row = top, k = 0; row < bottom; row++)
    for (let column = left; column < right; column++) into[k++] = plane[row * ys.length + column];
  return into;
}

export function sum(values: Float64Array): number {
  let total = 0;
  for (let k = 0; k < values.length; k++) total += values[k];
  return total;
}

export function multiply(values: Float64Array, by: Float64Array): Float64Array {
  for (let k = 0; k < values.length; k++) values[k] *= by[k];
  return values;
}

export function addScaled(values: Float64Array, more: Float64Array, times: number): Float64Array {
  for (let k = 0; k < values.length; k++) values[k] += times * more[k];
  return values;
}

/** `dot` meets arrays of many kinds, which slows it severalfold. */
export function inner(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k] * b[k];
  return sum;
}
