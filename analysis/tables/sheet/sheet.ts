// The one reader of tables of numbers: finds the header, and says what each column is.

import { InputError, listed, quoted } from "../../model/input-error.ts";
import { tableMeter, type RowLimit } from "../limits.ts";
import { computedOf, withComputed, type Computed } from "./computed.ts";
import { decodeText } from "./decode.ts";
import { type Dialect, parseRows, type Row } from "./dialect.ts";
import { findHeader, type HeaderScore, type TableStart } from "./find-header.ts";
import type { ColumnKind, ColumnKinds } from "./heading.ts";
import {
  type Choice,
  choicesOf,
  type ColumnChoices,
  type Headings,
  headingsOf,
  indexOfChoice,
  isByNumber,
  type Recogniser,
  typosIn,
} from "./headings.ts";
import { type DecimalMark, looksNumeric, numberStyle } from "./numbers.ts";

/** The top of a table. */
export interface Preview {
  headings: string[];
  rows: string[][];
  /** What each column is read as, if anything, of the names in `offered`. */
  names: (string | undefined)[];
  offered: string[];
  /** The column whose heading looks like a typo, and what it may be meant for. */
  typo: { index: number; name: string } | undefined;
}

export interface SheetOptions {
  /** Settles numbers such as 1,234. */
  decimal?: DecimalMark;
  /** Which column is which: "t=frame,x=left+width/2", or { t: "frame", x: 3 }. */
  columns?: ColumnChoices;
  /** Told of everything that is left out, filled in or moved. */
  onNote?: (note: string) => void;
  /** Shown the top of the table, even if it is then refused. */
  onPreview?: (preview: Preview) => void;
}

/** What a reader is looking for. */
export interface Sought<Key extends string> {
  kinds: ColumnKinds<Key>;
  isEnough: (keys: Key[]) => boolean;
  /** Describes the header, for when none is found. */
  expected: string;
  /** Left out for the start of a file that is streamed. */
  limit?: RowLimit;
  known?: Recogniser<Key>;
  /** A header that names no columns, as a matrix has. */
  unnamed?: HeaderScore;
  /** False if the user has no --columns for this file, and so can only mend its header. */
  takesColumns?: boolean;
}

export interface Header extends Row {
  /** Its last columns, which are not in the file. */
  computed?: Computed[];
}

export interface Sheet<Key extends string = string> {
  dialect: TableStart;
  /** Whatever stands above the header. */
  title: string;
  header: Header;
  /** Undefined if the header names no columns. */
  headings: Headings<Key> | undefined;
  rows: Row[];
}

const PREVIEW_ROWS = 4;
/** Scores that lose to any true header. */
const NO_HEADER = 0.2;
const MISSPELT = 0.001;

function hasNumbers(cells: readonly string[]): boolean {
  return cells.some(looksNumeric);
}

function lostChoice(choices: readonly Choice<string>[], cells: readonly string[]) {
  return choices.find((choice) => choice.column !== "" && indexOfChoice(choice, cells) < 0);
}

function withFormulas(cells: readonly string[], choices: readonly Choice<string>[]) {
  const computed = choices.flatMap(({ column }) => computedOf(column, cells) ?? []);
  return { cells: [...cells, ...computed.map(({ heading }) => heading)], computed };
}

/** Scores a row by its known headings, and more if numbers follow. */
function namedHeader<Key extends string>(
  { kinds, isEnough, known }: Sought<Key>,
  choices: readonly Choice<Key>[],
): HeaderScore {
  return (own, below) => {
    const { cells, computed } = withFormulas(own, choices);
    if (lostChoice(choices, cells)) return 0;
    const headings = headingsOf({ cells, computed }, kinds, choices, known);
    const found = headings.flatMap((heading, index) => (heading ? [{ ...heading, index }] : []));
    const keys = found.map(({ key }) => key);
    if (!isEnough(keys)) {
      const typos = typosIn(cells, headings, kinds, choices).map(({ key }) => key);
      return isEnough([...keys, ...typos]) ? MISSPELT : 0;
    }
    if (choices.some(isByNumber) && hasNumbers(own)) return NO_HEADER;
    const isRead = (row: Row | undefined): boolean =>
      hasNumbers(found.map(({ index }) => row?.cells.at(index)?.trim() ?? ""));
    return found.length + (isRead(below.at(0)) ? 0.5 : isRead(below.at(1)) ? 0.25 : 0);
  };
}

/** Whatever stands over numbers. */
const anyHeader: HeaderScore = (cells, below) => {
  const count = below.at(0)?.cells.filter(looksNumeric).length ?? 0;
  return count < 2 || cells.length < count ? 0 : hasNumbers(cells) ? NO_HEADER : count;
};

/** NumPy puts a # before its header, and R puts no heading over the numbers of its rows. */
function overItsColumns({ line, cells }: Row, rows: readonly Row[], delimiter: string): Row {
  const some = rows.slice(0, 100).filter((row) => hasNumbers(row.cells));
  if (some.length === 0 || delimiter === ",") return { line, cells };
  if (/^[#%]+$/.test(cells[0]) && some.every((row) => row.cells.length < cells.length))
    return delimiter === " " ? { line, cells: cells.slice(1) } : { line, cells };
  const isNumbered = some.every(
    (row, i) =>
      row.cells.length === cells.length + 1 &&
      row.cells[0] === String(i + 1) &&
      row.cells[cells.length].trim() !== "",
  );
  return { line, cells: isNumbered ? ["", ...cells] : cells };
}

function splitHeader(all: Row[], { delimiter }: Dialect, mayHaveNone: boolean) {
  const [first, ...rows] = all;
  if (!mayHaveNone || !hasNumbers(first.cells))
    return { header: overItsColumns(first, rows, delimiter), rows };
  const cells = first.cells.map((_, index) => `column ${String(index + 1)}`);
  return { header: { line: first.line - 1, cells }, rows: all };
}

function checkChoicesFound(choices: readonly Choice<string>[], { line, cells }: Row): void {
  const lost = lostChoice(choices, cells);
  if (lost)
    throw new InputError(
      `--columns names ${quoted(lost.column)}, but line ${String(line)} has only ${listed(cells.slice(0, 20).map(quoted), "and")}`,
    );
}

function checkIsTable(text: string, expected: string): void {
  if (text.trim() === "") throw new InputError(`the file is empty; expected ${expected}`);
  if (/^\s*<(\?xml|!doctype|\w+(>|\s+[\w:]+=))/i.test(text))
    throw new InputError(
      "this is XML, such as a tracker's project file (.trk, .cmbl, .kva). Open it in its own program, and export its table as CSV",
    );
}

/** `isWhole` is false for the start of a file. */
export function readSheet<Key extends string>(
  contents: Uint8Array | string,
  sought: Sought<Key>,
  { columns, decimal, onNote, onPreview }: SheetOptions,
  isWhole = true,
): Sheet<Key> {
  const { kinds, expected, known, unnamed, isEnough, limit, takesColumns = true } = sought;
  if (limit) tableMeter(limit)(contents);
  const choices = choicesOf(columns, kinds);
  const text = decodeText(contents);
  checkIsTable(text, expected);
  const named = namedHeader(sought, choices);
  const matrix = choices.length === 0 ? unnamed : undefined;
  const found = findHeader(
    text,
    (cells, below) => named(cells, below) || (matrix?.(cells, below) ?? 0),
  );
  const dialect = found ?? findHeader(text, anyHeader);
  const refusal = (advice = ""): InputError =>
    new InputError(
      `no header found; expected ${expected}, but the file begins ${quoted(text.trim().split(/[\r\n]/, 1)[0])}${advice}`,
    );
  const start = dialect ?? { delimiter: ",", line: 1, offset: 0 };
  const all = parseRows(text.slice(start.offset), start, isWhole && found !== undefined, limit);
  if (!dialect) throw refusal();
  if (dialect.passed)
    onNote?.(
      `read the table on line ${String(dialect.line)}, and not the one on line ${String(dialect.passed)}`,
    );
  const title = text.slice(0, dialect.offset);
  if (found && named(all[0].cells, []) === 0)
    return { dialect, title, header: all[0], headings: undefined, rows: all.slice(1) };
  const split = splitHeader(all, dialect, !found || choices.some(isByNumber));
  const header = { line: split.header.line, ...withFormulas(split.header.cells, choices) };
  const operands = header.computed.flatMap(({ operands: indices }) =>
    split.rows.flatMap(({ cells }) => indices.map((index) => cells.at(index)?.trim() ?? "")),
  );
  const style = numberStyle(operands, dialect.delimiter, decimal);
  const rows = split.rows.map((row) => withComputed(row, header, style));
  const headings = headingsOf(header, kinds, choices, known);
  const keys = headings.flatMap((heading) => heading?.key ?? []);
  // A column of words is somebody's own, whatever it is called.
  const typo = typosIn(header.cells, headings, kinds, choices).find(
    ({ index, key }) =>
      !kinds[key].dimension ||
      rows.slice(0, 100).some(({ cells }) => looksNumeric(cells.at(index)?.trim() ?? "")),
  );
  onPreview?.({
    headings: header.cells.map((cell) => cell.trim()),
    rows: rows.slice(0, PREVIEW_ROWS).map(({ cells }) => cells),
    names: headings.map((heading) => heading && kinds[heading.key].names[0]),
    offered: Object.values<ColumnKind>(kinds).map(({ names }) => names[0]),
    typo: typo && { index: typo.index, name: kinds[typo.key].names[0] },
  });
  checkChoicesFound(choices, header);
  if (typo) {
    const [typed, meant] = [header.cells[typo.index].trim(), kinds[typo.key].names[0]];
    const name = meant.replaceAll(" ", "-");
    const advice = takesColumns
      ? `Say so with --columns "${name}=${typed}", or that it is not with --columns "${name}="`
      : "Mend its heading, or give it one less like that";
    throw new InputError(
      `line ${String(header.line)}, column ${String(typo.index + 1)}: is ${quoted(typed)} meant to be ${name}? ${advice}`,
    );
  }
  header.computed.forEach(({ heading }, i) => {
    const unit = headings.at(i - header.computed.length)?.unitText;
    if (unit) onNote?.(`took ${quoted(heading)} to be in ${unit}`);
  });
  if (!found || !isEnough(keys))
    throw refusal(takesColumns ? ". Say which column is which with --columns" : "");
  return { dialect, title, header, headings, rows };
}
