// What a plot shows, as formulas and places in SI.

import type { Points } from "../tables/read/points.ts";

export type Range = readonly [from: number, to: number];

/** Every label may hold TeX between $ signs. */
export interface PlotOptions {
  /** Formulas. With `z`, the plot is a map. */
  x: string;
  y: string;
  z?: string;
  /** Theory lines: formulas for y. */
  curves?: readonly { formula: string; label?: string }[];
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
  points?: Points;
  /** Adds a strip of the points less the simulation, or with no points of the theory lines less it. */
  residuals?: boolean;
}
