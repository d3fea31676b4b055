// Horizontal bars, largest first, each with its number written beside it.

import { showNumber } from "../../../model/quantity.ts";
import type { Graphic, RowMark, Scale } from "../../../plot/marks/graphic.ts";

export function signed(value: number, digits = 2): string {
  return (value > 0 ? "+" : "") + showNumber(value, digits);
}

export function signedBars(name: string, x: number[]): RowMark {
  const colours = x.map((value) => (value < 0 ? "negative" : "positive"));
  return { mark: "bars", name, isUnlisted: true, x, y: [...x.keys()], colours };
}

/** The numbers stand in a column at the right, where no bar or marker can run into them. */
export function barAxes(
  x: Scale,
  names: string[],
  texts: string[],
  linesEach = 2.5,
): Omit<Graphic, "marks"> {
  const widest = Math.max(0, ...texts.map((text) => text.length));
  return {
    ...{ x: { ...x, zero: "line" }, y: { names } },
    backdrop: ({ fontSize, palette }) => ({
      height: fontSize * (5 + linesEach * Math.max(2, names.length)),
      margin: { r: fontSize * (1.2 + 0.58 * widest) },
      xaxis: { fixedrange: true },
      yaxis: {
        ...{ type: "category", range: [names.length - 0.5, -0.5], fixedrange: true },
        ...{ showgrid: false, showline: false, ticks: "", ticklabelstandoff: 6 },
        visible: names.length > 0,
      },
      annotations: texts.map((text, y) => ({
        ...{ text, y, xref: "paper", x: 1, xanchor: "left", xshift: 0.4 * fontSize },
        ...{ showarrow: false, font: { size: 0.92 * fontSize, color: palette.ink } },
      })),
    }),
  };
}
