// Arithmetic on two weights at once. Each lane is rounded exactly as a lone number would be.
// AssemblyScript has no operators on vectors, so these functions stand in for them.

/** One number for each of two weights. */
export type Pair = v128;
/** A yes or no for each of two weights. */
export type Mask = v128;

/** Shots in one call. */
export const CAPACITY: i32 = 2048;
/** Their columns lie this many numbers apart, so that they do not all compete for one line of the cache. */
export const COLUMN_STRIDE: i32 = CAPACITY + 8;

/** The same number in both lanes. */
export function splat(value: f64): Pair {
  return f64x2.splat(value);
}
export function add(a: Pair, b: Pair): Pair {
  return f64x2.add(a, b);
}
export function sub(a: Pair, b: Pair): Pair {
  return f64x2.sub(a, b);
}
export function mul(a: Pair, b: Pair): Pair {
  return f64x2.mul(a, b);
}
export function div(a: Pair, b: Pair): Pair {
  return f64x2.div(a, b);
}
export function times(factor: f64, a: Pair): Pair {
  return mul(splat(factor), a);
}
/** a + b c, rounded twice: a fused multiply-add would differ from the reference. */
export function addMul(a: Pair, b: Pair, c: Pair): Pair {
  return add(a, mul(b, c));
}
/** a b + c d */
export function dot(a: Pair, b: Pair, c: Pair, d: Pair): Pair {
  return add(mul(a, b), mul(c, d));
}
/** a b − c d */
export function cross(a: Pair, b: Pair, c: Pair, d: Pair): Pair {
  return sub(mul(a, b), mul(c, d));
}
export function neg(a: Pair): Pair {
  return f64x2.neg(a);
}
export function abs(a: Pair): Pair {
  return f64x2.abs(a);
}
export function sqrt(a: Pair): Pair {
  return f64x2.sqrt(a);
}
// These two differ from Math.min and Math.max only on NaN and in the sign of a zero.
export function min(a: Pair, b: Pair): Pair {
  return f64x2.pmin(a, b);
}
export function max(a: Pair, b: Pair): Pair {
  return f64x2.pmax(a, b);
}

export function less(a: Pair, b: Pair): Mask {
  return f64x2.lt(a, b);
}
export function atMost(a: Pair, b: Pair): Mask {
  return f64x2.le(a, b);
}
export function equal(a: Pair, b: Pair): Mask {
  return f64x2.eq(a, b);
}
export function and(a: Mask, b: Mask): Mask {
  return v128.and(a, b);
}
export function andNot(a: Mask, b: Mask): Mask {
  return v128.andnot(a, b);
}
export function or(a: Mask, b: Mask): Mask {
  return v128.or(a, b);
}
export function anyTrue(mask: Mask): bool {
  return v128.any_true(mask);
}
/** `mask ? yes : no`, lane by lane. */
export function blend(mask: Mask, yes: Pair, no: Pair): Pair {
  return v128.bitselect(yes, no, mask);
}

export function firstLane(a: Pair): f64 {
  return f64x2.extract_lane(a, 0);
}
export function secondLane(a: Pair): f64 {
  return f64x2.extract_lane(a, 1);
}
/** One number from each of two addresses. */
export function gather(first: usize, second: usize): Pair {
  return v128.load_lane<f64>(second, v128.load_zero<f64>(first), 1);
}
/** One number to each of two addresses. */
export function scatter(first: usize, second: usize, a: Pair): void {
  v128.store_lane<f64>(first, a, 0);
  v128.store_lane<f64>(second, a, 1);
}

/** Records of one class, end to end in memory. */
@unmanaged
export class Records<T> {
  @inline
  @operator("[]")
  at(index: i32): T {
    return changetype<T>(changetype<usize>(this) + <usize>index * offsetof<T>());
  }
}
