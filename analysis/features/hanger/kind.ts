// The statics of a weight over the edge.

import { omitting } from "../../maths/lists.ts";
import { datasetOfFields } from "../../plot/chart.ts";
import { limitChart, pressureChart } from "./charts.ts";
import { contactChart, crownedPressureChart } from "./crown-chart.ts";
import { contactText, peakText } from "./text.ts";
import { aligned } from "../../tables/aligned.ts";
import {
  checkHanger,
  formatHanger,
  HANGER_PARAMETERS,
  parseHanger,
  type Hanger,
  type HangerName,
} from "../../model/hanger.ts";
import { showLength, showPercent } from "../../model/quantity.ts";
import type { UnitSystem } from "../../model/units.ts";
import { finishedWith, type Finished } from "../../study/running/repeat.ts";
import { hanger, type HangerResult } from "../../theory/hanger.ts";
import { defineKind, type FieldSchema } from "../../study/kind.ts";
import { parameterOption } from "../../study/options.ts";

export interface HangerStudy extends Hanger {
  kind: "hanger";
}

function text(result: HangerResult, units: UnitSystem): string {
  const { stands, touches } = result;
  const show = (length: number): string => showLength(length, units);
  const places = (touches ?? []).map(({ from_x_m: from, to_x_m: to, y_m }) => [
    "Touches at",
    `x ${to > from ? `${show(from)} to ${show(to)}` : show(from)}, y ${show(y_m)} from its centre`,
  ]);
  const bearing = [
    result.hanger.crown
      ? ["Rests on", contactText(result)]
      : ["Heel", result.heel_lifts ? "lifts" : "stays down"],
    ...places,
    ["Peak pressure", peakText(result)],
  ];
  return aligned([
    ["The weight", stands ? "stands" : "falls"],
    ["Greatest overhang", showLength(result.max_overhang_m, units, 6)],
    ["Margin", showLength(result.margin_m, units)],
    ["Over air", showPercent(result.fraction_over_edge, 3)],
    ...(stands ? bearing : []),
  ]);
}

function json(result: HangerResult): object {
  const { overhang, side = null, crown = 0, offset = null } = result.hanger;
  const { width = HANGER_PARAMETERS.width.initial } = result.hanger;
  const found = omitting(result, ["kind", "hanger", "digest", "key_numbers"]);
  const section = { crown_m: crown, width_m: width, offset_m: offset };
  return { overhang_m: overhang, side_m: side, ...found, ...section };
}

const number: FieldSchema = (z) => z.number().optional();

export const HANGER = defineKind<HangerStudy, HangerResult & Finished, Hanger>()({
  summary: "the statics of a weight over the edge",
  options: [["A weight at the edge", Object.values(HANGER_PARAMETERS).map(parameterOption)]],
  schema: Object.fromEntries(
    Object.keys(HANGER_PARAMETERS).map((name) => [name, number]),
  ) as Record<HangerName, FieldSchema>,
  parse: (options) => ({ kind: "hanger", ...parseHanger(options) }),
  format: formatHanger,
  check: (request) => ({ kind: "hanger", ...checkHanger(omitting(request, ["kind"])) }),
  run(_, request) {
    const result = hanger(omitting(request, ["kind"]));
    const { max_overhang_m, fraction_over_edge, peak_pressure_ratio, lean_rad } = result;
    const keyNumbers = [max_overhang_m, fraction_over_edge, peak_pressure_ratio, lean_rad];
    // Studies of a flat bed were saved without the area.
    if (result.hanger.crown) keyNumbers.push(result.contact_area_m2);
    return Promise.resolve({ ...result, ...finishedWith(keyNumbers) });
  },
  json,
  text,
  rows: (result) => datasetOfFields({ ...json(result), touches: undefined }),
  charts: {
    "hanger-pressure": {
      summary: "peak pressure under a hanger against overhang",
      defaults: "overhang=0.75",
      chart: (result) => (result.hanger.crown ? crownedPressureChart : pressureChart)(result),
    },
    "hanger-contact": {
      summary: "where a hanger touches a crowned plank, from above",
      defaults: "overhang=0.75&crown=0.008&stiffness=3e10",
      chart: contactChart,
    },
    "hanger-limit": {
      summary: "how early a hanger falls on a bed that gives",
      defaults: "overhang=0.75",
      chart: limitChart,
    },
  },
});
