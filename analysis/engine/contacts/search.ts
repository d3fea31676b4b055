// Finds when two discs next touch, in continuous time, by conservative advancement (Mirtich, 1996).
//
// With a bound A on their relative acceleration, a gap g that is closing at rate c stays open for
// at least the t that solves g = c t + A t²/2. Advancing by that converges on a hit as fast as Newton's
// method, and can skip none, however fast the shot or slight the graze.

import { hypot } from "../../maths/elementary.ts";
import { accelerationFrom, type Motion } from "../path.ts";
import { endOf, motionAfter, type Legs } from "./legs.ts";
import { MAX_OVERLAP, OVERSHOOT, NEGLIGIBLE_SPEED, NEGLIGIBLE_TIME, TOUCHING } from "./limits.ts";

export class Disc {
  /** Those that it is one of. */
  readonly pairs: Pair[] = [];
  readonly legs: Legs;
  /** Of its last leg: when it ends, and when it leaves the plank. */
  end = 0;
  exitTime = 0;
  #sampledAt = -1;
  #sample?: Motion;

  constructor(legs: Legs) {
    this.legs = legs;
    this.beginLeg();
  }

  beginLeg(): void {
    const { last } = this.legs;
    this.end = endOf(last);
    this.exitTime = last.path.end.fate === "rest" ? Infinity : this.end;
    this.#sample = undefined;
  }

  /** After a contact all of its pairs ask for the same moment, so the last answer is kept. */
  motionAt(time: number): Readonly<Motion> {
    if (this.#sample && time === this.#sampledAt) return this.#sample;
    const { last } = this.legs;
    this.#sampledAt = time;
    return (this.#sample = motionAfter(last, time - last.from));
  }

  /** A bound on its acceleration from a moment whose motion has been read, and how long that holds. */
  accelerationFrom(time: number): [bound: number, duration: number] {
    if (time >= this.end) return [0, Infinity];
    const { path, from } = this.legs.last;
    const [bound, until] = accelerationFrom(path, time - from);
    return [bound, until - (time - from) + NEGLIGIBLE_TIME];
  }
}

export interface Pair {
  readonly a: Disc;
  readonly b: Disc;
  /** Between their centres at contact: a diameter, or less if they began overlapping. */
  readonly contactDistance: number;
  /** They do not touch before this. Infinity if they never do. */
  clearUntil: number;
  isHit: boolean;
  /** False while they are still touching from an earlier contact. */
  hasParted: boolean;
}

/** A search gives way after this many advances, in case another pair's contact comes first. */
const MAX_ADVANCES = 16;

/** Takes one advance at once. For most pairs that already goes past the next contact. */
export function restart(pair: Pair, time: number): void {
  pair.clearUntil = time;
  pair.isHit = false;
  pair.hasParted = false;
  advance(pair, 1);
}

/** The pair that touches next, at its `clearUntil`. Of several at once, the first in the list. */
export function nextHit(pairs: readonly Pair[]): Pair | undefined {
  for (;;) {
    let next: Pair | undefined;
    let earliest = Infinity;
    for (const pair of pairs) {
      if (pair.clearUntil >= earliest) continue;
      next = pair;
      earliest = pair.clearUntil;
    }
    if (!next || next.isHit) return next;
    advance(next, MAX_ADVANCES);
  }
}

/** Where a search pauses changes none of its advances, and so no bit of the time that it finds. */
function advance(pair: Pair, maxAdvances: number): void {
  const { a, b } = pair;
  const horizon = Math.min(Math.max(a.end, b.end), a.exitTime, b.exitTime);
  let time = pair.clearUntil;
  for (let advances = 0; advances < maxAdvances && time < horizon; advances++) {
    const p = a.motionAt(time);
    const q = b.motionAt(time);
    const dx = q.x - p.x;
    const dy = q.y - p.y;
    const distance = hypot(dx, dy);
    const closing = ((p.vx - q.vx) * dx + (p.vy - q.vy) * dy) / distance;
    const separation = distance - pair.contactDistance;
    pair.hasParted ||= separation > TOUCHING;
    const gap = separation + (pair.hasParted ? 0 : MAX_OVERLAP);
    pair.isHit = gap <= 0 && closing > NEGLIGIBLE_SPEED;
    if (pair.isHit) break;
    const targetGap = Math.max(0, gap) + OVERSHOOT;
    const [ofA, ofB] = [a.accelerationFrom(time), b.accelerationFrom(time)];
    const maxAcceleration = ofA[0] + ofB[0];
    const root = Math.sqrt(closing * closing + 2 * maxAcceleration * targetGap);
    const clear =
      closing > 0 ? (2 * targetGap) / (closing + root) : (root - closing) / maxAcceleration;
    time += Math.min(clear || Infinity, ofA[1], ofB[1]);
  }
  pair.clearUntil = time < horizon ? time : Infinity;
}
