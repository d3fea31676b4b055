/** NaN for no values. */
export function median(values: ArrayLike<number>): number {
  const sorted = Float64Array.from(values).sort();
  const middle = sorted.length >> 1;
  if (sorted.length === 0) return NaN;
  return sorted.length % 2 === 1 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
}

/** The value that half of the total weight lies at or below. */
export function weightedMedian(
  pairs: readonly (readonly [value: number, weight: number])[],
): number {
  let left = pairs.reduce((sum, [, weight]) => sum + weight, 0) / 2;
  const sorted = pairs.toSorted(([a], [b]) => a - b);
  return sorted.find(([, weight]) => (left -= weight) <= 0)?.[0] ?? NaN;
}

/** The value that a share of the others lie below. NaN for no values. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted.at(Math.round(share * (sorted.length - 1))) ?? NaN;
}
