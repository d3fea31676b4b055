// Words in figures: labels made from the parameter records, and users' text kept as text.

import { groupDigits } from "../../maths/decimal.ts";
import { WAX_NAMES } from "../../model/equipment/presets.ts";
import { equipmentOf, type Equipment } from "../../model/equipment/equipment.ts";
import { listed } from "../../model/input-error.ts";
import {
  showCount,
  showLength,
  showNumber,
  shownUnit,
  showQuantity,
} from "../../model/quantity.ts";
import {
  isParameterName,
  PARAMETER_INPUTS,
  type Input,
  type InputName,
} from "../../model/shot/records/inputs.ts";
import type { Output } from "../../model/shot/records/outputs.ts";
import {
  isStrength,
  PARAMETERS,
  parametersOf,
  type ParameterName,
} from "../../model/shot/records/parameters.ts";
import { distanceWhenShort } from "../../model/shot/release.ts";
import { setUp, type Setup } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import type { Dimension, UnitSystem } from "../../model/units.ts";
import type { DataColumn } from "../chart.ts";

/** Plotly reads labels as markup, and so does a browser. */
export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export function withUnit(label: string, dimension: Dimension, units: UnitSystem): string {
  const { symbol } = shownUnit(dimension, units);
  return symbol ? `${label} (${symbol})` : label;
}

type Named = ParameterName | Input;

function recordOf(named: Named): Input {
  return typeof named === "string" ? PARAMETER_INPUTS[named] : named;
}

export function parameterColumn(named: Named): DataColumn {
  const { field, label, dimension } = recordOf(named);
  return { field, label, dimension };
}

/** In a legend, for shots that did not come to rest. */
export function leftLabel(shot: Shot): string {
  return `Left the ${equipmentOf(shot).noun}`;
}

export function lengthColumn(field: string, label: string): DataColumn {
  return { field, label, dimension: "length" };
}

export function inSentence(named: Named): string {
  const { name, label } = recordOf(named);
  if (name === "short") return "distance short of the edge";
  return isParameterName(name) ? label.toLowerCase() : label;
}

export function capitalised(text: string): string {
  // Latin letters only: a capital μ reads as M.
  return text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
}

/** "crown 0.008 in", "μ 0.04 (fast wax)". */
export function setting(
  named: Named,
  value: number,
  units: UnitSystem,
  { waxes }: Equipment,
): string {
  const { name, dimension } = recordOf(named);
  const amount = showQuantity(value, dimension, units).replace(" ", "\u00a0");
  if (name === "short") return `aimed ${amount} short of the edge`;
  if (!isParameterName(name)) return `${name}\u00a0=\u00a0${amount}`;
  if (name !== "mu") return `${inSentence(named)} ${amount}`;
  const wax = WAX_NAMES.find((known) => waxes[known] === value);
  return `μ\u00a0${amount}${wax ? ` (${wax} wax)` : ""}`;
}

function weightsInTheWay({ weights, restitution, equipment }: Setup, units: UnitSystem): string[] {
  if (weights.length === 0) return [];
  const places = weights.map(({ x, y }) => `(${showLength(x, units)}, ${showLength(y, units)})`);
  return [
    `${showCount(weights.length, `resting ${equipment.piece}`)} at ${listed(places, "and")}`,
    `restitution ${showNumber(restitution)}`,
  ];
}

/** A distance or an aim only picks the release speed. The shot may end far from it. */
function nominalSlide(setup: Setup, varied: readonly InputName[], units: UnitSystem): string {
  const { strength, values, equipment, friction } = setup;
  if (strength === "speed") return "";
  const where = `on a flat ${equipment.noun}${friction.kind === "constant" ? "" : " with the release point's wax throughout"}`;
  if (strength === "distance" || varied.includes("length") || varied.includes("start"))
    return ` (${where})`;
  const slide = distanceWhenShort(values.short, values.length, values.start, equipment.radius);
  return ` (a slide of ${showLength(slide, units)} ${where})`;
}

/** The table alone: its shape, its wax and its size. */
export function tableSettings(shot: Shot, units: UnitSystem): string {
  const unsaid = [...parametersOf("release", "solver"), setUp(shot).strength];
  return settings({ ...shot, weights: undefined, spinModel: undefined }, unsaid, units);
}

/** Every setting of a shot that matters and is not among those `varied`. */
export function settings(shot: Shot, varied: readonly InputName[], units: UnitSystem): string {
  const setup = setUp(shot, varied);
  const { values, used, equipment, plank, friction } = setup;
  const held = used.filter((name) => !varied.includes(name));
  const stated = held.filter((name) => {
    const { part, isPrimary, initial } = PARAMETERS[name];
    return part !== "size" && (isPrimary ?? values[name] !== initial);
  });
  const size = held
    .filter((name) => PARAMETERS[name].part === "size")
    .map((name) => `${showLength(values[name], units)} ${name === "length" ? "long" : "wide"}`)
    .join(" and ");
  return [
    ...stated.map(
      (name) =>
        setting(name, values[name], units, equipment) +
        (name === setup.strength ? nominalSlide(setup, varied, units) : ""),
    ),
    ...setup.constants
      .filter(({ name }) => !varied.includes(name))
      .map((input) => setting(input, values[input.key], units, equipment)),
    ...(setup.spinModel === "coupled"
      ? ["spin coupled to the slide (a rigid disc, whose curl is a prediction)"]
      : []),
    ...(setup.spinModel === "independent" && values.spin !== 0
      ? ["spin not allowed to steer"]
      : []),
    ...(plank.kind === "formula" ? [`height = ${plank.formula.text}`] : []),
    ...(friction.kind === "formula" ? [`friction = ${friction.formula.text}`] : []),
    ...(friction.kind === "map" ? ["friction from a wax map"] : []),
    ...weightsInTheWay(setup, units),
    `a ${plank.kind === "survey" ? "surveyed " : ""}${equipment.noun} ${size}`.trim(),
  ].join(", ");
}

export function heldFixed(
  shot: Shot,
  varied: readonly InputName[],
  units: UnitSystem,
  solved: readonly InputName[] = [],
): string {
  const { piece } = equipmentOf(shot);
  const held =
    shot.speed === undefined && !varied.includes("speed")
      ? `the distance is held, so the ${piece} travels more slowly on it`
      : `the release speed is held, so the ${piece} slides further on it`;
  const isStrengthHeld = !solved.some(isStrength);
  return `Held fixed: ${settings(shot, [...varied, ...solved], units)}.${varied.includes("mu") && isStrengthHeld ? ` Fast wax is slick (low μ); ${held}.` : ""}`;
}

/** "time", or a user's own name or formula as it was typed. */
export function outputInSentence({ label, symbol }: Output): string {
  return label === symbol || /^Bessel/.test(label)
    ? label
    : label[0].toLowerCase() + label.slice(1);
}

/** To begin a sentence. */
export function outputSubject({ label }: Output): string {
  return label.replace(/^Chance: (.*)/, "The chance of “$1”");
}

/** The standard error of a share is largest at one half. */
export function samplesText(samples: number): string {
  return `${groupDigits(samples)}, so a chance has a standard error of up to ${showNumber(0.5 / Math.sqrt(samples), 2)}`;
}
