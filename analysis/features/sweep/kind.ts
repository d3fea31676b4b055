// Every combination of some values.

import { outputsOf } from "../../model/derived/planning.ts";
import type { Dataset } from "../../plot/chart.ts";
import { MAX_FAMILY } from "../../plot/marks/looks.ts";
import { MAX_STREAMED_SHOTS, MAX_KEPT_SHOTS } from "../../study/running/shot-list.ts";
import { collapseChart } from "./charts/collapse.ts";
import { curvesChart } from "./charts/curves.ts";
import { errorMapChart, mapChart, derivativeMapChart } from "./charts/map.ts";
import { inputsAt, sweptInputs } from "./facts.ts";
import { writeSweep } from "./file.ts";
import { leadingOutput, outputFinding, isDrift } from "./output.ts";
import { parameterColumn } from "../../plot/captions/text.ts";
import { derivedFields } from "../../study/inputs.ts";
import { formatDerived, parseWithDerived } from "../../model/derived/options.ts";
import { DERIVED_SHORTHANDS, type Derived } from "../../model/derived/derived.ts";
import { type Axis, axisLength } from "../../model/shot/axis.ts";
import { formatAxes, formatShot, parseSweep } from "../../model/shot/options.ts";
import { cellsOf } from "../../model/shot/result.ts";
import type { Shot } from "../../model/shot/shot.ts";
import type { UnitSystem } from "../../model/units.ts";
import { repeatable, type Summary } from "../../study/running/summary.ts";
import { planSweep, runSweep, sweepList, type Sweep, type SweepResult } from "./sweep.ts";
import { defineKind } from "../../study/kind.ts";
import { DERIVED_FIELDS, SHOT_FIELD } from "../../study/fields.ts";
import { OF_THEORY } from "../../study/limits.ts";
import { DERIVED_OPTIONS, shotOptions } from "../../study/options.ts";
import {
  rowWarnings,
  spinWarning,
  surveyedPlankWarning,
  typedOverWarning,
} from "../../study/warnings.ts";

export interface SweepStudy extends Derived {
  kind: "sweep";
  shot: Shot;
  axes: readonly Axis[];
}

const THREE_WAXES = "mu=0.04,0.07,0.12";
const MAP = "mu=0.03:0.12:100&crown=0:0.016:100&offset=5";

const SLOPES =
  "mu=0.03:0.12:60&crown=0:0.016:60&offset=5&column=per_crown=d(drift,crown)&column=per_mu=d(drift,mu)";

/** It needs no rows, so it serves a sweep that was streamed too. */
export function sweepWarnings(
  { shot, axes, solve, spread }: Omit<SweepStudy, "kind">,
  summary: Summary,
  units?: UnitSystem,
): string[] {
  const isOnCentreLine = !shot.offset && !axes.some(({ name }) => name === "offset");
  return [
    ...rowWarnings(summary, isOnCentreLine && !solve && !spread),
    ...spinWarning(shot, [...axes, ...(solve ?? [])]),
    ...surveyedPlankWarning(shot, units),
    ...typedOverWarning(shot, [...axes, ...(solve ?? [])]),
  ];
}

function rows(sweep: SweepResult): Dataset {
  const inputs = sweptInputs(sweep);
  const fields = Object.keys(sweep.results).filter(
    (name) => !inputs.some(({ field }) => field === name),
  );
  const readers = fields.map((name) => cellsOf(sweep.results, name));
  return {
    columns: [
      ...inputs.map(parameterColumn),
      ...fields.map(
        (name) => sweep.outputs.find(({ field }) => field === name) ?? { field: name, label: name },
      ),
    ],
    count: sweep.shots,
    row: (row) => [...inputsAt(sweep, row), ...readers.map((at) => at(row))],
  };
}

export const SWEEP = defineKind<SweepStudy, SweepResult, Sweep>()({
  summary: "integrate every combination of some values",
  description:
    "Integrate every combination of the options given as FROM:TO:COUNT, FROM:TO:COUNT:log or A,B,C. The last varies fastest.",
  options: [shotOptions(), ...DERIVED_OPTIONS],
  schema: {
    shot: SHOT_FIELD,
    axes: (z) =>
      z.array(
        z.union([
          z.strictObject({ name: z.string(), values: z.array(z.number()) }),
          z.strictObject({
            name: z.string(),
            from: z.number(),
            to: z.number(),
            count: z.int(),
            log: z.boolean().optional(),
          }),
        ]),
      ),
    ...DERIVED_FIELDS,
  },
  shorthands: DERIVED_SHORTHANDS,
  parse: (options) => ({ kind: "sweep", ...parseWithDerived(options, parseSweep) }),
  format: ({ shot, axes, ...derived }) => [
    ...formatAxes(axes, shot),
    ...formatShot(shot, axes),
    ...formatDerived(derived, shot),
  ],
  check(sweep) {
    const { shot, axes, derived } = planSweep(sweep, MAX_STREAMED_SHOTS);
    return { kind: "sweep", shot, axes, ...derived };
  },
  list: (sweep) => sweepList(planSweep(sweep, MAX_STREAMED_SHOTS)),
  run: runSweep,
  write: (pool, sweep, write, options) =>
    writeSweep(pool, planSweep(sweep, MAX_STREAMED_SHOTS), write, options),
  json: (sweep) => ({ ...derivedFields(sweep.shot, sweep), ...repeatable(sweep) }),
  text: (sweep, units) => `${outputFinding(sweep, leadingOutput(sweep, sweep.outputs), units)}\n`,
  warnings: (sweep, units) => sweepWarnings(sweep, sweep, units),
  rows,
  chartFor(study) {
    const isMap = study.axes.length === 2 && axisLength(study.axes[0]) > MAX_FAMILY;
    const output = leadingOutput(study, outputsOf(planSweep(study, MAX_KEPT_SHOTS).setup));
    return {
      chart: isMap ? "drift-map" : "drift-crown",
      y: isDrift(output) ? undefined : output.symbol,
    };
  },
  charts: {
    "drift-crown": {
      summary: "drift against crown, for three waxes",
      defaults: `${THREE_WAXES}&crown=0:0.016:161&offset=5`,
      against: ["crown"],
      chart: curvesChart,
    },
    "drift-wax": {
      summary: "drift against friction, for three crowns",
      defaults: "crown=0.004,0.008,0.012&mu=0.03:0.12:161&offset=5",
      against: ["mu"],
      chart: curvesChart,
    },
    "drift-offset": {
      summary: "drift against offset, for three waxes",
      defaults: `${THREE_WAXES}&offset=-8:8:161`,
      chart: curvesChart,
    },
    "drift-map": {
      summary: "drift over crown and friction",
      defaults: MAP,
      against: ["crown", "mu"],
      chart: mapChart,
    },
    "error-map": {
      summary: "the closed form's error, with its 1%, 5% and 10% contours",
      defaults: MAP,
      limits: [OF_THEORY],
      chart: errorMapChart,
    },
    "sensitivity-map": {
      summary: "how sensitive drift is to crown, over crown and friction",
      defaults: SLOPES,
      against: ["crown", "mu"],
      chart: derivativeMapChart("crown"),
    },
    "wax-sensitivity-map": {
      summary: "how sensitive drift is to friction, over crown and friction",
      defaults: SLOPES,
      against: ["crown", "mu"],
      chart: derivativeMapChart("mu"),
    },
    collapse: {
      summary: "every shot on the one Bessel curve in q",
      defaults: "mu=0.03:0.12:13&crown=0:0.04:41&offset=5",
      limits: [OF_THEORY],
      chart: collapseChart,
    },
  },
});
