// A named figure is drawn with the options given, or not at all.

import { InputError } from "../../model/input-error.ts";
import { isVaried, textOf, type OptionTexts } from "../../model/shot/options.ts";
import { idleIn } from "../../model/shot/plank-formulas.ts";
import { SURVEYED } from "../../model/shot/shot.ts";
import { ONLY_FOR_SOLVING } from "../../study/limits.ts";
import { optionsIn } from "../../study/options.ts";
import { figureOptions, type NamedFigure } from "./catalogue.ts";
import { kindNamed } from "../studies.ts";

/** The inputs that have no say, each with the option that took its place. */
function displacedBy(all: OptionTexts): Map<string, string> {
  const [surface, friction] = [textOf(all, "surface"), textOf(all, "friction")];
  const by = (option: string, names: readonly string[]) =>
    textOf(all, option) === undefined ? [] : names.map((name) => [name, option] as const);
  const idle = idleIn({ surface, friction });
  return new Map([
    ...by(
      "surface",
      idle.filter((name) => name !== "mu"),
    ),
    ...by(
      "friction",
      idle.filter((name) => name === "mu"),
    ),
    ...by("survey", SURVEYED),
    ...by("wax-map", ["mu"]),
  ]);
}

/**
 * The options of the figure's study, and a warning for each one given that it has no use for.
 * `ofTable` are those that come from files: "survey", "wax-map", and a saved table's own.
 */
export function resolveFigureOptions(
  named: NamedFigure,
  given: OptionTexts,
  ofTable: OptionTexts = [],
): { options: OptionTexts; warnings: string[] } {
  const all = [...ofTable, ...given];
  const taken = optionsIn(...kindNamed(named.kind).options);
  const foreign = (taken.includes("table") ? given : all).find(
    ([option]) => !taken.includes(option),
  );
  if (foreign)
    throw new InputError(
      `cannot be shown: this figure is of a ${named.kind} study, which does not take it`,
      foreign[0],
    );
  const warnings = (named.limits ?? []).flatMap(({ because, refuses = [], ignores = [] }) => {
    const refused = all.find(([option, text]) =>
      [option, `${option}=${text.trim().toLowerCase()}`].some((key) => refuses.includes(key)),
    );
    if (refused) throw new InputError(`cannot be shown: this figure ${because}`, refused[0]);
    return given
      .filter(([option]) => ignores.includes(option))
      .map(([option]) => `--${option} has no effect: this figure ${because}.`);
  });
  const unused = given.find(([option]) => ONLY_FOR_SOLVING.includes(option));
  if (unused && taken.includes("solve") && textOf(given, "solve") === undefined)
    throw new InputError(
      "cannot be shown: this figure is of steady shots, and plots no column or chance",
      unused[0],
    );
  const displaced = displacedBy(all);
  const options = figureOptions(named, given, [...displaced.keys()]);
  // A map, unlike curves, is about both of its axes.
  const hasBothAxes = options.filter(isVaried).length >= 2;
  const lost = (named.against ?? []).find((input) => displaced.has(input));
  if (lost && !(named.against?.length === 2 && hasBothAxes))
    throw new InputError(
      `cannot be shown: it takes the place of ${lost}, which this figure is drawn against`,
      displaced.get(lost),
    );
  return { options, warnings };
}
