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
import { addDishDrag, addGridDrag, hasGrid } from "./surface.ts";
import type { Term } from "./term.ts";
import { move, turn, type Weight } from "./weight.ts";

export function seriesOrder(): number {
  return hasGrid() ? limits.GRID_ORDER : limits.PLAIN_ORDER;
}

/** Sets the clock and terms 0 and 1. The step starts at unit speed, heading dead ahead. */
export function beginSeries(weight: Weight): void {
  const braking = 1 + weight.riseAhead + 0.5 * weight.viscosity;
  weight.pace = 2 / Math.max(limits.LEAST_BRAKING, braking);
  weight.reach = weight.pace * weight.coastTime * weight.speed;

  const start = weight.terms[0];
  start.vAhead = 1;
  start.dragAhead = 1 + weight.riseAhead + weight.viscosity;
  start.dragLeft = weight.riseLeft;

  const first = weight.terms[1];
  first.ahead = weight.reach;
  first.vAhead = -weight.pace * start.dragAhead;
  first.vLeft = -weight.pace * start.dragLeft;
}

/** Completes term n from its velocity and displacement, and starts term n + 1. */
export function extendSeries(weight: Weight, n: number): void {
  const { terms } = weight;
  let headingSquared = 0;
  let speedCos = 0;
  let speedSin = 0;
  for (let j = 1; j < n; j++) {
    const early = terms[j];
    const late = terms[n - j];
    headingSquared += early.cos * late.cos + early.sin * late.sin;
    speedCos += early.cos * late.speed;
    speedSin += early.sin * late.speed;
  }
  const term = terms[n];
  term.cos = -0.5 * headingSquared;
  term.sin = term.vLeft - speedSin;
  term.speed = term.vAhead - speedCos - term.cos;
  term.dragAhead = term.cos + weight.viscosity * term.vAhead;
  term.dragLeft = term.sin + weight.viscosity * term.vLeft;
  if (hasGrid()) addGridDrag(weight, n);
  else addDishDrag(weight, term);

  const previous = terms[n - 1];
  const next = terms[n + 1];
  const share = 1 / (n + 1);
  const pace = weight.pace * share;
  const reach = weight.reach * share;
  next.vAhead = pace * (previous.dragAhead - term.dragAhead);
  next.vLeft = pace * (previous.dragLeft - term.dragLeft);
  next.ahead = reach * (term.vAhead - previous.vAhead);
  next.left = reach * (term.vLeft - previous.vLeft);
}

/** How far a term could move the end of the slide. */
function termError(term: Term, lever: number): number {
  const velocity = Math.abs(term.vAhead) + Math.abs(term.vLeft);
  return Math.abs(term.ahead) + Math.abs(term.left) + lever * velocity;
}

/** Picks the longest step whose last terms are within tolerance. */
export function chooseStep(weight: Weight): void {
  const order = seriesOrder();
  const balance = Math.max(1 / limits.MOST_MAGNIFICATION, Math.abs(1 - weight.steepness));
  const lever = (weight.coastTime * (weight.speed + limits.TIMING_SPEED)) / balance;
  const error =
    termError(weight.terms[order], lever) + 0.25 * termError(weight.terms[order - 1], lever);
  const share = hasGrid() ? limits.GRID_STEP_SHARE : limits.PLAIN_STEP_SHARE;
  let end = (share * weight.tolerance) / error;
  for (let root = 1; root < order; root *= 2) end = Math.sqrt(end);
  weight.end = Math.min(limits.LONGEST_STEP, end);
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
