// The options that describe a study, and the files that they name.

import type { Command } from "commander";
import { existsSync } from "node:fs";
import type { MeasurementOptions } from "../../tables/read/lengths.ts";
import type { Kind } from "../../study/kind.ts";
import { optionsIn, type OptionGroup } from "../../study/options.ts";
import { TABLE_NAMES } from "../../model/equipment/presets.ts";
import { GALLERY } from "../../model/formula/gallery.ts";
import { shortfall, type Grid } from "../../model/grid.ts";
import { withLocation } from "../../model/input-error.ts";
import {
  alternativesTo,
  REPEAT_SEPARATOR,
  REPEATABLE,
  type OptionTexts,
  textsOf,
} from "../../model/shot/options.ts";
import { idleIn } from "../../model/shot/plank-formulas.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { lackOfUncertainty, type SourcedTable } from "../../model/table-origins.ts";
import { onTable } from "../../model/table.ts";
import type { UnitSystem } from "../../model/units.ts";
import { tableMeter } from "../../tables/limits.ts";
import { fileName, readInput } from "../input.ts";
import { warn } from "../output.ts";
import {
  addReadingFlags,
  measurementOptions,
  noteOn,
  openReadings,
  type ReadingFlags,
} from "./reading-flags.ts";

export interface ShotFlags extends ReadingFlags {
  table?: string;
  survey?: string;
  waxMap?: string;
  /** Which column of the survey is which, when it is the command's own file. */
  surveyColumns?: MeasurementOptions["columns"];
}

function galleryHelp(): string {
  const lines = Object.values(GALLERY).flatMap(({ title, description, shot }) => [
    ...Object.entries(shot).map(([option, formula]) => `  --${option} "${formula}"`),
    `      ${title}. ${description}`,
  ]);
  return ["", "Planks to start from:", ...lines].join("\n");
}

export function isTableFile(text: string): boolean {
  const isPreset = TABLE_NAMES.some((name) => name === text.trim().toLowerCase());
  return !isPreset && (/[./\\]/.test(text) || existsSync(text));
}

/** Adds some options, each once. The list fills with them as they are typed. */
export function addOptions(command: Command, ...groups: readonly OptionGroup[]): OptionTexts {
  const texts: [string, string][] = [];
  for (const [title, options] of groups) {
    command.optionsGroup(`${title}:`);
    for (const [option, value, help] of options)
      if (!command.options.some(({ long }) => long === `--${option}`))
        command
          .option(`--${option}${value && ` <${value}>`}`, help)
          .on(`option:${option}`, (text?: string) => texts.push([option, text ?? "yes"]));
  }
  return texts;
}

/** Adds options that are part of a study. Returns their texts, in which the last of any repeats counts. */
export function addStudyFlags(command: Command, groups: readonly OptionGroup[]): () => OptionTexts {
  const typed = addOptions(command, ...groups);
  if (optionsIn(...groups).includes("table"))
    addReadingFlags(command.addHelpText("after", galleryHelp));
  return () =>
    typed.flatMap(([option, text], i): OptionTexts => {
      if (!REPEATABLE.includes(option) && i < typed.findLastIndex(([last]) => last === option))
        return [];
      if (option === "weight") return [[option, textsOf(typed, option).join(REPEAT_SEPARATOR)]];
      // A saved table is a file, which `withGrids` opens.
      return option === "table" && isTableFile(text) ? [] : [[option, text]];
    });
}

export function namesTable({ table, survey, waxMap }: ShotFlags): boolean {
  return (table ?? survey ?? waxMap) !== undefined;
}

export async function savedTableOf({ table }: ShotFlags): Promise<SourcedTable> {
  if (table === undefined || !isTableFile(table)) return { table: {}, origins: {} };
  return readInput(table, (await import("../../tables/saved-table.ts")).readSavedTable, "table");
}

/** Warns of each option that was typed, but that a formula leaves with nothing to do. */
function noteIdle(shot: Shot, flags: object): void {
  for (const name of idleIn(shot)) {
    const typed = [name, ...alternativesTo(name)].find((option) => option in flags);
    if (typed)
      warn(
        `--${typed} has no effect, because the ${name === "mu" ? "friction" : "surface"} formula does not name ${name}.`,
      );
  }
}

/** The shot, with the saved table and the grids in the files that the flags name. */
export async function withGrids(
  shot: Shot,
  flags: ShotFlags & { units?: UnitSystem },
): Promise<Shot> {
  const { table, origins } = await savedTableOf(flags);
  const lacking = lackOfUncertainty({ table, origins });
  if (lacking) warn(lacking);
  noteIdle(onTable(table, shot), flags);
  if (flags.survey === undefined && flags.waxMap === undefined) return onTable(table, shot);
  const { readSurvey, readWaxMap } = await import("../../tables/read/grids.ts");
  const options = measurementOptions(onTable(table, shot), flags);
  const load = async <G extends Grid>(
    path: string,
    read: (contents: Uint8Array | string, options: MeasurementOptions) => G,
    columns?: MeasurementOptions["columns"],
  ): Promise<G> => {
    const onNote = noteOn(path);
    const onUnstated = (_: string, question: string, assumed: string): void =>
      onNote(`read as ${assumed}, but ${question}`);
    const contents = await openReadings(path, flags);
    const grid = withLocation(fileName(path), () =>
      read(contents, { ...options, columns, onNote, onUnstated }),
    );
    const warning = shortfall(grid, options.length, options.width, flags.units);
    if (warning) onNote(warning);
    return grid;
  };
  return onTable(table, {
    ...shot,
    ...(flags.survey !== undefined && {
      survey: await load(flags.survey, readSurvey, flags.surveyColumns),
    }),
    ...(flags.waxMap !== undefined && { waxMap: await load(flags.waxMap, readWaxMap) }),
  });
}

/** The study that the options describe, with the files that they name and any of its own. */
export async function studyFrom<Study extends object>(
  { parse, files }: Pick<Kind<Study, never, never>, "parse" | "files">,
  options: OptionTexts,
  flags: ShotFlags,
  paths: readonly string[] = [],
): Promise<Study> {
  const parsed: Study & { shot?: Shot } = parse(options);
  const study = parsed.shot ? { ...parsed, shot: await withGrids(parsed.shot, flags) } : parsed;
  if (!files || paths.length === 0) return study;
  const contents: [string, Uint8Array | string][] = [];
  const meter = tableMeter(files.limit);
  for (const path of paths)
    contents.push([fileName(path), await openReadings(path, flags, files.limit, meter)]);
  const { columns, fps, corners, picture } = flags;
  const reading = measurementOptions(study.shot ?? {}, flags);
  return files.read(contents, study, { ...reading, columns, fps, corners, picture, onNote: warn });
}
