// One Taylor step of   dv/dt = −g ∇h − g (μ + k |v|) v / |v|.
//
// The heading v / |v| is singular where the weight stops, which ruins steps in time. So time
// runs on a clock z that slows toward the stop, expected near z = 1:
//     dt = pace × coastTime × (1 − z) dz.
// With velocity in units of the present speed, and drag in units of the present μg,
//     d velocity / dz = −pace (1 − z) drag,    d displacement / dz = reach (1 − z) velocity,
//     drag = heading + viscosity × velocity + ∇h / μ,
//     velocity = speed × heading,    heading · heading = 1.
// Equating powers of z gives each term from the ones before it. The last two terms measure the
// error, and so the step's length: no step is ever rejected.

import {
  abs,
  add,
  addMul,
  atMost,
  both,
  div,
  dot,
  either,
  max,
  min,
  mul,
  neg,
  Pair,
  pick,
  Records,
  sqrt,
  sub,
  times,
} from "./lanes";
import * as limits from "./limits";
import { expandGridDrag, hasGrid } from "./surface";
import { Term } from "./term";
import { isSliding, move, turn, Weight } from "./weight";

export function seriesOrder(): i32 {
  return hasGrid() ? limits.GRID_ORDER : limits.PLAIN_ORDER;
}

/** Sets the clock so that, at the present braking, the weight would stop at z = 1. */
export function setClock(weight: Weight): void {
  const braking = add(add(both(1), weight.riseAhead), times(0.5, weight.viscosity));
  weight.pace = div(both(2), max(both(limits.LEAST_BRAKING), braking));
  weight.reach = mul(mul(weight.pace, weight.coastTime), weight.speed);
}

/** Term n of the heading and the speed, from the velocity's and from all the terms before. */
function splitVelocity(terms: Records<Term>, n: i32): void {
  let headings = both(0);
  let speedCos = both(0);
  let speedSin = both(0);
  // Products of term j with term n − j, from the middle outward: the newest term is needed last.
  if ((n & 1) === 0) {
    const middle = terms[n >> 1];
    headings = times(0.5, dot(middle.cos, middle.cos, middle.sin, middle.sin));
    speedCos = mul(middle.cos, middle.speed);
    speedSin = mul(middle.sin, middle.speed);
  }
  const term = terms[n];
  let early = terms[(n - 1) >> 1];
  for (let late = terms[(n >> 1) + 1]; late !== term; late = late.next) {
    headings = add(headings, dot(early.cos, late.cos, early.sin, late.sin));
    speedCos = add(speedCos, dot(early.cos, late.speed, late.cos, early.speed));
    speedSin = add(speedSin, dot(early.sin, late.speed, late.sin, early.speed));
    early = early.previous;
  }
  term.cos = neg(headings);
  term.sin = sub(term.vLeft, speedSin);
  term.speed = add(sub(term.vAhead, speedCos), headings);
}

/** Fills every term. The step starts at unit speed, heading dead ahead. */
export function expandSeries(weight: Weight): void {
  const terms = weight.terms;
  const dish = mul(weight.curvature, weight.perFriction);
  const dishAhead = mul(dish, weight.sin);
  const dishLeft = mul(dish, weight.cos);
  // Term n − 1 of the drag and the velocity, and what multiplying by (1 − z) makes of each.
  let dragAhead = add(add(both(1), weight.riseAhead), weight.viscosity);
  let dragLeft = weight.riseLeft;
  let vAhead = both(1);
  let vLeft = both(0);
  let pushAhead = neg(dragAhead);
  let pushLeft = neg(dragLeft);
  let flowAhead = both(1);
  let flowLeft = both(0);
  const order = seriesOrder();
  for (let n = 1; n <= order; n++) {
    const term = terms[n];
    const share = both(1 / <f64>n);
    const pace = mul(share, weight.pace);
    const reach = mul(share, weight.reach);
    term.vAhead = mul(pace, pushAhead);
    term.vLeft = mul(pace, pushLeft);
    term.ahead = mul(reach, flowAhead);
    term.left = mul(reach, flowLeft);
    if (n === order) break;

    const y = dot(term.ahead, weight.sin, term.left, weight.cos);
    let nextAhead = dot(weight.viscosity, term.vAhead, dishAhead, y);
    let nextLeft = dot(weight.viscosity, term.vLeft, dishLeft, y);
    flowAhead = sub(term.vAhead, vAhead);
    flowLeft = sub(term.vLeft, vLeft);
    vAhead = term.vAhead;
    vLeft = term.vLeft;
    if (hasGrid()) {
      expandGridDrag(weight, n);
      nextAhead = add(nextAhead, term.gridAhead);
      nextLeft = add(nextLeft, term.gridLeft);
    }
    splitVelocity(terms, n);
    nextAhead = add(nextAhead, term.cos);
    nextLeft = add(nextLeft, term.sin);
    pushAhead = sub(dragAhead, nextAhead);
    pushLeft = sub(dragLeft, nextLeft);
    dragAhead = nextAhead;
    dragLeft = nextLeft;
  }
}

/** How far a term could move the end of the slide. */
function termError(term: Term, lever: Pair): Pair {
  const velocity = add(abs(term.vAhead), abs(term.vLeft));
  return addMul(add(abs(term.ahead), abs(term.left)), lever, velocity);
}

/** value^(1/degree) from square roots, by the first eight binary digits of 1/degree. */
function root(value: Pair, degree: i32): Pair {
  let product = both(1);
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
  const order = seriesOrder();
  const balance = max(both(1 / limits.MOST_MAGNIFICATION), abs(sub(both(1), weight.steepness)));
  const lever = div(mul(weight.coastTime, add(weight.speed, both(limits.TIMING_SPEED))), balance);
  const last = termError(weight.terms[order], lever);
  const error = add(last, times(0.25, termError(weight.terms[order - 1], lever)));
  weight.end = min(both(limits.LONGEST_STEP), root(div(weight.tolerance, error), order));
}

/** Sums the series at the end of the step. */
export function sumSeries(weight: Weight): void {
  const z = weight.end;
  let ahead = both(0);
  let left = both(0);
  let vAhead = both(0);
  let vLeft = both(0);
  let sway = both(0);
  for (let n = seriesOrder(); n > 0; n--) {
    const term = weight.terms[n];
    ahead = mul(add(ahead, term.ahead), z);
    left = mul(add(left, term.left), z);
    vAhead = mul(add(vAhead, term.vAhead), z);
    vLeft = mul(add(vLeft, term.vLeft), z);
    sway = mul(add(sway, abs(term.left)), z);
  }
  weight.endAhead = ahead;
  weight.endLeft = left;
  weight.endVAhead = add(both(1), vAhead);
  weight.endVLeft = vLeft;
  weight.sway = sway;
}

/** A straight shot's series runs smoothly through its stop and on backwards, so back off. */
export function endBeforeStop(weight: Weight): void {
  while (true) {
    const reversed = atMost(weight.endVAhead, both(0));
    if (!either(reversed)) return;
    weight.end = pick(reversed, times(limits.LONGEST_STEP, weight.end), weight.end);
    sumSeries(weight);
  }
}

export function takeStep(weight: Weight): void {
  const z = weight.end;
  const duration = mul(mul(weight.pace, weight.coastTime), mul(z, sub(both(1), times(0.5, z))));
  const sliding = isSliding(weight);
  move(weight, sliding, weight.endAhead, weight.endLeft, duration);
  weight.speed = mul(weight.speed, turn(weight, sliding, weight.endVAhead, weight.endVLeft));
}
