// Counts a file as its bytes go by, so that one far past its limit is refused before it is held
// in memory. A file that is only a little past is refused by its reader, with the exact count.

import { MAX_READINGS } from "../model/grid.ts";
import { InputError } from "../model/input-error.ts";
import { showCount } from "../model/quantity.ts";

/** Given each piece of a file in turn. It throws once they add up to too much. */
export type Meter = (piece: Uint8Array | string) => void;

/** How many rows of a table may count. */
export interface RowLimit {
  most: number;
  noun: string;
}

export const READINGS: RowLimit = { most: MAX_READINGS, noun: "reading" };
export const POINTS: RowLimit = { most: 5000, noun: "point" };
/** A study holds its rows in memory, and its file in one string. */
export const SAVED_ROWS: RowLimit = { most: 200_000, noun: "row" };

/** Lines allowed to a reading: a file also has titles, repeated headers and frames with no position. */
export const SPARE = 2;
/** Enough for fifty columns at the limit of readings. */
const MAX_CELLS = 5e6;
const MAX_TABLE_BYTES = 50e6;
/** A saved table has two grids at most. A study has as many rows as a batch may save. */
const MAX_VALUES = { table: 1e6, other: 8e6 };

const [TAB, LINE_FEED, RETURN, SPACE, COMMA, ZERO, NINE, SEMICOLON, BAR] = Array.from(
  "\t\n\r ,09;|",
  (character) => character.charCodeAt(0),
);

/** Every encoding that is read has these characters as ASCII's bytes. */
function bytesOf(piece: Uint8Array | string): Uint8Array {
  return typeof piece === "string" ? new TextEncoder().encode(piece) : piece;
}

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

function pastLimit({ most, noun }: RowLimit, found: string): InputError {
  return new InputError(`there are ${found}, and the limit is ${showCount(most, noun)}`);
}

export function checkCount(count: number, limit: RowLimit): void {
  if (count > limit.most) throw pastLimit(limit, showCount(count, limit.noun));
}

/** A workbook's cells are counted once it is unpacked. */
export function tableMeter(limit: RowLimit): Meter {
  const maxLines = SPARE * limit.most;
  let [size, lines, cells, last, isPacked] = [0, 0, 0, 0, false];
  // Of the line in hand. Its commas may be decimal, and its spaces padding.
  let [marks, commas, spaces, hasDigit] = [0, 0, 0, false];
  return (piece) => {
    const bytes = bytesOf(piece);
    isPacked ||= isZip(bytes);
    for (let at = 0; at < bytes.length && !isPacked; at++) {
      const byte = bytes[at];
      if (byte >= ZERO && byte <= NINE) hasDigit = true;
      else if (byte === COMMA) commas++;
      else if (byte === TAB || byte === SEMICOLON || byte === BAR) marks++;
      else if (byte === SPACE && last !== SPACE) spaces++;
      else if (byte === RETURN || (byte === LINE_FEED && last !== RETURN)) {
        cells += 1 + (marks || commas || spaces);
        if (hasDigit && ++lines > maxLines)
          throw pastLimit(limit, `over ${showCount(maxLines, "line")} of numbers`);
        if (cells > MAX_CELLS) break;
        marks = commas = spaces = 0;
        hasDigit = false;
      }
      if (byte !== 0) last = byte;
    }
    if (cells + (marks || commas || spaces) > MAX_CELLS)
      throw pastLimit(limit, `over ${showCount(MAX_CELLS, "cell")}`);
    if ((size += bytes.length) > MAX_TABLE_BYTES)
      throw new InputError(`the file is over the limit of ${String(MAX_TABLE_BYTES / 1e6)} MB`);
  };
}

/** For the JSON of a saved `noun`. */
export function storedMeter(noun: string): Meter {
  const most = MAX_VALUES[noun === "table" ? noun : "other"];
  let values = 0;
  return (piece) => {
    const bytes = bytesOf(piece);
    for (let at = 0; at < bytes.length; at++)
      if (bytes[at] === COMMA && ++values > most)
        throw new InputError(`a saved ${noun} holds at most ${showCount(most, "value")}`);
  };
}
