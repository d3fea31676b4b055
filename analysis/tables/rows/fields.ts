// Rows on their way to a file: what each column is, and what a format does with a chunk of them.

import { checkChoice, checkList, InputError, quoted } from "../../model/input-error.ts";
import { LABELS, type Cell } from "../../model/shot/result.ts";

export interface Field {
  readonly name: string;
  readonly type: "number" | "text" | "boolean";
  /** If there are any, the column holds indices into them. */
  readonly labels?: readonly Cell[];
}

export type Numbers = Float64Array | Uint16Array | Uint8Array;

/** A number that is not finite is written as null, in every format. */
export type Column = Numbers | readonly Cell[];

export type Bytes = Uint8Array<ArrayBuffer>;

/** A chunk of rows, encoded. `notes` is what the file's index needs to know of it. */
export interface Piece {
  rows: number;
  bytes: Bytes;
  notes: number[];
}

/** Gives the bytes that can be written so far. It does no work for each row. */
export interface Assembler {
  start(): Bytes[];
  add(piece: Piece): Bytes[];
  /** `summary` holds a JSON file's last members. */
  end(summary: object): Bytes[];
}

export type Encoder = (columns: readonly Column[], rows: number) => Piece;

export interface Codec {
  /** Runs wherever the rows are made. It keeps no column, so they may be filled again. */
  encoder(fields: readonly Field[]): Encoder;
  /** `about` says how the rows were made, in a format that has a place for that. */
  assembler(fields: readonly Field[], about: object): Assembler;
}

export function resultField(name: string): Field {
  const labels = LABELS.get(name);
  if (!labels) return { name, type: "number" };
  return { name, type: typeof labels[0] === "boolean" ? "boolean" : "text", labels };
}

/** The fields that `only` names, in its order. All of them if there is no such list. */
export function chosen<Each extends Field>(fields: Each[], only?: readonly string[]): Each[] {
  if (only === undefined) return fields;
  checkList(only, "only");
  if (only.length === 0) throw new InputError("expected the name of at least one column", "only");
  const names = fields.map(({ name }) => name);
  return only.map((name, i) => {
    if (only.indexOf(name) < i) throw new InputError(`${quoted(name)} is named twice`, "only");
    return fields[names.indexOf(checkChoice(name, names, "only"))];
  });
}

/** NAME,NAME, as it is typed. */
export function parseOnly(text: string): string[] {
  return text
    .split(",")
    .map((name) => name.trim())
    .filter((name) => name !== "");
}

/** Numbers and nulls as doubles. Any other mixture is left as it is. */
export function packed(cells: readonly Cell[]): Column {
  const numbers = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row] ?? NaN;
    if (typeof cell !== "number") return cells;
    numbers[row] = cell;
  }
  return numbers;
}
