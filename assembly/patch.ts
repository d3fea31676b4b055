// A patch is one cell of a grid: a bicubic in the displacement (x, y) from the weight.

import { add, addMul, both, dot, mul, Pair, Records, times } from "./lanes";
import { GRID_ORDER } from "./limits";
import { Term } from "./term";

/** c0 + c1 y + c2 y² + c3 y³ */
@unmanaged
export class Cubic {
  c0: Pair;
  c1: Pair;
  c2: Pair;
  c3: Pair;
}

@unmanaged
export class Patch {
  /** rows[i] multiplies xⁱ. */
  @inline get rows(): Records<Cubic> {
    return changetype<Records<Cubic>>(this);
  }
  /** The series of each row's value along the path: series[n].ci is term n of rows[i]. */
  @inline get series(): Records<Cubic> {
    return changetype<Records<Cubic>>(changetype<usize>(this) + 4 * offsetof<Cubic>());
  }
}

export const PATCH_BYTES: usize = <usize>(4 + GRID_ORDER) * offsetof<Cubic>();

function cubicAt(cubic: Cubic, y: Pair): Pair {
  return addMul(cubic.c0, y, addMul(cubic.c1, y, addMul(cubic.c2, y, cubic.c3)));
}

export function valueAt(patch: Patch, x: Pair, y: Pair): Pair {
  const rows = patch.rows;
  const inner = addMul(cubicAt(rows[2], y), x, cubicAt(rows[3], y));
  return addMul(cubicAt(rows[0], y), x, addMul(cubicAt(rows[1], y), x, inner));
}

function addScaled(row: Cubic, other: Cubic, factor: Pair): void {
  row.c0 = addMul(row.c0, factor, other.c0);
  row.c1 = addMul(row.c1, factor, other.c1);
  row.c2 = addMul(row.c2, factor, other.c2);
  row.c3 = addMul(row.c3, factor, other.c3);
}

/** Moves the patch's origin to (x, y), by repeated synthetic division. */
export function recentre(patch: Patch, x: Pair, y: Pair): void {
  const rows = patch.rows;
  for (let i = 0; i < 4; i++) {
    const row = rows[i];
    const top = mul(y, row.c3);
    const second = add(row.c2, top);
    const first = addMul(row.c1, y, second);
    row.c0 = addMul(row.c0, y, first);
    row.c1 = addMul(first, y, add(second, top));
    row.c2 = add(add(second, top), top);
  }
  for (let done = 0; done < 3; done++) {
    for (let i = 2; i >= done; i--) addScaled(rows[i], rows[i + 1], x);
  }
}

/** Fills the patches of ∂h/∂x and ∂h/∂y. Their highest powers stay zero. */
export function differentiate(height: Patch, slopeX: Patch, slopeY: Patch): void {
  for (let i = 0; i < 4; i++) {
    const row = height.rows[i];
    const across = slopeY.rows[i];
    across.c0 = row.c1;
    across.c1 = times(2, row.c2);
    across.c2 = times(3, row.c3);
    if (i === 0) continue;
    const along = slopeX.rows[i - 1];
    along.c0 = times(i, row.c0);
    along.c1 = times(i, row.c1);
    along.c2 = times(i, row.c2);
    along.c3 = times(i, row.c3);
  }
}

/** Term n of the squares and cubes of the displacement, which itself has no term 0. */
export function expandPowers(terms: Records<Term>, n: i32): void {
  let x2 = both(0);
  let x3 = both(0);
  let y2 = both(0);
  let y3 = both(0);
  for (let j = 1; j < n; j++) {
    const early = terms[j];
    const late = terms[n - j];
    x2 = addMul(x2, early.x, late.x);
    x3 = addMul(x3, early.x2, late.x);
    y2 = addMul(y2, early.y, late.y);
    y3 = addMul(y3, early.y2, late.y);
  }
  const term = terms[n];
  term.x2 = x2;
  term.x3 = x3;
  term.y2 = y2;
  term.y3 = y3;
}

function rowTerm(row: Cubic, term: Term): Pair {
  return addMul(dot(row.c1, term.y, row.c2, term.y2), row.c3, term.y3);
}

/** Term n > 0 of the patch's value along the path. Terms must be asked for in order. */
export function expandPatch(patch: Patch, terms: Records<Term>, n: i32): Pair {
  const rows = patch.rows;
  const series = patch.series;
  const term = terms[n];
  series[n].c1 = rowTerm(rows[1], term);
  series[n].c2 = rowTerm(rows[2], term);
  series[n].c3 = rowTerm(rows[3], term);
  let sum = addMul(dot(rows[1].c0, term.x, rows[2].c0, term.x2), rows[3].c0, term.x3);
  for (let j = 1; j < n; j++) {
    const early = terms[j];
    const late = series[n - j];
    sum = add(sum, addMul(dot(late.c1, early.x, late.c2, early.x2), late.c3, early.x3));
  }
  return add(sum, rowTerm(rows[0], term));
}
