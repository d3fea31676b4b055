// Elementary functions from + − × ÷ alone. Math.sin, Math.log and the rest differ in their last
// bits between JavaScript engines, and results here must not.

// For range reduction: π/2 and ln 2, split so that a small whole multiple of the first part is exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;
export const LN2_HIGH = 0.6931471803691238;
export const LN2_LOW = 1.9082149292705877e-10;

/** Taylor series of sin(r) / r when `first` is 2, or of cos(r) when it is 1. For |r| ≤ π/4. */
function alternatingSeries(squared: number, first: number): number {
  let sum = 1;
  for (let n = first + 16; n >= first; n -= 2) sum = 1 - (sum * squared) / (n * (n + 1));
  return sum;
}

/** sin(angle + quarterTurns × π/2), for an angle that is not negative. */
function shiftedSine(angle: number, quarterTurns: number): number {
  const quarters = Math.round(angle / (Math.PI / 2));
  const reduced = angle - quarters * HALF_PI_HIGH - quarters * HALF_PI_LOW;
  const quadrant = (quarters + quarterTurns) % 4;
  const size =
    quadrant % 2 === 0
      ? reduced * alternatingSeries(reduced * reduced, 2)
      : alternatingSeries(reduced * reduced, 1);
  return quadrant < 2 ? size : -size;
}

/** Exactly odd, so mirrored shots get mirrored bits. */
export function sin(angle: number): number {
  return angle < 0 ? -shiftedSine(-angle, 0) : shiftedSine(angle, 0);
}

export function cos(angle: number): number {
  return shiftedSine(Math.abs(angle), 1);
}

export function tan(angle: number): number {
  return sin(angle) / cos(angle);
}

export function atan(value: number): number {
  if (Math.abs(value) > 1) return Math.sign(value) * (Math.PI / 2) - atan(1 / value);
  // Two halvings of the angle leave a series that converges in a dozen terms.
  const half = value / (1 + Math.sqrt(1 + value * value));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let n = 25; n >= 1; n -= 2) sum = 1 / n - sum * quarter * quarter;
  return 4 * quarter * sum;
}

/** The angle of (x, y), from −π to π. */
export function atan2(y: number, x: number): number {
  if (x === 0) return Math.sign(y) * (Math.PI / 2);
  return atan(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}

/** ln((1 + s) / (1 − s)), for |s| < 0.18. */
function logOfRatio(s: number): number {
  let sum = 0;
  for (let n = 23; n >= 1; n -= 2) sum = 1 / n + sum * s * s;
  return 2 * s * sum;
}

export function log(value: number): number {
  if (value === 0) return -Infinity;
  if (!(value > 0 && value < Infinity)) return value > 0 ? value : NaN;
  let exponent = 0;
  for (; value > Math.SQRT2; exponent++) value /= 2;
  for (; value < Math.SQRT1_2; exponent--) value *= 2;
  return exponent * LN2_HIGH + (logOfRatio((value - 1) / (value + 1)) + exponent * LN2_LOW);
}

export function exp(value: number): number {
  if (Math.abs(value) > 750) return value > 0 ? Infinity : 0;
  let exponent = Math.round(value / Math.LN2);
  const reduced = value - exponent * LN2_HIGH - exponent * LN2_LOW;
  let sum = 1;
  for (let n = 15; n >= 1; n--) sum = 1 + (sum * reduced) / n;
  for (; exponent > 0; exponent--) sum *= 2;
  for (; exponent < 0; exponent++) sum /= 2;
  return sum;
}

export function square(value: number): number {
  return value * value;
}

export function hypot(a: number, b: number): number {
  return Math.sqrt(a * a + b * b);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
