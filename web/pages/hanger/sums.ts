// Marks the lesson's sums.

import { parseQuantity, showNumber, shownUnit } from "../../../analysis/model/quantity.ts";
import { unitSize, type UnitSystem } from "../../../analysis/model/units.ts";
import type { Sum } from "./lesson.ts";

/** Enough for an answer worked to two significant digits. */
const LEEWAY = 0.03;

export function unitOf({ unit, dimension }: Sum, units: UnitSystem): string {
  return unit ?? shownUnit(dimension, units).name;
}

export function answerText(sum: Sum, units: UnitSystem): string {
  const unit = unitOf(sum, units);
  const amount = showNumber(sum.answer / unitSize(unit, sum.dimension), 3);
  return `${amount}${/^\w/.test(unit) ? " " : ""}${unit}`;
}

/** Throws if the text is no number. */
export function isRight(sum: Sum, text: string, units: UnitSystem): boolean {
  const given = parseQuantity(text.replace(",", "."), sum.dimension, unitOf(sum, units));
  return Math.abs(given - sum.answer) <= LEEWAY * Math.abs(sum.answer);
}
