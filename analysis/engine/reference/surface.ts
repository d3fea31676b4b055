// What the plank does to a weight: its slope and its friction, at a point and as series.
// Each is either plain (a formula) or a grid.

import { enterCell } from "./grid.ts";
import { GRAVITY } from "./limits.ts";
import { differentiate, expandPatch, expandPowers, valueAt } from "./patch.ts";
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
  return heights ? valueAt(weight.slopeX, x, y) : weight.grade;
}

export function slopeYAt(weight: Weight, x: number, y: number): number {
  return heights ? valueAt(weight.slopeY, x, y) : weight.curvature * (weight.y + y) + weight.tilt;
}

export function frictionAt(weight: Weight, x: number, y: number): number {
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
  const perFriction = 1 / friction;
  const slopeX = heights ? weight.slopeX.rows[0].c0 : weight.grade;
  const slopeY = heights ? weight.slopeY.rows[0].c0 : weight.curvature * weight.y + weight.tilt;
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
  const slopeX = expandPatch(weight.slopeX, weight.terms, n);
  const slopeY = expandPatch(weight.slopeY, weight.terms, n);
  term.gridAhead += (slopeX * weight.cos + slopeY * weight.sin) * weight.perFriction;
  term.gridLeft += (slopeY * weight.cos - slopeX * weight.sin) * weight.perFriction;
}

/** The change in friction since the start of the step acts along the heading. */
function addWaxDrag(weight: Weight, n: number): void {
  const { terms } = weight;
  terms[n].friction = expandPatch(weight.wax, terms, n) * weight.perFriction;
  let ahead = terms[n].friction;
  let left = 0;
  for (let j = 1; j < n; j++) {
    ahead += terms[j].friction * terms[n - j].cos;
    left += terms[j].friction * terms[n - j].sin;
  }
  terms[n].gridAhead += ahead;
  terms[n].gridLeft += left;
}

/** Term n > 0 of the drag that comes from a grid of heights, a grid of wax, or both. */
export function expandGridDrag(weight: Weight, n: number): void {
  const term = weight.terms[n];
  toPlankFrame(weight, term);
  expandPowers(weight.terms, n);
  term.gridAhead = term.gridLeft = 0;
  if (heights) addHeightDrag(weight, n);
  if (wax) addWaxDrag(weight, n);
}
