// From marks to a drawing in a style. `layOut` then gives it margins, ticks and a legend.

import type { Data, Layout, Shape } from "plotly.js-dist";
import type { Dataset, Drawing } from "../chart.ts";
import { heightFor, type Style } from "../style.ts";
import { drawMaps } from "./field.ts";
import { type Graphic, type Guide, isRowMark, type RowMark } from "./graphic.ts";
import { markupOf } from "./labels.ts";
import { openLooks, type Seen } from "./looks.ts";
import { axisOf, shownScale } from "./scales.ts";
import { type Canvas, nameOf, traceOf } from "./traces.ts";

/** A share of the width, and limits in lines of type. */
const SHAPES: Record<string, [number, number, number]> = {
  low: [0.42, 16, 24],
  usual: [0.56, 19, 32],
  tall: [0.64, 23, 38],
};

/** An unseen trace holds their places, so that the axes reach them. */
function drawGuides(guides: readonly Guide[], canvas: Canvas) {
  const { style, looks } = canvas;
  const placed = guides.map((guide) => ({
    x: guide.x === undefined ? undefined : canvas.x.at(guide.x),
    y: guide.y === undefined ? undefined : canvas.y.at(guide.y),
    text: nameOf(guide),
  }));
  const shapes = placed.flatMap(({ x, y }, i): Partial<Shape>[] => {
    const { line } = looks({ colour: "faint", width: 0.45, ...guides[i] }).lined;
    const across = x === undefined ? { xref: "x domain", x0: 0, x1: 1 } : { x0: x, x1: x };
    const up = y === undefined ? { yref: "y domain", y0: 0, y1: 1 } : { y0: y, y1: y };
    return guides[i].mark === "rule" ? [{ type: "line", ...across, ...up, line } as Shape] : [];
  });
  const [x, y] = (["x", "y"] as const).map((key) => placed.map((place) => place[key] ?? null));
  const reach = { type: "scatter", name: "Guides", x, y, mode: "none", hoverinfo: "skip" } as const;
  const isReached = guides.length > 0 && !canvas.y.names && !style.isDraft;
  return {
    shapes,
    labels: placed.filter(({ text }) => text !== ""),
    reach: isReached ? [reach] : [],
  };
}

export function drawGraphic(graphic: Graphic, dataset: Dataset, style: Style, seen: Seen): Drawing {
  const { shape, slider, legend, outlines, heading = "" } = graphic;
  const marks = graphic.marks.filter((mark) => mark !== false);
  const [x, y, z, strip] = [graphic.x, graphic.y, graphic.z ?? {}, graphic.strip ?? {}].map(
    (scale) => shownScale(scale, dataset, style.units),
  );
  const canvas = { dataset, x, y, style, looks: openLooks(marks, style, seen) };
  const scales = { strip, gaps: shownScale({}, dataset, style.units) };
  const listed = new Set<string | undefined>();
  const traces = (mark: RowMark): Data[] => {
    const trace = traceOf(mark, { ...canvas, y: mark.on ? scales[mark.on] : y });
    if (!trace || mark.step === undefined) return trace ? [trace] : [];
    const stepped = { ...trace, showlegend: false, step: mark.step } as object as Data;
    if (mark.isUnlisted === true || listed.has(mark.name)) return [stepped];
    // The legend stays as it is, whichever step is shown.
    listed.add(mark.name);
    return [stepped, ...traces({ ...mark, x: [null], y: [null], step: undefined })];
  };
  const rows = marks.filter(isRowMark);
  const maps = drawMaps(
    marks.filter((mark) => mark.mark === "map"),
    z,
    canvas,
  );
  const guides = drawGuides(
    marks.filter((mark): mark is Guide => mark.mark === "rule" || mark.mark === "label"),
    canvas,
  );
  const backdrop = graphic.backdrop?.(style) ?? {};
  const gapLines = Math.max(
    0,
    ...rows.map((mark) => (mark.on === "gaps" ? Number(mark.y?.[0] ?? -1) + 1 : 0)),
  );
  const top = gapLines > 0 ? 0.96 - 0.025 * gapLines : 1;
  const { share = 0.25 } = graphic.strip ?? {};
  const layout: Partial<Layout> = {
    height: shape && heightFor(style, ...SHAPES[shape]),
    ...(maps.blank && { plot_bgcolor: maps.blank }),
    ...backdrop,
    shapes: [...(backdrop.shapes ?? []), ...guides.shapes],
    annotations: [...(backdrop.annotations ?? []), ...maps.annotations],
    xaxis: axisOf(x, style, {
      ...maps.xaxis,
      ...backdrop.xaxis,
      anchor: graphic.strip ? "y2" : "y",
    }),
    yaxis: axisOf(y, style, {
      ...{ ...maps.yaxis, ...backdrop.yaxis },
      domain: [graphic.strip ? share + 0.08 : 0, top],
    }),
    ...(graphic.strip && { yaxis2: axisOf(strip, style, { domain: [0, share] }) }),
    ...(gapLines > 0 && {
      yaxis3: {
        domain: [top + 0.02, 1],
        range: [gapLines - 0.5, -0.5],
        visible: false,
        fixedrange: true,
      },
    }),
  };
  const data = [...maps.data, ...rows.flatMap(traces), ...maps.keys, ...guides.reach];
  return {
    data,
    layout,
    labels: guides.labels,
    heading: markupOf(heading),
    legend,
    outlines,
    slider,
  };
}
