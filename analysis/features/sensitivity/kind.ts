// What a result depends on most.

import { namesOf } from "../../maths/lists.ts";
import { fieldSuffix } from "../../model/formula/index.ts";
import { effectsChart, tornadoChart } from "./charts/local.ts";
import { sobolChart, sobolFinding } from "./charts/sobol.ts";
import { sensitivityText } from "./text.ts";
import { inputFields } from "../../study/inputs.ts";
import { inputOf, optionFor, shortName, type InputName } from "../../model/shot/records/inputs.ts";
import {
  formatBounds,
  formatShot,
  parseBounds,
  parseVaried,
  textOf,
  without,
} from "../../model/shot/options.ts";
import { DEFAULT_SAMPLES, formatSampling, parseSampling } from "../../model/shot/sampling.ts";
import { setUp } from "../../model/shot/setup.ts";
import { repeatable } from "../../study/running/summary.ts";
import {
  planSensitivity,
  runSensitivity,
  sensitivityList,
  type Sensitivity,
  type SensitivityResult,
  type WholeSensitivity,
} from "./sensitivity.ts";
import { BOUNDS_FIELD, SAMPLING_FIELDS, SHOT_FIELD } from "../../study/fields.ts";
import { defineKind } from "../../study/kind.ts";
import { optionsIn, samplingOptions, shotOptions, type OptionGroup } from "../../study/options.ts";
import { accuracyWarning, zeroDriftWarning } from "../../study/warnings.ts";

export interface SensitivityStudy extends WholeSensitivity {
  kind: "sensitivity";
}

function json(study: SensitivityResult): object {
  const { inputs, indices, local, samples, seed, mean_drift_m, sd_drift_m, has_variance, result } =
    study;
  const byOption = <T extends { name: InputName }>(
    items: readonly T[],
    value: (item: Omit<T, "name">, name: InputName) => object,
  ): object =>
    Object.fromEntries(
      items.map(({ name, ...rest }) => [shortName(inputOf(study.shot, name)), value(rest, name)]),
    );
  const { of, output } = study;
  const unit = fieldSuffix(output.powers);
  const names = namesOf(inputs);
  return {
    fixed: inputFields(setUp(study.shot, names), names),
    inputs: byOption(inputs, (bounds) => bounds),
    ...{ samples, seed, mean_drift_m, sd_drift_m, has_variance },
    indices: byOption(
      inputs,
      (_, name) => indices[name] ?? { first: null, total: null, first_ci: null, total_ci: null },
    ),
    drift_m: result.drift_m,
    ...(of !== undefined && {
      of,
      [`value${unit}`]: study.value,
      [`mean${unit}`]: study.mean,
      [`sd${unit}`]: study.sd,
    }),
    local: byOption(local, ({ effect, ...others }) => ({ ...others, [`effect${unit}`]: effect })),
    ...repeatable(study),
  };
}

const OF: OptionGroup = [
  "What to explain",
  [["of", "formula", "the output to explain, such as time or abs(y) (default drift)"]],
];
const SAMPLING = samplingOptions(
  "base points of the Sobol' sequence, or a hand's samples",
  DEFAULT_SAMPLES,
);

export const SENSITIVITY = defineKind<SensitivityStudy, SensitivityResult, Sensitivity>()({
  summary: "find what drift, or any output, depends on most",
  description:
    "Give each input's effect on drift at one shot. Options given as LOW:HIGH are uniform inputs, and get Sobol' indices too. With --hand or a spread, give the chance of each band instead.",
  options: [shotOptions(), OF, SAMPLING],
  schema: {
    shot: SHOT_FIELD,
    inputs: BOUNDS_FIELD,
    ...SAMPLING_FIELDS,
    of: (z) => z.string().optional(),
  },
  parse(options) {
    const of = textOf(options, "of");
    const { shot, varied } = parseVaried(without(options, ...optionsIn(OF, SAMPLING)), parseBounds);
    return {
      kind: "sensitivity",
      shot,
      inputs: varied,
      ...parseSampling(options),
      ...(of !== undefined && { of }),
    };
  },
  format(study) {
    const { shot, inputs } = study;
    const ranges = inputs.map((bounds) => {
      const input = inputOf(shot, bounds.name);
      return optionFor(input, formatBounds(bounds, input));
    });
    return [
      ...ranges,
      ...formatShot(shot, inputs),
      ...(study.of === undefined ? [] : [["of", study.of] as const]),
      ...(inputs.length > 0 ? formatSampling(study) : []),
    ];
  },
  check(sensitivity) {
    const { shot, inputs, samples, seed, of } = planSensitivity(sensitivity);
    return { kind: "sensitivity", shot, inputs, samples, seed, ...(of !== undefined && { of }) };
  },
  list: (study) => sensitivityList(planSensitivity(study)),
  run: runSensitivity,
  json,
  text: sensitivityText,
  warnings(study, units) {
    const { shot, inputs, not_at_rest, has_variance, max_abs_drift_m } = study;
    const needsWarning = inputs.length > 0 && (not_at_rest > 0 || !has_variance);
    const isOnCentreLine =
      study.of === undefined && !shot.offset && !inputs.some(({ name }) => name === "offset");
    return [
      ...(needsWarning ? [sobolFinding(study, units)] : []),
      ...accuracyWarning(study),
      ...zeroDriftWarning(max_abs_drift_m, isOnCentreLine),
    ];
  },
  rows: (study) => (study.inputs.length > 0 ? sobolChart : tornadoChart)(study).dataset,
  charts: {
    tornado: {
      summary: "the elasticity of drift to each input",
      defaults: "offset=5",
      chart: tornadoChart,
    },
    effects: {
      summary: "what a round step of each input does to drift",
      defaults: "offset=5",
      chart: effectsChart,
    },
    sobol: {
      summary: "Sobol' indices of drift",
      defaults: "crown=0.004:0.012&mu=0.04:0.12&offset=2:8&short=3:24",
      chart: sobolChart,
    },
  },
});
