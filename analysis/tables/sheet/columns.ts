// A table's named columns, and the values in them. Plain data, so that workers can read rows too.

import { groupDigits } from "../../maths/decimal.ts";
import { InputError, listed, quoted, type Wording, recasting } from "../../model/input-error.ts";
import { type Amount, parseAmount } from "../../model/quantity.ts";
import { type Dimension, DIMENSIONS, toSI, unitNamed } from "../../model/units.ts";
import type { Row } from "./dialect.ts";
import { type ColumnKinds, headingUnit } from "./heading.ts";
import {
  clockSeconds,
  isErrorValue,
  isMissing,
  looksNumeric,
  type NumberStyle,
  numberStyle,
  withDecimalPoint,
} from "./numbers.ts";
import type { Header, Sheet, SheetOptions } from "./sheet.ts";

export interface Column {
  index: number;
  heading: string;
  dimension: Dimension | undefined;
  /** Undefined if the header names none. */
  unit: string | undefined;
}

/** A column, as a message names it. */
export type HeadedColumn = Pick<Column, "index" | "heading">;

export interface Layout<Key extends string> {
  header: Header;
  columns: Partial<Record<Key, Column>>;
  /** The line of a row of units under the header, if there is one. */
  unitsLine: number | undefined;
  style: NumberStyle;
}

export function place(row: Pick<Row, "line">, { index, heading }: HeadedColumn): string {
  return `line ${String(row.line)}, column ${String(index + 1)}${heading ? ` (${heading})` : ""}`;
}

/** Bad input in one cell. */
export function faultAt(
  row: Pick<Row, "line">,
  column: HeadedColumn,
  wording: Wording,
): InputError {
  const { problem, problemIn } = new InputError(wording);
  const fault = new InputError((units) => `${place(row, column)}: ${problemIn[units]}`);
  return Object.assign(fault, { cell: { line: row.line, column: column.index + 1, problem } });
}

/** Runs `read`, and lays any bad input that it meets to one cell. */
export function inCell<T>(row: Pick<Row, "line">, column: HeadedColumn, read: () => T): T {
  return recasting(read, (error) => faultAt(row, column, (units) => error.problemIn[units]));
}

export function cellOf(row: Row, { index }: Pick<Column, "index">): string {
  return row.cells.at(index)?.trim() ?? "";
}

/** A heading that is merged down over the row of units names none. */
export function unitUnder(row: Row, column: HeadedColumn): string {
  const cell = cellOf(row, column);
  return cell === column.heading ? "" : cell.replace(/^[([](.*)[)\]]$|^-$/, "$1");
}

function takeUnitsRow(row: Row | undefined, columns: Column[]): number | undefined {
  if (!row) return undefined;
  const cells = columns.map((column) => unitUnder(row, column));
  const units = columns.map(({ dimension }, i) =>
    dimension && cells[i] !== "" ? unitNamed(cells[i], dimension) : "",
  );
  const namesNone = units.every((unit) => unit === "");
  if (cells.some(looksNumeric) || units.includes(undefined) || namesNone) return undefined;
  columns.forEach((column, i) => (column.unit = units[i] === "" ? column.unit : units[i]));
  return row.line;
}

/** A delimiter at the end of every line makes no column. */
export function trimmedHeader({ header, rows }: Sheet): Header {
  const width = [header, ...rows].reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell.trim() !== "") + 1),
    0,
  );
  return { ...header, cells: header.cells.slice(0, width) };
}

export function repeatedColumn({ index, heading }: HeadedColumn): string {
  return `repeats column ${String(index + 1)} (${heading}); expected one of them, or --columns to say which`;
}

/** The sheet need only be the start of a long file. */
export function layOut<Key extends string>(
  sheet: Sheet<Key>,
  kinds: ColumnKinds<Key>,
  { decimal }: SheetOptions,
): Layout<Key> {
  const { header, headings, rows: below, dialect } = sheet;
  const columns: Layout<Key>["columns"] = {};
  const found: Column[] = [];
  header.cells.forEach((cell, index) => {
    const match = headings?.[index];
    if (!match) return;
    const heading = cell.trim();
    const unit = inCell(header, { index, heading }, () => {
      const earlier = columns[match.key];
      if (earlier) throw new InputError(repeatedColumn(earlier));
      return headingUnit(match.unitText, kinds[match.key]);
    });
    found.push(
      (columns[match.key] = { index, heading, dimension: kinds[match.key].dimension, unit }),
    );
  });
  const numbers = below.flatMap((row) =>
    found.filter(({ dimension }) => dimension).map((column) => cellOf(row, column)),
  );
  return {
    header: trimmedHeader(sheet),
    columns,
    unitsLine: takeUnitsRow(below.at(0), found),
    style: numberStyle(numbers, dialect.delimiter, decimal),
  };
}

export function isComment({ cells }: Row): boolean {
  // Split at its spaces, a comment may well have a number among its words.
  const isSpacedOut = cells[0] === "#" && /^\p{L}/u.test(cells.at(1) ?? "");
  return (
    /^(#|```)/.test(cells[0]) &&
    !isErrorValue(cells[0]) &&
    (isSpacedOut || !cells.some(looksNumeric))
  );
}

export function isHeaderAgain({ cells }: Row, header: Row): boolean {
  return header.cells.every((cell, i) => cell === cells[i]);
}

/** False for the units row, a comment, or the header again where two files were joined. */
export function isData(
  row: Row,
  { header, unitsLine }: Pick<Layout<string>, "header" | "unitsLine">,
): boolean {
  const { cells } = row;
  if (row.line === unitsLine || row.line === header.line) return false;
  if (isComment(row) || isHeaderAgain(row, header)) return false;
  if (/^(grand |sub)?totals?:?$|^(sum|average):?$/i.test(cells[0].trim())) {
    throw new InputError(
      `line ${String(row.line)} looks like a spreadsheet's ${quoted(cells[0])} row, not a reading; remove it`,
    );
  }
  if (cells.slice(header.cells.length).some((cell) => cell.trim() !== "")) {
    throw new InputError(
      `line ${String(row.line)} has ${String(cells.length)} cells, but the header has ${String(header.cells.length)}. ` +
        "With decimal commas, the delimiter must be a semicolon or a tab",
    );
  }
  return true;
}

/** A cell's number, with the unit that the cell or its column names. Undefined if it is missing. */
export function amountAt(row: Row, column: Column, style: NumberStyle): Amount | undefined {
  const cell = cellOf(row, column);
  if (isMissing(cell)) return undefined;
  const seconds = column.dimension === "time" ? clockSeconds(cell) : undefined;
  if (seconds !== undefined) return { value: seconds, unit: "s" };
  return inCell(row, column, () => {
    if (/^=(?!")/.test(cell))
      throw new InputError(
        `${quoted(cell)} is a formula with no stored value. Open the file in a spreadsheet, and save it again`,
      );
    const { value, unit } = parseAmount(withDecimalPoint(cell, style), column.dimension ?? "ratio");
    if (!Number.isFinite(value))
      throw new InputError(`expected a finite number, not ${quoted(cell)}`);
    return { value, unit: unit ?? column.unit };
  });
}

export function amountInSI({ value, unit }: Amount, { dimension = "ratio" }: Column): number {
  return toSI(value, unit ?? DIMENSIONS[dimension].bare, dimension);
}

export function requiredAmountAt(row: Row, column: Column, style: NumberStyle): Amount {
  const amount = amountAt(row, column, style);
  if (amount) return amount;
  const cell = cellOf(row, column);
  throw faultAt(
    row,
    column,
    cell === ""
      ? "the reading is missing; expected a number"
      : `expected a number, not ${quoted(cell)}`,
  );
}

/** The columns that hold something and are not among `used`. */
export function unusedColumns(
  { header, rows }: Pick<Sheet, "header" | "rows">,
  used: readonly ({ index: number } | undefined)[],
): HeadedColumn[] {
  return header.cells
    .map((cell, index) => ({ index, heading: cell.trim() }))
    .filter(({ index }) => !used.some((column) => column?.index === index))
    .filter(({ index }) => !header.computed?.some(({ operands }) => operands.includes(index)))
    .filter((column) => rows.some((row) => cellOf(row, column) !== ""));
}

export function noteUnused(unused: readonly HeadedColumn[], { onNote }: SheetOptions): void {
  const names = unused.map(({ index, heading }) =>
    heading === "" ? `column ${String(index + 1)}` : quoted(heading),
  );
  if (names.length > 0) onNote?.(`not used: ${listed([...new Set(names)], "and")}`);
}

/** "line 4", or "lines 4, 9, 12 and 30 more". */
export function showLines(lines: readonly number[], count = lines.length, noun = "line"): string {
  const first = lines.slice(0, 3).map(String);
  const more = count > first.length ? [`${groupDigits(count - first.length)} more`] : [];
  return `${noun}${count === 1 ? "" : "s"} ${listed([...first, ...more], "and")}`;
}
