// A double as text, exactly as JavaScript's String gives it.

import { decimalExponent, shortest } from "./shortest";

const ZERO: u32 = 0x30;
const POINT: u32 = 0x2e;
const MINUS: u32 = 0x2d;
const PLUS: u32 = 0x2b;
const LETTER_E: u32 = 0x65;
const EIGHT_ZEROS: u64 = (0x30303030 << 32) | 0x30303030;
/** "0.000000" */
const SMALL_START: u64 = (0x30303030 << 32) | 0x30302e30;
const E8: u64 = 100_000_000;
const E15: u64 = 1_000_000_000_000_000;
const E16: u64 = 10 * E15;

/** Eight digits, a byte each, the first lowest. Each step halves all the groups with one product. */
function eightDigits(value: u64): u64 {
  const upperFour = (value * 109951163) >> 40;
  const fours = upperFour | ((value - 10000 * upperFour) << 32);
  const upperTwos = ((fours * 10486) >> 20) & 0x0000007f0000007f;
  const twos = upperTwos | ((fours - 100 * upperTwos) << 16);
  const upperOnes = ((twos * 103) >> 10) & 0x000f000f000f000f;
  return upperOnes | ((twos - 10 * upperOnes) << 8);
}

function writeExponent(at: usize, exponent: i32): usize {
  store<u8>(at++, LETTER_E);
  store<u8>(at++, exponent < 0 ? MINUS : PLUS);
  const size = u32(abs(exponent));
  if (size >= 100) store<u8>(at++, ZERO + size / 100);
  if (size >= 10) store<u8>(at++, ZERO + ((size / 10) % 10));
  store<u8>(at++, ZERO + (size % 10));
  return at;
}

/** Writes a finite double, and gives where it ends. It may overwrite the 32 bytes from `at`. */
export function writeNumber(at: usize, signed: u64): usize {
  const bits = (signed << 1) >> 1;
  if (bits === 0) {
    store<u8>(at, ZERO);
    return at + 1;
  }
  store<u8>(at, MINUS);
  at += usize(signed >> 63);

  // Made up to 17 digits, with `point` of them before the decimal point.
  let digits = inline.always(shortest(bits));
  let point = decimalExponent + 17;
  for (; digits < E15; point--) digits *= 10;
  const isShort = u64(digits < E16);
  digits *= 1 + 9 * isShort;
  point -= i32(isShort);

  const firstNine = digits / E8;
  const first = u32(firstNine) / u32(E8);
  const middle = eightDigits(firstNine - first * E8);
  const last = eightDigits(digits - firstNine * E8);
  const count = i32(last !== 0 ? 17 - (clz(last) >> 3) : 9 - (clz(middle) >> 3));

  if (point <= 0 && point > -6) {
    store<u64>(at, SMALL_START);
    at += 2 - point;
    store<u8>(at, ZERO + first);
    store<u64>(at, middle | EIGHT_ZEROS, 1);
    store<u64>(at, last | EIGHT_ZEROS, 9);
    return at + count;
  }
  store<u8>(at, ZERO + first);
  store<u8>(at, POINT, 1);
  store<u64>(at, middle | EIGHT_ZEROS, 2);
  store<u64>(at, last | EIGHT_ZEROS, 10);
  if (point <= 0 || point > 21)
    return writeExponent(at + usize(count) + usize(count > 1), point - 1);
  if (point > 1) {
    store<u64>(at, EIGHT_ZEROS, 18);
    for (let i = 1; i < point; i++) store<u8>(at + i, load<u8>(at + i, 1));
    store<u8>(at + point, POINT);
  }
  return at + usize(count > point ? count + 1 : point);
}
