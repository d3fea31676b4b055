// One step of an explicit Runge–Kutta formula, and the estimate of its error.

import { PRIMITIVES } from "../../compiler/graph.ts";
import type { Programs } from "../../compiler/interpret.ts";
import { TABLEAU } from "../../tableau.ts";
import * as at from "./slots.ts";
import { STAGE_SLOTS, STAGES } from "./slots.ts";

// The least that a step's error is taken to be. `npm run validate` measures what is left over.
/** Of the estimate of order 5. On a polynomial, such as a survey's, that of order 3 may be huge and flatter the step. */
const FIFTH_SHARE = 0.08;
/** Of the estimate of order 3, since the other may be near zero by chance: as a step nears the pace... */
const CHANCE_SHARE = 1e-3;
/** ...and on the first step, whose length no earlier one has tested. */
const FIRST_CHANCE_SHARE = 2e-4;
const { max } = PRIMITIVES;

/** With the step's ends, these stages leave no wider gap than all twelve do. */
function isPaced(stage: number): boolean {
  return stage === 3 || stage === 5 || stage === 9 || stage === 10;
}

/**
 * Weights the rates of the stages so far by one row of the tableau. That moves the point to a stage, where
 * it finds the next rates, or else measures an error. Stage number STAGES is the end of the step.
 */
function weightRates(
  lane: Float64Array,
  { rates, paced, watch }: Programs,
  dimension: number,
  target: number,
  weights: readonly number[],
): void {
  const isError = target > STAGES;
  let error = 0;
  for (let i = 0; i < dimension; i++) {
    let sum = weights[0] * lane[at.STAGE_RATES + i];
    for (let stage = 1; stage < weights.length; stage++)
      if (weights[stage] !== 0) sum += weights[stage] * lane[at.stageAt(stage) + i];
    if (isError) error += Math.abs(lane[at.WEIGHT + i] * sum);
    else lane[at.POINT + i] = lane[at.STATE + i] + lane[at.STEP] * sum;
  }
  if (isError) lane[target] = error;
  else if (target === STAGES) watch(lane);
  else {
    (isPaced(target) ? paced : rates)(lane);
    for (let i = 0; i < STAGE_SLOTS; i++) lane[at.stageAt(target) + i] = lane[at.RATE + i];
  }
}

export function takeStages(lane: Float64Array, programs: Programs, dimension: number): void {
  for (let stage = 1; stage <= STAGES; stage++)
    weightRates(lane, programs, dimension, stage, TABLEAU[stage - 1]);
  weightRates(lane, programs, dimension, at.FIFTH, TABLEAU[STAGES]);
  weightRates(lane, programs, dimension, at.THIRD, TABLEAU[STAGES + 1]);
}

/** The estimates of orders 5 and 3 combine into one that shrinks as fast as the step's own error. */
export function estimateError(lane: Float64Array): void {
  const early = max(lane[at.stageAt(3) + at.DIMENSION], lane[at.stageAt(5) + at.DIMENSION]);
  const late = max(lane[at.stageAt(9) + at.DIMENSION], lane[at.stageAt(10) + at.DIMENSION]);
  const haste = lane[at.STEP] * max(max(early, late), lane[at.PACE]);
  const fifth = lane[at.FIFTH];
  const third = lane[at.THIRD];
  const size = Math.sqrt(fifth * fifth + 0.01 * (third * third) + 1e-300);
  const least = max(FIFTH_SHARE * fifth, CHANCE_SHARE * (third * (haste * haste)));
  const error = lane[at.STEP] * max((fifth * fifth) / size, least);
  // Squared, this too goes as the eighth power of the step.
  const untested = lane[at.STEPS] === 0 ? FIRST_CHANCE_SHARE * (lane[at.STEP] * third) : 0;
  lane[at.ERROR] = max(error, untested * untested);
  lane[at.HASTE] = haste;
}
