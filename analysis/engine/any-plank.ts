// Slides launched shots on any plank, under any law of friction, by the general stepper.

import { type Columns, setupAt } from "../model/shot/columns.ts";
import { FATES } from "../model/shot/result.ts";
import { formulasOf, type Setup } from "../model/shot/setup.ts";
import type { Force } from "./equations/forces.ts";
import { TAIL_REACH } from "./equations/limits.ts";
import { FAULT, NEEDS_MORE, OUTPUTS } from "./equations/reactions.ts";
import { slideEquations } from "./equations/slide.ts";
import { faultAt, formulaChecker } from "./faults.ts";
import { hermiteCurve, KNOT } from "./hermite.ts";
import { BLOCK, type Read } from "./kernel.ts";
import { launches } from "./launch.ts";
import { packHeights, packWax } from "./packed-grid.ts";
import type { Integrator } from "./path.ts";
import * as at from "./reference/runge-kutta/slots.ts";
import { type Solver, solverFor } from "./solver.ts";
import { runsInWasm } from "./wasm.ts";

/** A traced path is stepped this much more finely, because the curve between its steps is of a lower order. */
const TRACE_SHARE = 1e-3;
const MIN_TRACE_TOLERANCE = 1e-13;

const FATE = OUTPUTS.indexOf("fate");

function solverOf(setup: Setup, forces: readonly Force[], isLean: boolean): Solver {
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
    isLean,
    radius: spinModel === "coupled" ? equipment.radius : undefined,
  };
  return solverFor(slideEquations, model, runsInWasm(setup), table);
}

/** Writes the first shot's motion as a knot, from the state of equations/weight.ts and its rates. */
function writeKnot(
  into: Float64Array,
  knot: number,
  shots: Columns,
  read: Read,
  state: number,
  rates: number,
): void {
  const [cos, sin] = [launches.launchCos[0], launches.launchSin[0]];
  for (let order = 0; order < 3; order++) {
    const slot = order < 2 ? state + 2 * order : rates + 2;
    into[knot + KNOT.x + order] = read(slot) * cos - read(slot + 1) * sin;
    into[knot + KNOT.y + order] = read(slot) * sin + read(slot + 1) * cos;
  }
  into[knot + KNOT.time] = read(state + at.DIMENSION);
  into[knot + KNOT.x] += shots.start[0];
  into[knot + KNOT.y] += shots.offset[0];
  into[knot + KNOT.spin] = read(state + 4) / shots.baseRadius[0];
  into[knot + KNOT.spin + 1] = read(rates + 4) / shots.baseRadius[0];
}

const sliding = { tailReach: new Float64Array(BLOCK).fill(TAIL_REACH) };
/** A tail has no curve, so a traced path has none. */
const tracing = { tailReach: Float64Array.of(0), tolerance: new Float64Array(1) };
/** Segments are cut from this, because a buffer costs more to make than a step does. */
let spare = new Float64Array(0);
let used = 0;

function newSegment(): Float64Array {
  if (used === spare.length) [spare, used] = [new Float64Array(128 * KNOT.length), 0];
  return spare.subarray(used, (used += 2 * KNOT.length));
}

export function openAnyPlank(setup: Setup, forces: readonly Force[]): Integrator {
  const lean = solverOf(setup, forces, true);
  let full: Solver | undefined;
  const fullSolver = (): Solver => (full ??= solverOf(setup, forces, false));

  function solve(shots: Columns, count: number): Float64Array[] {
    const inputs = [sliding, launches, shots];
    const found = lean.solve(inputs, count);
    if (!found[FATE].includes(NEEDS_MORE)) return found;
    const rows = [...found[FATE].keys()].filter((row) => found[FATE][row] === NEEDS_MORE);
    const ends = found.map((column) => column.slice());
    fullSolver()
      .solve(inputs, rows)
      .forEach((column, output) => {
        rows.forEach((row, i) => (ends[output][row] = column[i]));
      });
    return ends;
  }

  const checkFormulas = formulaChecker(setup);
  const reportsAccuracy = formulasOf(setup).length > 0 || setup.spinModel === "coupled";
  return {
    slide(shots, count) {
      checkFormulas(shots, launches.speed[0]);
      const [x, y, drift, time, steps, fate, accuracy, speed] = solve(shots, count);
      for (let row = fate.indexOf(FAULT); row >= 0; row = fate.indexOf(FAULT, row)) {
        // A formula need not hold on the room to spare round a plank.
        if (x[row] > shots.length[row]) fate[row] = FATES.indexOf("off-end");
        else if (Math.abs(y[row]) > shots.width[row] / 2) fate[row] = FATES.indexOf("off-side");
        else throw faultAt(setupAt(setup, shots, row), { x: x[row], y: y[row], speed: speed[row] });
      }
      return { x, y, drift, time, steps, fate, accuracy: reportsAccuracy ? accuracy : undefined };
    },
    trace(shots, maxSteps = Infinity) {
      tracing.tolerance[0] = Math.max(TRACE_SHARE * shots.tolerance[0], MIN_TRACE_TOLERANCE);
      const segments: Float64Array[] = [];
      const traceBy = (solver: Solver): number => {
        segments.length = 0;
        return solver.trace([tracing, launches, shots], (read) => {
          if (read(at.TIME) === read(at.START_TIME)) return true;
          const segment = newSegment();
          writeKnot(segment, 0, shots, read, at.STATE, at.STAGE_RATES);
          writeKnot(segment, KNOT.length, shots, read, at.POINT, at.RATE);
          return segments.push(segment) < maxSteps;
        })(FATE);
      };
      if (traceBy(lean) === NEEDS_MORE) traceBy(fullSolver());
      return { segments, curve: hermiteCurve };
    },
  };
}
