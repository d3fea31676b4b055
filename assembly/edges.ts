// Event location: ends a step at the first edge of the plank that it crosses.
//
// The search is by conservative advancement (Mirtich, 1996). A bound on the path's acceleration gives
// an interval of z within which it cannot reach an edge. Advancing by that converges on a crossing as
// fast as Newton's method, and can never skip one: a path that only grazes an edge is caught too.

import {
  abs,
  add,
  addMul,
  and,
  andNot,
  anyTrue,
  blend,
  div,
  dot,
  less,
  Mask,
  max,
  min,
  mul,
  neg,
  or,
  Pair,
  splat,
  sqrt,
  sub,
  times,
} from "./lanes";
import { EDGE_TOLERANCE, MAX_ADVANCES, ORDER } from "./limits";
import { sumSeries } from "./stepper";
import { toPlankFrame } from "./surface";
import { Bounds, OFF_END, OFF_SIDE, setFate, Weight } from "./weight";

function setBounds(bounds: Bounds, low: Pair, high: Pair): void {
  bounds.low = sub(low, splat(EDGE_TOLERANCE));
  bounds.high = add(high, splat(EDGE_TOLERANCE));
  bounds.outerLow = sub(low, splat(2 * EDGE_TOLERANCE));
  bounds.outerHigh = add(high, splat(2 * EDGE_TOLERANCE));
}

function isOutside(bounds: Bounds, at: Pair): Mask {
  return or(less(at, bounds.low), less(bounds.high, at));
}

/** Bounds a located weight by the whole plank, or gives it its fate if it has left. */
export function checkEdges(weight: Weight): void {
  setBounds(weight.boundsX, neg(weight.x), sub(weight.length, weight.x));
  setBounds(weight.boundsY, sub(neg(weight.halfWidth), weight.y), sub(weight.halfWidth, weight.y));
  setFate(weight, isOutside(weight.boundsY, splat(0)), OFF_SIDE);
  setFate(weight, isOutside(weight.boundsX, splat(0)), OFF_END);
}

/** The distance to the nearest edge of the plank. */
export function edgeClearance(weight: Weight): Pair {
  const ends = min(weight.x, sub(weight.length, weight.x));
  return min(ends, sub(weight.halfWidth, abs(weight.y)));
}

/** Whether the step may leave the bounds, whose axis is `ahead` and `left` in the heading frame. */
function mayLeave(weight: Weight, bounds: Bounds, ahead: Pair, left: Pair): Mask {
  const travel = mul(weight.endAhead, ahead);
  const one = mul(weight.maxLeft, left);
  const other = mul(weight.minLeft, left);
  const low = add(min(splat(0), travel), min(one, other));
  return or(less(low, bounds.low), less(bounds.high, add(max(splat(0), travel), max(one, other))));
}

/** The least z in which a gap can close, from the rate it closes at and the most that rate can grow. */
function timeToClose(gap: Pair, rate: Pair, acceleration: Pair): Pair {
  const twiceGap = add(gap, gap);
  const arrivalRate = sqrt(max(splat(0), dot(rate, rate, acceleration, twiceGap)));
  return div(twiceGap, max(splat(0), add(rate, arrivalRate)));
}

function safeAdvance(
  bounds: Bounds,
  at: Pair,
  rate: Pair,
  minAcceleration: Pair,
  maxAcceleration: Pair,
): Pair {
  const toLow = timeToClose(sub(at, bounds.outerLow), neg(rate), neg(minAcceleration));
  return min(toLow, timeToClose(sub(bounds.outerHigh, at), rate, maxAcceleration));
}

function findCrossing(weight: Weight, searching: Mask): Pair {
  const terms = weight.terms;
  const stepSize = weight.stepSize;
  // Bounds on the second derivatives over the step, by Horner's rule on intervals.
  let minX = splat(0);
  let maxX = splat(0);
  let minY = splat(0);
  let maxY = splat(0);
  for (let n = ORDER; n > 1; n--) {
    toPlankFrame(weight, terms[n]);
    const accelerationX = times(n * (n - 1), terms[n].x);
    const accelerationY = times(n * (n - 1), terms[n].y);
    minX = addMul(accelerationX, stepSize, min(minX, splat(0)));
    maxX = addMul(accelerationX, stepSize, max(maxX, splat(0)));
    minY = addMul(accelerationY, stepSize, min(minY, splat(0)));
    maxY = addMul(accelerationY, stepSize, max(maxY, splat(0)));
  }
  toPlankFrame(weight, terms[1]);

  let z = splat(0);
  let x = splat(0);
  let y = splat(0);
  let rateX = terms[1].x;
  let rateY = terms[1].y;
  for (let advances = 0; advances < MAX_ADVANCES; advances++) {
    const advanceX = safeAdvance(weight.boundsX, x, rateX, minX, maxX);
    const advanceY = safeAdvance(weight.boundsY, y, rateY, minY, maxY);
    z = blend(searching, min(weight.stepSize, add(z, min(advanceX, advanceY))), z);
    x = y = rateX = rateY = splat(0);
    for (let n = ORDER; n > 0; n--) {
      x = add(x, terms[n].x);
      y = add(y, terms[n].y);
      rateX = addMul(x, rateX, z);
      rateY = addMul(y, rateY, z);
      x = mul(x, z);
      y = mul(y, z);
    }
    const outside = or(isOutside(weight.boundsX, x), isOutside(weight.boundsY, y));
    searching = andNot(and(searching, less(z, weight.stepSize)), outside);
    if (!anyTrue(searching)) break;
  }
  return z;
}

/** Shortens a summed step so that it ends just past the first edge it meets. */
export function endAtCrossing(weight: Weight): void {
  const nearX = mayLeave(weight, weight.boundsX, weight.cos, neg(weight.sin));
  const nearY = mayLeave(weight, weight.boundsY, weight.sin, weight.cos);
  const near = or(nearX, nearY);
  if (!anyTrue(near)) return;
  weight.stepSize = blend(near, findCrossing(weight, near), weight.stepSize);
  sumSeries(weight);
}
