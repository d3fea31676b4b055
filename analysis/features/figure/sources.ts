// What can become a panel: a named figure, a saved study, or the panels of a saved figure.

import { decodeText } from "../../tables/sheet/decode.ts";
import { checkChoice, InputError } from "../../model/input-error.ts";
import { FIGURE_NAMES, FIGURES, type FigureName } from "./catalogue.ts";
import { readStudy, type SavedStudy } from "../saved-study.ts";
import { kindNamed } from "../studies.ts";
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
export function studyPanel({
  study,
  figure,
  y,
}: Pick<SavedStudy, "study" | "figure" | "y">): NamedPanel {
  const kind = kindNamed(study.kind);
  const own = figure === undefined ? kind.chartFor?.(study) : undefined;
  const chart = figure ?? own?.chart ?? Object.keys(kind.charts).at(0);
  if (chart === undefined)
    throw new InputError(
      `a ${study.kind} study has no figure of its own; plot its rows with --study, --x and --y`,
    );
  return { chart: checkChoice(chart, FIGURE_NAMES), y: own?.y ?? y, study };
}

export function isSaved(noun: "study" | "figure", contents: Uint8Array | string): boolean {
  return new RegExp(`"format"\\s*:\\s*"shufflelab-${noun}"`).test(decodeText(contents));
}

/** A saved figure, or a saved study as a figure of one panel. */
export function readFigureOrStudy(contents: Uint8Array | string): FigureFile {
  if (!isSaved("study", contents)) return readFigure(contents);
  const saved = readStudy(contents);
  return { units: saved.units, panels: [studyPanel(saved)] };
}
