// What a mu-slope k does to the collocation step. It turns no weight, so the bend's equation stands. It
// scales the velocity by exp(−k g t), which is 1 / (1 + κ τ), where κ = k V / μ and τ is the integral of
// exp(−s) (1 + speedGain) ds. The square of that is the damping. With no mu-slope it is 1, and changes no bit.

import { Node } from "./collocation-rule";
import { add, addMul, div, mul, Pair, splat, sub, times } from "./lanes";
import * as limits from "./limits";
import { Weight } from "./weight";

function dampingAfter(weight: Weight, elapsed: Pair): Pair {
  const slowing = addMul(splat(1), weight.muSlopeRatio, elapsed);
  return div(splat(1), mul(slowing, slowing));
}

/** Starts from the damping of a flat plank. */
export function beginDamping(weight: Weight): void {
  weight.lateStiffness = mul(weight.stiffness, dampingAfter(weight, splat(limits.LATE_SHARE)));
  for (let i = 0; i < limits.NODES; i++) {
    const stage = weight.stages[i];
    const damping = dampingAfter(weight, Node.at(i).elapsed);
    stage.damping = damping;
    stage.flatDamping = damping;
    stage.lateralRate = mul(stage.lateralRate, damping);
  }
}

/** Updates the damping at node i, from the latest gains in speed at all of them. */
export function relaxDamping(weight: Weight, i: i32): void {
  const stages = weight.stages;
  const node = Node.at(i);
  const stage = stages[i];
  stage.damping = add(
    add(node.twoDelays(stages, 0), node.twoDelays(stages, 2)),
    node.twoDelays(stages, 4),
  );
  const delay = add(stage.damping, add(node.twoDelays(stages, 6), node.twoDelays(stages, 8)));
  stage.damping = dampingAfter(weight, add(node.elapsed, delay));
}

/** What the damping's pole near the launch costs, in flat distances for each unit of slope or aim. A ridge magnifies it most. */
export function poleError(weight: Weight): Pair {
  const kappa = weight.muSlopeRatio;
  const cube = mul(mul(kappa, kappa), kappa);
  return mul(
    times(limits.POLE_SHARE, mul(cube, cube)),
    addMul(splat(1.3), weight.stiffness, sub(times(6, weight.stiffness), splat(3))),
  );
}

/** flatTime ln(1 + κ (1 + gain)) / κ. The flat plank's part follows from its distance, and the rest is slight. */
export function dampedTime(weight: Weight, gain: Pair): Pair {
  const kappa = weight.muSlopeRatio;
  const half = div(gain, addMul(splat(2), kappa, add(splat(2), gain)));
  const gained = mul(half, add(splat(2), times(2.0 / 3, mul(mul(kappa, half), mul(kappa, half)))));
  return sub(
    mul(weight.flatTime, add(splat(1), gained)),
    div(mul(weight.muSlope, weight.distance), weight.mu),
  );
}
