// A batch file's rows with their results added. Parsing, sliding and encoding all happen in a worker.

import { atan } from "../../maths/elementary.ts";
import { tidy } from "../../maths/decimal.ts";
import { isPlainNumber } from "../../model/quantity.ts";
import { resultFieldsOf } from "../../model/derived/planning.ts";
import type { Cell } from "../../model/shot/result.ts";
import type { Setup } from "../../model/shot/setup.ts";
import { DIMENSIONS, unitSize } from "../../model/units.ts";
import type { BatchRow } from "./batch.ts";
import { rowEngineFor } from "../../study/derived/engine.ts";
import { slideColumns, type Tally } from "../../study/running/results.ts";
import type { Job } from "../../workers/job.ts";
import { rowsOfBlock, type Block } from "./read/blocks.ts";
import { isResultHeading, labelsOf, readRows, type BatchLayout, type Blanks } from "./read/rows.ts";
import {
  amountAt,
  amountInSI,
  cellOf,
  type Column as SheetColumn,
} from "../../tables/sheet/columns.ts";
import type { Row } from "../../tables/sheet/dialect.ts";
import { plainValue, withDecimalPoint, type NumberStyle } from "../../tables/sheet/numbers.ts";
import {
  chosen,
  packed,
  resultField,
  type Column,
  type Field,
  type Piece,
} from "../../tables/rows/fields.ts";
import { CODECS, type RowFormat, type RowOutput } from "../../tables/rows/formats.ts";

interface BatchField extends Field {
  /** Its place in the file that was read. A result has none. */
  index?: number;
  /** If it is read as a number. */
  input?: SheetColumn;
}

/** The file's own columns, less any that the result replaces, then the result. */
export function batchFields(
  setup: Setup,
  layout: BatchLayout,
  { format, only }: RowOutput,
): BatchField[] {
  const results = resultFieldsOf(setup);
  const inputs = Object.values(layout.columns).filter((column) => column?.dimension);
  const unknowns =
    setup.derived?.unknowns.map(({ input }) => layout.columns[input.key]?.index) ?? [];
  const taken = new Set<string>();
  const own = layout.header.cells.flatMap((heading, index): BatchField[] => {
    if (isResultHeading(heading, results) || unknowns.includes(index)) return [];
    // Only CSV can keep two columns of the same name apart.
    const name =
      format !== "csv" && taken.has(heading.trim())
        ? `${heading.trim()} (column ${String(index + 1)})`
        : heading.trim();
    taken.add(name);
    const input = inputs.find((column) => column?.index === index);
    return [{ name, type: input ? "number" : "text", index, input }];
  });
  return chosen<BatchField>([...own, ...results.map(resultField)], only);
}

function plainColumn(rows: readonly Row[], index: number, style: NumberStyle): Column | undefined {
  const values = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    values[at] = plainValue(rows[at].cells.at(index) ?? "", style);
    if (Number.isNaN(values[at])) return undefined;
  }
  return values;
}

/** A number, or the cell as it was typed if it is more than one, such as 5mm. */
function asTyped(row: Row, column: SheetColumn, style: NumberStyle): Cell {
  const text = withDecimalPoint(cellOf(row, column), style);
  return isPlainNumber(text) ? Number(text) : text || null;
}

/** For a format whose columns have one type: a cell with a unit of its own is put in the column's. */
function inColumnUnit(row: Row, column: SheetColumn, style: NumberStyle): Cell {
  const amount = amountAt(row, column, style);
  if (!amount) return null;
  const { dimension = "ratio", unit = DIMENSIONS[dimension].bare } = column;
  if ((amount.unit ?? unit) === unit) return amount.value;
  const si = amountInSI(amount, column);
  const isAngle = dimension === "slope" && (unit === "deg" || unit === "rad");
  return tidy((isAngle ? atan(si) : si) / unitSize(unit, dimension));
}

export interface BatchPlan {
  setup: Setup;
  layout: BatchLayout;
  format: RowFormat;
  fields: BatchField[];
  /** Whether the rows that were read come back too, to be saved. */
  keepsRows: boolean;
}

export interface BatchPart extends Tally {
  piece: Piece;
  blanks: Blanks[];
  isOnCentreLine: boolean;
  kept?: { rows: BatchRow[]; labels: Record<string, string[]> | undefined };
}

export const batchFileJob: Job<BatchPlan, Block, BatchPart> = {
  name: "batch-file",
  open({ setup, layout, format, fields, keepsRows }) {
    const engine = rowEngineFor(setup);
    const encode = CODECS[format].encoder(fields);
    const wanted = fields.filter(({ index }) => index === undefined).map(({ name }) => name);
    const numberAt = format === "csv" || format === "json" ? asTyped : inColumnUnit;
    return (block) => {
      const rows = rowsOfBlock(block, layout);
      const { shots, given, blanks } = readRows(rows, layout, setup, keepsRows);
      const { results, ...tally } = slideColumns(engine, shots, wanted);
      const columns = fields.map(({ name, index, input }): Column => {
        if (index === undefined) return results[name];
        if (input)
          return (
            plainColumn(rows, index, layout.style) ??
            packed(rows.map((row) => numberAt(row, input, layout.style)))
          );
        return rows.map(({ cells }) => cells.at(index) ?? "");
      });
      return {
        ...tally,
        piece: encode(columns, rows.length),
        blanks,
        isOnCentreLine: shots.offset.every((offset) => offset === 0),
        kept: keepsRows ? { rows: given, labels: labelsOf(rows, layout, setup) } : undefined,
      };
    };
  },
};
