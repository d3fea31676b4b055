// Horizontal bars, largest first, each with its number written beside it.

import type { Data, Layout } from "plotly.js-dist";
import { showNumber } from "../../../model/quantity.ts";
import { axis, note, zeroLine } from "../../../plot/chart.ts";
import type { Style } from "../../../plot/style.ts";

export function signed(value: number, digits = 2): string {
  return (value > 0 ? "+" : "") + showNumber(value, digits);
}

export function signedBars(style: Style, name: string, labels: string[], values: number[]): Data {
  const { diverging, isGrey, maple } = style.palette;
  const color = values.map((value) => (isGrey ? maple : diverging[value < 0 ? 0 : 4]));
  return {
    type: "bar",
    orientation: "h",
    name,
    x: values,
    y: labels,
    width: 0.56,
    marker: { color },
    showlegend: false,
    hovertemplate: "%{x}<extra>%{y}</extra>",
  };
}

/** The numbers stand in a column at the right, where no bar or marker can run into them. */
export function barLayout(
  style: Style,
  title: string,
  labels: string[],
  texts: string[],
  linesEach = 2.5,
): Partial<Layout> {
  const { fontSize, palette } = style;
  const widest = Math.max(0, ...texts.map((text) => text.length));
  return {
    height: fontSize * (5 + linesEach * Math.max(2, labels.length)),
    margin: { r: fontSize * (1.2 + 0.58 * widest) },
    xaxis: axis(style, title, { ...zeroLine(style), fixedrange: true }),
    yaxis: axis(style, "", {
      type: "category",
      range: [labels.length - 0.5, -0.5],
      showgrid: false,
      showline: false,
      ticks: "",
      ticklabelstandoff: 6,
      fixedrange: true,
      visible: labels.length > 0,
    }),
    annotations: texts.map((text, row) =>
      note(style, text, {
        xref: "paper",
        x: 1,
        xanchor: "left",
        xshift: 0.4 * fontSize,
        y: row,
        font: { size: 0.92 * fontSize, color: palette.ink },
      }),
    ),
  };
}
