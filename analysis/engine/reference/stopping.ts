// The two ends of a slide that a series cannot reach.
//
// The tail: over the last fraction of a millimetre the slope is all but constant, and a slide on
// a constant slope has an exact answer.
// Creep: where the slope balances or beats friction, a weight with next to no speed simply goes
// downhill. Its heading then settles far faster than it moves, so it advances by work and energy.

import { clearance } from "./edges.ts";
import * as limits from "./limits.ts";
import { frictionAt, slopeXAt, slopeYAt } from "./surface.ts";
import { locate, move, REST, turn, type Weight } from "./weight.ts";

/** The slope over μ at some point, in the heading frame. */
const probe = { riseAhead: 0, riseLeft: 0, friction: 0 };
/** A slide to rest on a constant slope. */
const tail = { ahead: 0, left: 0, duration: 0 };

function probeAt(weight: Weight, ahead: number, left: number): void {
  const x = ahead * weight.cos - left * weight.sin;
  const y = ahead * weight.sin + left * weight.cos;
  const slopeX = slopeXAt(weight, x, y);
  const slopeY = slopeYAt(weight, x, y);
  probe.friction = frictionAt(weight, x, y);
  probe.riseAhead = (slopeX * weight.cos + slopeY * weight.sin) * weight.perFriction;
  probe.riseLeft = (slopeY * weight.cos - slopeX * weight.sin) * weight.perFriction;
}

function solveTail(weight: Weight, riseAhead: number, riseLeft: number): void {
  const squared = riseAhead * riseAhead + riseLeft * riseLeft;
  const fromOne = 1 - squared;
  const fromFour = 4 - squared;
  const time = weight.coastTime / (fromOne * fromFour);
  const length = time * weight.speed;
  const straight = 2 - riseAhead;
  const downhill = 0.25 * fromFour - 0.75 * (riseAhead * straight);
  tail.ahead = length * (straight * fromOne - downhill * riseAhead);
  tail.left = -length * (downhill * riseLeft);
  tail.duration = time * fromFour * (1 - riseAhead);
}

/** Brings the weight to rest, if what is left of its slide is short and even enough. */
export function finishTail(weight: Weight, longest: number): void {
  const grip = 1 - weight.steepness;
  const level = 0.5 * weight.coastTime * weight.speed;
  // It cannot slide further than level / grip.
  if (!(level < grip * Math.min(longest, clearance(weight)))) return;

  // The slope halfway along stands for the whole tail, to first order in its change. On a path
  // that turns, that change can cancel by chance, so it is measured at a second point too.
  solveTail(weight, weight.riseAhead, weight.riseLeft);
  probeAt(weight, 0.5 * tail.ahead, 0.5 * tail.left);
  const chordAhead = Math.abs(probe.riseAhead - weight.riseAhead);
  const chordLeft = Math.abs(probe.riseLeft - weight.riseLeft);
  probeAt(weight, 0.25 * (level + tail.ahead), 0.25 * tail.left);
  const changeAhead = Math.max(chordAhead, Math.abs(probe.riseAhead - weight.riseAhead));
  const change = changeAhead + Math.max(chordLeft, Math.abs(probe.riseLeft - weight.riseLeft));
  const frictionChange =
    Math.abs(probe.friction - weight.friction) * weight.perFriction + weight.viscosity;
  const unevenness = change * (weight.steepness + change + limits.TAIL_CURVATURE) + frictionChange;
  const timeError = weight.coastTime * (changeAhead + unevenness);
  const error = Math.max(level * unevenness, limits.TAIL_TIMING_SPEED * timeError);
  const isAccurate = error < weight.tolerance * (grip * grip);
  if (!(isAccurate && change + frictionChange < 0.5 * grip)) return;

  solveTail(weight, probe.riseAhead, probe.riseLeft);
  move(weight, tail.ahead, tail.left, tail.duration);
  locate(weight);
  weight.fate = REST;
}

export function isCreeping(weight: Weight): boolean {
  const isSlow = weight.coastTime * weight.speed < 0.2 * limits.CREEP_STRIDE;
  const imbalance = Math.max(Math.abs(1 + weight.riseAhead), weight.steepness - 1);
  return weight.speed < limits.STALL_SPEED || (isSlow && imbalance < limits.CREEP_BALANCE);
}

/** One stride straight downhill, or as much of one as the weight has the energy for. */
export function creep(weight: Weight): void {
  const isStalled = weight.speed < limits.STALL_SPEED;
  if (isStalled && weight.steepness <= limits.HOLDING_STEEPNESS) {
    weight.fate = REST;
    return;
  }
  const downAhead = -weight.riseAhead / weight.steepness;
  const downLeft = -weight.riseLeft / weight.steepness;
  const halfway = 0.5 * limits.CREEP_STRIDE;
  probeAt(weight, halfway * downAhead, halfway * downLeft);
  const pull = -(probe.riseAhead * downAhead + probe.riseLeft * downLeft) * weight.friction;
  const surplus = pull - limits.HOLDING_STEEPNESS * probe.friction;

  // v² = u² + 2 g (surplus − k v) × stride, solved for v so that a large k stays stable.
  const work = limits.GRAVITY * limits.CREEP_STRIDE;
  const before = weight.speed * weight.speed;
  const after = before + 2 * work * surplus;
  const damping = work * weight.muSlope;
  const speed = after > 0 ? after / (damping + Math.sqrt(damping * damping + after)) : 0;
  const share = after > 0 ? 1 : isStalled ? 0 : before / (before - after);
  const stride = share * limits.CREEP_STRIDE;
  const duration = (stride + stride) / Math.max(limits.STALL_SPEED, weight.speed + speed);

  move(weight, stride * downAhead, stride * downLeft, duration);
  turn(weight, downAhead, downLeft);
  locate(weight);
  weight.speed = speed;
  if (!(after > 0)) weight.fate = REST;
}
