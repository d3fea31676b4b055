// Every combination of some parameters' values, integrated across a pool of workers.

import { checkList } from "../../model/input-error.ts";
import {
  outputsOf,
  resultFieldsOf,
  setUpDerived,
  type DerivedSetup,
} from "../../model/derived/planning.ts";
import type { DerivedRequest, Derived } from "../../model/derived/derived.ts";
import {
  axisLength,
  axisValue,
  axisValues,
  checkAxis,
  type Axis,
  combinations,
} from "../../model/shot/axis.ts";
import { inputOf, type Input } from "../../model/shot/records/inputs.ts";
import type { Output } from "../../model/shot/records/outputs.ts";
import { setUpVaried } from "../../model/shot/release.ts";
import { copyResults, emptyResults, type ResultColumns } from "../../model/shot/result.ts";
import { formulasOf } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import type { Job } from "../../workers/job.ts";
import { Pool, type RunOptions } from "../../workers/pool.ts";
import type { Tally } from "../../study/running/results.ts";
import {
  checkPlanks,
  fairSpan,
  openList,
  streamSpans,
  type ShotList,
  type Span,
  MAX_KEPT_SHOTS,
  MAX_STREAMED_SHOTS,
  checkSize,
} from "../../study/running/shot-list.ts";
import type { Summary } from "../../study/running/summary.ts";

export interface Sweep extends DerivedRequest {
  /** What is held fixed. */
  shot?: Shot;
  /** What is varied. The last axis varies fastest. */
  axes: readonly Axis[];
}

export interface SweepPlan extends DerivedSetup {
  axes: readonly Axis[];
  /** What each axis varies. */
  inputs: readonly Input[];
  shots: number;
}

/** Checks a whole sweep before any of it is run. */
export function planSweep(sweep: Sweep, maxShots: number): SweepPlan {
  const { axes } = sweep;
  checkList(axes, "axes");
  const names = axes.map((axis) => (Object(axis) as Axis).name);
  const inputsIn = (shot: Shot): Input[] => names.map((name) => inputOf(shot, name, "axis name"));
  const asked = setUpDerived(sweep, names, (shot, unknowns) =>
    setUpVaried(shot, [
      ...inputsIn(shot).map((input, i) => checkAxis(axes[i], input)),
      ...unknowns,
    ]),
  );
  const { shot, setup } = asked;
  const shots = combinations(axes);
  checkSize("sweep", shots, maxShots, setup);
  const plan = { ...asked, axes, inputs: inputsIn(shot), shots };
  if (formulasOf(setup).length > 0) checkPlanks(sweepList(plan));
  return plan;
}

/** Axes up to this long are worked out once, not for every shot. */
const MAX_TABULATED_AXIS = 65_536;

/** Shorter runs are quicker written one by one. */
const WORTH_COPYING = 48;

/** Fills `column` with one axis's value for each shot, from shot `first` on. */
export type AxisFiller = (column: Float64Array, first: number) => void;

export function axisFillers({ axes, inputs }: SweepPlan): AxisFiller[] {
  return axes.map((axis, position) => {
    const length = axisLength(axis);
    const repeats = combinations(axes.slice(position + 1));
    const table =
      length <= MAX_TABULATED_AXIS
        ? Float64Array.from(axisValues(axis, inputs[position]))
        : undefined;
    return (column, first) => {
      let index = Math.floor(first / repeats) % length;
      let left = repeats - (first % repeats);
      if (table && repeats === 1 && length >= WORTH_COPYING) {
        for (let row = 0; row < column.length; row += length - index, index = 0)
          column.set(table.subarray(index, index + column.length - row), row);
        return;
      }
      for (let row = 0; row < column.length; left = repeats) {
        const value = table ? table[index] : axisValue(axis, index, inputs[position]);
        const end = Math.min(column.length, row + left);
        if (end - row >= WORTH_COPYING) column.fill(value, row, end);
        else for (let at = row; at < end; at++) column[at] = value;
        row = end;
        if (++index === length) index = 0;
      }
    };
  });
}

export function sweepList(plan: SweepPlan): ShotList {
  const { setup, inputs, shots } = plan;
  const fillers = axisFillers(plan);
  return {
    setup,
    shots,
    fill: (columns, first, count) =>
      fillers.forEach((fill, i) => fill(columns[inputs[i].key].subarray(0, count), first)),
  };
}

export const sweepTallyJob: Job<SweepPlan, Span, Tally> = {
  name: "sweep-tally",
  open: (plan) => openList(sweepList(plan)),
};

/** It makes the results that are named, or else all of them. */
export const sweepRowsJob: Job<
  SweepPlan & { fields?: string[] },
  Span,
  Tally & { results: ResultColumns }
> = {
  name: "sweep-rows",
  open(plan) {
    const slide = openList(sweepList(plan));
    const fields = plan.fields ?? resultFieldsOf(plan.setup);
    return (span) => {
      const results = emptyResults(span.count, fields);
      return { ...slide(span, results), results };
    };
  },
};

/** Larger tasks cost less in messages, but rows take memory until they are written. */
const TASK_BLOCKS = { tallies: 32, rows: 2 };

/** Runs a sweep of any size, and keeps only its summary. */
export async function summariseSweep(
  pool: Pool,
  sweep: Sweep,
  options?: RunOptions,
): Promise<Summary> {
  const plan = planSweep(sweep, MAX_STREAMED_SHOTS);
  const span = fairSpan(plan, pool, TASK_BLOCKS.tallies);
  return streamSpans(pool, sweepTallyJob, plan, span, () => undefined, options);
}

export interface SweepResult extends Summary, Derived {
  kind: "sweep";
  /** What was held fixed. */
  shot: Shot;
  /** The values of each axis, in SI. */
  axes: { name: Axis["name"]; values: number[]; log: boolean }[];
  /** A row for each combination, the last axis varying fastest. */
  results: ResultColumns;
  /** What each column of numbers is. */
  outputs: Output[];
}

/** Runs a sweep and keeps every row. */
export async function runSweep(
  pool: Pool,
  sweep: Sweep,
  options?: RunOptions,
): Promise<SweepResult> {
  const plan = planSweep(sweep, MAX_KEPT_SHOTS);
  // Large columns set off a collection, which is kept out of the frame that starts a page's run.
  let kept: ResultColumns | undefined;
  const results = (): ResultColumns =>
    (kept ??= emptyResults(plan.shots, resultFieldsOf(plan.setup)));
  const summary = await streamSpans(
    pool,
    sweepRowsJob,
    plan,
    fairSpan(plan, pool, TASK_BLOCKS.rows),
    (part, first) => copyResults(part.results, results(), first),
    options,
  );
  const axes = plan.axes.map((axis, i) => ({
    name: plan.inputs[i].name,
    values: axisValues(axis, plan.inputs[i]),
    log: "log" in axis && axis.log === true,
  }));
  return {
    kind: "sweep",
    ...summary,
    shot: plan.shot,
    axes,
    ...plan.derived,
    results: results(),
    outputs: outputsOf(plan.setup),
  };
}
