import type { Command } from "commander";
import { PAPER_FORMATS } from "../../plot/export/paper.ts";
import { residualsChart } from "./charts/residuals.ts";
import { exampleTracks } from "./examples.ts";
import { fittedValues } from "./fitted-table.ts";
import { FIT } from "./kind.ts";
import { InputError } from "../../model/input-error.ts";
import { fieldsOf } from "../../model/table-origins.ts";
import { ROW_FORMATS } from "../../tables/rows/formats.ts";
import { surveyedValues } from "../survey/index.ts";
import { figureFormatOf, formatOf, writeOutput } from "../../cli/output.ts";
import { addDestinationFlag } from "../../cli/flags/destination-flags.ts";
import { addTrackFlags } from "../../cli/flags/reading-flags.ts";
import { addWorkersFlag, withPool } from "../../cli/running.ts";
import { addSaveTableFlag, saveStudy, saveTable } from "../../cli/saving.ts";
import { studyFrom } from "../../cli/flags/shot-flags.ts";
import { printResult, studyCommand, type StudyFlags } from "../../cli/study-command.ts";

export function defineFit(program: Command): void {
  const { command, texts } = studyCommand(program, "fit", FIT);
  addTrackFlags(command);
  addWorkersFlag(addSaveTableFlag(command))
    .argument("[files...]", FIT.files?.help)
    .option("--example", "print synthetic tracks, on the table that the options describe");
  addDestinationFlag(command, "chart", "plot the residuals, in any format that chart writes");
  command.action(async (paths: string[], flags: StudyFlags & { chart?: string }) => {
    formatOf(
      flags.out,
      [...(flags.example ? ["csv"] : [...ROW_FORMATS, ...PAPER_FORMATS]), "txt"],
      "out",
    );
    if (flags.example) {
      const { shot } = await studyFrom(FIT, texts(), flags);
      return writeOutput(flags.out, "out", exampleTracks(shot));
    }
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
    if (flags.save !== undefined && isEmpty) {
      const why = fit.failure ? "the fit failed" : "these shots give none of the free parameters";
      throw new InputError(`nothing was saved, because ${why}`, "save");
    }
    await saveStudy(FIT, flags.saveStudy, study, fit, flags, "save-study");
  });
}
