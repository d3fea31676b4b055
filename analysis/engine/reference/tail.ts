// The tail: the last few centimetres of a slide, where the Taylor series meets its singularity. It is
// the exact slide on a constant slope, plus a perturbation series (derived in docs/integrator.md).
//
// In the heading frame, with V the present speed and D = V² / 2μg the flat distance:
//     a, b       the slope ahead and to the left, over μ;
//     A, B, C    the curvature along, mixed and across, times D / μ;
//     κ          k V / μ, the part of friction that grows with speed.
// Each is small, and the end point and the time are polynomials in them.

import { edgeClearance } from "./edges.ts";
import * as limits from "./limits.ts";
import { locate, move, REST, type Weight } from "./weight.ts";

/** What is left of a slide. */
const tail = {
  ahead: 0,
  left: 0,
  duration: 0,
  // A, B and C.
  curvatureAlong: 0,
  curvatureMixed: 0,
  curvatureAcross: 0,
};

/** Turns the curvature across the plank into the heading frame. */
function measureCurvature(weight: Weight, flatDistance: number): void {
  const { cos, sin } = weight;
  const curvature = flatDistance * weight.inverseFriction * weight.curvature;
  tail.curvatureAlong = curvature * sin * sin;
  tail.curvatureMixed = curvature * sin * cos;
  tail.curvatureAcross = curvature - tail.curvatureAlong;
}

/** The exact slide on a constant slope: a part along the heading, and a part down the slope. */
function solveConstantSlope(weight: Weight): void {
  const { slopeRatioAhead: a, slopeRatioLeft: b } = weight;
  const squared = a * a + b * b;
  const oneMinusSquared = 1 - squared;
  const fourMinusSquared = 4 - squared;
  const time = weight.flatTime / (oneMinusSquared * fourMinusSquared);
  const length = time * weight.speed;
  const headingPart = 2 - a;
  const slopePart = 0.25 * fourMinusSquared - 0.75 * (a * headingPart);
  tail.ahead = length * (headingPart * oneMinusSquared - slopePart * a);
  tail.left = -length * (slopePart * b);
  tail.duration = time * fourMinusSquared * (1 - a);
}

/** Adds what the curvature and mu-slope do. scripts/tail-coefficients.js derives the series. */
function correctTail(weight: Weight, flatDistance: number): void {
  const { slopeRatioAhead: a, slopeRatioLeft: b, muSlopeRatio: kappa } = weight;
  const { curvatureAlong: A, curvatureMixed: B, curvatureAcross: C } = tail;
  // What a straight slide would gain...
  const straightAhead = ((3 / 2) * a - 1 / 2) * A + ((4 / 3) * a - 2 / 3) * kappa;
  const straightTime = (2 * a - 2 / 3) * A + (a - 1 / 2) * kappa;
  // ...and what turning adds.
  const lateralSlope = b + (1 / 3) * B;
  const acrossTerm = b * b * C;
  const ahead = straightAhead + ((7 / 16) * (B * lateralSlope) - (3 / 32) * acrossTerm);
  const time = straightTime + (B * ((16 / 9) * b + (32 / 45) * B) - (16 / 27) * acrossTerm);
  const leftPerMixed = (5 / 8) * a - 1 / 4 - (77 / 64) * (b * b);
  const leftPerSlope = (7 / 16) * A + (5 / 9) * kappa;
  const left = leftPerMixed * B + b * leftPerSlope + (1 / 16) * C * lateralSlope;
  tail.ahead += flatDistance * ahead;
  tail.left += flatDistance * left;
  tail.duration += weight.flatTime * time;
}

/** Brings the weight to rest, if the tail is short and its error is within tolerance. */
export function finishTail(weight: Weight, maxTail: number): void {
  const slope = weight.slopeRatio;
  const margin = 1 - slope;
  const flatDistance = 0.5 * weight.flatTime * weight.speed;
  const maxLength = Math.min(maxTail, edgeClearance(weight));
  // Even straight downhill it cannot slide further than flatDistance / margin.
  if (!(flatDistance < margin * maxLength)) return;

  measureCurvature(weight, flatDistance);
  solveConstantSlope(weight);
  // Estimates the terms that `correctTail` leaves out, from the sizes of what perturbs the slide.
  const along = Math.abs(tail.curvatureAlong) + weight.muSlopeRatio;
  const mixed = Math.abs(tail.curvatureMixed);
  const firstOrder = along + mixed;
  const across = Math.abs(tail.curvatureAcross);
  const perturbation = firstOrder + across;
  const squared = slope * slope;
  const nextOrder = Math.abs(weight.slopeRatioAhead) + 2 * (squared + 0.1 * perturbation);
  const withSlope = slope * nextOrder * (2 * firstOrder + 0.2 * across);
  const turning = mixed + 0.07 * across;
  const remainder = withSlope + 0.5 * along * (squared + firstOrder) + mixed * (turning * turning);
  const error = remainder * Math.max(flatDistance, limits.TAIL_TIMING_SPEED * weight.flatTime);
  const isAccurate = error < weight.tolerance * (margin * margin * margin);
  if (!(isAccurate && perturbation < 0.25 * margin)) return;

  correctTail(weight, flatDistance);
  move(weight, tail.ahead, tail.left, tail.duration);
  locate(weight);
  weight.fate = REST;
}
