// The state of two sliding weights, one in each SIMD lane: the launch, the motion so far, the surface
// underneath, and the step in hand. A name with `Ratio` is a quantity over μ. There are three frames:
//   plank    x from the shooter's end, y from the centre line to the shooter's left;
//   launch   `along` and `across` the launch line, so that no drift is exactly no drift;
//   heading  `ahead` and `left` of where the weight is going, set afresh for each step.

import { add, blend, cross, div, dot, equal, Mask, Pair, Records, splat, sqrt } from "./lanes";
import { NODES, ORDER } from "./limits";
import { Stage, Term } from "./term";

export const SLIDING: f64 = -1;
export const REST: f64 = 0;
export const OFF_END: f64 = 1;
export const OFF_SIDE: f64 = 2;
export const UNSETTLED: f64 = 3;

/** How far a weight may move along one axis of the plank before its step must end. */
@unmanaged
export class Bounds {
  // Past these it has left the plank...
  low: Pair;
  high: Pair;
  // ...and a step may overshoot them as far as these.
  outerLow: Pair;
  outerHigh: Pair;
}

@unmanaged
export class Weight {
  // The launch. The plank's cross slope is curvature × y + tilt, and `tolerance` is the
  // error allowed in one step. `distance` is the slide on a flat plank, with `muSlope`.
  length: Pair;
  halfWidth: Pair;
  curvature: Pair;
  tilt: Pair;
  grade: Pair;
  mu: Pair;
  muSlope: Pair;
  startX: Pair;
  startY: Pair;
  launchCos: Pair;
  launchSin: Pair;
  tolerance: Pair;
  speed: Pair;
  distance: Pair;

  // The motion so far, in the launch frame. The heading is a unit vector.
  along: Pair;
  across: Pair;
  headingAlong: Pair;
  headingAcross: Pair;
  time: Pair;
  steps: Pair;
  fate: Pair;

  // The position and heading in the plank frame, and 1/μ.
  x: Pair;
  y: Pair;
  cos: Pair;
  sin: Pair;
  inverseFriction: Pair;
  // ∇h / μ in the heading frame, and its size. Friction can hold the weight where that is at most 1.
  slopeRatioAhead: Pair;
  slopeRatioLeft: Pair;
  slopeRatio: Pair;
  // muSlope × speed / μ: the part of friction that grows with speed.
  muSlopeRatio: Pair;
  // speed / (μg): how long it would slide on a flat plank.
  flatTime: Pair;

  // The step in hand: dt = timeScale × flatTime × (1 − z) dz, up to z = stepSize.
  timeScale: Pair;
  lengthScale: Pair;
  // A plain dish is a spring: these are its deceleration for each metre of y.
  stiffnessAhead: Pair;
  stiffnessLeft: Pair;
  // Where the step ends, with the displacement and the velocity there.
  stepSize: Pair;
  endAhead: Pair;
  endLeft: Pair;
  endVAhead: Pair;
  endVLeft: Pair;
  // Bounds on `left` during the step.
  maxLeft: Pair;
  minLeft: Pair;

  // The collocation step: speed² / 2μg, the slope across the plank at the launch over μ, and
  // what that ratio gains in a flat distance of y, which is 2q.
  flatDistance: Pair;
  crossSlopeRatio: Pair;
  stiffness: Pair;
  // The same, as `muSlope` damps it late in the slide.
  lateStiffness: Pair;
  isCollocated: Mask;

  // These follow the fields above in memory.
  @inline get boundsX(): Bounds {
    return changetype<Bounds>(changetype<usize>(this) + BOUNDS);
  }
  @inline get boundsY(): Bounds {
    return changetype<Bounds>(changetype<usize>(this) + BOUNDS + offsetof<Bounds>());
  }
  @inline get terms(): Records<Term> {
    return changetype<Records<Term>>(changetype<usize>(this) + TERMS);
  }
  @inline get stages(): Records<Stage> {
    return changetype<Records<Stage>>(changetype<usize>(this) + STAGES);
  }
  @inline get next(): Weight {
    return changetype<Weight>(changetype<usize>(this) + WEIGHT_BYTES);
  }
}

const BOUNDS: usize = offsetof<Weight>();
const STAGES: usize = BOUNDS + 2 * offsetof<Bounds>();
/** Term −1 lies before these, and stays zero. */
const TERMS: usize = STAGES + <usize>NODES * offsetof<Stage>() + offsetof<Term>();
export const WEIGHT_BYTES: usize = TERMS + <usize>(ORDER + 1) * offsetof<Term>();

/** Several pairs of weights, end to end in memory. */
@unmanaged
export class WeightArray {
  @inline
  @operator("[]")
  at(index: i32): Weight {
    return changetype<Weight>(changetype<usize>(this) + <usize>index * WEIGHT_BYTES);
  }
}

/** Completes weights whose launch fields have just been set. */
export function release(weight: Weight): void {
  weight.along = splat(0);
  weight.across = splat(0);
  weight.headingAlong = splat(1);
  weight.headingAcross = splat(0);
  weight.time = splat(0);
  weight.steps = splat(0);
  weight.fate = splat(SLIDING);
}

/** Computes the position and heading in the plank frame. */
export function locate(weight: Weight): void {
  const launchCos = weight.launchCos;
  const launchSin = weight.launchSin;
  weight.x = add(weight.startX, cross(weight.along, launchCos, weight.across, launchSin));
  weight.y = add(weight.startY, dot(weight.along, launchSin, weight.across, launchCos));
  weight.cos = cross(weight.headingAlong, launchCos, weight.headingAcross, launchSin);
  weight.sin = dot(weight.headingAlong, launchSin, weight.headingAcross, launchCos);
}

/** Moves by a displacement given in the heading frame. */
export function move(weight: Weight, moving: Mask, ahead: Pair, left: Pair, duration: Pair): void {
  const along = add(weight.along, cross(ahead, weight.headingAlong, left, weight.headingAcross));
  const across = add(weight.across, dot(ahead, weight.headingAcross, left, weight.headingAlong));
  weight.along = blend(moving, along, weight.along);
  weight.across = blend(moving, across, weight.across);
  weight.time = blend(moving, add(weight.time, duration), weight.time);
  weight.steps = blend(moving, add(weight.steps, splat(1)), weight.steps);
}

/** Turns to face along a vector given in the heading frame, and returns that vector's length. */
export function turn(weight: Weight, turning: Mask, ahead: Pair, left: Pair): Pair {
  const along = cross(ahead, weight.headingAlong, left, weight.headingAcross);
  const across = dot(ahead, weight.headingAcross, left, weight.headingAlong);
  const size = sqrt(dot(along, along, across, across));
  weight.headingAlong = blend(turning, div(along, size), weight.headingAlong);
  weight.headingAcross = blend(turning, div(across, size), weight.headingAcross);
  return size;
}

export function isSliding(weight: Weight): Mask {
  return equal(weight.fate, splat(SLIDING));
}

export function setFate(weight: Weight, ended: Mask, fate: f64): void {
  weight.fate = blend(ended, splat(fate), weight.fate);
}
