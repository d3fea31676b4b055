// Rows as CSV or JSON. Numbers are written with the fewest digits that round-trip.

import { isPlainNumber } from "../../model/quantity.ts";
import type { Cell } from "../../model/shot/result.ts";
import { coded, utf8, wordsOf } from "./bytes.ts";
import type { Codec, Encoder, Field } from "./fields.ts";
import { formatRows, type Column } from "./format-rows.ts";

/** A spreadsheet would run text that begins like a formula, so an apostrophe marks it as text. */
function csvText(text: string): string {
  const isFormula =
    /^\s*[=+\-@]|^[\t\r]/.test(text) && !isPlainNumber(text.trim().replace(",", "."));
  const safe = isFormula ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function csvCell(cell: Cell): string {
  if (typeof cell === "number") return Number.isFinite(cell) ? String(cell) : "";
  return typeof cell === "string" ? csvText(cell) : String(cell ?? "");
}

/** A field's labels are spelt once, however many rows have them. */
function textEncoder(
  fields: readonly Field[],
  spell: (cell: Cell) => string,
  leadOf: (name: string, isFirst: boolean) => string,
  closing: string,
): Encoder {
  const leads = fields.map(({ name }, i) => utf8(leadOf(name, i === 0)));
  const spelt = fields.map(({ labels }) => labels && wordsOf(labels.map(spell)));
  return (columns, rows) => {
    const laidOut = columns.map((column, i): Column => {
      if (!spelt[i] && column instanceof Float64Array) return { lead: leads[i], cells: column };
      const { labels, codes } = coded(fields[i], column);
      return { lead: leads[i], cells: codes, words: spelt[i] ?? wordsOf(labels.map(spell)) };
    });
    return { rows, bytes: formatRows(laidOut, rows, utf8(closing), utf8(spell(null))), notes: [] };
  };
}

export const CSV: Codec = {
  encoder: (fields) =>
    textEncoder(
      fields,
      // Readers skip an empty line, which would lose the row.
      fields.length === 1 ? (cell) => csvCell(cell) || '""' : csvCell,
      (_, isFirst) => (isFirst ? "" : ","),
      "\n",
    ),
  assembler: (fields) => ({
    start: () => [utf8(`${fields.map(({ name }) => csvText(name)).join(",")}\n`)],
    add: ({ bytes }) => [bytes],
    end: () => [],
  }),
};

/** Each row is an object, and follows a comma, which the file's first row drops. */
export const JSON_ROWS: Codec = {
  encoder: (fields) =>
    textEncoder(
      fields,
      (cell) => JSON.stringify(cell),
      (name, isFirst) => `${isFirst ? ",\n{" : ","}${JSON.stringify(name)}:`,
      "}",
    ),
  assembler(_, about) {
    let pieces = 0;
    return {
      start: () => [utf8(JSON.stringify({ ...about, rows: [] }).slice(0, -2))],
      add: ({ bytes }) => [pieces++ === 0 ? bytes.subarray(1) : bytes],
      end(summary) {
        const members = JSON.stringify(summary).slice(1);
        return [utf8(`\n]${members === "}" ? "" : ","}${members}\n`)];
      },
    };
  },
};
