// Doubles that are hard to spell.

import { seededRandom } from "../../analysis/maths/statistics/random.ts";

const fromBits = (bits) => new Float64Array(BigUint64Array.from(bits).buffer);

/** Each value with the two doubles on either side of it. */
function withNeighbours(values) {
  const bits = [...new BigUint64Array(Float64Array.from(values).buffer)];
  return fromBits(bits.flatMap((each) => [-2n, -1n, 0n, 1n, 2n].map((step) => each + step)));
}

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

export function edgeDoubles() {
  const positive = withNeighbours([
    ...range(-1074, 1023).map((power) => 2 ** power),
    ...range(-323, 308).flatMap((power) =>
      [1, 2, 5, 9.5].map((lead) => Number(`${lead}e${power}`)),
    ),
    ...fromBits(range(0, 3000).map(BigInt)),
    ...range(1, 22).map((digits) => Number("1234567890123456789012".slice(0, digits))),
    // Halfway between two decimals of the shortest length.
    ...range(1, 400).flatMap((n) => [2 ** 49 + n / 8, 2 ** 50 + n / 4, 2 ** 51 + n / 2]),
    Number.MAX_VALUE,
    Infinity,
  ]);
  return Float64Array.from([...positive, ...positive.map((value) => -value)]);
}

/** In turn: any bits, a result's size, a short decimal and a whole number. */
export function randomDoubles(count, seed) {
  const { next: random } = seededRandom(seed);
  const whole = (limit) => Math.floor(random() * limit);
  const values = new Float64Array(
    Uint32Array.from({ length: 2 * count }, () => whole(2 ** 32)).buffer,
  );
  for (let i = 0; i + 3 < count; i += 4) {
    values[i + 1] = (random() - 0.5) * 10 ** (whole(14) - 10);
    values[i + 2] = Number(`${whole(10 ** (1 + whole(15)))}e${whole(60) - 35}`);
    values[i + 3] = Math.floor(random() * 2 ** whole(75));
  }
  return values;
}
