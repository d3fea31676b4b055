// Chooses the steps: as long as the error and the pace allow, and never far past the zero of a guard.

import {
  add,
  addMul,
  and,
  andNot,
  anyTrue,
  atMost,
  blend,
  div,
  equal,
  less,
  Mask,
  max,
} from "../lanes";
import { min as least, mul, neg, or, Pair, splat, sqrt, sub, times } from "../lanes";
import * as at from "./slots";
import { Slots } from "./slots";

/** Of the step that would just meet the error allowed. */
const SAFETY = 0.9;
/** The most that one step may shrink and grow. */
const MIN_FACTOR = 0.2;
const MAX_FACTOR: f64 = 8;
/** Of the step that the pace allows, since the pace may rise on the way. */
const PACE_SHARE = 0.45;
/** Of the longest step allowed. */
const FIRST_SHARE = 0.45;

/** The first zero of value + slope s + curvature s² / 2, for a value above 0. NaN if there is none. */
function firstZero(value: Pair, slope: Pair, curvature: Pair): Pair {
  const closing = sub(sqrt(sub(mul(slope, slope), mul(times(2, curvature), value))), slope);
  return blend(less(splat(0), closing), div(times(2, value), closing), splat(NaN));
}

/** How much of the step that was tried stays clear of a guard. NaN if all of it does. */
function clearStep(guard: Slots, step: Pair): Pair {
  const half = times(0.5, step);
  const aim = times(0.5, guard[at.SLACK]);
  const first = add(guard[at.START_VALUE], aim);
  const last = add(guard[at.VALUE], aim);
  const firstSlope = guard[at.START_SLOPE];
  const lastSlope = guard[at.SLOPE];
  // A guard that dips below zero and returns has a tangent that is below zero by half way.
  const dip = least(addMul(first, half, firstSlope), sub(last, mul(half, lastSlope)));
  const beforeDip = blend(less(dip, neg(aim)), half, splat(NaN));
  const isPast = less(last, neg(aim));
  if (!anyTrue(isPast)) return beforeDip;
  // The parabola through both ends, with the slope of the end that is nearer the zero.
  const chord = div(sub(last, first), step);
  const isEarly = less(first, neg(last));
  const slope = blend(isEarly, firstSlope, lastSlope);
  const curvature = div(times(2, sub(chord, slope)), step);
  const fromEnd = least(half, firstZero(blend(isEarly, first, neg(last)), slope, curvature));
  return blend(isPast, blend(isEarly, fromEnd, sub(step, fromEnd)), beforeDip);
}

function setWhere(where: Mask, slots: Slots, slot: i32, value: Pair): void {
  slots[slot] = blend(where, value, slots[slot]);
}

/** Makes the point the start of the next step, in each lane that took the last. */
export function beginStep(pair: Slots, guards: i32): void {
  const isTaken = andNot(equal(pair[at.HAS_ENDED], splat(0)), equal(pair[at.IS_TAKEN], splat(0)));
  for (let i = 0; i < at.DIMENSION; i++) {
    const variable = pair.from(i);
    setWhere(isTaken, variable, at.STATE, variable[at.POINT]);
    setWhere(isTaken, variable, at.STAGE_RATES, variable[at.RATE]);
  }
  setWhere(isTaken, pair, at.START_TIME, pair[at.TIME]);
  setWhere(isTaken, pair, at.SHORTEST, pair[at.MIN_STEP]);
  const isFirst = equal(pair[at.STEPS], splat(0));
  setWhere(and(isTaken, isFirst), pair, at.FREE_SHARE, splat(FIRST_SHARE));
  setWhere(isTaken, pair, at.LONGEST, pair[at.MAX_STEP]);
  let step = least(
    mul(pair[at.FREE_SHARE], pair[at.LONGEST]),
    div(splat(PACE_SHARE), pair[at.PACE]),
  );
  for (let i = 0; i < guards; i++) {
    const guard = pair.from(at.guardAt(i));
    const value = guard[at.VALUE];
    const slope = guard[at.SLOPE];
    const curvature = andNot(guard[at.CURVATURE], isFirst);
    const chord = addMul(slope, times(0.5, step), least(splat(0), curvature));
    const wouldCross = less(addMul(value, step, chord), splat(0));
    if (anyTrue(wouldCross)) {
      const zero = firstZero(add(value, times(0.5, guard[at.SLACK])), slope, curvature);
      step = blend(wouldCross, least(step, zero), step);
    }
    setWhere(isTaken, guard, at.START_VALUE, value);
    setWhere(isTaken, guard, at.START_SLOPE, slope);
  }
  setWhere(isTaken, pair, at.STEP, max(pair[at.SHORTEST], step));
}

/** Takes the step that was tried, or sets a shorter one. A lane that has ended repeats its last, to no effect. */
export function judgeStep(pair: Slots, guards: i32): void {
  const step = pair[at.STEP];
  const isTooFast = less(splat(1), pair[at.HASTE]);
  const isSound = andNot(atMost(pair[at.ERROR], splat(1)), isTooFast);
  // As the limit closes in, so does the end, and the next step's error has less time to grow.
  const easing = blend(
    isSound,
    least(splat(1), div(pair[at.MAX_STEP], pair[at.LONGEST])),
    splat(1),
  );
  const fitting = div(splat(SAFETY), sqrt(sqrt(sqrt(mul(easing, pair[at.ERROR])))));
  const factor = least(
    blend(isTooFast, splat(0.5), splat(MAX_FACTOR)),
    max(splat(MIN_FACTOR), fitting),
  );
  // As a share, the next step keeps up with a limit that closes in. One that was cut short says little of it.
  const share = least(splat(1), div(mul(factor, step), pair[at.LONGEST]));
  setWhere(
    or(less(factor, splat(1)), less(pair[at.FREE_SHARE], share)),
    pair,
    at.FREE_SHARE,
    share,
  );
  let clear = step;
  let isDue = f64x2.ne(pair[at.IS_DUE], splat(0));
  const perStep = div(splat(1), step);
  for (let i = 0; i < guards; i++) {
    const guard = pair.from(at.guardAt(i));
    clear = least(clear, clearStep(guard, step));
    isDue = or(isDue, less(guard[at.VALUE], splat(0)));
    guard[at.CURVATURE] = mul(sub(guard[at.SLOPE], guard[at.START_SLOPE]), perStep);
  }
  const isLive = equal(pair[at.HAS_ENDED], splat(0));
  const canShrink = and(isLive, less(pair[at.SHORTEST], step));
  const isRejected = andNot(canShrink, and(isSound, equal(clear, step)));
  const taken = and(andNot(isLive, isRejected), splat(1));
  pair[at.IS_TAKEN] = taken;
  pair[at.IS_REACTING] = and(isDue, taken);
  pair[at.TIME] = add(pair[at.START_TIME], step);
  pair[at.STEPS] = add(pair[at.STEPS], taken);
  if (!anyTrue(isRejected)) return;
  const shorter = least(least(clear, mul(factor, step)), sub(step, times(0.5, pair[at.SHORTEST])));
  setWhere(isRejected, pair, at.STEP, max(pair[at.SHORTEST], shorter));
}
