// The state of two sliding weights, one in each SIMD lane, in SI units. Three frames are used:
//   plank    x from the shooter's end, y from the centre line to the shooter's left;
//   launch   `along` and `across` the launch line, so that no drift is exactly no drift;
//   heading  `ahead` and `left` of where the weight is going, set afresh for each step.

import { add, both, cross, div, dot, equal, Mask, Pair, pick, Records, sqrt } from "./lanes";
import { PLAIN_ORDER } from "./limits";
import { Patch, PATCH_BYTES } from "./patch";
import { Term } from "./term";

export const SLIDING: f64 = -1;
export const REST: f64 = 0;
export const OFF_END: f64 = 1;
export const OFF_SIDE: f64 = 2;
export const UNSETTLED: f64 = 3;

/** How far a weight may move along one axis of the plank before its step must end. */
@unmanaged
export class Room {
  // Past these it has left its cell or the plank...
  low: Pair;
  high: Pair;
  // ...and a step may overshoot them as far as these.
  lowest: Pair;
  highest: Pair;
}

@unmanaged
export class Weight {
  // The launch. A plain plank's cross slope is curvature × y + tilt, and `tolerance` is the
  // error allowed in one step.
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

  // The motion so far, in the launch frame.
  along: Pair;
  across: Pair;
  turnCos: Pair;
  turnSin: Pair;
  time: Pair;
  steps: Pair;
  fate: Pair;

  // Where that puts it on the plank, and what it feels there.
  x: Pair;
  y: Pair;
  cos: Pair;
  sin: Pair;
  friction: Pair;
  perFriction: Pair;
  // The slope over μ, in the heading frame, and its size.
  riseAhead: Pair;
  riseLeft: Pair;
  steepness: Pair;
  // The part of friction that grows with speed, over μ.
  viscosity: Pair;
  // speed / (μg): how long it would slide on the level.
  coastTime: Pair;

  // The step in hand: dt = pace × coastTime × (1 − z) dz, up to z = end.
  pace: Pair;
  reach: Pair;
  // The plain dish's drag for each metre to the left.
  dishAhead: Pair;
  dishLeft: Pair;
  end: Pair;
  endAhead: Pair;
  endLeft: Pair;
  endVAhead: Pair;
  endVLeft: Pair;
  // Bounds on `left` during the step.
  leftmost: Pair;
  rightmost: Pair;

  // These follow the fields above in memory.
  @inline get roomX(): Room {
    return changetype<Room>(changetype<usize>(this) + ROOMS);
  }
  @inline get roomY(): Room {
    return changetype<Room>(changetype<usize>(this) + ROOMS + offsetof<Room>());
  }
  @inline get terms(): Records<Term> {
    return changetype<Records<Term>>(changetype<usize>(this) + TERMS);
  }
  @inline get height(): Patch {
    return changetype<Patch>(changetype<usize>(this) + PATCHES);
  }
  @inline get next(): Weight {
    return changetype<Weight>(changetype<usize>(this) + WEIGHT_BYTES);
  }
  @inline get wax(): Patch {
    return changetype<Patch>(changetype<usize>(this) + PATCHES + PATCH_BYTES);
  }
}

const ROOMS: usize = offsetof<Weight>();
/** Term −1 lies before these, and stays zero. */
const TERMS: usize = ROOMS + 2 * offsetof<Room>() + offsetof<Term>();
const PATCHES: usize = TERMS + <usize>(PLAIN_ORDER + 1) * offsetof<Term>();
export const WEIGHT_BYTES: usize = PATCHES + 2 * PATCH_BYTES;

/** Several pairs of weights, end to end in memory. */
@unmanaged
export class Flight {
  @inline
  @operator("[]")
  at(index: i32): Weight {
    return changetype<Weight>(changetype<usize>(this) + <usize>index * WEIGHT_BYTES);
  }
}

/** Completes weights whose launch fields have just been set. */
export function release(weight: Weight): void {
  weight.along = both(0);
  weight.across = both(0);
  weight.turnCos = both(1);
  weight.turnSin = both(0);
  weight.time = both(0);
  weight.steps = both(0);
  weight.fate = both(SLIDING);
}

/** Works out the position and heading in the plank frame. */
export function locate(weight: Weight): void {
  const launchCos = weight.launchCos;
  const launchSin = weight.launchSin;
  weight.x = add(weight.startX, cross(weight.along, launchCos, weight.across, launchSin));
  weight.y = add(weight.startY, dot(weight.along, launchSin, weight.across, launchCos));
  weight.cos = cross(weight.turnCos, launchCos, weight.turnSin, launchSin);
  weight.sin = dot(weight.turnCos, launchSin, weight.turnSin, launchCos);
}

/** Moves by a displacement given in the heading frame. */
export function move(weight: Weight, moving: Mask, ahead: Pair, left: Pair, duration: Pair): void {
  const along = add(weight.along, cross(ahead, weight.turnCos, left, weight.turnSin));
  const across = add(weight.across, dot(ahead, weight.turnSin, left, weight.turnCos));
  weight.along = pick(moving, along, weight.along);
  weight.across = pick(moving, across, weight.across);
  weight.time = pick(moving, add(weight.time, duration), weight.time);
  weight.steps = pick(moving, add(weight.steps, both(1)), weight.steps);
}

/** Turns to face along a vector given in the heading frame, and returns that vector's length. */
export function turn(weight: Weight, turning: Mask, ahead: Pair, left: Pair): Pair {
  const along = cross(ahead, weight.turnCos, left, weight.turnSin);
  const across = dot(ahead, weight.turnSin, left, weight.turnCos);
  const size = sqrt(dot(along, along, across, across));
  weight.turnCos = pick(turning, div(along, size), weight.turnCos);
  weight.turnSin = pick(turning, div(across, size), weight.turnSin);
  return size;
}

export function isSliding(weight: Weight): Mask {
  return equal(weight.fate, both(SLIDING));
}

export function setFate(weight: Weight, ended: Mask, fate: f64): void {
  weight.fate = pick(ended, both(fate), weight.fate);
}
