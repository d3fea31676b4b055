// The options of a link that describe the table, and moving a page from one table to another.

import { tidy } from "../../analysis/maths/decimal.ts";
import {
  findInput,
  formatValue,
  optionFor,
  parseValue,
} from "../../analysis/model/shot/records/inputs.ts";
import {
  alternativesTo,
  inputSetBy,
  isVaried,
  REPEATABLE,
  textOf,
  type OptionTexts,
} from "../../analysis/model/shot/options.ts";
import { PARAMETERS } from "../../analysis/model/shot/records/parameters.ts";
import { SURVEYED } from "../../analysis/model/shot/shot.ts";
import { TABLE_PARAMETERS } from "../../analysis/model/table.ts";
import { GRID_OPTIONS } from "./grids.ts";

export const FORMULA_OPTIONS = ["surface", "friction"];

export const DERIVED_FORMULAS = [
  "column",
  "solve",
  "target",
  "minimise",
  "maximise",
  "minimize",
  "maximize",
  "of",
];

export const TABLE_OPTIONS = [
  "table",
  "wax",
  "uncertainty",
  ...FORMULA_OPTIONS,
  ...GRID_OPTIONS,
  ...TABLE_PARAMETERS.map((name) => PARAMETERS[name].option),
];

/** The options that each grid takes the place of. */
const REPLACED: Partial<Record<string, readonly string[]>> = {
  survey: SURVEYED,
  "wax-map": ["mu", "wax"],
};

/** What a page varies in place of a parameter that a grid has replaced: an option, and two values. */
const STAND_INS = [
  ["offset", "-6", "6"],
  ["short", "3", "60"],
  ["angle", "-1", "1"],
];

type Option = OptionTexts[number];

/** Tells apart the pairs of an option that may be repeated: `let n`, `let depth`. A target has no name. */
export function nameOf([option, text]: Option): string {
  return REPEATABLE.includes(option) && option !== "target" && text.includes("=")
    ? `${option} ${text.split("=")[0].trim()}`
    : option;
}

/** A parameter that is solved for counts as one that is given a range. */
function asRange(pair: Option): Option {
  const [name, range] = pair[1].split("=");
  const input = pair[0] === "solve" ? findInput(name.trim(), []) : undefined;
  return input ? [input.option, range] : pair;
}

/** Whether it leaves an input with no one value: by a range or a list, or by solving for it. */
export function isUnfixed(pair: Option): boolean {
  return isVaried(asRange(pair));
}

/** For each constant that is varied, a value halfway between its first two. */
export function restingConstants(options: OptionTexts): OptionTexts {
  return options.flatMap((pair) => {
    const set = pair[0] === "let" && isVaried(pair) && inputSetBy(pair);
    if (!set) return [];
    const [input, values] = set;
    const [first, second] = values.split(/[:,]/, 2).map((text) => parseValue(input, text));
    return [optionFor(input, formatValue(input, tidy((first + second) / 2)))];
  });
}

function replaces([option]: Option, [other]: Option): boolean {
  return REPLACED[option]?.includes(other) ?? false;
}

/** Whether an option says what one of these does, so that they cannot be given together. */
export function clashes(given: Option, options: OptionTexts): boolean {
  const pair = asRange(given);
  return options
    .map(asRange)
    .some(
      (other) =>
        nameOf(other) === nameOf(pair) ||
        alternativesTo(other[0]).includes(pair[0]) ||
        replaces(pair, other) ||
        replaces(other, pair),
    );
}

/** Whether it sets a constant that is named in the text of one of the options `among`. */
export function isNamedBy(pair: Option, options: OptionTexts, among: readonly string[]): boolean {
  return options.some(
    ([option, text]) =>
      among.includes(option) && text.split(/\W+/).some((word) => nameOf(pair) === `let ${word}`),
  );
}

/** A constant belongs to the table if one of the table's formulas names it. */
function isOfTable(pair: Option, options: OptionTexts): boolean {
  return TABLE_OPTIONS.includes(pair[0]) || isNamedBy(pair, options, FORMULA_OPTIONS);
}

export function isCourt(options: OptionTexts): boolean {
  return textOf(options, "table") === "court" || textOf(options, "rules") === "deck";
}

/** What a page holds fixed about its table, and for what it varies, the values in `rest`. */
export function tableIn(options: OptionTexts, rest: OptionTexts = []): OptionTexts {
  const own = options.map(asRange).filter((pair) => isOfTable(pair, options));
  const fixed = own.filter((pair) => !isVaried(pair));
  if (isCourt(options) && !isCourt(fixed)) fixed.push(["table", "court"]);
  const others = rest.filter(
    (pair) => clashes(pair, own.filter(isVaried)) && !clashes(pair, fixed),
  );
  // A formula cannot do without its constants.
  const resting = restingConstants(own).filter((pair) => !clashes(pair, others));
  return [...fixed, ...others, ...resting].toSorted((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
}

/** A page's options, moved to another table. What the page varies stays varied. */
export function movedTo(options: OptionTexts, table: OptionTexts): OptionTexts {
  const own = options.filter(isVaried);
  const standIns = STAND_INS.filter(([option]) => !clashes([option, ""], own));
  const varied = own.flatMap((pair): OptionTexts => {
    if (!table.some((grid) => replaces(grid, pair))) return [pair];
    const standIn = standIns.shift();
    if (!standIn) return [];
    const [other, ...ends] = standIn;
    const parts = pair[1].split(":");
    return [[other, parts.length > 1 ? [...ends, ...parts.slice(2, 3)].join(":") : ends.join(",")]];
  });
  // A release that suits a plank makes no sense on a court.
  const isOtherGame = isCourt(options) !== isCourt(table);
  const stale = isOtherGame ? ["start", "short", "distance", "speed", "weight"] : [];
  // A constant of the old table's stays if a derived output names it too.
  const isAsked = (pair: Option): boolean => isNamedBy(pair, options, DERIVED_FORMULAS);
  const fixed = options
    .filter((pair) => !stale.includes(pair[0]) && !isVaried(pair))
    .filter((pair) => !isOfTable(pair, options) || isAsked(pair))
    .filter((pair) => !clashes(pair, table))
    .map((pair) => (isOtherGame && pair[0] === "offset" ? (["offset", "5"] as const) : pair));
  // What the page solves for stays unknown. If a grid has replaced it, the page is refused and says so.
  const unknowns = options.filter(([option]) => option === "solve");
  const isGiven = (pair: Option): boolean =>
    !clashes(pair, varied) && (GRID_OPTIONS.includes(pair[0]) || !clashes(pair, unknowns));
  return [...varied, ...[...fixed, ...table].filter(isGiven), ...unknowns];
}
