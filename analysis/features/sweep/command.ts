import type { Command } from "commander";
import { checkPaperRows } from "../../plot/export/paper.ts";
import { MAX_STREAMED_SHOTS } from "../../study/running/shot-list.ts";
import { writeSweep } from "./file.ts";
import { SWEEP, sweepWarnings, type SweepStudy } from "./kind.ts";
import type { Finished } from "../../study/running/repeat.ts";
import { planSweep, summariseSweep } from "./sweep.ts";
import type { OutputFlags } from "../../cli/flags/flags.ts";
import { refuseOnly, rowOutputOf } from "../../cli/flags/row-flags.ts";
import { report, warn, withOutput } from "../../cli/output.ts";
import { addWorkersFlag, withPool, type WorkerFlags } from "../../cli/running.ts";
import { addSaveFlag, saveStudy } from "../../cli/saving.ts";
import { studyFrom } from "../../cli/flags/shot-flags.ts";
import {
  studyCommand,
  type Annotate,
  type StudyFlags,
  paperFormatOf,
  printStudy,
} from "../../cli/study-command.ts";

export type SweepFlags = OutputFlags & WorkerFlags & { summary?: boolean };

/** Rows are written as they come, so a sweep may be far larger than memory. */
export async function printSweep(
  sweep: SweepStudy,
  flags: SweepFlags,
  annotate?: Annotate,
): Promise<Finished> {
  const plan = planSweep(sweep, MAX_STREAMED_SHOTS);
  if (paperFormatOf(flags)) {
    checkPaperRows(plan.shots);
    return printStudy(SWEEP, sweep, flags);
  }
  const output = rowOutputOf(flags);
  const writesRows = !flags.summary || flags.out !== undefined;
  if (!writesRows) refuseOnly(flags);
  const summary = await withPool(
    flags,
    (pool, options) =>
      writesRows
        ? withOutput(flags.out, "out", (write) =>
            writeSweep(pool, plan, write, { ...output, ...options }),
          )
        : summariseSweep(pool, sweep, options),
    writesRows && flags.out === undefined,
  );
  if (flags.summary) await report({ json: true }, { ...summary, ...annotate?.(summary) }, () => "");
  // A summary has the count in it, and no fate column to point to.
  sweepWarnings(
    sweep,
    flags.summary ? { ...summary, not_at_rest: 0 } : summary,
    flags.units,
  ).forEach(warn);
  return summary;
}

export function addSweepFlags(command: Command): Command {
  return addWorkersFlag(command).option(
    "--summary",
    "print only a sweep's count, time, largest drift and digest, as JSON",
  );
}

export function defineSweep(program: Command): void {
  const { command, texts } = studyCommand(program, "sweep", SWEEP);
  addSweepFlags(addSaveFlag(command)).action(async (flags: StudyFlags & SweepFlags) => {
    const study = await studyFrom(SWEEP, texts(), flags);
    await saveStudy(SWEEP, flags.save, study, await printSweep(study, flags), flags);
  });
}
