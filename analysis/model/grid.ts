// Readings on a rectangular grid: the heights of a survey, or the friction of a wax map.

import { InputError } from "./input-error.ts";
import { showCount, showLength } from "./quantity.ts";
import type { Parameter } from "./parameter.ts";
import { inches, MILLIMETRE, THOU, type UnitSystem } from "./units.ts";

export const MAX_READINGS = 100_000;

/** In SI. `x` and `y` ascend, and `values[i * y.length + j]` is the reading at x[i], y[j]. */
export interface Grid {
  readonly x: readonly number[];
  readonly y: readonly number[];
  readonly values: readonly number[];
}

export const SURVEY_METHODS = ["heights", "gaps", "gaps-and-levels"] as const;

/** A grid of heights. */
export interface Survey extends Grid {
  /** Gaps under a straightedge show neither tilt nor grade; a spirit level adds the tilt. */
  readonly measured?: (typeof SURVEY_METHODS)[number];
  /** m. If it was smoothed from scattered readings: the rms residual of one that was left out. */
  readonly smoothing?: number;
  /** m. The step that it was read to, if that was stated. */
  readonly resolution?: number;
}

export const RESOLUTION = {
  option: "resolution",
  label: "Resolution",
  dimension: "length",
  range: [0, inches(0.1)],
  slider: [0, 4 * THOU, THOU / 10],
  help: "the step that heights or gaps were read to; unless given, the step that they show",
} satisfies Parameter;

function isNumbers(list: unknown): list is number[] {
  return Array.isArray(list) && list.length > 0 && list.every((value) => Number.isFinite(value));
}

/** Lines closer than this are one line read twice. */
const MIN_SPACING = 1e-5;

function ascends(lines: unknown): lines is number[] {
  return (
    isNumbers(lines) && lines.every((line, i) => i === 0 || line - lines[i - 1] >= MIN_SPACING)
  );
}

export function checkGrid(grid: unknown, option: string): void {
  const { x, y, values, ...errors } = Object(grid) as Partial<Record<keyof Survey, unknown>>;
  if (!ascends(x) || !ascends(y)) {
    throw new InputError(
      "expected x and y to be lists of numbers that ascend by 0.01 mm or more",
      option,
    );
  }
  for (const name of ["smoothing", "resolution"] as const) {
    const size = errors[name] ?? 0;
    if (!(typeof size === "number" && size >= 0 && size < Infinity))
      throw new InputError(`expected ${name} to be a length of 0 or more`, option);
  }
  if (x.length * y.length > MAX_READINGS) {
    throw new InputError(`the limit is ${showCount(MAX_READINGS, "reading")}`, option);
  }
  if (!isNumbers(values) || values.length !== x.length * y.length) {
    throw new InputError(
      `expected ${showCount(x.length * y.length, "finite value")}, one for each x and y`,
      option,
    );
  }
}

/** Freezes a grid, which lets the engine work out its surface once for any number of shots. */
export function frozen<G extends Grid>(grid: G): G {
  for (const list of [grid.x, grid.y, grid.values]) Object.freeze(list);
  return Object.freeze(grid);
}

export function gridOf(
  x: readonly number[],
  y: readonly number[],
  reading: (x: number, y: number) => number,
): Grid {
  return frozen({ x, y, values: x.flatMap((along) => y.map((across) => reading(along, across))) });
}

/** Says how far a grid falls short of the plank's edges, if it does by more than a millimetre. */
export function shortfall(
  { x, y }: Grid,
  length: number,
  width: number,
  units: UnitSystem = "inches",
): string | undefined {
  const along = Math.max(x[0], length - x[x.length - 1]);
  const across = Math.max(y[0] + width / 2, width / 2 - y[y.length - 1]);
  const gaps = [
    ...(along > MILLIMETRE ? [`${showLength(along, units)} short of an end`] : []),
    ...(across > MILLIMETRE ? [`${showLength(across, units)} short of a side`] : []),
  ];
  return gaps.length > 0
    ? `the readings stop ${gaps.join(" and ")}, so the surface is extended smoothly to the edges`
    : undefined;
}
