// Event location: ends a step at the first edge of the plank that it crosses.
//
// The search is by conservative advancement (Mirtich, 1996). A bound on the path's acceleration gives
// an interval of z within which it cannot reach an edge. Advancing by that converges on a crossing as
// fast as Newton's method, and can never skip one: a path that only grazes an edge is caught too.

import { EDGE_TOLERANCE, MAX_ADVANCES, ORDER } from "./limits.ts";
import { sumSeries } from "./stepper.ts";
import { toPlankFrame } from "./surface.ts";
import { type Bounds, OFF_END, OFF_SIDE, type Weight } from "./weight.ts";

function setBounds(bounds: Bounds, low: number, high: number): void {
  bounds.low = low - EDGE_TOLERANCE;
  bounds.high = high + EDGE_TOLERANCE;
  bounds.outerLow = low - 2 * EDGE_TOLERANCE;
  bounds.outerHigh = high + 2 * EDGE_TOLERANCE;
}

function isOutside(bounds: Bounds, at: number): boolean {
  return at < bounds.low || at > bounds.high;
}

/** Bounds a located weight by the whole plank, or gives it its fate if it has left. */
export function checkEdges(weight: Weight): void {
  setBounds(weight.boundsX, -weight.x, weight.length - weight.x);
  setBounds(weight.boundsY, -weight.halfWidth - weight.y, weight.halfWidth - weight.y);
  if (isOutside(weight.boundsY, 0)) weight.fate = OFF_SIDE;
  if (isOutside(weight.boundsX, 0)) weight.fate = OFF_END;
}

/** The distance to the nearest edge of the plank. */
export function edgeClearance(weight: Weight): number {
  const ends = Math.min(weight.x, weight.length - weight.x);
  return Math.min(ends, weight.halfWidth - Math.abs(weight.y));
}

/** Whether the step may leave the bounds, whose axis is `ahead` and `left` in the heading frame. */
function mayLeave(weight: Weight, bounds: Bounds, ahead: number, left: number): boolean {
  const travel = weight.endAhead * ahead;
  const one = weight.maxLeft * left;
  const other = weight.minLeft * left;
  const low = Math.min(0, travel) + Math.min(one, other);
  return low < bounds.low || Math.max(0, travel) + Math.max(one, other) > bounds.high;
}

/** The least z in which a gap can close, from the rate it closes at and the most that rate can grow. */
function timeToClose(gap: number, rate: number, acceleration: number): number {
  const twiceGap = gap + gap;
  const arrivalRate = Math.sqrt(Math.max(0, rate * rate + acceleration * twiceGap));
  return twiceGap / Math.max(0, rate + arrivalRate);
}

function safeAdvance(
  bounds: Bounds,
  at: number,
  rate: number,
  minAcceleration: number,
  maxAcceleration: number,
): number {
  const toLow = timeToClose(at - bounds.outerLow, -rate, -minAcceleration);
  return Math.min(toLow, timeToClose(bounds.outerHigh - at, rate, maxAcceleration));
}

function findCrossing(weight: Weight): number {
  const { terms, stepSize } = weight;
  // Bounds on the second derivatives over the step, by Horner's rule on intervals.
  let minX = 0;
  let maxX = 0;
  let minY = 0;
  let maxY = 0;
  for (let n = ORDER; n > 1; n--) {
    toPlankFrame(weight, terms[n]);
    const accelerationX = n * (n - 1) * terms[n].x;
    const accelerationY = n * (n - 1) * terms[n].y;
    minX = accelerationX + stepSize * Math.min(minX, 0);
    maxX = accelerationX + stepSize * Math.max(maxX, 0);
    minY = accelerationY + stepSize * Math.min(minY, 0);
    maxY = accelerationY + stepSize * Math.max(maxY, 0);
  }
  toPlankFrame(weight, terms[1]);

  let z = 0;
  let x = 0;
  let y = 0;
  let rateX = terms[1].x;
  let rateY = terms[1].y;
  for (let advances = 0; advances < MAX_ADVANCES; advances++) {
    const advanceX = safeAdvance(weight.boundsX, x, rateX, minX, maxX);
    const advanceY = safeAdvance(weight.boundsY, y, rateY, minY, maxY);
    z = Math.min(weight.stepSize, z + Math.min(advanceX, advanceY));
    x = y = rateX = rateY = 0;
    for (let n = ORDER; n > 0; n--) {
      x += terms[n].x;
      y += terms[n].y;
      rateX = rateX * z + x;
      rateY = rateY * z + y;
      x *= z;
      y *= z;
    }
    if (z >= weight.stepSize || isOutside(weight.boundsX, x) || isOutside(weight.boundsY, y)) break;
  }
  return z;
}

/** Shortens a summed step so that it ends just past the first edge it meets. */
export function endAtCrossing(weight: Weight): void {
  const nearX = mayLeave(weight, weight.boundsX, weight.cos, -weight.sin);
  const nearY = mayLeave(weight, weight.boundsY, weight.sin, weight.cos);
  if (!nearX && !nearY) return;
  weight.stepSize = findCrossing(weight);
  sumSeries(weight);
}
