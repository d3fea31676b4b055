// Reads a plot's formulas against its sweep, and refuses what cannot be drawn, before any shot is run.

import { MAX_FAMILY } from "../../features/sweep/plot/looks.ts";
import type { PlotOptions } from "../../plot/plot-options.ts";
import { formulaText } from "../../plot/captions/formula-text.ts";
import { parseFormula, type Formula } from "../../model/formula/parse.ts";
import { powersOf, type Powers } from "../../model/formula/powers.ts";
import type { Scope } from "../../model/formula/scope.ts";
import { InputError } from "../../model/input-error.ts";
import { outputOf, outputsOf, scopeOf } from "../../model/derived/planning.ts";
import { axisLength } from "../../model/shot/axis.ts";
import { PARAMETER_INPUTS, type Input } from "../../model/shot/records/inputs.ts";
import { DERIVED, type Output } from "../../model/shot/records/outputs.ts";
import { MAX_KEPT_SHOTS, planSweep, type SweepPlan } from "../../features/sweep/sweep.ts";
import type { PlotPanel } from "./figure-file.ts";

export interface Quantity {
  formula: Formula;
  output: Output;
}

export interface PlotPlan {
  panel: PlotPanel;
  sweep: SweepPlan;
  /** Every input, varied or not. */
  inputs: Input[];
  /** Every quantity that has a name, inputs first. */
  named: Output[];
  /** What its formulas may name. */
  scope: Scope;
  x: Quantity;
  y: Quantity;
  z?: Quantity;
  curves: Quantity[];
  /** The place of the swept input that runs along x. */
  along: number;
  /** The family is too large for curves, and x is a result, so each shot is a dot. */
  isCloud: boolean;
}

/** Far enough inside the doubles that a range has a length in any unit. */
const MAX_END = 1e300;

function checkPlaces(plot: PlotOptions): void {
  const { log = [], notes = [], lines = [] } = plot;
  if (lines.some(({ x, y }) => (x === undefined) === (y === undefined)))
    throw new InputError("a reference line needs one of x and y", "line");
  for (const direction of ["x", "y", "z"] as const) {
    const [range, option] = [plot[`${direction}Range`], `${direction}-range`];
    if (range && (direction === "z" ? range[0] >= range[1] : range[0] === range[1]))
      throw new InputError("expected LOW:HIGH, with two different ends", option);
    if (range?.some((end) => Math.abs(end) > MAX_END))
      throw new InputError("expected ends within ±1e300", option);
    if (direction === "z") continue;
    const places = [
      ...(range ?? []).map((end) => [option, end] as const),
      ...notes.map((note) => ["note", note[direction]] as const),
      ...lines.map((line) => ["line", line[direction] ?? NaN] as const),
    ];
    for (const [blamed, at] of places) {
      if (at <= 0 && log.includes(direction))
        throw new InputError(`${direction} is a log axis, which cannot show 0 or less`, blamed);
      if (range && (at < Math.min(...range) || at > Math.max(...range)))
        throw new InputError(`lies outside the range of ${direction}`, blamed);
    }
  }
}

function checkParts({
  z,
  zLabel,
  zRange,
  levels,
  residuals,
  points,
  curves = [],
}: PlotOptions): void {
  const idle = Object.entries({ "z-label": zLabel, "z-range": zRange, levels }).find(
    ([, given]) => given !== undefined,
  );
  if (z === undefined && idle) throw new InputError("is for a map: give z too", idle[0]);
  if (residuals && z !== undefined)
    throw new InputError("a map has no strip of residuals", "residuals");
  if (residuals && !points && curves.length === 0)
    throw new InputError("needs points or a curve to compare with the simulation", "residuals");
}

function isOfInputs({ formula }: Quantity, inputs: readonly Input[]): boolean {
  return formula.names.every((name) => inputs.some(({ symbol }) => symbol === name));
}

/** The swept input that x names, or else the one with most values that y does not. */
function alongOf({ axes, inputs }: SweepPlan, x: Quantity, y: Quantity, isMap: boolean): number {
  const lengths = axes.map(axisLength);
  const rank = (i: number): number => {
    const [isInX, isInY] = [x, y].map(({ formula }) => formula.names.includes(inputs[i].symbol));
    if (isMap) return Number(isInX) - Number(isInY);
    return lengths[i] + (isInX && isOfInputs(x, inputs) && lengths[i] > 1 ? MAX_KEPT_SHOTS : 0);
  };
  if (isMap && (axes.length !== 2 || lengths.includes(1)))
    throw new InputError("a map needs exactly two inputs swept, each over two values or more", "z");
  if (lengths.every((length) => length < 2))
    throw new InputError("nothing is swept; give an input a range, such as --crown 0:0.016:81");
  return [...axes.keys()].reduce((best, i) => (rank(i) >= rank(best) ? i : best));
}

export function planPlot(panel: PlotPanel): PlotPlan {
  const sweep = planSweep(panel.study, MAX_KEPT_SHOTS);
  const { setup } = sweep;
  const inputs = [...Object.values(PARAMETER_INPUTS), ...setup.constants];
  const outputs = outputsOf(setup);
  const all = [
    ...inputs.map((input): Output => ({ ...input, powers: powersOf(input.dimension) })),
    ...outputs,
    ...Object.values(DERIVED),
  ];
  const named = all.filter(
    ({ symbol }, i) => all.findIndex((other) => other.symbol === symbol) === i,
  );
  const scope = scopeOf(setup, setup.derived?.hand !== undefined);
  for (const { output } of setup.derived?.columns ?? []) scope.set(output.symbol, output.powers);
  const read = (option: string, text: string, expected?: Powers): Quantity => {
    const formula = parseFormula(text, scope, { option, expected, noun: "a theory line, like y," });
    const output = named.find(({ symbol }) => symbol === text.trim());
    if (output) return { formula, output };
    const printed = formulaText(text.trim());
    return { formula, output: outputOf(printed, formula, outputs) };
  };
  const [x, y] = [read("x", panel.x), read("y", panel.y)];
  const z = panel.z === undefined ? undefined : read("z", panel.z);
  const curves = (panel.curves ?? []).map(({ formula }) =>
    read("curve", formula, y.formula.powers),
  );
  checkParts(panel);
  checkPlaces(panel);
  const along = alongOf(sweep, x, y, z !== undefined);
  const family = sweep.shots / axisLength(sweep.axes[along]);
  const isCloud = !z && family > MAX_FAMILY;
  if (isCloud && isOfInputs(x, inputs))
    throw new InputError(
      `the other swept inputs make ${String(family)} curves, and a plot holds at most ${String(MAX_FAMILY)}; --z gives a map instead`,
    );
  return { panel, sweep, inputs, named, scope, x, y, z, curves, along, isCloud };
}

/** The study's own columns with some more, under names that no formula of the user's has taken. */
export function withColumns(
  { panel, named }: PlotPlan,
  formulas: readonly string[],
): { column: Record<string, string>; names: string[] } {
  let prefix = "plotted";
  while (named.some(({ symbol }) => symbol.startsWith(prefix))) prefix += "x";
  const names = formulas.map((_, i) => prefix + String(i));
  const more = names.map((name, i) => [name, formulas[i]] as const);
  return { column: { ...panel.study.column, ...Object.fromEntries(more) }, names };
}
