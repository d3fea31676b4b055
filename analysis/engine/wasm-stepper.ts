// Joins the Wasm stepper to a system's programs, and copies numbers in and out of their memory.

import { assemble, SLOT_BYTES } from "./compiler/assemble.ts";
import { CALLS } from "./compiler/graph.ts";
import type { System } from "./compiler/link.ts";
import { COLUMN_STRIDE, type Stepper } from "./kernel.ts";
import { guardAt, IS_TAKEN } from "./reference/runge-kutta/slots.ts";
import { STEPPER_BASE64 } from "./stepper-bytes.ts";
import { bytesOf, copyColumns } from "./wasm.ts";

interface StepperExports extends Record<"COLUMN_STRIDE" | "FIRST_GUARD", { value: number }> {
  configure(
    lanes: number,
    columns: number,
    dimension: number,
    slots: number,
    guards: number,
    inputs: number,
    outputs: number,
  ): void;
  solve(count: number): void;
  launch(pair: number, shot: number, count: number): void;
  goesOn(pair: number): number;
  tryStep(end: number): void;
}

const PAGE_BYTES = 65_536;
const COLUMN_BYTES = 8 * COLUMN_STRIDE;
// All systems share one memory, since a browser allows few. The stepper's own data lies below these.
const COLUMNS = PAGE_BYTES;
const CONSTANTS = COLUMNS + 64 * COLUMN_BYTES;
/** The longest formulas need under half of the room before this. */
const TABLE = 8 << 20;

let shared: { memory: WebAssembly.Memory; module: WebAssembly.Module } | undefined;
let loadedSystem: System | undefined;
let loadedTable: Float64Array | undefined;

/** The stepper for each table that the system may be given. */
export function wasmStepper(system: System): (table: Float64Array) => Stepper {
  const { memory, module } = (shared ??= {
    memory: new WebAssembly.Memory({ initial: TABLE / PAGE_BYTES }),
    module: new WebAssembly.Module(bytesOf(STEPPER_BASE64)),
  });
  // A fresh view each time, because growing the memory detaches the old ones.
  const view = (address: number, length?: number): Float64Array =>
    new Float64Array(memory.buffer, address, length);
  const code = new WebAssembly.Module(assemble(system, { constants: CONSTANTS, table: TABLE }));
  const programs = new WebAssembly.Instance(code, { env: { memory, ...CALLS } }).exports;
  const wasm = new WebAssembly.Instance(module, { env: { memory }, programs })
    .exports as unknown as StepperExports;
  if (wasm.COLUMN_STRIDE.value !== COLUMN_STRIDE || wasm.FIRST_GUARD.value !== guardAt(0))
    throw new Error("The Wasm stepper and its TypeScript twin disagree on their memory.");
  const constants = Float64Array.from(system.constants.flatMap((each) => [each, each]));
  const lanes = CONSTANTS + constants.byteLength;
  wasm.configure(
    lanes,
    COLUMNS,
    system.dimension,
    system.slots,
    system.guards,
    system.inputs.length,
    system.outputs,
  );

  function load(table: Float64Array, inputs: readonly Float64Array[], count: number): void {
    if (table.length > 0 && table !== loadedTable) {
      const shortfall = TABLE + table.byteLength - memory.buffer.byteLength;
      if (shortfall > 0) memory.grow(Math.ceil(shortfall / PAGE_BYTES));
      view(TABLE).set((loadedTable = table));
    }
    if (system !== loadedSystem) view(CONSTANTS).set(constants);
    loadedSystem = system;
    copyColumns(inputs, count, view(COLUMNS));
  }

  return (table) => ({
    solve(inputs, count) {
      load(table, inputs, count);
      wasm.solve(count);
      return view(COLUMNS + COLUMN_BYTES * inputs.length, COLUMN_STRIDE * system.outputs);
    },
    trace(inputs, onStep) {
      load(table, inputs, 1);
      const pair = view(lanes);
      const read = (slot: number): number => pair[2 * slot];
      wasm.launch(lanes, 0, 1);
      while (wasm.goesOn(lanes)) {
        wasm.tryStep(lanes + SLOT_BYTES * system.slots);
        if (read(IS_TAKEN) !== 0 && !onStep(read)) break;
      }
      return read;
    },
  });
}
