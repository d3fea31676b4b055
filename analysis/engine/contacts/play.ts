// One shot among resting discs. Between contacts each follows the engine's own path, so a disc
// that touches nothing ends on the same bits as it would alone.

import { hypot } from "../../maths/elementary.ts";
import { columnsOf, setValues } from "../../model/shot/columns.ts";
import type { Fate } from "../../model/shot/result.ts";
import type { ParameterValues, Setup } from "../../model/shot/setup.ts";
import type { Place } from "../../model/shot/weights.ts";
import { openEngine } from "../engine.ts";
import { motionAt, type Motion, type Path } from "../path.ts";
import { bodyOf, closingSpeed, collide, nudgeApart, type Body, type Contact } from "./impulses.ts";
import { endOf, Legs, restingAt, type Leg, type Restart } from "./legs.ts";
import { Disc, nextHit, restart, type Pair } from "./search.ts";
import * as limits from "./limits.ts";

export interface DiscOutcome extends Place {
  fate: Fate;
  /** When it last stopped, or left. */
  time: number;
  legs: Legs;
  wasStruck: boolean;
}

/** The shot's own disc comes first, then the resting ones in their order. */
export type Play = (release: Partial<ParameterValues>, resting: readonly Place[]) => DiscOutcome[];

/** A leg is traced only this far until more is asked for: the next contact mostly comes sooner. */
const FIRST_STEPS = 3;

/** The contacts among the discs that touch the pair, directly or through others. */
function clusterOf(hit: Pair, time: number) {
  const members = new Map<Disc, Body>();
  const join = (disc: Disc): Body => {
    const body = members.get(disc) ?? bodyOf(disc.motionAt(time));
    members.set(disc, body);
    return body;
  };
  join(hit.a);
  join(hit.b);
  const contacts = new Map<Pair, Contact>();
  for (const member of members.keys()) {
    for (const pair of member.pairs) {
      if (Math.min(pair.a.exitTime, pair.b.exitTime) <= time) continue;
      const p = pair.a.motionAt(time);
      const q = pair.b.motionAt(time);
      const distance = hypot(q.x - p.x, q.y - p.y);
      if (distance - pair.contactDistance > limits.TOUCHING || contacts.has(pair)) continue;
      const [nx, ny] = [(q.x - p.x) / distance, (q.y - p.y) / distance];
      contacts.set(pair, { a: join(pair.a), b: join(pair.b), nx, ny });
    }
  }
  return { members, contacts: [...contacts.values()] };
}

export function openPlay(setup: Setup): Play {
  const engine = openEngine(setup);
  const columns = columnsOf(setup, 1);
  const restarts = columnsOf(setup, 1);
  setValues(restarts, 0, { speed: 0, angle: 0, tolerance: limits.RESTART_TOLERANCE });
  const diameter = 2 * setup.equipment.radius;

  function trace({ x, y, vx, vy, spin }: Motion, maxSteps?: number): Path {
    const speed = hypot(vx, vy);
    restarts.start[0] = x;
    restarts.offset[0] = y;
    restarts.speed[0] = speed;
    restarts.spin[0] = spin;
    const heading = speed > 0 ? ([vx / speed, vy / speed] as const) : undefined;
    return engine.trace(restarts, heading, maxSteps);
  }

  function traceLeg(restart: Restart): Leg {
    const { from, x, y, isJammed } = restart;
    if (isJammed) return restingAt(x, y, from);
    const path = trace(restart, FIRST_STEPS);
    const traceWhole = path.segments.length === FIRST_STEPS ? () => trace(restart) : undefined;
    return { from, path, traceWhole };
  }

  function resolve(hit: Pair): void {
    const time = hit.clearUntil;
    const { members, contacts } = clusterOf(hit, time);
    const isLeaning = contacts.every((contact) => closingSpeed(contact) < limits.PRESSING_SPEED);
    const isSlow = ({ vx, vy, spin }: Motion): boolean =>
      Math.max(hypot(vx, vy), Math.abs(spin) * setup.equipment.radius) < limits.JAMMED_SPEED;
    const isJammed = isLeaning && [...members.values()].every(isSlow);
    if (isLeaning) nudgeApart(contacts);
    else collide(contacts, setup.restitution);
    for (const [disc, { x, y, vx, vy, spin }] of members) {
      disc.legs.add({ from: time, x, y, vx, vy, spin, isJammed });
      disc.beginLeg();
    }
    for (const disc of members.keys()) for (const pair of disc.pairs) restart(pair, time);
  }

  return (release, resting) => {
    setValues(columns, 0, release);
    const path = engine.trace(columns);
    const launch = motionAt(path, 0);
    const discs = [{ from: 0, path }, ...resting.map(({ x, y }) => restingAt(x, y))].map(
      (leg) => new Disc(new Legs(leg, traceLeg)),
    );
    const places = [launch, ...resting];
    const pairs: Pair[] = [];
    discs.forEach((b, j) => {
      for (let i = 0; i < j; i++) {
        const apart = hypot(places[j].x - places[i].x, places[j].y - places[i].y);
        const clearUntil = i === 0 ? 0 : Infinity;
        const pair = {
          a: discs[i],
          b,
          contactDistance: Math.min(diameter, apart),
          clearUntil,
          isHit: false,
          hasParted: false,
        };
        pairs.push(pair);
        pair.a.pairs.push(pair);
        b.pairs.push(pair);
      }
    });

    let hit = nextHit(pairs);
    for (let contacts = 0; hit && contacts < limits.MAX_CONTACTS; contacts++) {
      resolve(hit);
      hit = nextHit(pairs);
    }
    const gaveUpAt = hit?.clearUntil ?? Infinity;
    return discs.map(({ legs }) => {
      const leg = legs.last;
      const time = Math.min(endOf(leg), gaveUpAt);
      const isCut = time < endOf(leg);
      const { x, y } = isCut ? legs.motionAt(time) : leg.path.end;
      return {
        x,
        y,
        time,
        fate: isCut ? "unsettled" : leg.path.end.fate,
        legs,
        wasStruck: legs.length > 1,
      };
    });
  };
}
