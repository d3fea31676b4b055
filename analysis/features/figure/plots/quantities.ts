// A plot's formulas, read against whatever its rows can name.

import { type Swept, inputsAt } from "../../sweep/index.ts";
import { outputOf } from "../../../model/derived/planning.ts";
import {
  type Column,
  type Values,
  type Formula,
  type Powers,
  type Scope,
  compileFormula,
  parseFormula,
} from "../../../model/formula/index.ts";
import { InputError, listed, quoted } from "../../../model/input-error.ts";
import { showQuantity } from "../../../model/quantity.ts";
import { type Axis, axisLength } from "../../../model/shot/axis.ts";
import { type Input, findInput, inputOf, shortName } from "../../../model/shot/records/inputs.ts";
import type { Output } from "../../../model/shot/records/outputs.ts";
import type { UnitSystem } from "../../../model/units.ts";
import { formulaText } from "../../../plot/captions/formula-text.ts";
import { type Scales, checkEdits } from "../../../plot/marks/editing.ts";
import type { PlotOptions } from "../../../plot/plot-options.ts";
import { scaleOf } from "../../../plot/rows/marks.ts";
import { type Member, type Plotted, type Series, openSeries } from "../../../plot/rows/plot.ts";

export interface Quantity {
  formula: Formula;
  output: Output;
}

export interface Quantities {
  /** Every quantity that has a name. */
  named: Output[];
  /** What its formulas may name. */
  scope: Scope;
  x: Quantity;
  y: Quantity;
  z?: Quantity;
  curves: Quantity[];
}

export function readQuantities(panel: PlotOptions, scope: Scope, named: Output[]): Quantities {
  const read = (option: string, text: string, expected?: Powers): Quantity => {
    const formula = parseFormula(text, scope, { option, expected, noun: "a theory line, like y," });
    const output = named.find(({ symbol }) => symbol === text.trim());
    return { formula, output: output ?? outputOf(formulaText(text.trim()), formula, named) };
  };
  const [x, y] = [read("x", panel.x), read("y", panel.y)];
  const z = panel.z === undefined ? undefined : read("z", panel.z);
  const curves = (panel.curves ?? []).map(({ formula }) =>
    read("curve", formula, y.formula.powers),
  );
  checkEdits(panel, z !== undefined);
  return { named, scope, x, y, z, curves };
}

export function scalesOfPlot({ x, y, z }: Quantities): Scales {
  return { x: scaleOf(x.output), y: scaleOf(y.output), z: z && scaleOf(z.output) };
}

export function refuseEndsOnly({ z, points }: PlotOptions, rows: string): void {
  if (z !== undefined)
    throw new InputError(`a map is of a sweep's end points, not of ${rows}`, "z");
  if (points)
    throw new InputError(
      `measured points go with a sweep's end points, not with ${rows}`,
      "points",
    );
}

export const seriesName = ({ formula, output }: Quantity): Omit<Series, "at"> => ({
  formula: formula.text.trim(),
  output,
});

/** Works the formulas out down some columns. */
export function seriesOver(
  plan: Quantities,
  panel: PlotOptions,
  values: Values<Column>,
  count: number,
) {
  const { seriesOf, lost } = openSeries(panel.log);
  const over = (quantity: Quantity, option: string): Series =>
    seriesOf(seriesName(quantity), option, compileFormula(quantity.formula)(values, count));
  const [x, y] = [over(plan.x, "x"), over(plan.y, "y")];
  const curves = plan.curves.map((curve, i) => ({
    ...{ ...over(curve, "curve"), label: panel.curves?.[i].label },
    isCommon: curve.formula.names.every((name) => name === x.formula),
  }));
  return { options: panel, x, y, curves, ...lost };
}

const MAX_STEPS = 201;

/** The place among the swept inputs of the one that a slider steps through, or −1. */
export function sliderAxis(
  { slider }: PlotOptions,
  inputs: readonly Input[],
  axes: readonly Axis[],
): number {
  if (slider === undefined || slider === "time") return -1;
  const name = slider === "wax" ? "mu" : findInput(slider, inputs)?.name;
  const at = inputs.findIndex((input) => input.name === name);
  if (at < 0)
    throw new InputError(
      `expected ${listed(["time", ...inputs.map(shortName)])}, not ${quoted(slider)}; a slider's input must be swept`,
      "slider",
    );
  const steps = axisLength(axes[at]);
  if (steps < 2 || steps > MAX_STEPS)
    throw new InputError(
      `a slider has 2 to ${String(MAX_STEPS)} steps, not ${String(steps)}`,
      "slider",
    );
  return at;
}

/** Sorts the members by their value on that axis. `shotOf` gives each one's row of the sweep. */
export function sliderOver(
  sweep: Swept,
  axis: number,
  members: Member[],
  shotOf: (member: Member) => number,
): Plotted["slider"] {
  if (axis < 0) return undefined;
  const { name, values } = sweep.axes[axis];
  const { label, dimension } = inputOf(sweep.shot, name);
  const steps = [...new Set(values)].map((value) => ({
    name: (units: UnitSystem) => showQuantity(value, dimension, units),
    members: members.filter((member) => inputsAt(sweep, shotOf(member))[axis] === value),
  }));
  return { label, steps };
}
