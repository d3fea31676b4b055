// Not-a-knot cubic splines (de Boor, 1978), continued past their last readings with no jump in slope.

import { clamp } from "./elementary.ts";

/**
 * How a spline goes on beyond its readings:
 * - `quadratic` keeps their mean curvature, as a dish does;
 * - `linear` eases to their mean slope within one cell;
 * - `constant` eases to no slope within a quarter of a cell.
 */
export type Extension = "quadratic" | "linear" | "constant";

/** c0 + c1 t + c2 t² + c3 t³ */
type Cubic = [number, number, number, number];

/** The knots at which two pieces meet. One cubic runs through the second, and one through the last but one. */
function joints(knots: readonly number[]): number[] {
  const last = knots.length - 1;
  return [...knots.keys()].filter((i) => last < 2 || (i !== 1 && i !== last - 1));
}

/** A spline's breakpoints: its joints, and two more on each side, the outer at infinity. */
export function splineBreaks(knots: readonly number[], extension: Extension): number[] {
  const last = knots.length - 1;
  const fraction = extension === "constant" ? 0.25 : 1;
  const before = last > 0 ? fraction * (knots[1] - knots[0]) : 1;
  const after = last > 0 ? fraction * (knots[last] - knots[last - 1]) : 1;
  const inner = joints(knots).map((i) => knots[i]);
  return [-Infinity, knots[0] - before, ...inner, knots[last] + after, Infinity];
}

/** A piece is expanded about its point nearest 0, so that symmetry about 0 survives rounding. */
export function pieceOrigin(breaks: readonly number[], piece: number): number {
  return clamp(0, breaks[piece], breaks[piece + 1]);
}

/** The slope at each knot. Three knots give a parabola, two a line, one a constant. */
function knotSlopes(knots: readonly number[], values: readonly number[]): number[] {
  const last = knots.length - 1;
  const widths = knots.slice(1).map((knot, i) => knot - knots[i]);
  const secants = widths.map((width, i) => (values[i + 1] - values[i]) / width);
  if (last < 2) return knots.map(() => (last === 0 ? 0 : secants[0]));
  if (last === 2) {
    const c2 = (secants[1] - secants[0]) / (widths[0] + widths[1]);
    const middle = secants[0] + c2 * widths[0];
    return [secants[0] - c2 * widths[0], middle, secants[1] + c2 * widths[1]];
  }
  // The first two pieces are one cubic, and so are the last two.
  const endRow = (outer: number, inner: number): number => {
    const span = widths[outer] + widths[inner];
    const outerPart = (widths[outer] + 2 * span) * widths[inner] * secants[outer];
    return (outerPart + widths[outer] * widths[outer] * secants[inner]) / span;
  };
  // The tridiagonal system, by the Thomas algorithm.
  const upper = [(widths[0] + widths[1]) / widths[1]];
  const slopes = [endRow(0, 1) / widths[1]];
  for (let i = 1; i <= last; i++) {
    const isEnd = i === last;
    const lower = isEnd ? widths[i - 1] + widths[i - 2] : widths[i];
    const diagonal = isEnd ? widths[i - 2] : 2 * (widths[i - 1] + widths[i]);
    const right = isEnd
      ? endRow(i - 1, i - 2)
      : 3 * (widths[i] * secants[i - 1] + widths[i - 1] * secants[i]);
    const pivot = diagonal - lower * upper[i - 1];
    upper.push(widths[i - 1] / pivot);
    slopes.push((right - lower * slopes[i - 1]) / pivot);
  }
  for (let i = last - 1; i >= 0; i--) slopes[i] -= upper[i] * slopes[i + 1];
  return slopes;
}

function shifted([c0, c1, c2, c3]: Cubic, by: number): Cubic {
  return [
    c0 + by * (c1 + by * (c2 + by * c3)),
    c1 + by * (2 * c2 + 3 * by * c3),
    c2 + 3 * by * c3,
    c3,
  ];
}

function oneSidedPieces(
  knots: readonly number[],
  values: readonly number[],
  extension: Extension,
): Cubic[] {
  const last = knots.length - 1;
  const slopes = knotSlopes(knots, values);
  const breaks = splineBreaks(knots, extension);
  const ends = joints(knots);
  const span = last > 0 ? knots[last] - knots[0] : 1;
  const about = (cubic: Cubic, at: number, piece: number) =>
    shifted(cubic, pieceOrigin(breaks, piece) - at);

  const between = (piece: number): Cubic => {
    const [low, high] = [ends[piece - 2], ends[piece - 1]];
    const [from, to] = knots[high] <= 0 ? [high, low] : [low, high];
    const width = knots[to] - knots[from];
    const secant = (values[to] - values[from]) / width;
    const c2 = (3 * secant - 2 * slopes[from] - slopes[to]) / width;
    const c3 = (slopes[from] + slopes[to] - 2 * secant) / (width * width);
    return about([values[from], slopes[from], c2, c3], knots[from], piece);
  };
  const beyond = (knot: number, breakpoint: number, near: number, far: number): [Cubic, Cubic] => {
    const width = breakpoint - knots[knot];
    const finalSlope = extension === "linear" ? (values[last] - values[0]) / span : 0;
    const curvature =
      extension === "quadratic"
        ? (slopes[last] - slopes[0]) / span
        : (finalSlope - slopes[knot]) / width;
    const easing: Cubic = [values[knot], slopes[knot], curvature / 2, 0];
    const [value, slope, c2] = shifted(easing, width);
    return [
      about(easing, knots[knot], near),
      about([value, slope, extension === "quadratic" ? c2 : 0, 0], breakpoint, far),
    ];
  };
  return [
    ...beyond(0, breaks[1], 1, 0).reverse(),
    ...ends.slice(1).map((_, i) => between(i + 2)),
    ...beyond(last, breaks[ends.length + 2], ends.length + 1, ends.length + 2),
  ];
}

/**
 * The four coefficients of each piece, end to end. The spline is solved from both ends and
 * averaged, so mirrored readings give exactly mirrored pieces, and even readings no slope at 0.
 */
export function splinePieces(
  knots: readonly number[],
  values: readonly number[],
  extension: Extension,
): Float64Array {
  const forward = oneSidedPieces(knots, values, extension);
  const mirroredKnots = knots.map((knot) => -knot).reverse();
  const backward = oneSidedPieces(mirroredKnots, values.toReversed(), extension).reverse();
  const pieces = new Float64Array(4 * forward.length);
  forward.forEach((cubic, piece) => {
    for (let power = 0; power < 4; power++) {
      const mirrored = power % 2 === 0 ? backward[piece][power] : -backward[piece][power];
      pieces[4 * piece + power] = (cubic[power] + mirrored) / 2;
    }
  });
  return pieces;
}

/** The two coefficients of each straight piece between readings, and of a level one beyond each end. */
export function linearPieces(knots: readonly number[], values: readonly number[]): Float64Array {
  const between = knots.slice(1).flatMap((high, i) => {
    const low = knots[i];
    const slope = (values[i + 1] - values[i]) / (high - low);
    const atZero = (values[i] * high - values[i + 1] * low) / (high - low);
    return [low >= 0 ? values[i] : high <= 0 ? values[i + 1] : atZero, slope];
  });
  return Float64Array.from([values[0], 0].concat(between, values[knots.length - 1], 0));
}

/** The spline as a function. */
export function splineThrough(
  knots: readonly number[],
  values: readonly number[],
  extension: Extension,
): (at: number) => number {
  const breaks = splineBreaks(knots, extension);
  const pieces = splinePieces(knots, values, extension);
  return (at) => {
    const piece = breaks.findLastIndex((breakpoint) => breakpoint <= at);
    const [c0, c1, c2, c3] = pieces.subarray(4 * piece);
    return shifted([c0, c1, c2, c3], at - pieceOrigin(breaks, piece))[0];
  };
}
