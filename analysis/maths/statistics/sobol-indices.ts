// Sobol' indices of any function of d uniform inputs.
//
// Each base point gives d + 2 evaluations: at A, at B, and at A with input i taken from B. With
// Δᵢ = f(ABᵢ) − f(A), the first-order variance is mean(f(B) Δᵢ) (Saltelli, 2010) and the total is
// mean(Δᵢ²) / 2 (Jansen, 1999). Sums are kept for groups of consecutive points, and the bootstrap
// resamples groups, so neither memory nor the bootstrap's cost grows with the sample.

import { seededRandom } from "./random.ts";
import { sobolCoordinate } from "./sobol-sequence.ts";

export interface SobolIndex {
  first: number;
  total: number;
  /** 95%, as [low, high]. */
  first_ci: [number, number];
  total_ci: [number, number];
}

const RESAMPLES = 500;
const STREAMS = { shift: 0, bootstrap: 1 };

/** Fills `column` with input i's share of its range, for the evaluations from `first` on. */
export function designColumn(
  inputs: number,
  input: number,
  seed: number,
): (column: Float64Array, first: number) => void {
  const random = seededRandom(seed, STREAMS.shift);
  const shifts = Array.from({ length: 2 * inputs }, () => random.next());
  const [inA, inB] = [input, inputs + input].map((dimension) =>
    sobolCoordinate(dimension, shifts[dimension]),
  );
  return (column, first) => {
    let point = Math.floor(first / (inputs + 2));
    for (let row = 0, place = first % (inputs + 2); row < column.length; point++, place = 0) {
      const a = inA(point);
      const b = inB(point);
      for (; place < inputs + 2 && row < column.length; place++)
        column[row++] = place === 1 || place === input + 2 ? b : a;
    }
  };
}

/** A group's sums: its count, Σf and Σf² over A and B, then for each input Σf(B)Δ, ΣΔ and ΣΔ². */
function sumsLength(inputs: number): number {
  return 3 + 3 * inputs;
}

/** `pivot` is any typical value. Taking it off first keeps digits in the variance. */
export function groupSums(
  values: Float64Array,
  inputs: number,
  groupSize: number,
  pivot: number,
): Float64Array {
  const points = values.length / (inputs + 2);
  const sums = new Float64Array(Math.ceil(points / groupSize) * sumsLength(inputs));
  for (let point = 0; point < points; point++) {
    const row = point * (inputs + 2);
    const a = values[row] - pivot;
    const b = values[row + 1] - pivot;
    let at = Math.floor(point / groupSize) * sumsLength(inputs);
    sums[at++] += 1;
    sums[at++] += a + b;
    sums[at++] += a * a + b * b;
    for (let input = 0; input < inputs; input++) {
      const change = values[row + 2 + input] - values[row];
      sums[at++] += b * change;
      sums[at++] += change;
      sums[at++] += change * change;
    }
  }
  return sums;
}

function estimate(sums: Float64Array, inputs: number, groupAt: (draw: number) => number) {
  const length = sumsLength(inputs);
  const total = new Float64Array(length);
  for (let draw = 0; draw < sums.length / length; draw++) {
    const start = groupAt(draw) * length;
    for (let i = 0; i < length; i++) total[i] += sums[start + i];
  }
  const points = total[0];
  const mean = total[1] / (2 * points);
  const variance = Math.max(0, total[2] / (2 * points) - mean * mean);
  const share = (part: number): number => (variance > 0 ? part / points / variance + 0 : 0);
  const indices = Array.from({ length: inputs }, (_, input) => {
    const [product, change, squared] = total.subarray(3 + 3 * input);
    return { first: share(product - mean * change), total: share(squared / 2) };
  });
  return { mean, variance, indices };
}

/** The mean is that of f less the pivot. */
export function sobolIndices(
  sums: Float64Array,
  inputs: number,
  seed: number,
): { mean: number; variance: number; indices: SobolIndex[] } {
  const { mean, variance, indices } = estimate(sums, inputs, (group) => group);
  const random = seededRandom(seed, STREAMS.bootstrap);
  const groups = sums.length / sumsLength(inputs);
  const resamples = Array.from(
    { length: RESAMPLES },
    () => estimate(sums, inputs, () => Math.floor(random.next() * groups)).indices,
  );
  const interval = (input: number, order: "first" | "total"): [number, number] => {
    const sorted = Float64Array.from(resamples, (resample) => resample[input][order]).sort();
    const tail = Math.floor(0.025 * RESAMPLES);
    return [sorted[tail], sorted[RESAMPLES - 1 - tail]];
  };
  return {
    mean,
    variance,
    indices: indices.map((index, input) => ({
      ...index,
      first_ci: interval(input, "first"),
      total_ci: interval(input, "total"),
    })),
  };
}
