// Other planks that a survey's readings allow: they are rounded, and nobody measured between them.
// Each departs from the survey by one independent error, as large as 95% of such errors are.

import { clamp, cos, sin } from "../../maths/elementary.ts";
import { dot } from "../../maths/linear.ts";
import { seededRandom } from "../../maths/statistics/random.ts";
import { splineThrough } from "../../maths/spline.ts";
import { frozen, MAX_READINGS, type Survey } from "../../model/grid.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import type { Values } from "../../model/shot/setup.ts";
import { MILLIMETRE, THOU } from "../../model/units.ts";

/** The steps of feeler gauges and dials, coarsest first. */
const STEPS = [
  ...[1, 0.5, 0.1].map((step) => step * THOU),
  ...[0.1, 0.05, 0.02, 0.01, 0.005, 0.001].map((step) => step * MILLIMETRE),
].sort((a, b) => b - a);

/** Unless it was stated: the coarsest step that explains the readings, or 0 if they are finer than any gauge. */
export function resolutionOf({ y, values, measured, resolution }: Survey): number {
  if (resolution !== undefined) return resolution;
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
export const ROUNDING_95 = 1.96 / Math.sqrt(12);
/** Another curve through the same readings is only one of many, so its difference is widened. */
const CAUTION = { leaning: 1.5, alternating: 0.75 };
/** Across, the other curve is the polynomial through this many readings: one degree above the spline. */
const NEAREST = 5;
/** Readings this many stations apart share a plank. A scan, which is slow to spline, gets fewer planks. */
const stationsApart = ({ values }: Survey): number => clamp(Math.ceil(8000 / values.length), 1, 7);
/** m. Nothing hides in a narrower gap, and a smaller error is arithmetic's. */
const [LEAST_GAP, LEAST_ERROR] = [2 * MILLIMETRE, 1e-13];

export interface SurveyError {
  part: "rounding" | "across" | "along" | "smoothing";
  survey: Survey;
  /** Across or along: the middle of the cell where the error is greatest. */
  worst?: number;
}

/** Each reading's weight in the polynomial through them all, at one place. */
export function lagrange(lines: readonly number[], at: number): number[] {
  return lines.map((own) =>
    lines.reduce(
      (weight, other) => (other === own ? weight : (weight * (at - other)) / (own - other)),
      1,
    ),
  );
}

/** Readings that share a plank have random signs, so that their effects still add in squares on average. */
function rounded(survey: Survey): SurveyError[] {
  const [size, apart] = [ROUNDING_95 * resolutionOf(survey), stationsApart(survey)];
  const [random, lines] = [seededRandom(0), survey.y.length];
  const planks: number[][] = [];
  for (const i of size > 0 && lines > 1 ? survey.values.keys() : []) {
    const plank = (Math.floor(i / lines) % apart) * NEAREST + ((i % lines) % NEAREST);
    (planks[plank] ??= [...survey.values])[i] += random.next() < 0.5 ? size : -size;
  }
  return planks.flatMap((values) => ({ part: "rounding", survey: frozen({ ...survey, values }) }));
}

/** What smoothing missed is taken as one wave across the plank, in either phase. */
function smoothed(survey: Survey, half: number): SurveyError[] {
  const { y, smoothing = 0 } = survey;
  return (smoothing > 0 ? [sin, cos] : []).map((wave) => {
    const values = survey.values.map(
      (height, i) => height + Math.SQRT2 * smoothing * wave((Math.PI * y[i % y.length]) / half),
    );
    return { part: "smoothing", survey: frozen({ ...survey, values }) };
  });
}

const transposed = (rows: number[][]): number[][] =>
  rows[0].map((_, j) => rows.map((row) => row[j]));

/** Another curve through a row of readings, given their spline. `cell` is the last reading before `at`. */
type Rival = (row: number[], spline: (at: number) => number, at: number, cell: number) => number;

/** On a finer grid, the cells' errors all lean one way, or else alternate. */
function between(survey: Survey, part: "across" | "along", [from, to]: number[], rival: Rival) {
  const { x, y, values } = survey;
  const isAcross = part === "across";
  const knots = isAcross ? y : x;
  const before = knots[0] > from + LEAST_GAP ? [from] : [];
  const walls = [...before, ...knots, ...(knots[knots.length - 1] < to - LEAST_GAP ? [to] : [])];
  const room = Math.min(4, (MAX_READINGS * knots.length) / (values.length * walls.length));
  const places = walls.flatMap((wall, cell) => {
    const width = (walls.at(cell + 1) ?? wall) - wall;
    const count = Math.max(1, Math.floor(Math.min(room, width / LEAST_GAP)));
    return Array.from({ length: count }, (_, i) => ({ cell, at: wall + (width * i) / count }));
  });
  if (places.length === walls.length) return [];
  const sections = x.map((_, i) => values.slice(i * y.length, (i + 1) * y.length));
  const sizes = walls.map(() => 0);
  const rows = (isAcross ? sections : transposed(sections)).map((row) => {
    const spline = splineThrough(knots, row, isAcross ? "quadratic" : "linear");
    return places.map(({ cell, at }) => {
      const height = spline(at);
      const error = rival(row, spline, at, cell - before.length) - height;
      sizes[cell] = Math.max(sizes[cell], Math.abs(error));
      return { height, error, cell };
    });
  });
  const worst = sizes.slice(0, -1).reduce((most, size, i) => (size > sizes[most] ? i : most), 0);
  if (sizes[worst] < LEAST_ERROR) return [];
  const lines = { [isAcross ? "y" : "x"]: places.map(({ at }) => at) };
  return [false, true].map((alternates): SurveyError => {
    const share = (cell: number): number =>
      alternates ? CAUTION.alternating * (cell % 2 === 0 ? 1 : -1) : CAUTION.leaning;
    const heights = rows.map((row) =>
      row.map(({ height, error, cell }) => height + share(cell) * error),
    );
    const changed = { ...lines, values: (isAcross ? heights : transposed(heights)).flat() };
    const middle = (walls[worst] + walls[worst + 1]) / 2;
    return { part, survey: frozen({ ...survey, ...changed }), worst: middle };
  });
}

function across(survey: Survey, half: number): SurveyError[] {
  const { y } = survey;
  return between(survey, "across", [-half, half], (row, spline, at, cell) => {
    if (y.length < NEAREST) {
      // A shape that is 0 at each reading, and as deep as the dish.
      const zeros = y.length % 2 === 1 ? [...y, y[y.length >> 1]] : y;
      const crown = Math.abs((spline(half) + spline(-half)) / 2 - spline(0));
      const depth = Math.max(crown, y.length < 3 ? PARAMETERS.crown.initial : 0);
      return spline(at) + zeros.reduce((height, zero) => (height * (at - zero)) / half, depth);
    }
    const first = clamp(cell - Number(at < 0) - 1, 0, y.length - NEAREST);
    const near = y.slice(first, first + NEAREST);
    // A polynomial is no guide far outside its readings.
    const spacing = (near[NEAREST - 1] - near[0]) / (NEAREST - 1);
    const within = clamp(at, near[0] - spacing, near[NEAREST - 1] + spacing);
    return spline(at) + dot(lagrange(near, within), row.slice(first)) - spline(within);
  });
}

/** Straight lines between stations, carried on to the ends. */
function along(survey: Survey, length: number): SurveyError[] {
  return between(survey, "along", [0, length], (row, _, at, cell) => {
    const first = clamp(cell, 0, Math.max(0, row.length - 2));
    return dot(lagrange(survey.x.slice(first, first + 2), at), row.slice(first, first + 2));
  });
}

let last: { survey: Survey; size: string; errors: SurveyError[] } | undefined;

/** Those of the last frozen survey are kept, so that each is splined once for a shot, its path and the next shot. */
export function surveyErrors(survey: Survey, { length, width }: Values): SurveyError[] {
  const size = [length, width].join();
  if (last?.survey === survey && last.size === size) return last.errors;
  const errors = [
    ...rounded(survey),
    ...across(survey, width / 2),
    ...along(survey, length),
    ...smoothed(survey, width / 2),
  ];
  if ([survey, survey.x, survey.y, survey.values].every(Object.isFrozen))
    last = { survey, size, errors };
  return errors;
}
