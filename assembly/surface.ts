// What the plank does to a weight: its slope and its friction, at a point and as series.
// Each is either plain (a formula) or a grid.

import { enterCell } from "./grid";
import { add, addMul, both, cross, div, dot, mul, Pair, sqrt, times } from "./lanes";
import { GRAVITY } from "./limits";
import { expandPowers, expandSlopes, expandWax, riseXAt, riseYAt, valueAt } from "./patch";
import { Term } from "./term";
import { Weight } from "./weight";

let heights: usize = 0;
let wax: usize = 0;

/** Each is a grid's address, or 0 for none. */
export function useGrids(heightGrid: usize, waxGrid: usize): void {
  heights = heightGrid;
  wax = waxGrid;
}

export function hasGrid(): bool {
  return (heights | wax) !== 0;
}

/** ∂h/∂x at a displacement (x, y) from the weight. */
export function slopeXAt(weight: Weight, x: Pair, y: Pair): Pair {
  return heights ? riseXAt(weight.height, x, y) : weight.grade;
}

export function slopeYAt(weight: Weight, x: Pair, y: Pair): Pair {
  if (heights) return riseYAt(weight.height, x, y);
  return addMul(weight.tilt, weight.curvature, add(weight.y, y));
}

export function frictionAt(weight: Weight, x: Pair, y: Pair): Pair {
  return wax ? valueAt(weight.wax, x, y) : weight.mu;
}

/** ∂²h/∂x² under the weight. */
export function curvatureXX(weight: Weight): Pair {
  return heights ? times(2, weight.height.rows[2].c0) : both(0);
}

export function curvatureXY(weight: Weight): Pair {
  return heights ? weight.height.rows[1].c1 : both(0);
}

export function curvatureYY(weight: Weight): Pair {
  return heights ? times(2, weight.height.rows[0].c2) : weight.curvature;
}

/** Reads the surface under a located weight. */
export function feelSurface(weight: Weight): void {
  if (heights) enterCell(weight, heights, weight.height);
  if (wax) enterCell(weight, wax, weight.wax);
  const friction = wax ? weight.wax.rows[0].c0 : weight.mu;
  const perFriction = div(both(1), friction);
  const slopeX = heights ? weight.height.rows[1].c0 : weight.grade;
  const slopeY = heights
    ? weight.height.rows[0].c1
    : addMul(weight.tilt, weight.curvature, weight.y);
  const riseAhead = mul(dot(slopeX, weight.cos, slopeY, weight.sin), perFriction);
  const riseLeft = mul(cross(slopeY, weight.cos, slopeX, weight.sin), perFriction);
  weight.friction = friction;
  weight.perFriction = perFriction;
  weight.riseAhead = riseAhead;
  weight.riseLeft = riseLeft;
  weight.steepness = sqrt(dot(riseAhead, riseAhead, riseLeft, riseLeft));
  weight.viscosity = mul(mul(weight.muSlope, weight.speed), perFriction);
  weight.coastTime = times(1 / GRAVITY, mul(weight.speed, perFriction));
}

/** Turns a term's displacement into the plank frame. */
export function toPlankFrame(weight: Weight, term: Term): void {
  term.x = cross(term.ahead, weight.cos, term.left, weight.sin);
  term.y = dot(term.ahead, weight.sin, term.left, weight.cos);
}

function addHeightDrag(weight: Weight, n: i32): void {
  const term = weight.terms[n];
  expandSlopes(weight.height, weight.terms, n);
  const ahead = dot(term.slopeX, weight.cos, term.slopeY, weight.sin);
  const left = cross(term.slopeY, weight.cos, term.slopeX, weight.sin);
  term.dragAhead = addMul(term.dragAhead, ahead, weight.perFriction);
  term.dragLeft = addMul(term.dragLeft, left, weight.perFriction);
}

/** The change in friction since the start of the step acts along the heading. */
function addWaxDrag(weight: Weight, n: i32): void {
  const terms = weight.terms;
  expandWax(weight.wax, terms, n);
  let ahead = terms[n].wax;
  let left = both(0);
  for (let j = 1; j < n; j++) {
    ahead = addMul(ahead, terms[j].wax, terms[n - j].cos);
    left = addMul(left, terms[j].wax, terms[n - j].sin);
  }
  terms[n].dragAhead = addMul(terms[n].dragAhead, ahead, weight.perFriction);
  terms[n].dragLeft = addMul(terms[n].dragLeft, left, weight.perFriction);
}

/** Term n of the displacement as grids need it: in the plank frame, with the powers of y. */
export function expandPosition(weight: Weight, n: i32): void {
  inline.always(toPlankFrame(weight, weight.terms[n]));
  expandPowers(weight.terms, n);
}

/** Adds term n > 0 of the drag that comes from a grid of heights, a grid of wax, or both. */
export function addGridDrag(weight: Weight, n: i32): void {
  if (heights) addHeightDrag(weight, n);
  if (wax) addWaxDrag(weight, n);
}
