// The table that best explains some observed shots.

import { misfitText, residualsChart } from "./charts/residuals.ts";
import { slidesChart } from "./charts/slides.ts";
import { findingRows, omissionRows, warningsOf } from "./text.ts";
import { READINGS } from "../../tables/limits.ts";
import { aligned } from "../../tables/aligned.ts";
import { checkChoice } from "../../model/input-error.ts";
import { showCount, showNumber } from "../../model/quantity.ts";
import { shortName } from "../../model/shot/records/inputs.ts";
import {
  formatShot,
  parseShot,
  textOf,
  without,
  type OptionTexts,
} from "../../model/shot/options.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { TABLE_PARAMETERS } from "../../model/table.ts";
import { DEFAULT_FREE, planFit, runFit, type Fit, type FitResult } from "./fit.ts";
import { FITTED_NAMES, freeInputs } from "./free.ts";
import { exampleTracks } from "../survey/index.ts";
import { SHOT_FIELD } from "../../study/fields.ts";
import { defineKind } from "../../study/kind.ts";
import { shotOptions } from "../../study/options.ts";

export interface FitStudy extends Fit {
  kind: "fit";
  shot: Shot;
}

const FREE_OPTIONS = FITTED_NAMES.map((name) => PARAMETERS[name].option);

export function keepsAll(options: OptionTexts): boolean {
  return checkChoice(textOf(options, "keep-all") ?? "no", ["yes", "no"], "keep-all") === "yes";
}

export const FIT = defineKind<FitStudy, FitResult, Fit>()({
  summary: "fit a table to observed shots",
  options: [
    [
      "What to fit",
      [
        [
          "free",
          "names",
          `any of ${FREE_OPTIONS.join()}, or a constant's name (default ${DEFAULT_FREE.join()})`,
        ],
        ["keep-all", "", "use every row as given: no search for free slides, and no outliers"],
      ],
    ],
    shotOptions([...TABLE_PARAMETERS, "start"]),
  ],
  files: {
    fields: ["tracks", "log"],
    help: "tracks (shot, t, x, y), or a stopwatch log (offset, x, y, time)",
    takesMany: true,
    limit: READINGS,
    example: exampleTracks,
    async read(files, study, options) {
      const { readObservedFiles } = await import("../../tables/read/observations.ts");
      return { ...study, tracks: undefined, log: undefined, ...readObservedFiles(files, options) };
    },
  },
  schema: {
    shot: SHOT_FIELD,
    free: (z) => z.array(z.string()).optional(),
    keepAll: (z) => z.boolean().optional(),
    tracks: (z) => {
      const numbers = z.array(z.number());
      return z.array(z.object({ name: z.string(), t: numbers, x: numbers, y: numbers })).optional();
    },
    log: (z) =>
      z
        .array(
          z.object({
            offset: z.number(),
            x: z.number(),
            y: z.number(),
            time: z.number().optional(),
            line: z.number().optional(),
          }),
        )
        .optional(),
  },
  parse(options) {
    const free = textOf(options, "free")
      ?.trim()
      .split(/\s*,\s*/);
    const shot = parseShot(without(options, "free", "keep-all"));
    return { kind: "fit", free, shot, ...(keepsAll(options) && { keepAll: true }) };
  },
  format: ({ shot, free, keepAll }) => [
    ...(free ? [["free", freeInputs(free, shot).map(shortName).join()] as const] : []),
    ...(keepAll ? [["keep-all", "yes"] as const] : []),
    ...formatShot(shot),
  ],
  check(fit) {
    const { observations, free, keepAll } = planFit(fit);
    return {
      kind: "fit",
      shot: fit.shot ?? {},
      free: free.map(({ name }) => name),
      ...(keepAll && { keepAll }),
      ...observations,
    };
  },
  run: runFit,
  json: (fit, units) => ({
    ...fit,
    warnings: warningsOf(fit, units),
    kind: undefined,
    table: undefined,
    residuals: undefined,
    omitted: undefined,
    key_numbers: undefined,
  }),
  text: (fit, units) =>
    aligned([
      ["Fitted to", `${showCount(fit.readings, "reading")} of ${showCount(fit.shots, "shot")}`],
      ...omissionRows(fit),
      ...findingRows(fit, units).map(({ label, value, note }) => [label, `${value} (${note})`]),
      ...(fit.mu_scatter === null
        ? []
        : [["μ between throws", `± ${showNumber(fit.mu_scatter, 2)} (standard deviation)`]]),
      ["Misses (rms)", misfitText(fit, units)],
      ...(fit.held_out ? [["On a throw left out", misfitText(fit.held_out, units)]] : []),
      ["If flat, with one μ", misfitText(fit.flat, units)],
    ]),
  warnings: warningsOf,
  rows: (fit) => residualsChart(fit).dataset,
  charts: {
    residuals: {
      summary: "what a fit leaves over; give it files, as for fit",
      defaults: "",
      chart: residualsChart,
    },
    slides: {
      summary: "what a fit used and what it left out; give it files, as for fit",
      defaults: "",
      chart: slidesChart,
    },
  },
});
