// One step of the Taylor series method (Jorba and Zou, 2005) for
//     dv/dt = −g ∇h − g (μ + k |v|) v / |v|,    with h the height and k the mu-slope.
//
// The heading v / |v| is singular at the stop, which ruins steps in time. So time is regularised,
// after Sundman (1912): it slows toward the stop, which a new variable z expects near z = 1,
//     dt = timeScale × flatTime × (1 − z) dz.
// With velocity in units of the present speed, and deceleration in units of the present μg,
//     d velocity / dz     = −timeScale (1 − z) deceleration,
//     d displacement / dz = lengthScale (1 − z) velocity,
//     deceleration = heading + muSlopeRatio × velocity + ∇h / μ,
//     velocity = speed × heading,    heading · heading = 1.
// Equating powers of z gives each term from the ones before it. The last two terms estimate the
// error, and so set the step size: no step is ever rejected.

import * as limits from "./limits.ts";
import { Term } from "./term.ts";
import { move, turn, type Weight } from "./weight.ts";

/** Scales z so that, at its mean deceleration, the weight would stop at z = 1, and fills term 0. */
export function beginSeries(weight: Weight): void {
  const meanDeceleration = 1 + weight.slopeRatioAhead + 0.5 * weight.muSlopeRatio;
  weight.timeScale = 2 / Math.max(limits.MIN_DECELERATION, meanDeceleration);
  weight.lengthScale = weight.timeScale * weight.flatTime * weight.speed;
  const stiffness = weight.curvature * weight.inverseFriction;
  weight.stiffnessAhead = stiffness * weight.sin;
  weight.stiffnessLeft = stiffness * weight.cos;
  // The step starts at unit speed, heading dead ahead.
  const first = weight.terms[0];
  first.vAhead = 1;
  first.decelerationAhead = 1 + weight.slopeRatioAhead + weight.muSlopeRatio;
  first.decelerationLeft = weight.slopeRatioLeft;
}

const TERM_MINUS_ONE = new Term();

/** Term n of the velocity and the displacement. The factor (1 − z) makes the differences. */
export function integrateTerm(weight: Weight, n: number): void {
  const term = weight.terms[n];
  const previous = weight.terms[n - 1];
  const secondLast = n > 1 ? weight.terms[n - 2] : TERM_MINUS_ONE;
  const reciprocal = 1 / n;
  const timeScale = reciprocal * weight.timeScale;
  const lengthScale = reciprocal * weight.lengthScale;
  term.vAhead = timeScale * (secondLast.decelerationAhead - previous.decelerationAhead);
  term.vLeft = timeScale * (secondLast.decelerationLeft - previous.decelerationLeft);
  term.ahead = lengthScale * (previous.vAhead - secondLast.vAhead);
  term.left = lengthScale * (previous.vLeft - secondLast.vLeft);
}

/** Term n of the heading and the speed, from the velocity's and from all the terms before. */
export function expandHeading(terms: Term[], n: number): void {
  let headingProducts = 0;
  let speedCos = 0;
  let speedSin = 0;
  // Cauchy products of term j with term n − j, from the middle outward: the newest is needed last.
  if (n % 2 === 0) {
    const middle = terms[n / 2];
    headingProducts = 0.5 * (middle.cos * middle.cos + middle.sin * middle.sin);
    speedCos = middle.cos * middle.speed;
    speedSin = middle.sin * middle.speed;
  }
  for (let j = (n - 1) >> 1; j > 0; j--) {
    const early = terms[j];
    const late = terms[n - j];
    headingProducts += early.cos * late.cos + early.sin * late.sin;
    speedCos += early.cos * late.speed + late.cos * early.speed;
    speedSin += early.sin * late.speed + late.sin * early.speed;
  }
  const term = terms[n];
  term.cos = -headingProducts;
  term.sin = term.vLeft - speedSin;
  term.speed = term.vAhead - speedCos + headingProducts;
}

/** A term of the deceleration. */
export function expandDeceleration(weight: Weight, term: Term): void {
  const y = term.ahead * weight.sin + term.left * weight.cos;
  term.decelerationAhead = weight.muSlopeRatio * term.vAhead + weight.stiffnessAhead * y + term.cos;
  term.decelerationLeft = weight.muSlopeRatio * term.vLeft + weight.stiffnessLeft * y + term.sin;
}

/** How far a term could move the end point, which moves by `sensitivity` for each unit of velocity. */
function termError(term: Term, sensitivity: number): number {
  const velocity = Math.abs(term.vAhead) + Math.abs(term.vLeft);
  return Math.abs(term.ahead) + Math.abs(term.left) + sensitivity * velocity;
}

/** value^(1/degree), by eight binary digits of 1/degree. Unlike pow, √ rounds alike everywhere. */
function root(value: number, degree: number): number {
  let product = 1;
  for (let digit = 0, remainder = 1; digit < 8 && remainder > 0; digit++) {
    value = Math.sqrt(value);
    remainder *= 2;
    if (remainder < degree) continue;
    remainder -= degree;
    product *= value;
  }
  return product;
}

/** Picks the longest step whose last terms are within tolerance. */
export function chooseStep(weight: Weight): void {
  const order = limits.ORDER;
  const imbalance = Math.max(1 / limits.MAX_MAGNIFICATION, Math.abs(1 - weight.slopeRatio));
  const sensitivity = (weight.flatTime * (weight.speed + limits.TIMING_SPEED)) / imbalance;
  const allowed = limits.TOLERANCE_FACTOR * weight.tolerance;
  const secondLast = termError(weight.terms[order - 1], sensitivity);
  const error = termError(weight.terms[order], sensitivity) + 0.25 * secondLast;
  weight.stepSize = Math.min(limits.MAX_STEP, root(allowed / error, order));
  const expected = (limits.MIN_TERM_RATIO * secondLast) / weight.stepSize;
  const isSmallByChance = error < expected;
  if (isSmallByChance) weight.stepSize = Math.min(weight.stepSize, root(allowed / expected, order));
}

/** Sums the series at the end of the step, by Horner's rule. */
export function sumSeries(weight: Weight): void {
  const z = weight.stepSize;
  let ahead = 0;
  let left = 0;
  let vAhead = 0;
  let vLeft = 0;
  let maxLeft = 0;
  let minLeft = 0;
  for (let n = limits.ORDER; n > 0; n--) {
    const term = weight.terms[n];
    ahead = (ahead + term.ahead) * z;
    left = (left + term.left) * z;
    vAhead = (vAhead + term.vAhead) * z;
    vLeft = (vLeft + term.vLeft) * z;
    // The same rule in interval arithmetic bounds the whole step.
    maxLeft = Math.max((maxLeft + term.left) * z, 0);
    minLeft = Math.min((minLeft + term.left) * z, 0);
  }
  weight.endAhead = ahead;
  weight.endLeft = left;
  weight.endVAhead = 1 + vAhead;
  weight.endVLeft = vLeft;
  weight.maxLeft = maxLeft;
  weight.minLeft = minLeft;
}

/** A straight shot's series runs smoothly through its stop and on backwards, so back off. */
export function endBeforeStop(weight: Weight): void {
  while (weight.endVAhead <= 0) {
    weight.stepSize *= limits.MAX_STEP;
    sumSeries(weight);
  }
}

export function takeStep(weight: Weight): void {
  const z = weight.stepSize;
  const duration = weight.timeScale * weight.flatTime * (z * (1 - 0.5 * z));
  move(weight, weight.endAhead, weight.endLeft, duration);
  weight.speed *= turn(weight, weight.endVAhead, weight.endVLeft);
}
