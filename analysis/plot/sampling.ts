// Choosing what to draw of a large result, and round numbers to draw it at.

import { tidy } from "../maths/decimal.ts";

/** Up to `most` indices below `count`, evenly spread, with both ends. */
export function spread(count: number, most: number): number[] {
  const kept = Math.min(count, most);
  return Array.from({ length: kept }, (_, i) =>
    kept === 1 ? 0 : Math.round((i * (count - 1)) / (kept - 1)),
  );
}

/** As `spread`, but in ascending order of the values, which a list need not be in. */
export function ascending(values: readonly number[], most: number): number[] {
  return spread(values.length, most).sort((a, b) => values[a] - values[b]);
}

/** The least of 1, 2 or 5 times a power of ten that is at least `size`. */
export function roundStep(size: number): number {
  const decade = Number(`1e${size.toExponential().split("e")[1]}`);
  return tidy(decade * ([1, 2, 5].find((multiple) => multiple * decade >= size) ?? 10));
}

/** The row with the largest magnitude, or −1 if no value is finite. */
export function largestRow(count: number, valueAt: (row: number) => number): number {
  let best = -1;
  let largest = -1;
  for (let row = 0; row < count; row++) {
    const size = Math.abs(valueAt(row));
    if (size >= largest && size < Infinity) {
      best = row;
      largest = size;
    }
  }
  return best;
}
