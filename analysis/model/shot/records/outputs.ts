// Every result of a shot is declared here, once. Columns, formula names and axis labels are all
// made from these records.

import { outcomesOn } from "../../equipment/outcomes.ts";
import { type Equipment, EQUIPMENT } from "../../equipment/equipment.ts";
import { fieldSuffix, type Powers, powersOf, samePowers, siUnit } from "../../formula/index.ts";
import { type ShownUnit, showNumber, shownUnit, showQuantity } from "../../quantity.ts";
import { type Dimension, DIMENSIONS, type UnitSystem } from "../../units.ts";

export interface Output {
  /** In formulas. */
  readonly symbol: string;
  /** In JSON and CSV: the symbol and its SI unit. */
  readonly field: string;
  readonly label: string;
  readonly powers: Powers;
  /** Left out where there is no unit for it but SI's. */
  readonly dimension?: Dimension;
  readonly help: string;
  /** It tells of the lone shot's end, and so means little if that is off the edge. */
  readonly needsRest?: boolean;
}

function output<Symbol extends string, D extends Dimension>(
  symbol: Symbol,
  dimension: D,
  label: string,
  help: string,
  needsRest = false,
) {
  const field =
    `${symbol}${DIMENSIONS[dimension].suffix as (typeof DIMENSIONS)[D]["suffix"]}` as const;
  return {
    symbol,
    field,
    label,
    dimension,
    powers: powersOf(dimension),
    help,
    needsRest,
  } satisfies Output;
}

export const RESULTS = {
  x: output(
    "x",
    "length",
    "End x",
    "where the centre stopped or crossed an edge, from the shooter's end",
    true,
  ),
  y: output("y", "length", "End y", "the same, left of the centre line", true),
  drift: output(
    "drift",
    "length",
    "Drift",
    "the end's distance from the launch line, positive to the shooter's right",
    true,
  ),
  time: output("time", "time", "Time", "how long the slide took", true),
  speed: output("speed", "speed", "Release speed", "speed at release"),
  q: output("q", "ratio", "q", "crown × distance ÷ (μ × half-width²), on a plain dish"),
  closed_form: output(
    "closed_form",
    "length",
    "Closed form",
    "q × offset, for a straight shot that comes to rest on a plain dish",
    true,
  ),
  bessel: output(
    "bessel",
    "length",
    "Bessel law",
    "drift by the Bessel law, for a shot that comes to rest on a plain dish",
    true,
  ),
} as const;

/** Formulas may name these too. No column is written for them. */
export const DERIVED = {
  half_width: output("half_width", "length", "Half-width", "from the centre line to an edge"),
  at_rest: output("at_rest", "ratio", "At rest", "1 if the shot came to rest, or else 0"),
} as const;

export function chanceSymbol(outcome: string): string {
  return `chance_${outcome.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`;
}

/** What an unsteady hand's samples of a shot come to. */
export function handOutputs(equipment: Equipment): Output[] {
  const chance = (outcome: string, label: string): Output =>
    output(
      chanceSymbol(outcome),
      "ratio",
      `Chance: ${label}`,
      `the share of samples that end so: ${label}`,
    );
  const [[, off], ...others] = outcomesOn(equipment);
  const lower = (label: string): string =>
    label.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
  return [
    chance("off", lower(off)),
    chance("off_side", "off the side"),
    chance("off_end", "off the end"),
    ...others.map(([outcome, label]) => chance(outcome, lower(label))),
    output(
      "mean_points",
      "ratio",
      "Mean points",
      "what a sample is worth on average, with nothing else in play",
    ),
    output(
      "sd_x",
      "length",
      "Scatter along",
      "standard deviation of x, over the samples that stay on",
    ),
    output(
      "sd_y",
      "length",
      "Scatter across",
      "standard deviation of y, over the samples that stay on",
    ),
  ];
}

/** A user's constant or column may take none of these. */
export const BUILT_IN_NAMES: readonly string[] = [
  ...[
    ...Object.values(RESULTS),
    ...Object.values(DERIVED),
    ...Object.values(EQUIPMENT).flatMap(handOutputs),
  ].flatMap(({ symbol, field }) => [symbol, field]),
  ...["fate", "solved", "why_not", "wax", "table"],
];

const FAMILIAR: readonly Dimension[] = ["ratio", "length", "time", "speed", "perSpeed", "mass"];

/** The output that a user's formula makes. */
export function ownOutput(
  symbol: string,
  powers: Powers,
  help: string,
  needsRest: boolean,
): Output {
  const dimension = FAMILIAR.find((known) => samePowers(powersOf(known), powers));
  return {
    symbol,
    field: symbol + fieldSuffix(powers),
    label: symbol,
    powers,
    dimension,
    help,
    needsRest,
  };
}

export function outputUnit({ dimension, powers }: Output, units: UnitSystem): ShownUnit {
  return dimension ? shownUnit(dimension, units) : { name: "", symbol: siUnit(powers), size: 1 };
}

export function showOutput(
  { dimension, powers }: Output,
  value: number,
  units: UnitSystem,
  digits = 4,
): string {
  return dimension
    ? showQuantity(value, dimension, units, digits)
    : `${showNumber(value, digits)} ${siUnit(powers)}`;
}
