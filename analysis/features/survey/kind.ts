// A measured plank, and how to true it.

import { parseParameters, formatParameters } from "../../model/parameter.ts";
import { datasetOf } from "../../plot/chart.ts";
import { lengthColumn, parameterColumn } from "../../plot/captions/text.ts";
import { aligned } from "../../tables/aligned.ts";
import { showLength, showNumber } from "../../model/quantity.ts";
import { formatShot, parseShot, without } from "../../model/shot/options.ts";
import { TABLE_PARAMETERS } from "../../model/table.ts";
import type { UnitSystem } from "../../model/units.ts";
import { RESOLUTION } from "../../model/grid.ts";
import { TARGET_CROWN, THREAD_PITCH, turnsFor, turnsText } from "./stations.ts";
import { adviseOn, describeSurvey, type SurveyRequest, type SurveyResult } from "./survey.ts";
import { SHOT_FIELD } from "../../study/fields.ts";
import { defineKind } from "../../study/kind.ts";
import { parameterOption, shotOptions, optionsIn, type OptionGroup } from "../../study/options.ts";
import { PLANK_CHARTS } from "./plank-charts.ts";

export interface SurveyStudy extends SurveyRequest {
  kind: "survey";
  targetCrown: number;
}

function text(survey: SurveyResult, units: UnitSystem): string {
  const { stations, notes, doubt, target_crown_m, thread_pitch_m } = adviseOn(survey, units);
  const rows = stations.map(({ x_m, crown_m, tilt, advice, turns }) => [
    showLength(x_m, units),
    crown_m === null ? "not measured" : showLength(Number(crown_m.toFixed(8)), units, 3),
    tilt === null ? "not measured" : showNumber(Number(tilt.toFixed(7)), 2),
    turnsText(turns),
    advice || "Good.",
  ]);
  const header = [
    "Station",
    "Crown",
    "Tilt",
    "Adjuster",
    `Advice, for a crown of ${showLength(target_crown_m, units)}`,
  ];
  return (
    aligned([header, ...rows]) +
    [
      "",
      `Left and right are the shooter's. One turn is taken to move the centre by ${showLength(thread_pitch_m, units)} (--thread-pitch).`,
      ...notes,
      ...doubt.notes,
      "",
    ].join("\n")
  );
}

const SETTINGS = { targetCrown: TARGET_CROWN, threadPitch: THREAD_PITCH, resolution: RESOLUTION };
const ADVICE: OptionGroup = ["Advice", Object.values(SETTINGS).map(parameterOption)];

export const SURVEY = defineKind<SurveyStudy, SurveyResult, SurveyRequest>()({
  summary: "describe a measured plank, and say how to true it",
  options: [ADVICE, shotOptions(TABLE_PARAMETERS)],
  schema: {
    shot: SHOT_FIELD,
    targetCrown: (z) => z.number(),
    threadPitch: (z) => z.number().optional(),
    resolution: (z) => z.number().optional(),
  },
  parse: (options) => ({
    kind: "survey",
    shot: parseShot(without(options, ...optionsIn(ADVICE))),
    targetCrown: TARGET_CROWN.initial,
    ...parseParameters(SETTINGS, options),
  }),
  format: (study) => [...formatShot(study.shot), ...formatParameters(SETTINGS, study)],
  check: (request) => ({
    kind: "survey",
    shot: request.shot,
    targetCrown: describeSurvey(request).target_crown_m,
    threadPitch: request.threadPitch,
    resolution: request.resolution,
  }),
  run: (_, request) => Promise.resolve(describeSurvey(request)),
  json: adviseOn,
  text,
  rows: ({ stations, target_crown_m, thread_pitch_m }) =>
    datasetOf(
      [
        lengthColumn("x_m", "Station"),
        parameterColumn("crown"),
        parameterColumn("tilt"),
        { field: "turns", label: "Turns" },
      ],
      stations.map((station) => [
        station.x_m,
        station.crown_m,
        station.tilt,
        turnsFor(station, target_crown_m, thread_pitch_m),
      ]),
    ),
  charts: PLANK_CHARTS,
});
