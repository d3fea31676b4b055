// The formats that rows are written in, and the one way that any of them reaches a file.

import { checkChoice } from "../../model/input-error.ts";
import { ARROW } from "./arrow.ts";
import type { Bytes, Codec, Field, Piece } from "./fields.ts";
import { PARQUET } from "./parquet.ts";
import { CSV, JSON_ROWS } from "./text.ts";

/** Each is also its files' extension. */
export const ROW_FORMATS = ["csv", "json", "parquet", "arrow"] as const;
export type RowFormat = (typeof ROW_FORMATS)[number];

export const CODECS: Record<RowFormat, Codec> = {
  csv: CSV,
  json: JSON_ROWS,
  parquet: PARQUET,
  arrow: ARROW,
};

export interface RowOutput {
  format: RowFormat;
  /** The columns to write, in this order. All of them unless given. */
  only?: readonly string[];
  /** Is handed each chunk's memory once it has been written. */
  onSpent?: (buffer: ArrayBuffer) => void;
}

/** Takes a file's bytes in order, and may keep them. No more come until its promise settles. */
export type Write = (bytes: Bytes) => unknown;

export interface RowFile {
  add(piece: Piece): Promise<void>;
  /** `summary` holds a JSON file's last members. */
  end(summary: object): Promise<void>;
}

/** Nothing is written until some rows have been made without fault. */
export function openRowFile(
  { format, onSpent }: RowOutput,
  fields: readonly Field[],
  about: object,
  write: Write,
): RowFile {
  const assembler = CODECS[checkChoice(format, ROW_FORMATS, "format")].assembler(fields, about);
  const start = assembler.start();
  async function send(parts: Bytes[]): Promise<void> {
    for (const part of [...start.splice(0), ...parts]) await write(part);
    for (const { buffer } of parts) onSpent?.(buffer);
  }
  return {
    add: (piece) => send(assembler.add(piece)),
    end: (summary) => send(assembler.end(summary)),
  };
}
