import type { Command } from "commander";
import { unitsFor } from "../../../cli/flags/flags.ts";
import { openStudy } from "./open-study.ts";
import { FIGURE_FORMATS } from "../../../plot/export/formats.ts";
import { scalesOf } from "../../../plot/marks/editing.ts";
import { aligned } from "../../../tables/aligned.ts";
import {
  FIGURE_NAMES,
  figureNamed,
  FIGURES,
  type NamedFigure,
  type FigureName,
} from "../catalogue.ts";
import { EDIT_OPTIONS, parseEdits } from "../options.ts";
import { runPanel } from "../run-figure.ts";
import { resolveFigureOptions } from "../named-options.ts";
import { kindNamed, runStudy, STUDY_KINDS, type Study } from "../../studies.ts";
import { InputError, listed, quoted, withLocation } from "../../../model/input-error.ts";
import { formatShot, type OptionTexts } from "../../../model/shot/options.ts";
import { addDestinationFlag } from "../../../cli/flags/destination-flags.ts";
import {
  addFigureFlags,
  typedCommand,
  writeChart,
  type FigureFlags,
} from "../../../cli/flags/figure-flags.ts";
import { figureFormatOf, toStandardOutput, warn } from "../../../cli/output.ts";
import { addTrackFlags } from "../../../cli/flags/reading-flags.ts";
import { addWorkersFlag, withPool, type WorkerFlags } from "../../../cli/running.ts";
import { addSaveFlag, saveStudy, type SaveFlags } from "../../../cli/saving.ts";
import {
  addStudyFlags,
  savedTableOf,
  studyFrom,
  type ShotFlags,
  addOptions,
} from "../../../cli/flags/shot-flags.ts";

interface ChartFlags extends ShotFlags, WorkerFlags, SaveFlags, FigureFlags {
  out?: string;
  study?: string;
  list?: boolean;
}

async function studyFor(
  named: NamedFigure,
  given: OptionTexts,
  flags: ChartFlags,
  paths: readonly string[],
): Promise<Study> {
  const kind = kindNamed(named.kind);
  if (paths.length > 0 && !kind.files)
    throw new InputError(`this figure takes no file, so ${quoted(paths[0])} was not expected`);
  const { table } = await savedTableOf(flags);
  const grids = [
    ["survey", flags.survey ?? table.survey],
    ["wax-map", flags.waxMap ?? table.waxMap],
  ] as const;
  const { options, warnings } = resolveFigureOptions(named, given, [
    ...(flags.table === undefined ? [] : [["table", flags.table] as const]),
    ...formatShot(table),
    ...grids.flatMap(([option, grid]) => (grid === undefined ? [] : [[option, ""] as const])),
  ]);
  const study = await studyFrom(kind, options, flags, paths);
  for (const warning of warnings) warn(warning);
  if (paths.length > 0 || !kind.files?.example) return study;
  warn("no file was given, so this figure is of synthetic readings.");
  return kind.files.read([["example", kind.files.example()]], study, {});
}

async function chart(
  command: Command,
  texts: OptionTexts,
  edits: OptionTexts,
  flags: ChartFlags,
): Promise<void> {
  const paths = command.args.slice(1);
  const saved =
    flags.study === undefined
      ? undefined
      : await openStudy(flags.study, flags, [...texts, ...paths]);
  const name = command.args.at(0) ?? saved?.figure;
  const named = withLocation("the figure's name", () => figureNamed(name ?? ""));
  figureFormatOf(flags.out, "out");

  if (saved && !named.kinds.includes(saved.study.kind))
    throw new InputError(
      `holds a ${saved.study.kind} study, and ${String(name)} shows a ${named.kind}`,
      "study",
    );
  const study = saved?.study ?? (await studyFor(named, texts, flags, paths));
  const units = unitsFor(command, saved?.units);
  // A figure that is asked for by name shows what its name says.
  const y = command.args.length === 0 ? saved?.y : undefined;
  const [result, drawn] = await withPool(flags, async (pool, running) => {
    const ran = await runStudy(pool, study, running);
    const panel = {
      chart: name as FigureName,
      y,
      study,
      ...parseEdits(edits, scalesOf(named.chart(ran, y))),
    };
    return [
      ran,
      await runPanel(pool, panel, { ...running, results: new Map([[JSON.stringify(study), ran]]) }),
    ] as const;
  });
  drawn.warnings.forEach(warn);
  await writeChart(drawn, { ...flags, units }, { command: typedCommand(command) });
  await saveStudy(kindNamed(study.kind), flags.save, study, result, { figure: name, units, y });
}

export function defineChart(program: Command): void {
  const command = program
    .command("chart")
    .summary("draw a named figure")
    .description("Draw a named figure. Options that describe a shot replace the figure's own.")
    .argument("[name]", "see --list")
    .argument("[files...]", "the readings, for a figure of a study that takes some")
    .option("--list", "list the figures");
  addDestinationFlag(command, "out", listed(FIGURE_FORMATS.map((format) => `.${format}`)));
  command
    .option("--title <text>", 'shown as typed; "" for none')
    .option("--study <file>", "draw a saved study");
  addWorkersFlag(addSaveFlag(addFigureFlags(command)));
  const edits = addOptions(command, EDIT_OPTIONS);
  const texts = addStudyFlags(
    command,
    STUDY_KINDS.flatMap((name) => kindNamed(name).options),
  );
  addTrackFlags(command).action(async (_: unknown, __: unknown, flags: ChartFlags) => {
    const summaries = FIGURE_NAMES.map((each) => [each, FIGURES[each].summary]);
    if (flags.list)
      await toStandardOutput(
        flags.json
          ? `${JSON.stringify({ figures: Object.fromEntries(summaries) as object })}\n`
          : aligned(summaries),
      );
    else await chart(command, texts(), edits, flags);
  });
}
