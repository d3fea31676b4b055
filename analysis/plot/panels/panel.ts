// One panel of a figure, as the grid is given it. Positions are in pixels from the top left.

import type { ColorBar, Data } from "plotly.js-dist";

export const LEGEND_PLACES = [
  ...["below", "top-left", "top-right", "bottom-left", "bottom-right", "none"],
] as const;
export type LegendPlace = (typeof LEGEND_PLACES)[number];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

type ErrorBars = Partial<Record<"array" | "arrayminus", (number | null)[]>>;

/** What the grid reads of a trace, whatever its type. */
export interface Trace
  extends
    Partial<Record<"x" | "y", (number | string | null)[]>>,
    Partial<Record<"error_x" | "error_y", ErrorBars>>,
    Partial<Record<"type" | "name" | "mode" | "xaxis" | "yaxis" | "legend" | "fillcolor", string>>,
    Partial<Record<"line" | "marker" | "colorscale" | "meta", object>>,
    Partial<Record<"showlegend" | "showscale", boolean>>,
    Partial<Record<"zmin" | "zmax", number>> {
  colorbar?: Partial<ColorBar>;
}

export function asTraces(data: readonly Data[]): Trace[] {
  return data.map((trace) => ({ ...trace }) as Trace);
}

/** Ticks, legends and notes are a little smaller than titles. */
export const SMALL_TYPE = 0.92;
