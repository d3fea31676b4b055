// What the two integrators have in common: the numbers that go in, and those that come out.

/** Changes whenever a result's bits may change. Digests are comparable within one version. */
export const ENGINE_VERSION = 4;

/** The most shots that a kernel takes at once. */
export const BLOCK = 2048;

/** A launch is one row of these: the first fields of a Weight (reference/weight.ts), in SI units. */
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

/** The columns of `count` ends, in a buffer of six columns of BLOCK numbers. */
export function endsIn(buffer: Float64Array, count: number): Ends {
  const column = (index: number): Float64Array =>
    buffer.subarray(index * BLOCK, index * BLOCK + count);
  return {
    x: column(0),
    y: column(1),
    drift: column(2),
    time: column(3),
    steps: column(4),
    fate: column(5),
  };
}

export const END_BUFFER_LENGTH = 6 * BLOCK;

/** Of the plain dish. */
export interface Kernel {
  /** Slides up to BLOCK launches to their ends. */
  slide(launches: Float64Array): Ends;
  /** The steps of one launch, each as reference/trace.ts describes. */
  trace(launch: Float64Array, maxSteps?: number): Float64Array[];
}

/** Of any system of equations. Its inputs are a column each, in the system's order. */
export interface Stepper {
  /** A column of BLOCK numbers for each output. They hold until any stepper is next called. */
  solve(inputs: readonly Float64Array[], count: number): Float64Array;
  /** Shows the slots of the first shot after each step, until `onStep` returns false. */
  trace(inputs: readonly Float64Array[], onStep: (read: (slot: number) => number) => boolean): void;
}
