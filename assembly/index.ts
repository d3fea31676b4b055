// The kernel's exports. Start reading at stepper.ts.

export { CAPACITY, ends, LAUNCH_FIELDS, launches, slideAll } from "./batch";
export { useGrids } from "./surface";
export { beginTrace, segment, traceStep } from "./trace";

/** Memory from here on is the caller's, for grids. */
export function freeMemory(): usize {
  return (__heap_base + 15) & ~15;
}
