// What a shot comes to, alone and in bulk.

import { RESULTS } from "./records/outputs.ts";

/** In the order of their codes. */
export const FATES = ["rest", "off-end", "off-side", "unsettled"] as const;
export type Fate = (typeof FATES)[number];
export const AT_REST = FATES.indexOf("rest");

/** A piece that is still creeping has not left, and counts where it lies. */
export function hasLeft(fate: Fate | undefined): boolean {
  return fate === "off-end" || fate === "off-side";
}

/** Each completes "The weight …". */
export const FATE_PHRASES: Record<Fate, string> = {
  rest: "comes to rest",
  "off-end": "goes off the end",
  "off-side": "goes off the side",
  unsettled: "is still creeping",
};

export interface ShotResult {
  /** Where the weight's centre stopped, or crossed an edge. */
  x_m: number;
  y_m: number;
  /** Its distance from the launch line, positive to the shooter's right. */
  drift_m: number;
  time_s: number;
  fate: Fate;
  /** At release. */
  speed_m_s: number;
  /** crown × distance / (μ × halfWidth²). Null on a grid. */
  q: number | null;
  /** Null unless a straight shot comes to rest on a plain dish with constant μ. */
  closed_form_m: number | null;
  /** Null unless the shot comes to rest on a plain dish with constant μ. */
  bessel_m: number | null;
}

const { x, y, drift, time, ...others } = RESULTS;
export const RESULT_FIELDS = [
  ...[x, y, drift, time].map(({ field }) => field),
  "fate" as const,
  ...Object.values(others).map(({ field }) => field),
];
export type ResultField = (typeof RESULT_FIELDS)[number];

/** The fate of a row for which no answer was found, and so no shot was played. */
export const NO_SHOT = FATES.length;

/** Why a row has no answer, in the order of their codes. 0 is a row that has one. */
export const WHY_NOT = [
  null,
  "no shot in the range comes to rest on the surface",
  "the formula has no value for any shot in the range",
  "no shot in the range meets the target",
  "the target is met only by a shot that goes over the edge",
  "the formula jumps past the target without meeting it",
  "no shot that meets both targets was found in the ranges",
] as const;

/**
 * A column for each field, and for each derived output. NaN stands for null, a fate is its
 * index in `FATES`, `solved` is 1 or 0, and `why_not` is an index in `WHY_NOT`.
 */
export type ResultColumns = Record<Exclude<ResultField, "fate">, Float64Array> & {
  fate: Uint8Array;
} & Record<string, Float64Array | Uint8Array>;

export function emptyResults(
  count: number,
  fields: readonly string[] = RESULT_FIELDS,
): ResultColumns {
  const columns = fields.map((field) => [
    field,
    field === "fate" ? new Uint8Array(count) : new Float64Array(count),
  ]);
  return Object.fromEntries(columns) as ResultColumns;
}

export function copyResults(from: ResultColumns, into: ResultColumns, at: number): void {
  for (const [field, column] of Object.entries(from)) into[field].set(column, at);
}

export type Cell = number | string | boolean | null;

/** What the codes stand for, in the columns that hold codes. */
export const LABELS: ReadonlyMap<string, readonly Cell[]> = new Map<string, readonly Cell[]>([
  ["fate", [...FATES, null]],
  ["solved", [false, true]],
  ["why_not", WHY_NOT],
]);

/** Reads a column's codes as what they stand for. A number is left as it is. */
export function cellsOf(results: ResultColumns, field: string): (row: number) => Cell {
  const column = results[field];
  const labels = LABELS.get(field);
  return labels ? (row) => labels[column[row]] : (row) => column[row];
}

export function orNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}

/** One row, with its derived outputs. If that row has no answer, its results are all null. */
export function resultAt(results: ResultColumns, row: number): ShotResult & Record<string, Cell> {
  const cells = Object.keys(results).map((field) => {
    const cell = cellsOf(results, field)(row);
    return [field, typeof cell === "number" ? orNull(cell) : cell];
  });
  return Object.fromEntries(cells) as ReturnType<typeof resultAt>;
}
