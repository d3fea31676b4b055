// The reference integrator of the plain dish: the twin of assembly/ in plain TypeScript, a shot at a time. It has the
// same files, and the same operations in the same order, so the two agree in every bit.
//
// x runs from the shooter's end, and y from the centre line to the shooter's left, in SI units. With
// h(x, y) the height, μ the friction and k the mu-slope, a weight of velocity v obeys
//     dv/dt = −g ∇h − g (μ + k |v|) v / |v|.
// v / |v| is singular at the stop. So each step is a Taylor series (Jorba and Zou, 2005) in a time z
// that slows toward the stop (Sundman, 1912), and a perturbation series gives the last 5 cm or less.
// On a gentle, plain dish one step of collocation covers the whole slide instead. The state is a Weight: the launch, the motion so far, the surface under it, and a Term for each
// power of z. Any other plank is for runge-kutta/. docs/integrator.md derives the method, and CREDITS.txt has its sources.
//
// Read weight.ts (the state), slide.ts (the loop), stepper.ts (a step) and tail.ts (the stop), then collocation.ts.

import { END_BUFFER_LENGTH, endsIn, type Kernel, LAUNCH_FIELDS } from "../kernel.ts";
import { MAX_TAIL } from "./limits.ts";
import { collocate, drift, endX, endY, planStep, prepare } from "./slide.ts";
import { takeStep } from "./stepper.ts";
import { traceStep } from "./trace.ts";
import { release, Weight } from "./weight.ts";

const weight = new Weight();
const endBuffer = new Float64Array(END_BUFFER_LENGTH);

function launch(launches: readonly Float64Array[], shot: number): void {
  LAUNCH_FIELDS.forEach((field, i) => (weight[field] = launches[i][shot]));
  release(weight);
}

function stepToEnd(): void {
  release(weight);
  while (prepare(weight, MAX_TAIL)) {
    planStep(weight);
    takeStep(weight);
  }
}

export const referenceKernel: Kernel = {
  slide(launches, count) {
    const ends = endsIn(endBuffer, count);
    for (let shot = 0; shot < ends.x.length; shot++) {
      launch(launches, shot);
      if (!collocate(weight)) stepToEnd();
      ends.x[shot] = endX(weight);
      ends.y[shot] = endY(weight);
      ends.drift[shot] = drift(weight);
      ends.time[shot] = weight.time;
      ends.steps[shot] = weight.steps;
      ends.fate[shot] = weight.fate;
    }
    return ends;
  },

  trace(launches, maxSteps = Infinity) {
    launch(launches, 0);
    const segments = [];
    for (let segment = traceStep(weight); segment; segment = traceStep(weight))
      if (segments.push(segment) >= maxSteps) break;
    return segments;
  },
};
