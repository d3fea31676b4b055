// The views of a sweep, and how each is read from a link.

import type { FigureName } from "../../../analysis/features/figure/index.ts";
import { checkCurves } from "../../../analysis/features/sweep/charts/curves.ts";
import { checkMap } from "../../../analysis/features/sweep/charts/map.ts";
import { InputError } from "../../../analysis/model/input-error.ts";
import { leadingOutput, outputNamed } from "../../../analysis/features/sweep/output.ts";
import { outputsOf } from "../../../analysis/model/derived/planning.ts";
import type { Output } from "../../../analysis/model/shot/records/outputs.ts";
import {
  isVaried,
  textOf,
  textsOf,
  without,
  type OptionTexts,
} from "../../../analysis/model/shot/options.ts";
import type { Studies } from "../../../analysis/features/studies.ts";
import { planSweep } from "../../../analysis/features/sweep/sweep.ts";
import { MAX_KEPT_SHOTS } from "../../../analysis/study/running/shot-list.ts";
import { attempt } from "../../app/fault.ts";
import { changed } from "../../app/settings.ts";
import { linkedStudy, viewIn } from "../../study/links.ts";
import { clashes } from "../../study/table-options.ts";

export const VIEWS = {
  curves: "Curves",
  map: "Drift map",
  error: "Error map",
  collapse: "Collapse",
} as const;
export type View = keyof typeof VIEWS;
export const FIGURE_OF: Record<View, FigureName> = {
  curves: "drift-crown",
  map: "drift-map",
  error: "error-map",
  collapse: "collapse",
};

export interface SweepView {
  view: View;
  sweep: Studies["sweep"];
  outputs: Output[];
  /** The one to plot. */
  output: Output;
  /** Its name, if it was chosen. */
  y: string | undefined;
}

export const DEFAULTS: OptionTexts = [
  ["mu", "0.04,0.07,0.12"],
  ["crown", "0:0.016:161"],
  ["offset", "5"],
];

function plannedSweep(options: OptionTexts): { sweep: Studies["sweep"]; outputs: Output[] } {
  // A link that sweeps nothing gets the default axes, where it has not fixed them.
  const extra = options.some(isVaried) ? [] : DEFAULTS.filter((pair) => !clashes(pair, options));
  const sweep = linkedStudy("sweep", [...extra, ...without(options, "y")]);
  return { sweep, outputs: outputsOf(planSweep(sweep, MAX_KEPT_SHOTS).setup) };
}

export function readSweepView(options: OptionTexts): SweepView {
  const view = viewIn(options, VIEWS);
  const { sweep, outputs } = plannedSweep(options);
  const { axes } = sweep;
  if (view === "curves") checkCurves(axes);
  else if (view !== "collapse") checkMap(sweep);
  else if (axes.length === 0) throw new InputError("this view needs a swept parameter");
  const y = textOf(options, "y");
  const output = y === undefined ? leadingOutput(sweep, outputs) : outputNamed(outputs, y);
  return { view, sweep, outputs, output, y };
}

/** Plots a column that has just been added, and ceases to plot an output that has gone. */
export function withFittingOutput({ sweep }: SweepView, options: OptionTexts): OptionTexts {
  const [added, ...others] = textsOf(options, "column")
    .map((text): string | undefined => text.split("=")[0])
    .filter((name = "") => !Object.hasOwn(sweep.column ?? {}, name));
  if (added !== undefined && others.length === 0) return changed(options, { y: added });
  const isGone =
    textOf(options, "y") !== undefined &&
    attempt(() => readSweepView(options)).fault?.option === "y";
  return isGone ? without(options, "y") : options;
}
