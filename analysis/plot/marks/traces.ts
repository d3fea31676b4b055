// Each mark over rows, as a Plotly trace.

import type { Data } from "plotly.js-dist";
import { degrees } from "../../model/units.ts";
import type { Dataset } from "../chart.ts";
import { TEX_TAG } from "../panels/lettering.ts";
import { stroke, type Style } from "../style.ts";
import type { Channel, Mark, RowMark, Values } from "./graphic.ts";
import { markupOf, plainMarkup } from "./labels.ts";
import type { Looks } from "./looks.ts";
import type { ShownScale } from "./scales.ts";

export function nameOf({ name = "", isTyped }: Mark): string {
  return isTyped ? markupOf(name) : plainMarkup(name);
}

/** In SI, with NaN for each gap. */
export function valuesOf(channel: Channel = [], { where }: RowMark, dataset: Dataset): number[] {
  if (typeof channel !== "string") return Array.from(channel, (value) => value ?? NaN);
  const placeOf = (field: string): number =>
    dataset.columns.findIndex((own) => own.field === field);
  return Array.from({ length: dataset.count }, (_, row) => dataset.row(row))
    .filter((cells) => where?.((field) => cells[placeOf(field)]) ?? true)
    .map((cells) => Number(cells[placeOf(channel)] ?? NaN));
}

export interface Canvas {
  dataset: Dataset;
  x: ShownScale;
  y: ShownScale;
  style: Style;
  looks: Looks;
}

/** Undefined for a mark that picks no rows. */
export function traceOf(mark: RowMark, { dataset, x, y, style, looks }: Canvas): Data | undefined {
  const shown = (channel: Channel | undefined, { field, names, at }: ShownScale) =>
    valuesOf(channel ?? field, mark, dataset).map((value) =>
      Number.isFinite(value) ? (names?.[value] ?? at(value)) : null,
    );
  const [xs, ys] = [shown(mark.x, x), shown(mark.y, y)];
  if (xs.length === 0) return undefined;
  const { color, marker, lined, opacity } = looks(mark);
  const name = nameOf(mark);
  const bars = ([below, above]: readonly [Values, Values?], { size }: ShownScale) => {
    const [arrayminus, array] = [below, above ?? below].map((errors) =>
      Array.from(errors, (error) => (Number(error) || 0) / size),
    );
    const look = {
      color: style.palette.ink,
      thickness: stroke(style, 0.45),
      width: stroke(style, 1.1),
    };
    return (
      array.some(Boolean) && { array, ...(above && { arrayminus, symmetric: false }), ...look }
    );
  };
  const [error_x, error_y] = [
    mark.xError && bars(mark.xError, x),
    mark.yError && bars(mark.yError, y),
  ];
  const shared = {
    ...{
      type: "scatter",
      name,
      x: xs,
      y: ys,
      opacity,
      showlegend: name !== "" && !mark.isUnlisted,
    },
    // Hovering cannot show maths, and a template would fill in parts of the user's text.
    hoverinfo: mark.texts ? "x+text" : name && !TEX_TAG.test(name) ? "x+y+name" : "x+y",
    ...{ hoverlabel: { namelength: -1 }, text: mark.texts },
    ...(mark.on && { yaxis: mark.on === "strip" ? "y2" : "y3" }),
    ...{ ...(error_x && { error_x }), ...(error_y && { error_y }) },
  };
  const filled = {
    mode: "lines",
    fill: "toself",
    fillcolor: color,
    line: { width: 0 },
    hoverinfo: "skip",
  };
  switch (mark.mark) {
    case "bars":
      return {
        ...shared,
        type: "bar",
        orientation: "h",
        marker: { color: mark.colours?.map((colour) => looks({ colour }).color) ?? color },
      } as Data;
    case "area":
      return { ...shared, ...filled } as Data;
    case "band":
      return {
        ...shared,
        ...filled,
        opacity: 0.2,
        ...outline(xs, shown(mark.low, y), shown(mark.high, y)),
      } as Data;
    case "points":
      // A mark on the frame's edge is shown whole, unless a range is there to cut.
      return {
        ...shared,
        mode: "markers",
        marker: {
          ...marker,
          ...(mark.angles && { angle: mark.angles.map((angle) => -angle / degrees(1)) }),
        },
        cliponaxis: (x.range ?? y.range) !== undefined,
      } as Data;
    case "line": {
      if (mark.symbol) return { ...shared, ...lined, mode: "lines+markers", marker } as Data;
      // A line cannot show a point that has no neighbour.
      const has = (i: number): boolean => xs[i] !== null && (ys[i] ?? null) !== null;
      const size = ys.map((_, i) =>
        has(i) && !has(i - 1) && !has(i + 1) ? stroke(style, 2.6) : 0,
      );
      const dots = size.some(Boolean) && {
        mode: "lines+markers",
        marker: { color, size, opacity: 1 },
      };
      return { ...shared, ...lined, mode: "lines", ...dots } as Data;
    }
  }
}

/** Out along the top and back along the bottom, for each stretch that has both. */
function outline<Value>(xs: (Value | null)[], lows: (Value | null)[], highs: (Value | null)[]) {
  const stretches: number[][] = [[]];
  xs.forEach((x, i) =>
    [x, lows[i], highs[i]].includes(null) ? stretches.push([]) : stretches.at(-1)?.push(i),
  );
  const around = (out: (Value | null)[], back: (Value | null)[]) =>
    stretches
      .filter(({ length }) => length > 0)
      .flatMap((rows) => [
        ...rows.map((i) => out[i]),
        ...rows.toReversed().map((i) => back[i]),
        null,
      ]);
  return { x: [...around(xs, xs), null], y: [...around(highs, lows), null] };
}
