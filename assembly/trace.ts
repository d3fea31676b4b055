// Slides one shot a step at a time, handing out each step's polynomial.

import { launch, weights } from "./batch";
import { firstLane, Pair } from "./lanes";
import { MAX_TRACED_TAIL, ORDER } from "./limits";
import { planStep, prepare } from "./slide";
import { takeStep } from "./stepper";
import { toPlankFrame } from "./surface";

/** Out: start time, dt/dz at z = 0, step size, then the coefficients x, y of each power of z. */
export const segment = memory.data(8 * (3 + 2 * (ORDER + 1)), 16);

function write(index: i32, value: Pair): void {
  store<f64>(segment + <usize>(8 * index), firstLane(value));
}

/** Starts on the first launch. */
export function beginTrace(): void {
  launch(0, 0, 0);
}

/** Takes one step and returns how many numbers of `segment` describe it: 0 at the end. */
export function traceStep(): i32 {
  const weight = weights[0];
  if (!prepare(weight, MAX_TRACED_TAIL)) return 0;
  planStep(weight, weight.next);
  write(0, weight.time);
  write(1, f64x2.mul(weight.timeScale, weight.flatTime));
  write(2, weight.stepSize);
  write(3, weight.x);
  write(4, weight.y);
  for (let n = 1; n <= ORDER; n++) {
    toPlankFrame(weight, weight.terms[n]);
    write(3 + 2 * n, weight.terms[n].x);
    write(4 + 2 * n, weight.terms[n].y);
  }
  takeStep(weight);
  return 5 + 2 * ORDER;
}
