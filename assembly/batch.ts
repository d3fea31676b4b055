// Keeps the SIMD lanes full: when both shots of a pair have ended, it takes the next two. A lane that
// ends first shadows its partner meanwhile. This has no twin, because it does no arithmetic.

import { beginCollocation } from "./collocation";
import { CAPACITY, COLUMN_STRIDE, firstLane, gather, Pair, scatter, secondLane } from "./lanes";
import { MAX_TAIL } from "./limits";
import { collocate, drift, endX, endY, planStep, prepare } from "./slide";
import { takeStep } from "./stepper";
import { release, SLIDING, Weight, WEIGHT_BYTES, WeightArray } from "./weight";

/** A launch is the first fields of a Weight, in their order. */
export const LAUNCH_FIELDS: i32 = <i32>(offsetof<Weight>("along") / sizeof<Pair>());
const STATE_FIELDS: i32 = <i32>(offsetof<Weight>("x") / sizeof<Pair>());
/** Enough independent work to hide the latency of arithmetic, and still within the L1 cache. */
const PAIRS_IN_FLIGHT: i32 = 4;
/** The same for collocation, whose state is smaller and whose chains of arithmetic are longer. */
const PAIRS_COLLOCATED: i32 = 8;

/** In: a column for each of the LAUNCH_FIELDS. */
export const launches = memory.data(COLUMN_STRIDE * LAUNCH_FIELDS * 8, 16);
/** Out: columns of x, y, drift, time, steps and fate. */
export const ends = memory.data(COLUMN_STRIDE * 6 * 8, 16);

export const weights = changetype<WeightArray>(
  memory.data(PAIRS_COLLOCATED * <i32>WEIGHT_BYTES, 16),
);
/** Which shot each lane holds. */
const shots = memory.data(PAIRS_COLLOCATED * 2 * 4, 16);
/** The shots that are left for the Taylor series. */
const queue = memory.data(CAPACITY * 4, 16);
let queued = 0;
let launched = 0;

function fieldAddress(pair: i32, lane: i32, field: i32): usize {
  return changetype<usize>(weights[pair]) + <usize>(16 * field + 8 * lane);
}

function shotAddress(pair: i32, lane: i32): usize {
  return shots + <usize>(8 * pair + 4 * lane);
}

export function launch(pair: i32, first: i32, second: i32): void {
  const fields = changetype<usize>(weights[pair]);
  for (let field = 0; field < LAUNCH_FIELDS; field++) {
    const column = launches + <usize>(8 * COLUMN_STRIDE * field);
    store<Pair>(
      fields + <usize>(16 * field),
      gather(column + <usize>(8 * first), column + <usize>(8 * second)),
    );
  }
  store<i32>(shotAddress(pair, 0), first);
  store<i32>(shotAddress(pair, 1), second);
  release(weights[pair]);
}

function copyLane(fromPair: i32, fromLane: i32, pair: i32, lane: i32): void {
  for (let field = 0; field < STATE_FIELDS; field++) {
    store<f64>(fieldAddress(pair, lane, field), load<f64>(fieldAddress(fromPair, fromLane, field)));
  }
  store<i32>(shotAddress(pair, lane), load<i32>(shotAddress(fromPair, fromLane)));
}

/** A lane that is still sliding is recorded again when it ends. */
function recordEnds(pair: i32): void {
  const weight = weights[pair];
  const first = ends + <usize>(8 * load<i32>(shotAddress(pair, 0)));
  const second = ends + <usize>(8 * load<i32>(shotAddress(pair, 1)));
  const column = <usize>(8 * COLUMN_STRIDE);
  scatter(first, second, endX(weight));
  scatter(first + column, second + column, endY(weight));
  scatter(first + 2 * column, second + 2 * column, drift(weight));
  scatter(first + 3 * column, second + 3 * column, weight.time);
  scatter(first + 4 * column, second + 4 * column, weight.steps);
  scatter(first + 5 * column, second + 5 * column, weight.fate);
}

function enqueue(shot: i32): void {
  store<i32>(queue + <usize>(4 * queued++), shot);
}

function enqueueSliding(pair: i32): void {
  const first = load<i32>(shotAddress(pair, 0));
  const second = load<i32>(shotAddress(pair, 1));
  if (firstLane(weights[pair].fate) === SLIDING) enqueue(first);
  if (secondLane(weights[pair].fate) === SLIDING && second !== first) enqueue(second);
}

/** An odd shot at the end fills both lanes. */
function collocateAll(count: i32): void {
  for (let shot = 0; shot < count;) {
    let pairs = 0;
    for (; pairs < PAIRS_COLLOCATED && shot < count; shot += 2) {
      launch(pairs, shot, min(shot + 1, count - 1));
      if (beginCollocation(weights[pairs])) pairs++;
      else enqueueSliding(pairs);
    }
    collocate(weights[0], weights[pairs]);
    for (let pair = 0; pair < pairs; pair++) {
      recordEnds(pair);
      enqueueSliding(pair);
    }
  }
}

function launchNext(pair: i32): void {
  const second = min(launched + 1, queued - 1);
  launch(pair, load<i32>(queue + <usize>(4 * launched)), load<i32>(queue + <usize>(4 * second)));
  launched += 2;
}

/** Readies both lanes for a step, replacing shots as they end. False when none are left. */
function keepFull(pair: i32): bool {
  const weight = weights[pair];
  while (!prepare(weight, MAX_TAIL)) {
    const firstEnded = firstLane(weight.fate) !== SLIDING;
    const secondEnded = secondLane(weight.fate) !== SLIDING;
    recordEnds(pair);
    if (firstEnded !== secondEnded) copyLane(pair, firstEnded ? 1 : 0, pair, firstEnded ? 0 : 1);
    else if (launched < queued) launchNext(pair);
    else return false;
  }
  return true;
}

/** Slides the first `count` launches to their ends. */
export function slideAll(count: i32): void {
  launched = queued = 0;
  collocateAll(count);
  let pairs = 0;
  for (; pairs < PAIRS_IN_FLIGHT && launched < queued; pairs++) launchNext(pairs);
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
    planStep(weights[0], weights[pairs]);
    for (let i = 0; i < pairs; i++) takeStep(weights[i]);
  }
}
