// What the stepper keeps of one shot, and shares with its system's programs: a lane of numbered slots.
// Two lanes are interleaved as a pair, so that each of their slots is one SIMD vector.

import { Pair } from "../lanes";

/** Of the state, at the most. */
export const DIMENSION: i32 = 5;
/** Of the Runge–Kutta formula. */
export const STAGES: i32 = 12;

/** Where the programs are evaluated. `start` and `react` may move it. */
export const POINT: i32 = 0;
/** The sum of the steps. It is right only at a step's ends, and `react` may move it too. */
export const TIME: i32 = POINT + DIMENSION;
// `rates` writes the first of these, `paced` two, and `watch` all.
export const RATE: i32 = TIME + 1;
/** No step is longer than one over this, wherever it is sampled. */
export const PACE: i32 = RATE + DIMENSION;
/** One over the error that a step may make in each variable. */
export const WEIGHT: i32 = PACE + 1;
/** A step this short is taken, whatever its error. */
export const MIN_STEP: i32 = WEIGHT + DIMENSION;
/** The longest step that may be tried from here. */
export const MAX_STEP: i32 = MIN_STEP + 1;
/** Not 0 to have `react` called after this step, though no guard was crossed. */
export const IS_DUE: i32 = MAX_STEP + 1;
/** `react` writes this. */
export const HAS_ENDED: i32 = IS_DUE + 1;

// The rest are the stepper's own.
/** In Wasm, the first of the two shots that a pair holds. */
export const SHOT: i32 = HAS_ENDED + 1;
export const STEPS: i32 = SHOT + 1;
/** 1 if the step that was tried is taken, and if `react` must follow it. `react` leaves any other lane alone. */
export const IS_TAKEN: i32 = STEPS + 1;
export const IS_REACTING: i32 = IS_TAKEN + 1;
/** The step to try, the share of MAX_STEP that error control alone would try, and the limits at its start. */
export const STEP: i32 = IS_REACTING + 1;
export const FREE_SHARE: i32 = STEP + 1;
export const SHORTEST: i32 = FREE_SHARE + 1;
export const LONGEST: i32 = SHORTEST + 1;
/** Of the step that was tried: the two weighted estimates, its error over that allowed, and its length times its greatest pace. */
export const FIFTH: i32 = LONGEST + 1;
export const THIRD: i32 = FIFTH + 1;
export const ERROR: i32 = THIRD + 1;
export const HASTE: i32 = ERROR + 1;
/** At the start of the step. */
export const STATE: i32 = HASTE + 1;
export const START_TIME: i32 = STATE + DIMENSION;
/** Each stage keeps its rates and then its pace. */
export const STAGE_RATES: i32 = START_TIME + 1;
export const STAGE_SLOTS: i32 = DIMENSION + 1;

// Of each guard: `watch` writes the first three, and the stepper keeps the rest from the last step.
export const VALUE: i32 = 0;
export const SLOPE: i32 = 1;
export const SLACK: i32 = 2;
export const START_VALUE: i32 = 3;
export const START_SLOPE: i32 = 4;
export const CURVATURE: i32 = 5;

export function stageAt(stage: i32): i32 {
  return STAGE_RATES + STAGE_SLOTS * stage;
}

export function guardAt(guard: i32): i32 {
  return stageAt(STAGES) + 6 * guard;
}

/** The slots of a pair of lanes. */
@unmanaged
export class Slots {
  @inline
  @operator("[]")
  get(slot: i32): Pair {
    return load<Pair>(changetype<usize>(this) + <usize>slot * sizeof<Pair>());
  }
  @inline
  @operator("[]=")
  set(slot: i32, value: Pair): void {
    store<Pair>(changetype<usize>(this) + <usize>slot * sizeof<Pair>(), value);
  }
  /** The same, numbered from a later slot. */
  @inline from(slot: i32): Slots {
    return changetype<Slots>(changetype<usize>(this) + <usize>slot * sizeof<Pair>());
  }
}
