// A table that is already in memory, as a file.

import { ENGINE_VERSION } from "../../engine/kernel.ts";
import type { Cell } from "../../model/shot/result.ts";
import { joined } from "./bytes.ts";
import { chosen, packed, type Column, type Field, type Piece } from "./fields.ts";
import { CODECS, openRowFile, type RowFormat, type RowOutput, type Write } from "./formats.ts";

const CHUNK_ROWS = 8192;

export type HeldColumn = Field & { cells: Column };

export interface HeldRows {
  columns: readonly { field: string }[];
  count: number;
  row(index: number): Cell[];
  /** The same, for a table that is kept in columns. */
  inColumns?: () => HeldColumn[];
}

export function heldColumn(name: string, given: readonly Cell[]): HeldColumn {
  const cells = packed(given);
  if (cells instanceof Float64Array) return { name, type: "number", cells };
  const isBoolean = given.every((cell) => cell === null || typeof cell === "boolean");
  return { name, type: isBoolean ? "boolean" : "text", cells };
}

function columnsIn(table: HeldRows): HeldColumn[] {
  if (table.inColumns) return table.inColumns();
  const cells = table.columns.map((): Cell[] => []);
  for (let row = 0; row < table.count; row++)
    table.row(row).forEach((cell, i) => cells[i].push(cell));
  return table.columns.map(({ field }, i) => heldColumn(field, cells[i]));
}

function* piecesOf(columns: HeldColumn[], rows: number, format: RowFormat): Generator<Piece> {
  const encode = CODECS[format].encoder(columns);
  for (let first = 0; first < rows; first += CHUNK_ROWS)
    yield encode(
      columns.map(({ cells }) => cells.slice(first, first + CHUNK_ROWS)),
      Math.min(CHUNK_ROWS, rows - first),
    );
}

/** `summary` holds a JSON file's other members. */
export async function writeDataset(
  table: HeldRows,
  write: Write,
  { format, only }: RowOutput,
  summary: object = {},
): Promise<void> {
  const columns = chosen(columnsIn(table), only);
  const file = openRowFile({ format }, columns, { engine_version: ENGINE_VERSION }, write);
  for (const piece of piecesOf(columns, table.count, format)) await file.add(piece);
  await file.end(summary);
}

export function datasetCsv(table: HeldRows): string {
  const columns = columnsIn(table);
  const rows = Array.from(piecesOf(columns, table.count, "csv"), ({ bytes }) => bytes);
  return new TextDecoder().decode(joined([...CODECS.csv.assembler(columns, {}).start(), ...rows]));
}
