// An output, or the closed form's error, over any two inputs.

import { groupDigits } from "../../../maths/decimal.ts";
import { InputError } from "../../../model/input-error.ts";
import { showCount, showPercent } from "../../../model/quantity.ts";
import type { Axis } from "../../../model/shot/axis.ts";
import { inputOf } from "../../../model/shot/records/inputs.ts";
import { RESULTS, type Output } from "../../../model/shot/records/outputs.ts";
import type { Shot } from "../../../model/shot/shot.ts";
import type { UnitSystem } from "../../../model/units.ts";
import { MAX_MAP_LINES } from "../../../plot/marks/field.ts";
import { plotGraphic } from "../../../plot/rows/marks.ts";
import type { Series } from "../../../plot/rows/plot.ts";
import type { SweepResult } from "../sweep.ts";
import { besselLaw } from "../../../theory/drift.ts";
import type { Chart, Dataset } from "../../../plot/chart.ts";
import { largestRow } from "../../../plot/sampling.ts";
import {
  closedFormError,
  leftThePlank,
  settingsAt,
  sweepConditions,
  sweepMethods,
  sweptInputs,
  whyNoFormula,
} from "../facts.ts";
import { isDrift, outputDataset, outputFinding, outputNamed } from "../output.ts";
import { outputSubject, inSentence, leftLabel } from "../../../plot/captions/text.ts";
import { inputSeries, outputSeries, sweepPlot } from "./plotted.ts";

const ERROR_OPTIONS = { zLabel: "Closed form's error (%)", levels: [-10, -5, -1, 1, 5, 10] };

/**
 * On the centre line both drifts are 0, and the error is its limit from either side. The Bessel law
 * gives that, since it is exact for small offsets.
 */
function errorAt(sweep: SweepResult, row: number): number {
  const { q, closed_form_m } = sweep.results;
  if (closed_form_m[row] !== 0) return closedFormError(sweep, row);
  return q[row] === 0 ? 0 : q[row] / besselLaw(q[row], 1, 0, 0) - 1;
}

function errorDataset(sweep: SweepResult): Dataset {
  const drift = outputDataset(sweep, RESULTS.drift);
  return {
    columns: [
      ...drift.columns,
      { field: "closed_form_error", label: "Closed form ÷ simulation − 1" },
    ],
    count: drift.count,
    row: (row) => [...drift.row(row), errorAt(sweep, row)],
  };
}

function errorSeries(sweep: SweepResult): Series {
  return {
    formula: "q == 0 ? 0 : 100*((offset == 0 ? q/(1-j0(2*sqrt(q))) : closed_form/drift) - 1)",
    output: RESULTS.q,
    at: (row) => 100 * errorAt(sweep, row),
  };
}

function errorFinding(sweep: SweepResult, units: UnitSystem): string {
  const error = (row: number): number => errorAt(sweep, row);
  const worst = largestRow(sweep.shots, error);
  const { closed_form_m, bessel_m } = sweep.results;
  if (worst < 0 && closed_form_m.some(Number.isFinite))
    return "There is no drift here to compare the closed form with.";
  if (worst < 0)
    return bessel_m.some(Number.isFinite)
      ? `The closed form is for straight shots, so it has no error to show here. The Bessel law does apply.${leftThePlank(sweep)}`
      : whyNoFormula(sweep);
  let [compared, trusted] = [0, 0];
  for (let row = 0; row < sweep.shots; row++) {
    const size = Math.abs(error(row));
    if (size < Infinity) compared++;
    if (size <= 0.05) trusted++;
  }
  const peak = `${showPercent(Math.abs(error(worst)))} out at ${settingsAt(sweep, worst, units)}`;
  const among =
    compared < sweep.shots
      ? `the ${showCount(compared, "straight shot")} that came to rest, of ${groupDigits(sweep.shots)}`
      : "these shots";
  return `The closed form is within 5% on ${showPercent(trusted / compared)} of ${among}, and ${peak}.${leftThePlank(sweep)}`;
}

export function checkMap({ axes, shot }: { shot: Shot; axes: readonly Axis[] }): void {
  if (axes.length !== 2)
    throw new InputError(`a map needs a sweep of two parameters, not ${String(axes.length)}`);
  const narrow = axes.find((axis) =>
    "values" in axis
      ? axis.values.every((value) => value === axis.values[0])
      : axis.count === 1 || axis.from === axis.to,
  );
  if (narrow)
    throw new InputError(
      "a map needs at least two different values on each axis",
      inputOf(shot, narrow.name).option,
    );
}

function chartOf(sweep: SweepResult, quantity: Output | "error", meaning: string): Chart {
  const { axes, shots } = sweep;
  checkMap(sweep);
  const [down, along] = sweptInputs(sweep).map(inSentence);
  const title = `${quantity === "error" ? "The closed form's error" : outputSubject(quantity)} by ${along} and ${down}`;
  const thinned = axes.some(({ values }) => values.length > MAX_MAP_LINES)
    ? `, drawn at up to ${String(MAX_MAP_LINES)} points each way`
    : "";
  const z = quantity === "error" ? errorSeries(sweep) : outputSeries(sweep, quantity);
  const options = quantity === "error" ? ERROR_OPTIONS : {};
  const plot = sweepPlot(sweep, MAX_MAP_LINES, { y: inputSeries(sweep, 0), z, options });
  if (quantity === "error") plot.source.blank = `${leftLabel(sweep.shot)}, or no formula`;
  return {
    title,
    finding: (units) =>
      quantity === "error" ? errorFinding(sweep, units) : outputFinding(sweep, quantity, units),
    caption: (units) =>
      `${title}, from ${showCount(shots, "simulated shot")}${thinned}.${meaning} ${sweepConditions(sweep, units)}`,
    methods: sweepMethods(sweep, quantity === "error" || isDrift(quantity), quantity === "error"),
    dataset: quantity === "error" ? errorDataset(sweep) : outputDataset(sweep, quantity),
    plot: plot.options,
    marks: (units) => ({ ...plotGraphic(plot, units), shape: "tall" }),
  };
}

/** From a sweep of two axes: the first goes up the side. `y` names the output. */
export function mapChart(sweep: SweepResult, y = "drift"): Chart {
  const output = outputNamed(sweep.outputs, y);
  return chartOf(
    sweep,
    output,
    isDrift(output) ? " Drift is positive to the shooter's right." : "",
  );
}

/** From a sweep that has d(drift, INPUT) as a column. */
export function derivativeMapChart(by: "crown" | "mu"): (sweep: SweepResult) => Chart {
  return (sweep) => {
    const formula = `d(drift,${by})`;
    const [name] =
      Object.entries(sweep.column ?? {}).find(([, text]) => text.replace(/\s/g, "") === formula) ??
      [];
    if (name === undefined)
      throw new InputError(
        `this figure needs the sweep to have one, such as slope=${formula}`,
        "column",
      );
    const label = by === "crown" ? "Drift per unit of crown" : "Drift per unit of μ";
    const meaning =
      " The other inputs are held as given. Drift is positive to the shooter's right.";
    const title = `How sensitive drift is to ${by === "crown" ? by : "friction"}`;
    return { ...chartOf(sweep, { ...outputNamed(sweep.outputs, name), label }, meaning), title };
  };
}

export function errorMapChart(sweep: SweepResult): Chart {
  return chartOf(
    sweep,
    "error",
    " The error is closed form ÷ simulation − 1; lines mark 1%, 5% and 10%. Where there is no drift, it is the limit for a small one.",
  );
}
