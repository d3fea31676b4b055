// A plot as a chart, with words that say what was really run.

import { rmsOf } from "../../maths/lists.ts";
import { listed } from "../../model/input-error.ts";
import { showCount } from "../../model/quantity.ts";
import { type Output, outputUnit, showOutput } from "../../model/shot/records/outputs.ts";
import type { UnitSystem } from "../../model/units.ts";
import { capitalised, outputInSentence, outputSubject } from "../captions/text.ts";
import type { Chart } from "../chart.ts";
import { isWithin } from "../marks/editing.ts";
import { MAX_MAP_LINES } from "../marks/field.ts";
import { plotDataset } from "./dataset.ts";
import { lawOf, MAX_CURVE_POINTS, plotGraphic } from "./marks.ts";
import type { Plotted } from "./plot.ts";

function subjectOf({ x, y, z }: Plotted, name: (output: Output) => string): string {
  const words = z
    ? `${name(z.output)} by ${name(x.output)} and ${name(y.output)}`
    : `${name(y.output)} against ${name(x.output)}`;
  // A formula or a symbol keeps its case.
  const { label, symbol } = (z ?? y).output;
  return label === symbol ? words : capitalised(words);
}

const hasBars = ({ points }: Plotted): boolean =>
  points.some(({ xError, yError }) => xError > 0 || yError > 0);

function marksText(plot: Plotted): (string | false | undefined)[] {
  const { options, curves, points, z, members, isCloud, isFit, source } = plot;
  const model = isFit ? "the fitted model" : "the simulation";
  const broken = curves.filter((curve) => lawOf(curve) !== "bessel");
  const formulas = broken.map(({ output }) =>
    outputInSentence(output).replace("closed form", "the closed form"),
  );
  const isFamily = members.length > 1 && !z;
  const shown = points.filter(
    ({ x, y }) => isWithin(x, { range: options.xRange }) && isWithin(y, { range: options.yRange }),
  ).length;
  const count =
    (shown < points.length ? `${String(shown)} of ` : "") + showCount(points.length, "point");
  return [
    isCloud
      ? `Each dot is a ${source.noun}.`
      : !z &&
        curves.length + points.length > 0 &&
        `${isFamily ? "Solid lines are" : "The solid line is"} ${model}.`,
    plot.y.band &&
      !z &&
      !isCloud &&
      "The band is the 95% interval from the table's uncertainty; single throws scatter more.",
    broken.length > 0 &&
      `${broken.length > 1 ? "Broken lines are" : "A broken line is"} ${listed(formulas, "and")}.`,
    broken.length < curves.length && "A broad pale line is the Bessel law.",
    points.length > 0 &&
      `Markers are ${count} (${options.points?.label ?? "measured"})${isFamily && !isFit ? ", filled like the curve whose settings they share" : ""}${hasBars(plot) ? ", with bars for their stated errors" : ""}.`,
    options.residuals &&
      `The strip below is each ${points.length > 0 ? "point" : "formula"} less ${model}.`,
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
  const { source, members, z } = plot;
  const withUnit = (output: Output): string => {
    const { symbol } = outputUnit(output, units);
    return outputInSentence(output) + (symbol && ` (${symbol})`);
  };
  const most = z ? MAX_MAP_LINES : MAX_CURVE_POINTS;
  const isThinned = members.length > most || members.some(({ rows }) => rows.length > most);
  return [
    `${subjectOf(plot, withUnit)}, from ${source.origin(units)}${isThinned ? `, drawn at up to ${String(most)} values of each` : ""}.`,
    ...marksText(plot),
    ...plotWarnings(plot),
    source.conditions(units),
  ]
    .filter(Boolean)
    .join(" ");
}

function finding({ y, z, points, options, source, isFit }: Plotted, units: UnitSystem): string {
  const { output, at } = z ?? y;
  const finite = Float64Array.from({ length: source.count }, (_, row) => at(row))
    .filter(Number.isFinite)
    .sort();
  if (finite.length === 0)
    return `There is nothing to plot: ${source.blank.toLowerCase()}, every one.`;
  const show = (value: number): string => showOutput(output, value, units, 3);
  const rms = rmsOf(points.map(({ residual }) => residual).filter(Number.isFinite));
  const fit =
    (options.residuals ?? isFit) && rms >= 0
      ? ` The points differ from it by ${show(rms)}, root mean square.`
      : "";
  const [low, high] = [show(finite[0]), show(finite[finite.length - 1])];
  const span = low === high ? `is ${low} throughout` : `runs from ${low} to ${high}`;
  return `${outputSubject(output)} ${span}${isFit ? ", as fitted" : ["reading", "row"].includes(source.noun) ? "" : ", as simulated"}.${fit}`;
}

const ERRORS_METHOD =
  "The points' errors were taken as independent, and carried through the formulas of the axes to first order.";

export function plotChart(plot: Plotted): Chart {
  const { source, x, y, z, curves } = plot;
  const formulas = [x, y, z, ...curves].map((series) => series?.formula).join();
  return {
    title: subjectOf(plot, outputInSentence),
    finding: (units) => finding(plot, units),
    caption: (units) => caption(plot, units),
    methods: [...source.methods(formulas), ...(hasBars(plot) ? [ERRORS_METHOD] : [])],
    dataset: plotDataset(plot),
    marks: (units) => plotGraphic(plot, units),
  };
}
