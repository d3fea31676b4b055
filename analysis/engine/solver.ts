// A system of equations, compiled once, for either stepper.

import { inNewGraph } from "./compiler/graph.ts";
import { type Equations, link, type System } from "./compiler/link.ts";
import { COLUMN_STRIDE, type Read } from "./kernel.ts";
import { referenceStepper } from "./reference/runge-kutta/index.ts";
import { guardAt } from "./reference/runge-kutta/slots.ts";
import { wasmStepper } from "./wasm-stepper.ts";

/** Columns by name. The first of these that has a name gives it. */
export type Inputs = readonly Readonly<Record<string, Float64Array>>[];

export interface Solver {
  /** Of the first rows, or of those listed: a column for each output. They hold until any solver is next called. */
  solve(inputs: Inputs, rows: number | readonly number[]): Float64Array[];
  /** As a stepper's. It returns a reader of the outputs, which are 0 unless the shot has ended. */
  trace(inputs: Inputs, onStep: (read: Read) => boolean): Read;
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
    solve(inputs, rows) {
      const isListed = typeof rows !== "number";
      const count = isListed ? rows.length : rows;
      const columns = inOrder(inputs).map((column) =>
        isListed ? Float64Array.from(rows, (row) => column[row]) : column,
      );
      const outputs = stepper.solve(columns, count);
      return Array.from({ length: system.outputs }, (_, i) =>
        outputs.subarray(i * COLUMN_STRIDE, i * COLUMN_STRIDE + count),
      );
    },
    trace(inputs, onStep) {
      const read = stepper.trace(inOrder(inputs), onStep);
      return (output) => read(guardAt(system.guards) + system.inputs.length + output);
    },
  };
}
