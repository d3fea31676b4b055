// A number as its cell's format shows it, with its unit, percent sign or clock, but never rounded.

import { format, getFormatDateInfo, getFormatInfo, isValidFormat, tokenize } from "numfmt";
import { tidy } from "../../maths/decimal.ts";

export type ShowNumber = (value: number) => string;

const DAY_SECONDS = 86_400;
/** The serial number of 1 January 1970, in each of a workbook's two calendars. */
const UNIX_DAY = { 1900: 25_569, 1904: 24_107 };
export type Epoch = keyof typeof UNIX_DAY;

const DIGITS = ["ZERO", "HASH", "QMARK", "GENERAL"];
const LITERALS = ["STRING", "ESCAPED", "CHAR", "PERCENT"];

/** Hours may run past a day. A date's serial number holds only about a microsecond. */
function clock(days: number): string {
  const ticks = Math.round(days * DAY_SECONDS * 1e5);
  const [minutes, seconds] = [Math.floor(ticks / 60e5), (ticks % 60e5) / 1e5];
  const two = (count: number): string => (count < 10 ? "0" : "") + String(count);
  return `${two(Math.floor(minutes / 60))}:${two(minutes % 60)}:${two(seconds)}`;
}

function dateShower(pattern: string, epoch: Epoch): ShowNumber {
  const { type } = getFormatDateInfo(pattern);
  return (value) => {
    if (value < 0 || value > 3e6) return "#NUM!";
    if (type === "time" || value < 1) return clock(value);
    const day = Math.floor(value);
    const date = new Date((day - UNIX_DAY[epoch]) * DAY_SECONDS * 1000).toISOString().slice(0, 10);
    return value === day && type === "date" ? date : `${date} ${clock(value - day)}`;
  };
}

/** The text before and after the digits, in each of the format's sections that has digits. */
function affixesOf(pattern: string): [before: string, after: string][] {
  const sections: string[][] = [[""]];
  for (const { type, value } of tokenize(pattern)) {
    const texts = sections[sections.length - 1];
    if (type === "BREAK") sections.push([""]);
    else if (DIGITS.includes(type)) texts.push("");
    else if (LITERALS.includes(type) || (type === "SPACE" && texts.length > 1))
      texts[texts.length - 1] += value;
  }
  // The sign is written afresh, in place of a minus or of brackets.
  const unsigned = (text = ""): string => text.replace(/[-+−()]/g, "");
  return sections
    .filter((texts) => texts.length > 1)
    .map((texts) => [unsigned(texts[0]).trimStart(), unsigned(texts.at(-1)).trimEnd()]);
}

export function numberShower(pattern: string, epoch: Epoch): ShowNumber {
  if (!isValidFormat(pattern)) return String;
  const { isDate, scale, minDecimals } = getFormatInfo(pattern);
  if (isDate) return dateShower(pattern, epoch);
  const affixes = affixesOf(pattern);
  const [before, after] = affixes.at(0) ?? ["", ""];
  // With a unit for each range of values, only the format knows which applies.
  if (affixes.some((each) => each.join("").trim() !== (before + after).trim()))
    return (value) => format(pattern, value);
  if (before + after === "" && scale === 1) return String;
  return (value) => {
    const scaled = scale === 1 ? value : tidy(value * scale);
    const padded = scaled.toFixed(Math.min(minDecimals, 20));
    return before + (Number(padded) === scaled ? padded : String(scaled)) + after;
  };
}
