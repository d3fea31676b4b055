// What the commands that draw share: a figure's size and style, and the report of what was drawn.

import type { Command } from "commander";
import type { AnyChart } from "../../plot/chart.ts";
import {
  CITATION,
  DEFAULT_DPI,
  PRESET_NAMES,
  PRESETS,
  type Figure,
  type FigureOptions,
} from "../../plot/export/print.ts";
import { shellWord } from "../../model/command-line.ts";
import { listed, withOption } from "../../model/input-error.ts";
import { parseQuantity } from "../../model/quantity.ts";
import { MILLIMETRE, type UnitSystem } from "../../model/units.ts";
import { tidy } from "../../maths/decimal.ts";
import { addUnitsFlag, choice, quantity, wholeNumber } from "./flags.ts";
import { runFiles } from "../destinations/run-files.ts";
import { toStandardOutput } from "../output.ts";

export interface FigureFlags extends FigureOptions {
  dpi?: number;
  json?: boolean;
}

const STYLE_KEYS = [
  "title",
  "preset",
  "widthMm",
  "heightMm",
  "typePt",
  "greyscale",
  "units",
  "dpi",
] as const;

export function addFigureFlags(command: Command): Command {
  const presets = PRESET_NAMES.map((name) => `${name} (${String(PRESETS[name].widthMm)} mm)`);
  const millimetres = (option: string) => (text: string) =>
    withOption(option, () => tidy(parseQuantity(text, "length", "mm") / MILLIMETRE));
  command
    .option("--preset <name>", `${listed(presets)} (default page)`, choice("preset", PRESET_NAMES))
    .option("--width-mm <number>", "in place of the preset's width", millimetres("width-mm"))
    .option("--height-mm <number>", "(default: as high as it needs)", millimetres("height-mm"))
    .option("--type-pt <number>", "the size of the type, in points", quantity("type-pt", "ratio"))
    .option("--dpi <number>", "of a PNG", wholeNumber("dpi"), DEFAULT_DPI)
    .option("--greyscale", "for printing without colour")
    .option(
      "--json",
      "print the caption, alt text, methods paragraph, citation and command as JSON",
    );
  return addUnitsFlag(command);
}

/** The file's settings, with those that were typed in their place. A preset brings its own sizes. */
export function restyled<File extends FigureOptions>(file: File, command: Command): File {
  const typed = STYLE_KEYS.filter((key) => command.getOptionValueSource(key) === "cli");
  const sizes = typed.includes("preset") && {
    widthMm: undefined,
    heightMm: undefined,
    typePt: undefined,
  };
  return {
    ...file,
    ...sizes,
    ...Object.fromEntries(typed.map((key) => [key, command.getOptionValue(key)])),
  };
}

/** As it was typed, so that it makes the figure again from the same folder. */
export function typedCommand({ parent }: Command): string {
  return ["npx shufflelab", ...(parent?.args ?? []).map(shellWord)].join(" ");
}

export function wordsOf({ widthMm, heightMm, caption, alt, methods }: Figure): object {
  return { width_mm: widthMm, height_mm: heightMm, caption, alt, methods, citation: CITATION };
}

export function announce(
  files: readonly string[],
  chart: AnyChart,
  figure: Figure,
  units: UnitSystem = "inches",
): void {
  const size = `${String(figure.widthMm)} × ${figure.heightMm.toFixed(0)} mm`;
  const message = `Wrote ${listed(files, "and")}, ${size}.\n${chart.finding(units)}\nCaption: ${figure.caption}`;
  runFiles().whenWritten(() => console.error(message));
}

/** `more` is added to what --json prints. */
export async function writeChart(
  chart: AnyChart,
  flags: FigureFlags & { out?: string },
  more: object,
): Promise<void> {
  const { drawTo } = await import("../render.ts");
  const figure = await drawTo(flags.out, "out", chart, flags);
  const words = { file: flags.out, ...wordsOf(figure), ...more };
  if (flags.json) await toStandardOutput(`${JSON.stringify(words, null, 2)}\n`);
  else announce([String(flags.out)], chart, figure, flags.units);
}
