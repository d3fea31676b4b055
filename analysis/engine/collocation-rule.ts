// The nodes and weights of the collocation step, which both integrators read.
//
// The clock s runs from 0 to ∞, and z = 1 − exp(−s / STRETCH) from 0 to 1. A slide's length has the
// weight 2 exp(−2s) ds, a power of 1 − z, so the nodes are those of Gauss–Jacobi quadrature.

import { exp, log } from "../maths/elementary.ts";
import { gaussLegendre } from "../maths/gauss-legendre.ts";
import { NODES } from "./reference/limits.ts";

/** More would smooth the logarithm that s has at z = 1, but leave fewer nodes for the early slide. */
const STRETCH = 4;
const JACOBI_POWER = 2 * STRETCH - 1;
/** Enough Gauss–Legendre points to integrate a weight to rounding. */
const POINTS = 20;
/** A step of Newton's method as small as this leaves only rounding. */
const SETTLED = 1e-10;

/** The fields are in the order of the kernel's `Node`. */
export interface Node {
  readonly clock: number;
  /** 1 − exp(−clock): the share of a flat slide's time that has passed. */
  readonly elapsed: number;
  // Its weights in the integrals for the length and the time.
  readonly lengthWeight: number;
  readonly timeWeight: number;
  // Its weights in the coefficients of the two highest orthonormal polynomials.
  readonly lastMode: number;
  readonly secondLastMode: number;
  /** How much each node's lateral rate bends the path here: a double integral from the launch. */
  readonly influence: readonly number[];
  /** How much each node's gain in speed adds to the time up to here. */
  readonly delay: readonly number[];
}

/** The Jacobi polynomials' recurrence: link[n + 1] p[n + 1] = (z − centre[n]) p[n] − link[n] p[n − 1]. */
const RECURRENCE = Array.from({ length: NODES + 1 }, (_, n) => {
  const sum = 2 * n + JACOBI_POWER;
  return {
    centre: (1 - (JACOBI_POWER * JACOBI_POWER) / (sum * (sum + 2))) / 2,
    link: (n * (n + JACOBI_POWER)) / (sum * Math.sqrt(sum * sum - 1)),
  };
});

/** Those up to degree NODES, orthonormal under the length's weight, and the last one's slope. */
function jacobi(z: number): { values: number[]; slope: number } {
  const values = [1];
  let [lower, lowerSlope, slope] = [0, 0, 0];
  for (let n = 0; n < NODES; n++) {
    const { centre, link } = RECURRENCE[n];
    const nextLink = RECURRENCE[n + 1].link;
    const from = z - centre;
    const nextSlope = (values[n] + from * slope - link * lowerSlope) / nextLink;
    lowerSlope = slope;
    slope = nextSlope;
    values.push((from * values[n] - link * lower) / nextLink);
    lower = values[n];
  }
  return { values, slope };
}

/** With the roots so far divided out, Newton's method from 0 rises to the next one. */
function roots(): number[] {
  const found: number[] = [];
  while (found.length < NODES) {
    let z = 0;
    for (let move = Infinity; Math.abs(move) > SETTLED; z -= move) {
      const { values, slope } = jacobi(z);
      const known = found.reduce((sum, root) => sum + 1 / (z - root), 0);
      move = values[NODES] / (slope - values[NODES] * known);
    }
    found.push(z);
  }
  return found;
}

function makeRule(): Node[] {
  const nodes = roots();
  const points = gaussLegendre(POINTS);
  const clockAt = (z: number): number => -STRETCH * log(1 - z);
  const productBut = (j: number, z: number): number => {
    let product = 1;
    for (let k = 0; k < NODES; k++) if (k !== j) product *= z - nodes[k];
    return product;
  };
  const scales = nodes.map((z, j) => productBut(j, z));

  /** The integral from 0 to `end` of each node's Lagrange polynomial times a weight. */
  function integrals(end: number, sample: (at: number) => [z: number, weight: number]): number[] {
    const sums = nodes.map(() => 0);
    for (const { node, weight } of points) {
      const [z, factor] = sample((end * (1 + node)) / 2);
      for (let j = 0; j < NODES; j++)
        sums[j] += (end / 2) * weight * factor * (productBut(j, z) / scales[j]);
    }
    return sums;
  }
  /** Under the weight rate × exp(−rate × s) ds. */
  const decaying = (rate: number): number[] =>
    integrals(1, (z) => [z, (rate * STRETCH * exp(-rate * clockAt(z))) / (1 - z)]);

  const [lengthWeights, timeWeights] = [decaying(2), decaying(1)];
  return nodes.map((z, i) => {
    const clock = clockAt(z);
    const { values } = jacobi(z);
    return {
      clock,
      elapsed: 1 - exp(-clock),
      lengthWeight: lengthWeights[i],
      timeWeight: timeWeights[i],
      lastMode: lengthWeights[i] * values[NODES - 1],
      secondLastMode: lengthWeights[i] * values[NODES - 2],
      influence: integrals(clock, (s) => [1 - exp(-s / STRETCH), 2 * (clock - s) * exp(-2 * s)]),
      delay: integrals(clock, (s) => [1 - exp(-s / STRETCH), exp(-s)]),
    };
  });
}

export const RULE: readonly Node[] = makeRule();

const LAST_CLOCK = RULE[NODES - 1].clock;
const missed = (exact: number, term: (since: number) => number): number =>
  RULE.reduce((left, { clock, timeWeight }) => left - timeWeight * term(clock - LAST_CLOCK), exact);

/**
 * The time's weight, exp(−s), reaches far past the last node. These are what its quadrature misses
 * of the terms σ and σ²/2, where σ is the clock since that node.
 */
export const MISSED_TIME = {
  linear: missed(1 - LAST_CLOCK, (since) => since),
  quadratic: missed(1 - LAST_CLOCK + (LAST_CLOCK * LAST_CLOCK) / 2, (since) => (since * since) / 2),
};
