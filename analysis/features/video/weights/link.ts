// Joins the weights of each frame to those of the frames before.

import { distance, type Place } from "../../../model/shot/weights.ts";
import { hypot } from "../../../maths/elementary.ts";
import { FACTS } from "../../../model/equipment/facts.ts";
import { DIAMETER } from "../plank/grid.ts";
import { colourGap, type Detected } from "./detect.ts";
import type { Measured } from "./measure.ts";
import { begin, extend, isResting, lastOf, velocityOf, type Trail } from "./trail.ts";

/** s. A weight may be hidden this long: while it slides, and at rest. */
const PATIENCE = { moving: 0.4, resting: 2 };
/** m/s: of any weight, and of one that is all but still. */
const SPEED = { most: 6, least: 0.05 };
/** A miss across the plank counts this much more than one along it. */
const ASIDE = 2;
/** s. A weight at rest, with none coming, is measured only so often. */
const NAP = 0.2;
/** Levels between the colours of one weight in two frames, at most. */
const MAX_COLOUR_GAP = 45;

/** The greatest speed of those sliding weights that could soon reach one. */
function fastestNear(trail: Trail, trails: readonly Trail[]): number {
  const speeds = trails.map((other) => {
    const { x, y } = velocityOf(other);
    const speed = other === trail || other.slidAt !== undefined ? hypot(x, y) : 0;
    return distance(other.last, trail.last) < 2 * DIAMETER + 1.5 * NAP * speed ? speed : 0;
  });
  return Math.max(0, ...speeds);
}

/** Those to measure now, the surest first. The others are taken to be where they were. */
export function dueAt(trails: readonly Trail[], time: number): Trail[] {
  const isDue = (trail: Trail): boolean =>
    !isResting(trail) || time - lastOf(trail).t > NAP || fastestNear(trail, trails) > SPEED.least;
  return trails.filter(isDue).sort((a, b) => rankOf(a) - rankOf(b));
}

function rankOf({ slidAt }: Trail): number {
  return slidAt === undefined ? 1 : 0;
}

/** Where each weight should be at a time. Without the hits, a fast one would pass through another and take its name. */
export function expectedAt(trails: readonly Trail[], time: number): Place[] {
  const motions = trails.map((trail) => {
    const [{ t, x, y }, v] = [lastOf(trail), velocityOf(trail)];
    return { x: x + v.x * (time - t), y: y + v.y * (time - t), v, since: time - t };
  });
  // One that has been missing for long may be no weight at all.
  const present = motions.filter(({ since }) => since < NAP);
  for (const [i, a] of present.entries())
    for (const b of present.slice(0, i)) {
      const [dx, dy, vx, vy] = [a.x - b.x, a.y - b.y, a.v.x - b.v.x, a.v.y - b.v.y];
      const [speed, away] = [vx * vx + vy * vy, dx * vx + dy * vy];
      const root = Math.sqrt(away * away - speed * (dx * dx + dy * dy - DIAMETER * DIAMETER));
      const ago = (away + root) / speed;
      if (!(ago > 0 && ago < 1.5 * Math.max(a.since, b.since))) continue;
      const [nx, ny] = [(dx - ago * vx) / DIAMETER, (dy - ago * vy) / DIAMETER];
      const push = (-(1 + FACTS.restitution.value) / 2) * (vx * nx + vy * ny) * ago;
      [a.x, a.y, b.x, b.y] = [a.x + push * nx, a.y + push * ny, b.x - push * nx, b.y - push * ny];
    }
  return motions.map(({ x, y }) => ({ x, y }));
}

/** Gives the trails that are still alive, and those that have just begun. */
export function link(
  trails: readonly Trail[],
  expected: readonly Place[],
  { known, fresh }: Detected,
  t: number,
): Trail[] {
  const spare = new Set([...known, ...fresh].filter((found) => found !== undefined));
  const latest = Math.max(...trails.map((trail) => lastOf(trail).t));
  const pairs = trails.flatMap((trail, i) => {
    // A known weight's velocity changes by no more than its own, or that of one that hits it.
    const surprise = trail.readings.length < 3 ? SPEED.most : fastestNear(trail, trails);
    const reach = DIAMETER + surprise * Math.min(t - lastOf(trail).t, PATIENCE.moving / 2);
    return [...spare].flatMap((found: Measured) => {
      const { x, y } = expected[i];
      const miss = hypot(found.x - x, ASIDE * (found.y - y));
      const change = colourGap(trail.last.colour, found.colour) / MAX_COLOUR_GAP;
      // A weight that has slid, or was seen just now, keeps its reading unless another's claim is far better.
      const isStale = lastOf(trail).t < latest && !isResting(trail);
      const cost = miss / found.length + change + 0.7 * rankOf(trail) + Number(isStale);
      return miss < reach && change < (found === known[i] ? 1.5 : 1) ? { i, found, cost } : [];
    });
  });
  for (const { i, found } of pairs.sort((a, b) => a.cost - b.cost))
    if (lastOf(trails[i]).t < t && spare.delete(found)) extend(trails[i], found, expected[i], t);
  const isAlive = (trail: Trail): boolean => {
    const [first, last] = [trail.readings[0].t, lastOf(trail).t];
    // What was seen only briefly is not waited for long.
    return t - last <= Math.min(PATIENCE[isResting(trail) ? "resting" : "moving"], last - first);
  };
  return [...trails.filter(isAlive), ...[...spare].map((found) => begin(found, t))];
}
