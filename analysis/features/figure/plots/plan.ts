// Reads a plot's formulas against its sweep, and refuses what cannot be drawn, before any shot is run.

import { distinctBy } from "../../../maths/lists.ts";
import { planSweep, type SweepPlan, type SweepStudy } from "../../sweep/index.ts";
import type { Derived } from "../../../model/derived/derived.ts";
import type { Setup } from "../../../model/shot/setup.ts";
import { MAX_FAMILY } from "../../../plot/marks/looks.ts";
import type { PlotOptions } from "../../../plot/plot-options.ts";
import { InputError } from "../../../model/input-error.ts";
import { outputsOf, scopeOf, type ResultScope } from "../../../model/derived/planning.ts";
import { axisLength, combinations } from "../../../model/shot/axis.ts";
import { type Input, allInputs } from "../../../model/shot/records/inputs.ts";
import { DERIVED } from "../../../model/shot/records/outputs.ts";
import { MAX_KEPT_SHOTS } from "../../../study/running/shot-list.ts";
import type { PlotPanel } from "../figure-file.ts";
import { type Quantities, type Quantity, readQuantities, sliderAxis } from "./quantities.ts";

export type SweepPanel = PlotPanel & { study: SweepStudy };

export interface PlotPlan extends Quantities {
  panel: SweepPanel;
  sweep: SweepPlan;
  /** Every input, varied or not. */
  inputs: Input[];
  /** The place of the swept input that has a slider, or −1. */
  slider: number;
  /** The place of the swept input that runs along x. */
  along: number;
  /** The family is too large for curves, and x is a result, so each shot is a dot. */
  isCloud: boolean;
}

function checkParts({ z, residuals, points, curves = [] }: PlotOptions): void {
  if (residuals && z !== undefined)
    throw new InputError("a map has no strip of residuals", "residuals");
  if (residuals && !points && curves.length === 0)
    throw new InputError("needs points or a curve to compare with the simulation", "residuals");
}

function isOfInputs({ formula }: Quantity, inputs: readonly Input[]): boolean {
  return formula.names.every((name) => inputs.some(({ symbol }) => symbol === name));
}

/** The swept input that x names, or else the one with most values that y does not. */
function alongOf(
  { axes, inputs }: SweepPlan,
  x: Quantity,
  y: Quantity,
  isMap: boolean,
  slider: number,
): number {
  const lengths = axes.map((axis, i) => (i === slider ? 0 : axisLength(axis)));
  const rank = (i: number): number => {
    if (i === slider) return -Infinity;
    const [isInX, isInY] = [x, y].map(({ formula }) => formula.names.includes(inputs[i].symbol));
    if (isMap) return Number(isInX) - Number(isInY);
    return lengths[i] + (isInX && isOfInputs(x, inputs) && lengths[i] > 1 ? MAX_KEPT_SHOTS : 0);
  };
  if (isMap && (lengths.filter(Boolean).length !== 2 || lengths.includes(1)))
    throw new InputError("a map needs exactly two inputs swept, each over two values or more", "z");
  if (lengths.every((length) => length < 2))
    throw new InputError(
      `nothing ${slider < 0 ? "is swept" : "else is swept"}; give an input a range, such as --crown 0:0.016:81, or --path to plot the motion along a shot`,
    );
  return [...axes.keys()].reduce((best, i) => (rank(i) >= rank(best) ? i : best));
}

/** Every quantity that a study of shots can name, inputs first. */
export function quantitiesOf(setup: Setup): Pick<Quantities, "named"> & { scope: ResultScope } {
  const all = [...allInputs(setup), ...outputsOf(setup), ...Object.values(DERIVED)];
  const scope = scopeOf(setup, setup.derived?.hand !== undefined);
  for (const { output } of setup.derived?.columns ?? []) scope.set(output.symbol, output.powers);
  return { named: distinctBy(all, "symbol"), scope };
}

export function planPlot(panel: SweepPanel): PlotPlan {
  const sweep = planSweep(panel.study, MAX_KEPT_SHOTS);
  const inputs = allInputs(sweep.setup);
  const { named, scope } = quantitiesOf(sweep.setup);
  const quantities = readQuantities(panel, scope, named);
  const { x, y, z } = quantities;
  checkParts(panel);
  const slider = sliderAxis(panel, sweep.inputs, sweep.axes);
  const along = alongOf(sweep, x, y, z !== undefined, slider);
  const family = combinations(sweep.axes, along, slider);
  const isCloud = !z && family > MAX_FAMILY;
  if (isCloud && isOfInputs(x, inputs))
    throw new InputError(
      `the other swept inputs make ${String(family)} curves, and a plot holds at most ${String(MAX_FAMILY)}; --z gives a map instead`,
    );
  return { ...quantities, panel, sweep, inputs, slider, along, isCloud };
}

/** Time against a release value that is not swept looks like motion, and is not. */
export function mistakenMotion({ x, y, sweep }: PlotPlan): string | undefined {
  const names = [x, y].map(({ formula }) => formula.text.trim());
  const other = ["speed", "spin"].find((name) => names.includes(name));
  return names.includes("time") && other && !sweep.inputs.some(({ name }) => name === other)
    ? `over a sweep, ${other} is that at release, and time is the whole slide's. For the motion along each shot, give --path`
    : undefined;
}

/** The study's own columns with some more, under names that no formula of the user's has taken. */
export function withColumns(
  { panel, named }: Pick<PlotPlan, "named"> & { panel: { study: Derived } },
  formulas: readonly string[],
): { column: Record<string, string>; names: string[] } {
  let prefix = "plotted";
  while (named.some(({ symbol }) => symbol.startsWith(prefix))) prefix += "x";
  const names = formulas.map((_, i) => prefix + String(i));
  const more = names.map((name, i) => [name, formulas[i]] as const);
  return { column: { ...panel.study.column, ...Object.fromEntries(more) }, names };
}
