// What a study has read from files, in links.

import { kindNamed, type Study, type StudyKind } from "../../analysis/features/studies.ts";
import { textOf, type OptionTexts } from "../../analysis/model/shot/options.ts";
import { KEYS } from "../app/store/records.ts";
import { keeper } from "./kept.ts";

export const READINGS = "readings";

type Readings = Record<string, unknown>;

/** The study's own check judges them. */
const kept = keeper<Readings>(
  KEYS.readings,
  "a link cannot hold a file's readings, and this browser does not have those that it names. Open the saved study, or the file, instead",
  (stored) => stored,
);

/** By their first field, so that a long table is hashed only once. */
const known = new WeakMap<object, Readings>();

function fieldsOf(kind: StudyKind, from: object): [string, object][] {
  const fields: readonly string[] = kindNamed(kind).files?.fields ?? [];
  return fields.flatMap((field): [string, object][] => {
    const value = (from as Readings)[field];
    return value && Object.keys(value).length > 0 ? [[field, value]] : [];
  });
}

export function hasReadings(study: Study): boolean {
  return fieldsOf(study.kind, study).length > 0;
}

export function readingOptions(study: Study): OptionTexts {
  const fields = fieldsOf(study.kind, study);
  if (fields.length === 0) return [];
  const [[, first]] = fields;
  const readings = known.get(first) ?? Object.fromEntries(fields);
  known.set(first, readings);
  return [[READINGS, kept.idOf(readings)]];
}

export function linkedReadings(kind: StudyKind, options: OptionTexts): Readings {
  const id = textOf(options, READINGS);
  return id === undefined ? {} : Object.fromEntries(fieldsOf(kind, kept.withId(id, READINGS)));
}
