// One formula against another, a curve for each member of a family. The simulation is a solid line,
// theory a broken one, and only measurements are markers.

import type { Data } from "plotly.js-dist";
import { axis, heightFor, legendKey, zeroLine, type Drawing } from "../../../plot/chart.ts";
import { spread } from "../../../plot/sampling.ts";
import { methodMarks, METHODS, stroke, type Style } from "../../../plot/style.ts";
import { inputsAt } from "../facts.ts";
import { hasLeft, whyNotAt } from "../output.ts";
import { leftLabel, outputTitle } from "../../../plot/captions/text.ts";
import { lineOf, memberSettings, simulationTraces, thinned } from "./lines.ts";
import { looksOf, type Looks } from "./looks.ts";
import {
  axisOf,
  guidesOf,
  pointMarks,
  pointsName,
  pointsTrace,
  risingRows,
  shown,
  theoryMarks,
  theoryName,
  trace,
} from "./marks.ts";
import type { Plotted, PlottedPoint, Series } from "./plot.ts";

const MAX_GAP_MARKS = 40;

/** The curve whose settings a point shares, or −1. */
function memberOf({ sweep, members, along }: Plotted, { inputs }: PlottedPoint): number {
  if (members.length === 1) return -1;
  return members.findIndex(([row]) =>
    inputsAt(sweep, row).every(
      (value, i) => i === along || Math.abs(value - inputs[i]) <= 1e-6 * Math.abs(value),
    ),
  );
}

function theoryTraces(plot: Plotted, looks: Looks, style: Style): Data[] {
  const { x, y, members, options, points } = plot;
  const isFamily = members.length > 1;
  const colourOf = (member: number): string | undefined =>
    isFamily ? lineOf(looks.members[member], style).color : undefined;
  const traces = plot.curves.flatMap((curve, index) => {
    const marksIn = (colour?: string): object =>
      theoryMarks(curve, looks.curves[index], style, colour);
    const line = (series: Series, rows: number[], colour?: string, more?: object): Data => {
      const [xs, ys] = [x, series].map((each) => shown(each, thinned(rows), style));
      return trace(theoryName(curve), xs, ys, { ...marksIn(colour), ...more });
    };
    const residuals = { ...y, at: (row: number) => curve.at(row) - y.at(row) };
    const ink = isFamily ? style.palette.ink : undefined;
    return [
      ...(curve.isCommon
        ? [line(curve, risingRows(members.flat(), x), ink)]
        : members.map((rows, i) => line(curve, rows, colourOf(i)))),
      ...(options.residuals && points.length === 0
        ? members.map((rows, i) => line(residuals, rows, colourOf(i), { yaxis: "y2" }))
        : []),
      legendKey(theoryName(curve), marksIn(ink)),
    ];
  });
  // Where colour tells the member, the kind of line tells the method.
  return isFamily && plot.curves.some(({ isCommon }) => !isCommon)
    ? [legendKey(METHODS.engine.name, methodMarks("engine", style)), ...traces]
    : traces;
}

function pointTraces(plot: Plotted, looks: Looks, style: Style): Data[] {
  const owners = plot.points.map((point) => memberOf(plot, point));
  return [...new Set(owners)]
    .sort((a, b) => a - b)
    .flatMap((member) => {
      const own = plot.points.filter((_, i) => owners[i] === member);
      const index = looks.members[member];
      const marks = pointMarks(
        style,
        member < 0 ? undefined : { index, colour: lineOf(index, style).color },
      );
      const name =
        pointsName(plot) +
        (member < 0 ? "" : `, ${memberSettings(plot, member, style).replace(/ \(\w+ wax\)/, "")}`);
      return [
        pointsTrace(plot, own, "y", style, marks),
        ...(plot.options.residuals
          ? [pointsTrace(plot, own, "residual", style, { ...marks, yaxis: "y2" })]
          : []),
        legendKey(name, marks),
      ];
    });
}

/** The rows that have nothing to plot, marked in a band above the frame, with a line for each curve. */
function gapTraces({ sweep, x, y, members }: Plotted, looks: Looks, style: Style): Data[] {
  const kinds: [name: string, symbol: string, whyAt: (row: number) => string | null][] = [
    [
      leftLabel(sweep.shot),
      "x-thin",
      (row) => (hasLeft(sweep, y.output, row) ? "no end to plot" : null),
    ],
    ["No answer", "square-open", (row) => whyNotAt(sweep, row)],
  ];
  return kinds.flatMap(([name, symbol, whyAt]) => {
    const marksIn = (color: string): object => ({
      mode: "markers",
      marker: {
        symbol,
        color,
        size: stroke(style, 2.6),
        line: { color, width: stroke(style, 0.6) },
      },
    });
    const traces = members.flatMap((rows, member) => {
      const gaps = rows.filter((row) => whyAt(row) && Number.isFinite(x.at(row)));
      if (gaps.length === 0) return [];
      const count = Math.ceil((MAX_GAP_MARKS * gaps.length) / rows.length);
      const marked = spread(gaps.length, count).map((i) => gaps[i]);
      return trace(
        name,
        shown(x, marked, style),
        marked.map(() => member),
        {
          ...marksIn(lineOf(looks.members[member], style).color),
          ...{ yaxis: "y3", text: marked.map(whyAt), hoverinfo: "x+text", cliponaxis: false },
        },
      );
    });
    return traces.length > 0 ? [...traces, legendKey(name, marksIn(style.palette.ink))] : [];
  });
}

export function drawCurves(plot: Plotted, style: Style): Drawing {
  const looks = looksOf(plot, style);
  const { y, members, options } = plot;
  const others = [...theoryTraces(plot, looks, style), ...pointTraces(plot, looks, style)];
  const gaps = gapTraces(plot, looks, style);
  const hasLegend = plot.sweep.axes.length > 1 || others.length + gaps.length > 0;
  const { shapes, labels, reach } = guidesOf(plot, style);
  const top = gaps.length > 0 ? 0.96 - 0.025 * members.length : 1;
  return {
    data: [...simulationTraces(plot, looks, style, hasLegend), ...others, ...gaps, ...reach],
    labels,
    layout: {
      shapes,
      height: options.residuals ? heightFor(style, 0.62, 25, 38) : heightFor(style, 0.56, 19, 32),
      xaxis: { ...axisOf(plot, "x", style), anchor: options.residuals ? "y2" : "y" },
      yaxis: {
        ...{ ...axisOf(plot, "y", style), ...zeroLine(style) },
        domain: [options.residuals ? 0.33 : 0, top],
      },
      ...(options.residuals && {
        yaxis2: axis(style, outputTitle(y.output, style.units, "Residual"), {
          ...{ domain: [0, 0.25], rangemode: "tozero" },
          ...zeroLine(style),
        }),
      }),
      ...(gaps.length > 0 && {
        yaxis3: {
          ...{ domain: [top + 0.02, 1], range: [members.length - 0.5, -0.5] },
          ...{ visible: false, fixedrange: true },
        },
      }),
    },
  };
}
