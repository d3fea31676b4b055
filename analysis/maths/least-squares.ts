// Levenberg–Marquardt, for blocks of residuals that share a few unknowns and each have a few of
// their own. Each block's own are eliminated first (a Schur complement), so the work grows only in
// step with the number of blocks. Every unknown should be scaled so that 1 is a small change.

import jStat from "jstat";
import { clamp } from "./elementary.ts";
import { addTo, dot, products, solver, type Vector } from "./linear.ts";

export type Block = (shared: Vector, own: Vector) => number[];

export interface Unknowns {
  shared: number[];
  own: number[][];
}

type Range = readonly [low: number, high: number];

const DIFFERENCE = 1e-3;
const MAX_ITERATIONS = 80;
const MAX_DAMPING = 1e6;
/** A relative gain below this is the end. */
const SETTLED = { fine: 1e-10, quick: 1e-4 };
/** Derivatives still serve while each step gains under this share of what the one before did. */
const MAX_STALE_GAIN = 0.25;

/** `quick` takes one-sided differences, uses them for several steps, and stops early, far inside any interval. */
export type Finish = keyof typeof SETTLED;

/** Central differences, or forward ones from the residuals `here`. */
export function derivatives(
  values: Vector,
  residuals: (values: number[]) => number[],
  ranges: readonly Range[] = [],
  here?: Vector,
): number[][] {
  const at = (i: number, value: number): number[] =>
    residuals(values.map((other, j) => (j === i ? value : other)));
  return values.map((value, i) => {
    const low = here ? value : Math.max(ranges.at(i)?.[0] ?? -Infinity, value - DIFFERENCE);
    const high = value + DIFFERENCE;
    const below = here ?? at(i, low);
    const slopes = at(i, high);
    for (let k = 0; k < slopes.length; k++) slopes[k] = (slopes[k] - below[k]) / (high - low);
    return slopes;
  });
}

interface Point extends Unknowns {
  residuals: number[][];
  cost: number;
}

/** Each block's derivatives, and what they say of the shared unknowns once its own are eliminated. */
function linearised(
  blocks: readonly Block[],
  { shared, own, residuals }: Point,
  ranges: readonly Range[],
  finish: Finish,
) {
  const information = shared.map(() => shared.map(() => 0));
  const parts = blocks.map((block, i) => {
    const here = finish === "quick" ? residuals[i] : undefined;
    const byShared = derivatives(shared, (values) => block(values, own[i]), ranges, here);
    const byOwn = derivatives(own[i], (values) => block(shared, values), [], here);
    const [ownOwn, sharedOwn] = [products(byOwn, byOwn), products(byShared, byOwn)];
    const solveOwn = solver(ownOwn);
    const carried = sharedOwn.map(solveOwn);
    information.forEach((row, j) => {
      for (let k = 0; k < row.length; k++)
        row[k] += dot(byShared[j], byShared[k]) - dot(carried[j], sharedOwn[k]);
    });
    return { byShared, byOwn, ownOwn, sharedOwn, solveOwn, carried };
  });
  return { parts, information };
}

function damped(matrix: number[][], damping: number): number[][] {
  return matrix.map((row, i) => row.map((each, j) => (i === j ? (1 + damping) * each : each)));
}

function stepFrom(
  { shared, own, residuals }: Point,
  { parts, information }: ReturnType<typeof linearised>,
  ranges: readonly Range[],
  damping: number,
): Unknowns {
  const slope = shared.map(() => 0);
  const ownSlopes = parts.map(({ byShared, byOwn, carried }, i) => {
    const ownSlope = byOwn.map((column) => dot(column, residuals[i]));
    for (let j = 0; j < slope.length; j++)
      slope[j] += dot(byShared[j], residuals[i]) - dot(carried[j], ownSlope);
    return ownSlope;
  });
  // An unknown that is pressed against its limit sits this step out.
  const isPressed = shared.map((value, i) => value === ranges[i][slope[i] > 0 ? 0 : 1]);
  const loose = information.map((row, i) =>
    row.map((each, j) => (isPressed[i] || isPressed[j] ? Number(i === j) : each)),
  );
  const wanted = solver(damped(loose, damping))(slope.map((each, i) => (isPressed[i] ? 0 : each)));
  const next = shared.map((value, i) => clamp(value - wanted[i], ...ranges[i]));
  return {
    shared: next,
    own: parts.map(({ ownOwn, sharedOwn, solveOwn }, i) => {
      sharedOwn.forEach((row, j) => addTo(ownSlopes[i], row, next[j] - shared[j]));
      const solve = damping > 0 ? solver(damped(ownOwn, damping)) : solveOwn;
      return addTo(own[i].slice(), solve(ownSlopes[i]), -1);
    }),
  };
}

/** Minimises the sum of squared residuals, keeping the shared unknowns within their ranges. */
export function leastSquares(
  blocks: readonly Block[],
  start: Unknowns,
  ranges: readonly Range[],
  finish: Finish = "fine",
): Unknowns {
  const pointAt = ({ shared, own }: Unknowns): Point => {
    const residuals = blocks.map((block, i) => block(shared, own[i]));
    const cost = residuals.reduce((sum, each) => sum + dot(each, each), 0);
    return { shared, own, residuals, cost };
  };
  let [best, damping] = [pointAt(start), 1e-3];
  const isSlight = (gain: number): boolean => Math.abs(gain) < SETTLED[finish] * (best.cost + 1);
  for (let iteration = 1; ; iteration++) {
    const linear = linearised(blocks, best, ranges, finish);
    /** Takes a step if it gains, and says by how much. */
    const tried = (withDamping: number): number => {
      const next = pointAt(stepFrom(best, linear, ranges, withDamping));
      const gain = best.cost - next.cost;
      if (gain > 0) best = next;
      return gain;
    };
    const before = best;
    for (; best === before && damping < MAX_DAMPING; damping *= 10)
      if (tried(damping) > 0) damping /= 100;
    let gain = before.cost - best.cost;
    // A step costs a tenth of what its derivatives do.
    for (let last = Infinity; finish === "quick" && !isSlight(gain);) {
      if (!(gain > 0 && gain < MAX_STALE_GAIN * last)) break;
      [last, gain] = [gain, tried(0)];
    }
    // Derivatives at a first guess share the readings' noise, a bias that thousands of blocks would show.
    const isSettled = iteration > 1 && isSlight(gain);
    if (best === before || isSettled || iteration === MAX_ITERATIONS)
      return { shared: best.shared, own: best.own };
  }
}

/** The coefficients of the polynomial that best fits some points, from the constant term up. */
export function polynomialFit(x: Vector, y: Vector, degree: number): number[] {
  const powers = [x.map(() => 1)];
  while (powers.length <= degree) powers.push(powers[powers.length - 1].map((p, i) => p * x[i]));
  return solver(products(powers, powers))(powers.map((power) => dot(power, y)));
}

/** The multiple of a standard error that holds 95%, by Student's t. */
export function studentT95(freedoms: number): number {
  // Rounded, because the last bits of the library's logarithms differ between JavaScript engines.
  return freedoms < 1 ? Infinity : Number(jStat.studentt.inv(0.975, freedoms).toPrecision(6));
}
