// What the charts of a sweep share: its values by row, its conditions, and what it found.

import { namesOf } from "../../maths/lists.ts";
import { searchField } from "../../model/derived/planning.ts";
import { equipmentOf } from "../../model/equipment/equipment.ts";
import { listed } from "../../model/input-error.ts";
import { showCount, showLength, showPercent } from "../../model/quantity.ts";
import { inputOf, type Input } from "../../model/shot/records/inputs.ts";
import { AT_REST, WHY_NOT } from "../../model/shot/result.ts";
import type { UnitSystem } from "../../model/units.ts";
import type { SweepResult } from "./sweep.ts";
import {
  DRIFT_METHOD,
  slideMethods,
  THEORY_METHOD,
  DERIVATIVE_METHOD,
} from "../../plot/captions/methods.ts";
import { derivedText } from "../../plot/captions/derived-text.ts";
import { largestRow } from "../../plot/sampling.ts";
import { heldFixed, setting } from "../../plot/captions/text.ts";

export const NO_FORMULA =
  "Neither formula applies here: both need a plain dish, with no tilt or grade, and constant friction.";

/** For a sweep in which no shot has a value by the Bessel law. */
export function whyNoFormula(sweep: SweepResult): string {
  const hasRested = sweep.not_at_rest + (sweep.unsolved ?? 0) < sweep.shots;
  return hasRested
    ? NO_FORMULA
    : `The formulas are for shots that come to rest.${leftThePlank(sweep)}`;
}

/** NaN for a shot that left the plank: where it crossed the edge is no drift to plot. */
function restingDrift({ results }: SweepResult, row: number): number {
  return results.fate[row] === AT_REST ? results.drift_m[row] : NaN;
}

/** closed form ÷ engine − 1. NaN where there is no drift to compare. */
export function closedFormError({ results }: SweepResult, row: number): number {
  return results.drift_m[row] === 0 ? NaN : results.closed_form_m[row] / results.drift_m[row] - 1;
}

export type Swept = Pick<SweepResult, "shot" | "axes">;

export function sweptInputs({ shot, axes }: Swept): Input[] {
  return axes.map(({ name }) => inputOf(shot, name));
}

export function inputsAt({ axes }: Swept, row: number): number[] {
  let rest = row;
  return axes
    .toReversed()
    .map(({ values }) => {
      const value = values[rest % values.length];
      rest = Math.floor(rest / values.length);
      return value;
    })
    .reverse();
}

export function settingsAt(sweep: SweepResult, row: number, units: UnitSystem): string {
  return listed(
    inputsAt(sweep, row).map((value, i) =>
      setting(sweptInputs(sweep)[i], value, units, equipmentOf(sweep.shot)),
    ),
    "and",
  );
}

/** Ends a caption: what was asked of each shot, and what was held fixed. */
export function sweepConditions(sweep: SweepResult, units: UnitSystem): string {
  const { shot, axes, solve } = sweep;
  const held = heldFixed(shot, namesOf(axes), units, namesOf(solve));
  return [...derivedText(sweep, shot, units), held, ...stoppingPlaces(sweep, units)].join(" ");
}

/** Uneven wax, or a slope along the plank, stops a shot far from where it was aimed. */
function stoppingPlaces({ results, shots, shot }: SweepResult, units: UnitSystem): string[] {
  let [nearest, furthest] = [Infinity, -Infinity];
  for (let row = 0; row < shots; row++) {
    if (results.fate[row] !== AT_REST) continue;
    nearest = Math.min(nearest, results.x_m[row]);
    furthest = Math.max(furthest, results.x_m[row]);
  }
  if (nearest > furthest) return [];
  const ends = new Set([nearest, furthest].map((x) => showLength(x, units)));
  return [`Those at rest lie ${[...ends].join(" to ")} down the ${equipmentOf(shot).noun}.`];
}

/** `hasTheory` if the chart shows the closed form or the Bessel law. */
export function sweepMethods(sweep: SweepResult, isOfDrift: boolean, hasTheory = false): string[] {
  const varied = [...sweep.axes, ...(sweep.solve ?? [])].map(({ name }) => name);
  return [
    ...slideMethods(sweep.shot, varied, sweep, sweep.accuracy_m),
    ...(isOfDrift ? [DRIFT_METHOD] : []),
    ...(/\bd ?\(/.test(Object.values(sweep.column ?? {}).join()) ? [DERIVATIVE_METHOD] : []),
    ...(hasTheory ? [THEORY_METHOD] : []),
  ];
}

/** How the formulas compare with a drift, as the rest of a sentence. Undefined if neither applies. */
export function formulaVerdict(
  drift: number,
  closedForm: number,
  bessel: number,
): string | undefined {
  const [closedError, besselError] = [closedForm / drift - 1, bessel / drift - 1];
  if (!Number.isFinite(besselError)) return undefined;
  const besselPart = `the Bessel law is off by ${showPercent(Math.abs(besselError), 1)}`;
  if (!Number.isFinite(closedError)) return besselPart;
  return `the closed form ${closedError < 0 ? "falls short" : "overshoots"} by ${showPercent(Math.abs(closedError))}, and ${besselPart}`;
}

/** A sentence for each reason that some rows have no answer, and one for those that have many. */
export function unsolvedNote({ solve = [], outputs, results }: SweepResult): string {
  if (solve.length === 0) return "";
  const starts = outputs
    .slice(0, solve.length)
    .map((output) => results[searchField(output, "from")]);
  const spans = starts[0].filter((_, row) =>
    starts.some((start) => !Number.isNaN(start[row])),
  ).length;
  const many = ` At ${showCount(spans, "point")} a whole span would do. The value nearest mid-range is shown, and the rows give each span.`;
  const counts = WHY_NOT.map(() => 0);
  for (const code of results.why_not) counts[code]++;
  return (
    WHY_NOT.map((why, code) =>
      why && counts[code] > 0
        ? ` There is no answer at ${showCount(counts[code], "point")}: ${why}.`
        : "",
    ).join("") + (spans > 0 ? many : "")
  );
}

/** The rows with no end to show: those that left, and those with no answer. */
export function leftThePlank(sweep: SweepResult): string {
  const { not_at_rest, shot } = sweep;
  const left = ` ${showCount(not_at_rest, "shot")} did not come to rest on the ${equipmentOf(shot).noun}.`;
  return (not_at_rest > 0 ? left : "") + unsolvedNote(sweep);
}

export function driftFinding(sweep: SweepResult, units: UnitSystem): string {
  const { noun } = equipmentOf(sweep.shot);
  const row = largestRow(sweep.shots, (at) => restingDrift(sweep, at));
  if (row < 0)
    return `No shot came to rest on the ${noun}, so there is no drift to show.${unsolvedNote(sweep)}`;
  const { drift_m, closed_form_m, bessel_m } = sweep.results;
  if (drift_m[row] === 0)
    return `Drift is exactly zero throughout, as it must be on the centre line or on a flat ${noun}.${leftThePlank(sweep)}`;
  const verdict = formulaVerdict(drift_m[row], closed_form_m[row], bessel_m[row]);
  const peak = `Drift reaches ${showLength(drift_m[row], units, 3)} at ${settingsAt(sweep, row, units)}`;
  return `${peak}${verdict ? `, where ${verdict}` : ""}.${leftThePlank(sweep)}`;
}
