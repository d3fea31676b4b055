// A first look at a large map: the workers slide a sample of its grid ahead of the whole.

import { axisLength } from "../../../analysis/model/shot/axis.ts";
import { DRAFT_LINES } from "../../../analysis/plot/marks/field.ts";
import { spread } from "../../../analysis/plot/sampling.ts";
import {
  planSweep,
  runSweep,
  type Sweep,
  type SweepResult,
} from "../../../analysis/features/sweep/sweep.ts";
import { MAX_KEPT_SHOTS } from "../../../analysis/study/running/shot-list.ts";
import { pool, useRun, workersStarted } from "../../app/use-study.ts";
import { keyOf } from "../../study/links.ts";
import type { SweepView } from "./views.ts";

/** The sample then adds at most a tenth to the work. */
const MIN_SHOTS = 10 * DRAFT_LINES ** 2;

export interface CoarseMap {
  result: SweepResult;
  /** Of the whole sweep. */
  shots: number;
}

async function coarseMap(sweep: Sweep, signal?: AbortSignal): Promise<CoarseMap> {
  const { axes, shots } = planSweep(sweep, MAX_KEPT_SHOTS);
  const sampled = axes.map((axis) => {
    if (!("values" in axis)) return { ...axis, count: Math.min(axis.count, DRAFT_LINES) };
    const values = spread(axis.values.length, DRAFT_LINES).map((index) => axis.values[index]);
    return { ...axis, values };
  });
  await workersStarted();
  return { result: await runSweep(pool, { ...sweep, axes: sampled }, { signal }), shots };
}

/** Undefined until it is ready, and for any view but a large map. The whole run reports any fault. */
export function useCoarseMap({ view, sweep }: SweepView): CoarseMap | undefined {
  const shots = sweep.axes.reduce((product, axis) => product * axisLength(axis), 1);
  const isLarge = (view === "map" || view === "error") && shots >= MIN_SHOTS;
  const run = useRun(isLarge ? keyOf(sweep) : "", async ({ signal }) =>
    isLarge ? coarseMap(sweep, signal) : undefined,
  );
  return run.status === "done" ? run.result : undefined;
}
