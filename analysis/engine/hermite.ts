// The motion within a step of the general stepper, by Hermite interpolation between its two ends.

import { clamp, hypot } from "../maths/elementary.ts";

/** A segment is two knots. Each is a time, then x, y and the spin, each with its rates. */
export const KNOT = { time: 0, x: 1, y: 4, spin: 7, length: 9 };

/** m. A place is known no better, and in a very short step the rest would pass for velocity. */
const PLACE_ROUNDING = 1e-14;

/** The curve in hand: the powers of z in a velocity's cubic, and what its integral falls short by. */
const curve = { c0: 0, c1: 0, c2: 0, c3: 0, gap: 0 };

function fitCubic(segment: Float64Array, at: number, duration: number): void {
  const change = segment[KNOT.length + at] - segment[at];
  const early = duration * segment[at + 1];
  const late = duration * segment[KNOT.length + at + 1];
  curve.c0 = segment[at];
  curve.c1 = early;
  curve.c2 = 3 * change - 2 * early - late;
  curve.c3 = early + late - 2 * change;
}

const cubicAt = (z: number): number => curve.c0 + z * (curve.c1 + z * (curve.c2 + z * curve.c3));
const integralTo = (z: number): number =>
  z * (curve.c0 + z * (curve.c1 / 2 + z * (curve.c2 / 3 + (z * curve.c3) / 4)));

/** The gap is made up by a quintic that is flat at both ends. */
function fitQuintic(segment: Float64Array, at: number, duration: number): void {
  fitCubic(segment, at + 1, duration);
  const gap = segment[KNOT.length + at] - segment[at] - duration * integralTo(1);
  curve.gap = Math.abs(gap) < PLACE_ROUNDING ? 0 : gap;
}

const durationOf = (segment: Float64Array): number => segment[KNOT.length] - segment[KNOT.time];

export function hermiteCurve(
  segment: Float64Array,
  time: number,
): Record<"x" | "y" | "vx" | "vy" | "spin", number> {
  const duration = durationOf(segment);
  const z = clamp((time - segment[KNOT.time]) / duration, 0, 1);
  const rise = z * z * z * (10 + z * (6 * z - 15));
  const riseRate = (30 * z * z * (1 - z) * (1 - z)) / duration;
  fitQuintic(segment, KNOT.x, duration);
  const x = segment[KNOT.x] + duration * integralTo(z) + curve.gap * rise;
  const vx = cubicAt(z) + curve.gap * riseRate;
  fitQuintic(segment, KNOT.y, duration);
  const y = segment[KNOT.y] + duration * integralTo(z) + curve.gap * rise;
  const vy = cubicAt(z) + curve.gap * riseRate;
  fitCubic(segment, KNOT.spin, duration);
  return { x, y, vx, vy, spin: cubicAt(z) };
}

function boundAlong(segment: Float64Array, at: number): number {
  const duration = durationOf(segment);
  fitQuintic(segment, at, duration);
  const { c1, c2, c3, gap } = curve;
  // The rise curves by under 6.
  return (
    (Math.abs(c1) + 2 * Math.abs(c2) + 3 * Math.abs(c3) + (6 * Math.abs(gap)) / duration) / duration
  );
}

export function maxAccelerationIn(segment: Float64Array): number {
  return hypot(boundAlong(segment, KNOT.x), boundAlong(segment, KNOT.y));
}
