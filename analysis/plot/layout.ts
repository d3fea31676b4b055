// Lays a chart out as a whole Plotly figure, for a screen or for paper.

import type { Layout } from "plotly.js-dist";
import { InputError } from "../model/input-error.ts";
import { escaped } from "./captions/text.ts";
import { type AnyChart, type PlotlyFigure, dataAt, type SliderData } from "./chart.ts";
import { drawGraphic } from "./marks/draw.ts";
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
): PlotlyFigure & { slider?: SliderData } {
  const { palette, fontSize, fontFamily: family, width } = style;
  const padding = Math.round(0.6 * fontSize);
  const size = TITLE_SCALE * fontSize;
  const text = wrap(escaped(title), width - 2 * padding, { size, isBold: true });
  const top = padding + (text ? Math.round(size * (LEADING * text.split("<br>").length + 0.4)) : 0);
  const { panels, columns } = "panels" in chart ? chart : { panels: [chart], columns: 1 };
  const graphics = panels.map((panel) => panel.marks(style.units));
  const hasFamily = graphics.some(({ marks }) => marks.some((mark) => mark && mark.member));
  const [each, seen] = [
    { ...style, width: width / columns },
    { member: [], theory: [], hasFamily },
  ];
  const drawings = graphics.map((graphic, i) =>
    drawGraphic(graphic, panels[i].dataset, each, seen),
  );
  const grid = drawGrid(drawings, columns, style, maxHeight - top, isFixed);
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
  const sliders = drawings.flatMap(({ slider }) => slider ?? []);
  if (sliders.length === 0) return { data: grid.data, layout };
  if (new Set(sliders.map(({ label, steps }) => [label, steps].join())).size > 1)
    throw new InputError(
      "one slider serves every panel, so theirs must have the same steps",
      "slider",
    );
  const slider = { ...sliders[0], data: grid.data };
  return { data: dataAt(slider, slider.steps.length - 1), layout, slider };
}
