// The numbers that a plot comes to, in SI.

import type { Output } from "../../../model/shot/records/outputs.ts";
import type { SweepResult } from "../sweep.ts";
import type { LegendPlace } from "../../../plot/panels/panel.ts";
import type { PlotOptions } from "../../../plot/plot-options.ts";

export interface PanelOptions {
  /** Shown above the panel, after its letter. */
  heading?: string;
  legend?: LegendPlace;
}

/** A formula's value in each row of the sweep: NaN where it has none, or the shot left the plank. */
export interface Series {
  formula: string;
  output: Output;
  at: (row: number) => number;
  /** For a map's legend: why it has none, where the sweep does not tell. */
  gaps?: string;
}

export interface PlottedPoint {
  x: number;
  y: number;
  /** NaN where there is none. */
  xError: number;
  yError: number;
  /** y less the simulation's, at the point's own settings. */
  residual: number;
  /** Its value of each swept input. NaN for one that it does not give. */
  inputs: number[];
}

export interface Plotted {
  options: PlotOptions;
  sweep: SweepResult;
  x: Series;
  y: Series;
  z?: Series;
  /** One that `isCommon` depends on nothing but x, so a single line serves a whole family. */
  curves: (Series & { label?: string; isCommon: boolean })[];
  /** The place of the swept input that runs along x. */
  along: number;
  /** The rows of each curve of the family, or of each line across a map, in the input's order. */
  members: number[][];
  /** Too many curves to tell apart: `members` is one list, in the order of x, drawn as dots. */
  isCloud?: boolean;
  /** How many results are 0 or less, on a log axis. */
  offLogAxis: number;
  points: PlottedPoint[];
}
