// A plot of the rows of any study. A column fitted_NAME is the model of NAME, and is drawn as a line through its points.

import { type Column, powersOf } from "../../../model/formula/index.ts";
import { InputError } from "../../../model/input-error.ts";
import { showCount } from "../../../model/quantity.ts";
import { inputsOf, isParameterName } from "../../../model/shot/records/inputs.ts";
import { type Output, RESULTS } from "../../../model/shot/records/outputs.ts";
import { isStrength } from "../../../model/shot/records/parameters.ts";
import { setUp } from "../../../model/shot/setup.ts";
import { slideMethods } from "../../../plot/captions/methods.ts";
import { tableSettings } from "../../../plot/captions/text.ts";
import { type DataColumn, type Dataset, describedColumn } from "../../../plot/chart.ts";
import { MAX_FAMILY } from "../../../plot/marks/looks.ts";
import type { Member, Plotted, PlottedPoint, Source } from "../../../plot/rows/plot.ts";
import { type Study, type StudyResult, kindNamed, resultRows } from "../../studies.ts";
import type { PlotPanel } from "../figure-file.ts";
import { readQuantities, refuseEndsOnly, seriesOver } from "./quantities.ts";

const FITTED = "fitted_";

function outputOfColumn(column: DataColumn): Output {
  const described = describedColumn(column);
  return { ...described, powers: powersOf(described.dimension), help: described.label };
}

function tableOf(dataset: Dataset, study: Study) {
  const rows = Array.from({ length: dataset.count }, (_, row) => dataset.row(row));
  const all = dataset.columns.map((column, i) => ({
    ...column,
    at: (row: number) => rows[row][i],
  }));
  const isText = ({ at }: (typeof all)[number]): boolean =>
    rows.some((_, row) => typeof at(row) === "string");
  const texts = all.filter(isText);
  const fate = texts.find(({ field }) => field === "fate");
  const columns = new Map<string, Column>();
  const named: Output[] = [];
  const add = (output: Output, values: Column): void => {
    if (columns.has(output.symbol)) return;
    columns.set(output.symbol, values);
    named.push(output);
  };
  for (const column of all.filter((each) => !isText(each))) {
    const known: Output | undefined =
      fate && Object.values(RESULTS).find(({ field }) => field === column.field);
    const valueAt = (row: number): number =>
      known?.needsRest && fate?.at(row) !== "rest" ? NaN : Number(column.at(row) ?? NaN);
    add(known ?? outputOfColumn(column), Float64Array.from(rows.keys(), valueAt));
  }
  const isFit = named.some(({ symbol }) => symbol.startsWith(FITTED));
  // The first column of words tells the members of a family apart.
  const groups = new Map<unknown, number[]>();
  const family = texts.find(({ field }) => !["fate", "why_not"].includes(field));
  for (const row of rows.keys()) {
    const name = family?.at(row) ?? "";
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(row);
  }
  const times = columns.get("t");
  if (typeof times === "object") {
    const since = times.slice();
    for (const own of groups.values())
      for (const row of own) since[row] -= own.length > 1 ? times[own[0]] : 0;
    add(outputOfColumn({ field: "time_s", label: "Time" }), since);
  }
  const isModelOnly = new Set(
    named.filter(({ symbol }) => symbol.startsWith(FITTED)).map(({ symbol }) => symbol),
  );
  for (const output of named.filter(({ symbol }) => isModelOnly.has(symbol))) {
    const symbol = output.symbol.slice(FITTED.length);
    if (!columns.has(symbol)) isModelOnly.add(symbol);
    add({ ...output, symbol }, columns.get(output.symbol) ?? NaN);
  }
  // What its rows leave unsaid, a list of shots holds fixed.
  if (fate && "shot" in study) {
    const { used, values } = setUp(study.shot);
    for (const input of inputsOf(study.shot).filter(
      ({ name }) => !isStrength(name) && (!isParameterName(name) || used.includes(name)),
    ))
      add(input, values[input.key]);
  }
  return { columns, named, groups, family, fate, texts, isFit, isModelOnly };
}

export function planRows(panel: PlotPanel, result: StudyResult) {
  const dataset = resultRows(result);
  const table = tableOf(dataset, panel.study);
  refuseEndsOnly(panel, `a ${result.kind} study's rows`);
  if (panel.slider !== undefined && panel.slider !== "time")
    throw new InputError(`a ${result.kind} study sweeps no input`, "slider");
  const scope = new Map(table.named.map(({ symbol, powers }) => [symbol, powers]));
  return { ...readQuantities(panel, scope, table.named), ...table, count: dataset.count };
}

export function rowsPlot(panel: PlotPanel, result: StudyResult): Plotted & { warnings: string[] } {
  const plan = planRows(panel, result);
  const { columns, groups, family, fate, count, isModelOnly } = plan;
  const { names } = plan.y.formula;
  const isLine = names.some((name) => columns.has(FITTED + name) || isModelOnly.has(name));
  const isFit =
    isLine && names.some((name) => columns.has(FITTED + name) && !isModelOnly.has(name));
  if (panel.residuals && !isFit && !panel.curves?.length)
    throw new InputError("needs a fitted y, or a curve, to compare with", "residuals");
  const measured = seriesOver(plan, panel, columns, count);
  const model = isLine
    ? seriesOver(
        plan,
        panel,
        { get: (name) => columns.get(FITTED + name) ?? columns.get(name) },
        count,
      )
    : measured;
  const isNamed =
    groups.size > 1 && groups.size < count && (plan.isFit || groups.size <= MAX_FAMILY);
  const members = (
    isNamed || isLine ? [...groups] : [["", [...groups.values()].flat()] as const]
  ).map(([name, rows]): Member => ({
    rows,
    name: () =>
      isNamed ? (/^\d/.test(String(name)) ? `${String(family?.label)} ` : "") + String(name) : "",
  }));
  const keys = family ? [family] : [];
  const points = (isFit ? members : []).flatMap((member) =>
    member.rows.map((row): PlottedPoint => {
      const [x, y] = [measured.x.at(row), measured.y.at(row)];
      return {
        x,
        y,
        xError: NaN,
        yError: NaN,
        residual: y - model.y.at(row),
        member,
        keys: keys.map(({ at }) => at(row)),
      };
    }),
  );
  const kind = kindNamed(result.kind);
  const noun = plan.isFit ? "reading" : "row";
  const time = columns.get("time");
  const source: Source = {
    ...{ count, noun, keys, last: fate ? [fate] : [], blank: "no value" },
    time: plan.isFit && typeof time === "object" ? (row) => time[row] : undefined,
    origin: () => `${showCount(count, noun)} of a ${result.kind} study`,
    conditions(units) {
      const blank = Array.from(
        { length: count },
        (_, row) => model.x.at(row) + model.y.at(row),
      ).filter(Number.isNaN).length;
      const table =
        "table" in result ? `The fitted table: ${tableSettings(result.table, units)}.` : "";
      return `${blank > 0 ? `There is nothing to plot for ${showCount(blank, noun)}.` : ""} ${table}`.trim();
    },
    methods: () => [
      ...(Object.values(kind.charts).at(0)?.chart(result).methods ??
        ("shot" in panel.study ? slideMethods(panel.study.shot) : [])),
    ],
    gaps: [],
  };
  return { ...model, source, members, points, isFit, isCloud: !isLine, warnings: [] };
}
