// What the commands of all kinds of study share. A kind with no command of its own gets just this.

import type { Command } from "commander";
import { PAPER_FORMATS, type PaperFormat, paperTable } from "../plot/export/paper.ts";
import { writeDataset } from "../tables/rows/dataset.ts";
import type { Kind } from "../study/kind.ts";
import type { OptionTexts } from "../model/shot/options.ts";
import type { Finished } from "../study/running/repeat.ts";
import { addOutputFlags, type OutputFlags } from "./flags/flags.ts";
import { addOnlyFlag, askedRowOutput } from "./flags/row-flags.ts";
import { report, warn, withOutput, writeOutput } from "./output.ts";
import { addWorkersFlag, withPool, type WorkerFlags } from "./running.ts";
import { addSaveFlag, saveStudy, type SaveFlags } from "./saving.ts";
import { addStudyFlags, studyFrom, type ShotFlags } from "./flags/shot-flags.ts";

export type StudyFlags = ShotFlags & OutputFlags & WorkerFlags & SaveFlags & { example?: boolean };

/** Adds members to a command's JSON, once its result is known. */
export type Annotate = (finished: Finished) => object;

type Reporting<Result extends Finished> = Pick<
  Kind<never, Result, never>,
  "json" | "text" | "warnings" | "rows" | "paper"
>;
type Described = Pick<Kind<never, never, never>, "summary" | "description" | "options">;

/** A command with a kind's help and options. `texts` gives the options as they were typed. */
export function studyCommand(
  program: Command,
  name: string,
  { summary, description, options }: Described,
): { command: Command; texts: () => OptionTexts } {
  const command = program
    .command(name)
    .summary(summary)
    .description(description ?? summary);
  const texts = addStudyFlags(command, options);
  return { command: addOnlyFlag(addOutputFlags(command)), texts };
}

/** The kind of table for a paper that the file's name asks for, if any. */
export function paperFormatOf({ out = "" }: OutputFlags): PaperFormat | undefined {
  return PAPER_FORMATS.find((format) => out.toLowerCase().endsWith(`.${format}`));
}

/** Prints a result as words or JSON, or its rows to a file whose name asks for them. */
export async function printResult<Result extends Finished>(
  kind: Reporting<Result>,
  result: Result,
  flags: OutputFlags,
  annotate?: Annotate,
): Promise<void> {
  const { units, out } = flags;
  const text = kind.text(result, units);
  const paper = paperFormatOf(flags);
  const rows = paper ? undefined : askedRowOutput(flags);
  if (paper)
    await writeOutput(
      out,
      "out",
      paperTable(kind.paper?.(result, units) ?? kind.rows(result), paper, units, flags.only),
    );
  else if (rows)
    await withOutput(out, "out", (write) => writeDataset(kind.rows(result), write, rows));
  else await report(flags, { ...kind.json(result, units), ...annotate?.(result) }, () => text);
  for (const warning of kind.warnings?.(result, units) ?? [])
    if (flags.json || paper || rows || !text.includes(warning)) warn(warning);
}

export async function printStudy<Request, Result extends Finished>(
  kind: Reporting<Result> & Pick<Kind<never, Result, Request>, "run">,
  study: Request,
  flags: OutputFlags & WorkerFlags,
  annotate?: Annotate,
): Promise<Result> {
  const result = await withPool(flags, (pool, options) => kind.run(pool, study, options));
  await printResult(kind, result, flags, annotate);
  return result;
}

export async function doStudy<S extends object, Result extends Finished>(
  kind: Kind<S, Result, NoInfer<S>>,
  options: OptionTexts,
  flags: StudyFlags,
  paths?: readonly string[],
): Promise<void> {
  const study = await studyFrom(kind, options, flags, paths);
  await saveStudy(kind, flags.save, study, await printStudy(kind, study, flags), flags);
}

export function defineStudyCommand<S extends object, Result extends Finished>(
  program: Command,
  name: string,
  kind: Kind<S, Result, NoInfer<S>>,
): void {
  const { command, texts } = studyCommand(program, name, kind);
  const { files } = kind;
  if (files) command.argument(files.takesMany ? "<files...>" : "<file>", files.help);
  addWorkersFlag(addSaveFlag(command)).action(() =>
    doStudy(kind, texts(), command.opts<StudyFlags>(), command.args),
  );
}
