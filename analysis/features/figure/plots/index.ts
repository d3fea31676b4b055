// Where a plot's rows come from: the moments of paths, the ends of a sweep's shots, or any study's own.

import type { Scope } from "../../../model/formula/index.ts";
import { InputError } from "../../../model/input-error.ts";
import type { Plotted } from "../../../plot/rows/plot.ts";
import { Pool, type RunOptions } from "../../../workers/pool.ts";
import { type Study, type StudyResult, kindNamed } from "../../studies.ts";
import type { PlotPanel } from "../figure-file.ts";
import { type PathPanel, planPath, runPathPlot } from "./path.ts";
import { type SweepPanel, planPlot } from "./plan.ts";
import { type Where, planPoints } from "./points.ts";
import type { Quantities } from "./quantities.ts";
import { planRows, rowsPlot } from "./rows.ts";
import { runSweepPlot } from "./sweep.ts";

export function isOfEnds(panel: PlotPanel): panel is SweepPanel {
  return "axes" in panel.study && !isOfPaths(panel);
}

function isOfPaths(panel: PlotPanel): panel is PathPanel {
  return panel.path === true || (panel.slider === "time" && hasPaths(panel.study));
}

/** Whether it is a shot, or a sweep of them. */
export function hasPaths(study: Study): boolean {
  return "solve" in kindNamed(study.kind).schema && !("rows" in study);
}

/** Undefined for a plot whose names are not known until its study has been run. */
export function planOf(panel: PlotPanel): Quantities | undefined {
  if (panel.path && !hasPaths(panel.study))
    throw new InputError(`is for a shot or a sweep, not a ${panel.study.kind} study`, "path");
  if (isOfPaths(panel)) return planPath(panel);
  if (!isOfEnds(panel)) return undefined;
  const plan = planPlot(panel);
  planPoints(plan);
  return plan;
}

export async function runPlot(
  pool: Pool,
  panel: PlotPanel,
  resultOf: (study: Study) => Promise<StudyResult>,
  running: RunOptions,
  where?: Where,
): Promise<Plotted & { warnings: string[]; scope: Scope }> {
  if (isOfPaths(panel))
    return { ...(await runPathPlot(pool, panel, running)), scope: planPath(panel).scope };
  if (isOfEnds(panel))
    return { ...(await runSweepPlot(pool, panel, running, where)), scope: planPlot(panel).scope };
  const result = await resultOf(panel.study);
  return { ...rowsPlot(panel, result), scope: planRows(panel, result).scope };
}
