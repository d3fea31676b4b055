// Checks what a schema cannot: each panel's study, formulas and points.

import { panelLetter } from "../../plot/panels/grid.ts";
import { InputError, withLocation } from "../../model/input-error.ts";
import { figureNamed } from "../catalogue.ts";
import { checkStudy } from "../study.ts";
import { isPlot, type FigureFile, type Panel } from "./figure-file.ts";
import { planPlot } from "./plan.ts";
import { planPoints } from "./points.ts";

/** Runs `use`, and says which of several panels any bad input belongs to. */
export function inPanel<T>(index: number, count: number, use: () => T): T {
  return count === 1 ? use() : withLocation(() => `panel (${panelLetter(index)})`, use);
}

function checkPanel(given: Panel): Panel {
  const panel = { ...given, study: checkStudy(given.study) } as Panel;
  const { kind } = panel.study;
  const [name, kinds] = isPlot(panel)
    ? ["a plot", ["sweep"]]
    : [panel.chart, figureNamed(panel.chart).kinds];
  if (!kinds.includes(kind))
    throw new InputError(`${name} shows a ${kinds[0]} study, not a ${kind}`);
  if (isPlot(panel)) planPoints(planPlot(panel));
  return panel;
}

export function checkPanels(figure: FigureFile): FigureFile {
  const panels = figure.panels.map((panel, i, all) =>
    inPanel(i, all.length, () => checkPanel(panel)),
  );
  return { ...figure, panels };
}
