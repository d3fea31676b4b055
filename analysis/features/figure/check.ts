// Checks what a schema cannot: each panel's study, formulas and points.

import { checkEdits } from "../../plot/marks/editing.ts";
import { panelLetter } from "../../plot/panels/grid.ts";
import { InputError, withLocation } from "../../model/input-error.ts";
import { figureNamed } from "./catalogue.ts";
import { checkStudy } from "../studies.ts";
import { isPlot, type FigureFile, type Panel } from "./figure-file.ts";
import { planOf } from "./plots/index.ts";

/** Runs `use`, and says which of several panels any bad input belongs to. */
export function inPanel<T>(index: number, count: number, use: () => T): T {
  return count === 1 ? use() : withLocation(`panel (${panelLetter(index)})`, use);
}

function checkPanel(given: Panel): Panel {
  const panel = { ...given, study: checkStudy(given.study) };
  if (isPlot(panel)) planOf(panel);
  else {
    const { kinds } = figureNamed(panel.chart);
    if (!kinds.includes(panel.study.kind))
      throw new InputError(`${panel.chart} shows a ${kinds[0]} study, not a ${panel.study.kind}`);
    checkEdits(panel, true);
  }
  return panel;
}

export function checkPanels(figure: FigureFile): FigureFile {
  const panels = figure.panels.map((panel, i, all) =>
    inPanel(i, all.length, () => checkPanel(panel)),
  );
  return { ...figure, panels };
}
