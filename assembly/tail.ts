// The tail: the last few centimetres of a slide, where the Taylor series meets its singularity. It is
// the exact slide on a constant slope, plus a perturbation series (derived in docs/integrator.md).
//
// In the heading frame, with V the present speed and D = V² / 2μg the flat distance:
//     a, b       the slope ahead and to the left, over μ;
//     A, B, C    the curvature along, mixed and across, times D / μ;
//     κ          k V / μ, the part of friction that grows with speed.
// Each is small, and the end point and the time are polynomials in them.

import { edgeClearance } from "./edges";
import {
  abs,
  add,
  addMul,
  and,
  anyTrue,
  cross,
  div,
  dot,
  less,
  max,
  min,
  mul,
  neg,
  Pair,
  splat,
  sub,
  times,
} from "./lanes";
import * as limits from "./limits";
import { isSliding, locate, move, REST, setFate, Weight } from "./weight";

/** What is left of a slide. */
@unmanaged
class Tail {
  ahead: Pair;
  left: Pair;
  duration: Pair;
  // A, B and C.
  curvatureAlong: Pair;
  curvatureMixed: Pair;
  curvatureAcross: Pair;
}
const tail = changetype<Tail>(memory.data(<i32>offsetof<Tail>(), 16));

/** Turns the curvature across the plank into the heading frame. */
function measureCurvature(weight: Weight, flatDistance: Pair): void {
  const cos = weight.cos;
  const sin = weight.sin;
  const curvature = mul(mul(flatDistance, weight.inverseFriction), weight.curvature);
  tail.curvatureAlong = mul(mul(curvature, sin), sin);
  tail.curvatureMixed = mul(mul(curvature, sin), cos);
  tail.curvatureAcross = sub(curvature, tail.curvatureAlong);
}

/** The exact slide on a constant slope: a part along the heading, and a part down the slope. */
function solveConstantSlope(weight: Weight): void {
  const a = weight.slopeRatioAhead;
  const b = weight.slopeRatioLeft;
  const squared = dot(a, a, b, b);
  const oneMinusSquared = sub(splat(1), squared);
  const fourMinusSquared = sub(splat(4), squared);
  const time = div(weight.flatTime, mul(oneMinusSquared, fourMinusSquared));
  const length = mul(time, weight.speed);
  const headingPart = sub(splat(2), a);
  const slopePart = sub(times(0.25, fourMinusSquared), times(0.75, mul(a, headingPart)));
  tail.ahead = mul(length, cross(headingPart, oneMinusSquared, slopePart, a));
  tail.left = mul(neg(length), mul(slopePart, b));
  tail.duration = mul(mul(time, fourMinusSquared), sub(splat(1), a));
}

/** Adds what the curvature and mu-slope do. scripts/tail-coefficients.js derives the series. */
function correctTail(weight: Weight, flatDistance: Pair): void {
  const a = weight.slopeRatioAhead;
  const b = weight.slopeRatioLeft;
  const kappa = weight.muSlopeRatio;
  const A = tail.curvatureAlong;
  const B = tail.curvatureMixed;
  const C = tail.curvatureAcross;
  // What a straight slide would gain...
  const aheadPerA = sub(times(3.0 / 2, a), splat(1.0 / 2));
  const straightAhead = dot(aheadPerA, A, sub(times(4.0 / 3, a), splat(2.0 / 3)), kappa);
  const straightTime = dot(sub(times(2, a), splat(2.0 / 3)), A, sub(a, splat(1.0 / 2)), kappa);
  // ...and what turning adds.
  const lateralSlope = addMul(b, splat(1.0 / 3), B);
  const acrossTerm = mul(mul(b, b), C);
  const ahead = add(
    straightAhead,
    sub(times(7.0 / 16, mul(B, lateralSlope)), times(3.0 / 32, acrossTerm)),
  );
  const timePerMixed = add(times(16.0 / 9, b), times(32.0 / 45, B));
  const time = add(straightTime, sub(mul(B, timePerMixed), times(16.0 / 27, acrossTerm)));
  const leftPerMixed = sub(sub(times(5.0 / 8, a), splat(1.0 / 4)), times(77.0 / 64, mul(b, b)));
  const leftPerSlope = add(times(7.0 / 16, A), times(5.0 / 9, kappa));
  const left = addMul(dot(leftPerMixed, B, b, leftPerSlope), times(1.0 / 16, C), lateralSlope);
  tail.ahead = addMul(tail.ahead, flatDistance, ahead);
  tail.left = addMul(tail.left, flatDistance, left);
  tail.duration = addMul(tail.duration, weight.flatTime, time);
}

/** Brings the weight to rest, if the tail is short and its error is within tolerance. */
export function finishTail(weight: Weight, maxTail: f64): void {
  const slope = weight.slopeRatio;
  const margin = sub(splat(1), slope);
  const flatDistance = mul(times(0.5, weight.flatTime), weight.speed);
  const maxLength = min(splat(maxTail), edgeClearance(weight));
  // Even straight downhill it cannot slide further than flatDistance / margin.
  const candidates = and(isSliding(weight), less(flatDistance, mul(margin, maxLength)));
  if (!anyTrue(candidates)) return;

  measureCurvature(weight, flatDistance);
  solveConstantSlope(weight);
  // Estimates the terms that `correctTail` leaves out, from the sizes of what perturbs the slide.
  const along = add(abs(tail.curvatureAlong), weight.muSlopeRatio);
  const mixed = abs(tail.curvatureMixed);
  const firstOrder = add(along, mixed);
  const across = abs(tail.curvatureAcross);
  const perturbation = add(firstOrder, across);
  const squared = mul(slope, slope);
  const nextOrder = add(
    abs(weight.slopeRatioAhead),
    times(2, add(squared, times(0.1, perturbation))),
  );
  const withSlope = mul(mul(slope, nextOrder), add(times(2, firstOrder), times(0.2, across)));
  const turning = add(mixed, times(0.07, across));
  let remainder = addMul(withSlope, times(0.5, along), add(squared, firstOrder));
  remainder = addMul(remainder, mixed, mul(turning, turning));
  const error = mul(remainder, max(flatDistance, times(limits.TAIL_TIMING_SPEED, weight.flatTime)));
  const isAccurate = less(error, mul(weight.tolerance, mul(mul(margin, margin), margin)));
  const ending = and(candidates, and(isAccurate, less(perturbation, times(0.25, margin))));
  if (!anyTrue(ending)) return;

  correctTail(weight, flatDistance);
  move(weight, ending, tail.ahead, tail.left, tail.duration);
  locate(weight);
  setFate(weight, ending, REST);
}
