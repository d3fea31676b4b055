// A slide that `collocate` cannot finish repeats three stages until the weight has a fate:
//   prepare   samples the surface, and ends the slide at an edge or with the tail (tail.ts, creep.ts);
//   planStep  expands the motion as a Taylor series (stepper.ts), up to the first edge (edges.ts);
//   takeStep  moves the weight to the end of that series.

import { beginCollocation, finishCollocation, followBend, relaxBend } from "./collocation.ts";
import { creep, isCreeping } from "./creep.ts";
import { beginDamping, relaxDamping } from "./damping.ts";
import { checkEdges, endAtCrossing } from "./edges.ts";
import { MAX_STEPS, NODES, ORDER, SWEEPS } from "./limits.ts";
import * as stepper from "./stepper.ts";
import { sampleSurface } from "./surface.ts";
import { finishTail } from "./tail.ts";
import { isSliding, locate, UNSETTLED, type Weight } from "./weight.ts";

/** Tries to take a launched weight to rest in one step. If that fails, it must be released again. */
export function collocate(weight: Weight): boolean {
  if (!beginCollocation(weight)) return false;
  const isDamped = weight.muSlope !== 0;
  if (isDamped) beginDamping(weight);
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (let i = 0; i < NODES; i++) {
      relaxBend(weight, i);
      followBend(weight.stages[i], weight.launchSin);
      if (!isDamped) continue;
      if (sweep > 0) relaxDamping(weight, i);
      weight.stages[i].lateralRate *= weight.stages[i].damping;
    }
  finishCollocation(weight);
  return !isSliding(weight);
}

/** Samples the surface under the weight. True if it is ready for a step, false if it has a fate. */
export function prepare(weight: Weight, maxTail: number): boolean {
  while (true) {
    locate(weight);
    if (weight.steps >= MAX_STEPS) weight.fate = UNSETTLED;
    checkEdges(weight);
    sampleSurface(weight);
    if (isSliding(weight)) finishTail(weight, maxTail);
    if (!isSliding(weight)) return false;
    if (!isCreeping(weight)) return true;
    creep(weight);
    if (!isSliding(weight)) return false;
  }
}

/** Computes the next step of a prepared weight, for `takeStep` to take. */
export function planStep(weight: Weight): void {
  stepper.beginSeries(weight);
  for (let n = 1; n <= ORDER; n++) {
    stepper.integrateTerm(weight, n);
    if (n === ORDER) continue;
    stepper.expandHeading(weight.terms, n);
    stepper.expandDeceleration(weight, weight.terms[n]);
  }
  stepper.chooseStep(weight);
  stepper.sumSeries(weight);
  stepper.endBeforeStop(weight);
  endAtCrossing(weight);
}

/** The end point is put exactly on the edge that it has crossed by a rounding error. */
export function endX(weight: Weight): number {
  return Math.max(0, Math.min(weight.length, weight.x)) + 0;
}

/** Adding or subtracting from +0 changes no value, but turns −0 into +0. */
export function endY(weight: Weight): number {
  return Math.max(-weight.halfWidth, Math.min(weight.halfWidth, weight.y)) + 0;
}

export function drift(weight: Weight): number {
  return 0 - weight.across;
}
