// Loads the Wasm kernel and copies numbers in and out of its memory.

import type { Setup } from "../model/shot/setup.ts";
import { MISSED_TIME, RULE } from "./collocation-rule.ts";
import { KERNEL_BASE64 } from "./kernel-bytes.ts";
import { COLUMN_STRIDE, END_BUFFER_LENGTH, endsIn, type Kernel, LAUNCH_FIELDS } from "./kernel.ts";
import { referenceKernel } from "./reference/index.ts";

interface KernelExports {
  memory: WebAssembly.Memory;
  COLUMN_STRIDE: { value: number };
  LAUNCH_FIELDS: { value: number };
  launches: { value: number };
  ends: { value: number };
  segment: { value: number };
  rule: { value: number };
  slideAll(count: number): void;
  beginTrace(): void;
  traceStep(): number;
}

const SEGMENTS_A_BUFFER = 8;
/** Every field differs and matters, so two that were swapped would change the answer. */
const PROBE_LAUNCH = [
  6, 0.25, 0.01, 0.001, 0.002, 0.07, 0.003, 0.2, 0.1, 0.96, 0.28, 1e-9, 0.5, 0.18,
].map((value) => Float64Array.of(value));

export const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** Copies the first rows of some columns into a module's memory. */
export function copyColumns(
  columns: readonly Float64Array[],
  count: number,
  into: Float64Array,
): void {
  columns.forEach((column, i) => {
    if (count === 1) into[i * COLUMN_STRIDE] = column[0];
    else into.set(column.subarray(0, count), i * COLUMN_STRIDE);
  });
}

let isSupported: boolean | undefined;

/** False in an old browser, on an old processor, and where a security setting turns Wasm off. */
export function hasWasmSimd(): boolean {
  return (isSupported ??=
    typeof WebAssembly !== "undefined" && WebAssembly.validate(bytesOf(KERNEL_BASE64)));
}

/** Where Wasm cannot run, the twin gives the same bits, more slowly. */
export const runsInWasm = ({ engine }: Setup): boolean => engine === "wasm" && hasWasmSimd();

function instantiate(): KernelExports {
  return new WebAssembly.Instance(new WebAssembly.Module(bytesOf(KERNEL_BASE64)))
    .exports as unknown as KernelExports;
}

function checkLayout(wasm: KernelExports, kernel: Kernel): void {
  const agrees =
    wasm.COLUMN_STRIDE.value === COLUMN_STRIDE &&
    wasm.LAUNCH_FIELDS.value === LAUNCH_FIELDS.length &&
    JSON.stringify(kernel.slide(PROBE_LAUNCH, 1)) ===
      JSON.stringify(referenceKernel.slide(PROBE_LAUNCH, 1));
  if (!agrees) throw new Error("The Wasm kernel and its TypeScript twin disagree on a probe shot.");
}

export function loadWasmKernel(): Kernel {
  const wasm = instantiate();
  const view = (address: number, length: number): Float64Array =>
    new Float64Array(wasm.memory.buffer, address, length);
  const rule = [MISSED_TIME, ...RULE].flatMap((record) =>
    Object.values<number | readonly number[]>({ ...record }).flat(),
  );
  view(wasm.rule.value, 2 * rule.length).set(rule.flatMap((number) => [number, number]));

  const columns = view(wasm.launches.value, COLUMN_STRIDE * LAUNCH_FIELDS.length);
  const kernel: Kernel = {
    slide(launches, count) {
      copyColumns(launches, count, columns);
      wasm.slideAll(count);
      return endsIn(view(wasm.ends.value, END_BUFFER_LENGTH), count);
    },
    trace(launches, maxSteps = Infinity) {
      copyColumns(launches, 1, columns);
      wasm.beginTrace();
      const segments: Float64Array[] = [];
      // Segments share a buffer, which costs more to make than a step does.
      let spare = new Float64Array(0);
      for (let length = wasm.traceStep(); length > 0; length = wasm.traceStep()) {
        if (spare.length < length) spare = new Float64Array(SEGMENTS_A_BUFFER * length);
        spare.set(view(wasm.segment.value, length));
        if (segments.push(spare.subarray(0, length)) >= maxSteps) break;
        spare = spare.subarray(length);
      }
      return segments;
    },
  };
  checkLayout(wasm, kernel);
  return kernel;
}
