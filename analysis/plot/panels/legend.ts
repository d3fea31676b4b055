// Legends laid out to the pixel. Each entry is a Plotly legend of its own, which draws its mark.

import { interpolateRgb } from "d3-interpolate";
import type { Legend } from "plotly.js-dist";
import { distinctBy } from "../../maths/lists.ts";
import {
  heightOf,
  letter,
  TEX_TAG,
  widthOf,
  wrap,
  type Lettering,
  type Type,
} from "./lettering.ts";
import type { Box, Trace } from "./panel.ts";

/** Plotly's room for an entry's mark, in pixels whatever the type. */
const MARK_WIDTH = 40;
const MIN_ROW_HEIGHT = 17;

export interface LegendLayout {
  width: number;
  height: number;
  /** `y` is the entry's middle. */
  entries: { trace: Trace; text: string; x: number; y: number }[];
}

/** A line that is widened to show under another has its usual look in `meta`. */
function marksOf({ type, mode, line, meta, marker, fillcolor }: Trace): string {
  return JSON.stringify([type, mode, meta ?? line, marker, fillcolor]);
}

/** Whether two entries have the same hue, to the eye. Black, grey and white mean nothing. */
function isSameColour(...pair: Trace[]): boolean {
  const [a, b] = pair.map(({ meta, line, marker, fillcolor }) => {
    const { color = "" }: { color?: string } = {
      ...marker,
      ...(meta ?? line),
      ...(fillcolor && { color: fillcolor }),
    };
    return (interpolateRgb(color, color)(0).match(/\d+/g) ?? []).slice(0, 3).map(Number);
  });
  return Math.max(...a) - Math.min(...a) > 30 && a.every((part, i) => Math.abs(part - b[i]) < 25);
}

/** One legend can serve several panels if no name has two marks, and no mark or colour two meanings. */
export function legendsAgree(panels: readonly (readonly Trace[])[]): boolean {
  const meetIn = (keys: readonly Trace[], ...pair: Trace[]): boolean =>
    pair.every(({ name }) => keys.some((key) => key.name === name));
  const agree = (a: Trace, b: Trace): boolean =>
    (a.name === b.name) === (marksOf(a) === marksOf(b)) &&
    (!isSameColour(a, b) || panels.some((keys) => meetIn(keys, a, b)));
  return panels.every((own, i) =>
    panels
      .slice(0, i)
      .flat()
      .every((a) => own.every((b) => agree(a, b))),
  );
}

/** In aligned columns, with as few rows as will fit. */
export function layOutLegend(
  keys: readonly Trace[],
  room: number,
  type: Type,
  isColumn = false,
): LegendLayout {
  const items = distinctBy(keys, "name").map((trace) => ({
    trace,
    text: wrap(trace.name ?? "", room - MARK_WIDTH, type),
  }));
  const gap = 0.7 * type.size;
  /** Where each column begins, and the last one ends, when it is filled downward. */
  const leftsAt = (depth: number): number[] => {
    const lefts = [0];
    for (let first = 0; first < items.length; first += depth) {
      const widths = items.slice(first, first + depth).map(({ text }) => widthOf(text, type));
      lefts.push(lefts[lefts.length - 1] + MARK_WIDTH + Math.max(...widths) + gap);
    }
    return lefts;
  };
  const widthAt = (depth: number): number => Math.max(0, Math.max(...leftsAt(depth)) - gap);
  let depth = isColumn ? items.length : Math.min(1, items.length);
  while (depth < items.length && widthAt(depth) > room) depth++;
  const [width, lefts] = [widthAt(depth), leftsAt(depth)];
  const rows = Array.from({ length: depth }, (_, row) =>
    items
      .filter((_, i) => i % depth === row)
      .map((item, column) => ({ ...item, x: lefts[column] })),
  );
  let height = 0;
  const entries = rows.flatMap((row) => {
    const own = Math.max(MIN_ROW_HEIGHT, ...row.map(({ text }) => heightOf(text, type)));
    height += own;
    return row.map((entry) => ({ ...entry, y: height - own / 2 }));
  });
  return { width, height, entries };
}

export interface Sheet extends Lettering {
  width: number;
  height: number;
  legends: Partial<Legend>[];
}

function isSpeck({ mode, marker = {} }: Trace, { size }: Type): boolean {
  return mode === "markers" && "size" in marker && Number(marker.size) < 0.38 * size;
}

export function drawLegend(
  { entries }: LegendLayout,
  { left, top }: Pick<Box, "left" | "top">,
  type: Type,
  sheet: Sheet,
): void {
  for (const { trace, text, x, y } of entries) {
    const hasMaths = TEX_TAG.test(text);
    if (hasMaths) letter(text, { x: left + x + MARK_WIDTH, y: top + y }, type, sheet);
    const count = sheet.legends.push({
      ...{ xref: "paper", x: (left + x) / sheet.width, xanchor: "left" },
      ...{ yref: "paper", y: 1 - (top + y) / sheet.height, yanchor: "middle" },
      ...{ orientation: "v", itemclick: false, itemdoubleclick: false, bgcolor: "rgba(0,0,0,0)" },
      font: { size: type.size },
      // A speck of a marker could not be told from another.
      ...(isSpeck(trace, type) && { itemsizing: "constant" }),
    });
    const legend = `legend${String(count + 1)}`;
    Object.assign(trace, { name: hasMaths ? " " : text, showlegend: true, legend });
  }
}
