// Creep: where the slope balances or beats friction, a weight with next to no speed goes straight
// downhill. Its heading then settles far faster than it moves, which makes the equation stiff, so it
// advances in short fixed steps by work and energy.

import * as limits from "./limits.ts";
import { slopeAt } from "./surface.ts";
import { locate, move, REST, turn, type Weight } from "./weight.ts";

/** Whether it has stalled, or is very slow and heading down a slope that all but balances friction. */
export function isCreeping(weight: Weight): boolean {
  const isSlow = weight.flatTime * weight.speed < 0.2 * limits.CREEP_STEP;
  const imbalance = Math.max(Math.abs(1 + weight.slopeRatioAhead), weight.slopeRatio - 1);
  return weight.speed < limits.STALL_SPEED || (isSlow && imbalance < limits.MAX_CREEP_IMBALANCE);
}

/** One step straight downhill, or as much of one as the weight has the energy for. */
export function creep(weight: Weight): void {
  const isStalled = weight.speed < limits.STALL_SPEED;
  if (isStalled && weight.slopeRatio <= limits.MAX_STATIC_SLOPE_RATIO) {
    weight.fate = REST;
    return;
  }
  const downAhead = -weight.slopeRatioAhead / weight.slopeRatio;
  const downLeft = -weight.slopeRatioLeft / weight.slopeRatio;
  const halfway = 0.5 * limits.CREEP_STEP;
  const downhillSlope = -slopeAt(weight, halfway, downAhead, downLeft) * weight.mu;
  const excessSlope = downhillSlope - limits.MAX_STATIC_SLOPE_RATIO * weight.mu;

  // v² = u² + 2 g (excessSlope − k v) × step. It is implicit in v, so a large k stays stable.
  const gravityStep = limits.GRAVITY * limits.CREEP_STEP;
  const before = weight.speed * weight.speed;
  const after = before + 2 * gravityStep * excessSlope;
  const damping = gravityStep * weight.muSlope;
  const speed = after > 0 ? after / (damping + Math.sqrt(damping * damping + after)) : 0;
  const fraction = after > 0 ? 1 : isStalled ? 0 : before / (before - after);
  const distance = fraction * limits.CREEP_STEP;
  const duration = (distance + distance) / Math.max(limits.STALL_SPEED, weight.speed + speed);

  move(weight, distance * downAhead, distance * downLeft, duration);
  turn(weight, downAhead, downLeft);
  locate(weight);
  weight.speed = speed;
  if (!(after > 0)) weight.fate = REST;
}
