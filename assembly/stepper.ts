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

import {
  abs,
  add,
  addMul,
  anyTrue,
  atMost,
  blend,
  div,
  dot,
  less,
  max,
  min,
  mul,
  neg,
  Pair,
  Records,
  splat,
  sqrt,
  sub,
  times,
} from "./lanes";
import * as limits from "./limits";
import { Term } from "./term";
import { isSliding, move, turn, Weight } from "./weight";

/** Scales z so that, at its mean deceleration, the weight would stop at z = 1, and fills term 0. */
export function beginSeries(weight: Weight): void {
  const meanDeceleration = add(
    add(splat(1), weight.slopeRatioAhead),
    times(0.5, weight.muSlopeRatio),
  );
  weight.timeScale = div(splat(2), max(splat(limits.MIN_DECELERATION), meanDeceleration));
  weight.lengthScale = mul(mul(weight.timeScale, weight.flatTime), weight.speed);
  const stiffness = mul(weight.curvature, weight.inverseFriction);
  weight.stiffnessAhead = mul(stiffness, weight.sin);
  weight.stiffnessLeft = mul(stiffness, weight.cos);
  // The step starts at unit speed, heading dead ahead.
  const first = weight.terms[0];
  first.vAhead = splat(1);
  first.decelerationAhead = add(add(splat(1), weight.slopeRatioAhead), weight.muSlopeRatio);
  first.decelerationLeft = weight.slopeRatioLeft;
}

/**
 * Term n of the velocity and the displacement. The factor (1 − z) makes the differences.
 * `reciprocal` is 1/n.
 */
export function integrateTerm(weight: Weight, term: Term, reciprocal: Pair): void {
  const previous = term.previous;
  const secondLast = previous.previous;
  const timeScale = mul(reciprocal, weight.timeScale);
  const lengthScale = mul(reciprocal, weight.lengthScale);
  term.vAhead = mul(timeScale, sub(secondLast.decelerationAhead, previous.decelerationAhead));
  term.vLeft = mul(timeScale, sub(secondLast.decelerationLeft, previous.decelerationLeft));
  term.ahead = mul(lengthScale, sub(previous.vAhead, secondLast.vAhead));
  term.left = mul(lengthScale, sub(previous.vLeft, secondLast.vLeft));
}

/** Term n of the heading and the speed, from the velocity's and from all the terms before. */
export function expandHeading(terms: Records<Term>, n: i32): void {
  let headingProducts = splat(0);
  let speedCos = splat(0);
  let speedSin = splat(0);
  // Cauchy products of term j with term n − j, from the middle outward: the newest is needed last.
  if ((n & 1) === 0) {
    const middle = terms[n >> 1];
    headingProducts = times(0.5, dot(middle.cos, middle.cos, middle.sin, middle.sin));
    speedCos = mul(middle.cos, middle.speed);
    speedSin = mul(middle.sin, middle.speed);
  }
  const term = terms[n];
  let early = terms[(n - 1) >> 1];
  for (let late = terms[(n >> 1) + 1]; late !== term; late = late.next) {
    headingProducts = add(headingProducts, dot(early.cos, late.cos, early.sin, late.sin));
    speedCos = add(speedCos, dot(early.cos, late.speed, late.cos, early.speed));
    speedSin = add(speedSin, dot(early.sin, late.speed, late.sin, early.speed));
    early = early.previous;
  }
  term.cos = neg(headingProducts);
  term.sin = sub(term.vLeft, speedSin);
  term.speed = add(sub(term.vAhead, speedCos), headingProducts);
}

/** A term of the deceleration. */
export function expandDeceleration(weight: Weight, term: Term): void {
  const y = dot(term.ahead, weight.sin, term.left, weight.cos);
  term.decelerationAhead = add(
    dot(weight.muSlopeRatio, term.vAhead, weight.stiffnessAhead, y),
    term.cos,
  );
  term.decelerationLeft = add(
    dot(weight.muSlopeRatio, term.vLeft, weight.stiffnessLeft, y),
    term.sin,
  );
}

/** How far a term could move the end point, which moves by `sensitivity` for each unit of velocity. */
function termError(term: Term, sensitivity: Pair): Pair {
  const velocity = add(abs(term.vAhead), abs(term.vLeft));
  return addMul(add(abs(term.ahead), abs(term.left)), sensitivity, velocity);
}

/** value^(1/degree), by eight binary digits of 1/degree. Unlike pow, √ rounds alike everywhere. */
function root(value: Pair, degree: i32): Pair {
  let product = splat(1);
  for (let digit = 0, remainder = 1; digit < 8 && remainder > 0; digit++) {
    value = sqrt(value);
    remainder *= 2;
    if (remainder < degree) continue;
    remainder -= degree;
    product = mul(product, value);
  }
  return product;
}

/** Picks the longest step whose last terms are within tolerance. */
export function chooseStep(weight: Weight): void {
  const order = limits.ORDER;
  const imbalance = max(splat(1 / limits.MAX_MAGNIFICATION), abs(sub(splat(1), weight.slopeRatio)));
  const sensitivity = div(
    mul(weight.flatTime, add(weight.speed, splat(limits.TIMING_SPEED))),
    imbalance,
  );
  const allowed = times(limits.TOLERANCE_FACTOR, weight.tolerance);
  const secondLast = termError(weight.terms[order - 1], sensitivity);
  const error = add(termError(weight.terms[order], sensitivity), times(0.25, secondLast));
  weight.stepSize = min(splat(limits.MAX_STEP), root(div(allowed, error), order));
  const expected = div(times(limits.MIN_TERM_RATIO, secondLast), weight.stepSize);
  const isSmallByChance = less(error, expected);
  if (!anyTrue(isSmallByChance)) return;
  weight.stepSize = blend(
    isSmallByChance,
    min(weight.stepSize, root(div(allowed, expected), order)),
    weight.stepSize,
  );
}

/** Sums the series at the end of the step, by Horner's rule. */
export function sumSeries(weight: Weight): void {
  const z = weight.stepSize;
  let ahead = splat(0);
  let left = splat(0);
  let vAhead = splat(0);
  let vLeft = splat(0);
  let maxLeft = splat(0);
  let minLeft = splat(0);
  for (let n = limits.ORDER; n > 0; n--) {
    const term = weight.terms[n];
    ahead = mul(add(ahead, term.ahead), z);
    left = mul(add(left, term.left), z);
    vAhead = mul(add(vAhead, term.vAhead), z);
    vLeft = mul(add(vLeft, term.vLeft), z);
    // The same rule in interval arithmetic bounds the whole step.
    maxLeft = max(mul(add(maxLeft, term.left), z), splat(0));
    minLeft = min(mul(add(minLeft, term.left), z), splat(0));
  }
  weight.endAhead = ahead;
  weight.endLeft = left;
  weight.endVAhead = add(splat(1), vAhead);
  weight.endVLeft = vLeft;
  weight.maxLeft = maxLeft;
  weight.minLeft = minLeft;
}

/** A straight shot's series runs smoothly through its stop and on backwards, so back off. */
export function endBeforeStop(weight: Weight): void {
  while (true) {
    const reversed = atMost(weight.endVAhead, splat(0));
    if (!anyTrue(reversed)) return;
    weight.stepSize = blend(reversed, times(limits.MAX_STEP, weight.stepSize), weight.stepSize);
    sumSeries(weight);
  }
}

export function takeStep(weight: Weight): void {
  const z = weight.stepSize;
  const duration = mul(
    mul(weight.timeScale, weight.flatTime),
    mul(z, sub(splat(1), times(0.5, z))),
  );
  const sliding = isSliding(weight);
  move(weight, sliding, weight.endAhead, weight.endLeft, duration);
  weight.speed = mul(weight.speed, turn(weight, sliding, weight.endVAhead, weight.endVLeft));
}
