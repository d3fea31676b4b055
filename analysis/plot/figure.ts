// Frames a chart as a whole Plotly figure: type, colours, legend and title.

import type { Layout } from "plotly.js-dist";
import type { Chart, PlotlyFigure } from "./chart.ts";
import { LEADING, widthOf, wrap } from "./panels/lettering.ts";
import type { Style } from "./style.ts";
import { escaped } from "./captions/text.ts";

const TITLE_SCALE = 1.15;

/** Plotly wraps a legend in equal columns, and finds it room itself. This only budgets for it. */
function legendHeight({ data }: PlotlyFigure, { width, fontSize }: Style): number {
  const room = width - 6 * fontSize;
  const widths = data.flatMap((trace) =>
    "showlegend" in trace && trace.showlegend
      ? [widthOf(trace.name ?? "", { size: fontSize }) + 45]
      : [],
  );
  if (widths.length === 0) return 0;
  const fitsOneRow = widths.reduce((sum, each) => sum + each) < room;
  const rows = fitsOneRow
    ? 1
    : Math.ceil(widths.length / Math.max(1, Math.floor(room / Math.max(...widths))));
  return 10 + rows * Math.max(19, 1.3 * fontSize + 3);
}

/** An empty title leaves none. With `isFixed`, the figure is exactly `maxHeight` high. */
export function framed(
  chart: Chart,
  style: Style,
  title = "",
  maxHeight = Infinity,
  isFixed = false,
): PlotlyFigure {
  const { palette, fontSize, fontFamily, width } = style;
  const padding = Math.round(0.6 * fontSize);
  const titleSize = TITLE_SCALE * fontSize;
  const lines = wrap(escaped(title), width - 2 * padding, { size: titleSize, isBold: true })
    .split("<br>")
    .filter(Boolean);
  const titleHeight = lines.length > 0 ? Math.round(titleSize * (LEADING * lines.length + 0.4)) : 0;
  const room = { height: maxHeight - padding - titleHeight, isFixed };
  const plot = chart.draw({ ...style, room });
  // A grid of panels shows its own legends, and has made room for them.
  const wanted =
    (plot.layout.height ?? 0.6 * width) +
    titleHeight +
    (plot.layout.showlegend ? padding : legendHeight(plot, style));
  const top = padding + titleHeight + (plot.layout.margin?.t ?? 0.4 * fontSize);
  const layout: Partial<Layout> = {
    font: { family: fontFamily, size: fontSize, color: palette.ink },
    paper_bgcolor: palette.paper,
    plot_bgcolor: palette.paper,
    showlegend: legendHeight(plot, style) > 0,
    hovermode: "closest",
    hoverlabel: {
      bgcolor: palette.paper,
      bordercolor: palette.faint,
      font: { color: palette.ink, family: fontFamily },
    },
    ...plot.layout,
    legend: {
      orientation: "h",
      x: 0,
      xanchor: "left",
      xref: "paper",
      y: 0,
      yanchor: "bottom",
      yref: "container",
      font: { size: 0.92 * fontSize },
      itemclick: false,
      itemdoubleclick: false,
      bgcolor: "rgba(0,0,0,0)",
      traceorder: "normal",
      maxheight: 0.6,
      ...plot.layout.legend,
    },
    width,
    height: Math.round(isFixed ? maxHeight : Math.min(maxHeight, wanted)),
    margin: { l: padding, r: 2.5 * padding, b: padding, ...plot.layout.margin, t: top },
  };
  if (lines.length > 0) {
    // Anchored at the bottom, y is the first baseline, however many lines there are.
    const firstBaseline = padding + titleSize;
    layout.title = {
      text: lines.join("<br>"),
      font: { size: titleSize, weight: 600 },
      xref: "container",
      x: padding / width,
      xanchor: "left",
      yref: "container",
      y: 1 - firstBaseline / (layout.height ?? 1),
      yanchor: "bottom",
    };
  }
  return { data: plot.data, layout };
}
