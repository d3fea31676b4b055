// How figures look: the palettes, and sizes that scale with the type.

import type { UnitSystem } from "../model/units.ts";

export interface Palette {
  paper: string;
  ink: string;
  faint: string;
  grid: string;
  maple: string;
  /** A wash of maple, for the plank itself. */
  wood: string;
  red: string;
  blue: string;
  /** For families of curves. Each differs from its neighbours in lightness as well as hue. */
  series: readonly string[];
  /** From most negative, through zero, to most positive. */
  diverging: readonly [string, string, string, string, string];
  /** Without colour, curves need their own markers. */
  isGrey: boolean;
}

export const PALETTES = {
  light: {
    paper: "#ffffff",
    ink: "#1f2329",
    faint: "#646b75",
    grid: "#e9e6df",
    maple: "#b47a24",
    wood: "#f6ead2",
    red: "#b3261e",
    blue: "#1a56a8",
    series: [
      "#1a56a8",
      "#c48316",
      "#a51f1a",
      "#2c9a8c",
      "#5b3f94",
      "#6aa5e0",
      "#d9739f",
      "#3b3f46",
    ],
    diverging: ["#3a70bd", "#a3c2e6", "#faf6ec", "#eebd75", "#cf5340"],
    isGrey: false,
  },
  dark: {
    paper: "#1b1e23",
    ink: "#e9e7e2",
    faint: "#a2a8b1",
    grid: "#30343b",
    maple: "#e0ac5c",
    wood: "#3a3226",
    red: "#f28073",
    blue: "#74aef5",
    series: [
      "#74aef5",
      "#f0c05c",
      "#ee7467",
      "#4cc7b6",
      "#b49cf0",
      "#bfdcff",
      "#f3a6c8",
      "#d5d3ce",
    ],
    diverging: ["#3f7fd6", "#2a4a76", "#25272c", "#7c5526", "#c84b39"],
    isGrey: false,
  },
  grey: {
    paper: "#ffffff",
    ink: "#000000",
    faint: "#555555",
    grid: "#e6e6e6",
    maple: "#777777",
    wood: "#f0f0f0",
    red: "#444444",
    blue: "#222222",
    series: ["#000000", "#555555", "#8c8c8c"],
    diverging: ["#8a8a8a", "#c8c8c8", "#ffffff", "#c8c8c8", "#8a8a8a"],
    isGrey: true,
  },
} as const satisfies Record<string, Palette>;

export interface Style {
  palette: Palette;
  units: UnitSystem;
  /** In CSS pixels, as is the type. */
  width: number;
  fontSize: number;
  fontFamily: string;
  /** How much wider its letters run than Arial's, by which text is measured. */
  fontStretch?: number;
  /** While a slider moves, a map is a quick raster. Otherwise it is vector contours. */
  isDraft: boolean;
  /** Drawing holds up a page, so it may trade what cannot be seen for speed. */
  isOnScreen?: boolean;
}

/** Strokes and markers scale with the type. */
export function stroke({ fontSize }: Style, weight = 1): number {
  return (weight * fontSize) / 7;
}

/** A height in proportion to the width, within limits counted in lines of type. */
export function heightFor(
  { width, fontSize }: Style,
  aspect: number,
  minLines: number,
  maxLines: number,
): number {
  return Math.round(Math.max(minLines * fontSize, Math.min(maxLines * fontSize, width * aspect)));
}

export const METHODS = {
  engine: { name: "Simulation", method: "engine" },
  closedForm: { name: "Closed form", method: "closedForm" },
  bessel: { name: "Bessel law", method: "bessel" },
} as const;
export type Method = keyof typeof METHODS;
