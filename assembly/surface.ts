// What the plank does to a weight. Its height is curvature y² / 2 + tilt y + grade x, and μ is constant.

import { add, addMul, cross, div, dot, mul, Pair, splat, sqrt, times } from "./lanes";
import { GRAVITY } from "./limits";
import { Term } from "./term";
import { Weight } from "./weight";

/** Sets the slope and the friction under a located weight. */
export function sampleSurface(weight: Weight): void {
  const inverseFriction = div(splat(1), weight.mu);
  const slopeX = weight.grade;
  const slopeY = addMul(weight.tilt, weight.curvature, weight.y);
  const slopeRatioAhead = mul(dot(slopeX, weight.cos, slopeY, weight.sin), inverseFriction);
  const slopeRatioLeft = mul(cross(slopeY, weight.cos, slopeX, weight.sin), inverseFriction);
  weight.inverseFriction = inverseFriction;
  weight.slopeRatioAhead = slopeRatioAhead;
  weight.slopeRatioLeft = slopeRatioLeft;
  weight.slopeRatio = sqrt(dot(slopeRatioAhead, slopeRatioAhead, slopeRatioLeft, slopeRatioLeft));
  weight.muSlopeRatio = mul(mul(weight.muSlope, weight.speed), inverseFriction);
  weight.flatTime = times(1 / GRAVITY, mul(weight.speed, inverseFriction));
}

/** The slope over μ in a direction of the heading frame, at some distance that way. */
export function slopeAt(weight: Weight, distance: f64, ahead: Pair, left: Pair): Pair {
  const y = dot(times(distance, ahead), weight.sin, times(distance, left), weight.cos);
  const slopeY = addMul(weight.tilt, weight.curvature, add(weight.y, y));
  const slopeAhead = mul(dot(weight.grade, weight.cos, slopeY, weight.sin), weight.inverseFriction);
  const slopeLeft = mul(
    cross(slopeY, weight.cos, weight.grade, weight.sin),
    weight.inverseFriction,
  );
  return dot(slopeAhead, ahead, slopeLeft, left);
}

/** Turns a term's displacement into the plank frame. */
export function toPlankFrame(weight: Weight, term: Term): void {
  term.x = cross(term.ahead, weight.cos, term.left, weight.sin);
  term.y = dot(term.ahead, weight.sin, term.left, weight.cos);
}
