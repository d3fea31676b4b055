// The plank from above, as the backdrop of a chart. Its width is stretched, and says by how much.

import type { Layout, Shape } from "plotly.js-dist";
import { markingsOf } from "../../model/equipment/markings.ts";
import { showNumber, shownUnit } from "../../model/quantity.ts";
import type { Setup } from "../../model/shot/setup.ts";
import { heightFor, stroke, type Style } from "../style.ts";
import type { Graphic } from "./graphic.ts";

/** Left, right, top and bottom margins, in lines of type. Fixed, so that the stretch is known. */
const MARGINS = { l: 4.2, r: 1.2, t: 1.6, b: 3.2 };

/** Shows the plank from x = `from` on. `spareLines` of type are kept at the right, for a colour bar. */
export function onPlank(setup: Setup, from = 0, spareLines = 0): Omit<Graphic, "marks"> {
  return {
    x: { field: "x_m", label: "From the shooter's end", dimension: "length" },
    y: { field: "y_m", label: "Left of centre", dimension: "length" },
    backdrop: (style) => plankLayout(setup, style, from, spareLines),
  };
}

function plankLayout(
  { values: { length, width }, equipment }: Setup,
  style: Style,
  from: number,
  spareLines: number,
): Partial<Layout> {
  const { fontSize, palette, units } = style;
  const size = shownUnit("length", units).size;
  const plotWidth = style.width - (MARGINS.l + MARGINS.r + spareLines) * fontSize;
  const wanted = (heightFor(style, 0.27, 12, 17) / plotWidth) * ((length - from) / width);
  const stretch = wanted > 0.35 ? Math.max(1, Math.round(wanted)) : Number(wanted.toPrecision(1));
  const [end, edge] = [length / size, width / 2 / size];
  const lines = markingsOf(equipment, length, width).lines.map((line): Partial<Shape> => ({
    type: "path",
    path: `M${line.map(({ x, y }) => `${String(x / size)},${String(y / size)}`).join("L")}`,
    layer: "below",
    line: { color: palette.maple, width: stroke(style, 0.4) },
  }));
  const fixed = {
    showgrid: false,
    fixedrange: true,
    constrain: "domain",
    showline: false,
  } as const;
  return {
    height:
      (1.04 * plotWidth * stretch * width) / (length - from) + (MARGINS.t + MARGINS.b) * fontSize,
    margin: { l: MARGINS.l * fontSize, r: MARGINS.r * fontSize, t: MARGINS.t * fontSize },
    xaxis: { ...fixed, range: [from / size, end] },
    yaxis: { ...fixed, range: [-edge, edge], scaleanchor: "x", scaleratio: stretch },
    shapes: [
      {
        type: "rect",
        x0: 0,
        x1: end,
        y0: -edge,
        y1: edge,
        layer: "below",
        fillcolor: palette.wood,
        line: { color: palette.maple, width: stroke(style, 0.5) },
      },
      ...lines,
    ],
    annotations: [
      exaggeration(style, stretch === 1 ? "True to scale" : `Width drawn ×${showNumber(stretch)}`),
    ],
  };
}

export function exaggeration(
  { fontSize, palette }: Style,
  text: string,
): NonNullable<Layout["annotations"]>[number] {
  return {
    text,
    showarrow: false,
    xref: "x domain",
    yref: "y domain",
    x: 1,
    y: 1,
    xanchor: "right",
    yanchor: "bottom",
    font: { size: 0.92 * fontSize, color: palette.faint },
  };
}
