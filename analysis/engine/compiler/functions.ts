// The elementary functions as graphs, good to a few units in the last place. Each has a value for any
// finite argument, because a step may try a formula a little past the place where it holds.

import { withPartials } from "./derivative.ts";
import { abs, add, apply, div, ifEqual, ifLess, max, min, mul, neg, negatedIf } from "./graph.ts";
import { INDEX_BASE, sqrt, square, sub, unsigned, type Value } from "./graph.ts";

/** Adding this leaves a whole number, in the lowest bits. */
const ROUNDER = 6755399441055744;
const EXPONENT_BIAS = 1023;
// ln 2 and π, each split so that a small whole multiple of the first part is exact.
const LN2 = [0.6931471803691238, 1.9082149292705877e-10];
const PI = [3.1415926534682512, 1.2154201013012384e-10];
/** exp stops here, so that it can still be multiplied without overflow. */
export const MAX_LOGARITHM = 680;
/** Up to this, a whole power is multiplied out. */
const MAX_WHOLE_POWER = 16;

/** Even and odd terms apart (Estrin's scheme), so that the processor can work on both at once. */
function polynomial(x: Value, coefficients: readonly number[]): Value {
  if (coefficients.length === 1) return coefficients[0];
  const [even, odd] = [0, 1].map((parity) =>
    polynomial(
      square(x),
      coefficients.filter((_, power) => power % 2 === parity),
    ),
  );
  return add(even, mul(x, odd));
}

const series = (x: Value, length: number, coefficient: (power: number) => number): Value =>
  polynomial(
    x,
    Array.from({ length }, (_, power) => coefficient(power)),
  );
const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const round = (x: Value): Value => sub(add(x, ROUNDER), ROUNDER);
const twoTo = (whole: Value): Value => apply("toExponent", add(whole, ROUNDER + EXPONENT_BIAS));
const reduced = (x: Value, count: Value, [high, low]: number[]): Value =>
  sub(sub(x, mul(count, high)), mul(count, low));
/** (−1)ⁿ */
const alternation = (whole: Value): Value =>
  sub(1, mul(4, abs(sub(mul(0.5, whole), round(mul(0.5, whole))))));

export const isWhole = (x: Value): Value => ifEqual(round(x), x, 1, 0);

/** The whole part of log₂ |x|. */
export function binaryExponent(x: Value): Value {
  return sub(apply("fromExponent", abs(x), INDEX_BASE), INDEX_BASE + EXPONENT_BIAS);
}

export function exp(x: Value): Value {
  const capped = min(x, MAX_LOGARITHM);
  const clamped = max(capped, -MAX_LOGARITHM);
  const twos = round(mul(clamped, Math.LOG2E));
  const rest = series(reduced(clamped, twos, LN2), 14, (n) => 1 / factorial(n));
  const value = mul(rest, twoTo(twos));
  return withPartials(value, [capped, () => value]);
}

/** ln |x| */
export function log(x: Value): Value {
  const twos = binaryExponent(mul(x, Math.SQRT2));
  const mantissa = mul(abs(x), twoTo(neg(twos)));
  const s = div(sub(mantissa, 1), add(mantissa, 1));
  const rest = series(square(s), 11, (n) => 2 / (2 * n + 1));
  const value = add(mul(s, rest), mul(twos, LN2[1]), mul(twos, LN2[0]));
  return withPartials(value, [x, () => div(1, x)]);
}

/** The sine if `first` is 1 and the cosine if it is 0, from the series about the nearest multiple of π. */
function wave(angle: Value, first: 0 | 1): Value {
  const halfTurns = round(mul(angle, 1 / Math.PI));
  const rest = reduced(angle, halfTurns, PI);
  const even = series(neg(square(rest)), 11, (n) => 1 / factorial(2 * n + first));
  return mul(alternation(halfTurns), first ? rest : 1, even);
}

function odd(f: (size: Value) => Value, slope: (size: Value) => Value) {
  return (x: Value): Value => {
    const [size, isNegated] = unsigned(x);
    const value = withPartials(f(size), [size, () => slope(size)]);
    return negatedIf(isNegated, value);
  };
}

function even(f: (size: Value) => Value, slope: (size: Value) => Value) {
  return (x: Value): Value => odd(f, slope)(unsigned(x)[0]);
}

type Unary = (x: Value) => Value;

export const sin: Unary = odd(
  (x) => wave(x, 1),
  (x) => cos(x),
);
export const cos: Unary = even(
  (x) => wave(x, 0),
  (x) => neg(sin(x)),
);
export const atan: Unary = odd(
  (x) => apply("atan", x),
  (x) => div(1, add(1, square(x))),
);
export const j0: Unary = even(
  (x) => apply("j0", x),
  (x) => neg(j1(x)),
);
export const j1: Unary = odd(
  (x) => apply("j1", x),
  (x) => ifEqual(x, 0, 0.5, sub(j0(x), div(j1(x), x))),
);

/** √|x| */
export const root: Unary = (x) => sqrt(abs(x));

function wholePower(base: Value, n: number): Value {
  if (n < 2) return n === 0 ? 1 : base;
  return mul(square(wholePower(base, n >> 1)), n % 2 === 0 ? 1 : base);
}

/** A negative base takes the sign that a whole exponent gives it, and is odd under any other. */
export function pow(base: Value, exponent: Value): Value {
  if (exponent === 0.5) return root(base);
  const [size, isNegated] = unsigned(exponent);
  if (typeof size === "number" && Number.isInteger(size) && size <= MAX_WHOLE_POWER)
    return isNegated ? div(1, wholePower(base, size)) : wholePower(base, size);
  // base × base^(n − 1), which is 0 at 0, and gives the slope for nothing.
  const lower = sub(exponent, 1);
  const flip = ifLess(base, 0, ifEqual(alternation(lower), -1, -1, 1), 1);
  const lowerPower = mul(flip, exp(mul(lower, log(base))));
  const value = ifEqual(exponent, 0, 1, mul(base, lowerPower));
  return withPartials(
    value,
    [base, () => mul(exponent, lowerPower)],
    [exponent, () => mul(value, log(base))],
  );
}
