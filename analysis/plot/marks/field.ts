// A quantity over two axes, as filled contours, or in a draft as a raster in the same colours.

import { interpolateRgb } from "d3-interpolate";
import type { Annotation, Data, LayoutAxis } from "plotly.js-dist";
import { showNumber } from "../../model/quantity.ts";
import { roundStep, spread } from "../sampling.ts";
import { stroke, type Style } from "../style.ts";
import type { MapMark } from "./graphic.ts";
import type { ShownScale } from "./scales.ts";
import { type Canvas, nameOf } from "./traces.ts";

export const MAX_MAP_LINES = 200;
/** Plotly paints an uneven raster cell by cell, so a draft has fewer. */
export const DRAFT_LINES = 100;

const BANDS = 13;
/** Values that differ by a smaller share than this are drawn as one. */
const ROUNDING = 1e-6;

/** In the units shown. `z` has a row for each y, and null where there is no value. */
interface Field {
  x: number[];
  y: number[];
  z: (number | null)[][];
}
type Span = Record<"low" | "high" | "step", number>;

function extentOf(fields: readonly Field[]): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (const row of fields.flatMap(({ z }) => z))
    for (const value of row) {
      least = Math.min(least, value ?? least);
      most = Math.max(most, value ?? most);
    }
  return [least, most];
}

function spanOver(least: number, most: number): Span {
  const step = roundStep((most - least) / BANDS);
  const [low, high] = [Math.floor(least / step + 1e-9), Math.ceil(most / step - 1e-9)];
  return { low: step * low, high: step * high, step };
}

function spanOf([least, most]: [number, number], mayOmitZero = false): Span {
  const [extent, gap] = [most - least, Math.max(least, -most)];
  if (mayOmitZero && extent < gap && extent > ROUNDING * gap) return spanOver(least, most);
  const reach = Math.max(-least, most, 0) || 1;
  // A speck of the other sign is not worth half of the scale.
  const isSigned = Math.min(-least, most) > 0.01 * reach;
  return spanOver(isSigned || -least > most ? -reach : 0, isSigned || most >= -least ? reach : 0);
}

/** The diverging palette, with zero neutral. A draft's is in flat steps, whose borders read as contours. */
function colourScale({ low, high, step }: Span, { palette, isDraft }: Style): [number, string][] {
  const stops = palette.diverging.slice(low >= 0 ? 2 : 0, low < 0 && high <= 0 ? 3 : 5);
  if (!isDraft) return stops.map((colour, i) => [i / (stops.length - 1), colour]);
  const bands = Math.round((high - low) / step);
  return Array.from({ length: 2 * bands }, (_, i) => {
    const position = ((Math.floor(i / 2) + 0.5) / bands) * (stops.length - 1);
    const stop = Math.floor(position);
    return [
      Math.ceil(i / 2) / bands,
      interpolateRgb(stops[stop], stops[stop + 1])(position - stop),
    ];
  });
}

/** Where a contour crosses a row or a column of the grid nearest to its middle, clear of other labels. */
function placeOn({ z }: Field, level: number, taken: number[][]): number[] | undefined {
  const [across, up] = [z[0].length - 1, z.length - 1];
  let [best, least]: [number[] | undefined, number] = [undefined, Infinity];
  for (let j = Math.ceil(0.05 * up); j < 0.95 * up; j++)
    for (let i = Math.ceil(0.05 * across); i < 0.95 * across; i++) {
      const here = (z[j][i] ?? NaN) - level;
      if (!(
        here * ((z[j][i + 1] ?? NaN) - level) <= 0 || here * ((z[j + 1][i] ?? NaN) - level) <= 0
      ))
        continue;
      const isClear = ([a, b]: number[]): boolean =>
        Math.abs(a - i) > 0.1 * across || Math.abs(b - j) > 0.09 * up;
      const distance = Math.hypot(i / across - 0.5, j / up - 0.5);
      if (distance < least && taken.every(isClear)) [best, least] = [[i, j], distance];
    }
  if (best) taken.push(best);
  return best;
}

function drawMap(mark: MapMark, field: Field, span: Span, scale: ShownScale, canvas: Canvas) {
  const { style } = canvas;
  const { fontSize, palette, isDraft } = style;
  const { low, high, step } = span;
  const [least, most] = extentOf([field]);
  // Plotly walks a whole contour many times to place its label, which on a fine grid holds up a page.
  const isQuick = style.isOnScreen && Math.min(field.x.length, field.y.length) > DRAFT_LINES;
  const line = (color: string, width: number) => ({
    color,
    width: stroke(style, width),
    smoothing: isQuick ? 0 : 1,
  });
  const labelled = {
    showlabels: !isQuick,
    labelfont: { size: 0.85 * fontSize, color: palette.ink },
  };
  const isPercent = scale.text.endsWith("(%)") && mark.levels !== undefined;
  const isLined = !mark.levels || (palette.isGrey && mark.levels.length === 0);
  const fill = {
    ...{ ...field, step: mark.step, zmin: low, zmax: high, colorscale: colourScale(span, style) },
    // Plotly would fill in a part of a user's label, and cannot show maths.
    hovertemplate: `%{x}, %{y}<br>${/%\{|<tex>/.test(scale.text) ? "" : `${scale.text}: `}%{z:.4~g}<extra></extra>`,
    hoverongaps: false,
    colorbar: {
      title: { text: scale.text },
      outlinewidth: 0,
      ypad: 0,
      tickfont: { size: 0.92 * fontSize },
    },
  };
  if (least > most) return { data: [], annotations: [] };
  if (isDraft) return { data: [{ type: "heatmap", ...fill, zsmooth: "fast" }], annotations: [] };
  const borders = Array.from({ length: Math.round((high - low) / step) }, (_, i) => low + i * step);
  const levels = (isLined ? borders.slice(1) : (mark.levels ?? []).map(scale.at)).filter(
    (level) => least < level && level < most,
  );
  const size = isPercent ? 100 : 1;
  const data = [
    {
      ...{
        type: "contour",
        ...fill,
        autocontour: false,
        line: line(palette.faint, isLined ? 0.3 : 0),
      },
      contours: {
        start: low + step,
        end: high - step / 2,
        size: step,
        labelformat: ".6~g",
        ...(isLined && labelled),
      },
    },
    ...(isLined ? [] : levels).map((level) => ({
      ...{
        type: "contour",
        ...field,
        step: mark.step,
        autocontour: false,
        line: line(palette.ink, 0.7),
      },
      z: field.z.map((row) => row.map((value) => value && value / size)),
      ...{ showscale: false, showlegend: false, hoverinfo: "skip" },
      contours: {
        ...{ start: level / size, end: level / size, size: 1, coloring: "none", ...labelled },
        labelformat: isPercent ? "~%" : ".4~g",
      },
    })),
  ];
  const taken: number[][] = [];
  const annotations = (isQuick ? levels : []).flatMap((level): Partial<Annotation>[] => {
    const place = placeOn(field, level, taken);
    if (!place) return [];
    const [x, y] = (["x", "y"] as const).map((key, i) =>
      canvas[key].log ? Math.log10(field[key][place[i]]) : field[key][place[i]],
    );
    const text = showNumber(level, 6) + (isPercent ? "%" : "");
    return [{ x, y, text, showarrow: false, font: labelled.labelfont, bgcolor: palette.paper }];
  });
  return { data, annotations };
}

/** The maps of a slider's steps share one scale of colour. A map's name is for its blank cells. */
export function drawMaps(marks: readonly MapMark[], scale: ShownScale, canvas: Canvas) {
  const { style } = canvas;
  const most = style.isDraft ? DRAFT_LINES : MAX_MAP_LINES;
  const fields = marks.map(({ x, y, z }): Field => {
    const [columns, rows] = [x, y].map(({ length }) => spread(length, most));
    const shown = (value: number | null) =>
      Number.isFinite(value) ? scale.at(Number(value)) : null;
    return {
      x: columns.map((column) => canvas.x.at(x[column])),
      y: rows.map((row) => canvas.y.at(y[row])),
      z: rows.map((row) => columns.map((column) => shown(z[row][column]))),
    };
  });
  const span = scale.range
    ? spanOver(scale.at(scale.range[0]), scale.at(scale.range[1]))
    : spanOf(extentOf(fields), marks.at(0)?.mayOmitZero);
  const drawn = marks.map((mark, i) => drawMap(mark, fields[i], span, scale, canvas));
  const { faint, isGrey } = style.palette;
  const hasBlanks = fields.some(({ z }) => z.some((row) => row.includes(null)));
  const blank = hasBlanks ? faint + (isGrey ? "" : "80") : undefined;
  const marker = { symbol: "square", size: stroke(style, 6), color: blank };
  const key = { type: "scatter", mode: "markers", x: [null], y: [null], marker, showlegend: true };
  const [xaxis, yaxis] = (["x", "y"] as const).map((direction): Partial<LayoutAxis> => {
    const lines = fields
      .at(0)
      ?.[direction].map((at) => (canvas[direction].log ? Math.log10(at) : at));
    return lines
      ? { showgrid: false, zeroline: false, range: [lines[0], lines[lines.length - 1]] }
      : {};
  });
  return {
    data: drawn.flatMap(({ data }) => data as Data[]),
    annotations: drawn.flatMap(({ annotations }) => annotations),
    keys: hasBlanks ? [{ ...key, name: nameOf(marks[0]) } as Data] : [],
    ...{ blank, xaxis, yaxis },
  };
}
