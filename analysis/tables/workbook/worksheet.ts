// One sheet as its user sees it, as tab-separated text. A row's line is its number in the sheet.

import { looksNumeric } from "../sheet/numbers.ts";
import { damaged, overLimit, type Attributes } from "./archive.ts";
import { isTrue, unescaped, type Book } from "./book.ts";

export interface Worksheet {
  text: string;
  numbers: number;
  /** Those that hold something, from 1. They are left empty. */
  hiddenRows: number[];
  hiddenColumns: number[];
}

const [MAX_ROWS, MAX_COLUMNS] = [1_048_576, 16_384];
/** Joins a row's cells until they are quoted, in a fifth of an array's memory. XML cannot hold it. */
const SEPARATOR = "\x1f";

/** "B7" is [6, 1]. */
function placeOf(reference: string): [row: number, column: number] {
  let [column, at] = [0, 0];
  for (; reference.charCodeAt(at) >= 65; at++) column = 26 * column + reference.charCodeAt(at) - 64;
  const row = Number(reference.slice(at));
  if (!(row >= 1 && row <= MAX_ROWS && column >= 1 && column <= MAX_COLUMNS)) throw damaged();
  return [row - 1, column - 1];
}

/** A line break in a cell would put every later row on the wrong line. */
function tabbed(line = ""): string {
  if (!/["\t\r\n]/.test(line)) return line.replaceAll(SEPARATOR, "\t");
  const quote = (cell: string): string =>
    /["\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return line
    .replace(/[\r\n]+/g, " ")
    .split(SEPARATOR)
    .map(quote)
    .join("\t");
}

export function readWorksheet(book: Book, path: string, maxBytes: number): Worksheet {
  const lines: (string | undefined)[] = [];
  const cellsAt = (row: number): string[] => lines[row]?.split(SEPARATOR) ?? [];
  let size = 0;
  function store(row: number, cells: readonly (string | undefined)[]): void {
    lines[row] = cells.join(SEPARATOR);
    if ((size += lines[row].length + 1) > maxBytes) throw overLimit(maxBytes);
  }

  const [hiddenRows, hiddenSpans, merges] = [[] as number[], [] as number[][], [] as string[]];
  /** Some writers store 0 for every formula. */
  let zeros: [row: number, column: number, formula: string][] | undefined = book.isUncalculated
    ? []
    : undefined;
  let [row, column, numbers, width, inside, value] = [-1, -1, 0, 0, "", ""];
  let [cells, cell]: [string[], Attributes] = [[], {}];
  let formula: string | undefined;

  function cellText(): string {
    const { t: type = "n", s: style = "0" } = cell;
    if (value === "") return formula === undefined || type === "str" ? "" : `=${formula}`;
    if (formula !== undefined && value === "0") zeros?.push([row, column, formula]);
    else if (formula !== undefined) zeros = undefined;
    if (type === "s") return book.strings.at(Number(value)) ?? "";
    if (type === "b") return String(isTrue(value));
    if (type !== "n") return unescaped(value);
    numbers++;
    return (book.formats.at(Number(style)) ?? String)(Number(value));
  }

  book.archive.visit(path, {
    open(name, attributes) {
      if (name === "c") {
        [cell, value, formula] = [attributes(), "", undefined];
        column = cell.r === undefined ? column + 1 : placeOf(cell.r)[1];
      } else if (name === "row") {
        const { r = String(row + 2), hidden } = attributes();
        [row, column, cells] = [placeOf(`A${r}`)[0], -1, []];
        if (isTrue(hidden)) hiddenRows.push(row);
      } else if (name === "col") {
        const { min, max, hidden } = attributes();
        if (isTrue(hidden)) hiddenSpans.push([Number(min) - 1, Number(max)]);
      } else if (name === "mergeCell") merges.push(attributes().ref ?? "");
      else if (name === "f") formula = "";
      if (inside !== "rPh") inside = name;
    },
    text(text) {
      if (inside === "v" || inside === "t") value += text;
      else if (inside === "f") formula = text;
    },
    close(name) {
      if (name === inside) inside = "";
      const text = name === "c" ? cellText() : "";
      if (text !== "") cells[column] = text.replaceAll(SEPARATOR, " ");
      if (name !== "row" || cells.length === 0) return;
      store(row, cells);
      width = Math.max(width, cells.length);
    },
  });

  for (const [at, index, text] of zeros ?? [])
    store(at, Object.assign(cellsAt(at), { [index]: `=${text}` }));
  for (const range of merges) {
    const corners = range.split(":").map(placeOf);
    const [[top, left], [bottom, right]] = [corners[0], corners[corners.length - 1]];
    const text = cellsAt(top).at(left) ?? "";
    // A number holds for every cell that it spans. Words hold down their first column, or a title would be many headings.
    const [isNumber, end] = [looksNumeric(text), Math.min(right + 1, width)];
    for (let at = top; at <= Math.min(bottom, lines.length - 1); at++) {
      const own = cellsAt(at);
      const isData = own.some((each, i) => (i < left || i > right) && looksNumeric(each));
      for (let i = left; i < end; i++) own[i] = i === left || (isData && isNumber) ? text : "";
      store(at, own);
    }
  }

  const hidden = hiddenRows.filter((at) => cellsAt(at).some(Boolean));
  for (const at of hidden) lines[at] = "";
  const hiddenColumns = new Set<number>();
  const isHidden = Array.from({ length: width }, (_, i) =>
    hiddenSpans.some(([from, to]) => i >= from && i < to),
  );
  const shown = (text: string, i: number): string => {
    if (isHidden[i] && text !== "") hiddenColumns.add(i + 1);
    return isHidden[i] ? "" : text;
  };
  if (isHidden.includes(true))
    lines.forEach((_, at) => (lines[at] = cellsAt(at).map(shown).join(SEPARATOR)));
  return {
    text: `${Array.from(lines, (line) => tabbed(line)).join("\n")}\n`,
    numbers,
    hiddenRows: hidden.map((at) => at + 1),
    hiddenColumns: [...hiddenColumns].sort((a, b) => a - b),
  };
}
