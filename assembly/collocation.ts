// A whole slide on a gentle, plain dish in one implicit step: collocation at Gauss nodes (Hairer,
// Nørsett and Wanner, 1993), on the exact law of docs/physics.md. With the clock ds = μg dt / |v|,
// which puts the stop at s = ∞, and the bend δ = the change in atanh(sin heading),
//     δ′ = −slopeRatio(y),    y′ = 2 flatDistance exp(−2s) lateralRate(δ).
// damping.ts adds what a mu-slope does.
// The step is kept only if its estimated error is within tolerance and no edge was in reach.
// Any other slide is left to the Taylor series. docs/integrator.md derives it.

import { MissedTime, Node, rule } from "./collocation-rule";
import { dampedTime, poleError } from "./damping";
import {
  abs,
  add,
  addMul,
  and,
  anyTrue,
  div,
  equal,
  less,
  Mask,
  max,
  min,
  mul,
  Pair,
  splat,
  sub,
  times,
} from "./lanes";
import * as limits from "./limits";
import { Stage } from "./term";
import { locate, REST, setFate, Weight } from "./weight";

/** Scales the slide, and says whether the step is worth trying in either lane. */
export function beginCollocation(weight: Weight): bool {
  const inverseFriction = div(splat(1), weight.mu);
  weight.flatTime = times(1 / limits.GRAVITY, mul(weight.speed, inverseFriction));
  weight.flatDistance = mul(times(0.5, weight.flatTime), weight.speed);
  weight.crossSlopeRatio = mul(
    addMul(weight.tilt, weight.curvature, weight.startY),
    inverseFriction,
  );
  weight.stiffness = mul(mul(weight.curvature, inverseFriction), weight.flatDistance);
  weight.muSlopeRatio = mul(mul(weight.muSlope, weight.speed), inverseFriction);
  weight.lateStiffness = weight.stiffness;
  for (let i = 0; i < limits.NODES; i++) {
    weight.stages[i].bend = splat(0);
    weight.stages[i].lateralRate = weight.launchSin;
  }
  const straightX = addMul(weight.startX, weight.distance, weight.launchCos);
  const straightY = addMul(weight.startY, weight.distance, weight.launchSin);
  const mayStay = and(less(straightX, weight.length), less(abs(straightY), weight.halfWidth));
  const isPlain = and(
    equal(weight.grade, splat(0)),
    less(weight.muSlopeRatio, splat(limits.MAX_MU_SLOPE_RATIO)),
  );
  const isGentle = and(
    less(abs(weight.stiffness), splat(limits.MAX_STIFFNESS)),
    less(abs(weight.crossSlopeRatio), splat(limits.MAX_CROSS_SLOPE_RATIO)),
  );
  const straightSlope = mul(abs(addMul(weight.tilt, weight.curvature, straightY)), inverseFriction);
  const endsGently = less(straightSlope, splat(limits.MAX_STRAIGHT_SLOPE_RATIO));
  const sideways = mul(
    weight.flatDistance,
    add(abs(weight.crossSlopeRatio), abs(weight.launchSin)),
  );
  const mayPass = less(
    mul(sideways, poleError(weight)),
    times(limits.COLLOCATION_TOLERANCE_FACTOR, weight.tolerance),
  );
  weight.isCollocated = and(and(and(mayStay, mayPass), isPlain), and(isGentle, endsGently));
  return anyTrue(weight.isCollocated);
}

/** One Gauss–Seidel update: the bend at node i, from the latest lateral rates at all of them. */
export function relaxBend(weight: Weight, i: i32): void {
  const stages = weight.stages;
  const node = Node.at(i);
  const stage = stages[i];
  // Storing the first sum keeps the compiler from loading every term at once, and running out of registers.
  stage.change = add(add(node.two(stages, 0), node.two(stages, 2)), node.two(stages, 4));
  const bent = add(stage.change, add(node.two(stages, 6), node.two(stages, 8)));
  const stiffness = weight.stiffness;
  const residual = addMul(
    add(mul(weight.crossSlopeRatio, node.clock), stage.bend),
    stiffness,
    bent,
  );
  // Newton's correction for the node's influence on itself, to first order.
  const change = mul(residual, sub(mul(weight.lateStiffness, node.influence(i)), splat(1)));
  stage.change = change;
  stage.bend = add(stage.bend, change);
}

/** The speed and the lateral rate that follow from a stage's bend. */
export function followBend(stage: Stage, launchSin: Pair): void {
  const bend = stage.bend;
  const squared = mul(bend, bend);
  const coshGain = mul(
    squared,
    addMul(splat(1.0 / 2), squared, addMul(splat(1.0 / 24), squared, splat(1.0 / 720))),
  );
  const sinh = addMul(
    bend,
    mul(bend, squared),
    addMul(splat(1.0 / 6), squared, addMul(splat(1.0 / 120), squared, splat(1.0 / 5040))),
  );
  const speedGain = addMul(coshGain, launchSin, sinh);
  const lateralGain = addMul(sinh, launchSin, coshGain);
  stage.speedGain = speedGain;
  stage.lateralGain = lateralGain;
  stage.lateralRate = mul(add(splat(1), speedGain), add(launchSin, lateralGain));
}

/** The slide's error, from how fast the lateral rate's modes fall off and the sweeps converge. */
function estimateError(weight: Weight, slope: Pair): Pair {
  let change = splat(0);
  let lastMode = splat(0);
  let secondLastMode = splat(0);
  for (let i = 0; i < limits.NODES; i++) {
    const node = Node.at(i);
    const stage = weight.stages[i];
    change = addMul(change, node.lengthWeight, abs(stage.change));
    lastMode = addMul(lastMode, node.lastMode, stage.lateralRate);
    secondLastMode = addMul(secondLastMode, node.secondLastMode, stage.lateralRate);
  }
  const stiffness = weight.stiffness;
  const aim = abs(weight.launchSin);
  const unconverged = times(limits.CONTRACTION, mul(change, abs(stiffness)));
  const kappa = weight.muSlopeRatio;
  const squared = mul(stiffness, stiffness);
  const unresolved = mul(
    add(abs(lastMode), abs(secondLastMode)),
    addMul(splat(1), squared, addMul(splat(1), kappa, squared)),
  );
  const damped = mul(
    add(slope, aim),
    add(poleError(weight), times(limits.DAMPING_CONTRACTION, mul(kappa, change))),
  );
  // The series for cosh and sinh stop short of the eighth power.
  const fourth = mul(mul(slope, slope), mul(slope, slope));
  const inLength = add(
    add(add(unconverged, damped), times(limits.MODE_SHARE, unresolved)),
    times(limits.TRUNCATION_SHARE, mul(fourth, fourth)),
  );
  const inTime = mul(
    mul(slope, add(slope, aim)),
    add(
      times(limits.LATE_TIME_SHARE, mul(slope, slope)),
      times(limits.EARLY_TIME_SHARE, add(squared, kappa)),
    ),
  );
  return max(
    mul(weight.flatDistance, inLength),
    mul(times(limits.TAIL_TIMING_SPEED, weight.flatTime), inTime),
  );
}

/** x only ever moves one way, and the slope bounds how far y can bow out from between its ends. */
function staysOnPlank(weight: Weight, slope: Pair): Mask {
  const bow = times(limits.MAX_BOW, addMul(splat(1), weight.launchSin, weight.launchSin));
  const clearance = sub(weight.halfWidth, max(abs(weight.startY), abs(weight.y)));
  const room = mul(clearance, max(splat(0), sub(splat(1), mul(bow, abs(weight.stiffness)))));
  return and(
    and(
      less(splat(0), min(weight.startX, weight.x)),
      less(max(weight.startX, weight.x), weight.length),
    ),
    less(mul(mul(bow, weight.flatDistance), slope), room),
  );
}

/** What the nodes miss of the time. Past the last one the slope is constant, so the speed is known. */
function lateTime(weight: Weight, endSlopeRatio: Pair): Pair {
  const last = weight.stages[limits.NODES - 1];
  const missed = changetype<MissedTime>(rule);
  const quadratic = mul(mul(missed.quadratic, endSlopeRatio), add(splat(1), last.speedGain));
  return mul(
    endSlopeRatio,
    sub(quadratic, mul(missed.linear, add(weight.launchSin, last.lateralGain))),
  );
}

/** Integrates over the nodes. The weight's end holds only if its fate is then REST. */
export function finishCollocation(weight: Weight): void {
  let lengthGain = splat(0);
  let timeGain = splat(0);
  let sideways = splat(0);
  const isDamped = anyTrue(weight.muSlope);
  for (let i = 0; i < limits.NODES; i++) {
    const node = Node.at(i);
    const stage = weight.stages[i];
    const speedGain = stage.speedGain;
    let speed = add(splat(1), speedGain);
    let gain = speedGain;
    if (isDamped) {
      // The error's modes are of the rate with no damping.
      stage.lateralRate = mul(speed, add(weight.launchSin, stage.lateralGain));
      gain = addMul(sub(stage.damping, stage.flatDamping), stage.damping, gain);
      speed = mul(speed, stage.damping);
    }
    lengthGain = addMul(lengthGain, node.lengthWeight, gain);
    timeGain = addMul(timeGain, node.timeWeight, speedGain);
    sideways = addMul(sideways, node.lengthWeight, mul(speed, stage.lateralGain));
  }
  weight.along = addMul(
    weight.distance,
    weight.flatDistance,
    addMul(lengthGain, weight.launchSin, sideways),
  );
  weight.across = mul(weight.flatDistance, mul(weight.launchCos, sideways));
  weight.steps = splat(1);
  locate(weight);

  const endSlopeRatio = div(addMul(weight.tilt, weight.curvature, weight.y), weight.mu);
  weight.time = dampedTime(weight, add(timeGain, lateTime(weight, endSlopeRatio)));
  const slope = max(abs(weight.crossSlopeRatio), abs(endSlopeRatio));
  const allowed = times(limits.COLLOCATION_TOLERANCE_FACTOR, weight.tolerance);
  const isAccurate = and(
    less(slope, splat(limits.MAX_CROSS_SLOPE_RATIO)),
    less(estimateError(weight, slope), allowed),
  );
  setFate(weight, and(weight.isCollocated, and(isAccurate, staysOnPlank(weight, slope))), REST);
}
