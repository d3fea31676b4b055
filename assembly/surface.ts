// What the plank does to a weight: its slope and its friction, at a point and as series.
// Each is either plain (a formula) or a grid.

import { enterCell } from "./grid";
import { add, addMul, both, cross, div, dot, mul, Pair, sqrt, times } from "./lanes";
import { GRAVITY } from "./limits";
import { differentiate, expandPatch, expandPowers, valueAt } from "./patch";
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
  return heights ? valueAt(weight.slopeX, x, y) : weight.grade;
}

export function slopeYAt(weight: Weight, x: Pair, y: Pair): Pair {
  if (heights) return valueAt(weight.slopeY, x, y);
  return addMul(weight.tilt, weight.curvature, add(weight.y, y));
}

export function frictionAt(weight: Weight, x: Pair, y: Pair): Pair {
  return wax ? valueAt(weight.wax, x, y) : weight.mu;
}

/** Reads the surface under a located weight. */
export function feelSurface(weight: Weight): void {
  if (heights) {
    enterCell(weight, heights, weight.height);
    differentiate(weight.height, weight.slopeX, weight.slopeY);
  }
  if (wax) enterCell(weight, wax, weight.wax);
  const friction = wax ? weight.wax.rows[0].c0 : weight.mu;
  const perFriction = div(both(1), friction);
  const slopeX = heights ? weight.slopeX.rows[0].c0 : weight.grade;
  const slopeY = heights
    ? weight.slopeY.rows[0].c0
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
  const slopeX = expandPatch(weight.slopeX, weight.terms, n);
  const slopeY = expandPatch(weight.slopeY, weight.terms, n);
  const ahead = dot(slopeX, weight.cos, slopeY, weight.sin);
  const left = cross(slopeY, weight.cos, slopeX, weight.sin);
  term.gridAhead = addMul(term.gridAhead, ahead, weight.perFriction);
  term.gridLeft = addMul(term.gridLeft, left, weight.perFriction);
}

/** The change in friction since the start of the step acts along the heading. */
function addWaxDrag(weight: Weight, n: i32): void {
  const terms = weight.terms;
  terms[n].friction = mul(expandPatch(weight.wax, terms, n), weight.perFriction);
  let ahead = terms[n].friction;
  let left = both(0);
  for (let j = 1; j < n; j++) {
    ahead = addMul(ahead, terms[j].friction, terms[n - j].cos);
    left = addMul(left, terms[j].friction, terms[n - j].sin);
  }
  terms[n].gridAhead = add(terms[n].gridAhead, ahead);
  terms[n].gridLeft = add(terms[n].gridLeft, left);
}

/** Term n > 0 of the drag that comes from a grid of heights, a grid of wax, or both. */
export function expandGridDrag(weight: Weight, n: i32): void {
  const term = weight.terms[n];
  toPlankFrame(weight, term);
  expandPowers(weight.terms, n);
  term.gridAhead = term.gridLeft = both(0);
  if (heights) addHeightDrag(weight, n);
  if (wax) addWaxDrag(weight, n);
}
