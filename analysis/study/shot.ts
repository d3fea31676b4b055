// One shot, on the calling thread.

import { heightField, strengthOf } from "../engine/engine.ts";
import { InputError } from "../model/input-error.ts";
import { columnsOf } from "../model/shot/columns.ts";
import { setUpShot } from "../model/shot/release.ts";
import { emptyResults, FATES, resultAt, type ShotResult } from "../model/shot/result.ts";
import { isPlain, type Setup } from "../model/shot/setup.ts";
import type { Shot } from "../model/shot/shot.ts";
import { besselLaw, closedForm, steering } from "../theory/drift.ts";
import { ownPath, type PathPoint, pointsAlong } from "./path-points.ts";
import { blockHash, Digest } from "./running/digest.ts";
import { contactEngine, playingOnce, type PlayShot } from "./running/engines.ts";
import { recordResults } from "./running/results.ts";

export type { PathPoint };
export { strengthOf };

export interface ShotOutcome extends ShotResult {
  /** Where each weight in its way ended, in the order given, if it was given any. */
  weights?: Pick<ShotResult, "x_m" | "y_m" | "fate">[];
  /** With a formula or coupled spin: the tolerance, or what was held instead if that is wider. */
  accuracy_m?: number;
}

function outcomeOf(setup: Setup, play: PlayShot): ShotOutcome {
  const columns = columnsOf(setup, 1);
  const results = emptyResults(1);
  const slides = contactEngine(setup, play).slide(columns, 1);
  recordResults(setup, columns, slides, results, 0);
  const own = {
    ...resultAt(results, 0),
    ...(slides.accuracy && { accuracy_m: slides.accuracy[0] }),
  };
  if (setup.weights.length === 0) return own;
  const others = play(setup).slice(1);
  return { ...own, weights: others.map(({ x, y, fate }) => ({ x_m: x, y_m: y, fate })) };
}

/** Slides one weight to its end, and any that it hits. */
export function simulate(shot: Shot = {}, play = playingOnce()): ShotOutcome {
  const outcome = outcomeOf(setUpShot(shot), play);
  return shot.weights ? { ...outcome, weights: outcome.weights ?? [] } : outcome;
}

/** The weights in its way follow it as further rows, with no drift or time. */
function shotDigest(own: ShotOutcome): string {
  const rows = [
    own,
    ...(own.weights ?? []).map((weight) => ({ ...weight, drift_m: 0, time_s: 0 })),
  ];
  const column = (read: (row: (typeof rows)[number]) => number): Float64Array =>
    Float64Array.from(rows, read);
  const digest = new Digest();
  digest.add(
    blockHash({
      x: column(({ x_m }) => x_m),
      y: column(({ y_m }) => y_m),
      drift: column(({ drift_m }) => drift_m),
      time: column(({ time_s }) => time_s),
      fate: column(({ fate }) => FATES.indexOf(fate)),
    }),
  );
  return digest.hex();
}

/** The weight's motion at evenly spaced times, from its release to its end, and at each hit. */
export function shotPath(shot: Shot = {}, play = playingOnce()): PathPoint[] {
  return ownPath(setUpShot(shot), play);
}

/** What the formulas need to know of a shot. They ignore tilt, grade and mu-slope. */
function dishOf(shot: Shot): { q: number; offset: number; distance: number; angle: number } {
  const setup = setUpShot(shot);
  if (!isPlain(setup))
    throw new InputError(
      "the formulas need a plain plank, not a survey or a wax map, nor a surface or friction of your own",
    );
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
export interface ShotDescription {
  kind: "shot";
  digest: string;
  shot: Shot;
  result: ShotOutcome;
  path: PathPoint[];
  /** Of the weights in its way. */
  otherPaths: PathPoint[][];
  /** The plank's cross-section halfway down it, in metres, about its height on the centre line. */
  section: { y: number[]; height: number[] };
}

const SECTION_POINTS = 81;

export function describeShot(shot: Shot, play = playingOnce()): ShotDescription {
  const setup = setUpShot(shot);
  const { length, width } = setup.values;
  const result = outcomeOf(setup, play);
  const heightAt = heightField(setup);
  const y = Array.from(
    { length: SECTION_POINTS },
    (_, i) => (i / (SECTION_POINTS - 1) - 0.5) * width,
  );
  const height = y.map((across) => heightAt(length / 2, across) - heightAt(length / 2, 0));
  return {
    kind: "shot",
    digest: shotDigest(result),
    shot,
    result,
    path: ownPath(setup, play),
    otherPaths: setup.weights.length > 0 ? play(setup).slice(1).map(pointsAlong) : [],
    section: { y, height },
  };
}
