// Ranks fits of the same readings by their error on throws left out, paired by throw.

import { log } from "../../maths/elementary.ts";
import { checkList, InputError, listed, quoted, withLocation } from "../../model/input-error.ts";
import { showCount, showPercent } from "../../model/quantity.ts";
import type { UnitSystem } from "../../model/units.ts";
import { lengthColumn } from "../../plot/captions/text.ts";
import { datasetOf, type Dataset } from "../../plot/chart.ts";
import type { Pool, RunOptions } from "../../workers/pool.ts";
import { modelOf, runFit, type Fit, type FitResult } from "./fit.ts";
import type { Misfit } from "./report/report.ts";
import { isOfLog } from "./report/rows.ts";
import { MIN_SCATTER, type Sizes } from "./solving/estimate.ts";
import { meanOf, MIN_THROWS, pairedExcess } from "./solving/held-out.ts";
import type { ResidualKind } from "./solving/trials.ts";
import { misfitText } from "./report/text.ts";

export type NamedFit = Fit & { name: string };

export interface Comparison {
  /** The best first. */
  models: {
    name: string;
    free: string[];
    held_out: Misfit;
    /** How much larger its residuals on a left-out throw are than the best one's, as a share, with its 95% interval. */
    difference: { value: number; ci: [low: number, high: number] };
  }[];
  best: string;
  /** Whether every other model is clearly worse. */
  is_decisive: boolean;
  throws: number;
}

/** A difference under this share decides nothing, however steady it is. */
const LEAST_DIFFERENCE = 0.02;
const MAX_MODELS = 32;

function isWorse({ difference: { value, ci } }: Comparison["models"][number]): boolean {
  return ci[0] > 0 && value > LEAST_DIFFERENCE;
}

function ranked(fits: readonly (FitResult & { name: string })[]): Comparison {
  const readingsOf = ({ residuals, slides }: FitResult): string =>
    JSON.stringify(residuals.map(({ t_s, x_m, y_m }, i) => [t_s, x_m, y_m, slides[i].last_t_s]));
  const [first] = fits;
  const odd = fits.find((fit) => readingsOf(fit) !== readingsOf(first));
  if (odd)
    throw new InputError(
      `${quoted(first.name)} and ${quoted(odd.name)} are fits of different readings (${showCount(first.readings, "reading")} and ${showCount(odd.readings, "reading")}). Fit the same file, on the same size of plank, with the same --exclude and --include`,
    );
  const kinds: ResidualKind[] = [isOfLog(first) ? "time" : "along", "across"];
  const scored = fits.map(({ name, parameters, held_out, slides }) => {
    if (!held_out)
      throw new InputError(
        `it takes ${String(MIN_THROWS)} or more throws to leave one out, and compare`,
      );
    const errors = slides.map(({ held_out: own }): Sizes => ({
      along: own?.rms_along_m ?? NaN,
      across: own?.rms_across_m ?? NaN,
      time: own?.rms_time_s ?? NaN,
    }));
    const usual = kinds.map((kind) => {
      const { mean } = meanOf(errors.map((each) => each[kind]).filter(Number.isFinite));
      return log(Math.max(MIN_SCATTER[kind], mean || 0));
    });
    const free = Object.keys(parameters).filter((each) => !parameters[each].is_held);
    return { name, free, held_out, errors, score: usual[0] + usual[1] };
  });
  const [best] = scored.sort((a, b) => a.score - b.score);
  const models = scored.map(({ name, free, held_out, errors }): Comparison["models"][number] => {
    const { mean, halfWidth } = pairedExcess(errors, best.errors, kinds);
    return {
      name,
      free,
      held_out,
      difference: { value: mean, ci: [mean - halfWidth, mean + halfWidth] },
    };
  });
  return {
    models,
    best: best.name,
    is_decisive: models.slice(1).every(isWorse),
    throws: first.shots,
  };
}

export async function compareFits(
  pool: Pool,
  fits: readonly NamedFit[],
  { signal, onProgress }: RunOptions = {},
): Promise<Comparison> {
  checkList(fits, "fits");
  if (fits.length < 2 || fits.length > MAX_MODELS)
    throw new InputError(
      `expected 2 to ${String(MAX_MODELS)} fits to compare, not ${String(fits.length)}`,
    );
  for (const fit of fits) withLocation(fit.name, () => modelOf(fit));
  const results = [];
  for (const fit of fits) {
    results.push({ ...(await runFit(pool, fit, { signal })), name: fit.name });
    onProgress?.(results.length, fits.length);
  }
  return ranked(results);
}

export function verdictOf({ models, best, is_decisive, throws }: Comparison): string {
  const left = `${showCount(throws, "throw")}, each left out in turn`;
  if (is_decisive) return `${best} predicts clearly best, over ${left}.`;
  const close = models.filter((model) => !isWorse(model)).map(({ name }) => name);
  return `The data cannot decide between ${listed(close, "and")}, over ${left}.`;
}

/** With its header first. */
export function comparisonRows({ models }: Comparison, units: UnitSystem): string[][] {
  // Two fits of one model differ by their rounding.
  const shown = (share: number): string => showPercent(Number(share.toFixed(4)));
  return [
    ["Model", "Free", "On a throw left out", "Worse by (95%)"],
    ...models.map(({ name, free, held_out, difference: { value, ci } }, i) => [
      ...[name, free.join(", "), misfitText(held_out, units)],
      i === 0 ? "–" : `${shown(value)} (${shown(ci[0])} to ${shown(ci[1])})`,
    ]),
  ];
}

/** For a paper. */
export function comparisonDataset({ models }: Comparison): Dataset {
  const excess = (field: string, label: string) => ({ field: `excess${field}`, label });
  return datasetOf(
    [
      { field: "model", label: "Model" },
      { field: "free", label: "Free" },
      lengthColumn("rms_along_m", "Along"),
      lengthColumn("rms_across_m", "Across"),
      { field: "rms_time_s", label: "In time", dimension: "time" },
      ...[excess("", "Worse by (%)"), excess("_low", "95% from"), excess("_high", "to")],
    ],
    models.map(({ name, free, held_out, difference: { value, ci } }, i) => [
      ...[name.replace(/\.json$/, ""), free.join(", ")],
      ...[held_out.rms_along_m, held_out.rms_across_m, held_out.rms_time_s],
      ...[value, ...ci].map((share) => (i === 0 ? null : 100 * share)),
    ]),
  );
}
