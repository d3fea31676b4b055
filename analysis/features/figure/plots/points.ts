// Works a plot's formulas out on its measured points. A point's results are its own. What follows
// from its settings, such as q, comes from simulating a shot with them.

import { batchList, runBatch, setRow, type Batch, type BatchRow } from "../../batch/index.ts";
import { evaluateFormula, type Formula, derivativeIn } from "../../../model/formula/index.ts";
import type { PlottedPoint } from "../../../plot/rows/plot.ts";
import { errorField } from "../../../tables/read/points.ts";
import { InputError, listed, messageOf, quoted } from "../../../model/input-error.ts";
import { checkValue } from "../../../model/parameter.ts";
import { isStrength } from "../../../model/shot/records/parameters.ts";
import { DERIVED, RESULTS, showOutput } from "../../../model/shot/records/outputs.ts";
import { AT_REST } from "../../../model/shot/result.ts";
import { columnsOf } from "../../../model/shot/columns.ts";
import type { Pool, RunOptions } from "../../../workers/pool.ts";
import { withColumns, type PlotPlan } from "./plan.ts";

/** By symbol. */
type Readings = ReadonlyMap<string, number>;

interface PointsPlan {
  points: { values: Readings; errors: Readings }[];
  /** The names that a simulated shot supplies where a point does not. */
  supplied: string[];
  /** Whether any of them, or the residual, depends on every swept input. */
  isSimulated: boolean;
}

/** Names a point in a message. */
export type Where = (index: number) => string;
const BY_NUMBER: Where = (index) => `point ${String(index + 1)}`;

/** Results that follow from a shot's settings, and so need not be measured. */
const CALCULATED = [
  "radius",
  DERIVED.half_width.symbol,
  ...[RESULTS.q, RESULTS.closed_form, RESULTS.bessel].map(({ symbol }) => symbol),
];

function ownFormula({ sweep }: PlotPlan, name: string): Formula | undefined {
  return sweep.setup.derived?.columns.find(({ output }) => output.symbol === name)?.formula;
}

function settingsOf({ inputs }: PlotPlan, values: Readings): BatchRow {
  const given = inputs.filter(({ symbol }) => values.has(symbol));
  // Beside a distance, a speed is a result.
  const strength = given.find(({ name }) => isStrength(name));
  const settings = given.filter((input) => !isStrength(input.name) || input === strength);
  return Object.fromEntries(settings.map(({ name, symbol }) => [name, values.get(symbol)]));
}

/** An end far off the surface is most likely in another unit than its column says. */
function checkOnSurface({ sweep: { setup } }: PlotPlan, values: Readings): void {
  for (const [result, size] of [
    [RESULTS.x, "length"],
    [RESULTS.y, "width"],
    [RESULTS.drift, "width"],
  ] as const) {
    const value = values.get(result.symbol) ?? 0;
    if (Math.abs(value) > 2 * (values.get(size) ?? setup.values[size]))
      throw new InputError(
        (units) =>
          `${result.symbol} is ${showOutput(result, value, units)}, over twice the ${setup.equipment.noun}'s ${size}`,
      );
  }
}

/** `source` names the points' file. */
export function planPoints(plan: PlotPlan, where = BY_NUMBER, source = "their table"): PointsPlan {
  const { panel, named, inputs, sweep } = plan;
  const { columns = [], rows = [] } = panel.points ?? {};
  const refuse = (problem: string): never => {
    throw new InputError(problem, "points");
  };
  const odd = columns.find(
    (field) => !named.some((each) => [each.field, errorField(each)].includes(field)),
  );
  if (odd !== undefined)
    refuse(`expected columns such as crown_m, drift_m and drift_error_m, not ${quoted(odd)}`);
  const swept = sweep.inputs.map(({ symbol }) => symbol);
  const supplied = new Set<string>();
  let isSimulated = false;

  const points = rows.map((row, index) => {
    if (row.length !== columns.length)
      refuse(
        `${where(index)} has ${String(row.length)} values for ${String(columns.length)} columns`,
      );
    const read = (fieldOf: typeof errorField): Readings =>
      new Map(
        named.flatMap((each) => {
          const cell = row[columns.indexOf(fieldOf(each))] ?? null;
          return cell === null ? [] : [[each.symbol, cell] as const];
        }),
      );
    const values = read(({ field }) => field);
    const require = (name: string, why: string): void => {
      if (values.has(name)) return;
      const hasColumn = named.some(
        ({ symbol, field }) => symbol === name && columns.includes(field),
      );
      const has = named.filter(({ field }) => columns.includes(field)).map(({ symbol }) => symbol);
      refuse(
        hasColumn
          ? `${where(index)} has no ${name}, which ${why}`
          : `${source} has no ${name} column, which ${why}; it has only ${listed(has, "and")}`,
      );
    };
    const simulate = (why: string): void => {
      isSimulated = true;
      for (const name of swept) require(name, `is swept, and so ${why}`);
    };
    const need = (name: string, why: string): void => {
      if (values.has(name)) return;
      const own = ownFormula(plan, name);
      const input = inputs.find(({ symbol }) => symbol === name);
      const isSupplied =
        !swept.includes(name) &&
        (input !== undefined || CALCULATED.includes(name) || derivativeIn(name) !== undefined);
      if (own) own.names.forEach((each) => need(each, why));
      else if (isSupplied) supply(name);
      else require(name, why);
    };
    const supply = (name: string): void => {
      const input = inputs.find(({ symbol }) => symbol === name);
      supplied.add(name);
      const isSolved = panel.study.solve?.some((unknown) => unknown.name === input?.name);
      const isFixed = input
        ? !isStrength(input.name) && !isSolved
        : name === "radius" || (name === "half_width" && !swept.includes("width"));
      if (!isFixed) simulate(`is needed to work out ${name}`);
    };
    for (const direction of ["x", "y"] as const)
      for (const name of plan[direction].formula.names)
        need(name, `the formula for ${direction} needs`);
    if (panel.residuals) simulate("is needed for the residuals");
    try {
      for (const input of inputs)
        if (values.has(input.symbol)) checkValue(input, values.get(input.symbol));
      checkOnSurface(plan, values);
      if (isSimulated) setRow(columnsOf(sweep.setup, 1), 0, settingsOf(plan, values), sweep.setup);
    } catch (error) {
      throw new InputError(
        (units) => `${where(index)}: ${messageOf(error, units)}. Is its unit right?`,
        "points",
      );
    }
    return { values, errors: read(errorField) };
  });
  return { points, supplied: [...supplied], isSimulated };
}

/** Errors are carried through by a central difference over this share of each. */
const NUDGE = 1e-3;

export async function runPoints(
  pool: Pool,
  plan: PlotPlan,
  { signal }: RunOptions,
  where = BY_NUMBER,
): Promise<PlottedPoint[]> {
  const { points, supplied, isSimulated } = planPoints(plan, where);
  if (points.length === 0) return [];
  const { panel, inputs, sweep } = plan;
  // Each point as measured, and then twice for each of its errors.
  const trials: Readings[] = [];
  const nudges = points.map(({ values, errors }) => ({
    at: trials.push(values) - 1,
    pairs: [...errors].flatMap(([name, error]) => {
      const [value = NaN, [least, most] = [-Infinity, Infinity]] = [
        values.get(name),
        inputs.find(({ symbol }) => symbol === name)?.range,
      ];
      const ends = [Math.max(least, value - NUDGE * error), Math.min(most, value + NUDGE * error)];
      if (!(ends[0] < ends[1])) return [];
      const at = trials.push(...ends.map((end) => new Map([...values, [name, end]]))) - 2;
      return [{ at, scale: error / (ends[1] - ends[0]) }];
    }),
  }));
  const { column, names } = withColumns(plan, [panel.y, ...supplied]);
  const anyShot = Object.fromEntries(
    sweep.axes.map((axis, i) => [
      sweep.inputs[i].name,
      "values" in axis ? axis.values[0] : axis.from,
    ]),
  );
  const rows = trials.map((values) => (isSimulated ? settingsOf(plan, values) : anyShot));
  const batch: Batch = { ...panel.study, column, rows };
  const { results } = await runBatch(pool, batch, { signal });
  const fields =
    batchList(batch)
      .setup.derived?.columns.slice(-names.length)
      .map(({ output }) => output.field) ?? [];

  const valueOf = (formula: Formula, trial: number): number => {
    const get = (name: string): number => {
      const own = ownFormula(plan, name);
      return (
        trials[trial].get(name) ??
        (own ? valueOf(own, trial) : results[fields[1 + supplied.indexOf(name)]][trial])
      );
    };
    return evaluateFormula(formula, { get });
  };
  return nudges.map(({ at, pairs }, index) => {
    const [[x, xError], [y, yError]] = (["x", "y"] as const).map((direction) => {
      const { formula, output } = plan[direction];
      const value = valueOf(formula, at);
      const place = `${where(index)}: ${formula.text}`;
      if (!Number.isFinite(value))
        throw new InputError(`${place} has no finite value there`, "points");
      if (value <= 0 && panel.log?.includes(direction))
        throw new InputError(
          (units) =>
            `${place} is ${showOutput(output, value, units)}, and a log axis cannot show zero or less; leave the point out, or make ${direction} linear`,
          "points",
        );
      const parts = pairs.map(
        (pair) => pair.scale * (valueOf(formula, pair.at + 1) - valueOf(formula, pair.at)),
      );
      return [value, Math.sqrt(parts.reduce((sum, part) => sum + part * part, 0)) || NaN];
    });
    const isCompared =
      panel.residuals && (!plan.y.output.needsRest || results.fate[at] === AT_REST);
    return {
      ...{ x, y, xError, yError, residual: isCompared ? y - results[fields[0]][at] : NaN },
      keys: sweep.inputs.map(({ symbol }) => trials[at].get(symbol) ?? NaN),
    };
  });
}
