// From a figure's file to a chart that can be drawn. It runs wherever a pool does.

import { pickBy } from "../../maths/lists.ts";
import type { Scope } from "../../model/formula/index.ts";
import type { AnyChart, Chart } from "../../plot/chart.ts";
import { printFigure, type Figure } from "../../plot/export/print.ts";
import { editedChart, type Scales, scalesOf } from "../../plot/marks/editing.ts";
import { gridChart } from "../../plot/panels/chart.ts";
import { InputError } from "../../model/input-error.ts";
import type { PlotOptions } from "../../plot/plot-options.ts";
import { plotChart, plotWarnings } from "../../plot/rows/chart.ts";
import type { Pool, RunOptions } from "../../workers/pool.ts";
import { figureNamed } from "./catalogue.ts";
import { runStudy, type Study, type StudyResult } from "../studies.ts";
import { inPanel } from "./check.ts";
import {
  isPlot,
  type FigureFile,
  type NamedPanel,
  type Panel,
  type PlotPanel,
} from "./figure-file.ts";
import { runPlot } from "./plots/index.ts";
import type { Where } from "./plots/points.ts";
import { checkFigure } from "./saved-figure.ts";

/** What it takes to edit a panel. */
export interface PanelFacts {
  scales: Scales;
  /** What a plot's formulas may name. */
  scope?: Scope;
  /** A named figure, as formulas. */
  plot?: PlotOptions;
}

export type FigureChart = AnyChart & {
  /** What must not go unsaid, and the picture does not show. */
  warnings: string[];
  facts: PanelFacts[];
};

export interface FigureRun extends RunOptions {
  where?: Where;
  /** By study. A caller that keeps it spares a run of the same study for each change of a label. */
  results?: Map<string, StudyResult>;
}

export async function runPanel(
  pool: Pool,
  panel: Panel,
  { where, results, ...running }: FigureRun,
): Promise<Chart & PanelFacts & { warnings: string[] }> {
  async function resultOf(study: Study): Promise<StudyResult> {
    const key = JSON.stringify(study);
    const result = results?.get(key) ?? (await runStudy(pool, study, running));
    results?.set(key, result);
    return result;
  }
  if (isPlot(panel)) {
    const { scope, warnings, ...plot } = await runPlot(pool, panel, resultOf, running, where);
    const chart = await editedChart(plotChart(plot), panel);
    return {
      ...chart,
      scope,
      scales: scalesOf(chart),
      warnings: [...chart.warnings, ...plotWarnings(plot), ...warnings],
    };
  }
  const own = figureNamed(panel.chart).chart(await resultOf(panel.study), panel.y);
  if (panel.slider === undefined || (panel.slider === "time" && !("axes" in panel.study)))
    return { ...(await editedChart(own, panel)), scales: scalesOf(own) };
  if (!own.plot || !("axes" in panel.study) || panel.slider === "time")
    throw new InputError(`${panel.chart} can have no slider of ${panel.slider}`, "slider");
  return {
    ...(await runPanel(pool, asPlot(panel, own.plot), running)),
    plot: own.plot,
    title: own.title,
  };
}

/** Runs every panel's study. The figure's size and style have no say until `printFigureFile`. */
export async function runFigure(
  pool: Pool,
  figure: FigureFile,
  options: FigureRun = {},
): Promise<FigureChart> {
  const { panels, columns = 2 } = checkFigure(figure);
  const { results = new Map<string, StudyResult>() } = options;
  const keys = panels.map(({ study }) => JSON.stringify(study));
  for (const key of results.keys()) if (!keys.includes(key)) results.delete(key);
  const charts = [];
  for (const [i, panel] of panels.entries()) {
    const onProgress = (done: number, total: number): void =>
      options.onProgress?.(i * total + done, panels.length * total);

    const running = { ...options, results, onProgress };
    charts.push(await inPanel(i, panels.length, () => runPanel(pool, panel, running)));
  }
  return {
    ...gridChart(charts, columns),
    warnings: charts.flatMap(({ warnings }) => warnings),
    facts: charts,
  };
}

/** A named figure as a plot, whose formulas can be changed. */
export function asPlot(panel: NamedPanel, plot: PlotOptions): PlotPanel {
  const edits = pickBy(panel, (key, value) => value !== undefined && !["chart", "y"].includes(key));
  return { ...plot, ...edits };
}

/** The chart at the size and in the style that its file asks for. */
export function printFigureFile(chart: AnyChart, { title = "", ...options }: FigureFile): Figure {
  return printFigure(chart, { title, ...options });
}
