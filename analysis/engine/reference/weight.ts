// The state of one sliding weight, in SI units: its launch, its motion so far, the surface
// under it, and the step in hand. A name with `Ratio` is a quantity over μ. There are three frames:
//   plank    x from the shooter's end, y from the centre line to the shooter's left;
//   launch   `along` and `across` the launch line, so that no drift is exactly no drift;
//   heading  `ahead` and `left` of where the weight is going, set afresh for each step.

import { NODES, ORDER } from "./limits.ts";
import { Stage, Term } from "./term.ts";

export const SLIDING = -1;
export const REST = 0;
export const OFF_END = 1;
export const OFF_SIDE = 2;
export const UNSETTLED = 3;

/** How far a weight may move along one axis of the plank before its step must end. */
export class Bounds {
  // Past these it has left the plank...
  low = 0;
  high = 0;
  // ...and a step may overshoot them as far as these.
  outerLow = 0;
  outerHigh = 0;
}

export class Weight {
  // The launch. The plank's cross slope is curvature × y + tilt, and `tolerance` is the
  // error allowed in one step. `distance` is the slide on a flat plank, with `muSlope`.
  length = 0;
  halfWidth = 0;
  curvature = 0;
  tilt = 0;
  grade = 0;
  mu = 0;
  muSlope = 0;
  startX = 0;
  startY = 0;
  launchCos = 0;
  launchSin = 0;
  tolerance = 0;
  speed = 0;
  distance = 0;

  // The motion so far, in the launch frame. The heading is a unit vector.
  along = 0;
  across = 0;
  headingAlong = 0;
  headingAcross = 0;
  time = 0;
  steps = 0;
  fate = 0;

  // The position and heading in the plank frame, and 1/μ.
  x = 0;
  y = 0;
  cos = 0;
  sin = 0;
  inverseFriction = 0;
  // ∇h / μ in the heading frame, and its size. Friction can hold the weight where that is at most 1.
  slopeRatioAhead = 0;
  slopeRatioLeft = 0;
  slopeRatio = 0;
  // muSlope × speed / μ: the part of friction that grows with speed.
  muSlopeRatio = 0;
  // speed / (μg): how long it would slide on a flat plank.
  flatTime = 0;

  // The step in hand: dt = timeScale × flatTime × (1 − z) dz, up to z = stepSize.
  timeScale = 0;
  lengthScale = 0;
  // A plain dish is a spring: these are its deceleration for each metre of y.
  stiffnessAhead = 0;
  stiffnessLeft = 0;
  // Where the step ends, with the displacement and the velocity there.
  stepSize = 0;
  endAhead = 0;
  endLeft = 0;
  endVAhead = 0;
  endVLeft = 0;
  // Bounds on `left` during the step.
  maxLeft = 0;
  minLeft = 0;

  // The collocation step: speed² / 2μg, the slope across the plank at the launch over μ, and
  // what that ratio gains in a flat distance of y, which is 2q.
  flatDistance = 0;
  crossSlopeRatio = 0;
  stiffness = 0;
  // The same, as `muSlope` damps it late in the slide.
  lateStiffness = 0;

  readonly boundsX = new Bounds();
  readonly boundsY = new Bounds();
  readonly terms = Array.from({ length: ORDER + 1 }, () => new Term());
  readonly stages = Array.from({ length: NODES }, () => new Stage());
}

/** Completes a weight whose launch fields are set. */
export function release(weight: Weight): void {
  weight.along = 0;
  weight.across = 0;
  weight.headingAlong = 1;
  weight.headingAcross = 0;
  weight.time = 0;
  weight.steps = 0;
  weight.fate = SLIDING;
}

/** Computes the position and heading in the plank frame. */
export function locate(weight: Weight): void {
  const { launchCos, launchSin } = weight;
  weight.x = weight.startX + (weight.along * launchCos - weight.across * launchSin);
  weight.y = weight.startY + (weight.along * launchSin + weight.across * launchCos);
  weight.cos = weight.headingAlong * launchCos - weight.headingAcross * launchSin;
  weight.sin = weight.headingAlong * launchSin + weight.headingAcross * launchCos;
}

/** Moves by a displacement given in the heading frame. */
export function move(weight: Weight, ahead: number, left: number, duration: number): void {
  weight.along += ahead * weight.headingAlong - left * weight.headingAcross;
  weight.across += ahead * weight.headingAcross + left * weight.headingAlong;
  weight.time += duration;
  weight.steps += 1;
}

/** Turns to face along a vector given in the heading frame, and returns that vector's length. */
export function turn(weight: Weight, ahead: number, left: number): number {
  const along = ahead * weight.headingAlong - left * weight.headingAcross;
  const across = ahead * weight.headingAcross + left * weight.headingAlong;
  const size = Math.sqrt(along * along + across * across);
  weight.headingAlong = along / size;
  weight.headingAcross = across / size;
  return size;
}

export function isSliding(weight: Weight): boolean {
  return weight.fate === SLIDING;
}
