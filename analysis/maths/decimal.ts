// Removes the rounding noise that arithmetic leaves on a short decimal, so that 0.008 in,
// 0.2032 mm and the third value of 0:0.012:4 are all the same number.

const DIGITS = 12;
/** Noise up to this share of the numbers involved is rounding. Anything more is meant. */
const NOISE = 2e-15;
/** The powers of ten that a double holds exactly. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, n) => Number(`1e${String(n)}`));

/** The short decimal that `value` rounds to, if only noise on `magnitude` separates them. */
export function tidy(value: number, magnitude = Math.abs(value)): number {
  let places = POWERS_OF_TEN.length - 1;
  while (places > 0 && magnitude * POWERS_OF_TEN[places] >= POWERS_OF_TEN[DIGITS]) places--;
  const scale = POWERS_OF_TEN[places];
  const short = (Math.sign(value) * Math.round(Math.abs(value) * scale)) / scale;
  return (Math.abs(short - value) <= NOISE * magnitude ? short : value) + 0;
}

/** "1,234,567". Not by `toLocaleString`: a thread's first use of a locale costs 100,000 shots' time. */
export function groupDigits(value: number): string {
  return String(value).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}
