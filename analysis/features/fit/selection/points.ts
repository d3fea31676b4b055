// A track's readings one by one, each with the tracker's noise around it.

import { distance } from "../../../model/shot/weights.ts";
import { clamp, hypot } from "../../../maths/elementary.ts";
import { median, quantile } from "../../../maths/statistics/median.ts";
import type { Track } from "../../../model/observations.ts";

/** Why a reading is not fitted. The keys are those of a result's `left_out`. */
export const OMISSIONS = {
  rest: "at rest",
  push: "in the hand",
  collision: "in or after a collision",
  off_plank: "off the plank",
  glitch: "glitches",
  too_short: "too short to use",
  outlier: "unlike a slide",
  excluded: "excluded by you",
} as const;
export type Omission = keyof typeof OMISSIONS;

export interface Reading {
  t: number;
  x: number;
  y: number;
}

export interface Point extends Reading {
  /** The name of its track. */
  shot: string;
  recording: number;
  /** Standard deviations. */
  noiseX: number;
  noiseY: number;
  /** The error that changes too smoothly to show as noise, if the tracker states one. */
  warp: number;
  omitted?: Omission;
}

/** Readings that it takes to measure the noise: at all, and in one stretch of the plank. */
const NOISE_SAMPLE = { least: 20, stretch: 100 };
const MAX_STRETCHES = 12;
/** m. Scatter beyond the upper limit is no tracker's noise: it is several weights under one name. */
const NOISE_LIMITS = [2e-4, 0.04] as const;
/** m. Assumed if no track is long enough to show its own. */
const DEFAULT_NOISE = 0.003;
/** m/s. Below this a weight may be at rest. */
export const SLOW = 0.1;

/** Each inner reading's distance from the cubic through its four neighbours, scaled to one reading's noise. */
export function roughness(t: readonly number[], values: readonly number[]): number[] {
  const sizes = [];
  for (let i = 2; i < t.length - 2; i++) {
    let [residual, variance] = [values[i], 1];
    for (let j = i - 2; j <= i + 2; j++) {
      if (j === i) continue;
      let weight = 1;
      for (let k = i - 2; k <= i + 2; k++)
        if (k !== i && k !== j) weight *= (t[i] - t[k]) / (t[j] - t[k]);
      residual -= weight * values[j];
      variance += weight * weight;
    }
    sizes.push(Math.abs(residual) / Math.sqrt(variance));
  }
  return sizes;
}

/** A standard deviation, from the upper quartile of sizes: with whole pixels their median may be 0. */
export function spreadOf(sizes: readonly number[]): number {
  return quantile(sizes, 0.75) / 1.1503;
}

/**
 * Perspective makes the noise change along the plank, and a resting weight may show none. So it is
 * measured on moving weights, stretch by stretch, and raised for a track that is rougher than the rest.
 */
function noiseIn(tracks: readonly Track[], axis: "x" | "y"): number[][] {
  const samples = tracks.map(({ t, x, y, [axis]: values }) =>
    roughness(t, values).map((size, i) => ({
      size,
      x: x[i + 2],
      isMoving: hypot(x[i + 4] - x[i], y[i + 4] - y[i]) > SLOW * (t[i + 4] - t[i]),
    })),
  );
  const moving = samples.flat().filter(({ isMoving }) => isMoving);
  const all = (moving.length < NOISE_SAMPLE.least ? samples.flat() : moving).sort(
    (a, b) => a.x - b.x,
  );
  const count = clamp(Math.floor(all.length / NOISE_SAMPLE.stretch), 1, MAX_STRETCHES);
  const stretches = Array.from({ length: count }, (_, i) => {
    const own = all.slice((i * all.length) / count, ((i + 1) * all.length) / count);
    const noise = own.length > 0 ? spreadOf(own.map(({ size }) => size)) : DEFAULT_NOISE;
    return { from: own.at(0)?.x ?? 0, noise: Math.max(NOISE_LIMITS[0], noise) };
  });
  const at = (x: number): number =>
    (stretches.findLast(({ from }) => from <= x) ?? stretches[0]).noise;
  return tracks.map(({ x }, i) => {
    const ratios = samples[i].map((sample) => sample.size / at(sample.x));
    const excess = ratios.length < NOISE_SAMPLE.least ? 1 : Math.max(1, spreadOf(ratios));
    return x.map((along) => Math.min(NOISE_LIMITS[1], excess * at(along)));
  });
}

export function pointsOf(tracks: readonly Track[]): Point[][] {
  const [noiseX, noiseY] = [noiseIn(tracks, "x"), noiseIn(tracks, "y")];
  return tracks.map(({ name, t, x, y, recording = 0, sharedError = [0] }, track) =>
    t.map((time, i) => ({
      shot: name,
      recording,
      t: time,
      x: x[i],
      y: y[i],
      noiseX: noiseX[track][i],
      noiseY: noiseY[track][i],
      warp: sharedError[0],
      omitted: undefined,
    })),
  );
}

export function omit(points: readonly Point[], why: Omission | undefined): void {
  for (const point of points) point.omitted = why;
}

export function noiseAt({ noiseX, noiseY }: Point): number {
  return Math.max(noiseX, noiseY);
}

/** The furthest that any point lies from the first. */
export function extentOf(points: readonly Reading[]): number {
  return points.reduce((most, point) => Math.max(most, distance(point, points[0])), 0);
}

export function frameTime(points: readonly Point[]): number {
  return median(points.slice(1).map(({ t }, i) => t - points[i].t));
}

/** How many of the points come before a time. */
export function countBefore(points: readonly Point[], time: number): number {
  let [low, high] = [0, points.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (points[middle].t < time) low = middle + 1;
    else high = middle;
  }
  return low;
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
