// Rows as Parquet. A piece holds a page of each column, and a row group is many pieces' pages.

import { writeMetadata } from "hyparquet-writer/src/metadata.js";
import { joined, lengthOf, utf8 } from "./bytes.ts";
import type { Bytes, Codec, Field, Piece } from "./fields.ts";
import { dictionaryPage, hasDictionary, pageOf, written } from "./parquet-pages.ts";

type RowGroup = Parameters<typeof writeMetadata>[1]["row_groups"][number];

/** The footer lists every group, so they must not be too small. */
const GROUP_ROWS = 131_072;
const MAGIC = "PAR1";
const TYPES = { number: "DOUBLE", text: "BYTE_ARRAY", boolean: "BOOLEAN" } as const;
/** For each page: where it starts and ends, its nulls, and its least and greatest number. */
const NOTES = 5;

/** One column of a row group, which will be written at `offset`. */
function columnChunk(
  field: Field,
  index: number,
  pieces: readonly Piece[],
  offset: number,
): { parts: Bytes[]; chunk: RowGroup["columns"][number] } {
  const dictionary = hasDictionary(field) ? [dictionaryPage(field)] : [];
  const parts = [...dictionary];
  let [rows, nulls, least, greatest] = [0, 0, Infinity, -Infinity];
  for (const piece of pieces) {
    const [start, end, missing, low, high] = piece.notes.slice(NOTES * index, NOTES * (index + 1));
    parts.push(piece.bytes.subarray(start, end));
    rows += piece.rows;
    nulls += missing;
    least = Math.min(least, low);
    greatest = Math.max(greatest, high);
  }
  const size = BigInt(lengthOf(parts));
  // The format asks that a range which ends at zero take in both zeros.
  const range = least <= greatest && { min_value: least || -0, max_value: greatest || 0 };
  return {
    parts,
    chunk: {
      file_offset: BigInt(offset),
      meta_data: {
        type: TYPES[field.type],
        encodings: hasDictionary(field) ? ["PLAIN", "RLE", "RLE_DICTIONARY"] : ["PLAIN", "RLE"],
        path_in_schema: [field.name],
        codec: "UNCOMPRESSED",
        num_values: BigInt(rows),
        total_uncompressed_size: size,
        total_compressed_size: size,
        data_page_offset: BigInt(offset + lengthOf(dictionary)),
        ...(hasDictionary(field) && { dictionary_page_offset: BigInt(offset) }),
        statistics: { null_count: BigInt(nulls), ...range },
      },
    },
  };
}

export const PARQUET: Codec = {
  encoder: (fields) => (columns, rows) => {
    const pages = fields.map((field, i) => pageOf(field, columns[i]));
    let at = 0;
    return {
      rows,
      bytes: joined(pages.flatMap(({ parts }) => parts)),
      notes: pages.flatMap(({ parts, nulls, range }) => [
        at,
        (at += lengthOf(parts)),
        nulls,
        ...range,
      ]),
    };
  },

  assembler(fields, about) {
    const groups: RowGroup[] = [];
    let offset = MAGIC.length;
    let waiting: Piece[] = [];
    let rows = 0;

    function closeGroup(): Bytes[] {
      if (rows === 0) return [];
      const start = offset;
      const chunks = fields.map((field, i) => {
        const each = columnChunk(field, i, waiting, offset);
        offset += lengthOf(each.parts);
        return each;
      });
      groups.push({
        columns: chunks.map(({ chunk }) => chunk),
        total_byte_size: BigInt(offset - start),
        num_rows: BigInt(rows),
      });
      [waiting, rows] = [[], 0];
      return chunks.flatMap(({ parts }) => parts);
    }

    const footer = (): Bytes =>
      written((writer) =>
        writeMetadata(writer, {
          version: 2,
          created_by: "shufflelab",
          schema: [
            { name: "root", num_children: fields.length },
            ...fields.map(({ name, type }) => ({
              name,
              type: TYPES[type],
              repetition_type: "OPTIONAL" as const,
              ...(type === "text" && { converted_type: "UTF8" as const }),
            })),
          ],
          num_rows: groups.reduce((sum, { num_rows }) => sum + num_rows, 0n),
          row_groups: groups,
          key_value_metadata: [{ key: "shufflelab", value: JSON.stringify(about) }],
          metadata_length: 0,
        }),
      );

    return {
      start: () => [utf8(MAGIC)],
      add(piece) {
        waiting.push(piece);
        rows += piece.rows;
        return rows >= GROUP_ROWS ? closeGroup() : [];
      },
      end: () => [...closeGroup(), footer(), utf8(MAGIC)],
    };
  },
};
