import type { Command } from "commander";
import { PAPER_FORMATS, paperTable } from "../../plot/export/paper.ts";
import { residualsChart } from "./charts/residuals.ts";
import { basename } from "node:path";
import { addOutputFlags } from "../../cli/flags/flags.ts";
import { readInput } from "../../cli/input.ts";
import { TABLE_PARAMETERS } from "../../model/table.ts";
import { shotOptions } from "../../study/options.ts";
import { aligned } from "../../tables/aligned.ts";
import {
  compareFits,
  comparisonDataset,
  comparisonRows,
  verdictOf,
  type NamedFit,
} from "./compare.ts";
import { planRows, planSummary, planThrows } from "./plan.ts";
import { exampleTracks } from "./examples.ts";
import { fittedValues } from "./fitted-table.ts";
import { sourceOf } from "./fit.ts";
import type { Observations } from "../../model/observations.ts";
import { isFilmName } from "../video/index.ts";
import { FIT, type FitStudy } from "./kind.ts";
import { InputError } from "../../model/input-error.ts";
import { fieldsOf } from "../../model/table-origins.ts";
import { ROW_FORMATS } from "../../tables/rows/formats.ts";
import { surveyedValues } from "../survey/index.ts";
import { figureFormatOf, formatOf, report, warn, writeOutput } from "../../cli/output.ts";
import { addDestinationFlag } from "../../cli/flags/destination-flags.ts";
import { addTrackFlags } from "../../cli/flags/reading-flags.ts";
import { addWorkersFlag, withPool } from "../../cli/running.ts";
import { addSaveTableFlag, saveStudy, saveTable } from "../../cli/saving.ts";
import { addStudyFlags, studyFrom } from "../../cli/flags/shot-flags.ts";
import {
  paperFormatOf,
  printResult,
  studyCommand,
  type StudyFlags,
} from "../../cli/study-command.ts";

/** One set of corners serves all the films, or else each has its own. */
async function filmedStudy(study: FitStudy, paths: string[], corners: string[], flags: StudyFlags) {
  const other = paths.find((path) => !isFilmName(path));
  if (other !== undefined)
    throw new InputError(
      `${other} is no film. To fit it with one, first write the film's tracks with track`,
    );
  if (corners.length > 1 && corners.length !== paths.length)
    throw new InputError(
      `expected it once, or once for each of the ${String(paths.length)} films`,
      "corners",
    );
  const { trackFile } = await import("../video/command.ts");
  const { joinObserved } = await import("../../tables/read/observations.ts");
  const films: [string, Observations][] = [];
  for (const [i, path] of paths.entries()) {
    const own = { ...flags, corners: corners.at(i % corners.length) };
    films.push([path, { tracks: await trackFile(path, study.shot, own) }]);
  }
  const source = sourceOf(paths, { fps: flags.fps, corners: corners.join("; ") });
  return { ...study, tracks: joinObserved(films).tracks, source };
}

export function defineFit(program: Command): void {
  const { command, texts } = studyCommand(program, "fit", FIT);
  const corners: string[] = [];
  addTrackFlags(command).on("option:corners", (text: string) => corners.push(text));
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
      throw new InputError(
        "expected a film, a file of tracks or a stopwatch log. --example prints one",
      );
    if (flags.chart !== undefined) figureFormatOf(flags.chart, "chart");
    const study = paths.some(isFilmName)
      ? await filmedStudy(await studyFrom(FIT, texts(), flags), paths, corners, flags)
      : await studyFrom(FIT, texts(), flags, paths);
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

export function defineCompare(program: Command): void {
  const command = program
    .command("compare")
    .summary("rank fits of the same readings")
    .description("Rank fits of the same readings by their error on throws left out.")
    .argument("<studies...>", "files from fit --save-study");
  addWorkersFlag(addOutputFlags(command)).action(async (paths: string[], flags: StudyFlags) => {
    formatOf(flags.out, ["json", "txt", ...PAPER_FORMATS], "out");
    const { readStudyOf, studySchemaOf } = await import("../../study/saved-study.ts");
    const schema = studySchemaOf<FitStudy>({ fit: FIT });
    const short = paths.map((path) => basename(path));
    const fits: NamedFit[] = [];
    for (const [i, path] of paths.entries()) {
      const { study } = await readInput(path, (contents) =>
        readStudyOf(schema, () => FIT, contents),
      );
      fits.push({ ...study, name: new Set(short).size === paths.length ? short[i] : path });
    }
    const found = await withPool(flags, (pool, running) => compareFits(pool, fits, running));
    const paper = paperFormatOf(flags);
    if (paper) {
      warn(verdictOf(found));
      return writeOutput(
        flags.out,
        "out",
        paperTable(comparisonDataset(found), paper, flags.units),
      );
    }
    await report(
      flags,
      found,
      () => `${aligned(comparisonRows(found, flags.units))}\n${verdictOf(found)}\n`,
    );
  });
}

export function definePlan(program: Command): void {
  const command = program
    .command("plan")
    .summary("say which throws to film next")
    .description("Say which throws to film, to fix a parameter to a given width.")
    .requiredOption(
      "--within <name=value>",
      "the half-width wanted of a 95% interval, such as crown=0.001; repeat for each",
      (text, earlier?: string[]) => [...(earlier ?? []), text],
    );
  const texts = addStudyFlags(command, [shotOptions([...TABLE_PARAMETERS, "start"])]);
  addOutputFlags(command).action(async (flags: StudyFlags & { within: string[] }) => {
    formatOf(flags.out, ["json", "txt"], "out");
    const { shot } = await studyFrom(FIT, texts(), flags);
    const plan = planThrows({ shot, within: flags.within });
    const sheet = `${aligned(planRows(plan, flags.units))}\n${planSummary(plan, flags.units).join("\n")}\n`;
    await report(flags, { ...plan, table: undefined }, () => sheet);
  });
}
