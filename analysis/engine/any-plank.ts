// Slides launched shots on any plank, under any law of friction, by the general stepper.

import { type Columns, setupAt } from "../model/shot/columns.ts";
import { FATES } from "../model/shot/result.ts";
import { formulasOf, type Setup } from "../model/shot/setup.ts";
import type { Force } from "./equations/forces.ts";
import { FAULT } from "./equations/reactions.ts";
import { slideEquations } from "./equations/slide.ts";
import { faultAt, formulaChecker } from "./faults.ts";
import { launches } from "./launch.ts";
import { packHeights, packWax } from "./packed-grid.ts";
import { hermiteCurve, hermiteSegment, type Integrator, type Knot } from "./path.ts";
import * as at from "./reference/runge-kutta/slots.ts";
import { type Solver, solverFor } from "./solver.ts";
import { runsInWasm } from "./wasm.ts";

/** A traced path is stepped this much more finely, because the curve between its steps is of a lower order. */
const TRACE_SHARE = 1e-4;

function solverOf(setup: Setup, forces: readonly Force[]): Solver {
  const { plank, friction, spinModel, equipment } = setup;
  const heights = plank.kind === "survey" ? packHeights(plank.survey) : undefined;
  const wax = friction.kind === "map" ? packWax(friction.map) : undefined;
  let table = (heights ?? wax)?.table;
  if (heights && wax) {
    table = new Float64Array(heights.table.length + wax.table.length);
    table.set(heights.table);
    table.set(wax.table, heights.table.length);
  }
  const model = {
    shape: plank.kind === "formula" ? plank.formula : heights?.shape,
    wax: friction.kind === "formula" ? friction.formula : wax?.shape,
    forces,
    radius: spinModel === "coupled" ? equipment.radius : undefined,
  };
  return solverFor(slideEquations, model, runsInWasm(setup), table);
}

/** The first shot's motion, from the state of equations/weight.ts and its rates. */
function knotOf(
  shots: Columns,
  read: (slot: number) => number,
  state: number,
  rates: number,
): Knot {
  const [cos, sin, radius] = [launches.launchCos[0], launches.launchSin[0], shots.baseRadius[0]];
  const x = (slot: number): number => read(slot) * cos - read(slot + 1) * sin;
  const y = (slot: number): number => read(slot) * sin + read(slot + 1) * cos;
  return {
    time: read(state + at.DIMENSION),
    x: [shots.start[0] + x(state), x(state + 2), x(rates + 2)],
    y: [shots.offset[0] + y(state), y(state + 2), y(rates + 2)],
    spin: [read(state + 4) / radius, read(rates + 4) / radius],
  };
}

export function openAnyPlank(setup: Setup, forces: readonly Force[]): Integrator {
  const solver = solverOf(setup, forces);
  const checkFormulas = formulaChecker(setup);
  const reportsAccuracy = formulasOf(setup).length > 0 || setup.spinModel === "coupled";
  return {
    slide(shots, count) {
      checkFormulas(shots, launches.speed[0]);
      const [x, y, drift, time, steps, fate, accuracy, speed] = solver.solve(
        { ...shots, ...launches },
        count,
      );
      for (let row = fate.indexOf(FAULT); row >= 0; row = fate.indexOf(FAULT, row)) {
        // A formula need not hold on the room to spare round a plank.
        if (x[row] > shots.length[row]) fate[row] = FATES.indexOf("off-end");
        else if (Math.abs(y[row]) > shots.width[row] / 2) fate[row] = FATES.indexOf("off-side");
        else throw faultAt(setupAt(setup, shots, row), { x: x[row], y: y[row], speed: speed[row] });
      }
      return { x, y, drift, time, steps, fate, accuracy: reportsAccuracy ? accuracy : undefined };
    },
    trace(shots, maxSteps = Infinity) {
      const segments: Float64Array[] = [];
      const tolerance = Float64Array.of(TRACE_SHARE * shots.tolerance[0]);
      solver.trace({ ...shots, ...launches, tolerance }, (read) => {
        const from = knotOf(shots, read, at.STATE, at.STAGE_RATES);
        const to = knotOf(shots, read, at.POINT, at.RATE);
        if (to.time > from.time) segments.push(hermiteSegment(from, to));
        return segments.length < maxSteps;
      });
      return { segments, curve: hermiteCurve };
    },
  };
}
