// Decimal points, decimal commas and thousands marks. What could be either is never guessed.

import { tidy } from "../../maths/decimal.ts";
import { InputError, quoted } from "../../model/input-error.ts";
import { isPlainNumber, plainSigns } from "../../model/quantity.ts";

export const DECIMAL_MARKS = ["point", "comma"] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export interface NumberStyle {
  /** The decimal mark that the file shows beyond doubt, or that the user named. */
  mark: DecimalMark | undefined;
  isNamed: boolean;
}

const NUMBER_THEN_UNIT = /^([+-]?\s*[\d.,]+(?:[ '’]\d{3}(?![\d/])[\d.,]*)*)(.*)$/s;
/** 1,234 and 1.234: three decimals, or a thousands mark. */
const TWO_READINGS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = {
  point: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/,
  comma: /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/,
};

/** Splits off the digits. Spreadsheets may add a leading apostrophe, or write ="1.5" or (1.5). */
function splitNumber(cell: string): [digits: string, rest: string] {
  if (/^-?[\d.,]+$/.test(cell)) return [cell, ""];
  const text = plainSigns(cell)
    .replace(/^'(?=[\d.+-])/, "")
    .replace(/^="(.*)"$/, "$1")
    .replace(/^\(([\d.,]+)\)$/, "-$1");
  const parts = NUMBER_THEN_UNIT.exec(text);
  return parts ? [parts[1].replace(/[ '’]/g, ""), parts[2]] : ["", text];
}

export function looksNumeric(cell: string): boolean {
  const [digits, rest] = splitNumber(cell);
  // A delimiter in the rest means that the row was split at the wrong one.
  return /\d/.test(digits) && !/[;,|\t]/.test(rest);
}

/** An empty cell, or what R, NumPy, a spreadsheet or a tracker writes for one. */
export function isMissing(cell: string): boolean {
  return /^(|nan|n\/?a|<na>|#n\/a|null|none|-+)$/i.test(cell);
}

/** A date, if any, and then a clock. Python writes a span of time as "0 days 00:00:04.16". */
const CLOCK =
  /^(?:(?<date>\d{1,4}[-/.]\d\d?[-/.]\d{1,4})[T,\s]+|(?<days>\d+) days?,? )?(?:(?<hours>\d+):)?(?<minutes>\d+):(?<seconds>[0-5]\d(?:[.,]\d+)?)\s*(?:(?<half>[ap])m)?\s*(?:z|utc|[+-]\d\d(?::?\d\d)?)?$/i;

/** The seconds in a stopwatch's 1:04.16 or 0:01:04.16, or in 2024-05-01 12:01:04.16. */
export function clockSeconds(cell: string): number | undefined {
  const parts: Partial<Record<string, string>> | undefined = CLOCK.exec(cell)?.groups;
  if (!parts) return undefined;
  const { date = "", days = "0", hours = "0", minutes, seconds = "", half } = parts;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  // 01/02/2024 is either of two days, so only its time is read.
  const [year, month, day] = date.split(/[-/.]/).map(Number);
  const midnight = year > 1000 ? Date.UTC(year, month - 1, day) / 1000 : 86_400 * Number(days);
  return tidy(midnight + 3600 * hour + 60 * Number(minutes) + Number(seconds.replace(",", ".")));
}

/** #DIV/0!, #NAME? or #N/A. */
export function isErrorValue(cell: string): boolean {
  return /^#([\p{L}\d/_]+[!?]|n\/a)$/iu.test(cell);
}

function isTwoWay(digits: string, rest: string): boolean {
  return TWO_READINGS.test(digits) && !/^e[+-]?\d/i.test(rest);
}

/** The decimal mark that a cell can only be using. */
function provenMark(cell: string): DecimalMark | undefined {
  const [digits, rest] = splitNumber(cell);
  if (isTwoWay(digits, rest) || !/[.,]/.test(digits) || rest.includes(":")) return undefined;
  return (
    DECIMAL_MARKS.find((mark) => GROUPED[mark].test(digits) && !TWO_READINGS.test(digits)) ??
    (digits.includes(",") ? "comma" : "point")
  );
}

export function numberStyle(
  cells: Iterable<string>,
  delimiter: string,
  named?: DecimalMark,
): NumberStyle {
  if (named) return { mark: named, isNamed: true };
  const proven = new Set<DecimalMark | undefined>();
  for (const cell of new Set(cells)) proven.add(provenMark(cell));
  const marks = DECIMAL_MARKS.filter((mark) => proven.has(mark));
  // Semicolons are what decimal commas force on a CSV file; elsewhere a point is usual.
  const usual = delimiter === ";" ? "comma" : "point";
  return { mark: marks.length === 2 ? undefined : (marks.at(0) ?? usual), isNamed: false };
}

/** The value of a cell that is nothing but a number with a decimal point, or else NaN. */
export function plainValue(cell: string, { mark }: NumberStyle): number {
  return mark === "point" && isPlainNumber(cell) ? Number(cell) : NaN;
}

/** The cell with a decimal point and no thousands marks. */
export function withDecimalPoint(cell: string, style: NumberStyle): string {
  if (style.mark === "point" && isPlainNumber(cell)) return cell;
  const [digits, rest] = splitNumber(cell);
  const isAmbiguous = isTwoWay(digits, rest);
  if (isAmbiguous && !style.isNamed && style.mark !== (digits.includes(",") ? "comma" : "point")) {
    throw new InputError(
      `${quoted(cell)} is ambiguous: it could be ${digits.replace(",", ".")} or ${digits.replace(/[.,]/, "")}. ` +
        "Remove any thousands marks, or name the decimal mark with --decimal point or --decimal comma",
    );
  }
  const mark = (isAmbiguous ? style.mark : provenMark(cell)) ?? "point";
  const ungrouped = GROUPED[mark].test(digits)
    ? digits.replaceAll(mark === "point" ? "," : ".", "")
    : digits;
  return ungrouped.replace(",", ".") + rest;
}
