// Runs a plot's sweep, with its formulas as columns, and sorts the rows into curves or a map.

import { combinations } from "../../../model/shot/axis.ts";
import {
  bandOf,
  inputsAt,
  runSweep,
  type SweepResult,
  memberName,
  sweepSource,
  sweepWarnings,
} from "../../sweep/index.ts";
import { InputError } from "../../../model/input-error.ts";
import { isUncertain } from "../../../model/shot/shot.ts";
import { AT_REST } from "../../../model/shot/result.ts";
import { isStrength } from "../../../model/shot/records/parameters.ts";
import {
  type Plotted,
  type Series,
  risingRows,
  type Member,
  type PlottedPoint,
  openSeries,
} from "../../../plot/rows/plot.ts";
import type { Pool, RunOptions } from "../../../workers/pool.ts";
import { planPlot, withColumns, type PlotPlan, type SweepPanel, mistakenMotion } from "./plan.ts";
import { runPoints, type Where } from "./points.ts";
import { type Quantity, sliderOver, seriesName } from "./quantities.ts";

function membersOf({ axes, shots }: SweepResult, along: number): number[][] {
  const { values } = axes[along];
  const stride = combinations(axes.slice(along + 1));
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

export async function runSweepPlot(
  pool: Pool,
  panel: SweepPanel,
  running: RunOptions,
  where?: Where,
): Promise<Plotted & { warnings: string[] }> {
  const plan = planPlot(panel);
  const { along, isCloud } = plan;
  const points = await runPoints(pool, plan, running, where);
  const quantities = [plan.x, plan.y, ...plan.curves, ...(plan.z ? [plan.z] : [])];
  const { column, names } = withColumns(
    plan,
    quantities.map(({ formula }) => formula.text),
  );
  const band =
    panel.study.band ?? ((isUncertain(panel.study.shot) && !plan.z && !isCloud) || undefined);
  const sweep = await runSweep(pool, { ...panel.study, column, band }, running);
  const { fate } = sweep.results;
  const { seriesOf, lost } = openSeries(panel.log);
  const over = (quantity: Quantity, option: string): Series => {
    const { needsRest, symbol } = quantity.output;
    const [output] = sweep.outputs.filter(
      (each) => each.symbol === names[quantities.indexOf(quantity)],
    );
    // A row with no answer has no columns, and still has its place on an axis.
    const swept = plan.sweep.inputs.findIndex((input) => input.symbol === symbol);
    const values = Float64Array.from(sweep.results[output.field], (value, row) => {
      if (swept >= 0 && Number.isNaN(value)) return inputsAt(sweep, row)[swept];
      return needsRest && fate[row] !== AT_REST ? NaN : value;
    });
    const series = seriesOf(
      seriesName(quantity),
      option,
      values,
      needsRest && !fate.includes(AT_REST) && option !== "x",
    );
    return { ...series, band: bandOf(sweep, output) };
  };
  const [x, y, z] = [over(plan.x, "x"), over(plan.y, "y"), plan.z && over(plan.z, "z")];
  const lines = membersOf(sweep, along);
  const members = lines.map((rows): Member => ({
    rows,
    name: memberName(sweep, rows[0], [along, plan.slider]),
  }));
  const slider = sliderOver(sweep, plan.slider, members, ({ rows }) => rows[0]);
  const stills = (slider?.steps ?? [{ members }]).map((step) =>
    step.members.map(({ rows }) => rows),
  );
  const curves = plan.curves.map((quantity, i) => {
    const series = over(quantity, "curve");
    const isCommon =
      stills[0].length > 1 &&
      (isOfXAlone(quantity, plan) ||
        stills.every((still) => [x, series].every((each) => isSameInEach(each, still))));
    return { ...series, label: panel.curves?.[i].label, isCommon };
  });
  if (z) for (const still of stills) checkMap(x, y, still);
  const odd = curves.find(({ isCommon }) => !isCommon);
  if (odd && (z ?? isCloud))
    throw new InputError(
      `${z ? "on a map" : "among so many curves"}, a theory line must depend on x alone, and ${odd.formula} does not`,
      "curve",
    );
  const clouds = stills.map((still): Member => ({
    rows: risingRows(still.flat(), x),
    name: () => "",
  }));
  if (isCloud) slider?.steps.forEach((step, i) => (step.members = [clouds[i]]));
  const memberOf = ({ keys }: PlottedPoint): Member | undefined =>
    members.find(({ rows: [row] }) =>
      inputsAt(sweep, row).every(
        (value, i) => i === along || Math.abs(value - Number(keys[i])) <= 1e-6 * Math.abs(value),
      ),
    );
  const mistake = mistakenMotion(plan);
  return {
    ...{ options: panel, x, y, z, curves, isCloud, slider, ...lost },
    source: sweepSource({ ...sweep, column: panel.study.column }, (z ?? y).output),
    points: points.map((point) => ({ ...point, member: isCloud ? undefined : memberOf(point) })),
    members: isCloud ? clouds : members,
    // Shots that left the plank, and rows with no answer, are in the caption.
    warnings: [
      ...(mistake ? [`${mistake}.`] : []),
      ...sweepWarnings(panel.study, { ...sweep, not_at_rest: 0, unsolved: 0 }),
    ],
  };
}
