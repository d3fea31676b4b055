// Formats columns as rows of text. analysis/tables/rows/format-rows.ts lays them out in memory.

import { writeNumber } from "./number";

export { GREATEST_POWER, LEAST_POWER, powers } from "./shortest";

export function freeMemory(): usize {
  return (__heap_base + 7) & ~7;
}

@unmanaged
class Column {
  /** Doubles, or if there are `words`, a 32-bit index into them for each row. */
  cells: usize;
  /** The address of each word, and of the end of the last. */
  words: usize;
  /** What goes before each cell. */
  lead: usize;
  leadEnd: usize;
  /** Where the row above has its number. */
  above: usize;
  aboveEnd: usize;
}

/** Copies in whole words, so it may overwrite eight bytes past the end. */
function copy(to: usize, from: usize, end: usize): usize {
  const length = end - from;
  store<u64>(to, load<u64>(from));
  for (let i: usize = 8; i < length; i += 8) store<u64>(to + i, load<u64>(from + i));
  return to + length;
}

/**
 * Writes `rows` rows at `at`, and gives where they end. After the last column comes one
 * more: its lead ends a row. `missing` to `missingEnd` stands for a number that is not finite.
 */
export function formatRows(
  columns: usize,
  count: usize,
  rows: usize,
  missing: usize,
  missingEnd: usize,
  at: usize,
): usize {
  const closing = changetype<Column>(columns + count * offsetof<Column>());
  for (let row: usize = 0; row < rows; row++) {
    for (let next = columns; next < changetype<usize>(closing); next += offsetof<Column>()) {
      const column = changetype<Column>(next);
      at = copy(at, column.lead, column.leadEnd);
      if (column.words !== 0) {
        const word = column.words + (load<u32>(column.cells + (row << 2)) << 2);
        at = copy(at, load<u32>(word), load<u32>(word, 4));
        continue;
      }
      const cell = column.cells + (row << 3);
      const bits = load<u64>(cell);
      if (row > 0 && bits === load<u64>(cell - 8)) {
        at = copy(at, column.above, column.aboveEnd);
        continue;
      }
      column.above = at;
      at =
        ((bits >> 52) & 0x7ff) === 0x7ff
          ? copy(at, missing, missingEnd)
          : inline.always(writeNumber(at, bits));
      column.aboveEnd = at;
    }
    at = copy(at, closing.lead, closing.leadEnd);
  }
  return at;
}
