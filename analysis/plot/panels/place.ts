// Puts one panel's traces, axes and marks into the whole figure, under names of their own.

import type { LayoutAxis } from "plotly.js-dist";
import { GAPS, type Types } from "./cell.ts";
import type { Framed } from "./frames.ts";
import { drawInside } from "./inside.ts";
import { drawLegend, type Sheet } from "./legend.ts";
import { heightOf, letter, TEX_TAG } from "./lettering.ts";
import type { PanelAxis } from "./scales.ts";
import { tickMarks } from "./ticks.ts";

/** By their keys in a layout, such as "xaxis2". */
export type PlacedAxes = Record<string, Partial<LayoutAxis>>;

function placeAxis(
  axis: PanelAxis,
  placed: Framed,
  types: Types,
  sheet: Sheet,
): Partial<LayoutAxis> {
  const { cell, dressing, frame, gutters } = placed;
  const { normal } = types;
  const { given, direction, categories } = axis;
  const { ticks, title = "", labelsDepth = 0, isTurned } = dressing.rulers.get(axis) ?? {};
  const ends = axis.domain.map((share) =>
    direction === "x" ? frame.left + share * frame.width : frame.top + (1 - share) * frame.height,
  );
  const [thickness, middle] = [heightOf(title, normal), (ends[0] + ends[1]) / 2];
  // The titles of a column stand in one line, however wide each panel's numbers are.
  const inner =
    direction === "x"
      ? labelsDepth + GAPS.title * normal.size
      : gutters.left - GAPS.edge * normal.size - thickness;
  const isLettered = TEX_TAG.test(title) || title.includes("<br>");
  if (isLettered) {
    const place =
      direction === "x"
        ? { x: middle, y: frame.top + frame.height + inner + thickness / 2 }
        : { x: frame.left - inner - thickness / 2, y: middle, isUpright: true };
    letter(title, { ...place, isCentred: true }, normal, sheet);
  }
  const onPaper = (at: number): number =>
    direction === "x" ? at / sheet.width : 1 - at / sheet.height;
  return {
    ...given,
    domain: [onPaper(ends[0]), onPaper(ends[1])],
    title: { ...given.title, text: isLettered ? "" : title, standoff: inner - labelsDepth + 2 },
    automargin: false,
    showticklabels: !cell.shared.has(axis),
    ...(isTurned && { tickangle: -90 }),
    // One of a fixed shape shrinks within its frame, and must stay by its title.
    ...(given.constrain && { constraintoward: direction === "x" ? "left" : "bottom" }),
    ...(ticks &&
      categories.length === 0 && {
        ...{ range: [...axis.range], autorange: false, ticklabelstandoff: 2 },
        ...tickMarks(ticks, axis, given),
        ticklabeloverflow: "allow",
      }),
  };
}

function placeColourBar({ cell, dressing, frame }: Framed, { normal }: Types, sheet: Sheet): void {
  if (!cell.bar || !dressing.bar) return;
  const { ticks, title, depth } = dressing.bar;
  const [right, middle] = [frame.left + frame.width, frame.top + frame.height / 2];
  cell.bar.colorbar = {
    ...cell.bar.colorbar,
    ...{ x: (right + GAPS.bar * normal.size) / sheet.width, xanchor: "left", xpad: 0 },
    ...{ y: 1 - middle / sheet.height, yanchor: "middle", len: frame.height / sheet.height },
    ...{ tickmode: "array", tickvals: ticks.values, ticktext: ticks.texts },
    ...{ thickness: GAPS.barWidth * normal.size, ticklabeloverflow: "allow", title: { text: "" } },
  };
  // A slider's other maps.
  for (const trace of cell.traces) if (trace.colorbar) trace.colorbar = cell.bar.colorbar;
  const x = right + depth - heightOf(title, normal) / 2;
  letter(title, { x, y: middle, isCentred: true, isUpright: true }, normal, sheet);
}

export function placePanel(placed: Framed, types: Types, sheet: Sheet, axes: PlacedAxes): void {
  const { cell, dressing, frame, gutters } = placed;
  const { annotations = [], shapes = [], plot_bgcolor } = cell.drawing.layout;
  const ids = new Map<string, string>();
  for (const axis of cell.axes) {
    const earlier = Object.keys(axes).filter((key) => key.startsWith(axis.direction)).length;
    const number = earlier === 0 ? "" : String(earlier + 1);
    ids.set(axis.id, axis.direction + number);
    axes[`${axis.direction}axis${number}`] = placeAxis(axis, placed, types, sheet);
  }
  const renamed = (direction: string, ref = direction): never =>
    ref.replace("paper", `${direction} domain`).replace(/^\w+/, (id) => ids.get(id) ?? id) as never;
  for (const { id, direction, given } of cell.axes) {
    const axis = axes[`${direction}axis${ids.get(id)?.slice(1) ?? ""}`];
    axis.anchor = renamed(direction === "x" ? "y" : "x", given.anchor);
    if (given.scaleanchor) axis.scaleanchor = renamed("x", given.scaleanchor);
  }
  for (const trace of cell.traces)
    Object.assign(trace, { xaxis: renamed("x", trace.xaxis), yaxis: renamed("y", trace.yaxis) });
  const moved = <Mark extends { xref?: unknown; yref?: unknown }>(mark: Mark): Mark => ({
    ...mark,
    xref: renamed("x", mark.xref as string | undefined),
    yref: renamed("y", mark.yref as string | undefined),
  });
  if (plot_bgcolor !== undefined)
    sheet.shapes.push({
      ...{ type: "rect", xref: renamed("x", "paper"), yref: renamed("y", "paper") },
      ...{
        x0: 0,
        x1: 1,
        y0: 0,
        y1: 1,
        layer: "below",
        fillcolor: plot_bgcolor,
        line: { width: 0 },
      },
    });
  sheet.shapes.push(...shapes.map(moved));
  sheet.annotations.push(...annotations.map(moved));

  placeColourBar(placed, types, sheet);
  drawInside(placed, types, sheet);
  const left = frame.left - gutters.left + GAPS.edge * types.normal.size;
  const y = frame.top - gutters.top + heightOf(dressing.heading, types.normal) / 2;
  letter(dressing.heading, { x: left, y }, types.normal, sheet);
  if (cell.legend !== "below") return;
  const centred = frame.left + (frame.width - dressing.legend.width) / 2;
  const furthest =
    frame.left + frame.width + gutters.right - dressing.legend.width - types.small.size / 2;
  const top = frame.top + frame.height + gutters.bottom;
  const place = { left: Math.max(left, Math.min(centred, furthest)), top };
  drawLegend(dressing.legend, place, types.small, sheet);
}
