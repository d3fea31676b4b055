// Runs a plot's sweep, with its formulas as columns, and sorts the rows into curves or a map.

import type { Plotted, Series } from "../../features/sweep/plot/plot.ts";
import { risingRows } from "../../features/sweep/plot/marks.ts";
import { inputsAt } from "../../features/sweep/facts.ts";
import { InputError } from "../../model/input-error.ts";
import { AT_REST } from "../../model/shot/result.ts";
import { isStrength } from "../../model/shot/records/parameters.ts";
import { runSweep, type SweepResult } from "../../features/sweep/sweep.ts";
import type { Pool, RunOptions } from "../../workers/pool.ts";
import type { PlotPanel } from "./figure-file.ts";
import { planPlot, withColumns, type PlotPlan, type Quantity } from "./plan.ts";
import { runPoints, type Where } from "./points.ts";

function membersOf({ axes, shots }: SweepResult, along: number): number[][] {
  const { values } = axes[along];
  const stride = axes.slice(along + 1).reduce((product, axis) => product * axis.values.length, 1);
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  return Array.from({ length: shots / values.length }, (_, member) => {
    const first = Math.floor(member / stride) * stride * values.length + (member % stride);
    return order.map((index) => first + index * stride);
  });
}

function isSameInEach({ at }: Series, members: number[][]): boolean {
  return members.every((rows) => rows.every((row, i) => Object.is(at(row), at(members[0][i]))));
}

/** Whether the formula names only x itself, and inputs that never change. */
function isOfXAlone({ formula }: Quantity, { x, inputs, sweep, panel }: PlotPlan): boolean {
  const varied = [...sweep.inputs, ...(panel.study.solve ?? [])].map(({ name }) => name);
  return formula.names.every(
    (used) =>
      used === x.formula.text.trim() ||
      inputs.some(
        ({ symbol, name }) => symbol === used && !varied.includes(name) && !isStrength(name),
      ),
  );
}

function checkMap(x: Series, y: Series, members: number[][]): void {
  const crossing = members[0].map((_, i) => members.map((rows) => rows[i]));
  for (const [option, series, lines] of [
    ["x", x, members],
    ["y", y, crossing],
  ] as const) {
    const values = lines[0].map(series.at).filter(Number.isFinite);
    if (!isSameInEach(series, lines) || new Set(values).size < Math.max(2, values.length))
      throw new InputError(
        `on a map, x and y must each follow a swept input of its own, with a different value at each step, and ${series.formula} does not`,
        option,
      );
  }
}

export async function runPlot(
  pool: Pool,
  panel: PlotPanel,
  running: RunOptions,
  where?: Where,
): Promise<Plotted> {
  const plan = planPlot(panel);
  const points = await runPoints(pool, plan, running, where);
  const quantities = [plan.x, plan.y, ...plan.curves, ...(plan.z ? [plan.z] : [])];
  const { column, names } = withColumns(
    plan,
    quantities.map(({ formula }) => formula.text),
  );
  const sweep = await runSweep(pool, { ...panel.study, column }, running);
  const members = membersOf(sweep, plan.along);
  let offLogAxis = 0;
  const seriesOf = (quantity: Quantity, option: "x" | "y" | "z" | "curve"): Series => {
    const { formula, output } = quantity;
    const [{ field }] = sweep.outputs.filter(
      ({ symbol }) => symbol === names[quantities.indexOf(quantity)],
    );
    const isLog = panel.log?.some((direction) => direction === (option === "curve" ? "y" : option));
    const before = offLogAxis;
    // A row with no answer has no columns, and still has its place on an axis.
    const swept = plan.sweep.inputs.findIndex(({ symbol }) => symbol === output.symbol);
    const values = Float64Array.from(sweep.results[field], (worked, row) => {
      const value = swept >= 0 && Number.isNaN(worked) ? inputsAt(sweep, row)[swept] : worked;
      if (!Number.isFinite(value) || (output.needsRest && sweep.results.fate[row] !== AT_REST))
        return NaN;
      if (!isLog || value > 0) return value;
      offLogAxis++;
      return NaN;
    });
    const isAllLost = output.needsRest && !sweep.results.fate.includes(AT_REST);
    if (values.every(Number.isNaN) && !(isAllLost && option !== "x"))
      throw new InputError(
        offLogAxis > before
          ? `${formula.text} is 0 or less for every shot, which a log axis cannot show`
          : `${formula.text} has no finite value for any shot of this sweep`,
        option,
      );
    return { formula: formula.text.trim(), output, at: (row) => values[row] };
  };
  const [x, y, z] = [seriesOf(plan.x, "x"), seriesOf(plan.y, "y"), plan.z && seriesOf(plan.z, "z")];
  const curves = plan.curves.map((quantity, i) => {
    const series = seriesOf(quantity, "curve");
    const isCommon =
      members.length > 1 &&
      (isOfXAlone(quantity, plan) || [x, series].every((each) => isSameInEach(each, members)));
    return { ...series, label: panel.curves?.[i].label, isCommon };
  });
  if (z) checkMap(x, y, members);
  const { along, isCloud } = plan;
  const odd = curves.find(({ isCommon }) => !isCommon);
  if (odd && (z ?? isCloud))
    throw new InputError(
      `${z ? "on a map" : "among so many curves"}, a theory line must depend on x alone, and ${odd.formula} does not`,
      "curve",
    );
  return {
    ...{ options: panel, x, y, z, curves, along, isCloud, points, offLogAxis },
    members: isCloud ? [risingRows(members.flat(), x)] : members,
    sweep: { ...sweep, column: panel.study.column },
  };
}
