// How far a survey can be trusted: its readings are rounded, and nobody measured between them.
//
// An error s in the slope across, met for a time dt with a time τ left, moves the end point by
// g s τ dt / 2, since friction takes away sideways speed in step with forward speed. Summed along
// the path, that turns each uncertainty of the slope into one of the drift, with no further shot.

import { heightField, openEngine } from "../engine/engine.ts";
import { motionAt } from "../engine/path.ts";
import { clamp, square } from "../maths/elementary.ts";
import { dot } from "../maths/linear.ts";
import type { Survey } from "../model/grid.ts";
import { type Parameter, checkValue } from "../model/parameter.ts";
import { columnsOf } from "../model/shot/columns.ts";
import { PARAMETERS } from "../model/shot/records/parameters.ts";
import { type Setup, setUp } from "../model/shot/setup.ts";
import { GRAVITY, inches, MILLIMETRE, THOU } from "../model/units.ts";
import { setUpShot } from "../model/shot/release.ts";
import type { Shot } from "../model/shot/shot.ts";
import { tableOfShot } from "../model/table.ts";

export const RESOLUTION = {
  option: "resolution",
  label: "Resolution",
  dimension: "length",
  range: [0, inches(0.1)],
  slider: [0, 4 * THOU, THOU / 10],
  help: "the step that heights or gaps were read to; unless given, the step that they show",
} satisfies Parameter;

/** m. An uncertainty of the drift under this is not worth another reading. */
export const NOTABLE_UNCERTAINTY = inches(0.03);

/** The steps of feeler gauges and dials, coarsest first. */
const STEPS = [
  ...[1, 0.5, 0.1].map((step) => step * THOU),
  ...[0.1, 0.05, 0.02, 0.01, 0.005, 0.001].map((step) => step * MILLIMETRE),
].sort((a, b) => b - a);

/** The coarsest step that explains the readings, or 0 if they are finer than any gauge. */
export function resolutionOf({ y, values, measured }: Survey): number {
  // A level adds a straight line to each station's gaps. Three evenly spaced readings cancel it.
  const bends = values.flatMap((value, i) => {
    const j = i % y.length;
    const isEven = Math.abs(y[j - 1] - 2 * y[j] + y[j + 1]) < 1e-9;
    return isEven ? values[i - 1] - 2 * value + values[i + 1] : [];
  });
  const stepOf = (all: readonly number[]): number | undefined =>
    all.some((value) => Math.abs(value) > 1e-12)
      ? STEPS.find((step) =>
          all.every((value) => Math.abs(value / step - Math.round(value / step)) < 1e-4),
        )
      : undefined;
  const [first, second] = measured === "gaps-and-levels" ? [bends, values] : [values, bends];
  return stepOf(first) ?? stepOf(second) ?? (values.every((value) => value === 0) ? THOU : 0);
}

/** A rounding error is uniform, and this share of a step holds 95% of a sum of several. */
const ROUNDING_95 = 1.96 / Math.sqrt(12);
/** Another curve through the same readings is only one of many, so its difference is widened. */
const CAUTION = 1.5;
/** The other curve is the polynomial through this many readings: one degree above the spline. */
const NEAREST = 5;
const SAMPLES = 32;
/** m. */
const SLOPE_STEP = 1e-5;

/** The place of the last line at or before a position, short of the final one. */
function cellOf(lines: readonly number[], at: number): number {
  return clamp(
    lines.findLastIndex((line) => line <= at),
    0,
    Math.max(0, lines.length - 2),
  );
}

/** Each reading's weight in the polynomial through them all, at one place. */
function lagrange(lines: readonly number[], at: number): number[] {
  return lines.map((own) =>
    lines.reduce(
      (weight, other) => (other === own ? weight : (weight * (at - other)) / (own - other)),
      1,
    ),
  );
}

function slopeOf(height: (y: number) => number, y: number): number {
  return (height(y + SLOPE_STEP) - height(y - SLOPE_STEP)) / (2 * SLOPE_STEP);
}

/** With under five readings across, a shape that is 0 at each of them and as deep as a usual dish. */
function hiddenShape(lines: readonly number[], half: number, crown: number): (y: number) => number {
  const zeros =
    lines.length === 3 ? [...lines, lines[1]] : lines.length === 1 ? [lines[0], lines[0]] : lines;
  const depth = Math.max(Math.abs(crown), lines.length < 3 ? PARAMETERS.crown.initial : 0);
  return (y) => zeros.reduce((height, zero) => (height * (y - zero)) / half, depth);
}

/** What one shot's drift may be out by, in metres, and the cells that add most to that. */
export interface DriftUncertainty {
  total: number;
  rounding: number;
  across: number;
  along: number;
  smoothing: number;
  /** The middle of the cell where a line of readings would help most, each way. */
  y: number;
  x: number;
}

function tally(sums: Map<number, number>, key: number, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}

export function driftUncertainty(
  setup: Setup,
  survey: Survey,
  resolution = resolutionOf(survey),
): DriftUncertainty {
  const { x: stations, y: lines } = survey;
  const half = setup.values.width / 2;
  const heightAt = heightField(setup);
  const path = openEngine(setup).trace(columnsOf(setup, 1));
  const [byReading, byLine, byStation] = [0, 0, 0].map(() => new Map<number, number>());
  const step = path.end.time / SAMPLES;
  for (let sample = 0.5; sample < SAMPLES; sample++) {
    const { x, y } = motionAt(path, sample * step);
    const effect = (GRAVITY * (SAMPLES - sample) * step * step) / 2;
    const [station, line] = [cellOf(stations, x), cellOf(lines, y)];
    const nearest = y - lines[line] > (lines.at(line + 1) ?? Infinity) - y ? line + 1 : line;
    const first = clamp(nearest - (NEAREST >> 1), 0, Math.max(0, lines.length - NEAREST));
    const near = lines.slice(first, first + NEAREST);
    const slope = slopeOf((left) => heightAt(x, left), y);

    // A polynomial is no guide far outside its readings.
    const spacing = (near[near.length - 1] - near[0]) / Math.max(1, near.length - 1);
    const within = clamp(y, near[0] - spacing, near[near.length - 1] + spacing);
    const weights = near.map((_, j) => slopeOf((left) => lagrange(near, left)[j], within));
    const crown = (heightAt(x, half) + heightAt(x, -half)) / 2 - heightAt(x, 0);
    const unseen =
      near.length < NEAREST
        ? slopeOf(hiddenShape(near, half, crown), y)
        : dot(
            weights,
            near.map((left) => heightAt(x, left)),
          ) - slope;
    tally(byLine, line, effect * unseen);

    const [before, after] = [stations[station], stations.at(station + 1) ?? stations[station]];
    const share = clamp((x - before) / (after - before) || 0, 0, 1);
    const [early, late] = [before, after].map((along) =>
      slopeOf((left) => heightAt(along, left), y),
    );
    tally(byStation, station, effect * (early + share * (late - early) - slope));
    weights.forEach((weight, j) => {
      const reading = station * lines.length + first + j;
      tally(byReading, reading, effect * weight * (1 - share));
      tally(byReading, reading + lines.length, effect * weight * share);
    });
  }
  // The cells' errors may all lean one way, or be unrelated.
  const sizeOf = (sums: Map<number, number>): number => {
    const parts = [...sums.values()];
    return (
      CAUTION * Math.max(Math.abs(parts.reduce((a, b) => a + b)), Math.sqrt(dot(parts, parts)))
    );
  };
  const worstOf = (sums: Map<number, number>, all: readonly number[], other: number): number => {
    const [cell] = [...sums].reduce((a, b) => (Math.abs(b[1]) > Math.abs(a[1]) ? b : a));
    return (all[cell] + (all.at(cell + 1) ?? other)) / 2;
  };
  const shares = [...byReading.values()];
  const rounding = ROUNDING_95 * resolution * Math.sqrt(dot(shares, shares));
  const [across, along] = [sizeOf(byLine), sizeOf(byStation)];
  // What smoothing missed is taken as one wave across the plank, the same at every station.
  const waveSlope = (Math.SQRT2 * (survey.smoothing ?? 0) * Math.PI) / half;
  const smoothing = (waveSlope * GRAVITY * square(path.end.time)) / 4;
  return {
    total: Math.sqrt(square(rounding) + square(across) + square(along) + square(smoothing)),
    smoothing,
    rounding,
    across,
    along,
    y: worstOf(byLine, lines, half),
    x: worstOf(byStation, stations, setup.values.length),
  };
}

/** Of a station's crown, from rounding. It grows fast if the readings stop short of the edges. */
export function crownUncertainty({ y }: Survey, width: number, resolution: number): number | null {
  if (y.length < 3) return null;
  const lines = [y[0], y[y.length >> 1], y[y.length - 1]];
  const [left, centre, right] = [width / 2, 0, -width / 2].map((at) => lagrange(lines, at));
  const weights = centre.map((weight, j) => (left[j] + right[j]) / 2 - weight);
  return ROUNDING_95 * resolution * Math.sqrt(dot(weights, weights));
}

/** Half-widths, for about 95%. */
export interface SurveyUncertainty {
  resolution_m: number;
  /** Of each station's crown. */
  crown_m: number | null;
  /** The largest among straight, full-length shots from across the plank, and its parts. */
  drift_m: number;
  from_rounding_m: number;
  from_across_m: number;
  from_along_m: number;
  /** 0 unless the readings were scattered. */
  from_smoothing_m: number;
  /** Where one more line of readings would help most. Null where none would. */
  add_y_m: number | null;
  add_x_m: number | null;
}

/** Offsets, as shares of the width. They miss the lines where people take readings. */
const TRIED_OFFSETS = [-0.37, -0.29, -0.18, -0.06, 0.06, 0.18, 0.29, 0.37];

export function surveyUncertainty(shot: Shot, survey: Survey, given?: number): SurveyUncertainty {
  const resolution = given === undefined ? resolutionOf(survey) : checkValue(RESOLUTION, given);
  const table = tableOfShot(shot);
  const { width } = setUp(table).values;
  const uncertainties = TRIED_OFFSETS.map((share) =>
    driftUncertainty(setUpShot({ ...table, offset: share * width }), survey, resolution),
  );
  const [total, rounding, across, along, smoothing] = (
    ["total", "rounding", "across", "along", "smoothing"] as const
  ).map((part) => uncertainties.reduce((a, b) => (b[part] > a[part] ? b : a)));
  return {
    resolution_m: resolution,
    crown_m: crownUncertainty(survey, width, resolution),
    drift_m: total.total,
    from_rounding_m: rounding.rounding,
    from_across_m: across.across,
    from_along_m: along.along,
    from_smoothing_m: smoothing.smoothing,
    add_y_m: across.across > NOTABLE_UNCERTAINTY ? across.y : null,
    add_x_m: along.along > NOTABLE_UNCERTAINTY ? along.x : null,
  };
}
