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

import * as limits from "./limits.ts";
import { expandGridDrag, hasGrid } from "./surface.ts";
import type { Term } from "./term.ts";
import { move, turn, type Weight } from "./weight.ts";

export function seriesOrder(): number {
  return hasGrid() ? limits.GRID_ORDER : limits.PLAIN_ORDER;
}

/** Sets the clock so that, at the present braking, the weight would stop at z = 1. */
export function setClock(weight: Weight): void {
  const braking = 1 + weight.riseAhead + 0.5 * weight.viscosity;
  weight.pace = 2 / Math.max(limits.LEAST_BRAKING, braking);
  weight.reach = weight.pace * weight.coastTime * weight.speed;
}

/** Term n of the heading and the speed, from the velocity's and from all the terms before. */
function splitVelocity(terms: Term[], n: number): void {
  let headings = 0;
  let speedCos = 0;
  let speedSin = 0;
  // Products of term j with term n − j, from the middle outward: the newest term is needed last.
  if (n % 2 === 0) {
    const middle = terms[n / 2];
    headings = 0.5 * (middle.cos * middle.cos + middle.sin * middle.sin);
    speedCos = middle.cos * middle.speed;
    speedSin = middle.sin * middle.speed;
  }
  for (let j = (n - 1) >> 1; j > 0; j--) {
    const early = terms[j];
    const late = terms[n - j];
    headings += early.cos * late.cos + early.sin * late.sin;
    speedCos += early.cos * late.speed + late.cos * early.speed;
    speedSin += early.sin * late.speed + late.sin * early.speed;
  }
  const term = terms[n];
  term.cos = -headings;
  term.sin = term.vLeft - speedSin;
  term.speed = term.vAhead - speedCos + headings;
}

/** Fills every term. The step starts at unit speed, heading dead ahead. */
export function expandSeries(weight: Weight): void {
  const { terms, viscosity, cos, sin } = weight;
  const dish = weight.curvature * weight.perFriction;
  const dishAhead = dish * sin;
  const dishLeft = dish * cos;
  // Term n − 1 of the drag and the velocity, and what multiplying by (1 − z) makes of each.
  let dragAhead = 1 + weight.riseAhead + viscosity;
  let dragLeft = weight.riseLeft;
  let vAhead = 1;
  let vLeft = 0;
  let pushAhead = -dragAhead;
  let pushLeft = -dragLeft;
  let flowAhead = 1;
  let flowLeft = 0;
  const order = seriesOrder();
  for (let n = 1; n <= order; n++) {
    const term = terms[n];
    const share = 1 / n;
    const pace = share * weight.pace;
    const reach = share * weight.reach;
    term.vAhead = pace * pushAhead;
    term.vLeft = pace * pushLeft;
    term.ahead = reach * flowAhead;
    term.left = reach * flowLeft;
    if (n === order) break;

    const y = term.ahead * sin + term.left * cos;
    let nextAhead = viscosity * term.vAhead + dishAhead * y;
    let nextLeft = viscosity * term.vLeft + dishLeft * y;
    flowAhead = term.vAhead - vAhead;
    flowLeft = term.vLeft - vLeft;
    vAhead = term.vAhead;
    vLeft = term.vLeft;
    if (hasGrid()) {
      expandGridDrag(weight, n);
      nextAhead += term.gridAhead;
      nextLeft += term.gridLeft;
    }
    splitVelocity(terms, n);
    nextAhead += term.cos;
    nextLeft += term.sin;
    pushAhead = dragAhead - nextAhead;
    pushLeft = dragLeft - nextLeft;
    dragAhead = nextAhead;
    dragLeft = nextLeft;
  }
}

/** How far a term could move the end of the slide. */
function termError(term: Term, lever: number): number {
  const velocity = Math.abs(term.vAhead) + Math.abs(term.vLeft);
  return Math.abs(term.ahead) + Math.abs(term.left) + lever * velocity;
}

/** value^(1/degree) from square roots, by the first eight binary digits of 1/degree. */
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
  const order = seriesOrder();
  const balance = Math.max(1 / limits.MOST_MAGNIFICATION, Math.abs(1 - weight.steepness));
  const lever = (weight.coastTime * (weight.speed + limits.TIMING_SPEED)) / balance;
  const error =
    termError(weight.terms[order], lever) + 0.25 * termError(weight.terms[order - 1], lever);
  weight.end = Math.min(limits.LONGEST_STEP, root(weight.tolerance / error, order));
}

/** Sums the series at the end of the step. */
export function sumSeries(weight: Weight): void {
  const z = weight.end;
  let ahead = 0;
  let left = 0;
  let vAhead = 0;
  let vLeft = 0;
  let sway = 0;
  for (let n = seriesOrder(); n > 0; n--) {
    const term = weight.terms[n];
    ahead = (ahead + term.ahead) * z;
    left = (left + term.left) * z;
    vAhead = (vAhead + term.vAhead) * z;
    vLeft = (vLeft + term.vLeft) * z;
    sway = (sway + Math.abs(term.left)) * z;
  }
  weight.endAhead = ahead;
  weight.endLeft = left;
  weight.endVAhead = 1 + vAhead;
  weight.endVLeft = vLeft;
  weight.sway = sway;
}

/** A straight shot's series runs smoothly through its stop and on backwards, so back off. */
export function endBeforeStop(weight: Weight): void {
  while (weight.endVAhead <= 0) {
    weight.end *= limits.LONGEST_STEP;
    sumSeries(weight);
  }
}

export function takeStep(weight: Weight): void {
  const z = weight.end;
  const duration = weight.pace * weight.coastTime * (z * (1 - 0.5 * z));
  move(weight, weight.endAhead, weight.endLeft, duration);
  weight.speed *= turn(weight, weight.endVAhead, weight.endVLeft);
}
