// The options that say how to read a file of readings.

import type { Command } from "commander";
import { SURVEY_READINGS, Y_ORIGINS, type MeasurementOptions } from "../../tables/read/lengths.ts";
import { READINGS, tableMeter } from "../../tables/limits.ts";
import { DECIMAL_MARKS } from "../../tables/sheet/numbers.ts";
import { readWorkbook, type WorkbookOptions } from "../../tables/workbook/index.ts";
import { withOption } from "../../model/input-error.ts";
import { checkUnit, parseQuantity } from "../../model/quantity.ts";
import { setUp } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { choice } from "./flags.ts";
import { fileName, readInput, withFileName } from "../input.ts";
import { warn } from "../output.ts";

export type ReadingFlags = Omit<MeasurementOptions, "length" | "width"> & WorkbookOptions;

const GROUP = "Files of readings:";

export function addReadingFlags(command: Command): void {
  command
    .optionsGroup(GROUP)
    .option("--survey <file>", "a grid of heights or gaps, in place of crown, tilt and grade")
    .option("--wax-map <file>", "a grid of friction, in place of mu")
    .option(
      "--y-from <origin>",
      "what a file's y is measured from: centre, left or right",
      choice("y-from", Y_ORIGINS),
    )
    .option("--length-unit <unit>", "the unit of a file's lengths that name none", (text) =>
      withOption("length-unit", () => checkUnit(text, "length")),
    )
    .option(
      "--readings <kind>",
      "heights or gaps, for a survey's matrix that does not say",
      choice("readings", SURVEY_READINGS),
    )
    .option("--reading-unit <unit>", "the unit of heights or gaps that name none", (text) =>
      withOption("reading-unit", () => checkUnit(text, "length")),
    )
    .option(
      "--decimal <mark>",
      "point or comma, to settle numbers such as 1,234",
      choice("decimal", DECIMAL_MARKS),
    )
    .option("--sheet <name>", "which sheet of a workbook (default the first with a table)");
}

/** For the file that is a command's argument. */
export function addColumnsFlag(command: Command, example: string): Command {
  return command
    .optionsGroup(GROUP)
    .option(
      "--columns <name=heading,...>",
      `which column is which, by heading or number, such as ${example}`,
      (text, earlier?: string) => (earlier === undefined ? text : `${earlier},${text}`),
    );
}

export function addTrackFlags(command: Command): Command {
  return addColumnsFlag(addFilmFlags(command), "shot=id,t=frame,x=u,y=v").option(
    "--picture <size>",
    "the size in pixels, such as 1080x1920, that corners and tracks are in",
  );
}

export function addFilmFlags(command: Command): Command {
  return command
    .optionsGroup(GROUP)
    .option(
      "--fps <number>",
      "frames a second, if t counts frames or a film is in slow motion",
      (text) => withOption("fps", () => parseQuantity(text, "ratio")),
    )
    .option(
      "--corners <points>",
      `the plank's corners in a film's first frame, or in the tracks' own coordinates, as "U,V U,V U,V U,V": shooter's left, shooter's right, scoring right, scoring left`,
    );
}

export function measurementOptions(
  shot: Shot,
  { yFrom, lengthUnit, readings, readingUnit, decimal }: ReadingFlags,
): MeasurementOptions & { length: number; width: number } {
  const { values } = setUp({ table: shot.table, length: shot.length, width: shot.width });
  const { length, width } = values;
  return { length, width, yFrom, lengthUnit, readings, readingUnit, decimal };
}

export function noteOn(path: string): (note: string) => void {
  return (note) => warn(`${fileName(path)}: ${note}`);
}

/** A file's bytes, or the text of one sheet if it is a workbook. */
export async function openReadings(
  path: string,
  { sheet }: ReadingFlags,
  limit = READINGS,
  meter = tableMeter(limit),
): Promise<Uint8Array | string> {
  const bytes = await readInput(path, (contents) => contents, undefined, meter);
  return withFileName(path, () => readWorkbook(bytes, { sheet, limit, onNote: noteOn(path) }));
}
