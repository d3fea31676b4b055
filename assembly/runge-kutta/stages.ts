// One step of an explicit Runge–Kutta formula, and the estimate of its error.
// The variables are written out side by side, because the compiler unrolls no loop.

import { abs, add, addMul, div, max, mul, Pair, splat, sqrt, times } from "../lanes";
import * as at from "./slots";
import { DIMENSION, Slots, STAGES } from "./slots";

const CHANCE_SHARE = 1e-3;

const ROWS = STAGES + 2;
/** In: rows of STAGES weights, each in both lanes. */
export const tableau = memory.data(ROWS * STAGES * 16, 16);
/** In: an i32 for each row. */
export const firstUsed = memory.data(ROWS * 4, 16);

function slotsFrom(address: usize, first: i32): Slots<Pair> {
  return changetype<Slots<Pair>>(address + <usize>first * sizeof<Pair>());
}

/** Weights the rates of the stages so far by one row of the tableau, to move the point or measure an error. */
function weightRates(pair: Slots<Pair>, row: i32, isError: bool): Pair {
  const weights = slotsFrom(tableau, row * STAGES);
  let a = mul(weights[0], pair[at.STAGE_RATES]);
  let b = mul(weights[0], pair[at.STAGE_RATES + 1]);
  let c = mul(weights[0], pair[at.STAGE_RATES + 2]);
  let d = mul(weights[0], pair[at.STAGE_RATES + 3]);
  let e = mul(weights[0], pair[at.STAGE_RATES + 4]);
  let f = mul(weights[0], pair[at.STAGE_RATES + 5]);
  const end = isError ? STAGES : row + 1;
  for (let stage = load<i32>(firstUsed + 4 * <usize>row); stage < end; stage++) {
    const rates = slotsFrom(changetype<usize>(pair), at.STAGE_RATES + DIMENSION * stage);
    const weight = weights[stage];
    a = addMul(a, weight, rates[0]);
    b = addMul(b, weight, rates[1]);
    c = addMul(c, weight, rates[2]);
    d = addMul(d, weight, rates[3]);
    e = addMul(e, weight, rates[4]);
    f = addMul(f, weight, rates[5]);
  }
  if (isError) {
    let sum = abs(mul(pair[at.WEIGHT], a));
    sum = add(sum, abs(mul(pair[at.WEIGHT + 1], b)));
    sum = add(sum, abs(mul(pair[at.WEIGHT + 2], c)));
    sum = add(sum, abs(mul(pair[at.WEIGHT + 3], d)));
    sum = add(sum, abs(mul(pair[at.WEIGHT + 4], e)));
    return add(sum, abs(mul(pair[at.WEIGHT + 5], f)));
  }
  const step = pair[at.STEP];
  pair[at.POINT] = addMul(pair[at.STATE], step, a);
  pair[at.POINT + 1] = addMul(pair[at.STATE + 1], step, b);
  pair[at.POINT + 2] = addMul(pair[at.STATE + 2], step, c);
  pair[at.POINT + 3] = addMul(pair[at.STATE + 3], step, d);
  pair[at.POINT + 4] = addMul(pair[at.STATE + 4], step, e);
  pair[at.POINT + 5] = addMul(pair[at.STATE + 5], step, f);
  return step;
}

/** Keeps the rates that were just found, as those of a stage. */
export function keepStage(pair: Slots<Pair>, stage: i32): void {
  const rates = slotsFrom(changetype<usize>(pair), at.STAGE_RATES + DIMENSION * stage);
  rates[0] = pair[at.RATE];
  rates[1] = pair[at.RATE + 1];
  rates[2] = pair[at.RATE + 2];
  rates[3] = pair[at.RATE + 3];
  rates[4] = pair[at.RATE + 4];
  rates[5] = pair[at.RATE + 5];
  pair[at.MAX_PACE] = max(pair[at.MAX_PACE], pair[at.PACE]);
}

/** Moves the point to a stage. Stage number STAGES is the end of the step. */
export function moveToStage(pair: Slots<Pair>, stage: i32): void {
  inline.always(weightRates(pair, stage - 1, false));
}

/**
 * The estimates of orders 5 and 3 combine into one that shrinks as fast as the step's own error. That of
 * order 5 may be near zero by chance, so a step that nears the pace answers for some of the other too.
 */
export function estimateError(pair: Slots<Pair>): void {
  const fifth = inline.always(weightRates(pair, STAGES, true));
  const third = inline.always(weightRates(pair, STAGES + 1, true));
  const size = sqrt(add(add(mul(fifth, fifth), times(0.01, mul(third, third))), splat(1e-300)));
  const haste = mul(pair[at.STEP], pair[at.MAX_PACE]);
  const least = times(CHANCE_SHARE, mul(third, mul(haste, haste)));
  const combined = div(mul(fifth, fifth), size);
  pair[at.ERROR] = mul(pair[at.STEP], max(combined, least));
}
