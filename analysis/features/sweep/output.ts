// Any output of a sweep, as its charts show it.

import { checkChoice, listed } from "../../model/input-error.ts";
import { showCount } from "../../model/quantity.ts";
import type { Derived } from "../../model/derived/derived.ts";
import { outputUnit, RESULTS, showOutput, type Output } from "../../model/shot/records/outputs.ts";
import { AT_REST, cellsOf, NO_SHOT, WHY_NOT } from "../../model/shot/result.ts";
import type { UnitSystem } from "../../model/units.ts";
import type { SweepResult } from "./sweep.ts";
import type { DataColumn, Dataset } from "../../plot/chart.ts";
import {
  driftFinding,
  inputsAt,
  leftThePlank,
  settingsAt,
  sweptInputs,
  unsolvedNote,
} from "./facts.ts";
import { parameterColumn, outputSubject } from "../../plot/captions/text.ts";

/** `name` is an output's name in formulas. */
export function outputNamed(outputs: readonly Output[], name: string): Output {
  const names = outputs.map(({ symbol }) => symbol);
  return outputs[names.indexOf(checkChoice(name, names, "y"))];
}

/** What a sweep is about: its first unknown, or else its hand's losses, or else drift. */
export function leadingOutput({ solve, spread }: Derived, outputs: readonly Output[]): Output {
  return solve ? outputs[0] : outputNamed(outputs, spread ? "chance_off" : "drift");
}

export function isDrift({ field }: Output): boolean {
  return field === RESULTS.drift.field;
}

/** Whether the output tells of an end that this row's shot did not come to. */
export function hasNoEnd({ results }: SweepResult, output: Output, row: number): boolean {
  return output.needsRest === true && ![AT_REST, NO_SHOT].includes(results.fate[row]);
}

/** Null for a row that has an answer. */
export function whyNotAt({ results, solve }: SweepResult, row: number): string | null {
  return solve ? WHY_NOT[results.why_not[row]] : null;
}

/** NaN where there is nothing to plot. */
export function outputAt(sweep: SweepResult, output: Output, row: number): number {
  return hasNoEnd(sweep, output, row) ? NaN : sweep.results[output.field][row];
}

export function outputFinding(sweep: SweepResult, output: Output, units: UnitSystem): string {
  if (isDrift(output)) return driftFinding(sweep, units);
  let [least, most] = [-1, -1];
  let valueless = 0;
  const at = (row: number): number => outputAt(sweep, output, row);
  for (let row = 0; row < sweep.shots; row++) {
    if (Number.isFinite(at(row))) {
      if (least < 0 || at(row) < at(least)) least = row;
      if (most < 0 || at(row) > at(most)) most = row;
    } else if (!hasNoEnd(sweep, output, row) && !whyNotAt(sweep, row)) valueless++;
  }
  const subject = outputSubject(output);
  const gaps = output.needsRest ? leftThePlank(sweep) : unsolvedNote(sweep);
  if (least < 0) return `${subject} has no value anywhere in this sweep.${gaps}`;
  const others =
    gaps + (valueless > 0 ? ` It has no value for ${showCount(valueless, "shot")}.` : "");
  // Enough digits to tell the ends apart.
  const share = (at(most) - at(least)) / Math.max(-at(least), at(most));
  const digits = [4, 6, 8].find((_, i) => share > [1e-2, 1e-4, 1e-7][i]);
  const value = (row: number): string => showOutput(output, at(row), units, digits);
  if (digits === undefined) return `${subject} is ${value(least)} throughout.${others}`;
  const ends = [least, most].map((row) => `${value(row)} at ${settingsAt(sweep, row, units)}`);
  return `${subject} runs from ${ends.join(", to ")}.${others}`;
}

function outputColumn(output: Output): DataColumn {
  const { field, label, dimension } = output;
  return {
    field,
    dimension,
    label: dimension ? label : `${label} (${outputUnit(output, "metric").symbol})`,
  };
}

/** The swept inputs, the unknowns, the output, and what became of each row. */
export function outputDataset(sweep: SweepResult, output: Output): Dataset {
  const { drift, closed_form, bessel, q } = RESULTS;
  const inputs = sweptInputs(sweep).map(parameterColumn);
  const unknowns = sweep.outputs.slice(0, sweep.solve?.length ?? 0);
  const columns = [
    ...[...unknowns, ...(isDrift(output) ? [drift, closed_form, bessel, q] : [output])].map(
      outputColumn,
    ),
    { field: "fate", label: sweep.spread ? "Fate of the steady shot" : "Fate" },
    ...(sweep.solve ? [{ field: "why_not", label: "Why there is no answer" }] : []),
  ].filter(
    ({ field }, i, all) => ![...inputs, ...all.slice(0, i)].some((other) => other.field === field),
  );
  const cells = columns.map(({ field }) => cellsOf(sweep.results, field));
  return {
    columns: [...inputs, ...columns],
    count: sweep.shots,
    row: (row) => [...inputsAt(sweep, row), ...cells.map((at) => at(row))],
  };
}

/** For a legend: why some rows have nothing to plot. */
export function gapLabel(sweep: SweepResult, output: Output, left: string): string {
  const reasons = [
    ...(output.needsRest && sweep.not_at_rest > 0 ? [left.toLowerCase()] : []),
    ...(sweep.unsolved ? ["no answer"] : []),
  ];
  return listed(reasons) || "no value";
}
