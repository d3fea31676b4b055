// Splits a table's text into rows of cells.

import { parse } from "#csv-parse";
import { InputError } from "../../model/input-error.ts";
import { showCount } from "../../model/quantity.ts";
import { MAX_CELLS, pastLimit, SPARE, type RowLimit } from "../limits.ts";

export interface Row {
  /** Where it starts in the file, from 1. */
  line: number;
  cells: string[];
}

export interface Dialect {
  delimiter: string;
  /** The line that the header starts on. */
  line: number;
}

/** An empty row, or one that only rules a line: ---, |:--|--:| or ===. */
const BLANK = /^[\s\-–—=_:+]*$/;

const MAX_PARSED_AT_ONCE = 1e6;

function parserOptions({ delimiter }: Dialect) {
  return {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
  };
}

/** Turns the parser's records, one by one, into numbered rows. Empty rows give undefined. */
function rowCounter(
  { delimiter, line }: Dialect,
  hasQuotes: boolean,
): (record: string[]) => Row | undefined {
  return (record) => {
    const row = { line, cells: delimiter === " " ? spacedCells(record) : record.map(unpadded) };
    line++;
    if (hasQuotes) for (const cell of record) line += cell.match(/\r\n|\n|\r/g)?.length ?? 0;
    return row.cells.every((cell) => BLANK.test(cell)) ? undefined : row;
  };
}

/** A space before an opening quote hides it from the parser. */
function unpadded(cell: string): string {
  return cell.startsWith(" ") ? cell.replace(/^ +"([^"]*)" *$/, "$1") : cell;
}

/** Runs of spaces are one delimiter, and "x (mm)" is one heading. */
function spacedCells(record: string[]): string[] {
  const cells: string[] = [];
  for (const word of record) {
    if (/^[([]\D/.test(word) && cells.length > 0) cells[cells.length - 1] += ` ${word}`;
    else if (word !== "") cells.push(word);
  }
  return cells;
}

/** The parser's own complaint, as bad input at the line where the broken row began. */
function unreadable(error: unknown, line: number): unknown {
  if (!(error instanceof Error && "code" in error && /^(CSV|INVALID)_/.test(String(error.code))))
    return error;
  return new InputError(`line ${String(line)} or below: a quoted cell is not closed`);
}

/** `isWhole` is false for the start of a file, which may end inside a quoted cell. */
export function parseRows(text: string, dialect: Dialect, isWhole = true, limit?: RowLimit): Row[] {
  const hasQuotes = text.includes('"');
  const count = rowCounter(dialect, hasQuotes);
  const rows: Row[] = [];
  let cells = 0;
  const keep = (record: string[]): null => {
    if (limit && (cells += record.length) > MAX_CELLS)
      throw pastLimit(limit, `over ${showCount(MAX_CELLS, "cell")}`);
    const row = count(record);
    if (row && rows.push(row) > SPARE * (limit?.most ?? Infinity) && limit)
      throw pastLimit(limit, `over ${showCount(SPARE * limit.most, "line")} of numbers`);
    return null;
  };
  // With no quotes there is nothing to parse, and splitting is several times faster.
  if (!hasQuotes) {
    for (const line of linesOf(text)) keep(line.split(dialect.delimiter, MAX_CELLS + 1));
    return rows;
  }
  // Record by record is far slower, but it can stop at a limit, and keeps the rows before a fault.
  if (text.length < MAX_PARSED_AT_ONCE) {
    try {
      parse(text, parserOptions(dialect)).forEach(keep);
      return rows;
    } catch (error) {
      if (error instanceof InputError) throw error;
    }
  }
  try {
    parse(text, {
      ...parserOptions(dialect),
      max_record_size: MAX_PARSED_AT_ONCE,
      on_record: keep,
    });
  } catch (error) {
    if (isWhole || error instanceof InputError)
      throw unreadable(error, (rows.at(-1)?.line ?? dialect.line - 1) + 1);
  }
  return rows;
}

/** A piece at a time, so that a limit stops the splitting too. */
function* linesOf(text: string): Generator<string> {
  const ending = /\r\n|\n|\r/g;
  for (let from = 0; from <= text.length; from = ending.lastIndex || Infinity) {
    ending.lastIndex = from + MAX_PARSED_AT_ONCE;
    if (text[ending.lastIndex] === "\n") ending.lastIndex--;
    yield* text.slice(from, ending.exec(text)?.index).split(/\r\n|\n|\r/);
  }
}
