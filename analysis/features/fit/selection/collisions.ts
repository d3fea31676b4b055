// A collision needs evidence: a weight that sets off as another reaches it, or a jump in velocity.

import { distance } from "../../../model/shot/weights.ts";
import { hypot } from "../../../maths/elementary.ts";
import { MIN_TRACK_POINTS } from "../../../model/observations.ts";
import { kinkFinder } from "./kinks.ts";
import { parabolaAt, slideOf, SURE, WINDOW, type Movement } from "./motion.ts";
import { countBefore, noiseAt, SLOW, type Point } from "./points.ts";

/** m/s, along the line of centres: the shooter's speed before a hit, and the struck weight's after it. */
export interface Hit {
  before: number;
  after: number;
  /** The shooter's last free reading, and the struck weight's first. */
  ends: Point[];
}

/** s. What is this near a collision may be on either side of it. */
const MARGIN = 0.06;
/** A kink this soon after the top speed is the hand letting go, if it leaves this share of that speed. */
const LATE_RELEASE = { seconds: 0.35, share: 0.75 };
/** s. A weight may go unseen for this long, and velocities are measured over as long. */
const SPAN = 0.6;
/** Diameters. Tracked centres are seldom just one apart at a hit. */
const REACH = 1.25;
/** m. No hit is looked for this near a release: one file may hold throws that were each timed from 0. */
const SPARED = 0.5;

/** m. The slightest hit that could be seen moves a weight this far. */
const NUDGE = 0.002;

/** Whether a weight, last seen at its reading `i`, could touch another that is at `point` at that time. */
function canTouch({ piece, speeds }: Movement, i: number, point: Point, diameter: number): boolean {
  if (piece[i].recording !== point.recording) return false;
  const { value } = speeds[countBefore(piece, piece[i].t - WINDOW.short)];
  const unseen = value * (Math.abs(point.t - piece[i].t) + MARGIN);
  return distance(piece[i], point) < REACH * diameter + 3 * noiseAt(point) + unseen;
}

function cutBefore(movement: Movement, time: number): void {
  const cut = Math.min(movement.cut ?? movement.to, countBefore(movement.piece, time - MARGIN));
  movement.cut = Math.max(movement.from, cut);
}

function cutAtKinks(movements: Movement[], pieces: readonly Point[][], diameter: number): void {
  const firstKink = kinkFinder(movements, (movement, i) =>
    pieces.some((piece) => {
      const { t } = movement.piece[i];
      const other = piece[Math.max(0, countBefore(piece, t) - 1)];
      const isThere = piece !== movement.piece && Math.abs(other.t - t) < SPAN;
      // A weight that is seen to stay where it is was not touched.
      const later = piece.at(countBefore(piece, t + SPAN));
      const stays = later && distance(other, later) < 3 * noiseAt(other) + NUDGE;
      return isThere && !stays && canTouch(movement, i, { ...other, t }, diameter);
    }),
  );
  for (const movement of movements) {
    const { piece, speeds, from } = movement;
    // A strong kink hides a weaker one before it, so what is left is searched again.
    for (let kink = firstKink(movement); kink !== undefined; kink = firstKink(movement)) {
      const after =
        speeds[Math.min(piece.length - 1, countBefore(piece, piece[kink].t + WINDOW.short))];
      const isRelease =
        piece[kink].t - piece[from].t < LATE_RELEASE.seconds &&
        after.value > LATE_RELEASE.share * speeds[from].value;
      if (isRelease) movement.from = kink + 1;
      else cutBefore(movement, piece[kink].t);
    }
  }
}

/** A slide's motion at a time, by its readings just before or just after. */
function motionNear(slide: readonly Point[], time: number) {
  const near = slide.filter(({ t }) => Math.abs(t - time) < SPAN);
  return near.length < MIN_TRACK_POINTS ? undefined : parabolaAt(near, time);
}

/** Where a weight was as it set off, or was first seen. */
function originOf({ piece, onset }: Movement): Point {
  const { t } = piece[onset];
  return { ...piece[Math.max(0, countBefore(piece, t - MARGIN) - 1)], t };
}

/** The struck weight leaves along the line of centres. */
function hitOf(shooter: Movement, struck: Movement): Hit | undefined {
  const origin = originOf(struck);
  // A short slide's rest would bend the parabola.
  const moving = slideOf(struck).filter((_, i) => struck.speeds[struck.from + i].value > SLOW);
  const rough = motionNear(moving, origin.t);
  if (!rough) return undefined;
  const ahead = (rough.x - origin.x) * rough.vx + (rough.y - origin.y) * rough.vy;
  const time = origin.t - (struck.onset > 0 ? ahead / (rough.speed * rough.speed) : 0);
  const [before, after] = [motionNear(slideOf(shooter), time), motionNear(moving, time)];
  if (!before || !after || after.speed < SURE * after.speedError) return undefined;
  const closing = (before.vx * after.vx + before.vy * after.vy) / after.speed;
  const ends = [...slideOf(shooter).slice(-1), moving[0]];
  // No hit passes on less than half of the closing speed, or more than all: such a pair is mistaken.
  const isHit = closing > SURE * before.speedError && Math.abs(after.speed / closing - 0.75) < 0.4;
  return isHit ? { before: closing, after: after.speed, ends } : undefined;
}

/** Whether a movement that comes into view goes on as another did, and if so whether from the very place. */
function sequel(earlier: Movement, later: Movement): "same place" | "same velocity" | undefined {
  const { t, noiseX, noiseY } = later.piece[0];
  const [a, b] = [earlier, later].map((each) => motionNear(slideOf(each), t));
  if (later.onset > 0 || earlier.cut !== undefined) return undefined;
  if (!a || !b) return "same velocity";
  const error = hypot(a.speedError, b.speedError);
  if (hypot(a.vx - b.vx, a.vy - b.vy) > SLOW + 3 * error) return undefined;
  const gap = Math.abs(t - earlier.piece[earlier.to - 1].t);
  const room = 0.01 + 3 * (hypot(noiseX, noiseY) + a.speedError * gap);
  return distance(a, b) < room ? "same place" : "same velocity";
}

/** Goes on with a slide under the id that the tracker gave it next. */
function join(earlier: Movement, later: Movement): void {
  const kept = Math.min(earlier.to, countBefore(earlier.piece, later.piece[0].t));
  Object.assign(earlier, {
    piece: [...earlier.piece.slice(0, kept), ...later.piece],
    speeds: [...earlier.speeds.slice(0, kept), ...later.speeds],
    cut: later.cut === undefined ? undefined : kept + later.cut,
    to: kept + later.to,
    ends: later.ends,
  });
}

function startOf({ piece, onset }: Movement): number {
  return piece[onset].t;
}

/** The nearest of the moving weights that could have touched one as it set off. */
function shooterOf(next: Movement, live: readonly Movement[], diameter: number) {
  const origin = originOf(next);
  const near = live.flatMap((other) => {
    const { piece, speeds, from, to, isStruck } = other;
    const i = Math.min(to, countBefore(piece, origin.t)) - 1;
    if (i < 0 || piece === next.piece || !canTouch(other, i, origin, diameter)) return [];
    // A weight that has just been struck may pass the impulse on at once.
    const isFresh = startOf(other) > origin.t - 3 * MARGIN;
    const isSliding =
      i >= from && speeds[countBefore(piece, piece[i].t - WINDOW.short)].value > SLOW / 2;
    const isShooter = isStruck
      ? isFresh || isSliding
      : isSliding && distance(piece[i], piece[from]) > SPARED;
    return isShooter && !(isFresh && next.onset === 0)
      ? { other, gap: distance(piece[i], origin) }
      : [];
  });
  return near.sort((a, b) => a.gap - b.gap).at(0)?.other;
}

/** Cuts each slide at its collision, marks the weights that were struck, and joins slides that changed ids. */
export function findCollisions(all: Movement[], pieces: readonly Point[][], diameter: number) {
  cutAtKinks(all, pieces, diameter);
  const movements = new Set(all);
  const setOff = new Map<Movement, Movement[]>();
  let live: Movement[] = [];
  for (const next of all.toSorted((a, b) => startOf(a) - startOf(b))) {
    const origin = originOf(next);
    if (live.length > 0 && startOf(live[0]) < origin.t)
      live = live.filter(({ piece, to }) => piece[to - 1].t > origin.t - SPAN);
    const shooter = shooterOf(next, live, diameter);
    const how = shooter && sequel(shooter, next);
    if (shooter && how === "same place") {
      join(shooter, next);
      movements.delete(next);
      continue;
    }
    if (next.to > 0) live.push(next);
    if (!shooter || how) continue;
    cutBefore(shooter, origin.t);
    next.isStruck = true;
    next.from = Math.min(next.from, countBefore(next.piece, origin.t + 1.5 * MARGIN));
    setOff.set(shooter, [...(setOff.get(shooter) ?? []), next]);
  }
  const hits = [...setOff].flatMap(([shooter, others]) => {
    // A shooter that is lost at the hit comes back as a movement of its own: not from rest, and the slower.
    const speedOf = ({ speeds, from, onset }: Movement): number =>
      onset > 0 ? Infinity : (speeds.at(from)?.value ?? 0);
    const isLost = shooter.piece[shooter.to - 1].t < startOf(others[0]) + 2 * MARGIN;
    const slowest = others.reduce((a, b) => (speedOf(b) < speedOf(a) ? b : a));
    if (isLost && slowest.onset === 0) Object.assign(slowest, { isStruck: false, cut: 0 });
    const struck = others.filter(({ isStruck }) => isStruck);
    if (struck.length === 1) return hitOf(shooter, struck[0]) ?? [];
    // Of weights that set off together, any but the fastest may have passed the impulse on.
    const topOf = ({ speeds, from }: Movement): number => speeds.at(from)?.value ?? 0;
    for (const each of struck.sort((a, b) => topOf(b) - topOf(a)).slice(1)) each.cut = each.from;
    return [];
  });
  return { movements: [...movements], hits };
}
