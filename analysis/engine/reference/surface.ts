// What the plank does to a weight: its slope and its friction, at a point and as series.
// Each is either plain (a formula) or a grid.

import { enterCell } from "./grid.ts";
import { GRAVITY } from "./limits.ts";
import { expandPowers, expandSlopes, expandWax, riseXAt, riseYAt, valueAt } from "./patch.ts";
import type { Term } from "./term.ts";
import type { Weight } from "./weight.ts";

let heights: Float64Array | undefined;
let wax: Float64Array | undefined;

export function useGrids(heightGrid?: Float64Array, waxGrid?: Float64Array): void {
  heights = heightGrid;
  wax = waxGrid;
}

export function hasGrid(): boolean {
  return heights !== undefined || wax !== undefined;
}

/** ∂h/∂x at a displacement (x, y) from the weight. */
export function slopeXAt(weight: Weight, x: number, y: number): number {
  return heights ? riseXAt(weight.height, x, y) : weight.grade;
}

export function slopeYAt(weight: Weight, x: number, y: number): number {
  return heights ? riseYAt(weight.height, x, y) : weight.curvature * (weight.y + y) + weight.tilt;
}

export function frictionAt(weight: Weight, x: number, y: number): number {
  return wax ? valueAt(weight.wax, x, y) : weight.mu;
}

/** ∂²h/∂x² under the weight. */
export function curvatureXX(weight: Weight): number {
  return heights ? 2 * weight.height.rows[2].c0 : 0;
}

export function curvatureXY(weight: Weight): number {
  return heights ? weight.height.rows[1].c1 : 0;
}

export function curvatureYY(weight: Weight): number {
  return heights ? 2 * weight.height.rows[0].c2 : weight.curvature;
}

/** Reads the surface under a located weight. */
export function feelSurface(weight: Weight): void {
  if (heights) enterCell(weight, heights, weight.height);
  if (wax) enterCell(weight, wax, weight.wax);
  const friction = wax ? weight.wax.rows[0].c0 : weight.mu;
  const perFriction = 1 / friction;
  const slopeX = heights ? weight.height.rows[1].c0 : weight.grade;
  const slopeY = heights ? weight.height.rows[0].c1 : weight.curvature * weight.y + weight.tilt;
  const riseAhead = (slopeX * weight.cos + slopeY * weight.sin) * perFriction;
  const riseLeft = (slopeY * weight.cos - slopeX * weight.sin) * perFriction;
  weight.friction = friction;
  weight.perFriction = perFriction;
  weight.riseAhead = riseAhead;
  weight.riseLeft = riseLeft;
  weight.steepness = Math.sqrt(riseAhead * riseAhead + riseLeft * riseLeft);
  weight.viscosity = weight.muSlope * weight.speed * perFriction;
  weight.coastTime = weight.speed * perFriction * (1 / GRAVITY);
}

/** Turns a term's displacement into the plank frame. */
export function toPlankFrame(weight: Weight, term: Term): void {
  term.x = term.ahead * weight.cos - term.left * weight.sin;
  term.y = term.ahead * weight.sin + term.left * weight.cos;
}

function addHeightDrag(weight: Weight, n: number): void {
  const term = weight.terms[n];
  expandSlopes(weight.height, weight.terms, n);
  const { slopeX, slopeY } = term;
  term.dragAhead += (slopeX * weight.cos + slopeY * weight.sin) * weight.perFriction;
  term.dragLeft += (slopeY * weight.cos - slopeX * weight.sin) * weight.perFriction;
}

/** The change in friction since the start of the step acts along the heading. */
function addWaxDrag(weight: Weight, n: number): void {
  const { terms } = weight;
  expandWax(weight.wax, terms, n);
  let ahead = terms[n].wax;
  let left = 0;
  for (let j = 1; j < n; j++) {
    ahead += terms[j].wax * terms[n - j].cos;
    left += terms[j].wax * terms[n - j].sin;
  }
  terms[n].dragAhead += ahead * weight.perFriction;
  terms[n].dragLeft += left * weight.perFriction;
}

/** Term n of the displacement as grids need it: in the plank frame, with the powers of y. */
export function expandPosition(weight: Weight, n: number): void {
  toPlankFrame(weight, weight.terms[n]);
  expandPowers(weight.terms, n);
}

/** Adds term n > 0 of the drag that comes from a grid of heights, a grid of wax, or both. */
export function addGridDrag(weight: Weight, n: number): void {
  if (heights) addHeightDrag(weight, n);
  if (wax) addWaxDrag(weight, n);
}
