// The general stepper, for many shots at once in f64x2 SIMD. Read its twin first:
// analysis/engine/reference/runge-kutta/ has the same files in ordinary arithmetic.
//
// Every pair of lanes tries one step in each round. When both of its shots have ended, it takes the next two.

import { anyTrue, COLUMN_STRIDE, gather, Pair, splat } from "../lanes";
import { beginStep, judgeStep } from "./control";
import { react, start, watch } from "./programs";
import * as at from "./slots";
import { Slots } from "./slots";
import { estimateError, takeStages } from "./stages";

export { COLUMN_STRIDE };
export const FIRST_GUARD: i32 = at.guardAt(0);
/** Enough independent work to hide the latency of arithmetic, and still within the L1 cache. */
const PAIRS: i32 = 8;

let first = changetype<Slots>(0);
let columns: usize = 0;
let dimension = 0;
let size = 0;
let guards = 0;
let inputs = 0;
let outputs = 0;

/** At `columnsAt` is a column for each input, and then for each output. */
export function configure(
  lanesAt: Slots,
  columnsAt: usize,
  variables: i32,
  slotCount: i32,
  guardCount: i32,
  inputCount: i32,
  outputCount: i32,
): void {
  first = lanesAt;
  columns = columnsAt;
  dimension = variables;
  size = slotCount;
  guards = guardCount;
  inputs = inputCount;
  outputs = outputCount;
}

function cellAddress(column: i32, shot: i32): usize {
  return columns + <usize>(8 * (COLUMN_STRIDE * column + shot));
}

/** An odd shot at the end fills both lanes. */
export function launch(pair: Slots, shot: i32, count: i32): void {
  const given = pair.from(at.guardAt(guards));
  for (let slot = 0; slot < at.STAGE_RATES; slot++) pair[slot] = splat(0);
  for (let i = 0; i < inputs; i++)
    given[i] = gather(cellAddress(i, shot), cellAddress(i, min(shot + 1, count - 1)));
  pair[at.SHOT] = i32x4.splat(shot);
  pair[at.IS_TAKEN] = pair[at.IS_REACTING] = splat(1);
  start(pair, pair.from(size), 0);
}

function record(pair: Slots): void {
  const found = pair.from(at.guardAt(guards) + inputs);
  const shot = i32x4.extract_lane(pair[at.SHOT], 0);
  for (let i = 0; i < outputs; i++) store<Pair>(cellAddress(inputs + i, shot), found[i]);
}

/** Reacts where it must, and says whether either shot goes on. */
export function goesOn(pair: Slots): bool {
  if (anyTrue(pair[at.IS_REACTING])) react(pair, pair.from(size), 0);
  return !i64x2.all_true(f64x2.ne(pair[at.HAS_ENDED], splat(0)));
}

/** Tries a step in the pairs before `end`. Watching a lane afresh that did not react changes nothing. */
export function tryStep(end: Slots): void {
  for (let pair = first; pair !== end; pair = pair.from(size))
    if (anyTrue(pair[at.IS_REACTING])) watch(pair, pair.from(size), 0);
  for (let pair = first; pair !== end; pair = pair.from(size)) beginStep(pair, guards);
  takeStages(first, end, size, dimension);
  for (let pair = first; pair !== end; pair = pair.from(size)) estimateError(pair);
  for (let pair = first; pair !== end; pair = pair.from(size)) judgeStep(pair, guards);
}

/** Takes the first `count` shots to their ends. */
export function solve(count: i32): void {
  let launched = 0;
  let end = first;
  for (; launched < min(count, 2 * PAIRS); launched += 2, end = end.from(size))
    launch(end, launched, count);
  while (true) {
    for (let pair = first; pair !== end;) {
      if (goesOn(pair)) {
        pair = pair.from(size);
        continue;
      }
      record(pair);
      if (launched < count) {
        launch(pair, launched, count);
        launched += 2;
      } else {
        end = end.from(-size);
        memory.copy(changetype<usize>(pair), changetype<usize>(end), size * sizeof<Pair>());
      }
    }
    if (end === first) return;
    tryStep(end);
  }
}
