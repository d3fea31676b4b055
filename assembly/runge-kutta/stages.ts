// One step of an explicit Runge–Kutta formula, and the estimate of its error.
// Four variables are written out side by side, because the compiler unrolls no loop.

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
function weightRates(pair: Slots<Pair>, dimension: i32, row: i32, isError: bool): Pair {
  const weights = slotsFrom(tableau, row * STAGES);
  const first = load<i32>(firstUsed + 4 * <usize>row);
  const end = isError ? STAGES : row + 1;
  let a = mul(weights[0], pair[at.STAGE_RATES]);
  let b = mul(weights[0], pair[at.STAGE_RATES + 1]);
  let c = mul(weights[0], pair[at.STAGE_RATES + 2]);
  let d = mul(weights[0], pair[at.STAGE_RATES + 3]);
  let rates = slotsFrom(changetype<usize>(pair), at.STAGE_RATES + DIMENSION * first);
  for (let stage = first; stage < end; stage++) {
    const weight = weights[stage];
    a = addMul(a, weight, rates[0]);
    b = addMul(b, weight, rates[1]);
    c = addMul(c, weight, rates[2]);
    d = addMul(d, weight, rates[3]);
    rates = slotsFrom(changetype<usize>(rates), DIMENSION);
  }
  const step = pair[at.STEP];
  let error = splat(0);
  if (isError) {
    error = add(abs(mul(pair[at.WEIGHT], a)), abs(mul(pair[at.WEIGHT + 1], b)));
    error = add(error, abs(mul(pair[at.WEIGHT + 2], c)));
    error = add(error, abs(mul(pair[at.WEIGHT + 3], d)));
  } else {
    pair[at.POINT] = addMul(pair[at.STATE], step, a);
    pair[at.POINT + 1] = addMul(pair[at.STATE + 1], step, b);
    pair[at.POINT + 2] = addMul(pair[at.STATE + 2], step, c);
    pair[at.POINT + 3] = addMul(pair[at.STATE + 3], step, d);
  }
  if (dimension < DIMENSION) return error;
  let e = mul(weights[0], pair[at.STAGE_RATES + 4]);
  for (let stage = first; stage < end; stage++)
    e = addMul(e, weights[stage], pair[at.STAGE_RATES + DIMENSION * stage + 4]);
  if (!isError) pair[at.POINT + 4] = addMul(pair[at.STATE + 4], step, e);
  return add(error, abs(mul(pair[at.WEIGHT + 4], e)));
}

/** Keeps the rates that were just found, as those of a stage. */
export function keepStage(pair: Slots<Pair>, stage: i32): void {
  const rates = slotsFrom(changetype<usize>(pair), at.STAGE_RATES + DIMENSION * stage);
  rates[0] = pair[at.RATE];
  rates[1] = pair[at.RATE + 1];
  rates[2] = pair[at.RATE + 2];
  rates[3] = pair[at.RATE + 3];
  rates[4] = pair[at.RATE + 4];
  pair[at.MAX_PACE] = max(pair[at.MAX_PACE], pair[at.PACE]);
}

/** Moves the point to a stage. Stage number STAGES is the end of the step. */
export function moveToStage(pair: Slots<Pair>, dimension: i32, stage: i32): void {
  inline.always(weightRates(pair, dimension, stage - 1, false));
}

/**
 * The estimates of orders 5 and 3 combine into one that shrinks as fast as the step's own error. That of
 * order 5 may be near zero by chance, so a step that nears the pace answers for some of the other too.
 */
export function estimateError(pair: Slots<Pair>, dimension: i32): void {
  const fifth = inline.always(weightRates(pair, dimension, STAGES, true));
  const third = inline.always(weightRates(pair, dimension, STAGES + 1, true));
  const size = sqrt(add(add(mul(fifth, fifth), times(0.01, mul(third, third))), splat(1e-300)));
  const haste = mul(pair[at.STEP], pair[at.MAX_PACE]);
  const least = times(CHANCE_SHARE, mul(third, mul(haste, haste)));
  const combined = div(mul(fifth, fifth), size);
  pair[at.ERROR] = mul(pair[at.STEP], max(combined, least));
  pair[at.EXCESS] = sqrt(sqrt(sqrt(pair[at.ERROR])));
}
