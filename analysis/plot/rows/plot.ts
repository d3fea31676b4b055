// A plot of any rows: the numbers that its formulas come to, in SI, and what can be said of the rows.

import { InputError } from "../../model/input-error.ts";
import type { Output } from "../../model/shot/records/outputs.ts";
import type { Cell } from "../../model/shot/result.ts";
import type { UnitSystem } from "../../model/units.ts";
import type { DataColumn } from "../chart.ts";
import type { PlotOptions } from "../plot-options.ts";

/** A formula's value in each row: NaN where it has none, or the shot left the plank. */
export interface Series {
  formula: string;
  output: Output;
  at: (row: number) => number;
  /** The ends of its 95% interval, from the table's uncertainty. */
  band?: Series["at"][];
}

export interface PlottedPoint {
  x: number;
  y: number;
  /** NaN where there is none. */
  xError: number;
  yError: number;
  /** y less the model's, at the point's own settings. */
  residual: number;
  /** Its value in each of the source's `keys`. */
  keys: Cell[];
  /** The member of the family that it belongs to, if any. */
  member?: Member;
}

/** A curve of a family, or a line across a map. */
export interface Member {
  rows: number[];
  /** Empty for a lone curve. */
  name: (units: UnitSystem) => string;
}

export type Column = DataColumn & { at: (row: number) => Cell };

/** Where the rows came from. */
export interface Source {
  count: number;
  /** What one row is. */
  noun: string;
  /** Of a row along its shot, in seconds. */
  time?: (row: number) => number;
  /** In the plot's table: the columns that tell the rows apart, and those that come last. */
  keys: Column[];
  last: Column[];
  /** Follows "from". */
  origin(units: UnitSystem): string;
  /** Ends a caption. */
  conditions(units: UnitSystem): string;
  methods(formulas: string): string[];
  /** Each reason for a row to have nothing to plot, with its mark above the frame. */
  gaps: { name: string; symbol: string; whyAt: (row: number) => string | null }[];
  /** For a map's legend: why it has blank cells. */
  blank: string;
}

export interface Plotted {
  options: PlotOptions;
  source: Source;
  x: Series;
  y: Series;
  z?: Series;
  /** One that `isCommon` depends on nothing but x, so a single line serves a whole family. */
  curves: (Series & { label?: string; isCommon: boolean })[];
  members: Member[];
  /** The rows lie on no curves, and are drawn as dots. */
  isCloud?: boolean;
  /** The lines are a model that was fitted to the points. */
  isFit?: boolean;
  /** The members that show at each step. */
  slider?: { label: string; steps: { name: Member["name"]; members: Member[] }[] };
  /** How many results are 0 or less, on a log axis. */
  offLogAxis: number;
  points: PlottedPoint[];
}

/** The values that a log axis cannot show become gaps, and are counted. */
export function openSeries(log: PlotOptions["log"] = []) {
  const lost = { offLogAxis: 0 };
  function seriesOf(
    { formula, output }: Omit<Series, "at">,
    option: string,
    given: Float64Array,
    mayBeEmpty = false,
  ): Series {
    const isLog = log.some((direction) => direction === (option === "curve" ? "y" : option));
    const before = lost.offLogAxis;
    const values = given.map((value) => {
      if (!Number.isFinite(value)) return NaN;
      if (!isLog || value > 0) return value;
      lost.offLogAxis++;
      return NaN;
    });
    if (!mayBeEmpty && values.every(Number.isNaN))
      throw new InputError(
        lost.offLogAxis > before
          ? `${formula} is 0 or less for every shot, which a log axis cannot show`
          : `${formula} has no finite value for any shot`,
        option,
      );
    return { formula, output, at: (row) => values[row] };
  }
  return { seriesOf, lost };
}

/** Those at which the series has a value, in its order. */
export function risingRows(rows: readonly number[], { at }: Series): number[] {
  return rows.filter((row) => Number.isFinite(at(row))).sort((a, b) => at(a) - at(b));
}
