// An output against one input, a curve for each value of another. Drift has the formulas' residuals.

import { InputError } from "../../../model/input-error.ts";
import { showCount } from "../../../model/quantity.ts";
import { axisLength, type Axis } from "../../../model/shot/axis.ts";
import { inputOf, isParameterName } from "../../../model/shot/records/inputs.ts";
import { RESULTS } from "../../../model/shot/records/outputs.ts";
import { PARAMETERS } from "../../../model/shot/records/parameters.ts";
import { MAX_FAMILY } from "../../../plot/marks/looks.ts";
import { plotGraphic } from "../../../plot/rows/marks.ts";
import type { SweepResult } from "../sweep.ts";
import type { Chart } from "../../../plot/chart.ts";
import { NO_FORMULA, sweepConditions, sweepMethods } from "../facts.ts";
import { isDrift, outputDataset, outputFinding, outputNamed } from "../output.ts";
import { outputSubject, inSentence } from "../../../plot/captions/text.ts";
import { outputSeries, sweepPlot } from "./plotted.ts";

const MAX_POINTS = 600;

export function checkCurves(axes: readonly Axis[]): void {
  if (axes.length < 1 || axes.length > 2)
    throw new InputError(
      `curves need a sweep of one or two parameters, not ${String(axes.length)}`,
    );
  if (axes.length === 2 && axisLength(axes[0]) > MAX_FAMILY) {
    throw new InputError(
      `a chart holds at most ${String(MAX_FAMILY)} curves; a map shows more`,
      isParameterName(axes[0].name) ? PARAMETERS[axes[0].name].option : "let",
    );
  }
}

/** From a sweep of one axis, or of two: the first then picks the curve. `y` names the output. */
export function curvesChart(sweep: SweepResult, y = "drift"): Chart {
  const { axes, shot, shots } = sweep;
  checkCurves(axes);
  const along = axes[axes.length - 1];
  const output = outputNamed(sweep.outputs, y);
  const curves = (isDrift(output) ? [RESULTS.closed_form, RESULTS.bessel] : [])
    .filter(({ field }) => sweep.results[field].some(Number.isFinite))
    .map((law) => outputSeries(sweep, law));
  const hasFormulas = curves.length > 0;
  const plot = sweepPlot(sweep, MAX_POINTS, {
    ...{ y: outputSeries(sweep, output), curves },
    options: hasFormulas ? { residuals: true } : {},
  });
  const subject = `${outputSubject(output)} against ${inSentence(inputOf(shot, along.name))}`;
  const thinned =
    along.values.length > MAX_POINTS ? `, drawn at ${String(MAX_POINTS)} points a curve` : "";
  const formulas = hasFormulas
    ? "Solid lines are the simulation, dashed lines the closed form (straight shots only) and broad pale lines the Bessel law; the lower panel is each formula less the simulation."
    : isDrift(output) && sweep.not_at_rest + (sweep.unsolved ?? 0) < shots
      ? NO_FORMULA
      : "";
  return {
    title: subject,
    finding: (units) => outputFinding(sweep, output, units),
    caption: (units) =>
      [
        `${subject}${isDrift(output) ? ", positive to the shooter's right" : ""}, from ${showCount(shots, "simulated shot")}${thinned}.`,
        formulas,
        sweepConditions(sweep, units),
      ]
        .filter(Boolean)
        .join(" "),
    methods: sweepMethods(sweep, isDrift(output), hasFormulas),
    dataset: outputDataset(sweep, output),
    plot: plot.options,
    marks: (units) => ({ ...plotGraphic(plot, units), shape: hasFormulas ? "tall" : "usual" }),
  };
}
