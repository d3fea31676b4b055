import type { Command } from "commander";
import { pathDataset } from "./charts/path.ts";
import { writeDataset } from "../../tables/rows/dataset.ts";
import { SHOT, type ShotStudy } from "./kind.ts";
import { solveShot } from "../../study/derived/shot.ts";
import type { Finished } from "../../study/running/repeat.ts";
import type { OutputFlags } from "../../cli/flags/flags.ts";
import { addDestinationFlag } from "../../cli/flags/destination-flags.ts";
import { withOutput } from "../../cli/output.ts";
import { addSaveFlag, saveStudy } from "../../cli/saving.ts";
import { studyFrom } from "../../cli/flags/shot-flags.ts";
import {
  printResult,
  studyCommand,
  type Annotate,
  type StudyFlags,
} from "../../cli/study-command.ts";

/** On this thread: a worker takes longer to start than a shot does to run. */
export async function printShot(
  study: ShotStudy,
  flags: OutputFlags & { path?: string },
  annotate?: Annotate,
): Promise<Finished> {
  const described = solveShot(study);
  if (flags.path !== undefined)
    await withOutput(flags.path, "path", (write) =>
      writeDataset(pathDataset(described), write, { format: "csv" }),
    );
  await printResult(SHOT, described, flags, annotate);
  return described;
}

export function defineShot(program: Command): void {
  const { command, texts } = studyCommand(program, "shot", SHOT);
  addSaveFlag(command);
  addDestinationFlag(command, "path", "write the weight's time, position and velocity as CSV");
  command.action(async (flags: StudyFlags) => {
    const study = await studyFrom(SHOT, texts(), flags);
    await saveStudy(SHOT, flags.save, study, await printShot(study, flags), flags);
  });
}
