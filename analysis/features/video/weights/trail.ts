// One weight's readings, as they come in.

import { distance, type Place } from "../../../model/shot/weights.ts";
import { square } from "../../../maths/elementary.ts";
import type { Track } from "../../../model/observations.ts";
import { DIAMETER, indexAt } from "../plank/grid.ts";
import type { Measured } from "./measure.ts";

type Reading = Place & { t: number };

export interface Trail {
  readings: Reading[];
  last: Measured;
  /** Where it last came to be half a diameter from the place before. */
  anchor: Reading;
  /** The reading from which it has kept to its expected course, and how many have followed. */
  run: { from: Reading; count: number };
  /** When it first slid. Paint and glare may flicker, or even seem to jump, but they never do that. */
  slidAt?: number;
}

/** s. A velocity is taken over this long, times the square of how much the view draws a weight out. */
const BASELINE = 0.014;
/** s. Of a rest, every reading is kept this near a movement, and otherwise one in each such interval. */
const REST = { near: 2, interval: 0.5 };
/** A slide keeps its course for so many frames, and gets further than the length that the weight hides. */
const SLIDE_FRAMES = 6;
/** s. What has not moved for this long is at rest. */
const STILL = 0.4;

export function begin(found: Measured, t: number): Trail {
  const reading = { t, x: found.x, y: found.y };
  return { readings: [reading], last: found, anchor: reading, run: { from: reading, count: 0 } };
}

export function lastOf({ readings }: Trail): Reading {
  return readings[readings.length - 1];
}

export function isResting(trail: Trail): boolean {
  return lastOf(trail).t - trail.anchor.t > STILL;
}

export function velocityOf(trail: Trail): Place {
  const now = lastOf(trail);
  const baseline = BASELINE * square(trail.last.length / DIAMETER);
  const then = trail.readings.findLast(({ t }) => now.t - t >= baseline) ?? trail.readings[0];
  const seconds = now.t - then.t || 1;
  return { x: (now.x - then.x) / seconds, y: (now.y - then.y) / seconds };
}

export function extend(trail: Trail, found: Measured, expected: Place, t: number): void {
  const { readings } = trail;
  const reading = { t, x: found.x, y: found.y };
  const isOnCourse =
    Math.abs(found.x - expected.x) < found.length / 3 &&
    Math.abs(found.y - expected.y) < DIAMETER / 5;
  if (isOnCourse && !isResting(trail)) trail.run.count++;
  else trail.run = { from: reading, count: 0 };
  const { from, count } = trail.run;
  if (count >= SLIDE_FRAMES && Math.abs(found.x - from.x) > found.length) trail.slidAt ??= from.t;
  if (distance(found, trail.anchor) > DIAMETER / 2) trail.anchor = reading;
  trail.last = found;
  readings.push(reading);
  const old = readings.findLastIndex((each) => t - each.t > REST.near);
  const isIdle = old > 0 && readings[old].t > trail.anchor.t + REST.near;
  if (isIdle && readings[old + 1].t - readings[old - 1].t < REST.interval) readings.splice(old, 1);
}

/** Whether some readings go on as earlier ones did, which ended about as they began. */
function goesOn(earlier: readonly Reading[], later: readonly Reading[]): boolean {
  // The readings at a break are the least sure, so the others judge.
  const [a, b, c] = [earlier.at(-SLIDE_FRAMES), earlier.at(-3), later.at(2)];
  const gap = later[0].t - earlier[earlier.length - 1].t;
  if (!a || !b || !c || gap < -STILL / 2 || gap > 2 * STILL) return false;
  const ahead = (axis: keyof Place): number => ((b[axis] - a[axis]) * (c.t - b.t)) / (b.t - a.t);
  return (
    Math.abs(b.x + ahead("x") - c.x) < DIAMETER * 0.8 + Math.abs(ahead("x")) / 4 &&
    Math.abs(b.y + ahead("y") - c.y) < DIAMETER / 3
  );
}

/** Two weights never keep company for long, so one that does is the other's shadow, its reflection or itself. */
function isEcho({ readings }: Trail, of: Trail): boolean {
  if (readings.length >= of.readings.length || readings[0].t > lastOf(of).t) return false;
  const times = of.readings.map(({ t }) => t);
  const beside = readings.filter(({ t, x, y }) => {
    const other = of.readings.at(indexAt(times, t));
    return (
      other &&
      other.t - t < STILL &&
      Math.abs(other.y - y) < DIAMETER &&
      Math.abs(other.x - x) < 3 * DIAMETER
    );
  });
  const xs = beside.map(({ x }) => x);
  return 2 * beside.length > readings.length && Math.abs(xs[0] - xs[xs.length - 1]) > 8 * DIAMETER;
}

/** Those that slid, numbered in the order that they set off. One that was lost for a moment is joined up. */
export function tracksOf(trails: readonly Trail[], isResolved: (x: number) => boolean): Track[] {
  const joined: Reading[][] = [];
  const slid = trails.filter(({ slidAt }) => slidAt !== undefined);
  const own = slid.filter((trail) => !slid.some((other) => isEcho(trail, other)));
  for (const { readings } of own.sort((a, b) => (a.slidAt ?? 0) - (b.slidAt ?? 0))) {
    const i = joined.findIndex((earlier) => goesOn(earlier, readings));
    if (i < 0) joined.push(readings);
    else
      joined[i] = [
        ...joined[i].slice(0, -2).filter(({ t }) => t < readings[2].t),
        ...readings.slice(2),
      ];
  }
  const kept = joined
    .map((readings) => readings.filter(({ x }) => isResolved(x)))
    .filter(({ length }) => length > SLIDE_FRAMES);
  return kept.map((readings, i) => {
    const [t, x, y] = (["t", "x", "y"] as const).map((key) => readings.map((each) => each[key]));
    return { name: String(i + 1), t, x, y };
  });
}
