// Rows of results as text, in CSV or JSON. Numbers are written with digits that round-trip.

import { isPlainNumber } from "../../model/quantity.ts";
import { FATES, type ResultColumns, type ResultField } from "../../model/result.ts";

export type RowFormat = "csv" | "json";
export type Cell = number | string | boolean | null;

/** A column of output: its name, and its value in each row. NaN is written as null. */
export interface Field {
  readonly name: string;
  readonly at: (row: number) => Cell;
}

export function resultField(name: ResultField, results: ResultColumns): Field {
  const column = results[name];
  return { name, at: name === "fate" ? (row) => FATES[column[row]] : (row) => column[row] };
}

/** A spreadsheet would run text that begins like a formula, so an apostrophe marks it as text. */
export function csvText(text: string): string {
  const isFormula = /^\s*[=+\-@]|^[\t\r]/.test(text) && !isPlainNumber(text.trim().replace(",", "."));
  return csvQuoted(isFormula ? `'${text}` : text);
}

function csvQuoted(text: string): string {
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csvCell(cell: Cell): string {
  if (typeof cell === "number") return Number.isFinite(cell) ? String(cell) : "";
  return typeof cell === "string" ? csvText(cell) : String(cell ?? "");
}

export function csvHeader(names: readonly string[]): string {
  return `${names.map(csvText).join(",")}\n`;
}

/** In JSON each row is an object, and every row but the file's first follows a comma. */
export function formatRows(fields: readonly Field[], count: number, format: RowFormat, isFirst = true): string {
  const isCsv = format === "csv";
  const spell = isCsv ? csvCell : (cell: Cell): string => JSON.stringify(cell);
  const leads = fields.map(({ name }, i) => (i > 0 ? "," : "") + (isCsv ? "" : `${JSON.stringify(name)}:`));
  // Spelling a number is the slow part, and a sweep's inputs mostly repeat from row to row.
  const lastCells: (Cell | undefined)[] = fields.map(() => undefined);
  const lastTexts = fields.map(() => "");
  const lines = [];
  for (let row = 0; row < count; row++) {
    let line = "";
    for (let i = 0; i < fields.length; i++) {
      const cell = fields[i].at(row);
      if (cell !== lastCells[i]) [lastCells[i], lastTexts[i]] = [cell, leads[i] + spell(cell)];
      line += lastTexts[i];
    }
    lines.push(isCsv ? `${line}\n` : `${isFirst && row === 0 ? "" : ","}\n{${line}}`);
  }
  return lines.join("");
}

export function toCsv(names: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const fields = names.map((name, i) => ({ name, at: (row: number) => rows[row][i] }));
  return csvHeader(names) + formatRows(fields, rows.length, "csv");
}

/** What goes before the rows. `about` holds a JSON file's other members. */
export function opening(format: RowFormat, names: readonly string[], about: object): string {
  return format === "csv" ? csvHeader(names) : JSON.stringify({ ...about, rows: [] }).slice(0, -2);
}

export function closing(format: RowFormat, summary: object): string {
  return format === "csv" ? "" : `\n],${JSON.stringify(summary).slice(1)}\n`;
}
