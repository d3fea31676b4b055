// A whole slide on a gentle, plain dish in one implicit step: collocation at Gauss nodes (Hairer,
// Nørsett and Wanner, 1993), on the exact law of docs/physics.md. With the clock ds = μg dt / |v|,
// which puts the stop at s = ∞, and the bend δ = the change in atanh(sin heading),
//     δ′ = −slopeRatio(y),    y′ = 2 flatDistance exp(−2s) lateralRate(δ).
// damping.ts adds what a mu-slope does.
// The step is kept only if its estimated error is within tolerance and no edge was in reach.
// Any other slide is left to the Taylor series. docs/integrator.md derives it.

import { MISSED_TIME, RULE } from "../collocation-rule.ts";
import { dampedTime, poleError } from "./damping.ts";
import * as limits from "./limits.ts";
import type { Stage } from "./term.ts";
import { locate, REST, type Weight } from "./weight.ts";

/** Scales the slide, and says whether the step is worth trying. */
export function beginCollocation(weight: Weight): boolean {
  const inverseFriction = 1 / weight.mu;
  weight.flatTime = (1 / limits.GRAVITY) * (weight.speed * inverseFriction);
  weight.flatDistance = 0.5 * weight.flatTime * weight.speed;
  weight.crossSlopeRatio = (weight.tilt + weight.curvature * weight.startY) * inverseFriction;
  weight.stiffness = weight.curvature * inverseFriction * weight.flatDistance;
  weight.muSlopeRatio = weight.muSlope * weight.speed * inverseFriction;
  weight.lateStiffness = weight.stiffness;
  for (const stage of weight.stages) {
    stage.bend = 0;
    stage.lateralRate = weight.launchSin;
  }
  const straightX = weight.startX + weight.distance * weight.launchCos;
  const straightY = weight.startY + weight.distance * weight.launchSin;
  return (
    straightX < weight.length &&
    Math.abs(straightY) < weight.halfWidth &&
    weight.grade === 0 &&
    weight.muSlopeRatio < limits.MAX_MU_SLOPE_RATIO &&
    weight.flatDistance *
      (Math.abs(weight.crossSlopeRatio) + Math.abs(weight.launchSin)) *
      poleError(weight) <
      limits.COLLOCATION_TOLERANCE_FACTOR * weight.tolerance &&
    Math.abs(weight.tilt + weight.curvature * straightY) * inverseFriction <
      limits.MAX_STRAIGHT_SLOPE_RATIO &&
    Math.abs(weight.stiffness) < limits.MAX_STIFFNESS &&
    Math.abs(weight.crossSlopeRatio) < limits.MAX_CROSS_SLOPE_RATIO
  );
}

/** One Gauss–Seidel update: the bend at node i, from the latest lateral rates at all of them. */
export function relaxBend(weight: Weight, i: number): void {
  const { stages, stiffness } = weight;
  const { clock, influence } = RULE[i];
  const stage = stages[i];
  const two = (j: number): number =>
    influence[j] * stages[j].lateralRate + influence[j + 1] * stages[j + 1].lateralRate;
  const bent = two(0) + two(2) + two(4) + (two(6) + two(8));
  const residual = weight.crossSlopeRatio * clock + stage.bend + stiffness * bent;
  // Newton's correction for the node's influence on itself, to first order.
  stage.change = residual * (weight.lateStiffness * influence[i] - 1);
  stage.bend += stage.change;
}

/** The speed and the lateral rate that follow from a stage's bend. */
export function followBend(stage: Stage, launchSin: number): void {
  const { bend } = stage;
  const squared = bend * bend;
  const coshGain = squared * (1 / 2 + squared * (1 / 24 + squared * (1 / 720)));
  const sinh = bend + bend * squared * (1 / 6 + squared * (1 / 120 + squared * (1 / 5040)));
  stage.speedGain = coshGain + launchSin * sinh;
  stage.lateralGain = sinh + launchSin * coshGain;
  stage.lateralRate = (1 + stage.speedGain) * (launchSin + stage.lateralGain);
}

/** The slide's error, from how fast the lateral rate's modes fall off and the sweeps converge. */
function estimateError(weight: Weight, slope: number): number {
  let change = 0;
  let lastMode = 0;
  let secondLastMode = 0;
  for (let i = 0; i < limits.NODES; i++) {
    const stage = weight.stages[i];
    change += RULE[i].lengthWeight * Math.abs(stage.change);
    lastMode += RULE[i].lastMode * stage.lateralRate;
    secondLastMode += RULE[i].secondLastMode * stage.lateralRate;
  }
  const { stiffness } = weight;
  const aim = Math.abs(weight.launchSin);
  const unconverged = limits.CONTRACTION * (change * Math.abs(stiffness));
  const kappa = weight.muSlopeRatio;
  const squared = stiffness * stiffness;
  const unresolved =
    (Math.abs(lastMode) + Math.abs(secondLastMode)) * (1 + squared * (1 + kappa * squared));
  const damped =
    (slope + aim) * (poleError(weight) + limits.DAMPING_CONTRACTION * (kappa * change));
  // The series for cosh and sinh stop short of the eighth power.
  const fourth = slope * slope * (slope * slope);
  const inLength =
    unconverged +
    damped +
    limits.MODE_SHARE * unresolved +
    limits.TRUNCATION_SHARE * (fourth * fourth);
  const inTime =
    slope *
    (slope + aim) *
    (limits.LATE_TIME_SHARE * (slope * slope) + limits.EARLY_TIME_SHARE * (squared + kappa));
  return Math.max(
    weight.flatDistance * inLength,
    limits.TAIL_TIMING_SPEED * weight.flatTime * inTime,
  );
}

/** x only ever moves one way, and the slope bounds how far y can bow out from between its ends. */
function staysOnPlank(weight: Weight, slope: number): boolean {
  const { startX, startY, x, y, launchSin } = weight;
  const bow = limits.MAX_BOW * (1 + launchSin * launchSin);
  const clearance = weight.halfWidth - Math.max(Math.abs(startY), Math.abs(y));
  const room = clearance * Math.max(0, 1 - bow * Math.abs(weight.stiffness));
  return (
    0 < Math.min(startX, x) &&
    Math.max(startX, x) < weight.length &&
    bow * weight.flatDistance * slope < room
  );
}

/** What the nodes miss of the time. Past the last one the slope is constant, so the speed is known. */
function lateTime(weight: Weight, endSlopeRatio: number): number {
  const { speedGain, lateralGain } = weight.stages[limits.NODES - 1];
  const quadratic = MISSED_TIME.quadratic * endSlopeRatio * (1 + speedGain);
  return endSlopeRatio * (quadratic - MISSED_TIME.linear * (weight.launchSin + lateralGain));
}

/** Integrates over the nodes. The weight's end holds only if its fate is then REST. */
export function finishCollocation(weight: Weight): void {
  let lengthGain = 0;
  let timeGain = 0;
  let sideways = 0;
  for (let i = 0; i < limits.NODES; i++) {
    const stage = weight.stages[i];
    const { speedGain, lateralGain, damping } = stage;
    let speed = 1 + speedGain;
    let gain = speedGain;
    if (weight.muSlope !== 0) {
      // The error's modes are of the rate with no damping.
      stage.lateralRate = speed * (weight.launchSin + lateralGain);
      gain = damping - stage.flatDamping + damping * gain;
      speed *= damping;
    }
    lengthGain += RULE[i].lengthWeight * gain;
    timeGain += RULE[i].timeWeight * speedGain;
    sideways += RULE[i].lengthWeight * (speed * lateralGain);
  }
  weight.along = weight.distance + weight.flatDistance * (lengthGain + weight.launchSin * sideways);
  weight.across = weight.flatDistance * (weight.launchCos * sideways);
  weight.steps = 1;
  locate(weight);

  const endSlopeRatio = (weight.tilt + weight.curvature * weight.y) / weight.mu;
  weight.time = dampedTime(weight, timeGain + lateTime(weight, endSlopeRatio));
  const slope = Math.max(Math.abs(weight.crossSlopeRatio), Math.abs(endSlopeRatio));
  const allowed = limits.COLLOCATION_TOLERANCE_FACTOR * weight.tolerance;
  const isAccurate = slope < limits.MAX_CROSS_SLOPE_RATIO && estimateError(weight, slope) < allowed;
  if (isAccurate && staysOnPlank(weight, slope)) weight.fate = REST;
}
