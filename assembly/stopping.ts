// The two ends of a slide that a series cannot reach.
//
// The tail: over the last fraction of a millimetre the slope is all but constant, and a slide on
// a constant slope has an exact answer.
// Creep: where the slope balances or beats friction, a weight with next to no speed simply goes
// downhill. Its heading then settles far faster than it moves, so it advances by work and energy.

import { clearance } from "./edges";
import {
  abs,
  add,
  addMul,
  and,
  andNot,
  atMost,
  both,
  cross,
  div,
  dot,
  either,
  less,
  Mask,
  max,
  min,
  mul,
  neg,
  or,
  Pair,
  pick,
  sqrt,
  sub,
  times,
} from "./lanes";
import * as limits from "./limits";
import { frictionAt, slopeXAt, slopeYAt } from "./surface";
import { isSliding, locate, move, REST, setFate, turn, Weight } from "./weight";

/** The slope over μ at some point, in the heading frame. */
@unmanaged
class Probe {
  riseAhead: Pair;
  riseLeft: Pair;
  friction: Pair;
}
const probe = changetype<Probe>(memory.data(<i32>offsetof<Probe>(), 16));

/** A slide to rest on a constant slope. */
@unmanaged
class Tail {
  ahead: Pair;
  left: Pair;
  duration: Pair;
}
const tail = changetype<Tail>(memory.data(<i32>offsetof<Tail>(), 16));

function probeAt(weight: Weight, ahead: Pair, left: Pair): void {
  const x = cross(ahead, weight.cos, left, weight.sin);
  const y = dot(ahead, weight.sin, left, weight.cos);
  const slopeX = slopeXAt(weight, x, y);
  const slopeY = slopeYAt(weight, x, y);
  probe.friction = frictionAt(weight, x, y);
  probe.riseAhead = mul(dot(slopeX, weight.cos, slopeY, weight.sin), weight.perFriction);
  probe.riseLeft = mul(cross(slopeY, weight.cos, slopeX, weight.sin), weight.perFriction);
}

function solveTail(weight: Weight, riseAhead: Pair, riseLeft: Pair): void {
  const squared = dot(riseAhead, riseAhead, riseLeft, riseLeft);
  const fromOne = sub(both(1), squared);
  const fromFour = sub(both(4), squared);
  const time = div(weight.coastTime, mul(fromOne, fromFour));
  const length = mul(time, weight.speed);
  const straight = sub(both(2), riseAhead);
  const downhill = sub(times(0.25, fromFour), times(0.75, mul(riseAhead, straight)));
  tail.ahead = mul(length, cross(straight, fromOne, downhill, riseAhead));
  tail.left = mul(neg(length), mul(downhill, riseLeft));
  tail.duration = mul(mul(time, fromFour), sub(both(1), riseAhead));
}

/** Brings the weight to rest, if what is left of its slide is short and even enough. */
export function finishTail(weight: Weight, longest: f64): void {
  const grip = sub(both(1), weight.steepness);
  const level = mul(times(0.5, weight.coastTime), weight.speed);
  // It cannot slide further than level / grip.
  const isShort = less(level, mul(grip, min(both(longest), clearance(weight))));
  const candidates = and(isSliding(weight), isShort);
  if (!either(candidates)) return;

  // The slope halfway along stands for the whole tail, to first order in its change. On a path
  // that turns, that change can cancel by chance, so it is measured at a second point too.
  solveTail(weight, weight.riseAhead, weight.riseLeft);
  probeAt(weight, times(0.5, tail.ahead), times(0.5, tail.left));
  const chordAhead = abs(sub(probe.riseAhead, weight.riseAhead));
  const chordLeft = abs(sub(probe.riseLeft, weight.riseLeft));
  probeAt(weight, times(0.25, add(level, tail.ahead)), times(0.25, tail.left));
  const changeAhead = max(chordAhead, abs(sub(probe.riseAhead, weight.riseAhead)));
  const change = add(changeAhead, max(chordLeft, abs(sub(probe.riseLeft, weight.riseLeft))));
  const waxChange = abs(sub(probe.friction, weight.friction));
  const frictionChange = addMul(weight.viscosity, waxChange, weight.perFriction);
  const secondOrder = add(add(weight.steepness, change), both(limits.TAIL_CURVATURE));
  const unevenness = addMul(frictionChange, change, secondOrder);
  const timeError = mul(weight.coastTime, add(changeAhead, unevenness));
  const error = max(mul(level, unevenness), times(limits.TAIL_TIMING_SPEED, timeError));
  const isAccurate = less(error, mul(weight.tolerance, mul(grip, grip)));
  const ending = and(
    candidates,
    and(isAccurate, less(add(change, frictionChange), times(0.5, grip))),
  );
  if (!either(ending)) return;

  solveTail(weight, probe.riseAhead, probe.riseLeft);
  move(weight, ending, tail.ahead, tail.left, tail.duration);
  locate(weight);
  setFate(weight, ending, REST);
}

export function isCreeping(weight: Weight): Mask {
  const isSlow = less(mul(weight.coastTime, weight.speed), both(0.2 * limits.CREEP_STRIDE));
  const imbalance = max(abs(add(both(1), weight.riseAhead)), sub(weight.steepness, both(1)));
  const isBalanced = less(imbalance, both(limits.CREEP_BALANCE));
  return or(less(weight.speed, both(limits.STALL_SPEED)), and(isSlow, isBalanced));
}

/** One stride straight downhill, or as much of one as the weight has the energy for. */
export function creep(weight: Weight, creeping: Mask): void {
  const isStalled = less(weight.speed, both(limits.STALL_SPEED));
  const isHeld = and(isStalled, atMost(weight.steepness, both(limits.HOLDING_STEEPNESS)));
  setFate(weight, and(creeping, isHeld), REST);
  const moving = andNot(creeping, isHeld);

  const downAhead = div(neg(weight.riseAhead), weight.steepness);
  const downLeft = div(neg(weight.riseLeft), weight.steepness);
  const halfway = 0.5 * limits.CREEP_STRIDE;
  probeAt(weight, times(halfway, downAhead), times(halfway, downLeft));
  const pull = mul(neg(dot(probe.riseAhead, downAhead, probe.riseLeft, downLeft)), weight.friction);
  const surplus = sub(pull, times(limits.HOLDING_STEEPNESS, probe.friction));

  // v² = u² + 2 g (surplus − k v) × stride, solved for v so that a large k stays stable.
  const work = limits.GRAVITY * limits.CREEP_STRIDE;
  const before = mul(weight.speed, weight.speed);
  const after = add(before, times(2 * work, surplus));
  const damping = times(work, weight.muSlope);
  const goesOn = less(both(0), after);
  const root = add(damping, sqrt(addMul(after, damping, damping)));
  const speed = pick(goesOn, div(after, root), both(0));
  const share = pick(goesOn, both(1), pick(isStalled, both(0), div(before, sub(before, after))));
  const stride = times(limits.CREEP_STRIDE, share);
  const twiceMean = max(both(limits.STALL_SPEED), add(weight.speed, speed));
  const duration = div(add(stride, stride), twiceMean);

  move(weight, moving, mul(stride, downAhead), mul(stride, downLeft), duration);
  turn(weight, moving, downAhead, downLeft);
  locate(weight);
  weight.speed = pick(moving, speed, weight.speed);
  setFate(weight, andNot(moving, goesOn), REST);
}
