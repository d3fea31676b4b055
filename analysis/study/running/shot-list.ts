// A study as a numbered list of shots, any of which can be made on its own.

import { checkFormulas } from "../../engine/faults.ts";
import { BLOCK } from "../../engine/kernel.ts";
import { InputError } from "../../model/input-error.ts";
import { showCount } from "../../model/quantity.ts";
import { columnsOf, setupAt, type Columns } from "../../model/shot/columns.ts";
import type { ResultColumns } from "../../model/shot/result.ts";
import type { Setup } from "../../model/shot/setup.ts";
import type { Job } from "../../workers/job.ts";
import { Pool, type RunOptions } from "../../workers/pool.ts";
import { rowEngineFor } from "../derived/engine.ts";
import { blockSizeOf, slideBlocks, type Tally } from "./results.ts";
import { Summariser, type Summary } from "./summary.ts";

export interface ShotList {
  setup: Setup;
  shots: number;
  /** Writes what varies into the first `count` rows, for the shots from `first` on. */
  fill(columns: Columns, first: number, count: number): void;
}

/** Some consecutive shots of a list. All but the last span are whole blocks. */
export interface Span {
  first: number;
  count: number;
}

export const MAX_STREAMED_SHOTS = 1e9;
export const MAX_KEPT_SHOTS = 4e6;

export function checkSize(noun: string, rows: number, maxRows: number, { derived }: Setup): void {
  const sampled = rows * (derived?.hand?.samples ?? 1);
  const [shots, limit] = rows > maxRows ? [rows, maxRows] : [sampled, MAX_STREAMED_SHOTS];
  if (shots > limit)
    throw new InputError(
      `this ${noun} has ${showCount(shots, "shot")}, and the limit is ${showCount(limit, "shot")} (${limit.toExponential().replace("+", "")})`,
    );
}

export function openList(list: ShotList): (span: Span, results?: ResultColumns) => Tally {
  const engine = rowEngineFor(list.setup);
  const columns = columnsOf(list.setup, BLOCK);
  return (span, results) => {
    const source = (first: number, count: number): Columns => {
      list.fill(columns, span.first + first, count);
      return columns;
    };
    return slideBlocks(engine, source, span.count, results);
  };
}

const CHECKED_SHOTS = 17;

/** Looks over the planks of a few shots, evenly spread, so that most bad formulas are refused before any work. */
export function checkPlanks(list: ShotList): void {
  const columns = columnsOf(list.setup, 1);
  for (let i = 0; i < CHECKED_SHOTS && list.shots > 0; i++) {
    list.fill(columns, Math.round((i * (list.shots - 1)) / (CHECKED_SHOTS - 1)), 1);
    checkFormulas(setupAt(list.setup, columns, 0));
  }
}

export function* spansOf(shots: number, size: number): Generator<Span> {
  for (let first = 0; first < shots; first += size)
    yield { first, count: Math.min(size, shots - first) };
}

/** A span size that gives every worker several tasks, none of more than `maxBlocks`. */
export function fairSpan(
  { setup, shots }: Omit<ShotList, "fill">,
  { size }: Pick<Pool, "size">,
  maxBlocks: number,
): number {
  const block = blockSizeOf(setup);
  // A solved row is some ten shots, and a run must still be quick to stop.
  const most = setup.derived?.goal || block < BLOCK ? 1 : maxBlocks;
  return block * Math.max(1, Math.min(most, Math.floor(shots / (8 * size * block))));
}

/** Runs a job over a plan's shots, handing each part to `onPart` in order. The workers wait while it is busy. */
export async function streamSpans<Plan extends { shots: number }, Part extends Tally>(
  pool: Pool,
  job: Job<Plan, Span, Part>,
  plan: Plan,
  spanSize: number,
  onPart: (part: Part, first: number) => unknown,
  { signal, onProgress }: RunOptions = {},
): Promise<Summary> {
  const summariser = new Summariser();
  for await (const part of pool.run(job, plan, spansOf(plan.shots, spanSize), signal)) {
    await onPart(part, summariser.shots);
    summariser.add(part);
    onProgress?.(summariser.shots, plan.shots);
  }
  return summariser.finish();
}
