// What curves and maps share: axes, theory lines, measured points, reference lines and notes.

import type { Data, LayoutAxis, Shape } from "plotly.js-dist";
import { outputUnit } from "../../../model/shot/records/outputs.ts";
import { axis, inUnit, type Drawing } from "../../../plot/chart.ts";
import { TEX_TAG } from "../../../plot/panels/lettering.ts";
import type { Range } from "../../../plot/plot-options.ts";
import { methodMarks, stroke, type Style } from "../../../plot/style.ts";
import { outputTitle } from "../../../plot/captions/text.ts";
import { markupOf, plainMarkup } from "./labels.ts";
import { lawOf } from "./looks.ts";
import type { Plotted, PlottedPoint, Series } from "./plot.ts";

export function unitSize({ output }: Series, { units }: Style): number {
  return outputUnit(output, units).size;
}

export function shown(series: Series, rows: readonly number[], style: Style): (number | null)[] {
  return inUnit(rows.map(series.at), unitSize(series, style));
}

/** Those at which the series has a value, in its order. */
export function risingRows(rows: readonly number[], { at }: Series): number[] {
  return rows.filter((row) => Number.isFinite(at(row))).sort((a, b) => at(a) - at(b));
}

/** Arial has no subscript digits. */
function lowered(markup: string): string {
  return markup.replaceAll("₀", "<sub>0</sub>").replaceAll("₁", "<sub>1</sub>");
}

export function titleOf(series: Series, label: string | undefined, { units }: Style): string {
  return label === undefined ? lowered(outputTitle(series.output, units)) : markupOf(label);
}

/** A map ends at the first and the last of its `rows`. */
export function axisOf(
  plot: Plotted,
  direction: "x" | "y",
  style: Style,
  rows?: readonly number[],
): Partial<LayoutAxis> {
  const { options } = plot;
  const [series, isLog] = [plot[direction], options.log?.includes(direction)];
  const whole: Range | undefined = rows && [series.at(rows[0]), series.at(rows[rows.length - 1])];
  const range = (options[`${direction}Range`] ?? whole)?.map((end) => {
    const value = end / unitSize(series, style);
    return isLog ? Math.log10(value) : value;
  });
  const title = titleOf(series, options[`${direction}Label`], style);
  return axis(style, title, {
    type: isLog ? "log" : "linear",
    showgrid: !plot.z,
    ...(range && { range: [range[0], range[1]] }),
  });
}

/** Lengths of dash and gap, in strokes. None is like the closed form's. */
const DASHES = [
  [6, 2.4],
  [0.9, 1.5],
  [6, 1.6, 0.9, 1.6],
  [12, 3],
  [2, 3.5],
  [5, 1.4, 0.9, 1.4, 0.9, 1.4],
];

/** The closed form and the Bessel law look as they do everywhere. `index` picks any other's dashes. */
export function theoryMarks(curve: Series, index: number, style: Style, colour?: string): object {
  const law = lawOf(curve);
  if (law) return methodMarks(law, style, colour);
  const color = colour ?? style.palette.ink;
  const dash = DASHES[index].map((length) => `${String(stroke(style, length))}px`).join();
  return { mode: "lines", line: { color, dash, width: stroke(style, 0.65) } };
}

export function theoryName({ output, label }: Plotted["curves"][number]): string {
  return label === undefined ? lowered(plainMarkup(output.label)) : markupOf(label);
}

/** Hovering shows no name that holds maths. A template would fill in parts of the user's text. */
export function trace(name: string, x: unknown[], y: unknown[], marks: object): Data {
  const hover = {
    hoverinfo: TEX_TAG.test(name) ? "x+y" : "x+y+name",
    hoverlabel: { namelength: -1 },
  };
  return { type: "scatter", name, x, y, ...hover, showlegend: false, ...marks } as Data;
}

export function pointsName({ options }: Plotted): string {
  return markupOf(options.points?.label ?? "Measured");
}

const SYMBOLS = [
  "circle",
  "square",
  "triangle-up",
  "diamond",
  "triangle-down",
  "pentagon",
  "hexagram",
  "bowtie",
];

/** `member` is the curve of the family that the points belong to, if they belong to one. */
export function pointMarks(style: Style, member?: { index: number; colour: string }): object {
  const { ink, paper } = style.palette;
  const marker = {
    symbol: SYMBOLS[member?.index ?? 0],
    size: stroke(style, 3.6),
    color: member?.colour ?? paper,
    line: { color: ink, width: stroke(style, 0.45) },
  };
  return { mode: "markers", marker };
}

export function pointsTrace(
  plot: Plotted,
  points: readonly PlottedPoint[],
  height: "y" | "residual",
  style: Style,
  marks: object,
): Data {
  const column = (key: Exclude<keyof PlottedPoint, "inputs">, series: Series): (number | null)[] =>
    inUnit(
      points.map((point) => point[key]),
      unitSize(series, style),
    );
  const bars = (direction: "x" | "y"): object => {
    const array = column(`${direction}Error`, plot[direction]);
    if (array.every((error) => error === null)) return {};
    const look = {
      color: style.palette.ink,
      thickness: stroke(style, 0.45),
      width: stroke(style, 1.1),
    };
    return { [`error_${direction}`]: { type: "data", array: array.map(Number), ...look } };
  };
  return trace(pointsName(plot), column("x", plot.x), column(height, plot.y), {
    ...{ ...bars("x"), ...bars("y"), ...marks },
  });
}

/** Reference lines and notes. An unseen trace holds their places, so that the axes reach them. */
export function guidesOf(
  plot: Plotted,
  style: Style,
): { shapes: Partial<Shape>[]; labels: Drawing["labels"]; reach: Data[] } {
  const { notes = [], lines = [] } = plot.options;
  const placed = [...lines, ...notes.map((note) => ({ ...note, label: note.text }))].map(
    ({ x, y, label = "" }) => ({
      x: x && x / unitSize(plot.x, style),
      y: y && y / unitSize(plot.y, style),
      text: markupOf(label),
    }),
  );
  const shapes = placed.slice(0, lines.length).map(({ x, y }): Partial<Shape> => ({
    type: "line",
    ...(x === undefined ? { xref: "x domain", x0: 0, x1: 1 } : { x0: x, x1: x }),
    ...(y === undefined ? { yref: "y domain", y0: 0, y1: 1 } : { y0: y, y1: y }),
    line: { color: style.palette.faint, width: stroke(style, 0.45) },
  }));
  const [xs, ys] = [placed.map(({ x }) => x ?? null), placed.map(({ y }) => y ?? null)];
  return {
    shapes,
    labels: placed.filter(({ text }) => text !== ""),
    reach: placed.length > 0 ? [trace("Guides", xs, ys, { mode: "none", hoverinfo: "skip" })] : [],
  };
}
