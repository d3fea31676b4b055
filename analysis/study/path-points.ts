// A weight's motion as rows, for drawing and for files.

import type { DiscOutcome } from "../engine/contacts/play.ts";
import { frictionField, openEngine } from "../engine/engine.ts";
import { motionAt, type Motion } from "../engine/path.ts";
import { hypot } from "../maths/elementary.ts";
import { columnsOf } from "../model/shot/columns.ts";
import type { Setup } from "../model/shot/setup.ts";
import { spinDecay } from "../theory/spin.ts";
import type { PlayShot } from "./running/engines.ts";

export interface PathPoint {
  t_s: number;
  x_m: number;
  y_m: number;
  vx_m_s: number;
  vy_m_s: number;
  spin_rad_s: number;
}

const PATH_POINTS = 201;

function pointsOf(end: number, motion: (time: number) => Motion, hits: number[] = []): PathPoint[] {
  const last = end > 0 ? PATH_POINTS - 1 : 0;
  const even = Array.from({ length: last + 1 }, (_, i) => (i === last ? end : (end * i) / last));
  return [...new Set([...even, ...hits])]
    .sort((a, b) => a - b)
    .map((time) => {
      const { x, y, vx, vy, spin } = motion(time);
      return {
        t_s: time,
        x_m: x,
        y_m: y + 0,
        vx_m_s: vx + 0,
        vy_m_s: vy + 0,
        spin_rad_s: spin + 0,
      };
    });
}

export function pointsAlong({ legs, time }: DiscOutcome): PathPoint[] {
  const hits = Array.from({ length: Math.min(PATH_POINTS, legs.length) }, (_, i) =>
    legs.startOf(i),
  );
  return pointsOf(time, (at) => legs.motionAt(at), hits);
}

/** A spin that does not steer is not integrated with the slide. It decays on the wax between the points. */
function withIndependentSpin(points: readonly PathPoint[], setup: Setup): PathPoint[] {
  const { spin } = setup.values;
  const frictionAt = frictionField(setup);
  const decayAt = ({ x_m, y_m, vx_m_s, vy_m_s }: PathPoint): number =>
    spinDecay(frictionAt(x_m, y_m, hypot(vx_m_s, vy_m_s)), setup.equipment.radius);
  let lost = 0;
  return points.map((point, i) => {
    const last = points[Math.max(0, i - 1)];
    lost += ((point.t_s - last.t_s) * (decayAt(last) + decayAt(point))) / 2;
    return { ...point, spin_rad_s: Math.sign(spin) * Math.max(0, Math.abs(spin) - lost) + 0 };
  });
}

function lonePath(setup: Setup): PathPoint[] {
  const path = openEngine(setup).trace(columnsOf(setup, 1));
  return pointsOf(path.end.time, (at) => motionAt(path, at));
}

export function ownPath(setup: Setup, play: PlayShot): PathPoint[] {
  const points = setup.weights.length > 0 ? pointsAlong(play(setup)[0]) : lonePath(setup);
  const isSpunApart = setup.spinModel === "independent" && setup.values.spin !== 0;
  return isSpunApart ? withIndependentSpin(points, setup) : points;
}
