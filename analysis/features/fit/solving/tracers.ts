// All that a fit asks of the engine: where the model puts a weight at each moment, and its friction.

import { openEngine } from "../../../engine/engine.ts";
import { frictionField } from "../../../engine/fields.ts";
import { motionAt, type Motion } from "../../../engine/path.ts";
import { cos, sin } from "../../../maths/elementary.ts";
import type { Finish } from "../../../maths/least-squares.ts";
import { columnsOf, setValues } from "../../../model/shot/columns.ts";
import { speedForDistance } from "../../../model/shot/flat-slide.ts";
import { isPlain, type Setup, type Values } from "../../../model/shot/setup.ts";
import { GRAVITY } from "../../../model/units.ts";

/** The values of a table that a fit has set. The rest are its setup's. */
export type Plank = Partial<Values>;

/** `mu`, if given, replaces the plank's. */
export type Release = Pick<Values, "start" | "offset" | "angle"> &
  Partial<Pick<Values, "speed" | "distance" | "mu">>;

export interface Course {
  at(time: number): Omit<Motion, "spin">;
  /** s. */
  duration: number;
}

export type Tracer = (plank: Plank, release: Release) => Course;

/**
 * m. Differences of paths must keep many digits. The general stepper draws a path 1,000 times more
 * finely than it is asked to, and pays for each step.
 */
const TOLERANCE = {
  plain: { fine: 1e-12, quick: 1e-9, search: 1e-9 },
  general: { fine: 3e-5, quick: 3e-5, search: 1e-3 },
};
/** A wrong guess should miss smoothly, not fall off, so a plain plank is made this much larger. Nor may it take long. */
const SPARE = { before: 2, length: 50, widths: 4, steps: 3000 };

export function engineTracer(setup: Setup, finish: Finish | "search"): Tracer {
  const engine = openEngine(setup, { spare: SPARE });
  const columns = columnsOf(setup, 1);
  const shift = isPlain(setup) ? SPARE.before : 0;
  columns.tolerance[0] = TOLERANCE[isPlain(setup) ? "plain" : "general"][finish];
  return (plank, release) => {
    setValues(columns, 0, plank);
    setValues(columns, 0, release);
    columns.start[0] = Math.max(0, release.start + shift);
    const path = engine.trace(columns);
    return {
      at(time) {
        const motion = motionAt(path, time);
        motion.x -= shift;
        return motion;
      },
      duration: path.end.time,
    };
  };
}

/** On a flat plank with one μ, a weight brakes steadily along a straight line. */
export const flatTracer: Tracer = ({ mu = NaN }, release) => {
  const { start, offset, angle, distance = NaN } = release;
  const braking = (release.mu ?? mu) * GRAVITY;
  const speed = release.speed ?? speedForDistance(distance, mu, 0);
  const [along, across, duration] = [cos(angle), sin(angle), speed / braking];
  return {
    at(time) {
      const slid = Math.min(time, duration);
      const [gone, left] = [slid * (speed - (braking * slid) / 2), speed - braking * slid];
      const [x, y] = [start + along * gone, offset + across * gone];
      return { x, y, vx: along * left, vy: across * left };
    },
    duration,
  };
};

/** The whole coefficient of friction, at a place and a speed. */
export function frictionOn(setup: Setup, plank: Plank, x: number, y: number, speed: number) {
  const values = { ...setup.values, ...plank } as Values;
  return frictionField({ ...setup, values })(x, y, speed) + values.muSlope * speed;
}
