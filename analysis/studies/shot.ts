// One shot, on the calling thread.

import { heightField, openEngine } from "../engine/engine.ts";
import { emptyLaunches, fillLaunches } from "../engine/launch.ts";
import { motionAt } from "../engine/path.ts";
import { InputError } from "../model/input-error.ts";
import { emptyResults, resultAt, type ShotResult } from "../model/result.ts";
import { columnsOf, type Setup, setUpShot, type Shot } from "../model/shot.ts";
import { besselLaw, closedForm, steering } from "../theory/drift.ts";
import type { Job } from "../workers/job.ts";
import { blockHash, Digest } from "./digest.ts";
import { recordResults } from "./results.ts";

export function shotDigest(shot: Shot): string {
  const setup = setUpShot(shot);
  const digest = new Digest();
  digest.add(blockHash(openEngine(setup).slide(columnsOf(setup.values, 1), 1)));
  return digest.hex();
}

/** Slides one weight to its end. */
export function simulate(shot: Shot = {}): ShotResult {
  const setup = setUpShot(shot);
  const columns = columnsOf(setup.values, 1);
  const results = emptyResults(1);
  recordResults(columns, openEngine(setup).slide(columns, 1), results, 0);
  return resultAt(results, 0);
}

/** The speed that a shot is released at, and its slide on a flat plank. */
export function strengthOf(setup: Setup): { speed: number; distance: number } {
  const launches = emptyLaunches(1);
  fillLaunches(
    launches,
    columnsOf(setup.values, 1),
    1,
    openEngine(setup).grids,
    setup.surface.radius,
  );
  return { speed: launches.speed[0], distance: launches.distance[0] };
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
  if (shot.survey ?? shot.waxMap)
    throw new InputError("the formulas need a plain plank, not a survey or a wax map");
  const setup = setUpShot(shot);
  const { values } = setup;
  const { distance } = strengthOf(setup);
  return {
    q: steering(values.crown, distance, values.mu, values.width),
    offset: values.offset,
    distance,
    angle: values.angle,
  };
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

/** A shot with all that a page or a figure shows of it. */
export interface ShotStory {
  kind: "shot";
  digest: string;
  shot: Shot;
  result: ShotResult;
  path: PathPoint[];
  /** The plank's cross-section halfway down it, in metres, about its height on the centre line. */
  section: { y: number[]; height: number[] };
}

const SECTION_POINTS = 81;

export function tellShot(shot: Shot): ShotStory {
  const setup = setUpShot(shot);
  const { length, width } = setup.values;
  const heightAt = heightField(setup);
  const y = Array.from(
    { length: SECTION_POINTS },
    (_, i) => (i / (SECTION_POINTS - 1) - 0.5) * width,
  );
  const height = y.map((across) => heightAt(length / 2, across) - heightAt(length / 2, 0));
  return {
    kind: "shot",
    digest: shotDigest(shot),
    shot,
    result: simulate(shot),
    path: shotPath(shot),
    section: { y, height },
  };
}

export const shotJob: Job<Shot, undefined, ShotStory> = {
  name: "shot",
  open: (shot) => () => tellShot(shot),
};
