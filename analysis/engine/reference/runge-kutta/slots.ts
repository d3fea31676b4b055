// What the stepper keeps of one shot, and shares with its system's programs: a lane of numbered slots.

/** Of the state. */
export const DIMENSION = 6;
/** Of the Runge–Kutta formula. */
export const STAGES = 12;

/** Where the programs are evaluated. `start` and `react` may move it. */
export const POINT = 0;
// `rates` and `watch` write these...
export const RATE = POINT + DIMENSION;
/** No step is longer than one over this, at any of its stages. */
export const PACE = RATE + DIMENSION;
// ...and `watch` alone these.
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
export const STEPS = HAS_ENDED + 1;
/** The step to try, the step that error control alone would try, and MIN_STEP at its start. */
export const STEP = STEPS + 1;
export const FREE_STEP = STEP + 1;
export const SHORTEST = FREE_STEP + 1;
/** Of the step that was tried: its error over that allowed, and the greatest pace at a stage. */
export const ERROR = SHORTEST + 1;
export const MAX_PACE = ERROR + 1;
/** At the start of the step. */
export const STATE = MAX_PACE + 1;
export const STAGE_RATES = STATE + DIMENSION;

// Of each guard: `watch` writes the first three, and the stepper keeps two from the start of the step.
export const VALUE = 0;
export const SLOPE = 1;
export const SLACK = 2;
export const START_VALUE = 3;
export const START_SLOPE = 4;

export function guardAt(guard: number): number {
  return STAGE_RATES + STAGES * DIMENSION + 5 * guard;
}
