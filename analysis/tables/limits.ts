// How large a file may be. One far past its limit is refused before it is held in memory.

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
export const MAX_CELLS = 5e6;
const MAX_TABLE_BYTES = 50e6;
/** A saved table has two grids at most. A study has as many rows as a batch may save. */
const MAX_VALUES = { table: 1e6, other: 8e6 };

export function pastLimit({ most, noun }: RowLimit, found: string): InputError {
  return new InputError(`there are ${found}, and the limit is ${showCount(most, noun)}`);
}

export function checkCount(count: number, limit: RowLimit): void {
  if (count > limit.most) throw pastLimit(limit, showCount(count, limit.noun));
}

/** Rows and cells are counted as they are parsed. */
export function tableMeter(limit: RowLimit): Meter {
  let size = 0;
  return (piece) => {
    if ((size += piece.length) > MAX_TABLE_BYTES)
      throw new InputError(
        `the limit is ${showCount(limit.most, limit.noun)} and ${String(MAX_TABLE_BYTES / 1e6)} MB, and the file is larger`,
      );
  };
}

const COMMA = ",".charCodeAt(0);

/** For the JSON of a saved `noun`. */
export function storedMeter(noun: string): Meter {
  const most = MAX_VALUES[noun === "table" ? noun : "other"];
  let values = 0;
  return (piece) => {
    for (let at = 0; at < piece.length; at++)
      if ((piece[at] === COMMA || piece[at] === ",") && ++values > most)
        throw new InputError(`a saved ${noun} holds at most ${showCount(most, "value")}`);
  };
}
