// A slide is `prepare`, `planSteps` and `takeStep`, over and over until the weight has a fate.

import { checkEdges, endAtWall } from "./edges";
import { add, atMost, both, either, max, min, neg, Pair, sub } from "./lanes";
import { MOST_STEPS } from "./limits";
import * as stepper from "./stepper";
import { creep, finishTail, isCreeping } from "./stopping";
import { feelSurface } from "./surface";
import { Flight, isSliding, locate, setFate, UNSETTLED, Weight } from "./weight";

/**
 * Looks at where the weights are. True if both are ready for a step, false if either has a fate.
 * Looking twice changes nothing, so one lane never disturbs the other.
 */
export function prepare(weight: Weight, longestTail: f64): bool {
  while (true) {
    locate(weight);
    setFate(weight, atMost(both(MOST_STEPS), weight.steps), UNSETTLED);
    checkEdges(weight);
    feelSurface(weight);
    finishTail(weight, longestTail);
    if (!i64x2.all_true(isSliding(weight))) return false;
    const creeping = isCreeping(weight);
    if (!either(creeping)) return true;
    creep(weight, creeping);
    if (!i64x2.all_true(isSliding(weight))) return false;
  }
}

/**
 * Works out the next step of some prepared weights, for `takeStep` to take. Each stage visits
 * them all, so that the processor has other work while one waits on its own results.
 */
export function planSteps(weights: Flight, count: i32): void {
  for (let i = 0; i < count; i++) stepper.setClock(weights[i]);
  for (let i = 0; i < count; i++) stepper.expandSeries(weights[i]);
  for (let i = 0; i < count; i++) stepper.chooseStep(weights[i]);
  for (let i = 0; i < count; i++) stepper.sumSeries(weights[i]);
  for (let i = 0; i < count; i++) stepper.endBeforeStop(weights[i]);
  for (let i = 0; i < count; i++) endAtWall(weights[i]);
}

/** The end point is put exactly on the edge that it has crossed by a rounding error. */
export function endX(weight: Weight): Pair {
  return add(max(both(0), min(weight.length, weight.x)), both(0));
}

/** Adding or subtracting from +0 changes no value, but turns −0 into +0. */
export function endY(weight: Weight): Pair {
  return add(max(neg(weight.halfWidth), min(weight.halfWidth, weight.y)), both(0));
}

export function drift(weight: Weight): Pair {
  return sub(both(0), weight.across);
}
