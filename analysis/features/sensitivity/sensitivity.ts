// What drift, or any output, depends on most: at one shot, and over ranges of inputs (Sobol' indices).

import { groupDigits } from "../../maths/decimal.ts";
import { BLOCK } from "../../engine/kernel.ts";
import { hypot } from "../../maths/elementary.ts";
import {
  designColumn,
  groupSums,
  sobolIndices,
  type SobolIndex,
} from "../../maths/statistics/sobol-indices.ts";
import { checkList, checkWhole, InputError } from "../../model/input-error.ts";
import { showCount } from "../../model/quantity.ts";
import { resultFieldsOf } from "../../model/derived/planning.ts";
import {
  inputOf,
  withImpliedConstants,
  withInputs,
  type InputName,
} from "../../model/shot/records/inputs.ts";
import type { Output } from "../../model/shot/records/outputs.ts";
import { checkBounds, setUpVaried, type Bounds } from "../../model/shot/release.ts";
import { emptyResults, type ShotResult } from "../../model/shot/result.ts";
import { checkSeed, DEFAULT_SAMPLES, SAMPLE_LIMITS } from "../../model/shot/sampling.ts";
import { PLAIN_TOLERANCE, type Setup } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import type { Job } from "../../workers/job.ts";
import { Pool, type RunOptions } from "../../workers/pool.ts";
import type { Tally } from "../../study/running/results.ts";
import { openList, streamSpans, type ShotList, type Span } from "../../study/running/shot-list.ts";
import type { Summary } from "../../study/running/summary.ts";
import { simulate } from "../../study/shot.ts";
import { EXPLAINED, explainedAt, explaining } from "./explained.ts";
import { localEffects, type LocalEffect } from "./local.ts";

export interface Sensitivity {
  shot?: Shot;
  /** Each is uniform between its bounds. With none, only the local effects are found. */
  inputs?: readonly Bounds[];
  /** Base points of the Sobol' sequence. Each takes two shots, and one more for each input. */
  samples?: number;
  seed?: number;
  /** A formula for the output to explain, in place of drift. */
  of?: string;
}

export type WholeSensitivity = Required<Omit<Sensitivity, "of">> & Pick<Sensitivity, "of">;

interface SensitivityPlan extends WholeSensitivity {
  setup: Setup;
  output: Output;
  shots: number;
  /** The shot in the middle of the ranges. */
  centre: Shot;
}

export function planSensitivity({
  shot: fixed = {},
  inputs: given = [],
  samples = DEFAULT_SAMPLES,
  seed,
  of,
}: Sensitivity): SensitivityPlan {
  checkList(given, "inputs");
  const shot = withImpliedConstants(
    fixed,
    given.map((bounds) => (Object(bounds) as Bounds).name),
    [of],
  );
  const inputs = given.map((bounds) => checkBounds(bounds, shot, "input name"));
  const { setup, output } = explaining(of, setUpVaried(shot, inputs));
  checkWhole(samples, ...SAMPLE_LIMITS, "samples");
  const centre = withInputs(
    shot,
    inputs.map(({ name, low, high }) => [inputOf(shot, name), (low + high) / 2]),
  );
  return {
    shot,
    inputs,
    samples,
    seed: checkSeed(seed),
    ...(of !== undefined && { of }),
    output,
    setup,
    centre,
    shots: inputs.length > 0 ? samples * (inputs.length + 2) : 1,
  };
}

export function sensitivityList({ shot, setup, inputs, shots, seed }: SensitivityPlan): ShotList {
  const designs = inputs.map((_, input) => designColumn(inputs.length, input, seed));
  const fill: ShotList["fill"] = (columns, first, count) =>
    inputs.forEach(({ name, low, high }, input) => {
      const column = columns[inputOf(shot, name).key].subarray(0, count);
      designs[input](column, first);
      for (let row = 0; row < count; row++) column[row] = low + (high - low) * column[row];
    });
  return { setup, shots, fill };
}

/** For the output, and for drift, whose mean and spread are given whatever is explained. */
type Pair<T> = readonly [output: T, drift: T];

/** The bootstrap resamples about this many groups of points. */
const GROUPS = 128;

export const sensitivityJob: Job<
  SensitivityPlan & { pivots: Pair<number> },
  Span,
  Tally & { sums: Pair<Float64Array>; valueless: number }
> = {
  name: "sensitivity",
  open(plan) {
    const slide = openList(sensitivityList(plan));
    const results = emptyResults(BLOCK * (plan.inputs.length + 2), resultFieldsOf(plan.setup));
    // A power of two, so that each group is evenly spread and lies within one task.
    let groupSize = 1;
    while (groupSize < BLOCK && groupSize * GROUPS < plan.samples) groupSize *= 2;
    return (span) => {
      const tally = slide(span, results);
      const [values, drifts] = [
        plan.of === undefined ? results.drift_m : (results[EXPLAINED] as Float64Array),
        results.drift_m,
      ].map((column) => column.subarray(0, plan.inputs.length > 0 ? span.count : 0));
      const sumsOf = (column: Float64Array, pivot: number): Float64Array =>
        groupSums(column, plan.inputs.length, groupSize, pivot);
      const sums = sumsOf(values, plan.pivots[0]);
      if (plan.of === undefined) return { ...tally, sums: [sums, sums], valueless: 0 };
      const valueless = values.reduce((count, value) => count + Number(!Number.isFinite(value)), 0);
      return { ...tally, sums: [sums, sumsOf(drifts, plan.pivots[1])], valueless };
    };
  },
};

export interface SensitivityResult extends Summary, WholeSensitivity {
  kind: "sensitivity";
  /** The shot in the middle of the ranges, its result, and each input's effect on it. */
  centre: Shot;
  result: ShotResult;
  local: LocalEffect[];
  /** What is explained, and in SI its value at the centre, its mean and its standard deviation. */
  output: Output;
  value: number | null;
  mean: number;
  sd: number;
  mean_drift_m: number;
  sd_drift_m: number;
  /** False if the output varies by no more than the engine's own error. There are then no indices. */
  has_variance: boolean;
  /** A shot that left the plank counts, with its results at the edge. */
  indices: Partial<Record<InputName, SobolIndex>>;
}

export async function runSensitivity(
  pool: Pool,
  sensitivity: Sensitivity,
  options?: RunOptions,
): Promise<SensitivityResult> {
  const plan = planSensitivity(sensitivity);
  const { shot, inputs, samples, seed, of, output, centre } = plan;
  const result = simulate(centre);
  const { value } = explainedAt(centre, of);
  const pivots = [value ?? 0, result.drift_m] as const;
  const parts: Pair<Float64Array>[] = [];
  let valueless = 0;
  const gather = (part: { sums: Pair<Float64Array>; valueless: number }): void => {
    parts.push(part.sums);
    valueless += part.valueless;
  };
  const spanSize = BLOCK * (inputs.length + 2);
  const summary = await streamSpans(
    pool,
    sensitivityJob,
    { ...plan, pivots },
    spanSize,
    gather,
    options,
  );
  if (valueless > 0)
    throw new InputError(
      `has no value for ${groupDigits(valueless)} of ${showCount(summary.shots, "shot")}, so it has no variance to share out; narrow the ranges`,
      "of",
    );
  const analyse = (which: 0 | 1) => {
    const sums = Float64Array.from(parts.flatMap((part) => [...part[which]]));
    const { mean, variance, indices } =
      inputs.length > 0
        ? sobolIndices(sums, inputs.length, seed)
        : { mean: 0, variance: 0, indices: [] };
    return { mean: pivots[which] + mean, deviation: Math.sqrt(variance), indices };
  };
  const found = analyse(0);
  const ofDrift = of === undefined ? found : analyse(1);
  const { mean, deviation } = found;
  const has_variance = deviation > Math.min(PLAIN_TOLERANCE, 1e-6 * hypot(mean, deviation));
  const indices = has_variance
    ? Object.fromEntries(inputs.map(({ name }, i) => [name, found.indices[i]]))
    : {};
  return {
    kind: "sensitivity",
    ...summary,
    shot,
    inputs,
    samples,
    seed,
    centre,
    result,
    ...(of !== undefined && { of }),
    local: localEffects(centre, of),
    output,
    value,
    mean: inputs.length > 0 ? mean : (value ?? NaN),
    sd: deviation,
    mean_drift_m: ofDrift.mean,
    sd_drift_m: ofDrift.deviation,
    has_variance,
    indices,
  };
}
