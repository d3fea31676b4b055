// A plot's words and its table, from what was really run.

import { listed } from "../../../model/input-error.ts";
import { showCount, showQuantity } from "../../../model/quantity.ts";
import { outputUnit, showOutput, type Output } from "../../../model/shot/records/outputs.ts";
import { FATES } from "../../../model/shot/result.ts";
import type { UnitSystem } from "../../../model/units.ts";
import { fieldSuffix } from "../../../model/formula/powers.ts";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import type { Chart, DataColumn, Dataset } from "../../../plot/chart.ts";
import { inputsAt, leftThePlank, sweepConditions, sweepMethods, sweptInputs } from "../facts.ts";
import {
  capitalised,
  inSentence,
  outputInSentence,
  parameterColumn,
} from "../../../plot/captions/text.ts";
import { outputSubject } from "../output.ts";
import { drawCurves } from "./curves.ts";
import { MAX_CURVE_POINTS } from "./lines.ts";
import { drawMap, MAX_MAP_LINES } from "./map.ts";
import { lawOf } from "./looks.ts";
import type { Plotted, Series } from "./plot.ts";

function subjectOf({ x, y, z }: Plotted, name: (output: Output) => string): string {
  const words = z
    ? `${name(z.output)} by ${name(x.output)} and ${name(y.output)}`
    : `${name(y.output)} against ${name(x.output)}`;
  // A formula or a symbol keeps its case.
  const { label, symbol } = (z ?? y).output;
  return label === symbol ? words : capitalised(words);
}

function sweptText({ sweep }: Plotted, units: UnitSystem): string {
  const each = sweptInputs(sweep).map((input, i) => {
    const { values } = sweep.axes[i];
    const show = (value: number): string => showQuantity(value, input.dimension, units);
    const sorted = values.toSorted((a, b) => a - b);
    return values.length > 8
      ? `${inSentence(input)} from ${show(sorted[0])} to ${show(sorted[sorted.length - 1])}`
      : `${inSentence(input)} ${listed(values.map(show), "and")}`;
  });
  return each.join("; ");
}

function marksText({ options, curves, points, z, members, isCloud }: Plotted): string[] {
  const broken = curves.filter((curve) => lawOf(curve) !== "bessel");
  const formulas = listed(
    broken.map(({ output }) => outputInSentence(output).replace("closed form", "the closed form")),
    "and",
  );
  const hasBars = points.some(({ xError, yError }) => xError > 0 || yError > 0);
  const isFamily = members.length > 1;
  return [
    isCloud
      ? "Each dot is a shot."
      : z || curves.length + points.length === 0
        ? ""
        : isFamily
          ? "Solid lines are the simulation."
          : "The solid line is the simulation.",
    broken.length > 0
      ? `${broken.length > 1 ? "Broken lines are" : "A broken line is"} ${formulas}.`
      : "",
    broken.length < curves.length ? "A broad pale line is the Bessel law." : "",
    points.length > 0
      ? `Markers are ${showCount(points.length, "point")} (${options.points?.label ?? "measured"})${isFamily && !z ? ", filled like the curve whose settings they share" : ""}${hasBars ? ", with bars for their stated errors" : ""}.`
      : "",
    options.residuals
      ? `The strip below is each ${points.length > 0 ? "point" : "formula"} less the simulation.`
      : "",
  ];
}

export function plotWarnings({ offLogAxis, options, points }: Plotted): string[] {
  const verb = offLogAxis === 1 ? "is" : "are";
  const unmatched = options.residuals
    ? points.filter(({ residual }) => Number.isNaN(residual)).length
    : 0;
  return [
    offLogAxis > 0 &&
      `${showCount(offLogAxis, "value")} of 0 or less ${verb} left off the log axis.`,
    unmatched > 0 &&
      `There is no residual for ${showCount(unmatched, "point")}, where the simulation gives no value.`,
  ].filter((warning) => warning !== false);
}

function caption(plot: Plotted, units: UnitSystem): string {
  const { sweep, members, z } = plot;
  const withUnit = (output: Output): string => {
    const { symbol } = outputUnit(output, units);
    return outputInSentence(output) + (symbol && ` (${symbol})`);
  };
  const most = z ? MAX_MAP_LINES : MAX_CURVE_POINTS;
  const thinned =
    Math.max(members.length, members[0].length) > most
      ? `, drawn at up to ${String(most)} values of each`
      : "";
  return [
    `${subjectOf(plot, withUnit)}, from ${showCount(sweep.shots, "simulated shot")}: ${sweptText(plot, units)}${thinned}.`,
    ...marksText(plot),
    leftThePlank(sweep).trim(),
    ...plotWarnings(plot),
    sweepConditions(sweep, units),
  ]
    .filter(Boolean)
    .join(" ");
}

function finding({ y, z, points, options, sweep }: Plotted, units: UnitSystem): string {
  const { output, at } = z ?? y;
  const finite = Float64Array.from({ length: sweep.shots }, (_, row) => at(row))
    .filter(Number.isFinite)
    .sort();
  if (finite.length === 0) return `No shot came to rest on the ${equipmentOf(sweep.shot).noun}.`;
  const show = (value: number): string => showOutput(output, value, units, 3);
  const misses = options.residuals
    ? points.map(({ residual }) => residual).filter(Number.isFinite)
    : [];
  const rms = Math.hypot(...misses) / Math.sqrt(misses.length);
  const fit =
    misses.length > 0 ? ` The points differ from it by ${show(rms)}, root mean square.` : "";
  const [low, high] = [show(finite[0]), show(finite[finite.length - 1])];
  const span = low === high ? `is ${low} throughout` : `runs from ${low} to ${high}`;
  return `${outputSubject(output)} ${span}, as simulated.${fit}`;
}

/** A name keeps its usual field. A longer formula is called after its part in the plot. */
function columnOf(
  { output, formula }: Series,
  part: string,
  isOwn = /^\w+$/.test(formula.trim()),
): DataColumn {
  const field = isOwn ? output.field : part + fieldSuffix(output.powers);
  return { field, label: output.label, dimension: output.dimension };
}

/** The simulation's rows, and then the measured ones. */
function datasetOf(plot: Plotted): Dataset {
  const { sweep, x, y, z, curves, points } = plot;
  const inputs = sweptInputs(sweep);
  type Source = [
    DataColumn,
    (row: number) => number | string | null,
    (at: number) => number | string | null,
  ];
  const none = (): null => null;
  const ofSeries = (column: DataColumn, { at }: Series, point: Source[2] = none): Source => [
    column,
    at,
    point,
  ];
  const ofPoints = (
    key: "xError" | "yError" | "residual",
    part: string,
    series: Series,
  ): Source[] =>
    points.some((point) => Number.isFinite(point[key]))
      ? [
          [
            { ...columnOf(series, part, false), label: capitalised(part.replaceAll("_", " ")) },
            none,
            (at) => points[at][key],
          ],
        ]
      : [];
  const all: Source[] = [
    ...(points.length > 0
      ? [
          [
            { field: "source", label: "Source" },
            () => "simulation",
            () => "points",
          ] satisfies Source,
        ]
      : []),
    ...inputs.map((input, i): Source => [
      parameterColumn(input),
      (row) => inputsAt(sweep, row)[i],
      (at) => points[at].inputs[i],
    ]),
    ofSeries(columnOf(x, "x_axis"), x, (at) => points[at].x),
    ofSeries(columnOf(y, "y_axis"), y, (at) => points[at].y),
    ...(z ? [ofSeries(columnOf(z, "z_axis"), z)] : []),
    ...curves.map((curve, i) => ofSeries(columnOf(curve, `curve_${String(i + 1)}`, false), curve)),
    ...ofPoints("xError", "x_axis_error", x),
    ...ofPoints("yError", "y_axis_error", y),
    ...ofPoints("residual", "residual", y),
    [{ field: "fate", label: "Fate" }, (row) => FATES.at(sweep.results.fate[row]) ?? null, none],
  ];
  const sources = all.filter(
    ([{ field }], i) => all.findIndex(([other]) => other.field === field) === i,
  );
  return {
    columns: sources.map(([column]) => column),
    count: sweep.shots + points.length,
    row: (row) =>
      sources.map(([, simulated, measured]) =>
        row < sweep.shots ? simulated(row) : measured(row - sweep.shots),
      ),
  };
}

function methodsOf({ sweep, x, y, z, curves, points }: Plotted): string[] {
  const formulas = [x, y, z, ...curves]
    .map((series) => series?.formula)
    .concat(Object.values(sweep.column ?? {}))
    .join();
  const hasBars = points.some(({ xError, yError }) => xError > 0 || yError > 0);
  return [
    ...sweepMethods(sweep, /\bdrift\b/.test(formulas), /\b(q|closed_form|bessel)\b/.test(formulas)),
    ...(hasBars
      ? [
          "The points' errors were taken as independent, and carried through the formulas of the axes to first order.",
        ]
      : []),
  ];
}

export function plotChart(plot: Plotted): Chart {
  return {
    title: subjectOf(plot, outputInSentence),
    finding: (units) => finding(plot, units),
    caption: (units) => caption(plot, units),
    methods: methodsOf(plot),
    dataset: datasetOf(plot),
    draw(style) {
      const drawing = plot.z ? drawMap(plot, plot.z, style) : drawCurves(plot, style);
      // Alone, it has the shape that it would have among other panels.
      return { ...drawing, layout: { ...drawing.layout, height: undefined } };
    },
  };
}
