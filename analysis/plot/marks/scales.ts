// From a scale to an axis: its unit, its title, and where a value lies on it.

import type { LayoutAxis } from "plotly.js-dist";
import { shownUnit, isPlainNumber, parseQuantity } from "../../model/quantity.ts";
import { unitNamed, unitSize, type UnitSystem } from "../../model/units.ts";
import type { Dataset } from "../chart.ts";
import { stroke, type Style } from "../style.ts";
import type { Scale } from "./graphic.ts";
import { markupOf, plainMarkup } from "./labels.ts";

/** With what its column says of it. */
export function wholeScale(scale: Scale, { columns }: Dataset): Scale {
  const column = columns.find(({ field }) => field === scale.field);
  return { label: column?.label, dimension: column?.dimension, ...scale };
}

export function unitOf({ unit, dimension = "ratio" }: Scale, units: UnitSystem) {
  return unit ?? shownUnit(dimension, units);
}

/** In SI. A bare number is in the unit shown. */
export function readOn(scale: Scale, text: string, units: UnitSystem): number {
  const { unit, dimension = "ratio" } = scale;
  if (unit && isPlainNumber(text.trim())) return Number(text) * unit.size;
  return parseQuantity(text, dimension, shownUnit(dimension, units).name);
}

/** A word in brackets, or at the end after a stroke, a comma or "in". It may be set in TeX. */
const UNIT_IN_TITLE =
  /(?<=[([] *(?:\$\\\w+\{|\$)?)[\p{L}°/.]+(?=\}?\$? *[)\]])|(?<=(?:\/|,| in) *(?:\$?\\\w+\{)?)[\p{L}°.]+(?=\}?\$?$)/gu;

/**
 * A typed title never names another unit than its axis has. Inches and millimetres follow the
 * reader's choice, and any other unit is the one that the axis is drawn in.
 */
export function typedTitle(title: string, scale: Scale, units: UnitSystem): [string, size: number] {
  const { dimension = "ratio", unit } = scale;
  const { symbol, size } = unitOf(scale, units);
  const named = [...title.matchAll(UNIT_IN_TITLE)].findLast(([word]) => unitNamed(word, dimension));
  const name = named && unitNamed(named[0], dimension);
  if (!name || ["ratio", "slope"].includes(dimension)) return [title, size];
  const own = unitSize(name, dimension);
  const follows = scale.isPinned === true || (!unit && ["in", "mm"].includes(name));
  if (own === size || !follows) return [title, own];
  return [title.slice(0, named.index) + symbol + title.slice(named.index + named[0].length), size];
}

export interface ShownScale extends Scale {
  /** Markup. */
  text: string;
  /** Of the unit shown, in SI. */
  size: number;
  at: (value: number) => number;
}

export function shownScale(given: Scale, dataset: Dataset, units: UnitSystem): ShownScale {
  const scale = wholeScale(given, dataset);
  const { label = "", title, warp } = scale;
  const unit = unitOf(scale, units);
  const [typed, size] = title === undefined ? [] : typedTitle(title, scale, units);
  const text =
    typed === undefined
      ? plainMarkup(unit.symbol ? `${label} (${unit.symbol})` : label)
      : markupOf(typed);
  const shown = size ?? unit.size;
  return { ...scale, text, size: shown, at: warp ?? ((value) => value / shown) };
}

export function axisOf(
  { text, log, range, zero, at }: ShownScale,
  style: Style,
  more: Partial<LayoutAxis> = {},
): Partial<LayoutAxis> {
  const { palette, fontSize } = style;
  const thin = stroke(style, 0.45);
  const ends = range?.map((end) => (log ? Math.log10(at(end)) : at(end)));
  return {
    title: { text, standoff: 0.6 * fontSize, font: { size: fontSize } },
    type: log ? "log" : "linear",
    ...{ showline: true, linecolor: palette.faint, linewidth: thin },
    ...{ ticks: "outside", ticklen: 0.3 * fontSize, tickwidth: thin, tickcolor: palette.faint },
    ...{ tickfont: { size: 0.92 * fontSize }, tickangle: 0 },
    ...{ gridcolor: palette.grid, gridwidth: thin },
    ...{ zeroline: zero !== undefined, zerolinecolor: palette.faint, zerolinewidth: thin },
    ...{ exponentformat: "power", minexponent: 5, hoverformat: ".4~g" },
    ...(zero === "reach" && !log && { rangemode: "tozero" }),
    ...more,
    ...(ends && { range: [ends[0], ends[1]] }),
  };
}
