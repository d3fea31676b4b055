// Every combination of some parameters' values, integrated across a pool of workers.

import { checkSurface, openEngine } from "../engine/engine.ts";
import { BLOCK } from "../engine/kernel.ts";
import { type Axis, axisLength, axisValue, axisValues, checkAxis } from "../model/axis.ts";
import { checkList, InputError } from "../model/input-error.ts";
import { PARAMETERS } from "../model/parameters.ts";
import { showCount } from "../model/quantity.ts";
import { copyResults, emptyResults, type ResultColumns } from "../model/result.ts";
import { checkReleases, columnsOf, type Setup, setUp, type Shot } from "../model/shot.ts";
import type { Job } from "../workers/job.ts";
import type { Pool, RunOptions } from "../workers/pool.ts";
import { slideBlocks, type Tally } from "./results.ts";
import { Summariser, type Summary } from "./summary.ts";

export interface Sweep {
  /** What is held fixed. */
  shot?: Shot;
  /** What is varied. The last axis varies fastest. */
  axes: readonly Axis[];
}

export const MOST_STREAMED_SHOTS = 1e9;
export const MOST_KEPT_SHOTS = 4e6;

export interface SweepPlan {
  setup: Setup;
  axes: readonly Axis[];
  shots: number;
}

/** Checks a whole sweep before any of it is run. */
export function planSweep({ shot = {}, axes }: Sweep, mostShots: number): SweepPlan {
  checkList(axes, "axes");
  const spans = axes.map(checkAxis);
  const names = spans.map(({ name }) => name);
  const repeated = names.find((name, i) => names.indexOf(name) !== i);
  if (repeated) throw new InputError("is on two axes of the sweep", PARAMETERS[repeated].option);
  const shots = axes.reduce((product, axis) => product * axisLength(axis), 1);
  if (shots > mostShots) {
    throw new InputError(
      `this sweep has ${showCount(shots, "shot")}, and the limit is ${showCount(mostShots, "shot")} (${mostShots.toExponential().replace("+", "")})`,
    );
  }
  const setup = setUp(shot, names);
  checkReleases(setup.values, spans);
  checkSurface(setup);
  return { setup, axes, shots };
}

/** Axes up to this long are worked out once, not for every shot. */
const LONGEST_TABULATED_AXIS = 65_536;

/** Fills `column` with one axis's value for each shot, from shot `first` on. */
export type AxisFiller = (column: Float64Array, first: number) => void;

export function axisFillers(axes: readonly Axis[]): AxisFiller[] {
  return axes.map((axis, position) => {
    const length = axisLength(axis);
    const repeats = axes
      .slice(position + 1)
      .reduce((product, inner) => product * axisLength(inner), 1);
    const table =
      length <= LONGEST_TABULATED_AXIS ? Float64Array.from(axisValues(axis)) : undefined;
    return (column, first) => {
      let index = Math.floor(first / repeats) % length;
      let left = repeats - (first % repeats);
      for (let row = 0; row < column.length; left = repeats) {
        const value = table ? table[index] : axisValue(axis, index);
        for (const end = Math.min(column.length, row + left); row < end; row++) column[row] = value;
        if (++index === length) index = 0;
      }
    };
  });
}

/** Some consecutive shots of a sweep. All but the last span are whole blocks. */
export interface Span {
  first: number;
  count: number;
}

function openSweep({ setup, axes }: SweepPlan): (span: Span, results?: ResultColumns) => Tally {
  const engine = openEngine(setup);
  const columns = columnsOf(setup.values, BLOCK);
  const fillers = axisFillers(axes);
  return (span, results) =>
    slideBlocks(
      engine,
      (first, count) => {
        fillers.forEach((fill, i) =>
          fill(columns[axes[i].name].subarray(0, count), span.first + first),
        );
        return columns;
      },
      span.count,
      results,
    );
}

export const sweepTallyJob: Job<SweepPlan, Span, Tally> = { name: "sweep-tally", open: openSweep };

export const sweepRowsJob: Job<SweepPlan, Span, Tally & { results: ResultColumns }> = {
  name: "sweep-rows",
  open(plan) {
    const slide = openSweep(plan);
    return (span) => {
      const results = emptyResults(span.count);
      return { ...slide(span, results), results };
    };
  },
};

/** Splits a run so that every worker has several tasks, none of more than `mostBlocks`. */
export function* spansOf(shots: number, workers: number, mostBlocks: number): Generator<Span> {
  const size = BLOCK * Math.max(1, Math.min(mostBlocks, Math.floor(shots / (8 * workers * BLOCK))));
  for (let first = 0; first < shots; first += size)
    yield { first, count: Math.min(size, shots - first) };
}

/** Larger tasks cost less in messages, but rows take memory until they are written. */
const TASK_BLOCKS = { tallies: 32, rows: 2 };

/** Runs a sweep, handing each part to `onPart` in order. The workers wait while it is busy. */
export async function streamSweep<Plan extends SweepPlan, Part extends Tally>(
  pool: Pool,
  job: Job<Plan, Span, Part>,
  plan: Plan,
  onPart: (part: Part, first: number) => unknown,
  { signal, onProgress }: RunOptions = {},
): Promise<Summary> {
  const summariser = new Summariser();
  const spans = spansOf(
    plan.shots,
    pool.size,
    job.name === sweepTallyJob.name ? TASK_BLOCKS.tallies : TASK_BLOCKS.rows,
  );
  for await (const part of pool.run(job, plan, spans, signal)) {
    await onPart(part, summariser.shots);
    summariser.add(part);
    onProgress?.(summariser.shots, plan.shots);
  }
  return summariser.finish();
}

/** Runs a sweep of any size, and keeps only its summary. */
export async function summariseSweep(
  pool: Pool,
  sweep: Sweep,
  options?: RunOptions,
): Promise<Summary> {
  return streamSweep(
    pool,
    sweepTallyJob,
    planSweep(sweep, MOST_STREAMED_SHOTS),
    () => undefined,
    options,
  );
}

export interface SweepResult extends Summary {
  /** What was held fixed. */
  shot: Shot;
  /** The values of each axis, in SI. */
  axes: { name: Axis["name"]; values: number[]; log: boolean }[];
  /** A row for each combination, the last axis varying fastest. */
  results: ResultColumns;
}

/** Runs a sweep and keeps every row. */
export async function runSweep(
  pool: Pool,
  sweep: Sweep,
  options?: RunOptions,
): Promise<SweepResult> {
  const plan = planSweep(sweep, MOST_KEPT_SHOTS);
  const results = emptyResults(plan.shots);
  const summary = await streamSweep(
    pool,
    sweepRowsJob,
    plan,
    (part, first) => copyResults(part.results, results, first),
    options,
  );
  const axes = plan.axes.map((axis) => ({
    name: axis.name,
    values: axisValues(axis),
    log: "log" in axis && axis.log === true,
  }));
  return { ...summary, shot: sweep.shot ?? {}, axes, results };
}
