// Reads and writes a number with its unit: 0.2mm, 8thou, 20ft8in, 1 1/64in, 0.01rad.

import { groupDigits, tidy } from "../maths/decimal.ts";
import { InputError, listed, quoted } from "./input-error.ts";
import { type Dimension, DIMENSIONS, toSI, unitNamed, unitSize, type UnitSystem } from "./units.ts";

const DECIMAL = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`;
const AMOUNT = new RegExp(String.raw`^(?:(?:(\d+)[ -]+)?(\d+)/(\d+)|(${DECIMAL}))\s*(.*)$`, "i");
const FEET_AND_INCHES = new RegExp(
  String.raw`^(${DECIMAL})\s*(?:ft|feet|foot|['’′])[ -]*(\d.*)$`,
  "i",
);
const PLAIN_NUMBER = new RegExp(`^[+-]?${DECIMAL}$`, "i");

export interface Amount {
  value: number;
  /** Undefined if none was typed. */
  unit: string | undefined;
}

/** Undoes typographic minus signs, fractions and spaces. */
export function plainSigns(text: string): string {
  if (PLAIN_NUMBER.test(text)) return text;
  return text
    .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2")
    .normalize("NFKC")
    .replace(/[−‐-―]/g, "-")
    .replace(/⁄/g, "/")
    .replace(/[\u200b-\u200f\ufeff]/g, "")
    .trim();
}

export function isPlainNumber(text: string): boolean {
  return PLAIN_NUMBER.test(text);
}

export function checkUnit(spelling: string, dimension: Dimension): string {
  const unit = unitNamed(spelling, dimension);
  if (unit !== undefined) return unit;
  const known = Object.keys(DIMENSIONS[dimension].units).map((name) => name || "no unit");
  throw new InputError(`unknown unit ${quoted(spelling)}; expected ${listed(known)}`);
}

function unsignedAmount(text: string, dimension: Dimension, whole: string): Amount {
  const feet = dimension === "length" ? FEET_AND_INCHES.exec(text) : null;
  if (feet) {
    const rest = unsignedAmount(feet[2], dimension, whole);
    if ((rest.unit ?? "in") === "in")
      return { value: 12 * Number(feet[1]) + rest.value, unit: "in" };
  }
  const parts: (string | undefined)[] = AMOUNT.exec(text) ?? [];
  const [, units = "0", numerator, denominator, decimal, spelling] = parts;
  if (spelling === undefined || /^[\d.,+-]/.test(spelling)) {
    throw new InputError(`expected a number, not ${quoted(whole)}`);
  }
  const value = decimal ? Number(decimal) : Number(units) + Number(numerator) / Number(denominator);
  return { value, unit: spelling === "" ? undefined : checkUnit(spelling, dimension) };
}

export function parseAmount(text: string, dimension: Dimension): Amount {
  if (PLAIN_NUMBER.test(text)) return { value: Number(text), unit: undefined };
  const plain = plainSigns(text);
  const { value, unit } = unsignedAmount(plain.replace(/^[+-]\s*/, ""), dimension, text);
  return { value: plain.startsWith("-") ? -value : value, unit };
}

/** In SI. A number with no unit is taken in `bareUnit`. */
export function parseQuantity(
  text: string,
  dimension: Dimension,
  bareUnit: string = DIMENSIONS[dimension].bare,
): number {
  const { value, unit } = parseAmount(text, dimension);
  const si = toSI(value, unit ?? bareUnit, dimension);
  if (!Number.isFinite(si)) throw new InputError(`expected a finite number, not ${quoted(text)}`);
  return si;
}

/** 3e10, not a 3 and ten zeros. */
export function formatNumber(value: number): string {
  return Math.abs(value) < 1e7 ? String(value) : value.toExponential().replace("e+", "e");
}

/** The shortest text that `parseQuantity` reads back to the same bits. */
export function formatQuantity(value: number, dimension: Dimension): string {
  const { bare, units } = DIMENSIONS[dimension];
  const spellings = Object.entries(units)
    .filter(([unit, size]) => unit === bare || unit === "mm" || (size === 1 && bare !== ""))
    .map(
      ([unit, size]) =>
        formatNumber(size === 1 ? value : tidy(value / size)) + (unit === bare ? "" : unit),
    )
    .filter((text) => parseQuantity(text, dimension) === value);
  return spellings.reduce((best, text) => (text.length < best.length - 2 ? text : best));
}

export interface ShownUnit {
  /** As `parseQuantity` knows it. */
  name: string;
  /** As people read it. */
  symbol: string;
  /** In SI. */
  size: number;
}

const SYMBOLS: Partial<Record<string, string>> = { deg: "°", "n/m3": "N/m³" };

export function shownUnit(dimension: Dimension, system: UnitSystem): ShownUnit {
  const name = dimension === "length" && system === "metric" ? "mm" : DIMENSIONS[dimension].bare;
  return { name, symbol: SYMBOLS[name] ?? name, size: unitSize(name, dimension) };
}

/** To a number of significant digits, with a true minus sign. */
export function showNumber(value: number, digits = 4): string {
  const rounded = Number(value.toPrecision(digits));
  const isExtreme = rounded !== 0 && (Math.abs(rounded) < 1e-5 || Math.abs(rounded) >= 1e7);
  return (isExtreme ? rounded.toExponential().replace("e+", "e") : String(rounded)).replace(
    /-/g,
    "−",
  );
}

export function showQuantity(
  value: number,
  dimension: Dimension,
  system: UnitSystem = "inches",
  digits = 4,
): string {
  const { symbol, size } = shownUnit(dimension, system);
  return (
    showNumber(value / size, digits) + (symbol === "" || symbol === "°" ? symbol : ` ${symbol}`)
  );
}

export function showLength(metres: number, system: UnitSystem = "inches", digits = 4): string {
  return showQuantity(metres, "length", system, digits);
}

export function showPercent(share: number, digits = 2): string {
  return `${showNumber(100 * share, digits)}%`;
}

/** "1 shot", "10,000 shots". */
export function showCount(count: number, noun: string): string {
  return `${groupDigits(Math.round(count))} ${noun}${count === 1 ? "" : "s"}`;
}
