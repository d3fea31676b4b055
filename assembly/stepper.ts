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

import { abs, add, addMul, atMost, both, div, dot, either, max, min, mul, neg, Pair, pick, sqrt, sub, times } from "./lanes";
import * as limits from "./limits";
import { addDishDrag, addGridDrag, hasGrid } from "./surface";
import { Term } from "./term";
import { isSliding, move, turn, Weight } from "./weight";

export function seriesOrder(): i32 {
  return hasGrid() ? limits.GRID_ORDER : limits.PLAIN_ORDER;
}

/** Sets the clock and terms 0 and 1. The step starts at unit speed, heading dead ahead. */
export function beginSeries(weight: Weight): void {
  const braking = add(add(both(1), weight.riseAhead), times(0.5, weight.viscosity));
  weight.pace = div(both(2), max(both(limits.LEAST_BRAKING), braking));
  weight.reach = mul(mul(weight.pace, weight.coastTime), weight.speed);

  const start = weight.terms[0];
  start.vAhead = both(1);
  start.dragAhead = add(add(both(1), weight.riseAhead), weight.viscosity);
  start.dragLeft = weight.riseLeft;

  const first = weight.terms[1];
  first.ahead = weight.reach;
  first.vAhead = mul(neg(weight.pace), start.dragAhead);
  first.vLeft = mul(neg(weight.pace), start.dragLeft);
}

/** Completes term n from its velocity and displacement, and starts term n + 1. */
export function extendSeries(weight: Weight, n: i32): void {
  const terms = weight.terms;
  let headingSquared = both(0);
  let speedCos = both(0);
  let speedSin = both(0);
  for (let j = 1; j < n; j++) {
    const early = terms[j];
    const late = terms[n - j];
    headingSquared = add(headingSquared, dot(early.cos, late.cos, early.sin, late.sin));
    speedCos = addMul(speedCos, early.cos, late.speed);
    speedSin = addMul(speedSin, early.sin, late.speed);
  }
  const term = terms[n];
  term.cos = times(-0.5, headingSquared);
  term.sin = sub(term.vLeft, speedSin);
  term.speed = sub(sub(term.vAhead, speedCos), term.cos);
  term.dragAhead = addMul(term.cos, weight.viscosity, term.vAhead);
  term.dragLeft = addMul(term.sin, weight.viscosity, term.vLeft);
  if (hasGrid()) addGridDrag(weight, n);
  else addDishDrag(weight, term);

  const previous = terms[n - 1];
  const next = terms[n + 1];
  const share = 1 / <f64>(n + 1);
  const pace = times(share, weight.pace);
  const reach = times(share, weight.reach);
  next.vAhead = mul(pace, sub(previous.dragAhead, term.dragAhead));
  next.vLeft = mul(pace, sub(previous.dragLeft, term.dragLeft));
  next.ahead = mul(reach, sub(term.vAhead, previous.vAhead));
  next.left = mul(reach, sub(term.vLeft, previous.vLeft));
}

/** How far a term could move the end of the slide. */
function termError(term: Term, lever: Pair): Pair {
  const velocity = add(abs(term.vAhead), abs(term.vLeft));
  return addMul(add(abs(term.ahead), abs(term.left)), lever, velocity);
}

/** Picks the longest step whose last terms are within tolerance. */
export function chooseStep(weight: Weight): void {
  const order = seriesOrder();
  const balance = max(both(1 / limits.MOST_MAGNIFICATION), abs(sub(both(1), weight.steepness)));
  const lever = div(mul(weight.coastTime, add(weight.speed, both(limits.TIMING_SPEED))), balance);
  const last = termError(weight.terms[order], lever);
  const error = add(last, times(0.25, termError(weight.terms[order - 1], lever)));
  const share = hasGrid() ? limits.GRID_STEP_SHARE : limits.PLAIN_STEP_SHARE;
  let end = div(times(share, weight.tolerance), error);
  for (let root = 1; root < order; root *= 2) end = sqrt(end);
  weight.end = min(both(limits.LONGEST_STEP), end);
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
