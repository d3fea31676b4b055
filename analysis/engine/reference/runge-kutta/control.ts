// Chooses the steps: as long as the error and the pace allow, and never far past the zero of a guard.

import * as at from "./slots.ts";

/** Of the step that would just meet the error allowed. */
const SAFETY = 0.85;
/** The most that one step may shrink and grow. */
const MIN_FACTOR = 0.2;
const MAX_FACTOR = 8;
/** Of the step that the pace allows, since the pace may rise on the way. */
const PACE_SHARE = 0.45;
/** Of the longest step allowed. */
const FIRST_STEP_SHARE = 0.6;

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

/** Makes the point the start of the next step. `lastStep` led there, or is 0 after a reaction. */
export function beginStep(lane: Float64Array, guards: number, lastStep: number): void {
  for (let i = 0; i < at.DIMENSION; i++) {
    lane[at.STATE + i] = lane[at.POINT + i];
    lane[at.STAGE_RATES + i] = lane[at.RATE + i];
  }
  if (lane[at.STEPS] === 0) lane[at.FREE_STEP] = FIRST_STEP_SHARE * lane[at.MAX_STEP];
  let step = least(least(lane[at.FREE_STEP], lane[at.MAX_STEP]), PACE_SHARE / lane[at.PACE]);
  for (let i = 0; i < guards; i++) {
    const guard = at.guardAt(i);
    const value = lane[guard + at.VALUE];
    const slope = lane[guard + at.SLOPE];
    const curvature = lastStep > 0 ? (slope - lane[guard + at.START_SLOPE]) / lastStep : 0;
    if (slope < 0)
      step = least(step, firstZero(value + 0.5 * lane[guard + at.SLACK], slope, curvature));
    lane[guard + at.START_VALUE] = value;
    lane[guard + at.START_SLOPE] = slope;
  }
  lane[at.SHORTEST] = lane[at.MIN_STEP];
  setStep(lane, step);
}

/** Takes the step that was tried, or sets a shorter one. */
export function judgeStep(lane: Float64Array, guards: number): number {
  const step = lane[at.STEP];
  const error = lane[at.ERROR];
  const haste = step * lane[at.MAX_PACE];
  const factor = SAFETY / Math.sqrt(Math.sqrt(Math.sqrt(error)));
  const fitting = step * (factor > MIN_FACTOR ? least(MAX_FACTOR, factor) : MIN_FACTOR);
  let clear = step;
  let isCrossed = false;
  for (let i = 0; i < guards; i++) {
    clear = least(clear, clearStep(lane, at.guardAt(i)));
    if (lane[at.guardAt(i) + at.VALUE] < 0) isCrossed = true;
  }
  const isSound = error <= 1 && haste <= 1;
  if (!isSound) lane[at.FREE_STEP] = least(fitting, haste > 1 ? 0.5 * step : step);
  // A step that a guard cut short says little of how long the next may be.
  else if (fitting > lane[at.FREE_STEP] || factor < 1) lane[at.FREE_STEP] = fitting;
  if ((isSound && clear === step) || !(step > lane[at.SHORTEST])) {
    lane[at.STEPS] += 1;
    return isCrossed || lane[at.IS_DUE] !== 0 ? MUST_REACT : TAKEN;
  }
  setStep(lane, least(least(clear, lane[at.FREE_STEP]), step - 0.5 * lane[at.SHORTEST]));
  return REJECTED;
}
