// Reads a user's files. What it takes and gives is plain data, so that it can run in a worker.

import { readSurvey, readWaxMap } from "../../analysis/tables/read/grids.ts";
import type { MeasurementOptions } from "../../analysis/tables/read/lengths.ts";
import { readObservedFiles } from "../../analysis/tables/read/observations.ts";
import { readWorkbook } from "../../analysis/tables/workbook/index.ts";
import type { Study } from "../../analysis/features/studies.ts";
import { InputError, messageOf, withLocation } from "../../analysis/model/input-error.ts";
import type { Answers, Seen, Source, Wanted } from "./types.ts";

async function readStudy(study: Study, sources: Source[], options: MeasurementOptions) {
  const { kindNamed } = await import("../../analysis/features/studies.ts");
  return (await kindNamed(study.kind).files?.read(sources, study, options)) ?? study;
}

async function valueIn(sources: Source[], wanted: Wanted, options: MeasurementOptions) {
  const [[name, contents]] = sources;
  if (wanted.what === "survey" || wanted.what === "waxMap") {
    const read = wanted.what === "survey" ? readSurvey : readWaxMap;
    return withLocation(
      () => name,
      () => read(contents, options),
    );
  }
  const value =
    wanted.what === "study"
      ? await readStudy(wanted.study, sources, options)
      : readObservedFiles(sources, options);
  // A row's line is not enumerable, and would not survive the way back.
  return "log" in value && value.log
    ? { ...value, log: value.log.map((row) => ({ ...row, line: row.line, name: row.name })) }
    : value;
}

export async function read(sources: Source[], wanted: Wanted, answers: Answers) {
  const seen: Seen = { notes: [], sheets: [], positions: [] };
  const onNote = (note: string): void => void seen.notes.push(note);
  const onSheets = (names: string[]): void => void (seen.sheets = names);
  const opened = ([name, contents]: Source): Promise<Source> =>
    readWorkbook(contents, { sheet: answers.sheet, limit: wanted.limit, onNote, onSheets }).then(
      (text) => [name, text],
      (error: unknown) => Promise.reject(new InputError(`${name}: ${messageOf(error)}`)),
    );
  const options: MeasurementOptions = {
    length: wanted.length,
    width: wanted.width,
    ...answers,
    corners: answers.corners?.length === 4 ? answers.corners : undefined,
    onNote,
    onPreview: (preview) => (seen.preview = preview),
    onPositions: (tracks) => (seen.positions = seen.positions.concat(tracks)),
    onUnstated(_, question) {
      throw new InputError(question);
    },
  };
  try {
    const value = await valueIn(await Promise.all(sources.map(opened)), wanted, options);
    return { seen, value };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { seen, refusal: { problemIn: error.problemIn, option: error.option } };
  }
}
