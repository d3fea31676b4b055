// The general stepper, for many shots at once in f64x2 SIMD. Read its twin first:
// analysis/engine/reference/runge-kutta/ has the same files in ordinary arithmetic.
//
// Every lane tries one step in each round. A lane whose shot has ended takes the next shot.

import { Pair } from "../lanes";
import { beginStep, judgeStep, MUST_REACT, REJECTED } from "./control";
import { rates, react, start, watch } from "./programs";
import * as at from "./slots";
import { Slots } from "./slots";
import { estimateError, keepStage, moveToStage } from "./stages";

export { firstUsed, tableau } from "./stages";

/** Shots in one call. */
export const CAPACITY: i32 = 2048;
/** Enough independent work to hide the latency of arithmetic, and still within the L1 cache. */
export const LANES: i32 = 12;
export const FIRST_GUARD: i32 = at.guardAt(0);
/** Which shot each lane holds. */
const shots = memory.data(LANES * 4, 16);

let lanes: usize = 0;
let columns: usize = 0;
let dimension = 0;
let slots = 0;
let guards = 0;
let inputs = 0;
let outputs = 0;

/** At `columnsAt` is a column of CAPACITY numbers for each input, and then for each output. */
export function configure(
  lanesAt: usize,
  columnsAt: usize,
  variables: i32,
  slotCount: i32,
  guardCount: i32,
  inputCount: i32,
  outputCount: i32,
): void {
  lanes = lanesAt;
  columns = columnsAt;
  dimension = variables;
  slots = slotCount;
  guards = guardCount;
  inputs = inputCount;
  outputs = outputCount;
}

function laneAt(index: i32): Slots<f64> {
  return changetype<Slots<f64>>(lanes + <usize>(16 * slots * (index >> 1) + 8 * (index & 1)));
}

function cellAddress(column: i32, shot: i32): usize {
  return columns + <usize>(8 * (CAPACITY * column + shot));
}

export function launch(index: i32, shot: i32): void {
  const lane = laneAt(index);
  const firstInput = at.guardAt(guards);
  store<i32>(shots + 4 * <usize>index, shot);
  for (let slot = 0; slot < at.STAGE_RATES; slot++) lane[slot] = 0;
  for (let i = 0; i < inputs; i++) lane[firstInput + i] = load<f64>(cellAddress(i, shot));
  start(changetype<usize>(lane), 0);
  goOn(index, MUST_REACT);
}

/** Tries a step in the first `count` lanes. */
function tryStep(count: i32): void {
  const stride = <usize>(16 * slots);
  const first = lanes;
  const end = first + stride * <usize>((count + 1) >> 1);
  for (let stage = 1; stage <= at.STAGES; stage++) {
    for (let pair = first; pair < end; pair += stride) {
      if (stage > 1) inline.always(keepStage(changetype<Slots<Pair>>(pair), stage - 1));
      inline.always(moveToStage(changetype<Slots<Pair>>(pair), dimension, stage));
    }
    if (stage < at.STAGES) rates(first, end);
  }
  watch(first, end);
  for (let pair = first; pair < end; pair += stride)
    estimateError(changetype<Slots<Pair>>(pair), dimension);
}

export function goOn(index: i32, verdict: i32): void {
  const lane = laneAt(index);
  if (verdict === MUST_REACT) react(changetype<usize>(lane), 0);
  if (verdict !== REJECTED) beginStep(lane, guards);
}

/** Tries a step in the first lane alone, and returns the verdict for `goOn`. */
export function traceStep(): i32 {
  tryStep(1);
  return judgeStep(laneAt(0), guards);
}

function record(index: i32): void {
  const lane = laneAt(index);
  const shot = load<i32>(shots + 4 * <usize>index);
  const firstOutput = at.guardAt(guards) + inputs;
  for (let i = 0; i < outputs; i++)
    store<f64>(cellAddress(inputs + i, shot), lane[firstOutput + i]);
}

function moveLane(from: i32, to: i32): void {
  for (let slot = 0; slot < slots; slot++) laneAt(to)[slot] = laneAt(from)[slot];
  store<i32>(shots + 4 * <usize>to, load<i32>(shots + 4 * <usize>from));
}

/** Takes the first `count` shots to their ends. */
export function solve(count: i32): void {
  let launched = 0;
  for (; launched < min(count, LANES); launched++) launch(launched, launched);
  let busy = launched;
  while (true) {
    for (let index = 0; index < busy; index++) {
      while (index < busy && laneAt(index)[at.HAS_ENDED] !== 0) {
        record(index);
        if (launched < count) launch(index, launched++);
        else if (index < --busy) moveLane(busy, index);
      }
    }
    if (busy === 0) return;
    tryStep(busy);
    for (let index = 0; index < busy; index++) goOn(index, judgeStep(laneAt(index), guards));
  }
}
