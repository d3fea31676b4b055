// One formula over two others, as filled contours.

import type { Data } from "plotly.js-dist";
import { heightFor, legendKey, type Drawing } from "../../../plot/chart.ts";
import { contourLine, fieldTrace, quickened, type Field } from "../../../plot/field.ts";
import { spread } from "../../../plot/sampling.ts";
import { stroke, type Style } from "../../../plot/style.ts";
import { gapLabel, isDrift } from "../output.ts";
import { capitalised, leftLabel } from "../../../plot/captions/text.ts";
import {
  axisOf,
  guidesOf,
  pointMarks,
  pointsTrace,
  shown,
  theoryMarks,
  theoryName,
  titleOf,
  trace,
  unitSize,
} from "./marks.ts";
import { looksOf } from "./looks.ts";
import type { Plotted, Series } from "./plot.ts";

export const MAX_MAP_LINES = 200;
/** Plotly paints an uneven raster cell by cell, so a draft has fewer. */
export const DRAFT_LINES = 100;

/** Some of the rows at which a series has a value, in its rising order. */
function rising<Item>(
  items: readonly Item[],
  valueOf: (item: Item) => number,
  { isDraft }: Style,
): Item[] {
  const sorted = items
    .filter((item) => Number.isFinite(valueOf(item)))
    .sort((a, b) => valueOf(a) - valueOf(b));
  return spread(sorted.length, isDraft ? DRAFT_LINES : MAX_MAP_LINES).map((i) => sorted[i]);
}

export function drawMap(plot: Plotted, z: Series, style: Style): Drawing {
  const looks = looksOf(plot, style);
  const { x, y, members, options, points, sweep } = plot;
  const { palette } = style;
  const lines = rising(members, ([row]) => y.at(row), style);
  const places = rising([...members[0].keys()], (i) => x.at(members[0][i]), style);
  const rows = lines.map((line) => places.map((i) => line[i]));
  const [across, up] = [rows[0], rows.map(([row]) => row)];
  const size = unitSize(z, style);
  const field: Field = {
    x: shown(x, across, style).map(Number),
    y: shown(y, up, style).map(Number),
    z: rows.map((line) => shown(z, line, style)),
    label: titleOf(z, options.zLabel, style),
    mayOmitZero: !isDrift(z.output),
    range: options.zRange && [options.zRange[0] / size, options.zRange[1] / size],
  };
  const levels = style.isDraft ? [] : (options.levels ?? []).map((level) => level / size);
  const values = field.z.flat();
  const isCrossed = (level: number): boolean =>
    values.some((value) => (value ?? level) < level) &&
    values.some((value) => (value ?? level) > level);
  const data: Data[] = [
    ...(values.some((value) => value !== null)
      ? quickened(fieldTrace(field, style, !options.levels), field, style)
      : []),
    ...levels.filter(isCrossed).map((level) => contourLine(field, level, style)),
    ...plot.curves.map((curve, i) =>
      trace(theoryName(curve), field.x, shown(curve, across, style), {
        ...theoryMarks(curve, looks.curves[i], style),
        showlegend: true,
      }),
    ),
  ];
  if (points.length > 0)
    data.push(pointsTrace(plot, points, "y", style, { ...pointMarks(style), showlegend: true }));
  const hasBlanks = values.includes(null);
  const blank = palette.isGrey ? palette.faint : `${palette.faint}80`;
  if (hasBlanks) {
    const name = z.gaps ?? capitalised(gapLabel(sweep, z.output, leftLabel(sweep.shot)));
    const marker = { symbol: "square", size: stroke(style, 6), color: blank };
    data.push(legendKey(name, { mode: "markers", marker }));
  }
  const { shapes, labels } = guidesOf(plot, style);
  return {
    data,
    labels,
    layout: {
      shapes,
      height: heightFor(style, 0.66, 20, 38),
      xaxis: axisOf(plot, "x", style, across),
      yaxis: axisOf(plot, "y", style, up),
      ...(hasBlanks && { plot_bgcolor: blank }),
    },
  };
}
