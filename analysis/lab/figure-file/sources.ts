// What can become a panel: a named figure, a saved study, or the panels of a saved figure.

import { MAX_FAMILY } from "../../features/sweep/plot/looks.ts";
import { isDrift, leadingOutput } from "../../features/sweep/output.ts";
import { decodeText } from "../../tables/sheet/decode.ts";
import { checkChoice, InputError } from "../../model/input-error.ts";
import { outputsOf } from "../../model/derived/planning.ts";
import { axisLength } from "../../model/shot/axis.ts";
import { MAX_KEPT_SHOTS, planSweep } from "../../features/sweep/sweep.ts";
import { FIGURE_NAMES, FIGURES, type FigureName } from "../catalogue.ts";
import { readStudy, type SavedStudy } from "../saved-study.ts";
import { kindNamed } from "../study.ts";
import type { FigureFile, NamedPanel } from "./figure-file.ts";
import { readFigure } from "./saved-figure.ts";

/** The named figure, with the study that it shows unless told otherwise. */
export function namedPanel(chart: FigureName): NamedPanel {
  const { kind, options } = FIGURES[checkChoice(chart, FIGURE_NAMES)];
  if (kindNamed(kind).files)
    throw new InputError(
      `${chart} shows readings from a file; save its study with chart --save, and give that`,
    );
  return { chart, study: kindNamed(kind).parse(options) };
}

/** A study that was saved with no figure gets the first that suits it. */
function studyPanel({ study, figure, y }: SavedStudy): NamedPanel {
  if (figure !== undefined) return { chart: checkChoice(figure, FIGURE_NAMES), y, study };
  if (study.kind === "sweep") {
    const isMap = study.axes.length === 2 && axisLength(study.axes[0]) > MAX_FAMILY;
    const output = leadingOutput(study, outputsOf(planSweep(study, MAX_KEPT_SHOTS).setup));
    return {
      chart: isMap ? "drift-map" : "drift-crown",
      y: isDrift(output) ? y : output.symbol,
      study,
    };
  }
  const chart = FIGURE_NAMES.find((name) => FIGURES[name].kinds.includes(study.kind));
  if (!chart) throw new InputError(`a ${study.kind} study has no figure`);
  return { chart, study };
}

export function isSavedStudy(contents: Uint8Array | string): boolean {
  return /"format"\s*:\s*"shufflelab-study"/.test(decodeText(contents));
}

/** A saved figure, or a saved study as a figure of one panel. */
export function readFigureOrStudy(contents: Uint8Array | string): FigureFile {
  if (!isSavedStudy(contents)) return readFigure(contents);
  const saved = readStudy(contents);
  return { units: saved.units, panels: [studyPanel(saved)] };
}
