// What the plank does to a weight. Its height is curvature y² / 2 + tilt y + grade x, and μ is constant.

import { GRAVITY } from "./limits.ts";
import type { Term } from "./term.ts";
import type { Weight } from "./weight.ts";

/** Sets the slope and the friction under a located weight. */
export function sampleSurface(weight: Weight): void {
  const inverseFriction = 1 / weight.mu;
  const slopeX = weight.grade;
  const slopeY = weight.curvature * weight.y + weight.tilt;
  const slopeRatioAhead = (slopeX * weight.cos + slopeY * weight.sin) * inverseFriction;
  const slopeRatioLeft = (slopeY * weight.cos - slopeX * weight.sin) * inverseFriction;
  weight.inverseFriction = inverseFriction;
  weight.slopeRatioAhead = slopeRatioAhead;
  weight.slopeRatioLeft = slopeRatioLeft;
  weight.slopeRatio = Math.sqrt(
    slopeRatioAhead * slopeRatioAhead + slopeRatioLeft * slopeRatioLeft,
  );
  weight.muSlopeRatio = weight.muSlope * weight.speed * inverseFriction;
  weight.flatTime = weight.speed * inverseFriction * (1 / GRAVITY);
}

/** The slope over μ in a direction of the heading frame, at some distance that way. */
export function slopeAt(weight: Weight, distance: number, ahead: number, left: number): number {
  const y = distance * ahead * weight.sin + distance * left * weight.cos;
  const slopeY = weight.curvature * (weight.y + y) + weight.tilt;
  const slopeAhead = (weight.grade * weight.cos + slopeY * weight.sin) * weight.inverseFriction;
  const slopeLeft = (slopeY * weight.cos - weight.grade * weight.sin) * weight.inverseFriction;
  return slopeAhead * ahead + slopeLeft * left;
}

/** Turns a term's displacement into the plank frame. */
export function toPlankFrame(weight: Weight, term: Term): void {
  term.x = term.ahead * weight.cos - term.left * weight.sin;
  term.y = term.ahead * weight.sin + term.left * weight.cos;
}
