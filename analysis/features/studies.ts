// A study of any kind. It is data: the same object is a command's arguments, a link and a saved file.

import type { Dataset } from "../plot/chart.ts";
import { checkChoice, InputError, quoted } from "../model/input-error.ts";
import { refuseNearMisses } from "../model/near-miss.ts";
import type { OptionTexts } from "../model/shot/options.ts";
import {
  compareRepeat,
  type Fingerprint,
  type Finished,
  type Repeat,
} from "../study/running/repeat.ts";
import { Pool, type RunOptions } from "../workers/pool.ts";
import { KINDS } from "./index.ts";
import type { Kind } from "../study/kind.ts";

export type StudyKind = keyof typeof KINDS;
export const STUDY_KINDS = Object.keys(KINDS) as readonly StudyKind[];

type Types<Name extends StudyKind> =
  (typeof KINDS)[Name] extends Kind<infer Study, infer Result, infer Request, never>
    ? { study: Study; result: Result; request: Request }
    : never;

export type Studies = { [Name in StudyKind]: Types<Name>["study"] };
export type StudyResults = { [Name in StudyKind]: Types<Name>["result"] };
export type StudyRequests = { [Name in StudyKind]: Types<Name>["request"] };
export type Study = Studies[StudyKind];
export type StudyResult = StudyResults[StudyKind];

/** A study as a script may write it, with whatever has a default left out. */
export type StudyRequest<Name extends StudyKind = StudyKind> = {
  [Each in StudyKind]: { kind: Each } & StudyRequests[Each];
}[Name];

export function kindNamed<Name extends StudyKind>(
  name: Name,
): Kind<Studies[Name], StudyResults[Name], StudyRequests[Name]> {
  return KINDS[checkChoice(name, STUDY_KINDS, "kind")] as never;
}

/** The kind of a request, once the request is known to have no misspelt field. */
export function kindFor<Name extends StudyKind>(
  name: Name,
  request: unknown,
): ReturnType<typeof kindNamed<Name>> {
  if (typeof request !== "object" || request === null)
    throw new InputError(`expected an object that describes the study, not ${quoted(request)}`);
  const kind = kindNamed(name);
  refuseNearMisses(request, [...Object.keys(kind.schema), ...(kind.shorthands ?? [])]);
  return kind;
}

export function parseStudy<Name extends StudyKind>(
  name: Name,
  options: OptionTexts,
): Studies[Name] {
  return kindNamed(name).parse(options);
}

/** The options that `parseStudy` reads back as the same study, less its grids and readings. */
export function formatStudy(study: Study): OptionTexts {
  return kindNamed(study.kind).format(study);
}

export function checkStudy(study: StudyRequest): Study {
  return kindFor((Object(study) as Study).kind, study).check(study);
}

export async function runStudy<Name extends StudyKind>(
  pool: Pool,
  study: StudyRequests[Name] & { kind: Name },
  options: RunOptions = {},
): Promise<StudyResults[Name]> {
  return kindFor((Object(study) as typeof study).kind, study).run(pool, study, options);
}

/** Whether a saved study gives today what it gave when it was saved. */
export function compareStudy(saved: Fingerprint & { study: Study }, now: Finished): Repeat {
  return compareRepeat(kindNamed(saved.study.kind).list?.(saved.study), saved, now);
}

/** A result's table, in SI. */
export function resultRows(result: StudyResult): Dataset {
  return kindNamed(result.kind).rows(result);
}
