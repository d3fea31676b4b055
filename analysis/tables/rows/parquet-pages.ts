// A chunk of a column as one uncompressed Parquet page. Every column may hold nulls.

import { ByteWriter } from "hyparquet-writer/src/bytewriter.js";
import { writePageHeader } from "hyparquet-writer/src/datapage.js";
import type { Cell } from "../../model/shot/result.ts";
import {
  bitmapOf,
  bytesOf,
  coded,
  int32s,
  joined,
  lengthOf,
  numbersPresent,
  textOf,
  wordsOf,
  type Bitmap,
  type Coded,
} from "./bytes.ts";
import type { Bytes, Column, Field } from "./fields.ts";

export interface Page {
  parts: Uint8Array[];
  nulls: number;
  /** Of a column of numbers. The least is above the greatest if there are none. */
  range: [least: number, greatest: number];
}

const NO_RANGE: Page["range"] = [Infinity, -Infinity];
const ALL_PRESENT: Bitmap = { bits: new Uint8Array(), clear: 0 };
const isPresent = (cell: Cell): boolean => cell !== null;

export function hasDictionary({ labels, type }: Field): boolean {
  return labels !== undefined && type !== "boolean";
}

export function written(write: (writer: ByteWriter) => void): Bytes {
  const writer = new ByteWriter(64);
  write(writer);
  return new Uint8Array(writer.getBuffer());
}

function withHeader(
  header: Omit<
    Parameters<typeof writePageHeader>[1],
    "compressed_page_size" | "uncompressed_page_size"
  >,
  body: Uint8Array[],
): Uint8Array[] {
  const size = lengthOf(body);
  const sizes = { compressed_page_size: size, uncompressed_page_size: size };
  return [written((writer) => writePageHeader(writer, { ...header, ...sizes })), ...body];
}

/** Parquet's runs: one value many times, or groups of eight values packed end to end. */
const repeatedRun = (count: number): Bytes => written((writer) => writer.appendVarInt(2 * count));
const packedRun = (count: number): Bytes =>
  written((writer) => writer.appendVarInt(2 * Math.ceil(count / 8) + 1));

function dataPage(field: Field, rows: number, present: Bitmap, values: Uint8Array[]): Uint8Array[] {
  const levels =
    present.clear === 0 ? [repeatedRun(rows), Uint8Array.of(1)] : [packedRun(rows), present.bits];
  const data_page_header = {
    num_values: rows,
    encoding: hasDictionary(field) ? "RLE_DICTIONARY" : "PLAIN",
    definition_level_encoding: "RLE",
    repetition_level_encoding: "RLE",
  } as const;
  return withHeader({ type: "DATA_PAGE", data_page_header }, [
    int32s(lengthOf(levels)),
    ...levels,
    ...values,
  ]);
}

/** Each text follows its length. */
function plainTexts(cells: readonly Cell[]): Uint8Array {
  const { bytes, offsets } = wordsOf(cells.map(textOf));
  const plain = new Uint8Array(bytes.length + 4 * cells.length);
  const view = new DataView(plain.buffer);
  for (let i = 0, at = 0; i < cells.length; i++) {
    view.setInt32(at, offsets[i + 1] - offsets[i], true);
    at += 4;
    for (let from = offsets[i]; from < offsets[i + 1]; from++) plain[at++] = bytes[from];
  }
  return plain;
}

export function dictionaryPage({ type, labels = [] }: Field): Bytes {
  const entries = labels.filter(isPresent);
  const dictionary_page_header = { num_values: entries.length, encoding: "PLAIN" } as const;
  const plain =
    type === "number" ? bytesOf(Float64Array.from(entries, Number)) : plainTexts(entries);
  return joined(withHeader({ type: "DICTIONARY_PAGE", dictionary_page_header }, [plain]));
}

/** NaN if any of them is not finite. */
function rangeOf(values: Float64Array): Page["range"] {
  let least = Infinity;
  let greatest = -Infinity;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value >= least && value <= greatest) continue;
    if (!Number.isFinite(value)) return [NaN, NaN];
    least = Math.min(least, value);
    greatest = Math.max(greatest, value);
  }
  return [least, greatest];
}

function withoutNulls(values: Float64Array, nulls: number): Float64Array {
  const kept = new Float64Array(values.length - nulls);
  for (let row = 0, at = 0; at < kept.length; row++)
    if (Number.isFinite(values[row])) kept[at++] = values[row];
  return kept;
}

function numbersPage(field: Field, values: Float64Array): Page {
  const range = rangeOf(values);
  const present = Number.isNaN(range[0]) ? numbersPresent(values) : ALL_PRESENT;
  const kept = present.clear > 0 ? withoutNulls(values, present.clear) : values;
  return {
    parts: dataPage(field, values.length, present, [bytesOf(kept)]),
    nulls: present.clear,
    range: kept === values ? range : rangeOf(kept),
  };
}

function usedLabels({ labels, codes }: Coded): Uint8Array {
  const isUsed = new Uint8Array(labels.length);
  for (let row = 0; row < codes.length; row++) isUsed[codes[row]] = 1;
  return isUsed;
}

/** The dictionary has no entry for null, so rows are left out and later labels move up. */
function entriesOf({ labels, codes }: Coded, nulls: number): Uint16Array {
  let entries = 0;
  const entryOf = Int32Array.from(labels, (cell) => (isPresent(cell) ? entries++ : -1));
  const kept = new Uint16Array(codes.length - nulls);
  for (let row = 0, at = 0; at < kept.length; row++)
    if (entryOf[codes[row]] >= 0) kept[at++] = entryOf[codes[row]];
  return kept;
}

/** Indices are a byte or two wide, so that packing them is only a copy. */
function indicesPage(field: Field, cells: Coded): Page {
  const { labels, codes } = cells;
  const isUsed = usedLabels(cells);
  const firstNull = labels.indexOf(null);
  const isDirect = firstNull < 0 || !isUsed.includes(1, firstNull);
  const present = isDirect ? ALL_PRESENT : bitmapOf(cells, isPresent);
  const entries = isDirect ? codes : entriesOf(cells, present.clear);
  const Indices = labels.length > 256 ? Uint16Array : Uint8Array;
  const indices = new Indices(8 * Math.ceil(entries.length / 8));
  indices.set(entries);
  const numbers = labels.filter((cell, code) => isUsed[code] === 1 && typeof cell === "number");
  return {
    parts: dataPage(field, codes.length, present, [
      Uint8Array.of(8 * Indices.BYTES_PER_ELEMENT),
      packedRun(entries.length),
      bytesOf(indices),
    ]),
    nulls: present.clear,
    range: rangeOf(new Float64Array(numbers as number[])),
  };
}

export function pageOf(field: Field, column: Column): Page {
  if (hasDictionary(field)) return indicesPage(field, coded(field, column));
  if (field.type === "number") return numbersPage(field, column as Float64Array);
  const { labels, codes } = coded(field, column);
  const present = bitmapOf({ labels, codes }, isPresent);
  const kept = present.clear > 0 ? codes.filter((code) => isPresent(labels[code])) : codes;
  const values =
    field.type === "boolean"
      ? bitmapOf({ labels, codes: kept }, Boolean).bits
      : plainTexts(labels.filter(isPresent));
  return {
    parts: dataPage(field, codes.length, present, [values]),
    nulls: present.clear,
    range: NO_RANGE,
  };
}
