// Where the model puts a weight at each moment of a trial.

import { openEngine } from "../../engine/engine.ts";
import { motionAt } from "../../engine/path.ts";
import { cos, sin } from "../../maths/elementary.ts";
import type { Finish } from "../../maths/least-squares.ts";
import { columnsOf, setValues } from "../../model/shot/columns.ts";
import { speedForDistance } from "../../model/shot/flat-slide.ts";
import { isPlain, type Setup, type Values } from "../../model/shot/setup.ts";
import { GRAVITY } from "../../model/units.ts";

/** `mu`, if given, replaces the plank's. */
export type Release = Pick<Values, "start" | "offset" | "angle"> &
  Partial<Pick<Values, "speed" | "distance" | "mu">>;

export interface Course {
  at(time: number): { x: number; y: number };
  /** s. */
  duration: number;
}

export type Tracer = (plank: Partial<Values>, release: Release) => Course;

/** m. Differences of paths must keep many digits. */
const TOLERANCE = { fine: 1e-12, quick: 1e-9 };
/** A wrong guess should miss smoothly, not fall off, so a plain plank is made this much larger. */
const SPARE = { before: 2, length: 50, widths: 4 };

export function engineTracer(setup: Setup, finish: Finish): Tracer {
  const engine = openEngine(setup, { spare: SPARE });
  const columns = columnsOf(setup, 1);
  const shift = isPlain(setup) ? SPARE.before : 0;
  columns.tolerance[0] = TOLERANCE[finish];
  return (plank, release) => {
    setValues(columns, 0, plank);
    setValues(columns, 0, release);
    columns.start[0] = Math.max(0, release.start + shift);
    const path = engine.trace(columns);
    return {
      at(time) {
        const { x, y } = motionAt(path, time);
        return { x: x - shift, y };
      },
      duration: path.end.time,
    };
  };
}

/** On a flat plank with one μ, a weight brakes steadily along a straight line. */
export const flatTracer: Tracer = ({ mu = NaN }, release) => {
  const { start, offset, angle, distance = NaN } = release;
  const speed = release.speed ?? speedForDistance(distance, mu, 0);
  const [along, across, duration] = [cos(angle), sin(angle), speed / (mu * GRAVITY)];
  return {
    at(time) {
      const slid = Math.min(time, duration);
      const gone = slid * (speed - (mu * GRAVITY * slid) / 2);
      return { x: start + along * gone, y: offset + across * gone };
    },
    duration,
  };
};
