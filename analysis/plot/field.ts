// A quantity over two axes, as filled contours, or in a draft as a raster in the same colours.

import { interpolateRgb } from "d3-interpolate";
import type { Data } from "plotly.js-dist";
import { roundStep, spread } from "./sampling.ts";
import { colourScale, stroke, type Style } from "./style.ts";

export interface Field {
  x: number[];
  y: number[];
  /** A row for each y. Null where there is no value. */
  z: (number | null)[][];
  /** With its unit. */
  label: string;
  /** Values that lie far from 0, as end points do, then get the whole of the scale. */
  mayOmitZero?: boolean;
  /** The ends of the colour scale, if they are not to follow from the values. */
  range?: readonly [number, number];
}

const BANDS = 10;
/** Values that differ by a smaller share than this are drawn as one. */
const ROUNDING = 1e-6;

type Span = Record<"low" | "high" | "step", number>;

function spanOver(least: number, most: number): Span {
  const step = roundStep((most - least) / (1.3 * BANDS));
  const [low, high] = [Math.floor(least / step + 1e-9), Math.ceil(most / step - 1e-9)];
  return { low: step * low, high: step * high, step };
}

function span({ z, mayOmitZero, range }: Field): Span {
  if (range) return spanOver(...range);
  let [least, most] = [Infinity, -Infinity];
  for (const row of z) {
    for (const value of row) {
      least = Math.min(least, value ?? least);
      most = Math.max(most, value ?? most);
    }
  }
  const [extent, gap] = [most - least, Math.max(least, -most)];
  if (mayOmitZero && extent < gap && extent > ROUNDING * gap) return spanOver(least, most);
  [least, most] = [Math.min(least, 0), Math.max(most, 0)];
  const reach = Math.max(-least, most) || 1;
  // A speck of the other sign is not worth half of the scale.
  const isSigned = Math.min(-least, most) > 0.01 * reach;
  const step = roundStep(((isSigned ? 2 : 1) * reach) / (1.3 * BANDS));
  const end = step * Math.ceil(reach / step - 1e-9);
  return {
    low: isSigned || -least > most ? -end : 0,
    high: isSigned || most >= -least ? end : 0,
    step,
  };
}

export function fieldTrace(field: Field, style: Style, hasLabels = true): Data {
  const { x, y, z, label } = field;
  const { low, high, step } = span(field);
  const { fontSize, palette } = style;
  const shared = {
    x,
    y,
    z,
    zmin: low,
    zmax: high,
    colorscale: colourScale(style, low, high),
    // Plotly would fill in a part of a user's label, and cannot show maths.
    hovertemplate: `%{x}, %{y}<br>${/%\{|<tex>/.test(label) ? "" : `${label}: `}%{z:.4~g}<extra></extra>`,
    hoverongaps: false,
    colorbar: {
      title: { text: label, side: "right", font: { size: fontSize } },
      thickness: 0.9 * fontSize,
      outlinewidth: 0,
      xpad: 0.3 * fontSize,
      ypad: 0,
      tickfont: { size: 0.92 * fontSize },
      exponentformat: "power",
      minexponent: 5,
    },
  } as const;
  if (style.isDraft)
    return {
      type: "heatmap",
      ...shared,
      colorscale: banded(shared.colorscale, Math.round((high - low) / step)),
      zsmooth: "fast",
    };
  return {
    type: "contour",
    ...shared,
    autocontour: false,
    contours: {
      start: low + step,
      end: high - step / 2,
      size: step,
      showlabels: hasLabels,
      labelfont: { size: 0.85 * fontSize, color: palette.ink },
      labelformat: ".6~g",
    },
    line: { color: palette.faint, width: hasLabels ? stroke(style, 0.3) : 0 },
  };
}

/** Past this many points each way, a labelled contour takes too long for one frame. */
const FINE_LINES = 100;
/** Points about six pixels apart on the widest plot. */
const SCREEN_LINES = 110;
const LABEL_LINES = 30;

function thinned({ x, y, z }: Field, lines: number): Pick<Field, "x" | "y" | "z"> {
  const [columns, rows] = [x, y].map(({ length }) => spread(length, lines));
  return {
    x: columns.map((column) => x[column]),
    y: rows.map((row) => y[row]),
    z: rows.map((row) => columns.map((column) => z[row][column])),
  };
}

/**
 * The same contours, quicker to draw on a screen. Plotly walks a whole line many times to place its
 * label, so on a fine grid the labels ride on an unseen, coarser copy, and the lines go unsmoothed.
 */
export function quickened(trace: Data, field: Field, { isOnScreen }: Style): Data[] {
  const { x, y } = field;
  if (!isOnScreen || trace.type !== "contour" || Math.min(x.length, y.length) <= FINE_LINES)
    return [trace];
  const { contours, line } = trace;
  const fine = {
    ...trace,
    ...thinned(field, SCREEN_LINES),
    contours: { ...contours, showlabels: false },
    line: { ...line, smoothing: 0 },
  };
  if (!contours?.showlabels) return [fine];
  const labels: Data = {
    type: "contour",
    ...thinned(field, LABEL_LINES),
    autocontour: false,
    contours: { ...contours, coloring: "none" },
    line: { width: 0, smoothing: 0 },
    showscale: false,
    showlegend: false,
    hoverinfo: "skip",
  };
  return [fine, labels];
}

/** The same scale in flat steps, whose borders read as contours. */
function banded(scale: [number, string][], bands: number): [number, string][] {
  return Array.from({ length: bands }, (_, band): [number, string][] => {
    const position = ((band + 0.5) / bands) * (scale.length - 1);
    const stop = Math.floor(position);
    const colour = interpolateRgb(scale[stop][1], scale[stop + 1][1])(position - stop);
    return [
      [band / bands, colour],
      [(band + 1) / bands, colour],
    ];
  }).flat();
}

/** One labelled line where the field equals `level`. A percentage is labelled as one. */
export function contourLine(field: Field, level: number, style: Style): Data {
  const { x, y, z } = style.isOnScreen ? thinned(field, FINE_LINES) : field;
  const [size, labelformat] = field.label.endsWith("(%)") ? [100, "~%"] : [1, ".4~g"];
  const { ink } = style.palette;
  return {
    type: "contour",
    x,
    y,
    z: z.map((row) => row.map((value) => value && value / size)),
    showscale: false,
    hoverinfo: "skip",
    autocontour: false,
    contours: {
      start: level / size,
      end: level / size,
      size: 1,
      coloring: "none",
      showlabels: true,
      labelformat,
      labelfont: { size: style.fontSize, color: ink },
    },
    line: { color: ink, width: stroke(style, 0.7) },
    showlegend: false,
  };
}
