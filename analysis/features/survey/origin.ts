import type { Survey } from "../../model/grid.ts";
import { allFrom, isSameValue, type SourcedTable } from "../../model/table-origins.ts";
import { readSurvey } from "../../tables/read/grids.ts";
import { SURVEY_EXAMPLES } from "./examples.ts";

/** An example is known by its numbers: people use one as a template, and leave its title in place. */
export function surveyedValues(survey: Survey): SourcedTable {
  const isExample = Object.values(SURVEY_EXAMPLES).some(({ text }) =>
    isSameValue(readSurvey(text()), { ...survey, resolution: undefined }),
  );
  return allFrom(isExample ? "example" : "surveyed", { survey });
}
