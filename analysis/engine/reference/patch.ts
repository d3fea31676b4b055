// A patch is one cell of a grid: a bicubic in the displacement (x, y) from the weight.

import { GRID_ORDER } from "./limits.ts";
import type { Term } from "./term.ts";

/** c0 + c1 y + c2 y² + c3 y³ */
export class Cubic {
  c0 = 0;
  c1 = 0;
  c2 = 0;
  c3 = 0;
}

export class Patch {
  /** rows[i] multiplies xⁱ. */
  readonly rows = Array.from({ length: 4 }, () => new Cubic());
  /** The series of each row's value along the path: series[n].ci is term n of rows[i]. */
  readonly series = Array.from({ length: GRID_ORDER }, () => new Cubic());
}

function cubicAt(cubic: Cubic, y: number): number {
  return cubic.c0 + y * (cubic.c1 + y * (cubic.c2 + y * cubic.c3));
}

export function valueAt(patch: Patch, x: number, y: number): number {
  const { rows } = patch;
  const inner = cubicAt(rows[2], y) + x * cubicAt(rows[3], y);
  return cubicAt(rows[0], y) + x * (cubicAt(rows[1], y) + x * inner);
}

function addScaled(row: Cubic, other: Cubic, factor: number): void {
  row.c0 += factor * other.c0;
  row.c1 += factor * other.c1;
  row.c2 += factor * other.c2;
  row.c3 += factor * other.c3;
}

/** Moves the patch's origin to (x, y), by repeated synthetic division. */
export function recentre(patch: Patch, x: number, y: number): void {
  const { rows } = patch;
  for (let i = 0; i < 4; i++) {
    const row = rows[i];
    const top = y * row.c3;
    const second = row.c2 + top;
    const first = row.c1 + y * second;
    row.c0 += y * first;
    row.c1 = first + y * (second + top);
    row.c2 = second + top + top;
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
    across.c1 = 2 * row.c2;
    across.c2 = 3 * row.c3;
    if (i === 0) continue;
    const along = slopeX.rows[i - 1];
    along.c0 = i * row.c0;
    along.c1 = i * row.c1;
    along.c2 = i * row.c2;
    along.c3 = i * row.c3;
  }
}

/** Term n of the squares and cubes of the displacement, which itself has no term 0. */
export function expandPowers(terms: Term[], n: number): void {
  let x2 = 0;
  let x3 = 0;
  let y2 = 0;
  let y3 = 0;
  for (let j = 1; j < n; j++) {
    const early = terms[j];
    const late = terms[n - j];
    x2 += early.x * late.x;
    x3 += early.x2 * late.x;
    y2 += early.y * late.y;
    y3 += early.y2 * late.y;
  }
  const term = terms[n];
  term.x2 = x2;
  term.x3 = x3;
  term.y2 = y2;
  term.y3 = y3;
}

function rowTerm(row: Cubic, term: Term): number {
  return row.c1 * term.y + row.c2 * term.y2 + row.c3 * term.y3;
}

/** Term n > 0 of the patch's value along the path. Terms must be asked for in order. */
export function expandPatch(patch: Patch, terms: Term[], n: number): number {
  const { rows, series } = patch;
  const term = terms[n];
  series[n].c1 = rowTerm(rows[1], term);
  series[n].c2 = rowTerm(rows[2], term);
  series[n].c3 = rowTerm(rows[3], term);
  let sum = rows[1].c0 * term.x + rows[2].c0 * term.x2 + rows[3].c0 * term.x3;
  for (let j = 1; j < n; j++) {
    const early = terms[j];
    const late = series[n - j];
    sum += late.c1 * early.x + late.c2 * early.x2 + late.c3 * early.x3;
  }
  return sum + rowTerm(rows[0], term);
}
