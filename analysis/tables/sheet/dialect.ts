// Finds a table's delimiter and its header, below any title.

import { parse } from "#csv-parse";
import { InputError } from "../../model/input-error.ts";

export interface Row {
  /** Where it starts in the file, from 1. */
  line: number;
  cells: string[];
}

/** How well a row serves as the header, given the rows below it. 0 if it cannot. */
export type HeaderScore = (cells: readonly string[], below: readonly Row[]) => number;

export interface Dialect {
  delimiter: string;
  /** The line that the header starts on. */
  line: number;
}

/** Semicolons come first, so that a single column of decimal commas is not split. */
const DELIMITERS = [";", "\t", ",", "|", " "];
const MAX_TITLE_LINES = 60;
/** Enough to hold a header with line breaks in its cells, a row of units and some data. */
const LINES_TRIED = 12;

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
    return row.cells.some((cell) => cell.trim() !== "") ? row : undefined;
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

export function parseRows(text: string, dialect: Dialect, isWhole = true): Row[] {
  const hasQuotes = text.includes('"');
  const count = rowCounter(dialect, hasQuotes);
  const rows: Row[] = [];
  const keep = (record: string[]): null => {
    const row = count(record);
    if (row) rows.push(row);
    return null;
  };
  // With no quotes there is nothing to parse, and splitting is several times faster.
  if (!hasQuotes) {
    for (const line of text.split(/\r\n|\n|\r/)) keep(line.split(dialect.delimiter));
    return rows;
  }
  try {
    parse(text, parserOptions(dialect)).forEach(keep);
  } catch {
    // Record by record is far slower, but keeps the rows before the fault.
    try {
      parse(text, { ...parserOptions(dialect), on_record: keep });
    } catch (error) {
      if (isWhole) throw unreadable(error, (rows.at(-1)?.line ?? dialect.line - 1) + 1);
    }
  }
  return rows;
}

/** The dialect under which some early row scores best as a header, and where that row starts. */
export function findHeader(
  text: string,
  score: HeaderScore,
): (Dialect & { offset: number }) | undefined {
  const starts = [0];
  for (const { index, 0: ending } of text.matchAll(/\r\n|\n|\r/g)) {
    if (starts.push(index + ending.length) > MAX_TITLE_LINES + LINES_TRIED) break;
  }
  let best: (Dialect & { offset: number }) | undefined;
  let bestScore = 0;
  starts.slice(0, MAX_TITLE_LINES).forEach((offset, i) => {
    const sample = text.slice(offset, starts.at(i + LINES_TRIED));
    for (const delimiter of DELIMITERS) {
      const dialect = { delimiter, line: i + 1 };
      const rows = parseRows(sample, dialect, false);
      if (rows.at(0)?.line !== dialect.line) continue;
      // A title's words must not outscore a real header by being split at their spaces.
      const points = score(rows[0].cells, rows.slice(1)) / (delimiter === " " ? 100 : 1);
      if (points > bestScore) [best, bestScore] = [{ ...dialect, offset }, points];
    }
  });
  return best;
}
