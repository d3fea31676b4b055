// One step of an explicit Runge–Kutta formula, and the estimate of its error.

import { FIRST_USED, TABLEAU } from "../../tableau.ts";
import * as at from "./slots.ts";
import { DIMENSION, STAGES } from "./slots.ts";

const CHANCE_SHARE = 1e-3;

/** Weights the rates of the stages so far by one row of the tableau, to move the point or measure an error. */
function weightRates(lane: Float64Array, dimension: number, row: number, isError: boolean): number {
  const weights = TABLEAU[row];
  let error = 0;
  for (let i = 0; i < dimension; i++) {
    let sum = weights[0] * lane[at.STAGE_RATES + i];
    for (let stage = FIRST_USED[row]; stage < weights.length; stage++)
      sum += weights[stage] * lane[at.STAGE_RATES + DIMENSION * stage + i];
    if (isError) error += Math.abs(lane[at.WEIGHT + i] * sum);
    else lane[at.POINT + i] = lane[at.STATE + i] + lane[at.STEP] * sum;
  }
  return error;
}

/** Keeps the rates that were just found, as those of a stage. */
export function keepStage(lane: Float64Array, stage: number): void {
  for (let i = 0; i < DIMENSION; i++)
    lane[at.STAGE_RATES + DIMENSION * stage + i] = lane[at.RATE + i];
  if (lane[at.MAX_PACE] < lane[at.PACE]) lane[at.MAX_PACE] = lane[at.PACE];
}

/** Moves the point to a stage. Stage number STAGES is the end of the step. */
export function moveToStage(lane: Float64Array, dimension: number, stage: number): void {
  weightRates(lane, dimension, stage - 1, false);
}

/**
 * The estimates of orders 5 and 3 combine into one that shrinks as fast as the step's own error. That of
 * order 5 may be near zero by chance, so a step that nears the pace answers for some of the other too.
 */
export function estimateError(lane: Float64Array, dimension: number): void {
  const fifth = weightRates(lane, dimension, STAGES, true);
  const third = weightRates(lane, dimension, STAGES + 1, true);
  const size = Math.sqrt(fifth * fifth + 0.01 * (third * third) + 1e-300);
  const haste = lane[at.STEP] * lane[at.MAX_PACE];
  const least = CHANCE_SHARE * (third * (haste * haste));
  const combined = (fifth * fifth) / size;
  lane[at.ERROR] = lane[at.STEP] * (combined < least ? least : combined);
  lane[at.EXCESS] = Math.sqrt(Math.sqrt(Math.sqrt(lane[at.ERROR])));
}
