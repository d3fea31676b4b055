// All that is shown of a plank: its shape, maps of its height and wax, and a fan of shots.

import { singleJob } from "../../study/single-job.ts";
import { frictionField, heightField } from "../../engine/engine.ts";
import type { Fate } from "../../model/shot/result.ts";
import { setUp } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { shotPath, simulate } from "../../study/shot.ts";
import { type Shape, shapeOf } from "./stations.ts";

export interface FanShot {
  offset: number;
  t: number[];
  x: number[];
  y: number[];
  drift_m: number;
  fate: Fate;
}

export interface PlankReport {
  shot: Shot;
  shape: Shape;
  /** The lines that the maps are sampled on. Each map has a row for each x. */
  x: number[];
  y: number[];
  /** Above the centre line at the same x. */
  heights: number[][];
  frictions: number[][];
  /** At some of the stations. */
  sections: { x: number; heights: number[] }[];
  fan: FanShot[];
}

const MAP_LINES = { along: 125, across: 41 };
const MAX_SECTIONS = 5;
/** Offsets, as shares of the width. */
const FAN = [-0.4, -0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3, 0.4];

function shares(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i / Math.max(1, count - 1));
}

export function fanShot(shot: Shot, offset: number): FanShot {
  const aimed = { ...shot, offset, angle: 0 };
  const path = shotPath(aimed);
  const { drift_m, fate } = simulate(aimed);
  const [t, x, y] = (["t_s", "x_m", "y_m"] as const).map((key) => path.map((point) => point[key]));
  return { offset, t, x, y, drift_m, fate };
}

export function reportPlank(shot: Shot): PlankReport {
  const setup = setUp(shot);
  const { length, width } = setup.values;
  const [heightAt, frictionAt] = [heightField(setup), frictionField(setup)];
  const shape = shapeOf(setup);
  const x = shares(MAP_LINES.along).map((share) => share * length);
  const y = shares(MAP_LINES.across).map((share) => (share - 0.5) * width);
  const sectionAt = (along: number): number[] =>
    y.map((left) => heightAt(along, left) - heightAt(along, 0));
  const { stations } = shape;
  const sections = shares(Math.min(MAX_SECTIONS, stations.length)).map((share) => {
    const { x_m } = stations[Math.round(share * (stations.length - 1))];
    return { x: x_m, heights: sectionAt(x_m) };
  });
  const fan = FAN.map((share) => fanShot(shot, share * width));
  const frictions = x.map((along) => y.map((left) => frictionAt(along, left)));
  return { shot, shape, x, y, heights: x.map(sectionAt), frictions, sections, fan };
}

export const plankJob = singleJob("plank", reportPlank);
