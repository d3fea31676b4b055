import type { Command } from "commander";
import { residualsChart } from "./charts/residuals.ts";
import { fittedValues } from "./examples.ts";
import { FIT } from "./kind.ts";
import { InputError, listed } from "../../model/input-error.ts";
import { fieldsOf } from "../../model/table-origins.ts";
import type { FitResult } from "./fit.ts";
import { exampleTracks, surveyedValues } from "../survey/index.ts";
import { figureFormatOf, warn, writeOutput } from "../../cli/output.ts";
import { addDestinationFlag } from "../../cli/flags/destination-flags.ts";
import { addTrackFlags } from "../../cli/flags/reading-flags.ts";
import { addWorkersFlag, withPool } from "../../cli/running.ts";
import { addSaveTableFlag, saveStudy, saveTable } from "../../cli/saving.ts";
import { studyFrom } from "../../cli/flags/shot-flags.ts";
import { printResult, studyCommand, type StudyFlags } from "../../cli/study-command.ts";

function noteUnsaved({ parameters, failure }: FitResult, isEmpty: boolean): void {
  const why = failure === null ? "these shots fix none of the free parameters" : "the fit failed";
  if (isEmpty) throw new InputError(`nothing was saved, because ${why}`, "save");
  const unfixed = Object.keys(parameters).filter((name) => parameters[name].value === null);
  if (unfixed.length > 0)
    warn(
      `the saved table has no fitted ${listed(unfixed)}: what these shots do not fix stays as it was.`,
    );
}

export function defineFit(program: Command): void {
  const { command, texts } = studyCommand(program, "fit", FIT);
  addTrackFlags(command);
  addWorkersFlag(addSaveTableFlag(command))
    .argument("[files...]", FIT.files?.help)
    .option("--example", "print synthetic tracks");
  addDestinationFlag(command, "chart", "plot the residuals, in any format that chart writes");
  command.action(async (paths: string[], flags: StudyFlags & { chart?: string }) => {
    if (flags.example) return writeOutput(flags.out, "out", exampleTracks());
    if (paths.length === 0)
      throw new InputError("expected a file of tracks, or a stopwatch log. --example prints one");
    if (flags.chart !== undefined) figureFormatOf(flags.chart, "chart");
    const study = await studyFrom(FIT, texts(), flags, paths);
    const fit = await withPool(flags, (pool, running) => FIT.run(pool, study, running));
    const values = fittedValues(fit, study);
    const isEmpty = fieldsOf(values.table).length === 0;
    if (!isEmpty) await saveTable(flags, study.shot, surveyedValues, values);
    if (flags.chart !== undefined) {
      const { drawTo } = await import("../../cli/render.ts");
      await drawTo(flags.chart, "chart", residualsChart(fit), flags);
    }
    await printResult(FIT, fit, flags);
    if (flags.save !== undefined) noteUnsaved(fit, isEmpty);
    await saveStudy(FIT, flags.saveStudy, study, fit, flags, "save-study");
  });
}
