// Chooses the steps: as long as the error and the pace allow, and never far past the zero of a guard.

import { PRIMITIVES } from "../../compiler/graph.ts";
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

/** Both pass over a NaN in their second argument, as Wasm's do. */
const { min: least, max } = PRIMITIVES;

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

/** Makes the point the start of the next step. */
export function beginStep(lane: Float64Array, guards: number): void {
  for (let i = 0; i < at.DIMENSION; i++) {
    lane[at.STATE + i] = lane[at.POINT + i];
    lane[at.STAGE_RATES + i] = lane[at.RATE + i];
  }
  lane[at.START_TIME] = lane[at.TIME];
  lane[at.SHORTEST] = lane[at.MIN_STEP];
  const isFirst = lane[at.STEPS] === 0;
  if (isFirst) lane[at.FREE_SHARE] = FIRST_SHARE;
  lane[at.LONGEST] = lane[at.MAX_STEP];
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
  lane[at.STEP] = max(lane[at.SHORTEST], step);
}

/** Takes the step that was tried, or sets a shorter one. */
export function judgeStep(lane: Float64Array, guards: number): void {
  const step = lane[at.STEP];
  const isTooFast = lane[at.HASTE] > 1;
  const isSound = lane[at.ERROR] <= 1 && !isTooFast;
  // As the limit closes in, so does the end, and the next step's error has less time to grow.
  const easing = isSound ? least(1, lane[at.MAX_STEP] / lane[at.LONGEST]) : 1;
  const fitting = SAFETY / Math.sqrt(Math.sqrt(Math.sqrt(easing * lane[at.ERROR])));
  const factor = least(isTooFast ? 0.5 : MAX_FACTOR, max(MIN_FACTOR, fitting));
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
  const isTaken = (isSound && clear === step) || !(step > lane[at.SHORTEST]);
  lane[at.IS_TAKEN] = isTaken ? 1 : 0;
  lane[at.IS_REACTING] = isTaken && (isCrossed || lane[at.IS_DUE] !== 0) ? 1 : 0;
  if (isTaken) {
    lane[at.TIME] = lane[at.START_TIME] + step;
    lane[at.STEPS] = lane[at.STEPS] + 1;
  } else {
    const shorter = least(least(clear, factor * step), step - 0.5 * lane[at.SHORTEST]);
    lane[at.STEP] = max(lane[at.SHORTEST], shorter);
  }
}
