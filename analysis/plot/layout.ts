// Lays a chart out as a whole Plotly figure, for a screen or for paper.

import type { Layout } from "plotly.js-dist";
import { escaped } from "./captions/text.ts";
import type { AnyChart, PlotlyFigure } from "./chart.ts";
import { drawGrid } from "./panels/grid.ts";
import { LEADING, wrap } from "./panels/lettering.ts";
import type { Style } from "./style.ts";

const TITLE_SCALE = 1.15;

/** An empty title leaves none. With `isFixed`, the figure is exactly `maxHeight` high. */
export function layOut(
  chart: AnyChart,
  style: Style,
  title = "",
  maxHeight = Infinity,
  isFixed = false,
): PlotlyFigure {
  const { palette, fontSize, fontFamily: family, width } = style;
  const padding = Math.round(0.6 * fontSize);
  const size = TITLE_SCALE * fontSize;
  const text = wrap(escaped(title), width - 2 * padding, { size, isBold: true });
  const top = padding + (text ? Math.round(size * (LEADING * text.split("<br>").length + 0.4)) : 0);
  const drawn = chart.draw(style);
  const panels = "panels" in drawn ? drawn : { panels: [drawn], columns: 1 };
  const grid = drawGrid(panels, style, maxHeight - top, isFixed);
  const height = Math.round(top + grid.layout.height);
  const { ink: color, paper, faint } = palette;
  const layout: Partial<Layout> = {
    ...grid.layout,
    ...{ width, height, paper_bgcolor: paper, plot_bgcolor: paper, showlegend: true },
    margin: { l: 0, r: 0, t: top, b: 0, autoexpand: false },
    font: { family, size: fontSize, color },
    hoverlabel: { bgcolor: paper, bordercolor: faint, font: { color, family } },
  };
  // Anchored at the bottom, y is the first baseline, however many lines there are.
  if (text)
    layout.title = {
      ...{ text, font: { size, weight: 600 } },
      ...{ xref: "container", x: padding / width, xanchor: "left" },
      ...{ yref: "container", y: 1 - (padding + size) / height, yanchor: "bottom" },
    };
  return { data: grid.data, layout };
}
