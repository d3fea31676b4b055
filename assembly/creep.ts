// Creep: where the slope balances or beats friction, a weight with next to no speed goes straight
// downhill. Its heading then settles far faster than it moves, which makes the equation stiff, so it
// advances in short fixed steps by work and energy.

import {
  abs,
  add,
  addMul,
  and,
  andNot,
  atMost,
  blend,
  div,
  less,
  Mask,
  max,
  mul,
  neg,
  or,
  splat,
  sqrt,
  sub,
  times,
} from "./lanes";
import * as limits from "./limits";
import { slopeAt } from "./surface";
import { locate, move, REST, setFate, turn, Weight } from "./weight";

/** Whether it has stalled, or is very slow and heading down a slope that all but balances friction. */
export function isCreeping(weight: Weight): Mask {
  const isSlow = less(mul(weight.flatTime, weight.speed), splat(0.2 * limits.CREEP_STEP));
  const imbalance = max(
    abs(add(splat(1), weight.slopeRatioAhead)),
    sub(weight.slopeRatio, splat(1)),
  );
  const isBalanced = less(imbalance, splat(limits.MAX_CREEP_IMBALANCE));
  return or(less(weight.speed, splat(limits.STALL_SPEED)), and(isSlow, isBalanced));
}

/** One step straight downhill, or as much of one as the weight has the energy for. */
export function creep(weight: Weight, creeping: Mask): void {
  const isStalled = less(weight.speed, splat(limits.STALL_SPEED));
  const isHeld = and(isStalled, atMost(weight.slopeRatio, splat(limits.MAX_STATIC_SLOPE_RATIO)));
  setFate(weight, and(creeping, isHeld), REST);
  const moving = andNot(creeping, isHeld);

  const downAhead = div(neg(weight.slopeRatioAhead), weight.slopeRatio);
  const downLeft = div(neg(weight.slopeRatioLeft), weight.slopeRatio);
  const halfway = 0.5 * limits.CREEP_STEP;
  const downhillSlope = mul(neg(slopeAt(weight, halfway, downAhead, downLeft)), weight.mu);
  const excessSlope = sub(downhillSlope, times(limits.MAX_STATIC_SLOPE_RATIO, weight.mu));

  // v² = u² + 2 g (excessSlope − k v) × step. It is implicit in v, so a large k stays stable.
  const gravityStep = limits.GRAVITY * limits.CREEP_STEP;
  const before = mul(weight.speed, weight.speed);
  const after = add(before, times(2 * gravityStep, excessSlope));
  const damping = times(gravityStep, weight.muSlope);
  const keepsMoving = less(splat(0), after);
  const root = add(damping, sqrt(addMul(after, damping, damping)));
  const speed = blend(keepsMoving, div(after, root), splat(0));
  const fraction = blend(
    keepsMoving,
    splat(1),
    blend(isStalled, splat(0), div(before, sub(before, after))),
  );
  const distance = times(limits.CREEP_STEP, fraction);
  const twiceMean = max(splat(limits.STALL_SPEED), add(weight.speed, speed));
  const duration = div(add(distance, distance), twiceMean);

  move(weight, moving, mul(distance, downAhead), mul(distance, downLeft), duration);
  turn(weight, moving, downAhead, downLeft);
  locate(weight);
  weight.speed = blend(moving, speed, weight.speed);
  setFate(weight, andNot(moving, keepsMoving), REST);
}
