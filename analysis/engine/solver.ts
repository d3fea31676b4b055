// A system of equations, compiled once, for either stepper.

import { inNewGraph } from "./compiler/graph.ts";
import { type Equations, link, type System } from "./compiler/link.ts";
import { BLOCK } from "./kernel.ts";
import { referenceStepper } from "./reference/runge-kutta/index.ts";
import { wasmStepper } from "./wasm-stepper.ts";

/** Columns by name. The first of these that has a name gives it. */
export type Inputs = readonly Readonly<Record<string, Float64Array>>[];

export interface Solver {
  /** A column for each output. They hold until any solver is next called. */
  solve(inputs: Inputs, count: number): Float64Array[];
  trace(inputs: Inputs, onStep: (read: (slot: number) => number) => boolean): void;
}

const MAX_REMEMBERED = 32;
const compiled = new Map<string, { system: System; inWasm?: ReturnType<typeof wasmStepper> }>();

/** `model` is all that `write` depends on. */
export function solverFor<Model>(
  write: (model: Model) => Equations,
  model: Model,
  isWasm: boolean,
  table: Float64Array = new Float64Array(0),
): Solver {
  const key = JSON.stringify(model);
  const known = compiled.get(key) ?? { system: inNewGraph(() => link(write(model))) };
  compiled.delete(key);
  compiled.set(key, known);
  if (compiled.size > MAX_REMEMBERED) compiled.delete([...compiled.keys()][0]);

  const { system } = known;
  const stepper = isWasm
    ? (known.inWasm ??= wasmStepper(system))(table)
    : referenceStepper(system, table);
  const inOrder = (inputs: Inputs): Float64Array[] =>
    system.inputs.map((name) => inputs[inputs.findIndex((each) => name in each)][name]);
  return {
    solve(inputs, count) {
      const outputs = stepper.solve(inOrder(inputs), count);
      return Array.from({ length: system.outputs }, (_, i) =>
        outputs.subarray(i * BLOCK, i * BLOCK + count),
      );
    },
    trace: (inputs, onStep) => {
      stepper.trace(inOrder(inputs), onStep);
    },
  };
}
