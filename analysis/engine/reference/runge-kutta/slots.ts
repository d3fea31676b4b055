// What the stepper keeps of one shot, and shares with its system's programs: a lane of numbered slots.

/** Of the state, at the most. */
export const DIMENSION = 5;
/** Of the Runge–Kutta formula. */
export const STAGES = 12;

/** Where the programs are evaluated. `start` and `react` may move it. */
export const POINT = 0;
/** The sum of the steps. It is right only at a step's ends, and `react` may move it too. */
export const TIME = POINT + DIMENSION;
// `rates` writes the first of these, `paced` two, and `watch` all.
export const RATE = TIME + 1;
/** No step is longer than one over this, wherever it is sampled. */
export const PACE = RATE + DIMENSION;
/** One over the error that a step may make in each variable. */
export const WEIGHT = PACE + 1;
/** A step this short is taken, whatever its error. */
export const MIN_STEP = WEIGHT + DIMENSION;
/** The longest step that may be tried from here. */
export const MAX_STEP = MIN_STEP + 1;
/** Not 0 to have `react` called after this step, though no guard was crossed. */
export const IS_DUE = MAX_STEP + 1;
/** `react` writes this. */
export const HAS_ENDED = IS_DUE + 1;

// The rest are the stepper's own.
/** In Wasm, the first of the two shots that a pair holds. */
export const SHOT = HAS_ENDED + 1;
export const STEPS = SHOT + 1;
/** 1 if the step that was tried is taken, and if `react` must follow it. `react` leaves any other lane alone. */
export const IS_TAKEN = STEPS + 1;
export const IS_REACTING = IS_TAKEN + 1;
/** The step to try, the share of MAX_STEP that error control alone would try, and the limits at its start. */
export const STEP = IS_REACTING + 1;
export const FREE_SHARE = STEP + 1;
export const SHORTEST = FREE_SHARE + 1;
export const LONGEST = SHORTEST + 1;
/** Of the step that was tried: the two weighted estimates, its error over that allowed, and its length times its greatest pace. */
export const FIFTH = LONGEST + 1;
export const THIRD = FIFTH + 1;
export const ERROR = THIRD + 1;
export const HASTE = ERROR + 1;
/** At the start of the step. */
export const STATE = HASTE + 1;
export const START_TIME = STATE + DIMENSION;
/** Each stage keeps its rates and then its pace. */
export const STAGE_RATES = START_TIME + 1;
export const STAGE_SLOTS = DIMENSION + 1;

// Of each guard: `watch` writes the first three, and the stepper keeps the rest from the last step.
export const VALUE = 0;
export const SLOPE = 1;
export const SLACK = 2;
export const START_VALUE = 3;
export const START_SLOPE = 4;
export const CURVATURE = 5;

export function stageAt(stage: number): number {
  return STAGE_RATES + STAGE_SLOTS * stage;
}

export function guardAt(guard: number): number {
  return stageAt(STAGES) + 6 * guard;
}
