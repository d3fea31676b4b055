// A track's readings one by one, each with the tracker's noise around it.

import { clamp, hypot } from "../../../maths/elementary.ts";
import { median } from "../../../maths/median.ts";
import type { Track } from "../../../model/observations.ts";

/** Why a reading is not fitted. The keys are those of a result's `left_out`. */
export const OMISSIONS = {
  rest: "at rest",
  push: "in the hand",
  collision: "after a collision",
  off_plank: "off the plank",
  glitch: "glitches",
  too_short: "too short to use",
  outlier: "unlike the other throws",
} as const;
export type Omission = keyof typeof OMISSIONS;

export interface Point {
  t: number;
  x: number;
  y: number;
  /** Standard deviations. A camera's perspective makes them differ, and grow with distance. */
  noiseX: number;
  noiseY: number;
  omitted?: Omission;
}

/** A normal variable's standard deviation, over the median of its size. */
const SD_OVER_MEDIAN = 1.4826;
/** Noise is taken as constant over about this many readings. */
const NOISE_SPAN = 30;
/** m. Scatter beyond the upper limit is no tracker's noise: it is several weights under one name. */
const NOISE_LIMITS = [2e-4, 0.04] as const;
/** m. Assumed if no track is long enough to show its own. */
const DEFAULT_NOISE = 0.003;

/** Each inner reading's distance from the cubic through its four neighbours, scaled to one reading's noise. */
export function roughness(t: readonly number[], values: readonly number[]): number[] {
  const sizes = [];
  for (let i = 2; i < t.length - 2; i++) {
    let [miss, variance] = [values[i], 1];
    for (let j = i - 2; j <= i + 2; j++) {
      if (j === i) continue;
      let weight = 1;
      for (let k = i - 2; k <= i + 2; k++)
        if (k !== i && k !== j) weight *= (t[i] - t[k]) / (t[j] - t[k]);
      miss -= weight * values[j];
      variance += weight * weight;
    }
    sizes.push(Math.abs(miss) / Math.sqrt(variance));
  }
  return sizes;
}

/**
 * The noise at each reading of each series. So few readings often understate it, so none is put
 * below that of all the series together.
 */
export function noiseIn(series: readonly { t: number[]; values: number[] }[]): number[][] {
  const rough = series.map(({ t, values }) => roughness(t, values));
  const pooled = SD_OVER_MEDIAN * median(rough.flat());
  const least = Number.isNaN(pooled) ? DEFAULT_NOISE : pooled;
  return series.map(({ t }, which) => {
    const sizes = rough[which];
    const count = Math.max(1, Math.round(sizes.length / NOISE_SPAN));
    const spans = Array.from({ length: count }, (_, i) => {
      const own = sizes.slice((i * sizes.length) / count, ((i + 1) * sizes.length) / count);
      const local = own.length < NOISE_SPAN / 3 ? 0 : SD_OVER_MEDIAN * median(own);
      return clamp(Math.max(least, local), ...NOISE_LIMITS);
    });
    return t.map((_, i) => spans[Math.floor((i * count) / t.length)]);
  });
}

export function pointsOf(tracks: readonly Track[]): Point[][] {
  const [noiseX, noiseY] = (["x", "y"] as const).map((axis) =>
    noiseIn(tracks.map((track) => ({ t: track.t, values: track[axis] }))),
  );
  return tracks.map(({ t, x, y }, track) =>
    t.map((time, i) => ({
      t: time,
      x: x[i],
      y: y[i],
      noiseX: noiseX[track][i],
      noiseY: noiseY[track][i],
      omitted: undefined,
    })),
  );
}

export function omit(points: readonly Point[], why: Omission): void {
  for (const point of points) point.omitted = why;
}

export function between(a: Point, b: Point): number {
  return hypot(a.x - b.x, a.y - b.y);
}

/** The furthest that any point lies from the first. */
export function extentOf(points: readonly Point[]): number {
  return points.reduce((most, point) => Math.max(most, between(point, points[0])), 0);
}

export function frameTime(points: readonly Point[]): number {
  return median(points.slice(1).map(({ t }, i) => t - points[i].t));
}

/** Cuts a list before each item that `isStart` picks. */
export function splitBefore<T>(items: readonly T[], isStart: (index: number) => boolean): T[][] {
  const pieces: T[][] = [];
  items.forEach((item, i) => {
    if (i === 0 || isStart(i)) pieces.push([]);
    pieces[pieces.length - 1].push(item);
  });
  return pieces;
}
