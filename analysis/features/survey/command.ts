import type { Command } from "commander";
import { SURVEY } from "./kind.ts";
import { SURVEY_TEMPLATE, warpedSurvey } from "./examples.ts";
import { describeSurvey } from "./survey.ts";
import { writeOutput } from "../../cli/output.ts";
import { addColumnsFlag } from "../../cli/flags/reading-flags.ts";
import { addSaveTableFlag, saveStudy, saveTable } from "../../cli/saving.ts";
import { studyFrom } from "../../cli/flags/shot-flags.ts";
import { printResult, studyCommand, type StudyFlags } from "../../cli/study-command.ts";
import { surveyedValues } from "./origin.ts";

export function defineSurvey(program: Command): void {
  const { command, texts } = studyCommand(program, "survey", SURVEY);
  addColumnsFlag(command, "x=station,y=across,height=dial");
  addSaveTableFlag(command)
    .argument("[file]", "columns x, y, and height or gap; or a matrix")
    .option("--template", "print a file to fill in")
    .option("--example", "print a synthetic survey")
    .action(async (path: string | undefined, given: StudyFlags & { template?: boolean }) => {
      const flags = { survey: path, surveyColumns: given.columns, ...given };
      if (flags.template) return writeOutput(flags.out, "out", SURVEY_TEMPLATE);
      if (flags.example) return writeOutput(flags.out, "out", warpedSurvey());
      const study = await studyFrom(SURVEY, texts(), flags);
      const result = describeSurvey(study);
      await saveTable(flags, result.shot, surveyedValues);
      await printResult(SURVEY, result, flags);
      await saveStudy(SURVEY, flags.saveStudy, study, result, flags, "save-study");
    });
}
