// What a table's uncertainty means for one shot.

import { openEngine } from "../../engine/engine.ts";
import { bandedOutputs, bandEnds, type DerivedSetup } from "../../model/derived/planning.ts";
import { columnsOf } from "../../model/shot/columns.ts";
import { RESULTS } from "../../model/shot/records/outputs.ts";
import { setUpShot } from "../../model/shot/release.ts";
import type { Cell } from "../../model/shot/result.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { shotPath, type PathPoint } from "../shot.ts";
import { halfWidthOf, nudgedShot, nudgesOf } from "./band.ts";

export interface Intervals {
  /** By field: the 95% interval that the table's uncertainty gives. No throw's own scatter is in it. */
  intervals: Record<string, [low: number, high: number]>;
  /** By field: the standard deviation that each throw's own wax gives, at the same release. */
  scatter: Record<string, number> | null;
  /** m. At each point of a lone weight's path: half the width of its band, across the plank. */
  path_band: number[];
}

/** `row` is the shot's, with its band. */
export function intervalsIn(
  { setup }: DerivedSetup,
  row: Record<string, Cell>,
): Intervals["intervals"] {
  const found = bandedOutputs(setup).flatMap((output) => {
    const [low, high] = bandEnds(output).map(({ field }) => row[field]);
    return typeof low === "number" && typeof high === "number" ? [[output.field, [low, high]]] : [];
  });
  return Object.fromEntries(found) as Intervals["intervals"];
}

/** Of one standard deviation. */
const WAX_STEP = 0.01;

export function scatterOf(shot: Shot, speed: number): Intervals["scatter"] {
  const setup = setUpShot({ ...shot, speed, distance: undefined, short: undefined });
  const { muScatter } = shot.uncertainty ?? {};
  if (muScatter === undefined || !setup.used.includes("mu") || shot.weights?.length) return null;
  const columns = columnsOf(setup, 2);
  columns.mu[1] += WAX_STEP * muScatter;
  const slides = openEngine(setup).slide(columns, 2);
  const sizes = (["x", "y", "drift", "time"] as const).map((name) => [
    RESULTS[name].field,
    Math.abs(slides[name][1] - slides[name][0]) / WAX_STEP,
  ]);
  return Object.fromEntries(sizes) as Record<string, number>;
}

export function pathBand(shot: Shot, path: readonly PathPoint[]): number[] {
  if (shot.weights?.length || path.length < 2) return [];
  const setup = setUpShot(shot);
  const nudges = nudgesOf(setup);
  const others = nudges.map((nudge) => shotPath(nudgedShot(shot, setup, nudge)));
  return path.map(({ y_m }, at) =>
    halfWidthOf(nudges, (i) => (others[i].at(at)?.y_m ?? y_m) - y_m),
  );
}
