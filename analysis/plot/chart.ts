// A chart is defined once, from a result. The page, the command and the notebooks all draw it.

import type { Data, Layout } from "plotly.js-dist";
import type { Cell } from "../model/shot/result.ts";
import { type Dimension, type UnitSystem, DIMENSIONS } from "../model/units.ts";
import type { Graphic, Slider } from "./marks/graphic.ts";
import type { PlotOptions } from "./plot-options.ts";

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

/** The longest first, so that _m_s is not taken for _s. */
const SUFFIXES = Object.entries(DIMENSIONS)
  .map(([dimension, { suffix }]) => [dimension as Dimension, suffix] as const)
  .filter(([, suffix]) => suffix !== "")
  .sort(([, a], [, b]) => b.length - a.length);

/** With the dimension that its field ends in, if it states none, and its name in formulas. */
export function describedColumn(column: DataColumn): Required<DataColumn> & { symbol: string } {
  const { field, label } = column;
  const [bySuffix = "ratio", suffix = ""] = SUFFIXES.find(([, each]) => field.endsWith(each)) ?? [];
  // A unit such as _per_s or _n_m is none of ours, and stays in the name.
  const isOurs = !/_(per|times|[ms]\d\w*|kg|n)$/.test(field.slice(0, field.length - suffix.length));
  const stem = isOurs ? field.slice(0, field.length - suffix.length) : field;
  const dimension = column.dimension ?? (isOurs ? bySuffix : "ratio");
  return {
    field,
    dimension,
    label: label === field || (!column.dimension && field.startsWith(`${label}_`)) ? stem : label,
    symbol: stem.replace(/\W+/g, "_"),
  };
}

export function datasetOf(columns: readonly DataColumn[], rows: readonly Cell[][]): Dataset {
  return { columns, count: rows.length, row: (index) => rows[index] };
}

/** A Plotly figure, as plain data. */
export interface PlotlyFigure {
  data: Data[];
  layout: Partial<Layout>;
}

/** `data` holds the traces of every step. One with a `step` shows only at that. */
export interface SliderData extends Slider {
  data: (Data & { step?: number })[];
}

export function dataAt({ data }: SliderData, at: number): Data[] {
  return data.filter(({ step = at }) => step === at);
}

/** What a chart's marks come to in a style. `layOut` gives it its margins, ticks and legend. */
export interface Drawing extends PlotlyFigure, Pick<Graphic, "legend" | "outlines" | "slider"> {
  /** At places in the data, in the units shown. With only x or only y, one names a line. */
  labels?: readonly { x?: number; y?: number; text: string }[];
  /** Markup, shown above the frame. */
  heading?: string;
}

export interface Chart {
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
  marks(units: UnitSystem): Graphic;
}

/** One chart, or several in a grid. */
export type AnyChart =
  Chart | (Omit<Chart, "marks"> & { panels: readonly Chart[]; columns: number });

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
