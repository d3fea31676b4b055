// One changed assumption, for every panel that holds it fixed.

import { pickBy, omitting } from "../../maths/lists.ts";
import { InputError } from "../../model/input-error.ts";
import { inputOf, isParameterName } from "../../model/shot/records/inputs.ts";
import {
  alternativesTo,
  formatShot,
  inputSetBy,
  isVaried,
  without,
  type OptionTexts,
} from "../../model/shot/options.ts";
import { isStrength, STRENGTHS } from "../../model/shot/records/parameters.ts";
import { setUp, whyReplaced } from "../../model/shot/setup.ts";
import { SURVEYED, type Shot } from "../../model/shot/shot.ts";
import { onTable } from "../../model/table.ts";
import { figureNamed } from "./catalogue.ts";
import { resolveFigureOptions } from "./named-options.ts";
import { formatStudy, kindNamed, parseStudy, type Study } from "../studies.ts";
import { optionsIn } from "../../study/options.ts";
import { inPanel } from "./check.ts";
import { isPlot, type FigureFile, type Panel } from "./figure-file.ts";

/** The inputs that a study sweeps, solves for or fits. */
function variedIn(study: Study & { shot: Shot }): string[] {
  const names = formatStudy(study).flatMap((pair) => {
    const [option, text] = pair;
    if (option === "free") return text.split(",");
    if (option === "solve") return [text.split("=")[0]];
    return isVaried(pair) ? [inputSetBy(pair)?.[0].name ?? "mu"] : [];
  });
  return names.map((name) => inputOf(study.shot, name).name);
}

/** The part of `change` that the study holds fixed. */
function heldIn(study: Study & { shot: Shot }, change: Shot): Shot {
  const varied = variedIn(study);
  const { let: constants = {}, ...settings } = change;
  const isHeld = (key: string): boolean => {
    const name = key === "wax" ? "mu" : key;
    if (isStrength(name)) return !varied.some(isStrength);
    return (
      !varied.includes(name) && !(isParameterName(name) && whyReplaced(name, setUp(study.shot)))
    );
  };
  const isNamed = (name: string): boolean =>
    Object.hasOwn(study.shot.let ?? {}, name) || (change.surface ?? change.friction) !== undefined;
  const own = Object.entries(constants).filter(([name]) => isNamed(name) && isHeld(name));
  return {
    ...pickBy(settings, isHeld),
    ...(own.length > 0 && { let: Object.fromEntries(own) }),
  };
}

function changed(shot: Shot, change: Shot): Shot {
  const rivals: readonly string[] = [
    ...(STRENGTHS.some((name) => name in change) ? STRENGTHS : []),
    ...((change.mu ?? change.waxMap) === undefined ? [] : ["wax"]),
    ...(change.table === undefined ? [] : ["length", "width"]),
    ...(change.survey ? SURVEYED : []),
  ];
  return onTable(omitting(shot, rivals), change);
}

/** The panel, and the options that it took. */
function replaceInPanel(panel: Panel, change: Shot): [Panel, OptionTexts] {
  const { study } = panel;
  if (!("shot" in study)) {
    const known = optionsIn(...kindNamed(study.kind).options);
    const taken = formatShot(change).filter(([option]) => known.includes(option));
    const others = without(
      formatStudy(study),
      ...taken.flatMap(([option]) => [option, ...alternativesTo(option)]),
    );
    return [{ ...panel, study: parseStudy(study.kind, [...others, ...taken]) }, taken];
  }
  const held = heldIn(study, change);
  const grids = [...(held.survey ? ["survey"] : []), ...(held.waxMap ? ["wax-map"] : [])];
  const taken = formatShot(held);
  if (!isPlot(panel))
    resolveFigureOptions(
      figureNamed(panel.chart),
      [],
      [...taken, ...grids.map((grid) => [grid, ""] as const)],
    );
  return [{ ...panel, study: { ...study, shot: changed(study.shot, held) } }, taken];
}

/** `taken` are the options of `change` that some panel holds fixed. */
export function replaceFixed(
  figure: FigureFile,
  change: Shot,
): { figure: FigureFile; taken: OptionTexts } {
  if (Object.keys(change).length === 0) return { figure, taken: [] };
  const replaced = figure.panels.map((panel, i, all) =>
    inPanel(i, all.length, () => replaceInPanel(panel, change)),
  );
  return {
    figure: { ...figure, panels: replaced.map(([panel]) => panel) },
    taken: replaced.flatMap(([, taken]) => taken),
  };
}

export function checkSingleValues(options: OptionTexts): OptionTexts {
  const range = options.find(isVaried);
  if (range)
    throw new InputError(
      "replaces a value that is held fixed, so it takes no range or list",
      range[0],
    );
  return options;
}
