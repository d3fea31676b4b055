// An unsteady hand's samples of one shot.

import { chancesChart, scatterChart } from "./charts/scatter.ts";
import { scatterText } from "./text.ts";
import { inputFields } from "../../study/inputs.ts";
import { HAND_SHORTHANDS, spreadFields } from "../../model/shot/hands.ts";
import { formatShot, parseShot, without } from "../../model/shot/options.ts";
import {
  DEFAULT_SAMPLES,
  formatSampling,
  formatSpread,
  parseSampling,
  parseSpread,
} from "../../model/shot/sampling.ts";
import { setUp } from "../../model/shot/setup.ts";
import { repeatable } from "../../study/running/summary.ts";
import {
  planScatter,
  runScatter,
  scatterList,
  type Scatter,
  type ScatterResult,
  type WholeScatter,
} from "./scatter.ts";
import { SAMPLING_FIELDS, SHOT_FIELD, SPREAD_FIELD } from "../../study/fields.ts";
import { defineKind } from "../../study/kind.ts";
import { HAND_OPTIONS, optionsIn, samplingOptions, shotOptions } from "../../study/options.ts";
import { accuracyWarning, surveyedPlankWarning } from "../../study/warnings.ts";

export interface ScatterStudy extends WholeScatter {
  kind: "scatter";
}

const SAMPLING = samplingOptions("samples on each wax", DEFAULT_SAMPLES);

export const SCATTER = defineKind<ScatterStudy, ScatterResult, Scatter>()({
  summary: "find the chance of each band for an unsteady hand",
  options: [shotOptions(), HAND_OPTIONS, SAMPLING],
  schema: { shot: SHOT_FIELD, spread: SPREAD_FIELD, ...SAMPLING_FIELDS },
  shorthands: HAND_SHORTHANDS,
  parse: (options) => ({
    kind: "scatter",
    spread: parseSpread(options),
    shot: parseShot(without(options, ...optionsIn(HAND_OPTIONS, SAMPLING))),
    ...parseSampling(options),
  }),
  format: (study) => [
    ...formatShot(study.shot),
    ...formatSpread(study.spread),
    ...formatSampling(study),
  ],
  check(scatter) {
    const { shot, spread, samples, seed } = planScatter(scatter);
    return { kind: "scatter", shot, spread, samples, seed };
  },
  list: (study) => scatterList(planScatter(study)),
  run: runScatter,
  json(result) {
    const { shot, spread, samples, seed, chances, by_wax, points } = result;
    const found = { samples, seed, chances, by_wax, points };
    return {
      fixed: inputFields(setUp(shot)),
      ...spreadFields(spread),
      ...found,
      ...repeatable(result),
    };
  },
  text: scatterText,
  warnings: (result, units) => [
    ...accuracyWarning(result),
    ...surveyedPlankWarning(result.shot, units),
  ],
  rows: (result) => scatterChart(result).dataset,
  charts: {
    scatter: {
      summary: "where an unsteady hand's shots end",
      defaults: "offset=5",
      chart: scatterChart,
    },
    chances: {
      summary: "the chance of each band, against friction",
      defaults: "offset=5",
      chart: chancesChart,
    },
  },
});
