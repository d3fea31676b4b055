// Chooses the steps: as long as the error and the pace allow, and never far past the zero of a guard.

import * as at from "./slots.ts";

/** Of the step that would just meet the error allowed. */
const SAFETY = 0.9;
/** The most that one step may shrink and grow. */
const MIN_FACTOR = 0.2;
const MAX_FACTOR = 8;
/** Of the step that the pace allows, since the pace may rise on the way. */
const PACE_SHARE = 0.45;
/** Of the longest step allowed. */
const FIRST_SHARE = 0.45;

export const REJECTED = 0;
export const TAKEN = 1;
export const MUST_REACT = 2;

/** A NaN in `b` is passed over. */
function least(a: number, b: number): number {
  return b < a ? b : a;
}

/** The first zero of value + slope s + curvature s² / 2, for a value above 0. NaN if there is none. */
function firstZero(value: number, slope: number, curvature: number): number {
  const closing = Math.sqrt(slope * slope - 2 * curvature * value) - slope;
  return closing > 0 ? (2 * value) / closing : NaN;
}

/** How much of the step that was tried stays clear of a guard. NaN if all of it does. */
function clearStep(lane: Float64Array, guard: number): number {
  const step = lane[at.STEP];
  const aim = 0.5 * lane[guard + at.SLACK];
  const first = lane[guard + at.START_VALUE] + aim;
  const last = lane[guard + at.VALUE] + aim;
  const firstSlope = lane[guard + at.START_SLOPE];
  const lastSlope = lane[guard + at.SLOPE];
  if (last < -aim) {
    // The parabola through both ends, with the slope of the end that is nearer the zero.
    const chord = (last - first) / step;
    if (first < -last)
      return least(0.5 * step, firstZero(first, firstSlope, (2 * (chord - firstSlope)) / step));
    return step - least(0.5 * step, firstZero(-last, lastSlope, (2 * (chord - lastSlope)) / step));
  }
  // A guard that dips below zero and returns has a tangent that is below zero by half way.
  const dip = least(first + 0.5 * step * firstSlope, last - 0.5 * step * lastSlope);
  return dip < -aim ? 0.5 * step : NaN;
}

function setStep(lane: Float64Array, step: number): void {
  lane[at.STEP] = step > lane[at.SHORTEST] ? step : lane[at.SHORTEST];
  lane[at.MAX_PACE] = 0;
}

/** Makes the point the start of the next step. */
export function beginStep(lane: Float64Array, guards: number): void {
  for (let i = 0; i < at.DIMENSION; i++) {
    lane[at.STATE + i] = lane[at.POINT + i];
    lane[at.STAGE_RATES + i] = lane[at.RATE + i];
  }
  lane[at.START_TIME] = lane[at.TIME];
  lane[at.SHORTEST] = lane[at.MIN_STEP];
  lane[at.LONGEST] = lane[at.MAX_STEP];
  const isFirst = lane[at.STEPS] === 0;
  if (isFirst) lane[at.FREE_SHARE] = FIRST_SHARE;
  let step = least(lane[at.FREE_SHARE] * lane[at.LONGEST], PACE_SHARE / lane[at.PACE]);
  for (let i = 0; i < guards; i++) {
    const guard = at.guardAt(i);
    const value = lane[guard + at.VALUE];
    const slope = lane[guard + at.SLOPE];
    const curvature = isFirst ? 0 : lane[guard + at.CURVATURE];
    if (value + step * (slope + 0.5 * step * least(0, curvature)) < 0)
      step = least(step, firstZero(value + 0.5 * lane[guard + at.SLACK], slope, curvature));
    lane[guard + at.START_VALUE] = value;
    lane[guard + at.START_SLOPE] = slope;
  }
  setStep(lane, step);
}

/** Takes the step that was tried, or sets a shorter one. */
export function judgeStep(lane: Float64Array, guards: number): number {
  const step = lane[at.STEP];
  const isTooFast = step * lane[at.MAX_PACE] > 1;
  const isSound = lane[at.ERROR] <= 1 && !isTooFast;
  const fitting = SAFETY / lane[at.EXCESS];
  const factor = fitting > MIN_FACTOR ? least(isTooFast ? 0.5 : MAX_FACTOR, fitting) : MIN_FACTOR;
  // As a share, the next step keeps up with a limit that closes in. One that was cut short says little of it.
  const share = least(1, (factor * step) / lane[at.LONGEST]);
  if (factor < 1 || share > lane[at.FREE_SHARE]) lane[at.FREE_SHARE] = share;
  let clear = step;
  let isCrossed = false;
  const perStep = 1 / step;
  for (let i = 0; i < guards; i++) {
    const guard = at.guardAt(i);
    clear = least(clear, clearStep(lane, guard));
    if (lane[guard + at.VALUE] < 0) isCrossed = true;
    lane[guard + at.CURVATURE] = (lane[guard + at.SLOPE] - lane[guard + at.START_SLOPE]) * perStep;
  }
  if ((isSound && clear === step) || !(step > lane[at.SHORTEST])) {
    lane[at.TIME] = lane[at.START_TIME] + step;
    lane[at.STEPS] = lane[at.STEPS] + 1;
    return isCrossed || lane[at.IS_DUE] !== 0 ? MUST_REACT : TAKEN;
  }
  setStep(lane, least(least(clear, factor * step), step - 0.5 * lane[at.SHORTEST]));
  return REJECTED;
}
