// A shot for each row of a table.

import { groupDigits } from "../../maths/decimal.ts";
import type { Dataset } from "../../plot/chart.ts";
import { parameterColumn } from "../../plot/captions/text.ts";
import { heldColumn, type HeldRows } from "../../tables/rows/dataset.ts";
import { resultField } from "../../tables/rows/fields.ts";
import { derivedFields } from "../../study/inputs.ts";
import { InputError, withLocation } from "../../model/input-error.ts";
import { showCount } from "../../model/quantity.ts";
import { formatDerived, parseWithDerived } from "../../model/derived/options.ts";
import { DERIVED_SHORTHANDS, type Derived } from "../../model/derived/derived.ts";
import { inputOf } from "../../model/shot/records/inputs.ts";
import { formatShot, parseShot } from "../../model/shot/options.ts";
import { cellsOf } from "../../model/shot/result.ts";
import type { Shot } from "../../model/shot/shot.ts";
import {
  batchList,
  columnBlocks,
  planBatch,
  runBatch,
  type Batch,
  type BatchResult,
} from "./batch.ts";
import { SAVED_ROWS } from "../../tables/limits.ts";
import { repeatable } from "../../study/running/summary.ts";
import { DERIVED_FIELDS, SHOT_FIELD } from "../../study/fields.ts";
import { defineKind } from "../../study/kind.ts";
import { DERIVED_OPTIONS, shotOptions } from "../../study/options.ts";
import { rowWarnings, surveyedPlankWarning, typedOverWarning } from "../../study/warnings.ts";

export interface BatchStudy extends Derived, Pick<Batch, "rows" | "labels"> {
  kind: "batch";
  shot: Shot;
}

export function checkSavedRows(count: number, option?: string): void {
  if (count > SAVED_ROWS.most)
    throw new InputError(
      `a study holds at most ${showCount(SAVED_ROWS.most, "row")}; keep the file instead`,
      option,
    );
}

function rows({ shot, rows: given, labels = {}, results }: BatchResult): Dataset & HeldRows {
  const names = new Set(given.flatMap((row) => Object.keys(row)));
  const fields = Object.keys(results);
  const readers = fields.map((name) => cellsOf(results, name));
  const inputs = [...names]
    .map((name) => inputOf(shot, name))
    .filter(({ field }) => !(field in results));
  return {
    columns: [
      ...Object.keys(labels).map((field) => ({ field, label: field })),
      ...inputs.map(parameterColumn),
      ...fields.map((name) => ({ field: name, label: name })),
    ],
    count: given.length,
    row: (row) => [
      ...Object.values(labels).map((column) => column.at(row) ?? ""),
      ...inputs.map(({ name }) => given[row][name] ?? null),
      ...readers.map((at) => at(row)),
    ],
    inColumns: () => [
      ...Object.entries(labels).map(([name, column]) => ({
        name,
        type: "text" as const,
        cells: given.map((_, row) => column.at(row) ?? ""),
      })),
      ...inputs.map(({ name, field }) =>
        heldColumn(
          field,
          given.map((row) => row[name] ?? null),
        ),
      ),
      ...fields.map((name) => ({ ...resultField(name), cells: results[name] })),
    ],
  };
}

export const BATCH = defineKind<BatchStudy, BatchResult, Batch>()({
  summary: "slide a shot for each row of a CSV file",
  options: [shotOptions(), ...DERIVED_OPTIONS],
  files: {
    fields: ["rows", "labels"],
    help: "columns named as options, such as crown or offset (mm)",
    limit: SAVED_ROWS,
    async read([[name, bytes]], study, options) {
      const { readBatch } = await import("./read/rows.ts");
      const { setup } = planBatch(study);
      return {
        ...study,
        labels: undefined,
        ...withLocation(name, () =>
          readBatch(bytes, setup, {
            ...options,
            onNote: (note) => options.onNote?.(`${name}: ${note}`),
          }),
        ),
      };
    },
  },
  schema: {
    shot: SHOT_FIELD,
    rows: (z) => z.array(z.record(z.string(), z.number())),
    labels: (z) => z.record(z.string(), z.array(z.string())).optional(),
    ...DERIVED_FIELDS,
  },
  shorthands: DERIVED_SHORTHANDS,
  parse: (options) => ({
    kind: "batch",
    ...parseWithDerived(options, (others) => ({ shot: parseShot(others) })),
    rows: [],
  }),
  format: (batch) => [...formatShot(batch.shot), ...formatDerived(batch, batch.shot)],
  check(batch) {
    const { rows: given, labels } = batch;
    const list = batchList(batch);
    checkSavedRows(list.shots);
    Array.from(columnBlocks(list, SAVED_ROWS.most));
    return { kind: "batch", shot: list.shot, rows: given, labels, ...list.derived };
  },
  list: batchList,
  run: runBatch,
  json: (batch) => ({ ...derivedFields(batch.shot, batch), ...repeatable(batch) }),
  text: ({ shots, not_at_rest }) =>
    `${showCount(shots, "shot")}, of which ${groupDigits(shots - not_at_rest)} came to rest.\n`,
  warnings: (batch, units) => [
    ...rowWarnings(batch),
    ...surveyedPlankWarning(batch.shot, units),
    ...typedOverWarning(batch.shot),
  ],
  rows,
  charts: {},
});
