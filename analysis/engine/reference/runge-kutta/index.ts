// The general stepper, a shot at a time: the twin of assembly/runge-kutta/, with the same files, and
// the same operations in the same order. It knows no physics. A system gives it four programs:
//   start   sets the point from a shot's inputs;
//   rates   gives the point's derivative;
//   watch   gives that too, with the error allowed and the guards, whose zeros are the events;
//   react   does what an event calls for, which may be to end the shot, and then watches.
//
// Read slots.ts (what they share), stages.ts (a step) and control.ts (its length).

import { interpreter } from "../../compiler/interpret.ts";
import { PROGRAM_NAMES, type System } from "../../compiler/link.ts";
import { BLOCK, type Stepper } from "../../kernel.ts";
import { beginStep, judgeStep, MUST_REACT, REJECTED } from "./control.ts";
import * as at from "./slots.ts";
import { estimateError, keepStage, moveToStage } from "./stages.ts";

let outputs = new Float64Array(0);

export function referenceStepper(system: System, table: Float64Array): Stepper {
  const load = interpreter(system, table);
  const [rates, watch, start, react] = PROGRAM_NAMES.map((name) => load(system.programs[name]));
  const { dimension, guards } = system;
  const firstInput = at.guardAt(guards);
  const firstOutput = firstInput + system.inputs.length;
  const lane = new Float64Array(system.slots);

  function launch(inputs: readonly Float64Array[], shot: number): void {
    lane.fill(0);
    inputs.forEach((column, i) => (lane[firstInput + i] = column[shot]));
    start(lane);
    goOn(MUST_REACT);
  }

  function tryStep(): number {
    for (let stage = 1; stage < at.STAGES; stage++) {
      moveToStage(lane, dimension, stage);
      rates(lane);
      keepStage(lane, stage);
    }
    moveToStage(lane, dimension, at.STAGES);
    watch(lane);
    estimateError(lane, dimension);
    return judgeStep(lane, guards);
  }

  function goOn(verdict: number): void {
    if (verdict === MUST_REACT) react(lane);
    if (verdict !== REJECTED) beginStep(lane, guards);
  }

  return {
    solve(inputs, count) {
      if (outputs.length < system.outputs * BLOCK)
        outputs = new Float64Array(system.outputs * BLOCK);
      for (let shot = 0; shot < count; shot++) {
        launch(inputs, shot);
        while (lane[at.HAS_ENDED] === 0) goOn(tryStep());
        for (let i = 0; i < system.outputs; i++) outputs[i * BLOCK + shot] = lane[firstOutput + i];
      }
      return outputs;
    },
    trace(inputs, onStep) {
      launch(inputs, 0);
      while (lane[at.HAS_ENDED] === 0) {
        const verdict = tryStep();
        if (verdict !== REJECTED && !onStep((slot) => lane[slot])) return;
        goOn(verdict);
      }
    },
  };
}
