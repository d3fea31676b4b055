// A sheet of an .xlsx workbook as text, which the readers then treat as any other file.

import { InputError, listed, quoted } from "../../model/input-error.ts";
import { isZip, READINGS, type RowLimit } from "../limits.ts";

export interface WorkbookOptions {
  /** The sheet's name. The first that holds a table of numbers, unless given. */
  sheet?: string;
  onNote?: (note: string) => void;
  /** Given the names of the sheets that hold anything. */
  onSheets?: (names: string[]) => void;
  /** Of the table that is looked for, which sets how large a workbook is worth unpacking. */
  limit?: RowLimit;
}

/** Fewer numbers than this make a cover sheet. */
const MIN_NUMBERS = 4;
/** A spreadsheet holds a time of day, or a stopwatch's reading, as a date in this year. */
const CLOCK_YEAR = 1899;

/** Bytes of XML: some to a row of the table, and the rest for styles and other sheets. */
const UNPACKED = { row: 400, rest: 10e6 };

/** From the archive's index, with nothing unpacked. */
async function checkUnpackedSize(bytes: Uint8Array, { most }: RowLimit): Promise<void> {
  const { unzipSync } = await import("fflate");
  const allowed = UNPACKED.rest + UNPACKED.row * most;
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.xml(\.rels)?$/.test(name) && (size += originalSize) > allowed)
        throw new InputError(
          `the workbook unpacks to over the limit of ${String(allowed / 1e6)} MB. Save the one sheet as CSV`,
        );
      return false;
    },
  });
}

async function sheetsOf(bytes: Uint8Array, limit: RowLimit) {
  const { default: readSheets } = await import("read-excel-file/universal");
  try {
    await checkUnpackedSize(bytes, limit);
    return await readSheets(new Uint8Array(bytes).buffer);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      "this is a damaged workbook, or some other zip archive; expected .xlsx or text, so save it as CSV",
    );
  }
}

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return cell.getUTCFullYear() === CLOCK_YEAR ? cell.toISOString().slice(11, -1) : cell.toJSON();
  if (typeof cell === "number" || typeof cell === "boolean") return String(cell);
  if (typeof cell !== "string") return "";
  return /["\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** Anything but a workbook is given back as it is. */
export async function readWorkbook(
  contents: Uint8Array | string,
  { sheet, onNote, onSheets, limit = READINGS }: WorkbookOptions = {},
): Promise<Uint8Array | string> {
  if (typeof contents === "string" || !isZip(contents)) return contents;
  const all = await sheetsOf(contents, limit);
  const sheets = all.filter(({ data }) => data.length > 0);
  if (sheets.length === 0) throw new InputError("the workbook is empty");
  onSheets?.(sheets.map((each) => each.sheet));
  const isTable = (data: unknown[][]): boolean =>
    data.flat().filter((cell) => typeof cell === "number").length >= MIN_NUMBERS;
  const chosen =
    sheet === undefined
      ? (sheets.find(({ data }) => isTable(data)) ?? sheets[0])
      : sheets.find((each) => each.sheet.toLowerCase() === sheet.trim().toLowerCase());
  const others = sheets.filter((each) => each !== chosen).map((each) => quoted(each.sheet));
  if (!chosen)
    throw new InputError(
      `--sheet names ${quoted(sheet)}, but there is only ${listed(others, "and")}`,
    );
  if (others.length > 0 && sheet === undefined)
    onNote?.(
      `read the sheet ${quoted(chosen.sheet)}, and not ${listed(others)}. Choose with --sheet`,
    );
  return chosen.data.map((row) => `${row.map(cellText).join("\t")}\n`).join("");
}
