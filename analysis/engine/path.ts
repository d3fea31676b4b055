// A slide's position and velocity at any time, read from the polynomials of its steps.

import { clamp } from "../maths/elementary.ts";
import type { Columns } from "../model/shot/columns.ts";
import type { Fate } from "../model/shot/result.ts";
import { maxAccelerationIn } from "./hermite.ts";
import type { Ends } from "./kernel.ts";

export interface Motion {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** rad/s, of a disc. It is 0 for a point. */
  spin: number;
}

export interface Steps {
  /** Each begins with its start time. */
  readonly segments: readonly Float64Array[];
  readonly curve: (segment: Float64Array, time: number) => Motion;
  /** Over the whole slide. If it is left out, each segment has its own. */
  readonly maxAcceleration?: number;
}

export interface Path extends Steps {
  readonly end: {
    readonly time: number;
    readonly x: number;
    readonly y: number;
    readonly fate: Fate;
  };
}

/** Takes shots that have just been launched. */
export interface Integrator {
  slide(shots: Columns, count: number): Ends;
  trace(shots: Columns, maxSteps?: number): Steps;
}

const START_TIME = 0;
const TIME_SCALE = 1;
const STEP_SIZE = 2;
const COEFFICIENTS = 3;

/** Of a step of the plain dish: its start time, dt/dz at z = 0 and size, then x and y for each power of z. */
export function taylorCurve(segment: Float64Array, time: number): Motion {
  // Inverts t = timeScale × (z − z²/2).
  const elapsed = clamp((time - segment[START_TIME]) / segment[TIME_SCALE], 0, 0.5);
  const z = Math.min(segment[STEP_SIZE], (2 * elapsed) / (1 + Math.sqrt(1 - 2 * elapsed)));
  let x = 0;
  let y = 0;
  let rateX = 0;
  let rateY = 0;
  for (let at = segment.length - 2; at >= COEFFICIENTS; at -= 2) {
    rateX = rateX * z + x;
    rateY = rateY * z + y;
    x = x * z + segment[at];
    y = y * z + segment[at + 1];
  }
  const timePerZ = segment[TIME_SCALE] * (1 - z);
  return { x, y, vx: rateX / timePerZ, vy: rateY / timePerZ, spin: 0 };
}

export function lastStepStart({ segments }: Path): number {
  return segments[segments.length - 1][START_TIME];
}

function stepAt(segments: Steps["segments"], time: number): number {
  let first = 0;
  let last = segments.length - 1;
  while (first < last) {
    const middle = (first + last + 1) >> 1;
    if (segments[middle][START_TIME] <= time) first = middle;
    else last = middle - 1;
  }
  return first;
}

/** A bound on the acceleration from some time on, and until when it holds. */
export function accelerationFrom(
  { segments, maxAcceleration }: Path,
  time: number,
): [bound: number, until: number] {
  if (maxAcceleration !== undefined || segments.length === 0)
    return [maxAcceleration ?? 0, Infinity];
  const step = stepAt(segments, time);
  return [maxAccelerationIn(segments[step]), segments.at(step + 1)?.[START_TIME] ?? Infinity];
}

/** From the end on, the weight is at its end point: still, or with the velocity it left with. */
export function motionAt({ segments, curve, end }: Path, time: number): Motion {
  if (segments.length === 0 || (time >= end.time && end.fate === "rest"))
    return { x: end.x, y: end.y, vx: 0, vy: 0, spin: 0 };
  const motion = curve(segments[stepAt(segments, time)], time);
  return time >= end.time ? { ...motion, x: end.x, y: end.y } : motion;
}
