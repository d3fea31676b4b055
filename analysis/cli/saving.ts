// Saves the study or the table that a command has just made, and opens a study.

import type { Command } from "commander";
import { parse } from "node:path";
import type { Presentation, Saving } from "../study/saved-study.ts";
import type { Shot } from "../model/shot/shot.ts";
import { sourcedTable, withValues, type SourcedTable } from "../model/table-origins.ts";
import type { Finished } from "../study/running/repeat.ts";
import { addDestinationFlag } from "./flags/destination-flags.ts";
import { writeOutput } from "./output.ts";
import { savedTableOf, type ShotFlags } from "./flags/shot-flags.ts";
import type { Survey } from "../model/grid.ts";

export interface SaveFlags {
  save?: string;
  saveStudy?: string;
}

/** `option` is another name, for a command whose --save is for a table. */
export function addSaveFlag(command: Command, option = "save"): Command {
  const help = "also save the study as JSON, for run and chart --study";
  return addDestinationFlag(command, option, help, "study");
}

/** Saves the study, if there is a path. */
export async function saveStudy<Study>(
  kind: Saving<Study>,
  path: string | undefined,
  study: Study,
  finished: Finished,
  presentation: Presentation,
  option = "save",
): Promise<void> {
  if (path === undefined) return;
  const { writeStudyOf } = await import("../study/saved-study.ts");
  await writeOutput(path, option, writeStudyOf(kind, study, finished, presentation));
}

export function addSaveTableFlag(command: Command): Command {
  addDestinationFlag(command, "save", "save the table as JSON, for --table and the pages", "table");
  return addSaveFlag(command, "save-study");
}

/** `shot` is what the options describe, and `fitted` what a fit adds to it. */
export async function saveTable(
  flags: SaveFlags & ShotFlags,
  shot: Shot,
  surveyedValues: (survey: Survey) => SourcedTable,
  fitted?: SourcedTable,
): Promise<void> {
  const { save } = flags;
  if (save === undefined) return;
  const { writeTable } = await import("../tables/saved-table.ts");
  const surveyed = flags.survey !== undefined && shot.survey ? [surveyedValues(shot.survey)] : [];
  const given = sourcedTable(shot, ...surveyed, await savedTableOf(flags));
  const whole = fitted ? withValues(given, fitted) : given;
  await writeOutput(save, "save", writeTable(parse(save).name, whole.table, whole));
}
