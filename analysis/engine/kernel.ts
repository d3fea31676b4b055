// What the two integrators have in common: the numbers that go in, and those that come out.

/** Changes whenever a result's bits may change. Digests are comparable within one version. */
export const ENGINE_VERSION = 5;

/** The most shots that a kernel takes at once. */
export const BLOCK = 2048;
/** Columns in one buffer lie this far apart. At a power of two, they would all compete for one line of the cache. */
export const COLUMN_STRIDE = BLOCK + 8;

/** A kernel takes a column of each of these: the first fields of a Weight (reference/weight.ts), in SI units. */
export const LAUNCH_FIELDS = [
  "length",
  "halfWidth",
  "curvature",
  "tilt",
  "grade",
  "mu",
  "muSlope",
  "startX",
  "startY",
  "launchCos",
  "launchSin",
  "tolerance",
  "speed",
  "distance",
] as const;

/** A column each. They belong to the kernel, and hold until it is next called. */
export interface Ends {
  x: Float64Array;
  y: Float64Array;
  drift: Float64Array;
  time: Float64Array;
  steps: Float64Array;
  fate: Float64Array;
  /** m. With a formula or a disc: the tolerance, or what was held instead if that is wider. */
  accuracy?: Float64Array;
}

/** The columns of `count` ends, in a buffer of six. */
export function endsIn(buffer: Float64Array, count: number): Ends {
  const column = (index: number): Float64Array =>
    buffer.subarray(index * COLUMN_STRIDE, index * COLUMN_STRIDE + count);
  return {
    x: column(0),
    y: column(1),
    drift: column(2),
    time: column(3),
    steps: column(4),
    fate: column(5),
  };
}

export const END_BUFFER_LENGTH = 6 * COLUMN_STRIDE;

/** Of the plain dish. */
export interface Kernel {
  /** Slides up to BLOCK launches to their ends. */
  slide(launches: readonly Float64Array[], count: number): Ends;
  /** The steps of the first, each as reference/trace.ts describes. */
  trace(launches: readonly Float64Array[], maxSteps?: number): Float64Array[];
}

export type Read = (slot: number) => number;

/** Of any system of equations. Its inputs are a column each, in the system's order. */
export interface Stepper {
  /** A column for each output, COLUMN_STRIDE apart. They hold until any stepper is next called. */
  solve(inputs: readonly Float64Array[], count: number): Float64Array;
  /** Shows the slots of the first shot after each step, until `onStep` returns false, and returns them. */
  trace(inputs: readonly Float64Array[], onStep: (read: Read) => boolean): Read;
}
