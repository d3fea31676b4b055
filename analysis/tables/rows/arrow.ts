// Rows as an Arrow IPC file, a record batch to a piece.

import { batchMessage, CONTINUATION, footer, padding, schemaMessage } from "./arrow-metadata.ts";
import {
  bitmapOf,
  bytesOf,
  coded,
  int32s,
  joined,
  lengthOf,
  numbersPresent,
  textOf,
  utf8,
  wordsOf,
  type Bitmap,
  type Coded,
} from "./bytes.ts";
import type { Codec, Column, Field } from "./fields.ts";

const MAGIC = "ARROW1";

function numbersOf({ labels, codes }: Coded): Float64Array {
  const table = new Float64Array(labels as number[]);
  const values = new Float64Array(codes.length);
  for (let row = 0; row < codes.length; row++) values[row] = table[codes[row]];
  return values;
}

function startsOf(codes: Coded["codes"], offsets: Int32Array): Int32Array {
  const starts = new Int32Array(codes.length + 1);
  for (let row = 0, at = 0; row < codes.length; row++)
    starts[row + 1] = at += offsets[codes[row] + 1] - offsets[codes[row]];
  return starts;
}

function endOfRun(codes: Coded["codes"], first: number): number {
  let row = first + 1;
  while (row < codes.length && codes[row] === codes[first]) row++;
  return row;
}

/** Where each row's text starts, and the texts end to end. A run of one text is filled by doubling. */
function textsOf({ labels, codes }: Coded): Uint8Array[] {
  const { bytes, offsets } = wordsOf(labels.map(textOf));
  const starts = startsOf(codes, offsets);
  const texts = new Uint8Array(starts[codes.length]);
  for (let row = 0, at = 0; row < codes.length; at = starts[row]) {
    const start = at;
    for (let from = offsets[codes[row]]; at < starts[row + 1];) texts[at++] = bytes[from++];
    row = endOfRun(codes, row);
    for (; at < starts[row]; at += at - start)
      texts.copyWithin(at, start, Math.min(at, start + starts[row] - at));
  }
  return [bytesOf(starts), texts];
}

function buffersOf(field: Field, column: Column): [present: Bitmap, values: Uint8Array[]] {
  if (!field.labels && column instanceof Float64Array)
    return [numbersPresent(column), [bytesOf(column)]];
  const cells = coded(field, column);
  const present = bitmapOf(cells, (cell) => cell !== null);
  if (field.type === "text") return [present, textsOf(cells)];
  if (field.type === "boolean") return [present, [bitmapOf(cells, Boolean).bits]];
  return [present, [bytesOf(numbersOf(cells))]];
}

export const ARROW: Codec = {
  encoder: (fields) => (columns, rows) => {
    const encoded = fields.map((field, i) => buffersOf(field, columns[i]));
    // A column with no nulls needs no bitmap.
    const buffers = encoded.flatMap(([{ bits, clear }, values]) => [
      bits.subarray(0, clear > 0 ? undefined : 0),
      ...values,
    ]);
    const body: Uint8Array[] = [];
    const places: number[] = [];
    let size = 0;
    for (const buffer of buffers) {
      const pad = padding(buffer.length);
      body.push(buffer, pad);
      places.push(size, buffer.length);
      size += buffer.length + pad.length;
    }
    const nulls = encoded.map(([{ clear }]) => clear);
    const message = batchMessage(rows, nulls, places, size);
    return { rows, bytes: joined([message, ...body]), notes: [message.length, size] };
  },

  assembler(fields, about) {
    const start = [utf8(MAGIC), padding(MAGIC.length), schemaMessage(fields, about)];
    const blocks: number[] = [];
    let offset = lengthOf(start);
    return {
      start: () => start,
      add({ bytes, notes }) {
        blocks.push(offset, ...notes);
        offset += bytes.length;
        return [bytes];
      },
      end: () => [int32s(CONTINUATION, 0), footer(fields, about, blocks), utf8(MAGIC)],
    };
  },
};
