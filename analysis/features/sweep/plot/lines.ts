// The simulation's own lines: one for each member of a family, told apart without markers.

import { interpolateRgb } from "d3-interpolate";
import type { Data } from "plotly.js-dist";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { isParameterName } from "../../../model/shot/records/inputs.ts";
import { spread } from "../../../plot/sampling.ts";
import { methodMarks, METHODS, seriesColour, stroke, type Style } from "../../../plot/style.ts";
import { inputsAt, sweptInputs } from "../facts.ts";
import { capitalised, escaped, setting } from "../../../plot/captions/text.ts";
import { BACKDROP, LONE, type Looks } from "./looks.ts";
import { risingRows, shown, trace } from "./marks.ts";
import type { Plotted } from "./plot.ts";

export const MAX_CURVE_POINTS = 2000;
const PALE_BLUE = 5;
/** In grey, a shade and a weight tell each of eight curves. A black theory line shows on the first two. */
const GREYS = [
  "#505050",
  "#a8a8a8",
  "#000000",
  "#787878",
  "#c4c4c4",
  "#909090",
  "#000000",
  "#000000",
];
const GREY_WEIGHTS = [1.3, 1.3, 0.55, 2.4, 2.8, 0.55, 1.7, 2.9];

export function lineOf(look: number, style: Style): { color: string; width: number } {
  const { isGrey } = style.palette;
  if (look === LONE) return methodMarks("engine", style).line;
  if (look === BACKDROP)
    return { color: isGrey ? GREYS[1] : seriesColour(style, PALE_BLUE), width: stroke(style, 1.8) };
  if (!isGrey) return { color: seriesColour(style, look), width: stroke(style, 1.2) };
  return { color: GREYS[look], width: stroke(style, GREY_WEIGHTS[look]) };
}

export function thinned(rows: readonly number[]): number[] {
  return spread(rows.length, MAX_CURVE_POINTS).map((i) => rows[i]);
}

export function memberSettings(
  { sweep, along, members }: Plotted,
  member: number,
  { units }: Style,
): string {
  const values = inputsAt(sweep, members[member][0]);
  const each = sweptInputs(sweep).map((input, i) =>
    setting(input, values[i], units, equipmentOf(sweep.shot)),
  );
  return escaped(each.toSpliced(along, 1).join(", "));
}

function memberName(plot: Plotted, member: number, style: Style): string {
  const first = plot.sweep.axes.toSpliced(plot.along, 1).at(0);
  if (plot.isCloud) return `${METHODS.engine.name}, a dot a shot`;
  if (!first) return METHODS.engine.name;
  const text = memberSettings(plot, member, style);
  // A constant's name keeps its case.
  return isParameterName(first.name) ? capitalised(text) : text;
}

/** Fewer points than this cannot show that curves coincide. */
const MIN_TO_COINCIDE = 12;

/** Taken together in the order of x, curves that lie apart zigzag, and so climb further than they do singly. */
function doCoincide({ x, y, members, options }: Plotted): boolean {
  const heightAt = (row: number): number =>
    options.log?.includes("y") ? Math.log10(y.at(row)) : y.at(row);
  const climb = (rows: number[]): number =>
    risingRows(rows, x)
      .map(heightAt)
      .filter(Number.isFinite)
      .reduce((sum, height, i, all) => sum + Math.abs(height - all[Math.max(0, i - 1)]), 0);
  const lines = members.map(thinned);
  if (lines.length < 2 || lines[0].length < MIN_TO_COINCIDE) return false;
  return climb(lines.flat()) < lines.map(climb).reduce((a, b) => a + b);
}

export function simulationTraces(
  plot: Plotted,
  looks: Looks,
  style: Style,
  showlegend: boolean,
): Data[] {
  const { x, y, members } = plot;
  const isNested = doCoincide(plot);
  return members.map((rows, member) => {
    const [xs, ys] = [x, y].map((series) => shown(series, thinned(rows), style));
    const line = lineOf(looks.members[member], style);
    // Each is narrower than the one under it, and pale enough for theory to show on top.
    const nested = isNested && {
      meta: line,
      line: {
        color: interpolateRgb(line.color, style.palette.paper)(0.3),
        width: stroke(
          style,
          1.6 + (members.length - 1 - member) * Math.min(1.6, 5 / members.length),
        ),
      },
    };
    // A line cannot show a point that has no neighbour.
    const isShown = (i: number): boolean => xs[i] !== null && typeof ys[i] === "number";
    const sizes = ys.map((_, i) =>
      isShown(i) && !isShown(i - 1) && !isShown(i + 1) ? stroke(style, 2.6) : 0,
    );
    const marks = plot.isCloud
      ? { mode: "markers", marker: { color: line.color, size: stroke(style, 1.8) } }
      : sizes.some(Boolean) && {
          mode: "lines+markers",
          marker: { color: line.color, size: sizes, opacity: 1 },
        };
    const name = memberName(plot, member, style);
    return trace(name, xs, ys, { mode: "lines", line, showlegend, ...nested, ...marks });
  });
}
