// A figure as plain data, in SI. It holds its studies, so it can always be computed again.

import type { FigureOptions } from "../../plot/export/print.ts";
import type { PlotOptions, Edits } from "../../plot/plot-options.ts";
import type { FigureName } from "./catalogue.ts";
import type { Study } from "../studies.ts";

export interface PlotPanel extends PlotOptions {
  study: Study;
}

export interface NamedPanel extends Edits {
  chart: FigureName;
  /** The output to plot, for a figure of a sweep that can show any. */
  y?: string;
  study: Study;
}

export type Panel = PlotPanel | NamedPanel;

export const MAX_PANELS = 12;

/** It has no title unless it is given one. */
export interface FigureFile extends FigureOptions {
  /** Of a PNG. */
  dpi?: number;
  /** How many panels stand in a row: 2 unless given. */
  columns?: number;
  /** In reading order. */
  panels: readonly Panel[];
}

export function isPlot(panel: Panel): panel is PlotPanel {
  return !("chart" in panel);
}
