// The general stepper, a shot at a time: the twin of assembly/runge-kutta/, with the same files, and
// the same operations in the same order. It knows no physics. A system gives it five programs:
//   start   sets the point from a shot's inputs;
//   rates   gives the point's derivative;
//   paced   gives that and the pace, which is how fast the equations themselves change;
//   watch   gives those too, with the error allowed and the guards, whose zeros are the events;
//   react   does what an event calls for, which may be to end the shot.
//
// Read slots.ts (what they share), stages.ts (a step) and control.ts (its length).

import { interpret } from "../../compiler/interpret.ts";
import type { System } from "../../compiler/link.ts";
import { COLUMN_STRIDE, type Stepper } from "../../kernel.ts";
import { beginStep, judgeStep } from "./control.ts";
import * as at from "./slots.ts";
import { estimateError, takeStages } from "./stages.ts";

let outputs = new Float64Array(0);

export function referenceStepper(system: System, table: Float64Array): Stepper {
  const programs = interpret(system, table);
  const { dimension, guards } = system;
  const firstInput = at.guardAt(guards);
  const firstOutput = firstInput + system.inputs.length;
  const lane = new Float64Array(system.slots);

  function launch(inputs: readonly Float64Array[], shot: number): void {
    lane.fill(0);
    inputs.forEach((column, i) => (lane[firstInput + i] = column[shot]));
    lane[at.IS_TAKEN] = lane[at.IS_REACTING] = 1;
    programs.start(lane);
  }

  /** Reacts if it must, and says whether the shot goes on. */
  function goesOn(): boolean {
    if (lane[at.IS_REACTING] !== 0) programs.react(lane);
    return lane[at.HAS_ENDED] === 0;
  }

  function tryStep(): void {
    if (lane[at.IS_REACTING] !== 0) programs.watch(lane);
    if (lane[at.IS_TAKEN] !== 0) beginStep(lane, guards);
    takeStages(lane, programs, dimension);
    estimateError(lane);
    judgeStep(lane, guards);
  }

  return {
    solve(inputs, count) {
      if (outputs.length < system.outputs * COLUMN_STRIDE)
        outputs = new Float64Array(system.outputs * COLUMN_STRIDE);
      for (let shot = 0; shot < count; shot++) {
        launch(inputs, shot);
        while (goesOn()) tryStep();
        for (let i = 0; i < system.outputs; i++)
          outputs[i * COLUMN_STRIDE + shot] = lane[firstOutput + i];
      }
      return outputs;
    },
    trace(inputs, onStep) {
      const read = (slot: number): number => lane[slot];
      launch(inputs, 0);
      while (goesOn()) {
        tryStep();
        if (lane[at.IS_TAKEN] !== 0 && !onStep(read)) break;
      }
      return read;
    },
  };
}
