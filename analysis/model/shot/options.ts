// Shots and sweeps as the text of options. A command line and a link hold the same pairs.

import { formatParameters } from "../parameter.ts";
import { formatUncertainty, parseUncertainty } from "../uncertainty.ts";
import { TABLE_NAMES, WAX_NAMES, type WaxName } from "../equipment/presets.ts";
import { equipmentOf } from "../equipment/equipment.ts";
import { checkChoice, InputError, quoted, withOption } from "../input-error.ts";
import { parseQuantity } from "../quantity.ts";
import { formatAxis, isAxisText, parseAxis, type Axis } from "./axis.ts";
import { checkOwnName, dimensionOfTexts, splitNamed } from "./records/constants.ts";
import {
  constantInput,
  constantsOf,
  formatValue,
  inputOf,
  isParameterName,
  optionFor,
  PARAMETER_INPUTS,
  parseValue,
  withInputs,
  type Input,
  type InputName,
} from "./records/inputs.ts";
import { PARAMETERS, parameterWithOption, STRENGTHS } from "./records/parameters.ts";
import type { Bounds } from "./release.ts";
import { ENGINE_NAMES, SPIN_MODELS, type Shot } from "./shot.ts";
import { formatPlace, parsePlace } from "./weights.ts";

/** Each option's name and text, in the order given. */
export type OptionTexts = readonly (readonly [option: string, text: string])[];

/** Joins the texts of an option that was given more than once. */
export const REPEAT_SEPARATOR = "_";

/** The other ways to say what an option says. */
export function alternativesTo(option: string): string[] {
  const group =
    [STRENGTHS, ["mu", "wax"]].find((rivals) => rivals.some((rival) => rival === option)) ?? [];
  return group.filter((other) => other !== option);
}

export function without(options: OptionTexts, ...unwanted: string[]): OptionTexts {
  return options.filter(([option]) => !unwanted.includes(option));
}

export function textOf(options: OptionTexts, wanted: string): string | undefined {
  return options.find(([option]) => option === wanted)?.[1];
}

export function parseWhole(text: string, option: string): number {
  if (text.trim() === "" || !Number.isInteger(Number(text)))
    throw new InputError(`expected a whole number, not ${quoted(text)}`, option);
  return Number(text);
}

export function parseChoice<T extends string>(
  text: string,
  choices: readonly T[],
  option?: string,
): T {
  return checkChoice(text.trim().toLowerCase(), choices, option);
}

function parseWax(text: string): WaxName {
  return parseChoice(text, WAX_NAMES, "wax");
}

/** The options that may be given many times, each time with a pair of its own. */
export const REPEATABLE = ["let", "column", "solve", "target", "include", "exclude"];

export function textsOf(options: OptionTexts, wanted: string): string[] {
  return options.flatMap(([option, text]) => (option === wanted ? [text] : []));
}

/** Whether an option gives an input a range or a list. A formula's colons and commas are neither. */
export function isVaried([option, text]: OptionTexts[number]): boolean {
  const isInput = ["wax", "let"].includes(option) || parameterWithOption(option) !== undefined;
  return isInput && isAxisText(text);
}

/** The input that an option sets, and the text of its value, range or list. */
export function inputSetBy([option, text]: OptionTexts[number]): [Input, string] | undefined {
  if (option !== "let") {
    const name = parameterWithOption(option);
    return name && [PARAMETER_INPUTS[name], text];
  }
  const [name, values] = splitNamed(text, option, "NAME=VALUE, such as n=2 or depth=3in");
  checkOwnName(name, option);
  const ends = values.includes(":") ? values.split(":").slice(0, 2) : values.split(",");
  return [
    constantInput(
      name,
      withOption(option, () => dimensionOfTexts(ends)),
    ),
    values,
  ];
}

export function parseShot(options: OptionTexts): Shot {
  let shot: Shot = {};
  for (const [option, text] of options) {
    const set = inputSetBy([option, text]);
    if (set && Object.hasOwn(shot.let ?? {}, set[0].name))
      throw new InputError(`${set[0].name} is given twice`, option);
    if (set) shot = withInputs(shot, [[set[0], parseValue(...set)]]);
    else if (option === "wax") shot.wax = parseWax(text);
    else if (option === "table") shot.table = parseChoice(text, TABLE_NAMES, option);
    else if (option === "surface" || option === "friction") shot[option] = text;
    else if (option === "uncertainty") shot.uncertainty = parseUncertainty(text);
    else if (option === "engine") shot.engine = parseChoice(text, ENGINE_NAMES, option);
    else if (option === "spin-model") shot.spinModel = parseChoice(text, SPIN_MODELS, option);
    else if (option === "weight")
      shot.weights = text.split(REPEAT_SEPARATOR).map((place) => parsePlace(place, option));
    else if (option === "restitution")
      shot.restitution = withOption(option, () => parseQuantity(text, "ratio"));
    else throw new InputError(`unknown setting ${quoted(option)}`);
  }
  return shot;
}

/** Reads a shot, with each input that is given as a range or a list handed to `vary`, in order. */
export function parseVaried<Varied>(
  options: OptionTexts,
  vary: (input: Input, text: string) => Varied,
): { shot: Shot; varied: Varied[] } {
  const varied: Varied[] = [];
  const fixed = options.flatMap((pair) => {
    const set = inputSetBy(pair);
    if (!set || !isAxisText(set[1])) return [pair];
    const [input, text] = set;
    varied.push(withOption(input.option, () => vary(input, text)));
    // The shot still says what a constant measures.
    return isParameterName(input.name) ? [] : [optionFor(input, formatValue(input, 0))];
  });
  return { shot: parseShot(fixed), varied };
}

export function parseBounds(input: Input, text: string): Bounds {
  const ends = text.split(":");
  if (ends.length !== 2) throw new InputError(`expected LOW:HIGH, not ${quoted(text)}`);
  return { name: input.name, low: parseValue(input, ends[0]), high: parseValue(input, ends[1]) };
}

export function formatBounds({ low, high }: Bounds, input: Input): string {
  return `${formatValue(input, low)}:${formatValue(input, high)}`;
}

/** Options given as a range or a list become axes, in their order. */
export function parseSweep(options: OptionTexts): { shot: Shot; axes: Axis[] } {
  const { waxes } = equipmentOf(parseShot(options.filter(([option]) => option === "table")));
  const isWaxList = ([option, text]: OptionTexts[number]): boolean =>
    option === "wax" && isAxisText(text);
  const numeric = options.map((pair) =>
    isWaxList(pair)
      ? ([
          "mu",
          pair[1]
            .split(",")
            .map((wax) => waxes[parseWax(wax)])
            .join(),
        ] as const)
      : pair,
  );
  const { shot, varied } = parseVaried(numeric, parseAxis);
  return { shot, axes: varied };
}

/**
 * The options that `parseShot` reads back as the same shot. Grids are files, and are left out, as
 * are the constants that a study varies.
 */
export function formatShot(
  shot: Shot,
  varied: readonly { name: InputName }[] = [],
): [string, string][] {
  const named = (["table", "wax", "surface", "friction", "engine"] as const).map((key) => [
    key,
    shot[key],
  ]);
  const numeric = formatParameters(PARAMETERS, shot);
  const others = [
    ["spin-model", shot.spinModel],
    ["weight", shot.weights?.map(formatPlace).join(REPEAT_SEPARATOR) || undefined],
    ["restitution", shot.restitution?.toString()],
    ["uncertainty", shot.uncertainty && formatUncertainty(shot.uncertainty)],
  ];
  const constants = constantsOf(shot)
    .filter((input) => !varied.some(({ name }) => name === input.name))
    .map((input) => optionFor(input, formatValue(input, input.initial ?? 0)));
  return [...named, ...numeric, ...others, ...constants].filter(
    (pair): pair is [string, string] => pair[1] !== undefined,
  );
}

export function formatAxes(axes: readonly Axis[], shot: Shot): [string, string][] {
  return axes.map((axis) => {
    const input = inputOf(shot, axis.name);
    return optionFor(input, formatAxis(axis, input));
  });
}
