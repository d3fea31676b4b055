// What a plot shows, as formulas and places in SI.

import type { Points } from "../tables/read/points.ts";
import type { Range } from "./marks/graphic.ts";
import type { LegendPlace } from "./panels/panel.ts";

/** These suit any chart. Every label may hold TeX between $ signs. */
export interface Edits {
  log?: readonly ("x" | "y")[];
  xLabel?: string;
  yLabel?: string;
  zLabel?: string;
  xRange?: Range;
  yRange?: Range;
  zRange?: Range;
  /** The values of z at which a map has labelled contours. */
  levels?: readonly number[];
  notes?: readonly { x: number; y: number; text: string }[];
  /** Reference lines, each at an x or at a y. */
  lines?: readonly { x?: number; y?: number; label?: string }[];
  /** Shown above the panel, after its letter. */
  heading?: string;
  legend?: LegendPlace;
  /** "time", or a swept input. In HTML it is a slider with a play button. */
  slider?: string;
}

export interface PlotOptions extends Edits {
  /** Formulas. With `z`, the plot is a map. */
  x: string;
  y: string;
  z?: string;
  /** The rows are moments along each shot, and not their ends. */
  path?: boolean;
  /** Theory lines: formulas for y. */
  curves?: readonly { formula: string; label?: string }[];
  points?: Points;
  /** Adds a strip of the points less the simulation, or with no points of the theory lines less it. */
  residuals?: boolean;
}
