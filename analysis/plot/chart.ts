// A chart is defined once, from a result. The page, the command and the notebooks all draw it.

import type { Annotation, Data, Layout, LayoutAxis } from "plotly.js-dist";
import type { Cell } from "../model/shot/result.ts";
import type { Dimension, UnitSystem } from "../model/units.ts";
import type { PlotOptions } from "./plot-options.ts";
import { stroke, type Style } from "./style.ts";
import type { Outlines } from "./panels/lettering.ts";
import type { LegendPlace } from "./panels/panel.ts";

export interface DataColumn {
  /** Its name in CSV, ending in its SI unit. */
  field: string;
  label: string;
  dimension?: Dimension;
}

/** What a chart shows, in SI. Rows are made on demand, because there may be millions. */
export interface Dataset {
  columns: readonly DataColumn[];
  count: number;
  row(index: number): Cell[];
}

export function datasetOf(columns: readonly DataColumn[], rows: readonly Cell[][]): Dataset {
  return { columns, count: rows.length, row: (index) => rows[index] };
}

/** A Plotly figure, as plain data. */
export interface PlotlyFigure {
  data: Data[];
  layout: Partial<Layout>;
}

/** What a chart draws. `layOut` gives it its margins, ticks and legend. */
export interface Drawing extends PlotlyFigure {
  /** At places in the data, in the units shown. With only x or only y, one names a line. */
  labels?: readonly { x?: number; y?: number; text: string }[];
  /** Markup, shown above the frame. */
  heading?: string;
  legend?: LegendPlace;
  /** The typeset maths in its text. */
  outlines?: Outlines;
}

export interface Panels {
  panels: readonly Drawing[];
  columns: number;
}

export type AnyChart = Chart<Drawing | Panels>;

export interface Chart<Drawn = Drawing> {
  title: string;
  /** One or two sentences on what the chart shows to be so. */
  finding(units: UnitSystem): string;
  /** What is plotted, and what is held fixed. */
  caption(units: UnitSystem): string;
  /** How its numbers were made, a sentence each. */
  methods: readonly string[];
  dataset: Dataset;
  /** For a named figure of a sweep: the same as formulas, to be edited. */
  plot?: PlotOptions;
  /** `layout.height` is what it wants when it stands alone; a title and a legend add to it. */
  draw(style: Style): Drawn;
}

/** A height in proportion to the width, within limits counted in lines of type. */
export function heightFor(
  { width, fontSize }: Style,
  aspect: number,
  minLines: number,
  maxLines: number,
): number {
  return Math.round(Math.max(minLines * fontSize, Math.min(maxLines * fontSize, width * aspect)));
}

export function axis(
  style: Style,
  title: string,
  more: Partial<LayoutAxis> = {},
): Partial<LayoutAxis> {
  const { palette, fontSize } = style;
  return {
    title: { text: title, standoff: 0.6 * fontSize, font: { size: fontSize } },
    showline: true,
    linecolor: palette.faint,
    linewidth: stroke(style, 0.45),
    ticks: "outside",
    ticklen: 0.3 * fontSize,
    tickwidth: stroke(style, 0.45),
    tickcolor: palette.faint,
    tickfont: { size: 0.92 * fontSize },
    tickangle: 0,
    gridcolor: palette.grid,
    gridwidth: stroke(style, 0.45),
    zeroline: false,
    exponentformat: "power",
    minexponent: 5,
    hoverformat: ".4~g",
    ...more,
  };
}

type Numbers = (number | null)[];

/** A named trace in the legend, drawn with the given marks. */
export function lineTrace(name: string, x: Numbers, y: Numbers, marks: object): Data {
  const hovertemplate = `%{x}, %{y}<extra>${name}</extra>`;
  return { type: "scatter", name, x, y, showlegend: true, hovertemplate, ...marks };
}

export function zeroLine(style: Style): Partial<LayoutAxis> {
  return { zeroline: true, zerolinecolor: style.palette.faint, zerolinewidth: stroke(style, 0.45) };
}

export function note(style: Style, text: string, more: Partial<Annotation>): Partial<Annotation> {
  return {
    text,
    showarrow: false,
    font: { size: 0.92 * style.fontSize, color: style.palette.faint },
    ...more,
  };
}

/** An entry in the legend, with nothing on the plot. */
export function legendKey(name: string, marks: object): Data {
  return {
    type: "scatter",
    x: [null],
    y: [null],
    name,
    hoverinfo: "skip",
    showlegend: true,
    ...marks,
  };
}

export function inUnit(values: ArrayLike<number>, size: number): (number | null)[] {
  return Array.from(values, (value) => (Number.isFinite(value) ? value / size : null));
}

/** One row, of an object's numbers, words and flags. */
export function datasetOfFields(fields: object): Dataset {
  const flat = Object.entries(fields).filter(
    ([, value]) => value === null || !["object", "undefined"].includes(typeof value),
  );
  return datasetOf(
    flat.map(([field]) => ({ field, label: field })),
    [flat.map(([, value]) => value as Cell)],
  );
}
