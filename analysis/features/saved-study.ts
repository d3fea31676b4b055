// The file of a study of any kind.

import { KINDS } from "./index.ts";
import type { Finished } from "../study/running/repeat.ts";
import {
  readStudyOf,
  studySchemaOf,
  writeStudyOf,
  type Presentation,
  type Saved,
} from "../study/saved-study.ts";
import { kindFor, kindNamed, type Study, type StudyRequest } from "./studies.ts";

export type SavedStudy = Saved<Study>;

export const studySchema = studySchemaOf<Study>(KINDS);

/** The text of a study's file. `result` is what the study gave, which a later run is held to. */
export function writeStudy(study: StudyRequest, result: Finished, shown?: Presentation): string {
  return writeStudyOf(kindFor((Object(study) as Study).kind, study), study as Study, result, shown);
}

export function readStudy(contents: Uint8Array | string): SavedStudy {
  return readStudyOf(studySchema, ({ kind }) => kindNamed(kind), contents);
}
