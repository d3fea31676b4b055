// Studies as links, and as the commands that do the same.

import type { Presentation } from "../../analysis/study/saved-study.ts";
import {
  checkStudy,
  formatStudy,
  kindNamed,
  parseStudy,
  type Studies,
  type Study,
  type StudyKind,
} from "../../analysis/features/studies.ts";
import { commandLine } from "../../analysis/model/command-line.ts";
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
  // Left to the run, an impossible plank would cost the last good result.
  const { surface, friction } = shotIn(study);
  const list = (surface ?? friction) !== undefined && kindNamed(kind).list?.(study);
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

export type Place = [page: string, options: OptionTexts];

/** Finds the page that shows a study as it was saved. */
export type Placer<Kind extends StudyKind> = (
  study: Studies[Kind],
  saved: Presentation,
  fileName: string,
) => Place;

/** Whether it has data that only this browser can put to its link. */
export function hasData(study: Study): boolean {
  const shot = shotIn(study);
  return (shot.survey ?? shot.waxMap) !== undefined || hasReadings(study);
}

/** A study with grids or readings can only be given to the command as a file. */
export function commandFor(study: Study): string {
  if (hasData(study)) return "npx shufflelab run study.json";
  return commandLine(study.kind, formatStudy(study));
}
