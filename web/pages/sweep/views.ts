// The three views of a sweep, and how each is read from a link.

import { MOST_CURVES } from "../../../analysis/figures/charts/curves.ts";
import { axisLength } from "../../../analysis/model/axis.ts";
import { InputError } from "../../../analysis/model/input-error.ts";
import {
  type OptionTexts,
  parseChoice,
  parseSweep,
  spellAxes,
  spellShot,
} from "../../../analysis/model/options.ts";
import { PARAMETERS } from "../../../analysis/model/parameters.ts";
import { MOST_KEPT_SHOTS, planSweep, type Sweep } from "../../../analysis/studies/sweep.ts";
import { without } from "../../app/settings.ts";

export const VIEWS = { curves: "Curves", map: "Drift map", error: "Error map" } as const;
export type View = keyof typeof VIEWS;

export interface SweepView extends Required<Sweep> {
  view: View;
}

export const OPENING: OptionTexts = [
  ["mu", "0.04,0.07,0.12"],
  ["crown", "0:0.016:161"],
  ["offset", "5"],
];

export function readSweepView(options: OptionTexts): SweepView {
  const named = options.find(([option]) => option === "view")?.[1];
  const view = parseChoice(named ?? "curves", Object.keys(VIEWS) as View[], "view");
  const given = without(options, "view");
  // A link that sweeps nothing gets the opening axes, where it has not fixed them.
  const extra =
    parseSweep(given).axes.length > 0
      ? []
      : without(OPENING, ...given.map(([option]) => (option === "wax" ? "mu" : option)));
  const sweep = parseSweep([...extra, ...given]);
  const { axes } = sweep;
  planSweep(sweep, MOST_KEPT_SHOTS);
  if (axes.length > 2 || axes.length < (view === "curves" ? 1 : 2)) {
    throw new InputError(
      `${view === "curves" ? "curves need one or two swept parameters" : "a map needs two swept parameters"}, not ${String(axes.length)}`,
    );
  }
  if (view === "curves" && axes.length === 2 && axisLength(axes[0]) > MOST_CURVES) {
    throw new InputError(
      `a chart holds at most ${String(MOST_CURVES)} curves; a map shows more`,
      PARAMETERS[axes[0].name].option,
    );
  }
  return { view, ...sweep };
}

export function spellView({ view, axes, shot }: SweepView): OptionTexts {
  return [
    ...(view === "curves" ? [] : [["view", view] as const]),
    ...spellAxes(axes),
    ...spellShot(shot),
  ];
}
