import type { Command } from "commander";
import { writeOutput } from "../../cli/output.ts";
import { datasetCsv } from "../../tables/rows/dataset.ts";
import { pathDataset } from "./charts/path.ts";
import { SHOT } from "./kind.ts";
import { solveShot } from "../../study/derived/shot.ts";
import { addDestinationFlag } from "../../cli/flags/destination-flags.ts";
import { addSaveFlag, saveStudy } from "../../cli/saving.ts";
import { studyFrom } from "../../cli/flags/shot-flags.ts";
import { printResult, studyCommand, type StudyFlags } from "../../cli/study-command.ts";

export function defineShot(program: Command): void {
  const { command, texts } = studyCommand(program, "shot", SHOT);
  addSaveFlag(command);
  addDestinationFlag(command, "path", "write the weight's time, position and velocity as CSV");
  command.action(async (flags: StudyFlags & { path?: string }) => {
    const study = await studyFrom(SHOT, texts(), flags);
    // On this thread: a worker takes longer to start than a shot does to run.
    const solved = solveShot(study);
    if (flags.path !== undefined)
      await writeOutput(flags.path, "path", datasetCsv(pathDataset(solved)));
    await printResult(SHOT, solved, flags);
    await saveStudy(SHOT, flags.save, study, solved, flags);
  });
}
