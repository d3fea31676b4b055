// Seeded random numbers that are the same on every platform: Chris Doty-Humphrey's SFC32.

import { log } from "../elementary.ts";

export interface Random {
  /** Uniform on [0, 1). */
  next(): number;
  between(low: number, high: number): number;
  /** Mean 0, standard deviation 1. */
  normal(): number;
}

const WORD = 0x1_0000_0000;
const WARM_UP_ROUNDS = 15;

/** Each pair of a seed and a stream gives its own sequence. Both are whole numbers, 0 included. */
export function seededRandom(seed: number, stream = 0): Random {
  let a = seed | 0;
  let b = Math.floor(seed / WORD) | 0;
  let c = stream | 0;
  let counter = 1;
  const word = (): number => {
    const result = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  for (let round = 0; round < WARM_UP_ROUNDS; round++) word();

  const next = (): number => (word() + (word() >>> 11) / 0x20_0000) / WORD;
  return {
    next,
    between: (low, high) => low + (high - low) * next(),
    normal() {
      // Marsaglia's polar method.
      while (true) {
        const u = 2 * next() - 1;
        const v = 2 * next() - 1;
        const squared = u * u + v * v;
        if (squared > 0 && squared < 1) return u * Math.sqrt((-2 * log(squared)) / squared);
      }
    },
  };
}
