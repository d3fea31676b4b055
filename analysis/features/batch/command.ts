import type { Command } from "commander";
import { ENGINE_VERSION } from "../../engine/kernel.ts";
import { addBlanks, blankNotes, labelColumns, labelsOf, type Blanks } from "./read/rows.ts";
import { idleColumnNotes, idleOptionNotes } from "./read/idle.ts";
import { batchFields, batchFileJob } from "./file.ts";
import { writeDataset } from "../../tables/rows/dataset.ts";
import { openRowFile } from "../../tables/rows/formats.ts";
import { derivedFields } from "../../study/inputs.ts";
import { BATCH, checkSavedRows, type BatchStudy } from "./kind.ts";
import { rowWarnings, surveyedPlankWarning, typedOverWarning } from "../../study/warnings.ts";
import { listed, quoted } from "../../model/input-error.ts";
import type { DerivedSetup } from "../../model/derived/planning.ts";
import { planBatch, type BatchRow } from "./batch.ts";
import type { Finished } from "../../study/running/repeat.ts";
import { blockSizeOf } from "../../study/running/results.ts";
import { repeatable, Summariser } from "../../study/running/summary.ts";
import { Pool } from "../../workers/pool.ts";
import { openBatchFile } from "./command-input.ts";
import type { OutputFlags } from "../../cli/flags/flags.ts";
import { withFileName } from "../../cli/input.ts";
import { warn, withOutput, type Sink } from "../../cli/output.ts";
import { addColumnsFlag, noteOn } from "../../cli/flags/reading-flags.ts";
import { rowOutputOf } from "../../cli/flags/row-flags.ts";
import { addWorkersFlag, withPool, type WorkerFlags } from "../../cli/running.ts";
import { addSaveFlag, saveStudy } from "../../cli/saving.ts";
import { studyFrom } from "../../cli/flags/shot-flags.ts";
import {
  studyCommand,
  type Annotate,
  type StudyFlags,
  doStudy,
  paperFormatOf,
  printStudy,
} from "../../cli/study-command.ts";

/** A saved batch, whose rows are in memory. */
export async function printBatch(
  batch: BatchStudy,
  flags: OutputFlags & WorkerFlags,
  annotate?: Annotate,
): Promise<Finished> {
  if (paperFormatOf(flags)) return printStudy(BATCH, batch, flags);
  const output = rowOutputOf(flags);
  const result = await withPool(flags, (pool, options) => BATCH.run(pool, batch, options));
  const summary = { ...BATCH.json(result, flags.units), ...annotate?.(result) };
  await withOutput(flags.out, "out", (write) =>
    writeDataset(BATCH.rows(result), write, output, summary),
  );
  BATCH.warnings?.(result, flags.units).forEach(warn);
  return result;
}

/** Streams a file, so that its size does not matter. Its rows are kept only to be saved. */
async function writeBatch(
  pool: Pool,
  path: string,
  { setup, shot, derived }: DerivedSetup,
  flags: StudyFlags,
  typed: readonly string[],
  write: Sink,
): Promise<[Pick<BatchStudy, "rows" | "labels">, Finished]> {
  const output = rowOutputOf(flags);
  const { layout, blocks } = await openBatchFile(path, blockSizeOf(setup), setup, flags);
  const fields = batchFields(setup, layout, output);
  const about = { engine_version: ENGINE_VERSION, ...derivedFields(shot, derived) };
  const file = openRowFile(output, fields, about, write);
  const plan = {
    setup,
    layout,
    fields,
    format: output.format,
    keepsRows: flags.save !== undefined,
  };
  const rows: BatchRow[] = [];
  const labels = labelsOf([], layout, setup);
  let blanks: Blanks[] | undefined;
  let isOnCentreLine = true;
  const summariser = new Summariser();
  for await (const part of pool.run(batchFileJob, plan, blocks)) {
    checkSavedRows(rows.push(...(part.kept?.rows ?? [])), "save");
    for (const [heading, cells] of Object.entries(part.kept?.labels ?? {}))
      labels?.[heading].push(...cells);
    await file.add(part.piece);
    summariser.add(part);
    blanks = addBlanks(blanks, part.blanks);
    isOnCentreLine &&= part.isOnCentreLine;
  }
  const summary = summariser.finish();
  await file.end(repeatable(summary));
  [...idleColumnNotes(layout, setup), ...blankNotes(blanks ?? [])].forEach(noteOn(path));
  const filled = (blanks ?? []).flatMap(({ key, count }) => (count === 0 ? key : []));
  idleOptionNotes(typed, filled).forEach(warn);
  // A misspelt heading would otherwise be ignored without a word.
  const others = labelColumns(layout, setup).map(([, heading]) => quoted(heading));
  const fate = output.only ? "" : ", and passed through";
  if (others.length > 0) warn(`not read as inputs${fate}: ${listed(others, "and")}.`);
  rowWarnings(summary, isOnCentreLine && !derived.solve && !derived.spread).forEach(warn);
  [...surveyedPlankWarning(shot, flags.units), ...typedOverWarning(shot)].forEach(warn);
  return [{ rows, ...(labels && { labels }) }, summary];
}

export function defineBatch(program: Command): void {
  const { command, texts } = studyCommand(program, "batch", BATCH);
  addColumnsFlag(command, "crown=dish,offset=lane");
  addWorkersFlag(addSaveFlag(command))
    .argument("<file>", `${String(BATCH.files?.help)}; - for standard input`)
    .action(async (path: string, flags: StudyFlags) => {
      if (paperFormatOf(flags)) return doStudy(BATCH, texts(), flags, [path]);
      const study = await studyFrom(BATCH, texts(), flags);
      const asked = planBatch(study);
      const typed = command.options
        .filter((option) => command.getOptionValueSource(option.attributeName()) === "cli")
        .map((option) => option.name())
        // A court or a saved table gives more than the size that a column would overrule.
        .filter((name) => name !== "table" || /^\d+ft$/.test(flags.table ?? ""));
      const [kept, finished] = await withPool(flags, (pool) =>
        withOutput(flags.out, "out", (write) =>
          withFileName(path, () => writeBatch(pool, path, asked, flags, typed, write)),
        ),
      );
      await saveStudy(BATCH, flags.save, { ...study, ...kept }, finished, flags);
    });
}
