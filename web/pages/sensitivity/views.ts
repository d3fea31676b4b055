// The views of the page. Each is a study of the same shot.

import { checkMap, planSweep } from "../../../analysis/features/sweep/index.ts";
import { FIGURES, type FigureName } from "../../../analysis/features/figure/index.ts";
import { parseStudy, type Studies } from "../../../analysis/features/studies.ts";
import type { InputName } from "../../../analysis/model/shot/records/inputs.ts";
import { isVaried, textOf, type OptionTexts } from "../../../analysis/model/shot/options.ts";
import type { Shot } from "../../../analysis/model/shot/shot.ts";
import { inches, degrees } from "../../../analysis/model/units.ts";
import { MAX_KEPT_SHOTS } from "../../../analysis/study/running/shot-list.ts";
import { changed, type Settings } from "../../app/settings.ts";
import { freedFor, settableOn } from "../../controls/shot-controls.tsx";
import { GRID_OPTIONS } from "../../study/grids.ts";
import { linkedStudy, viewIn } from "../../study/links.ts";
import { ownOptions, ownOptionsLeftIn, switchView } from "../../study/switch-view.ts";
import { clashes } from "../../study/table-options.ts";
import { tableOn } from "../../table/current.ts";

export const VIEWS = {
  local: "This shot",
  global: "Over ranges",
  gradient: "Map",
  hand: "Unsteady hand",
  trust: "Closed form",
} as const;
export type View = keyof typeof VIEWS;

const KIND_OF = {
  local: "sensitivity",
  global: "sensitivity",
  gradient: "sweep",
  hand: "scatter",
  trust: "sweep",
} as const;

/** The first gives the default inputs. */
export const FIGURES_OF = {
  local: ["tornado", "effects"],
  global: ["sobol"],
  gradient: ["sensitivity-map", "wax-sensitivity-map"],
  hand: ["scatter", "chances"],
  trust: ["error-map", "collapse"],
} as const satisfies Record<View, readonly FigureName[]>;

export type ViewKind = (typeof KIND_OF)[View];
export type ViewStudy = Studies[ViewKind];

export const DEFAULTS: OptionTexts = [["offset", "5"]];

const SPARE_AXES = [
  { name: "offset", from: inches(-8), to: inches(8), count: 30 },
  { name: "angle", from: degrees(-1), to: degrees(1), count: 30 },
];

export function variedIn(study: ViewStudy): InputName[] {
  const varied =
    study.kind === "sweep" ? study.axes : study.kind === "sensitivity" ? study.inputs : [];
  return varied.map(({ name }) => name);
}

/** A view's default study, for as much of a shot as that study holds fixed. */
function studyFor(view: View, shot: Shot): ViewStudy {
  const { options } = FIGURES[FIGURES_OF[view][0]];
  const study = parseStudy(KIND_OF[view], options);
  // A grid or a formula may have taken the place of an axis.
  if (view === "gradient" && study.kind === "sweep") {
    const free = settableOn(shot);
    study.axes = [...study.axes, ...SPARE_AXES]
      .filter(({ name }) => free.some((each) => each === name))
      .slice(0, 2);
  }
  if (study.kind === "sensitivity")
    study.inputs = study.inputs.filter(({ name }) =>
      settableOn(shot).some((each) => each === name),
    );
  // The closed form is for plain planks.
  const plank = view === "trust" ? { ...shot, survey: undefined, waxMap: undefined } : shot;
  return { ...study, shot: freedFor({ offset: inches(5), ...plank }, variedIn(study)) };
}

export function showView(
  settings: Settings,
  from: { view: View; study: ViewStudy },
  view: View,
): void {
  if (view === from.view) return;
  // The closed form is for plain planks. The other views vary only what no grid has replaced.
  const table = view === "trust" ? [] : tableOn(settings.options);
  const grids = table.filter(([option]) => GRID_OPTIONS.includes(option));
  const usual = ownOptions(studyFor(view, {}));
  const [left, fresh] = [ownOptionsLeftIn(view) ?? usual, usual].map((options) =>
    options.filter((pair) => !clashes(pair, grids)),
  );
  const own = view === "global" && !left.some(isVaried) ? fresh : left;
  // The two views that explain an output explain the same one.
  const isExplaining = from.study.kind === "sensitivity" && KIND_OF[view] === "sensitivity";
  const of = isExplaining ? { of: textOf(settings.options, "of") } : {};
  switchView(settings, from, { view, own: changed(own, of) });
}

export function readView(options: OptionTexts): { view: View; study: ViewStudy } {
  // As for the command, ranges ask for Sobol' indices.
  const isRanged = textOf(options, "view") === undefined && options.some(isVaried);
  const view = isRanged ? "global" : viewIn(options, VIEWS);
  const linked = linkedStudy(KIND_OF[view], options);
  const isBare = ["global", "gradient", "trust"].includes(view) && variedIn(linked).length === 0;
  const study = isBare ? studyFor(view, linked.shot) : linked;
  if (study.kind === "sensitivity" && linked.kind === "sensitivity")
    Object.assign(study, { samples: linked.samples, seed: linked.seed, of: linked.of });
  if (study.kind === "sweep") {
    planSweep(study, MAX_KEPT_SHOTS);
    checkMap(study);
  }
  return { view, study };
}
