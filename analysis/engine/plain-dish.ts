// Slides launched shots on a plain dish, by the kernel's fast paths.

import { square } from "../maths/elementary.ts";
import type { Columns } from "../model/shot/columns.ts";
import { flatDistance } from "../model/shot/flat-slide.ts";
import type { Setup } from "../model/shot/setup.ts";
import { GRAVITY } from "../model/units.ts";
import { BLOCK, type Kernel } from "./kernel.ts";
import { launches } from "./launch.ts";
import { type Integrator, taylorCurve } from "./path.ts";
import { referenceKernel } from "./reference/index.ts";
import { loadWasmKernel, runsInWasm } from "./wasm.ts";

/** Share of the tolerance that one step may spend. */
const STEP_SHARE = 0.4;
/** m. Sideways motion slighter than this tightens the tolerance in step, so its drift keeps its digits. */
const SLIGHT_MOTION = 1e-5;
/** Beyond this, rounding in the inputs outweighs any step's error. */
const MAX_GROWTH = 1e7;

/**
 * Roughly I₀(2√−q): how much a convex plank magnifies an early error. `braking` is what is left
 * of μ if tilt and grade both help the weight along.
 */
function errorGrowth(curvature: number, speed: number, braking: number): number {
  if (braking <= 0) return MAX_GROWTH;
  const q = (curvature * flatDistance(speed, braking, 0)) / (2 * braking);
  return Math.min(MAX_GROWTH, square(square(1 - q / 4)));
}

const [curvatures, stepErrors] = [new Float64Array(BLOCK), new Float64Array(BLOCK)];

/** A column for each of LAUNCH_FIELDS. */
function launchesOf(shots: Columns, count: number): Float64Array[] {
  const { width, start, offset, crown, tilt, grade, mu, muSlope, tolerance } = shots;
  const { speed, distance, launchCos, launchSin, farEnd, edge } = launches;
  for (let shot = 0; shot < count; shot++) {
    const curvature = (2 * crown[shot]) / square(width[shot] / 2);
    const tilted = Math.abs(tilt[shot]);
    let allowed = tolerance[shot];
    const sideways = Math.abs(offset[shot]) + distance[shot] * (Math.abs(launchSin[shot]) + tilted);
    if (sideways < SLIGHT_MOTION) allowed *= Math.max(1 / MAX_GROWTH, sideways / SLIGHT_MOTION);
    if (curvature < 0)
      allowed /= errorGrowth(curvature, speed[shot], mu[shot] - tilted - Math.abs(grade[shot]));
    curvatures[shot] = curvature;
    stepErrors[shot] = STEP_SHARE * allowed;
  }
  const plank = [farEnd, edge, curvatures, tilt, grade, mu, muSlope];
  return [...plank, start, offset, launchCos, launchSin, stepErrors, speed, distance];
}

/** A bound on the first shot's acceleration, anywhere on the plank. */
function maxAcceleration({ width, crown, tilt, grade, mu, muSlope }: Columns): number {
  const slope = Math.abs((4 * crown[0]) / width[0]) + Math.abs(tilt[0]) + Math.abs(grade[0]);
  // A slope can speed it up only until k v matches that slope.
  return GRAVITY * (mu[0] + slope + Math.max(slope, muSlope[0] * launches.speed[0]));
}

let wasmKernel: Kernel | undefined;

export function openPlainDish(setup: Setup): Integrator {
  const kernel = runsInWasm(setup) ? (wasmKernel ??= loadWasmKernel()) : referenceKernel;
  return {
    slide: (shots, count) => kernel.slide(launchesOf(shots, count), count),
    trace: (shots, maxSteps) => ({
      segments: kernel.trace(launchesOf(shots, 1), maxSteps),
      curve: taylorCurve,
      maxAcceleration: maxAcceleration(shots),
    }),
  };
}
