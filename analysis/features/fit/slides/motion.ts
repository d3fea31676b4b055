// What a track shows of a weight's motion, with no model of the plank: its speed, and sudden changes.

import { hypot, square } from "../../../maths/elementary.ts";
import { dot, orthonormal, withoutParts } from "../../../maths/linear.ts";
import { frameTime, type Point } from "./points.ts";

export interface Speed {
  value: number;
  /** Its standard error. */
  error: number;
  /** Whether it is more than noise and creep. */
  isMoving: boolean;
  /** The last reading that it was taken from. */
  last: number;
}

/** s. A speed is taken over this long before and after a reading, and a kink over this long. */
const REACH = { speed: 0.11, kink: 0.45 };
/** m/s, and standard errors. */
const STILL = { speed: 0.02, errors: 3.5 };
/** s. */
const MAX_PAUSE = 0.25;
/** m/s, and standard errors. Uneven wax bends a path, but by less than this at any one place. */
const MIN_KINK = { speed: 0.05, errors: 5.5 };
/** Coming to rest looks like a kink of up to this share of the speed lost within reach of it. */
const STOP_SHARE = 0.4;

/** The first and last readings within `seconds` of one, or `least` away if that is further. */
function around(points: readonly Point[], i: number, seconds: number, least: number) {
  let [first, last] = [Math.max(0, i - least), Math.min(points.length - 1, i + least)];
  while (first > 0 && points[i].t - points[first - 1].t <= seconds) first--;
  while (last < points.length - 1 && points[last + 1].t - points[i].t <= seconds) last++;
  return [first, last];
}

/** By a straight line through the readings around each. It takes two or more. */
export function speedsOf(points: readonly Point[]): Speed[] {
  return points.map((point, i) => {
    const [first, last] = around(points, i, REACH.speed, 1);
    let [mean, spread, x, y] = [0, 0, 0, 0];
    for (let j = first; j <= last; j++) mean += (points[j].t - point.t) / (last - first + 1);
    for (let j = first; j <= last; j++) {
      const time = points[j].t - point.t - mean;
      spread += time * time;
      x += time * (points[j].x - point.x);
      y += time * (points[j].y - point.y);
    }
    const value = hypot(x, y) / spread;
    const errors = hypot(x / point.noiseX, y / point.noiseY) / Math.sqrt(spread);
    const error = Math.max(point.noiseX, point.noiseY) / Math.sqrt(spread);
    return { value, error, last, isMoving: value > STILL.speed && errors > STILL.errors };
  });
}

/** A stretch of motion: its first reading, and the first after it that is still. */
export interface Run {
  first: number;
  still: number;
}

/** A slow weight dips in and out of the noise, so a short pause does not end a run. */
export function runsOf(points: readonly Point[], speeds: readonly Speed[]): Run[] {
  const runs: Run[] = [];
  speeds.forEach(({ isMoving }, i) => {
    if (!isMoving) return;
    const last = runs.at(-1);
    if (last && points[i].t - points[last.still].t < MAX_PAUSE) last.still = i + 1;
    else runs.push({ first: i, still: i + 1 });
  });
  return runs;
}

/** The last reading before a stop that was too sudden for friction, as in a blow head on. */
export function beforeSuddenStop(
  points: readonly Point[],
  speeds: readonly Speed[],
  { first, still }: Run,
  braking: number,
): number | undefined {
  if (still === points.length) return undefined;
  let i = still;
  while (i > first && points[still].t - points[i].t < 2.5 * REACH.speed) i--;
  const { value, error } = speeds[i];
  const unseen = STILL.speed + STILL.errors * speeds[still].error;
  return value > unseen + 1.2 * braking * (points[still].t - points[i].t) + 2.5 * error
    ? i
    : undefined;
}

/** Orthonormal columns for a polynomial in time, from the constant up. */
function polynomials(times: readonly number[], degree: number): number[][] {
  const powers = [times.map(() => 1)];
  while (powers.length <= degree)
    powers.push(powers[powers.length - 1].map((power, i) => power * times[i]));
  return orthonormal(powers);
}

/** m/s², by one parabola along the line from the first reading to the last, with its standard error. */
export function brakingOf(points: readonly Point[]): { value: number; error: number } {
  const [first, last] = [points[0], points[points.length - 1]];
  const [dx, dy] = [last.x - first.x, last.y - first.y];
  const length = hypot(dx, dy) || 1;
  const times = points.map(({ t }) => t - first.t);
  const halfSquares = times.map((time) => (time * time) / 2);
  const curve = withoutParts(halfSquares, polynomials(times, 1));
  const gone = points.map(({ x, y }) => (x * dx + y * dy) / length);
  const size = dot(curve, curve);
  const noise = Math.max(last.noiseX, last.noiseY);
  return { value: -dot(curve, gone) / size, error: noise / Math.sqrt(size) };
}

/**
 * The first reading at which the velocity changes at a stroke. Each is tried as the corner of a
 * ramp, laid over a parabola. From the reading `still` on, the weight is at rest.
 */
export function firstKink(points: readonly Point[], still: number, braking: number) {
  const strengthAt = (i: number): number => {
    const [first, last] = around(points, i, REACH.kink, 3);
    const near = points.slice(first, last + 1);
    if (near.length < 6) return 0;
    const times = near.map(({ t }) => t - points[i].t);
    const smooth = polynomials(times, 2);
    const ramp = withoutParts(
      times.map((time) => Math.max(0, time)),
      smooth,
    );
    const size = dot(ramp, ramp);
    const [xs, ys] = [near.map(({ x }) => x - points[i].x), near.map(({ y }) => y - points[i].y)];
    const [changeX, changeY] = [dot(ramp, xs) / size, dot(ramp, ys) / size];
    const lost = braking * Math.max(-times[0], times[times.length - 1]);
    const share = last >= still - 1 ? STOP_SHARE : STOP_SHARE / 4;
    if (hypot(changeX, changeY) < MIN_KINK.speed + share * lost) return 0;
    const squaredErrors = (values: number[], change: number, noise: number): number => {
      const explained = change * change * size;
      const left = smooth.reduce(
        (sum, column) => sum - square(dot(column, values)),
        dot(values, values) - explained,
      );
      // A glitch is not explained by a ramp, so it counts as noise.
      return explained / Math.max(noise * noise, left / (near.length - 4));
    };
    const { noiseX, noiseY } = points[i];
    return Math.sqrt(squaredErrors(xs, changeX, noiseX) + squaredErrors(ys, changeY, noiseY));
  };
  const end = Math.min(still + 1, points.length - 1);
  // In quick film a kink shows over many frames, so not each need be tried.
  const stride = Math.max(1, Math.floor(REACH.kink / 4 / frameTime(points)) || 1);
  for (let i = 1; i < end; i += stride) {
    if (!(strengthAt(i) > MIN_KINK.errors)) continue;
    // A kink shows from some way off, and most strongly where it is.
    const last = Math.min(end - 1, around(points, i, REACH.kink, 3)[1]);
    const first = Math.max(1, i - stride + 1);
    const strengths = Array.from({ length: last - first + 1 }, (_, k) => strengthAt(first + k));
    return first + strengths.indexOf(Math.max(...strengths));
  }
  return undefined;
}
