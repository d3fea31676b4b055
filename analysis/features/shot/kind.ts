// One shot.

import { datasetOfFields, type Chart } from "../../plot/chart.ts";
import { convergenceChart } from "./charts/convergence.ts";
import { windowChart } from "../hanger/index.ts";
import { pathChart } from "./charts/path.ts";
import { sectionChart, PLANK_CHARTS } from "../survey/index.ts";
import { spinChart } from "./charts/spin.ts";
import { shotText } from "./text.ts";
import { derivedFields, inputFields } from "../../study/inputs.ts";
import { InputError } from "../../model/input-error.ts";
import { formatDerived, parseWithDerived } from "../../model/derived/options.ts";
import { DERIVED_SHORTHANDS, type Derived } from "../../model/derived/derived.ts";
import { formatShot, parseShot } from "../../model/shot/options.ts";
import { setUp } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import {
  planShot,
  shotJob,
  type DerivedOutcome,
  type SolvedShot,
  type ShotRequest,
} from "../../study/derived/shot.ts";
import type { ShotDescription } from "../../study/shot.ts";
import { DERIVED_FIELDS, SHOT_FIELD } from "../../study/fields.ts";
import { defineKind, type Limit, type NamedChart } from "../../study/kind.ts";
import { OF_SPIN, OF_THE_WINDOW, OF_TOLERANCE } from "../../study/limits.ts";
import { DERIVED_OPTIONS, shotOptions, WEIGHT_OPTIONS } from "../../study/options.ts";
import {
  accuracyWarning,
  spinWarning,
  surveyWarning,
  zeroDriftWarning,
  typedOverWarning,
} from "../../study/warnings.ts";

export interface ShotStudy extends Derived {
  kind: "shot";
  shot: Shot;
}

function json({
  shot,
  derived,
  result,
  digest,
  drift_doubt_m,
  intervals,
  scatter,
}: SolvedShot): object {
  return {
    ...inputFields(setUp(shot), ["speed"]),
    ...derivedFields(shot, derived),
    ...result,
    weights: result.weights ?? [],
    digest,
    drift_doubt_m: drift_doubt_m ?? undefined,
    intervals,
    scatter,
  };
}

/** A shot with no answer has nothing to draw. */
function ofSolved(
  summary: string,
  defaults: string,
  chart: (shot: ShotDescription) => Chart,
  ...limits: Limit[]
): NamedChart<ShotDescription> {
  return {
    summary,
    defaults,
    limits,
    chart(described) {
      const { why_not } = described.result as DerivedOutcome;
      if (typeof why_not === "string")
        throw new InputError(`there is no answer to draw: ${why_not}`, "solve");
      return chart(described);
    },
  };
}

export const SHOT = defineKind<ShotStudy, SolvedShot, ShotRequest>()({
  summary: "slide one weight",
  options: [shotOptions(), WEIGHT_OPTIONS, ...DERIVED_OPTIONS],
  schema: { shot: SHOT_FIELD, ...DERIVED_FIELDS },
  shorthands: DERIVED_SHORTHANDS,
  parse: (options) => ({
    kind: "shot",
    ...parseWithDerived(options, (others) => ({ shot: parseShot(others) })),
  }),
  format: (study) => [...formatShot(study.shot), ...formatDerived(study, study.shot)],
  check(request) {
    const { shot, derived } = planShot(request);
    return { kind: "shot", shot, ...derived };
  },
  list: (study) => ({ setup: planShot(study).setup, shots: 1, fill: () => undefined }),
  run: async (pool, request, { signal }) => {
    const { shot, derived } = planShot(request);
    return pool.once(shotJob, { shot, ...derived }, signal);
  },
  json,
  text: shotText,
  warnings({ shot, derived, result: { drift_m, accuracy_m = 0, why_not }, drift_doubt_m }, units) {
    if (typeof why_not === "string") return [why_not];
    const beyond_tolerance = Number(accuracy_m > setUp(shot).values.tolerance);
    return [
      ...accuracyWarning({ shots: 1, accuracy_m, beyond_tolerance }),
      ...typedOverWarning(shot, derived.solve),
      ...surveyWarning(drift_m, drift_doubt_m, units),
      ...spinWarning(shot, derived.solve),
      ...zeroDriftWarning(Math.abs(drift_m), !shot.offset && !derived.solve && !derived.spread),
    ];
  },
  rows: (described) => datasetOfFields(json(described)),
  charts: {
    path: ofSolved("one shot from above", "offset=5", pathChart),
    section: ofSolved("the plank in cross-section", "offset=5", sectionChart),
    convergence: ofSolved(
      "the end point's error against tolerance",
      "offset=5",
      convergenceChart,
      OF_TOLERANCE,
    ),
    spin: ofSolved(
      "the extra slide that spin gives, on three waxes",
      "distance=240",
      spinChart,
      OF_SPIN,
    ),
    "hanger-window": ofSolved(
      "the window of speed for a hanger, against friction",
      "",
      windowChart,
      OF_THE_WINDOW,
    ),
    ...PLANK_CHARTS,
  },
});
