// Any list of shots on one surface, integrated across a pool of workers.

import { namesOf } from "../../maths/lists.ts";
import {
  checkChoice,
  checkList,
  InputError,
  quoted,
  withLocation,
} from "../../model/input-error.ts";
import { checkValue } from "../../model/parameter.ts";
import { showCount } from "../../model/quantity.ts";
import { resultFieldsOf, setUpDerived, type DerivedSetup } from "../../model/derived/planning.ts";
import type { DerivedRequest, Derived } from "../../model/derived/derived.ts";
import { columnsOf, fillColumns, setValues, type Columns } from "../../model/shot/columns.ts";
import type { InputName } from "../../model/shot/records/inputs.ts";
import {
  isStrength,
  PARAMETER_NAMES,
  PARAMETERS,
  STRENGTHS,
} from "../../model/shot/records/parameters.ts";
import { checkLone, checkReleases } from "../../model/shot/release.ts";
import { copyResults, emptyResults, type ResultColumns } from "../../model/shot/result.ts";
import { checkNotReplaced, setUp, type Setup, type Values } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import type { Job } from "../../workers/job.ts";
import { Pool, type RunOptions } from "../../workers/pool.ts";
import { rowEngineFor } from "../../study/derived/engine.ts";
import { slideColumns, type Tally } from "../../study/running/results.ts";
import {
  fairSpan,
  spansOf,
  type ShotList,
  checkSize,
  MAX_KEPT_SHOTS,
} from "../../study/running/shot-list.ts";
import { Summariser, type Summary } from "../../study/running/summary.ts";

/** The values that one shot of a batch sets for itself, in SI. */
export type BatchRow = Partial<Record<InputName, number>>;

export interface Batch extends DerivedRequest {
  /** Fills in whatever a row leaves out. */
  shot?: Shot;
  rows: readonly BatchRow[];
  /** Columns of text, by heading, that go with the rows into any output. */
  labels?: Readonly<Record<string, readonly string[]>>;
}

/** Checks a row, and writes it into columns that hold the setup's values. */
export function setRow(columns: Columns, index: number, row: BatchRow, setup: Setup): void {
  if (typeof row !== "object" || (row as unknown) === null)
    throw new InputError(`expected an object, not ${quoted(row)}`);
  const values: Partial<Values> = {};
  const isSolvedFor = (name: string): boolean =>
    setup.derived?.unknowns.some(({ input }) => input.name === name) ?? false;
  let strength = STRENGTHS.find(isSolvedFor);
  for (const key of Object.keys(row)) {
    if (isSolvedFor(key)) continue;
    const constant = setup.constants.find(({ name }) => name === key);
    if (constant) {
      if (row[key] !== undefined) values[constant.key] = checkValue(constant, row[key]);
      continue;
    }
    const name = checkChoice(key, PARAMETER_NAMES);
    if (row[name] === undefined) continue;
    checkNotReplaced(name, setup);
    if (isStrength(name)) {
      if (strength)
        throw new InputError(`give one of short, distance and speed, not ${strength} and ${name}`);
      strength = name;
    }
    values[name] = checkValue(PARAMETERS[name], row[name]);
  }
  setValues(columns, index, values);
  checkReleases(
    {
      ...setup,
      values: { ...setup.values, ...values } as Values,
      strength: strength ?? setup.strength,
    },
    setup.derived?.unknowns.map(({ input, range: [low, high] }) => ({
      name: input.name,
      low,
      high,
    })),
  );
}

export const columnsJob: Job<Setup, Columns, Tally & { results: ResultColumns }> = {
  name: "columns",
  open(setup) {
    const engine = rowEngineFor(setup);
    return (columns) => slideColumns(engine, columns);
  },
};

export interface BatchResult extends Summary, Derived, Pick<Batch, "rows" | "labels"> {
  kind: "batch";
  shot: Shot;
  /** A row for each row of the batch, in order. */
  results: ResultColumns;
}

/** A row may set what makes the shot's own values possible, so those are checked row by row. */
export function planBatch(batch: Batch): DerivedSetup {
  const names = Object.keys(Object(batch.rows.at(0)) as object);
  return setUpDerived(batch, names, (shot, unknowns) => {
    checkLone(shot);
    return setUp(shot, namesOf(unknowns));
  });
}

export function batchList(batch: Batch): ShotList & DerivedSetup {
  const { rows } = batch;
  checkList(rows, "rows");
  if (rows.length > MAX_KEPT_SHOTS)
    throw new InputError(`the limit is ${showCount(MAX_KEPT_SHOTS, "shot")}`, "rows");
  const asked = planBatch(batch);
  const { setup } = asked;
  checkSize("batch", rows.length, MAX_KEPT_SHOTS, setup);
  const fill: ShotList["fill"] = (columns, first, count) => {
    fillColumns(columns, setup);
    for (let i = 0; i < count; i++) {
      withLocation(`rows[${String(first + i)}]`, () => setRow(columns, i, rows[first + i], setup));
    }
  };
  return { ...asked, shots: rows.length, fill };
}

/** Checks each row as it comes to it. */
export function* columnBlocks(list: ShotList, size: number): Generator<Columns> {
  for (const { first, count } of spansOf(list.shots, size)) {
    const columns = columnsOf(list.setup, count);
    list.fill(columns, first, count);
    yield columns;
  }
}

const TASK_BLOCKS = 4;

export async function runBatch(
  pool: Pool,
  batch: Batch,
  { signal, onProgress }: RunOptions = {},
): Promise<BatchResult> {
  const { rows, labels } = batch;
  const list = batchList(batch);
  const tasks = columnBlocks(list, fairSpan(list, pool, TASK_BLOCKS));
  const results = emptyResults(rows.length, resultFieldsOf(list.setup));
  const summariser = new Summariser();
  for await (const part of pool.run(columnsJob, list.setup, tasks, signal)) {
    copyResults(part.results, results, summariser.shots);
    summariser.add(part);
    onProgress?.(summariser.shots, rows.length);
  }
  return {
    kind: "batch",
    ...summariser.finish(),
    shot: list.shot,
    rows,
    labels,
    ...list.derived,
    results,
  };
}
