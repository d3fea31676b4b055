// A slide's position and velocity at any time, read from the polynomials of its steps.

import { clamp, hypot } from "../maths/elementary.ts";
import type { Columns } from "../model/shot/columns.ts";
import type { Fate } from "../model/shot/result.ts";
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
const COEFFICIENTS = 3;

/** Sums the coefficients of x and y, which alternate up to `end`. `timePerZ` is dt/dz there. */
function sumAt(
  segment: Float64Array,
  end: number,
  z: number,
  timePerZ: number,
  spin: number,
): Motion {
  let x = 0;
  let y = 0;
  let rateX = 0;
  let rateY = 0;
  for (let at = end - 2; at >= COEFFICIENTS; at -= 2) {
    rateX = rateX * z + x;
    rateY = rateY * z + y;
    x = x * z + segment[at];
    y = y * z + segment[at + 1];
  }
  return { x, y, vx: rateX / timePerZ, vy: rateY / timePerZ, spin };
}

/** Of a step of the plain dish: its start time, dt/dz at z = 0 and size, then x and y for each power of z. */
export function taylorCurve(segment: Float64Array, time: number): Motion {
  // Inverts t = timeScale × (z − z²/2).
  const elapsed = clamp((time - segment[START_TIME]) / segment[TIME_SCALE], 0, 0.5);
  const z = Math.min(segment[2], (2 * elapsed) / (1 + Math.sqrt(1 - 2 * elapsed)));
  return sumAt(segment, segment.length, z, segment[TIME_SCALE] * (1 - z), 0);
}

/** One end of a step: each coordinate with its velocity and acceleration, and the spin with its rate. */
export interface Knot {
  readonly time: number;
  readonly x: readonly number[];
  readonly y: readonly number[];
  readonly spin: readonly number[];
}

/** m. A place is known no better, and in a very short step the rest would pass for velocity. */
const PLACE_ROUNDING = 1e-14;
const OWN_ACCELERATION = 2;
const SPIN = COEFFICIENTS + 12;

/** In z from 0 to 1: the cubic with these values and rates at its ends. */
function cubicThrough(
  [first, firstRate]: readonly number[],
  [last, lastRate]: readonly number[],
  duration: number,
): number[] {
  const [change, early, late] = [last - first, duration * firstRate, duration * lastRate];
  return [first, early, 3 * change - 2 * early - late, early + late - 2 * change];
}

/** The integral of the velocity's cubic, and a term that is flat at both ends for what that leaves. */
function quinticThrough(
  from: readonly number[],
  to: readonly number[],
  duration: number,
): number[] {
  const [c1, c2, c3, c4] = cubicThrough(from.slice(1), to.slice(1), duration).map(
    (term, power) => (duration * term) / (power + 1),
  );
  const gap = to[0] - from[0] - (c1 + c2 + c3 + c4);
  const rest = Math.abs(gap) < PLACE_ROUNDING ? 0 : gap;
  return [from[0], c1, c2, c3 + 10 * rest, c4 - 15 * rest, 6 * rest];
}

/** Its start time, duration and a bound on its acceleration; x and y for each power of z; then the spin's. */
export function hermiteSegment(from: Knot, to: Knot): Float64Array {
  const duration = to.time - from.time;
  const [x, y] = [quinticThrough(from.x, to.x, duration), quinticThrough(from.y, to.y, duration)];
  const bound = x.reduce((sum, term, n) => sum + n * (n - 1) * hypot(term, y[n]), 0);
  // A fit makes hundreds of thousands of these, so no list is made on the way.
  const segment = new Float64Array(SPIN + 4);
  segment[START_TIME] = from.time;
  segment[TIME_SCALE] = duration;
  segment[OWN_ACCELERATION] = bound / (duration * duration);
  for (let power = 0; power < x.length; power++) {
    segment[COEFFICIENTS + 2 * power] = x[power];
    segment[COEFFICIENTS + 2 * power + 1] = y[power];
  }
  cubicThrough(from.spin, to.spin, duration).forEach((term, k) => (segment[SPIN + k] = term));
  return segment;
}

export function hermiteCurve(segment: Float64Array, time: number): Motion {
  const z = clamp((time - segment[START_TIME]) / segment[TIME_SCALE], 0, 1);
  const spin =
    segment[SPIN] + z * (segment[SPIN + 1] + z * (segment[SPIN + 2] + z * segment[SPIN + 3]));
  return sumAt(segment, SPIN, z, segment[TIME_SCALE], spin);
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
  return [segments[step][OWN_ACCELERATION], segments.at(step + 1)?.[START_TIME] ?? Infinity];
}

/** From the end on, the weight is at its end point: still, or with the velocity it left with. */
export function motionAt({ segments, curve, end }: Path, time: number): Motion {
  if (segments.length === 0 || (time >= end.time && end.fate === "rest"))
    return { x: end.x, y: end.y, vx: 0, vy: 0, spin: 0 };
  const motion = curve(segments[stepAt(segments, time)], time);
  return time >= end.time ? { ...motion, x: end.x, y: end.y } : motion;
}
