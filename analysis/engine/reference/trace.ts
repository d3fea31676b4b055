// Slides one shot a step at a time, handing out each step's polynomial.

import { MAX_TRACED_TAIL, ORDER } from "./limits.ts";
import { planStep, prepare } from "./slide.ts";
import { takeStep } from "./stepper.ts";
import { toPlankFrame } from "./surface.ts";
import type { Weight } from "./weight.ts";

/** Takes one step. Returns its start time, dt/dz at z = 0, step size, then x, y for each power of z. */
export function traceStep(weight: Weight): Float64Array | undefined {
  if (!prepare(weight, MAX_TRACED_TAIL)) return undefined;
  planStep(weight);
  const segment = [
    weight.time,
    weight.timeScale * weight.flatTime,
    weight.stepSize,
    weight.x,
    weight.y,
  ];
  for (let n = 1; n <= ORDER; n++) {
    toPlankFrame(weight, weight.terms[n]);
    segment.push(weight.terms[n].x, weight.terms[n].y);
  }
  takeStep(weight);
  return Float64Array.from(segment);
}
