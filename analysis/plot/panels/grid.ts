// One panel or a grid of them. Plotly's own margins cannot align several frames, so all
// text is measured here, and every part is given its place.

import type { Data } from "plotly.js-dist";
import type { PlotlyFigure, Drawing } from "../chart.ts";
import type { Style } from "../style.ts";
import { GAPS, typesOf, type Cell } from "./cell.ts";
import { frameCells } from "./frames.ts";
import { drawLegend, layOutLegend, legendsAgree, type Sheet } from "./legend.ts";
import { asTraces, type Trace } from "./panel.ts";
import { placePanel, type PlacedAxes } from "./place.ts";
import { axesAgree, axesOf, shareRanges } from "./scales.ts";

export function panelLetter(index: number): string {
  return String.fromCharCode("a".charCodeAt(0) + index);
}

function cellOf(drawing: Drawing, letter: string): Cell {
  const { legend = "below", heading = "" } = drawing;
  const traces = asTraces(drawing.data);
  const keys = legend === "none" ? [] : traces.filter(({ showlegend }) => showlegend);
  for (const trace of traces) trace.showlegend = false;
  return {
    ...{ drawing, traces, keys, legend, axes: axesOf(drawing, traces), shared: new Set() },
    bar: traces.find(({ colorbar, showscale }) => colorbar && showscale !== false),
    heading: `${letter && `<b>(${letter})</b>`} ${heading}`.trim(),
  };
}

function barsAgree(a: Trace, b: Trace | undefined): boolean {
  const spell = (trace?: Trace): string =>
    JSON.stringify([trace?.colorbar?.title?.text, trace?.zmin, trace?.zmax, trace?.colorscale]);
  return spell(a) === spell(b);
}

/** Where neighbours agree, x is labelled at the foot, y at the left, and colour at the right. */
function share(cells: readonly Cell[], columns: number): void {
  cells.forEach((_, i) => {
    const along = (direction: string, isInLine: (other: number) => boolean): void =>
      shareRanges(
        cells
          .flatMap(({ axes }, other) => (isInLine(other) ? axes : []))
          .filter((axis) => axis.direction === direction),
      );
    if (i < columns) along("x", (other) => other % columns === i);
    if (i % columns === 0) along("y", (other) => other >= i && other < i + columns);
  });
  cells.forEach((cell, i) => {
    const left = i % columns > 0 ? cells[i - 1] : undefined;
    for (const axis of cell.axes) {
      const neighbour = axis.direction === "x" ? cells.at(i + columns) : left;
      if (
        axesAgree(
          axis,
          neighbour?.axes.find(({ id }) => id === axis.id),
        )
      )
        cell.shared.add(axis);
    }
    if (left?.bar && barsAgree(left.bar, cell.bar)) {
      for (const trace of left.traces) if (trace.colorbar) trace.showscale = false;
      left.bar = undefined;
    }
  });
}

/** It is at most `room` high, or with `isFixed` exactly so. */
export function drawGrid(
  panels: readonly Drawing[],
  columns: number,
  style: Style,
  room: number,
  isFixed: boolean,
): PlotlyFigure & { layout: { height: number } } {
  const { width, fontSize } = style;
  const types = typesOf(style, new Map(panels.flatMap(({ outlines = [] }) => [...outlines])));
  const edge = GAPS.edge * fontSize;
  const cells = panels.map((panel, i) => cellOf(panel, panels.length > 1 ? panelLetter(i) : ""));
  share(cells, columns);
  const below = cells.filter(({ legend }) => legend === "below");
  const isOneLegend = cells.length > 1 && legendsAgree(below.map(({ keys }) => keys));
  const keys = isOneLegend ? below.flatMap((cell) => cell.keys.splice(0)) : [];
  const legend = layOutLegend(keys, width - 2 * edge, types.small);
  const foot = legend.height + edge / 2;
  const { framed, height } = frameCells(cells, columns, room - foot, isFixed, types);

  const sheet: Sheet = { width, height: height + foot, annotations: [], shapes: [], legends: [] };
  const axes: PlacedAxes = {};
  for (const panel of framed) placePanel(panel, types, sheet, axes);
  drawLegend(legend, { left: (width - legend.width) / 2, top: height }, types.small, sheet);
  return {
    data: cells.flatMap(({ traces }) => traces) as Data[],
    layout: {
      ...{ height: sheet.height, annotations: sheet.annotations, shapes: sheet.shapes, ...axes },
      ...Object.fromEntries(sheet.legends.map((each, i) => [`legend${String(i + 2)}`, each])),
      hovermode: panels.every(({ layout }) => layout.hovermode === false) ? false : "closest",
      bargap: 0.35,
    },
  };
}
