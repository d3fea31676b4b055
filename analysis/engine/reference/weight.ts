// The state of one sliding weight, in SI units. Three frames are used:
//   plank    x from the shooter's end, y from the centre line to the shooter's left;
//   launch   `along` and `across` the launch line, so that no drift is exactly no drift;
//   heading  `ahead` and `left` of where the weight is going, set afresh for each step.

import { PLAIN_ORDER } from "./limits.ts";
import { Patch } from "./patch.ts";
import { Term } from "./term.ts";

export const SLIDING = -1;
export const REST = 0;
export const OFF_END = 1;
export const OFF_SIDE = 2;
export const UNSETTLED = 3;

/** How far a weight may move along one axis of the plank before its step must end. */
export class Room {
  // Past these it has left its cell or the plank...
  low = 0;
  high = 0;
  // ...and a step may overshoot them as far as these.
  lowest = 0;
  highest = 0;
}

export class Weight {
  // The launch. A plain plank's cross slope is curvature × y + tilt, and `tolerance` is the
  // error allowed in one step.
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

  // The motion so far, in the launch frame.
  along = 0;
  across = 0;
  turnCos = 0;
  turnSin = 0;
  time = 0;
  steps = 0;
  fate = 0;

  // Where that puts it on the plank, and what it feels there.
  x = 0;
  y = 0;
  cos = 0;
  sin = 0;
  friction = 0;
  perFriction = 0;
  // The slope over μ, in the heading frame, and its size.
  riseAhead = 0;
  riseLeft = 0;
  steepness = 0;
  // The part of friction that grows with speed, over μ.
  viscosity = 0;
  // speed / (μg): how long it would slide on the level.
  coastTime = 0;

  // The step in hand: dt = pace × coastTime × (1 − z) dz, up to z = end.
  pace = 0;
  reach = 0;
  // The plain dish's drag for each metre to the left.
  dishAhead = 0;
  dishLeft = 0;
  end = 0;
  endAhead = 0;
  endLeft = 0;
  endVAhead = 0;
  endVLeft = 0;
  // Bounds on `left` during the step.
  leftmost = 0;
  rightmost = 0;

  readonly roomX = new Room();
  readonly roomY = new Room();
  readonly terms = Array.from({ length: PLAIN_ORDER + 1 }, () => new Term());
  readonly height = new Patch();
  readonly wax = new Patch();
}

/** Completes a weight whose launch fields are set. */
export function release(weight: Weight): void {
  weight.along = 0;
  weight.across = 0;
  weight.turnCos = 1;
  weight.turnSin = 0;
  weight.time = 0;
  weight.steps = 0;
  weight.fate = SLIDING;
}

/** Works out the position and heading in the plank frame. */
export function locate(weight: Weight): void {
  const { launchCos, launchSin } = weight;
  weight.x = weight.startX + (weight.along * launchCos - weight.across * launchSin);
  weight.y = weight.startY + (weight.along * launchSin + weight.across * launchCos);
  weight.cos = weight.turnCos * launchCos - weight.turnSin * launchSin;
  weight.sin = weight.turnCos * launchSin + weight.turnSin * launchCos;
}

/** Moves by a displacement given in the heading frame. */
export function move(weight: Weight, ahead: number, left: number, duration: number): void {
  weight.along += ahead * weight.turnCos - left * weight.turnSin;
  weight.across += ahead * weight.turnSin + left * weight.turnCos;
  weight.time += duration;
  weight.steps += 1;
}

/** Turns to face along a vector given in the heading frame, and returns that vector's length. */
export function turn(weight: Weight, ahead: number, left: number): number {
  const along = ahead * weight.turnCos - left * weight.turnSin;
  const across = ahead * weight.turnSin + left * weight.turnCos;
  const size = Math.sqrt(along * along + across * across);
  weight.turnCos = along / size;
  weight.turnSin = across / size;
  return size;
}

export function isSliding(weight: Weight): boolean {
  return weight.fate === SLIDING;
}
