import type { Command } from "commander";
import { readInput } from "../cli/input.ts";
import { printBatch } from "./batch/command.ts";
import { compareStudy, kindNamed, type Study } from "./studies.ts";
import type { Finished } from "../study/running/repeat.ts";
import { addOutputFlags, unitsFor } from "../cli/flags/flags.ts";
import { addOnlyFlag } from "../cli/flags/row-flags.ts";
import { warn } from "../cli/output.ts";
import { readStudy } from "./saved-study.ts";
import { printStudy, type Annotate } from "../cli/study-command.ts";
import { addSweepFlags, printSweep, type SweepFlags } from "./sweep/command.ts";

type Print = (study: never, flags: never, annotate: Annotate) => Promise<Finished>;

/** The kinds whose output is their rows. */
const OWN_PRINTERS: Partial<Record<string, Print>> = { sweep: printSweep, batch: printBatch };

function print(study: Study, flags: SweepFlags, annotate: Annotate): Promise<Finished> {
  const own = OWN_PRINTERS[study.kind];
  return own
    ? own(study as never, flags as never, annotate)
    : printStudy(kindNamed(study.kind), study, flags, annotate);
}

export function defineRun(program: Command): void {
  const command = program
    .command("run")
    .description("repeat a saved study, and say whether the bits match")
    .argument("<study>", "a file from --save, or from Save study on a page");
  addSweepFlags(addOnlyFlag(addOutputFlags(command))).action(
    async (path: string, flags: SweepFlags) => {
      const saved = await readInput(path, readStudy, "study");
      const units = unitsFor(command, saved.units);
      const annotate: Annotate = (now) => ({ repeat: compareStudy(saved, now) });
      const repeat = compareStudy(saved, await print(saved.study, { ...flags, units }, annotate));
      warn(repeat.message);
      if (!repeat.ok) process.exitCode = 1;
    },
  );
}
