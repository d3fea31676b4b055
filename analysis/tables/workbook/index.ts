// A sheet of an .xlsx workbook as text, which the readers then treat as any other file.

import { namesOf } from "../../maths/lists.ts";
import { InputError, listed, quoted } from "../../model/input-error.ts";
import { READINGS, type RowLimit } from "../limits.ts";
import { showLines } from "../sheet/columns.ts";
import type { Worksheet } from "./worksheet.ts";

export interface WorkbookOptions {
  /** The sheet's name. The first visible one that holds a table of numbers, unless given. */
  sheet?: string;
  onNote?: (note: string) => void;
  /** Given the names of the visible sheets that hold anything. */
  onSheets?: (names: string[]) => void;
  /** Of the table that is looked for, which sets how large a workbook is worth unpacking. */
  limit?: RowLimit;
}

/** Fewer numbers than this make a cover sheet. */
const MIN_NUMBERS = 4;
/** Bytes of XML: some to a row of the table, and the rest for styles and other sheets. */
const UNPACKED = { row: 400, rest: 10e6 };

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

/** Anything but a workbook is given back as it is. */
export async function readWorkbook(
  contents: Uint8Array | string,
  { sheet, onNote, onSheets, limit = READINGS }: WorkbookOptions = {},
): Promise<Uint8Array | string> {
  if (typeof contents === "string" || !isZip(contents)) return contents;
  const { openBook } = await import("./book.ts");
  const { readWorksheet } = await import("./worksheet.ts");
  const maxBytes = UNPACKED.rest + UNPACKED.row * limit.most;
  const book = openBook(contents, maxBytes);
  const visible = book.sheets.filter(({ isHidden }) => !isHidden);
  onSheets?.(namesOf(visible));
  const isNamed = ({ name }: { name: string }): boolean =>
    name.trim().toLowerCase() === sheet?.trim().toLowerCase();

  let chosen: (Worksheet & { name: string }) | undefined;
  for (const { name, path } of sheet === undefined ? visible : book.sheets.filter(isNamed)) {
    const read = { name, ...readWorksheet(book, path, maxBytes) };
    if (!chosen || read.numbers > chosen.numbers) chosen = read;
    if (read.numbers >= MIN_NUMBERS) break;
  }
  const others = book.sheets
    .filter(({ name }) => name !== chosen?.name)
    .map(({ name, isHidden }) => quoted(name) + (isHidden ? " (hidden)" : ""));
  if (book.sheets.length === 0) throw new InputError("the workbook is empty");
  if (!chosen)
    throw new InputError(
      `${sheet === undefined ? "choose a sheet with --sheet:" : `--sheet names ${quoted(sheet)}, but`} there is only ${listed(others, "and")}`,
    );
  const { name, text, hiddenRows, hiddenColumns } = chosen;
  if (others.length > 0 && sheet === undefined)
    onNote?.(`read the sheet ${quoted(name)}, and not ${listed(others)}. Choose with --sheet`);
  for (const [noun, numbers] of [
    ["row", hiddenRows],
    ["column", hiddenColumns],
  ] as const)
    if (numbers.length > 0)
      onNote?.(`left out the hidden ${showLines(numbers, numbers.length, noun)}`);
  return text;
}
