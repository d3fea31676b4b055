// x to the power y from + − × ÷ alone, as exp(y ln x). The exponential magnifies any error in
// y ln x, so that is carried as the sum of two doubles (Dekker's arithmetic).

import { LN2_HIGH, LN2_LOW } from "./elementary.ts";

/** 2²⁷ + 1, which cuts a double into two halves whose products are exact. */
const SPLITTER = 134217729;
const MIN_NORMAL = 2.2250738585072014e-308;
const EXPONENT_BIAS = 1023;
/** Up to this whole power, plain multiplication is good to an ulp or two. */
const MAX_MULTIPLIED_POWER = 4;
/** exp overflows, or underflows to 0, well before this. */
const MAX_LOGARITHM = 760;

const bits = new DataView(new ArrayBuffer(8));

/** For n from −1022 to 1023. */
function twoToThe(n: number): number {
  bits.setUint32(0, (n + EXPONENT_BIAS) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** The n for which value / 2ⁿ lies between √½ and √2. */
function nearestBinaryExponent(value: number): number {
  if (value < MIN_NORMAL) return nearestBinaryExponent(value * twoToThe(54)) - 54;
  bits.setFloat64(0, value * Math.SQRT2);
  return (bits.getUint32(0) >>> 20) - EXPONENT_BIAS;
}

/** value × 2ⁿ, in two steps because 2ⁿ itself may be out of range. */
function scaled(value: number, n: number): number {
  return value * twoToThe(n >> 1) * twoToThe(n - (n >> 1));
}

/** What rounding took from a × b. */
function productError(a: number, b: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** What rounding took from a + b. */
function sumError(a: number, b: number): number {
  const fromB = a + b - a;
  return a - (a + b - fromB) + (b - fromB);
}

const RECIPROCALS = Float64Array.from({ length: 28 }, (_, n) => 1 / n);

/** exp(high + low), where low is a correction to the last bits of high. */
function expOfSum(high: number, low: number): number {
  const twos = Math.round(high / Math.LN2);
  const reduced = high - twos * LN2_HIGH;
  const correction = low - twos * LN2_LOW;
  const rest = reduced + correction;
  let series = 1;
  for (let n = 14; n >= 3; n--) series = 1 + series * (rest * RECIPROCALS[n]);
  const small = sumError(1, rest) + sumError(reduced, correction) * (1 + rest);
  return scaled(1 + rest + (small + (rest * rest * series) / 2), twos);
}

function positivePower(base: number, exponent: number): number {
  if (base === 1) return 1;
  if (base === 0 || base === Infinity) return base > 1 === exponent > 0 ? Infinity : 0;
  // base = 2^twos × m, and ln m = 2 (s + s³/3 + s⁵/5 + …) with s = (m − 1) / (m + 1).
  const twos = nearestBinaryExponent(base);
  const m = scaled(base, -twos);
  const s = (m - 1) / (m + 1);
  const sLow = (m - 1 - s * (m + 1) - productError(s, m + 1) - s * sumError(m, 1)) / (m + 1);
  const squared = s * s;
  const cubed = squared * s;
  const third = cubed / 3;
  const cubedLow = productError(squared, s) + productError(s, s) * s;
  const thirdLow = (cubed - 2 * third - third + cubedLow) / 3;
  let series = 0;
  for (let n = 27; n >= 5; n -= 2) series = RECIPROCALS[n] + series * squared;
  const tail = sumError(s, third) + thirdLow + sLow / (1 - squared) + cubed * squared * series;

  const leading = twos * LN2_HIGH + 2 * (s + third);
  const trailing = sumError(twos * LN2_HIGH, 2 * (s + third)) + twos * LN2_LOW + 2 * tail;
  const logarithm = leading + trailing;
  const product = exponent * logarithm;
  if (Math.abs(product) > MAX_LOGARITHM) return product > 0 ? Infinity : 0;
  const lost = productError(exponent, logarithm) + exponent * sumError(leading, trailing);
  return expOfSum(product, lost);
}

/** A negative base needs a whole exponent. Unlike `Math.pow`, any NaN gives NaN. */
export function pow(base: number, exponent: number): number {
  if (Number.isNaN(base) || Number.isNaN(exponent)) return NaN;
  const isWhole = Number.isInteger(exponent);
  if (isWhole && exponent >= 0 && exponent <= MAX_MULTIPLIED_POWER) {
    let product = 1;
    for (let n = 0; n < exponent; n++) product *= base;
    return product;
  }
  if (exponent === -1) return 1 / base;
  if (exponent === 0.5) return Math.sqrt(base);
  if (base >= 0) return positivePower(base, exponent);
  if (!isWhole) return NaN;
  return (exponent % 2 === 0 ? 1 : -1) * positivePower(-base, exponent);
}
