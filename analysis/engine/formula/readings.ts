// What the rest of the engine asks of a formula at the values of one shot.

import { clamp } from "../../maths/elementary.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import { columnsOf } from "../../model/shot/columns.ts";
import type { PlankFormula } from "../../model/shot/plank-formulas.ts";
import { formulasOf, type Setup, type Values } from "../../model/shot/setup.ts";
import { nodesOf } from "./cells.ts";
import { compileSampler, formulaLayer } from "./layers.ts";
import type { Grid } from "../../model/grid.ts";
import { roundedAllowance } from "./error-budget.ts";

/** The formula as a function of the place. Off the plank it keeps the value at the edge, as its grids do. */
export function formulaField(
  formula: PlankFormula,
  values: Values,
): (x: number, y: number) => number {
  const sampler = compileSampler(formula)(formula.inputs.map(({ key }) => values[key]));
  return (x, y) =>
    sampler.at(clamp(x, 0, values.length), clamp(y, -values.width / 2, values.width / 2));
}

/** Refuses a formula that is impossible anywhere on the lattice that it is first scanned on. */
export function checkFormulas(setup: Setup): void {
  for (const formula of formulasOf(setup))
    formulaLayer(formula, setup.equipment.radius)(columnsOf(setup, 1), 0);
}

/** Its values at the nodes of a grid that resolves it, which stand for it as a survey's readings do. */
export function readingsOf(formula: PlankFormula, setup: Setup): Grid {
  const { values, equipment } = setup;
  const field = formulaLayer(formula, equipment.radius)(columnsOf(setup, 1), 0);
  const { mesh } = field.fit(roundedAllowance(values.tolerance * PARAMETERS.mu.range[0]));
  const [x, y] = [nodesOf(mesh.x), nodesOf(mesh.y)];
  const sampler = compileSampler(formula)(formula.inputs.map(({ key }) => values[key]));
  return { x, y, values: [...sampler.lines("y", Float64Array.from(y), x)] };
}
