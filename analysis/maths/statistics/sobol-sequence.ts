// Sobol' points, from Joe and Kuo's direction numbers (© 2008 Frances Y. Kuo and Stephen Joe,
// BSD 3-clause: the notice is in CREDITS.txt).

/** From dimension 2 on: the primitive polynomial's inner coefficients, then the first values m. */
// prettier-ignore
const JOE_KUO = [
  [0, 1], [1, 1, 3], [1, 1, 3, 1], [2, 1, 1, 1], [1, 1, 1, 3, 3], [4, 1, 3, 5, 13],
  [2, 1, 1, 5, 5, 17], [4, 1, 1, 5, 5, 5], [7, 1, 1, 7, 11, 19], [11, 1, 1, 5, 1, 1],
  [13, 1, 1, 1, 3, 11], [14, 1, 3, 5, 5, 31], [1, 1, 3, 3, 9, 7, 49], [13, 1, 1, 1, 15, 21, 21],
  [16, 1, 3, 1, 13, 27, 49], [19, 1, 1, 1, 15, 7, 5], [22, 1, 3, 1, 15, 13, 25],
  [25, 1, 1, 5, 5, 19, 61], [1, 1, 3, 7, 11, 23, 15, 103], [4, 1, 3, 7, 13, 13, 15, 69],
  [7, 1, 1, 3, 13, 7, 35, 63], [8, 1, 3, 5, 9, 1, 25, 53], [14, 1, 3, 1, 13, 9, 35, 107],
  [19, 1, 3, 1, 5, 27, 61, 31], [21, 1, 1, 5, 11, 19, 41, 61], [28, 1, 3, 5, 3, 3, 13, 69],
  [31, 1, 1, 7, 13, 1, 19, 1], [32, 1, 3, 7, 5, 13, 19, 59], [37, 1, 1, 3, 9, 25, 29, 41],
  [41, 1, 3, 5, 13, 23, 1, 55], [42, 1, 3, 7, 3, 13, 59, 17],
];
const BITS = 32;
const WORD = 0x1_0000_0000;

function directionNumbers(dimension: number): Uint32Array {
  const directions = new Uint32Array(BITS);
  if (dimension === 0) return directions.map((_, bit) => 1 << (BITS - 1 - bit));
  const [inner, ...first] = JOE_KUO[dimension - 1];
  const degree = first.length;
  first.forEach((m, bit) => (directions[bit] = m << (BITS - 1 - bit)));
  for (let bit = degree; bit < BITS; bit++) {
    directions[bit] = directions[bit - degree] ^ (directions[bit - degree] >>> degree);
    for (let back = 1; back < degree; back++) {
      if ((inner >>> (degree - 1 - back)) & 1) directions[bit] ^= directions[bit - back];
    }
  }
  return directions;
}

/**
 * One coordinate of the sequence, for any index. `shift`, from [0, 1), flips the same binary digits
 * of every point, which randomises them and keeps them as evenly spread.
 */
export function sobolCoordinate(dimension: number, shift = 0): (index: number) => number {
  const directions = directionNumbers(dimension);
  const flips = Math.floor(shift * WORD);
  return (index) => {
    let digits = flips;
    for (let gray = index ^ (index >>> 1); gray !== 0; gray &= gray - 1)
      digits ^= directions[31 - Math.clz32(gray & -gray)];
    return (digits >>> 0) / WORD;
  };
}
