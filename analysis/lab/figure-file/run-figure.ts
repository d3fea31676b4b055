// From a figure's file to a chart that can be drawn. It runs wherever a pool does.

import type { AnyChart, Chart, Drawing } from "../../plot/chart.ts";
import { printFigure, type Figure } from "../../plot/export/print.ts";
import { plotChart, plotWarnings } from "../../features/sweep/plot/chart.ts";
import { markupOf, plainMarkup, typesetLabels } from "../../features/sweep/plot/labels.ts";
import { gridChart } from "../../plot/panels/chart.ts";
import { InputError } from "../../model/input-error.ts";
import type { Pool, RunOptions } from "../../workers/pool.ts";
import { figureNamed } from "../catalogue.ts";
import { runStudy } from "../study.ts";
import { sweepWarnings } from "../../features/sweep/kind.ts";
import { inPanel } from "./check.ts";
import {
  isPlot,
  type FigureFile,
  type NamedPanel,
  type Panel,
  type PlotPanel,
} from "./figure-file.ts";
import type { Where } from "./points.ts";
import { runPlot } from "./run-plot.ts";
import { checkFigure } from "./saved-figure.ts";

export interface FigureChart extends AnyChart {
  /** What must not go unsaid, and the picture does not show. */
  warnings: string[];
}

async function runPanel(
  pool: Pool,
  panel: Panel,
  running: RunOptions,
  where?: Where,
): Promise<Chart & Pick<FigureChart, "warnings">> {
  const { legend, heading = "" } = panel;
  const dressed = (chart: Chart, more: Partial<Drawing>): Chart => ({
    ...chart,
    draw: (style) => ({ ...chart.draw(style), legend, ...more }),
  });
  if (!isPlot(panel)) {
    const chart = figureNamed(panel.chart).chart(
      await runStudy(pool, panel.study, running),
      panel.y,
    );
    return { ...dressed(chart, { heading: plainMarkup(heading) }), warnings: [] };
  }
  const outlines = await typesetLabels(panel);
  const plot = await runPlot(pool, panel, running, where);
  // Shots that left the plank, and rows with no answer, are in the caption.
  return {
    ...dressed(plotChart(plot), { heading: markupOf(heading), outlines }),
    warnings: [
      ...plotWarnings(plot),
      ...sweepWarnings(panel.study, { ...plot.sweep, not_at_rest: 0, unsolved: 0 }),
    ],
  };
}

/** Runs every panel's study. The figure's size and style have no say until `printFigureFile`. */
export async function runFigure(
  pool: Pool,
  figure: FigureFile,
  { signal, onProgress }: RunOptions = {},
  where?: Where,
): Promise<FigureChart> {
  const { panels, columns = 2 } = checkFigure(figure);
  const charts = [];
  for (const [i, panel] of panels.entries()) {
    const running: RunOptions = {
      signal,
      onProgress: (done, total) => onProgress?.(i * total + done, panels.length * total),
    };
    const rethrow = (error: unknown): never =>
      inPanel(i, panels.length, () => {
        throw error;
      });
    charts.push(await runPanel(pool, panel, running, where).catch(rethrow));
  }
  return { ...gridChart(charts, columns), warnings: charts.flatMap(({ warnings }) => warnings) };
}

/** A named figure of a sweep, as a plot whose formulas can be changed. Its study is run, to see which laws apply. */
export async function asPlot(pool: Pool, { chart, y, ...panel }: NamedPanel): Promise<PlotPanel> {
  const { study } = panel;
  const { plot } = figureNamed(chart).chart(await runStudy(pool, study), y);
  if (!plot || study.kind !== "sweep") throw new InputError(`${chart} is not a figure of a sweep`);
  return { ...plot, ...panel, study };
}

/** The chart at the size and in the style that its file asks for. */
export function printFigureFile(chart: AnyChart, { title = "", ...options }: FigureFile): Figure {
  return printFigure(chart, { title, ...options });
}
