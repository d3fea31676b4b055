import type { Command } from "commander";
import { join, parse, sep } from "node:path";
import type { FigureFile } from "../figure-file.ts";
import { FIGURE_FORMATS } from "../../../plot/export/formats.ts";
import { CITATION, DEFAULT_DPI, pixelSize, type Figure } from "../../../plot/export/print.ts";
import { checkSingleValues, replaceFixed } from "../replace.ts";
import { printFigureFile, runFigure, type FigureChart } from "../run-figure.ts";
import { figuresIn, openFigure } from "./open-figure.ts";
import { shotOptions } from "../../../study/options.ts";
import { InputError, listed, withLocation } from "../../../model/input-error.ts";
import {
  formatShot,
  parseChoice,
  parseShot,
  type OptionTexts,
} from "../../../model/shot/options.ts";
import type { Shot } from "../../../model/shot/shot.ts";
import {
  addFigureFlags,
  announce,
  restyled,
  typedCommand,
  wordsOf,
  type FigureFlags,
} from "../../../cli/flags/figure-flags.ts";
import { runFiles } from "../../../cli/destinations/run-files.ts";
import { fileName } from "../../../cli/input.ts";
import { toStandardOutput, warn, withOutput } from "../../../cli/output.ts";
import { openRenderer } from "../../../cli/render.ts";
import { addWorkersFlag, withPool, type WorkerFlags } from "../../../cli/running.ts";
import { addStudyFlags, withGrids, type ShotFlags } from "../../../cli/flags/shot-flags.ts";

const FORMATS = [...FIGURE_FORMATS, "txt"] as const;

interface RenderFlags extends ShotFlags, WorkerFlags, FigureFlags {
  outDir: string;
  format: (typeof FORMATS)[number][];
}

export function warnOfUnused(change: Shot, taken: OptionTexts): void {
  for (const [option, text] of formatShot(change))
    if (!taken.some((pair) => pair[0] === option && pair[1] === text))
      warn(`--${option} ${text} has no effect: no figure holds it fixed.`);
}

function wordsFile({ caption, alt, methods }: Figure, command: string): string {
  return `Caption: ${caption}\n\nAlt text: ${alt}\n\nMethods: ${methods}\n\nCitation: ${CITATION}\n\nCommand: ${command}\n`;
}

/** Every figure is computed and laid out before any is drawn, so a bad one is refused early. */
async function compute(command: Command, paths: string[], change: Shot, flags: RenderFlags) {
  const files = [];
  for (const path of paths) {
    const { figure } = await openFigure(path);
    files.push(withLocation(fileName(path), () => replaceFixed(restyled(figure, command), change)));
  }
  warnOfUnused(
    change,
    files.flatMap(({ taken }) => taken),
  );
  const figures = files.map(({ figure }) => figure);
  return withPool(flags, async (pool, running) => {
    const made: { file: FigureFile; chart: FigureChart; figure: Figure }[] = [];
    for (const [i, file] of figures.entries())
      await withLocation(paths[i], async () => {
        const chart = await runFigure(pool, file, running);
        const figure = printFigureFile(chart, file);
        pixelSize(figure, file.dpi ?? DEFAULT_DPI);
        for (const warning of chart.warnings) warn(`${paths[i]}: ${warning}`);
        made.push({ file, chart, figure });
      });
    return made;
  });
}

async function render(
  command: Command,
  paths: string[],
  texts: OptionTexts,
  flags: RenderFlags,
): Promise<void> {
  const { outDir, format: formats } = flags;
  const folder = outDir || ".";
  // Joining would cancel ".." against the name before it, which may be a link.
  const inFolder = (name: string): string =>
    folder.includes("..") ? folder.replace(/\/+$/, "") + sep + name : join(folder, name);
  const names = paths.map((path) => parse(path).name);
  const outputs = names.map((name, i) => {
    const first = names.indexOf(name);
    if (first < i)
      throw new InputError(
        `${paths[first]} and ${paths[i]} would both be drawn as ${name}; rename one`,
      );
    return formats.map((format) => inFolder(`${name}.${format}`));
  });
  runFiles().claimInFolder(folder, outputs.flat(), "out-dir");
  const change = await withGrids(parseShot(checkSingleValues(texts)), flags);
  const made = await compute(command, paths, change, flags);
  const renderer = openRenderer();
  try {
    for (const [i, { file, chart, figure }] of made.entries()) {
      for (const [j, format] of formats.entries()) {
        await withOutput(outputs[i][j], "out-dir", async (write) =>
          write(
            format === "txt"
              ? wordsFile(figure, typedCommand(command))
              : await renderer.render(figure, chart.dataset, format, file.dpi ?? DEFAULT_DPI),
          ),
        );
      }
      if (!flags.json) announce(outputs[i], chart, figure, file.units);
    }
  } finally {
    await renderer.close();
  }
  const figures = made.map(({ figure }, i) => ({
    source: paths[i],
    files: outputs[i],
    ...wordsOf(figure),
  }));
  if (flags.json)
    await toStandardOutput(
      `${JSON.stringify({ figures, command: typedCommand(command) }, null, 2)}\n`,
    );
}

export function defineRender(program: Command): void {
  const command = program
    .command("render")
    .summary("compute and draw saved figures again")
    .description(
      "Compute and draw saved figures again, each under its file's name. An option that describes a shot replaces that value wherever a figure holds it fixed.",
    )
    .argument("<files...>", "saved figures, folders of them, or saved studies")
    .option("--out-dir <folder>", "where to write; made if need be", ".")
    .option(
      "--format <list>",
      `any of ${listed(FORMATS, "and")}, which holds the caption and methods`,
      (text) => [
        ...new Set(text.split(",").map((format) => parseChoice(format, FORMATS, "format"))),
      ],
      ["pdf"],
    );
  addWorkersFlag(addFigureFlags(command));
  const texts = addStudyFlags(command, [shotOptions()]);
  command.action((paths: string[], flags: RenderFlags) =>
    render(command, paths.flatMap(figuresIn), texts(), flags),
  );
}
