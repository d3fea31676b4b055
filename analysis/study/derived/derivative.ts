// d(RESULT, INPUT) for a block of shots, by five-point differences of shots slid at a tight tolerance.

import { BLOCK } from "../../engine/kernel.ts";
import { clamp } from "../../maths/elementary.ts";
import type { DerivedPlan } from "../../model/derived/plan.ts";
import { scopeOf } from "../../model/derived/planning.ts";
import { type Formula, parseFormula } from "../../model/formula/index.ts";
import { shownUnit } from "../../model/quantity.ts";
import { type Columns, columnsOf, setValues } from "../../model/shot/columns.ts";
import { type Input, findInput } from "../../model/shot/records/inputs.ts";
import { handOutputs } from "../../model/shot/records/outputs.ts";
import type { ShotParameter } from "../../model/shot/records/parameters.ts";
import { type Setup, formulasOf } from "../../model/shot/setup.ts";
import { FOOT } from "../../model/units.ts";

/** Of the input's round step, or of its size. The error goes as the fourth power of this. */
const STEP = { round: 0.01, own: 2e-3 };
/** m. The integrator's error, divided by the step, must be small beside the derivative. */
const TOLERANCE = { plain: 1e-13, formula: 1e-11 };
/** Differences over one step and over two that disagree by this share have a jump between them. */
const ROUGH = 0.02;

function stepOf(input: Input, value: number): number {
  const { effect } = input as Input & Pick<ShotParameter, "effect">;
  const own = STEP.own * (Math.abs(value) || 0.01 * shownUnit(input.dimension, "inches").size);
  if (!effect) return input.name === "short" ? STEP.round * FOOT : own;
  return input.range[0] > 0 ? Math.min(own, STEP.round * effect.step) : STEP.round * effect.step;
}

function formulaOf(text: string, setup: Setup, { columns }: DerivedPlan): Formula {
  const scope = scopeOf(setup);
  const why = "it is counted from samples, so it moves in steps and has no derivative";
  for (const { symbol } of handOutputs(setup.equipment)) scope.set(symbol, why);
  for (const { output, formula } of columns)
    scope.set(
      output.symbol,
      formula.names.some((name) => scope.get(name) === why) ? why : output.powers,
    );
  return parseFormula(text, scope);
}

/**
 * `measure` gives the formula's value for each of some shots, and NaN for one that does not come to
 * rest. A shot with such a neighbour, or at a jump, has no derivative.
 */
export function openDerivative(
  { of, by }: { of: string; by: string },
  setup: Setup,
  plan: DerivedPlan,
  measure: (formula: Formula, shots: Columns, count: number, held: Input) => Float64Array,
): (shots: Columns, values: Float64Array, count: number) => Float64Array {
  const [formula, input] = [formulaOf(of, setup, plan), findInput(by, setup.constants) as Input];
  const tolerance = TOLERANCE[formulasOf(setup).length > 0 ? "formula" : "plain"];
  const nudged = columnsOf(setup, BLOCK);
  return (shots, given, count) => {
    const values = given.slice(0, count);
    const steps = values.map((value) => stepOf(input, value));
    // Beside a limit, the five points move inward.
    const centres = values.map((value, row) => {
      const [least, most] =
        input.name === "offset" ? [-shots.width[row] / 2, shots.width[row] / 2] : input.range;
      return clamp(value, least + 2 * steps[row], most - 2 * steps[row]);
    });
    const [a, b, c, d, e] = [-2, -1, 0, 1, 2].map((side) => {
      for (const key of Object.keys(nudged) as (keyof Columns)[])
        nudged[key].set(shots[key].subarray(0, count));
      for (let row = 0; row < count; row++) {
        setValues(nudged, row, { [input.key]: centres[row] + side * steps[row] });
        nudged.tolerance[row] = Math.min(tolerance, shots.tolerance[row]);
      }
      return measure(formula, nudged, count, input);
    });
    return values.map((value, i) => {
      const [near, far] = [d[i] - b[i], e[i] - a[i]];
      const [second, third] = [d[i] - 2 * c[i] + b[i], far / 2 - near];
      const size = Math.max(Math.abs(near), Math.abs(far), Math.abs(second));
      if (Math.abs(third) > ROUGH * size + 100 * tolerance) return NaN;
      const shift = (value - centres[i]) / steps[i];
      return ((8 * near - far) / 12 + shift * (second + (shift * third) / 2)) / steps[i] + 0;
    });
  };
}
