// The one reader of tables of numbers: finds the header, and says what each column is.

import { InputError, listed, quoted } from "../../model/input-error.ts";
import { decodeText } from "./decode.ts";
import { type Dialect, findHeader, type HeaderScore, parseRows, type Row } from "./dialect.ts";
import type { ColumnKind, ColumnKinds, Heading } from "./heading.ts";
import {
  type Choice,
  choicesOf,
  type ColumnChoices,
  type Headings,
  headingsOf,
  indexOfChoice,
  isByNumber,
  nearMisses,
} from "./headings.ts";
import { type DecimalMark, looksNumeric } from "./numbers.ts";

/** The top of a table. */
export interface Preview {
  headings: string[];
  rows: string[][];
  /** What each column is read as, if anything, of the names in `offered`. */
  names: (string | undefined)[];
  offered: string[];
  /** The column whose heading looks like a slip, and what it may be meant for. */
  doubt: { index: number; name: string } | undefined;
}

export interface SheetOptions {
  /** Settles numbers such as 1,234. */
  decimal?: DecimalMark;
  /** Which column is which: "t=frame,x=u", or { t: "frame", x: 3 }. */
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
  known?: (cell: string) => Heading<Key> | undefined;
  /** A header that names no columns, as a matrix has. */
  unnamed?: HeaderScore;
  /** False if the user has no --columns for this file, and so can only mend its header. */
  takesColumns?: boolean;
}

export interface Sheet<Key extends string = string> {
  dialect: Dialect & { offset: number };
  /** Whatever stands above the header. */
  title: string;
  header: Row;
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

/** Scores a row by its known headings, and more if numbers follow. */
function namedHeader<Key extends string>(
  { kinds, isEnough, known }: Sought<Key>,
  choices: readonly Choice<Key>[],
): HeaderScore {
  return (cells, below) => {
    if (lostChoice(choices, cells)) return 0;
    const headings = headingsOf(cells, kinds, choices, known);
    const found = headings.flatMap((heading, index) => (heading ? [{ ...heading, index }] : []));
    const keys = found.map(({ key }) => key);
    if (!isEnough(keys)) {
      const slips = nearMisses(cells, headings, kinds, choices).map(({ key }) => key);
      return isEnough([...keys, ...slips]) ? MISSPELT : 0;
    }
    if (choices.some(isByNumber) && hasNumbers(cells)) return NO_HEADER;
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

/** `isWhole` is false for the start of a file. */
export function readSheet<Key extends string>(
  contents: Uint8Array | string,
  sought: Sought<Key>,
  { columns, onPreview }: SheetOptions,
  isWhole = true,
): Sheet<Key> {
  const { kinds, expected, known, unnamed, isEnough, takesColumns = true } = sought;
  const choices = choicesOf(columns, kinds);
  const text = decodeText(contents);
  if (text.trim() === "") throw new InputError(`the file is empty; expected ${expected}`);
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
  if (!dialect) throw refusal();

  const all = parseRows(text.slice(dialect.offset), dialect, isWhole && found !== undefined);
  const title = text.slice(0, dialect.offset);
  if (found && named(all[0].cells, []) === 0)
    return { dialect, title, header: all[0], headings: undefined, rows: all.slice(1) };
  const { header, rows } = splitHeader(all, dialect, !found || choices.some(isByNumber));
  const headings = headingsOf(header.cells, kinds, choices, known);
  const keys = headings.flatMap((heading) => heading?.key ?? []);
  // A column of words is somebody's own, whatever it is called.
  const slip = nearMisses(header.cells, headings, kinds, choices).find(
    ({ index, key }) =>
      !kinds[key].dimension ||
      rows.slice(0, 100).some(({ cells }) => looksNumeric(cells.at(index)?.trim() ?? "")),
  );
  onPreview?.({
    headings: header.cells.map((cell) => cell.trim()),
    rows: rows.slice(0, PREVIEW_ROWS).map(({ cells }) => cells),
    names: headings.map((heading) => heading && kinds[heading.key].names[0]),
    offered: Object.values<ColumnKind>(kinds).map(({ names }) => names[0]),
    doubt: slip && { index: slip.index, name: kinds[slip.key].names[0] },
  });
  checkChoicesFound(choices, header);
  if (slip) {
    const [typed, meant] = [header.cells[slip.index].trim(), kinds[slip.key].names[0]];
    const name = meant.replaceAll(" ", "-");
    const advice = takesColumns
      ? `Say so with --columns "${name}=${typed}", or that it is not with --columns "${name}="`
      : "Mend its heading, or give it one less like that";
    throw new InputError(
      `line ${String(header.line)}, column ${String(slip.index + 1)}: is ${quoted(typed)} meant to be ${name}? ${advice}`,
    );
  }
  if (!found || !isEnough(keys))
    throw refusal(takesColumns ? ". Say which column is which with --columns" : "");
  return { dialect, title, header, headings, rows };
}
