// The kinds of study that have pages of their own, and where a saved one of each opens.

import type { SavedStudy } from "../../analysis/features/saved-study.ts";
import { kindNamed, type StudyKind } from "../../analysis/features/studies.ts";
import { linkOptions, type Place, type Placer } from "../study/links.ts";
import { placeScatter, placeSensitivity } from "./sensitivity/place.ts";
import { placeSweep } from "./sweep/place.ts";

const onOwnPage: Placer<StudyKind> = (study) => [study.kind, linkOptions(study)];

const onGeneralPage: Placer<StudyKind> = (study, { figure = "" }) => [
  study.kind,
  linkOptions(study, Object.hasOwn(kindNamed(study.kind).charts, figure) ? figure : undefined),
];

const PLACERS: { [Kind in StudyKind]?: Placer<Kind> } = {
  sweep: placeSweep,
  sensitivity: placeSensitivity,
  scatter: placeScatter,
  shot: onOwnPage,
  hanger: onOwnPage,
  "centre-line": onOwnPage,
};

export function placeOf(saved: SavedStudy, fileName: string): Place {
  const place = (PLACERS[saved.study.kind] ?? onGeneralPage) as Placer<StudyKind>;
  return place(saved.study, saved, fileName);
}
