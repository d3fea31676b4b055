// Keeps the SIMD lanes full: a lane whose shot has ended takes the next one. This has no twin,
// because it does no arithmetic.

import { firstLane, Pair, secondLane } from "./lanes";
import { LONGEST_TAIL } from "./limits";
import { drift, endX, endY, planSteps, prepare } from "./slide";
import { takeStep } from "./stepper";
import { Flight, release, SLIDING, Weight, WEIGHT_BYTES } from "./weight";

/** Shots in one call. */
export const CAPACITY: i32 = 2048;
/** A launch is the first fields of a Weight, in their order. */
export const LAUNCH_FIELDS: i32 = <i32>(offsetof<Weight>("along") / sizeof<Pair>());
const STATE_FIELDS: i32 = <i32>(offsetof<Weight>("x") / sizeof<Pair>());
/** Enough independent work to hide the latency of arithmetic, and still within the L1 cache. */
const PAIRS_IN_FLIGHT: i32 = 4;

/** In: a row of LAUNCH_FIELDS numbers for each shot. */
export const launches = memory.data(CAPACITY * LAUNCH_FIELDS * 8, 16);
/** Out: columns of x, y, drift, time, steps and fate, each of CAPACITY numbers. */
export const ends = memory.data(CAPACITY * 6 * 8, 16);

export const flight = changetype<Flight>(memory.data(PAIRS_IN_FLIGHT * <i32>WEIGHT_BYTES, 16));
/** Which shot each lane holds. */
const shots = memory.data(PAIRS_IN_FLIGHT * 2 * 4, 16);
let launched = 0;
let total = 0;

function fieldAddress(pair: i32, lane: i32, field: i32): usize {
  return changetype<usize>(flight[pair]) + <usize>(16 * field + 8 * lane);
}

function shotAddress(pair: i32, lane: i32): usize {
  return shots + <usize>(8 * pair + 4 * lane);
}

export function launch(pair: i32, lane: i32, shot: i32): void {
  const row = launches + <usize>(8 * LAUNCH_FIELDS * shot);
  for (let field = 0; field < LAUNCH_FIELDS; field++) {
    store<f64>(fieldAddress(pair, lane, field), load<f64>(row + <usize>(8 * field)));
  }
  store<i32>(shotAddress(pair, lane), shot);
  release(flight[pair], lane === 0 ? i64x2(-1, 0) : i64x2(0, -1));
}

function copyLane(fromPair: i32, fromLane: i32, pair: i32, lane: i32): void {
  for (let field = 0; field < STATE_FIELDS; field++) {
    store<f64>(fieldAddress(pair, lane, field), load<f64>(fieldAddress(fromPair, fromLane, field)));
  }
  store<i32>(shotAddress(pair, lane), load<i32>(shotAddress(fromPair, fromLane)));
}

function inLane(value: Pair, lane: i32): f64 {
  return lane === 0 ? firstLane(value) : secondLane(value);
}

function recordEnd(pair: i32, lane: i32): void {
  const weight = flight[pair];
  const row = ends + <usize>(8 * load<i32>(shotAddress(pair, lane)));
  store<f64>(row, inLane(endX(weight), lane));
  store<f64>(row, inLane(endY(weight), lane), 8 * CAPACITY);
  store<f64>(row, inLane(drift(weight), lane), 16 * CAPACITY);
  store<f64>(row, inLane(weight.time, lane), 24 * CAPACITY);
  store<f64>(row, inLane(weight.steps, lane), 32 * CAPACITY);
  store<f64>(row, inLane(weight.fate, lane), 40 * CAPACITY);
}

/** With no shots left, a lane shadows its partner: the same work, to the same result. */
function refill(pair: i32, lane: i32): void {
  if (launched < total) launch(pair, lane, launched++);
  else copyLane(pair, 1 - lane, pair, lane);
}

/** Readies both lanes for a step, replacing shots as they end. False when the pair runs dry. */
function keepFull(pair: i32): bool {
  const weight = flight[pair];
  while (!prepare(weight, LONGEST_TAIL)) {
    const firstEnded = firstLane(weight.fate) !== SLIDING;
    const secondEnded = secondLane(weight.fate) !== SLIDING;
    if (firstEnded) recordEnd(pair, 0);
    if (secondEnded) recordEnd(pair, 1);
    if (firstEnded && secondEnded && launched === total) return false;
    if (firstEnded) refill(pair, 0);
    if (secondEnded) refill(pair, 1);
  }
  return true;
}

/** Slides the first `count` launches to their ends. */
export function slideAll(count: i32): void {
  launched = 0;
  total = count;
  let pairs = 0;
  for (; pairs < PAIRS_IN_FLIGHT && launched < total; pairs++) {
    refill(pairs, 0);
    refill(pairs, 1);
  }
  while (pairs > 0) {
    let pair = 0;
    while (pair < pairs) {
      if (keepFull(pair)) {
        pair++;
      } else {
        pairs--;
        copyLane(pairs, 0, pair, 0);
        copyLane(pairs, 1, pair, 1);
      }
    }
    planSteps(flight, pairs);
    for (let i = 0; i < pairs; i++) takeStep(flight[i]);
  }
}
