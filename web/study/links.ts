// Studies as links, and as the commands that do the same.

import { MAX_FAMILY } from "../../analysis/plot/marks/looks.ts";
import type { Presentation } from "../../analysis/study/saved-study.ts";
import {
  checkStudy,
  formatStudy,
  kindNamed,
  parseStudy,
  type Studies,
  type Study,
  type StudyKind,
} from "../../analysis/lab/study.ts";
import { commandLine } from "../../analysis/model/command-line.ts";
import { axisLength } from "../../analysis/model/shot/axis.ts";
import {
  parseChoice,
  textOf,
  without,
  type OptionTexts,
} from "../../analysis/model/shot/options.ts";
import type { Shot } from "../../analysis/model/shot/shot.ts";
import { checkPlanks } from "../../analysis/study/running/shot-list.ts";
import { GRID_OPTIONS, gridOptions, linkedGrids } from "./grids.ts";
import { scaledTo } from "./observed.ts";
import { hasReadings, linkedReadings, readingOptions, READINGS } from "./readings.ts";

export function viewIn<View extends string>(
  options: OptionTexts,
  views: Record<View, unknown>,
): View {
  const names = Object.keys(views) as View[];
  return parseChoice(textOf(options, "view") ?? names[0], names, "view");
}

/** The study in a link, with the grids and readings that it names. */
export function uncheckedStudy(kind: StudyKind, options: OptionTexts): Study {
  const kept = [...GRID_OPTIONS, ...(kindNamed(kind).files ? [READINGS, "source"] : [])];
  const parsed: Study = parseStudy(kind, without(options, "view", ...kept));
  const study = {
    ...parsed,
    ...linkedReadings(kind, options),
    ...("shot" in parsed && { shot: { ...parsed.shot, ...linkedGrids(options) } }),
  };
  return "tracks" in study ? scaledTo(study, shotIn(study), options) : study;
}

/** Reads and checks the study in a link. */
export function linkedStudy<Kind extends StudyKind>(
  kind: Kind,
  options: OptionTexts,
): Studies[Kind] {
  const study = checkStudy(uncheckedStudy(kind, options)) as Studies[Kind];
  // Left to the run, an impossible plank would cost the last good result. A sweep checks its own.
  const { surface, friction } = shotIn(study);
  const list =
    (surface ?? friction) !== undefined && kind !== "sweep" && kindNamed(kind).list?.(study);
  if (list) checkPlanks(list);
  return study;
}

export function shotIn(study: Study): Shot {
  return "shot" in study ? study.shot : {};
}

export function linkOptions(study: Study, view?: string): OptionTexts {
  const named: OptionTexts = view === undefined ? [] : [["view", view]];
  const options = [
    ...named,
    ...formatStudy(study),
    ...gridOptions(shotIn(study)),
    ...readingOptions(study),
  ];
  // A link with no options at all would mean the page's default study.
  return options.length > 0 || !("shot" in study) ? options : [["offset", "0"]];
}

/** Tells studies apart, without spelling out their grids. */
export function keyOf(study: Study): string {
  return JSON.stringify([study.kind, linkOptions(study)]);
}

const SWEEP_VIEWS: Partial<Record<string, string>> = {
  "drift-map": "map",
  "error-map": "error",
  collapse: "collapse",
};

/** The page that shows a study as it was saved: in its view, or failing that as its named figure. */
export function placeOf(
  study: Study,
  { figure = "", view, y }: Presentation,
): [page: string, options: OptionTexts] {
  if (study.kind === "scatter") return ["sensitivity", linkOptions(study, "hand")];
  if (study.kind === "sensitivity")
    return ["sensitivity", linkOptions(study, study.inputs.length > 0 ? "global" : "local")];
  if (study.kind === "shot" || study.kind === "hanger" || study.kind === "centre-line")
    return [study.kind, linkOptions(study)];
  if (study.kind !== "sweep")
    return [
      study.kind,
      linkOptions(study, Object.hasOwn(kindNamed(study.kind).charts, figure) ? figure : undefined),
    ];
  if (view === "trust" || view === "gradient") return ["sensitivity", linkOptions(study, view)];
  if (study.axes.length === 0) return ["shot", linkOptions({ ...study, kind: "shot" })];
  const isMap = study.axes.length === 2 && axisLength(study.axes[0]) > MAX_FAMILY;
  const shown =
    SWEEP_VIEWS[figure] ?? (study.axes.length > 2 ? "collapse" : isMap ? "map" : "curves");
  // The named figures are of drift, unless the file says otherwise.
  const plotted = y ?? (figure && (study.solve ?? study.spread) ? "drift" : undefined);
  return ["sweep", [...linkOptions(study, shown), ...(plotted ? [["y", plotted] as const] : [])]];
}

/** Whether it has data that only this browser can put to its link. */
export function hasData(study: Study): boolean {
  const shot = shotIn(study);
  return (shot.survey ?? shot.waxMap) !== undefined || hasReadings(study);
}

/** A study with grids or readings can only be given to the command as a file. */
export function commandFor(study: Study): string {
  if (hasData(study)) return "npx shufflelab run study.json";
  return commandLine(study.kind === "scatter" ? "sensitivity" : study.kind, formatStudy(study));
}
