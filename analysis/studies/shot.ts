// One shot, on the calling thread.

import { openEngine } from "../engine/engine.ts";
import { emptyLaunches, fillLaunches } from "../engine/launch.ts";
import { motionAt } from "../engine/path.ts";
import { InputError } from "../model/input-error.ts";
import { emptyResults, resultAt, type ShotResult } from "../model/result.ts";
import { columnsOf, setUpShot, type Shot } from "../model/shot.ts";
import { besselLaw, closedForm, steering } from "../theory/drift.ts";
import { recordResults } from "./results.ts";

/** Slides one weight to its end. */
export function simulate(shot: Shot = {}): ShotResult {
  const setup = setUpShot(shot);
  const columns = columnsOf(setup.values, 1);
  const results = emptyResults(1);
  recordResults(columns, openEngine(setup).slide(columns, 1), results, 0);
  return resultAt(results, 0);
}

export interface PathPoint {
  t_s: number;
  x_m: number;
  y_m: number;
  vx_m_s: number;
  vy_m_s: number;
}

const PATH_POINTS = 201;

/** The weight's motion at evenly spaced times, from its release to its end. */
export function shotPath(shot: Shot = {}): PathPoint[] {
  const setup = setUpShot(shot);
  const path = openEngine(setup).trace(columnsOf(setup.values, 1));
  const last = path.end.time > 0 ? PATH_POINTS - 1 : 0;
  return Array.from({ length: last + 1 }, (_, point) => {
    const time = point === last ? path.end.time : (path.end.time * point) / last;
    const { x, y, vx, vy } = motionAt(path, time);
    return { t_s: time, x_m: x, y_m: y + 0, vx_m_s: vx + 0, vy_m_s: vy + 0 };
  });
}

/** What the formulas need to know of a shot. They ignore tilt, grade and mu-slope. */
export function dishOf(shot: Shot): { q: number; offset: number; distance: number; angle: number } {
  if (shot.survey ?? shot.waxMap) throw new InputError("the formulas need a plain plank, not a survey or a wax map");
  const { values } = setUpShot(shot);
  const launches = emptyLaunches(1);
  fillLaunches(launches, columnsOf(values, 1), 1, {});
  const [distance] = launches.distance;
  return { q: steering(values.crown, distance, values.mu, values.width), offset: values.offset, distance, angle: values.angle };
}

/** q × offset, in metres: the drift of a straight shot on a plain dish, to first order in q. */
export function closedFormDrift(shot: Shot): number {
  const { q, offset } = dishOf(shot);
  return closedForm(q, offset);
}

/** The drift on a plain dish at any q, for small angles, in metres. */
export function besselDrift(shot: Shot): number {
  const { q, offset, distance, angle } = dishOf(shot);
  return besselLaw(q, offset, distance, angle);
}
