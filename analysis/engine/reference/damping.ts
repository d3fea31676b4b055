// What a mu-slope k does to the collocation step. It turns no weight, so the bend's equation stands. It
// scales the velocity by exp(−k g t), which is 1 / (1 + κ τ), where κ = k V / μ and τ is the integral of
// exp(−s) (1 + speedGain) ds. The square of that is the damping. With no mu-slope it is 1, and changes no bit.

import { RULE } from "../collocation-rule.ts";
import * as limits from "./limits.ts";
import type { Weight } from "./weight.ts";

function dampingAfter(weight: Weight, elapsed: number): number {
  const slowing = 1 + weight.muSlopeRatio * elapsed;
  return 1 / (slowing * slowing);
}

/** Starts from the damping of a flat plank. */
export function beginDamping(weight: Weight): void {
  weight.lateStiffness = weight.stiffness * dampingAfter(weight, limits.LATE_SHARE);
  for (let i = 0; i < limits.NODES; i++) {
    const stage = weight.stages[i];
    stage.damping = stage.flatDamping = dampingAfter(weight, RULE[i].elapsed);
    stage.lateralRate *= stage.damping;
  }
}

/** Updates the damping at node i, from the latest gains in speed at all of them. */
export function relaxDamping(weight: Weight, i: number): void {
  const { stages } = weight;
  const { elapsed, delay } = RULE[i];
  const two = (j: number): number =>
    delay[j] * stages[j].speedGain + delay[j + 1] * stages[j + 1].speedGain;
  stages[i].damping = dampingAfter(
    weight,
    elapsed + (two(0) + two(2) + two(4) + (two(6) + two(8))),
  );
}

/** What the damping's pole near the launch costs, in flat distances for each unit of slope or aim. A ridge magnifies it most. */
export function poleError({ muSlopeRatio, stiffness }: Weight): number {
  const cube = muSlopeRatio * muSlopeRatio * muSlopeRatio;
  return limits.POLE_SHARE * (cube * cube) * (1.3 + stiffness * (6 * stiffness - 3));
}

/** flatTime ln(1 + κ (1 + gain)) / κ. The flat plank's part follows from its distance, and the rest is slight. */
export function dampedTime(weight: Weight, gain: number): number {
  const kappa = weight.muSlopeRatio;
  const half = gain / (2 + kappa * (2 + gain));
  const gained = half * (2 + (2 / 3) * (kappa * half * (kappa * half)));
  return weight.flatTime * (1 + gained) - (weight.muSlope * weight.distance) / weight.mu;
}
