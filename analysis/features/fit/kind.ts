// The table that best explains some observed shots.

import { namesOf, omitting } from "../../maths/lists.ts";
import { checkChoice } from "../../model/input-error.ts";
import {
  formatShot,
  parseShot,
  textOf,
  textsOf,
  without,
  type OptionTexts,
} from "../../model/shot/options.ts";
import { shortName } from "../../model/shot/records/inputs.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { TABLE_PARAMETERS } from "../../model/table.ts";
import { methodsParagraph } from "../../plot/captions/methods.ts";
import { SHOT_FIELD } from "../../study/fields.ts";
import { defineKind } from "../../study/kind.ts";
import { shotOptions } from "../../study/options.ts";
import { READINGS } from "../../tables/limits.ts";
import { residualsChart } from "./charts/residuals.ts";
import { slidesChart } from "./charts/slides.ts";
import { exampleTracks } from "./examples.ts";
import {
  DEFAULT_FREE,
  modelOf,
  runFit,
  selectingOf,
  sourceOf,
  type Fit,
  type FitResult,
} from "./fit.ts";
import { FITTED_NAMES, freeInputs } from "./free.ts";
import { fitMethods } from "./report/methods.ts";
import { readingRows, parameterRows } from "./report/rows.ts";
import { fitText, warningsOf } from "./report/text.ts";

export interface FitStudy extends Fit {
  kind: "fit";
  shot: Shot;
}

const FREE_OPTIONS = FITTED_NAMES.map((name) => PARAMETERS[name].option);

const CHOICE_OPTIONS = ["keep-all", "include", "exclude"];

/** The options that overrule the selection of readings. */
export function parseChoices(options: OptionTexts): Pick<Fit, "keepAll" | "include" | "exclude"> {
  const keepAll = checkChoice(textOf(options, "keep-all") ?? "no", ["yes", "no"], "keep-all");
  const [include, exclude] = [textsOf(options, "include"), textsOf(options, "exclude")];
  return {
    ...(keepAll === "yes" && { keepAll: true }),
    ...(include.length > 0 && { include }),
    ...(exclude.length > 0 && { exclude }),
  };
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
          `any of ${FREE_OPTIONS.join()}, or a constant's name (default ${DEFAULT_FREE.join()}, and mu-slope if it predicts clearly better)`,
        ],
        ["keep-all", "", "use every row as given: no search for free slides"],
        [
          "exclude",
          "shot",
          "leave out a throw, or with SHOT@FROM:TO a span of its seconds; repeat for each",
        ],
        ["include", "shot", "fit a throw, or such a span, whatever the search made of it"],
      ],
    ],
    shotOptions([...TABLE_PARAMETERS, "start"]),
  ],
  files: {
    fields: ["tracks", "log", "source"],
    help: "films, tracks (shot, t, x, y), or a stopwatch log (offset, x, y, time)",
    takesMany: true,
    limit: READINGS,
    example: () => exampleTracks(),
    async read(files, study, options) {
      const { readObservedFiles } = await import("../../tables/read/observations.ts");
      const { tracks, log } = readObservedFiles(files, options);
      const names = files.map(([name]) => name);
      return { ...study, tracks, log, source: sourceOf(names, options) };
    },
  },
  schema: {
    shot: SHOT_FIELD,
    free: (z) => z.array(z.string()).optional(),
    keepAll: (z) => z.boolean().optional(),
    include: (z) => z.array(z.string()).optional(),
    exclude: (z) => z.array(z.string()).optional(),
    source: (z) => {
      const [columns, corners, fps] = [z.string(), z.string(), z.number()];
      const layout = z.object({ columns, corners, picture: corners, fps }).partial();
      return layout.extend({ files: z.array(z.string()) }).optional();
    },
    tracks: (z) => {
      const numbers = z.array(z.number());
      const track = { name: z.string(), t: numbers, x: numbers, y: numbers };
      const optional = z
        .object({ recording: z.int(), isClean: z.boolean(), sharedError: numbers })
        .partial();
      return z.array(optional.extend(track)).optional();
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
            name: z.string().optional(),
          }),
        )
        .optional(),
  },
  parse(options) {
    const free = textOf(options, "free")
      ?.trim()
      .split(/\s*,\s*/);
    const shot = parseShot(without(options, "free", ...CHOICE_OPTIONS));
    return { kind: "fit", free, shot, ...parseChoices(options) };
  },
  format: ({ shot, free, keepAll, include = [], exclude = [] }) => [
    ...(free ? [["free", freeInputs(free, shot).map(shortName).join()] as const] : []),
    ...(keepAll ? [["keep-all", "yes"] as const] : []),
    ...include.map((text) => ["include", text] as const),
    ...exclude.map((text) => ["exclude", text] as const),
    ...formatShot(shot),
  ],
  check(fit) {
    const [{ tracks, log, keepAll }, { free }] = [selectingOf(fit), modelOf(fit)];
    const { shot = {}, include, exclude, source } = fit;
    return {
      ...{ kind: "fit", shot, free: fit.free && namesOf(free) },
      ...{ keepAll: keepAll || undefined, include, exclude, source, tracks, log },
    };
  },
  run: runFit,
  json: (fit, units) => ({
    ...omitting(fit, ["kind", "table", "residuals", "omitted", "key_numbers"]),
    warnings: warningsOf(fit, units),
    methods: methodsParagraph(fitMethods(fit)),

    uncertainty: fit.table.uncertainty ?? null,
  }),
  text: fitText,
  warnings: warningsOf,
  rows: readingRows,
  paper: parameterRows,
  plot: { x: "x", y: "y" },
  charts: {
    residuals: {
      summary: "what a fit leaves over; give it files, as for fit",
      chart: residualsChart,
    },
    slides: {
      summary: "what a fit used and what it left out; give it files, as for fit",
      chart: slidesChart,
    },
  },
});
