// The true centre line of any plank.

import { centreLineText } from "./text.ts";
import {
  driftAcrossChart,
  neutralDistanceChart,
  neutralFanChart,
  nudgesChart,
  straightRows,
} from "./charts.ts";
import { withOption } from "../../model/input-error.ts";
import { checkValue } from "../../model/parameter.ts";
import { formatQuantity, parseQuantity } from "../../model/quantity.ts";
import { formatShot, parseShot, textOf, without } from "../../model/shot/options.ts";
import { PARAMETER_NAMES } from "../../model/shot/records/parameters.ts";
import { setUp } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import {
  centreLineJob,
  planCentreLine,
  type CentreLine,
  type CentreLineResult,
} from "./centre-line.ts";
import { SHOT_FIELD } from "../../study/fields.ts";
import { defineKind } from "../../study/kind.ts";
import { parameterOption, shotOptions } from "../../study/options.ts";
import { accuracyWarning } from "../../study/warnings.ts";
import { NUDGE } from "../verify/index.ts";

export interface CentreLineStudy {
  kind: "centre-line";
  shot: Shot;
  nudge?: number;
}

const REPORTED = [
  "symmetric",
  "symmetric_shape",
  "symmetric_wax",
  "distance_m",
  "drift_on_centre_m",
  "fate_on_centre",
  "accuracy_m",
  "drift_from",
  "nudge_m",
  "drift_at_nudge_m",
  "neutral_offsets_m",
  "neutral_bands_m",
  "depends_on_distance",
  "by_distance",
  "digest",
] as const satisfies (keyof CentreLineResult)[];

function centreLineWarnings({ shot, across, accuracy_m = 0 }: CentreLineResult): string[] {
  const { values, equipment } = setUp(shot);
  const beyond_tolerance = Number(accuracy_m > values.tolerance);
  return [
    ...(across.some(({ fate }) => fate === "rest")
      ? []
      : [`no straight shot comes to rest on the ${equipment.noun}. Try a shorter distance.`]),
    ...(shot.survey?.measured === "gaps"
      ? ["gaps under a straightedge do not show tilt, which would move the neutral line."]
      : []),
    ...accuracyWarning({ shots: 1, accuracy_m, beyond_tolerance }),
  ];
}

function check(request: CentreLine): CentreLineStudy {
  const nudge = checkValue(NUDGE, request.nudge ?? 0);
  return { kind: "centre-line", shot: planCentreLine(request).shot, ...(nudge !== 0 && { nudge }) };
}

export const CENTRE_LINE = defineKind<CentreLineStudy, CentreLineResult, CentreLine>()({
  summary: "find where a straight shot goes straight, on any plank",
  options: [
    shotOptions(PARAMETER_NAMES.filter((name) => name !== "offset" && name !== "angle")),
    [
      "One more shot",
      [parameterOption({ ...NUDGE, help: "also slide from this far left of the centre line" })],
    ],
  ],
  schema: { shot: SHOT_FIELD, nudge: (z) => z.number().optional() },
  parse: (options) => ({
    kind: "centre-line",
    shot: parseShot(without(options, "nudge")),
    nudge: withOption("nudge", () => parseQuantity(textOf(options, "nudge") ?? "0", "length")),
  }),
  format: ({ shot, nudge }) => [
    ...formatShot(shot),
    ...(nudge ? [["nudge", formatQuantity(nudge, "length")] as const] : []),
  ],
  check,
  run: async (pool, request, { signal }) => pool.once(centreLineJob, check(request), signal),
  json: (result) => Object.fromEntries(REPORTED.map((field) => [field, result[field]])),
  text: centreLineText,
  warnings: centreLineWarnings,
  rows: ({ across }) => straightRows(across),
  charts: {
    "centre-line": {
      summary: "straight shots about the line on which they do not drift",
      chart: neutralFanChart,
    },
    "centre-drift": {
      summary: "drift across the width, with each neutral offset",
      chart: driftAcrossChart,
    },
    "centre-nudges": {
      summary: "drift against offset, down to 1e-15 m beside an exact zero",
      chart: nudgesChart,
    },
    "centre-distance": {
      summary: "the neutral offsets against distance",
      chart: neutralDistanceChart,
    },
  },
});
