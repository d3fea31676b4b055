// A slide that `collocate` cannot finish repeats three stages until the weight has a fate:
//   prepare   samples the surface, and ends the slide at an edge or with the tail (tail.ts, creep.ts);
//   planStep  expands the motion as a Taylor series (stepper.ts), up to the first edge (edges.ts);
//   takeStep  moves the weight to the end of that series.

import { finishCollocation, followBend, relaxBend } from "./collocation";
import { creep, isCreeping } from "./creep";
import { beginDamping, relaxDamping } from "./damping";
import { checkEdges, endAtCrossing } from "./edges";
import { add, anyTrue, atMost, max, min, mul, neg, Pair, splat, sub } from "./lanes";
import { MAX_STEPS, NODES, ORDER, SWEEPS } from "./limits";
import * as stepper from "./stepper";
import { sampleSurface } from "./surface";
import { finishTail } from "./tail";
import { isSliding, locate, setFate, UNSETTLED, Weight } from "./weight";

/** Tries to take the begun weights from `first` up to `end` to rest in one step. */
export function collocate(first: Weight, end: Weight): void {
  let isDamped = false;
  for (let weight = first; weight !== end; weight = weight.next)
    if (anyTrue(weight.muSlope)) isDamped = true;
  if (isDamped) for (let weight = first; weight !== end; weight = weight.next) beginDamping(weight);
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (let i = 0; i < NODES; i++) {
      for (let weight = first; weight !== end; weight = weight.next) relaxBend(weight, i);
      for (let weight = first; weight !== end; weight = weight.next)
        followBend(weight.stages[i], weight.launchSin);
      if (!isDamped) continue;
      for (let weight = first; weight !== end; weight = weight.next) {
        if (sweep > 0) relaxDamping(weight, i);
        weight.stages[i].lateralRate = mul(weight.stages[i].lateralRate, weight.stages[i].damping);
      }
    }
  for (let weight = first; weight !== end; weight = weight.next) finishCollocation(weight);
}

/**
 * Samples the surface. True if both weights are ready for a step, false if either has a fate.
 * Sampling twice changes nothing, so one lane never disturbs the other.
 */
export function prepare(weight: Weight, maxTail: f64): bool {
  while (true) {
    locate(weight);
    setFate(weight, atMost(splat(MAX_STEPS), weight.steps), UNSETTLED);
    checkEdges(weight);
    sampleSurface(weight);
    finishTail(weight, maxTail);
    if (!i64x2.all_true(isSliding(weight))) return false;
    const creeping = isCreeping(weight);
    if (!anyTrue(creeping)) return true;
    creep(weight, creeping);
    if (!i64x2.all_true(isSliding(weight))) return false;
  }
}

/** 1/n for each term. The compiler would move a division into the innermost loop. */
const RECIPROCALS = memory.data(sizeof<f64>() * (ORDER + 1));
for (let n = 1; n <= ORDER; n++) store<f64>(RECIPROCALS + sizeof<f64>() * n, 1 / <f64>n);

/**
 * Computes the next step of the prepared weights from `first` up to `end`, for `takeStep` to take.
 * Each stage visits them all, so that the processor has other work while one waits on its own results.
 * The loop over n stays rolled, because unrolled it runs slower.
 */
export function planStep(first: Weight, end: Weight): void {
  for (let weight = first; weight !== end; weight = weight.next) stepper.beginSeries(weight);
  for (let n = 1; n <= ORDER; n++) {
    const reciprocal = v128.load_splat<f64>(RECIPROCALS + sizeof<f64>() * n);
    for (let weight = first; weight !== end; weight = weight.next) {
      stepper.integrateTerm(weight, weight.terms[n], reciprocal);
      if (n === ORDER) continue;
      stepper.expandHeading(weight.terms, n);
      stepper.expandDeceleration(weight, weight.terms[n]);
    }
  }
  for (let weight = first; weight !== end; weight = weight.next) stepper.chooseStep(weight);
  for (let weight = first; weight !== end; weight = weight.next) stepper.sumSeries(weight);
  for (let weight = first; weight !== end; weight = weight.next) {
    stepper.endBeforeStop(weight);
    endAtCrossing(weight);
  }
}

/** The end point is put exactly on the edge that it has crossed by a rounding error. */
export function endX(weight: Weight): Pair {
  return add(max(splat(0), min(weight.length, weight.x)), splat(0));
}

/** Adding or subtracting from +0 changes no value, but turns −0 into +0. */
export function endY(weight: Weight): Pair {
  return add(max(neg(weight.halfWidth), min(weight.halfWidth, weight.y)), splat(0));
}

export function drift(weight: Weight): Pair {
  return sub(splat(0), weight.across);
}
