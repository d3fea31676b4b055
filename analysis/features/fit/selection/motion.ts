// What a track shows of a weight's motion, with no model of the plank.

import { distance } from "../../../model/shot/weights.ts";
import { hypot } from "../../../maths/elementary.ts";
import { polynomialFit } from "../../../maths/least-squares.ts";
import { MIN_TRACK_POINTS } from "../../../model/observations.ts";
import { countBefore, extentOf, noiseAt, SLOW, type Point, type Reading } from "./points.ts";

/** `jump` is a break in the track, and `lost` its end while the weight still moves. */
export type SlideEnd = "rest" | "collision" | "edge" | "jump" | "lost" | "kept";

/** One movement of a weight. The whole numbers are places in `piece`, in ascending order. */
export interface Movement {
  /** An unbroken stretch of a track, on the plank. */
  piece: Point[];
  speeds: Speed[];
  /** Where it begins, and where it reaches half its top speed. Both are 0 if it was already moving. */
  first: number;
  onset: number;
  /** Its free slide begins at `from`, and stops short of `to`, or of a collision at `cut`. */
  from: number;
  cut?: number;
  to: number;
  /** Why it ends, but for a collision. */
  ends: SlideEnd;
  isStruck?: boolean;
}

export interface Speed {
  value: number;
  /** Its standard error. */
  error: number;
}

/** m. */
export const MIN_SLIDE = 0.02;
/** Standard errors that a change must pass to be believed. */
export const SURE = 5;
/** s, before and after a reading. The longer window follows a slow end that the shorter loses in noise. */
export const WINDOW = { short: 0.11, long: 0.4 };
/** m/s, and standard errors. */
const STILL = { speed: 0.02, errors: 3.5 };
/** s. The stop is hidden in the noise, so a slide keeps this much of its rest; twice as much if it was trimmed. */
const TAIL = 0.25;
/** Quick film is thinned to about this many readings in a window. */
const MAX_WINDOW = 48;

/** The readings from `first` up to `end`, or as many of them as are worth taking. */
export function thinned(points: readonly Point[], first: number, end: number): Point[] {
  const count = Math.min(end, points.length) - first;
  const some = [];
  for (let k = 0; k < count; k += Math.ceil(count / MAX_WINDOW)) some.push(points[first + k]);
  return some;
}

/** The readings within `seconds` of one, and at least its neighbours. */
function around(points: readonly Point[], i: number, seconds: number): Point[] {
  const first = Math.max(0, Math.min(i - 1, countBefore(points, points[i].t - seconds)));
  return thinned(points, first, Math.max(i + 2, countBefore(points, points[i].t + seconds)));
}

/** By a straight line through two or more readings. */
function speedOf(points: readonly Point[]): Speed {
  const mean = points.reduce((sum, { t }) => sum + t, 0) / points.length;
  let [spread, x, y] = [0, 0, 0];
  for (const point of points) {
    const time = point.t - mean;
    spread += time * time;
    x += time * (point.x - points[0].x);
    y += time * (point.y - points[0].y);
  }
  return { value: hypot(x, y) / spread, error: noiseAt(points[0]) / Math.sqrt(spread) };
}

/** By a parabola through three or more readings: the place, velocity and braking at a time. */
export function parabolaAt(points: readonly (Reading & Partial<Point>)[], time: number) {
  const times = points.map(({ t }) => t - time);
  const span = times[times.length - 1] - times[0];
  const shares = times.map((each) => each / span);
  const [[x, u, ax], [y, v, ay]] = (["x", "y"] as const).map((axis) =>
    polynomialFit(
      shares,
      points.map((point) => point[axis]),
      2,
    ),
  );
  const speed = hypot(u, v) / span;
  const { noiseX = 0, noiseY = 0 } = points[points.length >> 1];
  const noise = Math.max(noiseX, noiseY) / Math.sqrt(points.length);
  return {
    ...{ x, y, vx: u / span, vy: v / span, speed },
    ...{ ax: (2 * ax) / (span * span), ay: (2 * ay) / (span * span) },
    braking: (-2 * (ax * u + ay * v)) / (speed * span * span * span) || 0,
    // The standard errors for even readings, at either end of them.
    speedError: (14 * noise) / span,
    brakingError: (27 * noise) / (span * span),
  };
}

/** The same at a slide's start, from all of it but the slow end, which may hold a rest. */
export function launchOf(points: readonly Reading[]): ReturnType<typeof parabolaAt> {
  const most = 0.9 * extentOf(points);
  const count = points.findIndex((point) => distance(point, points[0]) >= most);
  return parabolaAt(points.slice(0, Math.max(MIN_TRACK_POINTS, count)), points[0].t);
}

/** Each stretch that begins with a clear speed, and lasts until the weight is still or is set off again. */
function stretchesOf(piece: readonly Point[], speeds: readonly Speed[]): [number, number][] {
  const stretches: [first: number, still: number][] = [];
  let hasSlowed = false;
  speeds.forEach(({ value, error }, i) => {
    const clear = Math.max(SLOW, 4 * error);
    const last = stretches.at(-1);
    if (last?.[1] !== i || (hasSlowed && value > 2.5 * clear)) {
      if (value > clear) stretches.push([i, i + 1]);
      hasSlowed = false;
    } else if (value > clear) last[1]++;
    else {
      const slow = speedOf(around(piece, i, WINDOW.long));
      if (slow.value > Math.max(STILL.speed, STILL.errors * slow.error)) last[1]++;
      hasSlowed = true;
    }
  });
  return stretches.filter(
    ([first, still]) =>
      extentOf(piece.slice(Math.max(0, first - 1), still + 1)) >
      Math.max(MIN_SLIDE, SURE * noiseAt(piece[first])),
  );
}

/** A free slide starts just after the top speed, once the hand has let go. `ends` is why the piece does. */
export function movementsIn(piece: Point[], ends: SlideEnd): Movement[] {
  const speeds = piece.map((_, i) => speedOf(around(piece, i, WINDOW.short)));
  const after = (i: number, seconds: number): number => countBefore(piece, piece[i].t + seconds);
  const movements = stretchesOf(piece, speeds).map(([first, still]): Movement => {
    const own = speeds.slice(first, still);
    const top = own.reduce((a, b) => (b.value > a.value ? b : a));
    const wasPushed =
      first > 1 || top.value - own[0].value > Math.max(SURE * own[0].error, top.value / 10);
    const peak = first + own.findIndex(({ value }) => value >= top.value - 2 * top.error);
    let onset = wasPushed ? peak : 0;
    while (onset > 0 && speeds[onset].value > top.value / 2) onset--;
    const last = speeds[piece.length - 1];
    const isStill = still < piece.length || last.value < Math.max(SLOW / 2, 3 * last.error);
    const to = Math.max(still + 2, after(still - 1, wasPushed ? TAIL : 2 * TAIL));
    return {
      ...{ piece, speeds, first: Math.min(first, onset), onset },
      from: wasPushed ? Math.max(peak + 1, after(peak, WINDOW.short) - 1) : 0,
      to: Math.min(piece.length, to),
      ends: isStill ? "rest" : ends,
    };
  });
  movements.slice(1).forEach(({ first }, i) => {
    const to = Math.min(movements[i].to, after(first, -WINDOW.short));
    movements[i].to = Math.max(movements[i].from, to);
  });
  return movements;
}

export function slideOf({ piece, from, cut, to }: Movement): Point[] {
  return piece.slice(from, cut ?? to);
}
