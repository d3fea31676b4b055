// Units. Everything inside is SI; people read and type inches, degrees and revolutions.

import { tidy } from "../maths/decimal.ts";
import { tan } from "../maths/elementary.ts";

/** In metres. */
export const INCH = 0.0254;
/** In metres. */
export const FOOT = 0.3048;
/** A thousandth of an inch, in metres. */
export const THOU = 0.0000254;
/** In metres. */
export const MILLIMETRE = 0.001;
/** In radians. */
export const DEGREE = Math.PI / 180;
/** In m/s². */
export const GRAVITY = 9.80665;

export type UnitSystem = "inches" | "metric";
export const UNIT_SYSTEMS: readonly UnitSystem[] = ["inches", "metric"];

interface DimensionRecord {
  /** Ends the name of an SI field. */
  readonly suffix: string;
  /** The unit of a number typed without one. */
  readonly bare: string;
  /** The size of each unit, in SI. */
  readonly units: Readonly<Record<string, number>>;
}

export const DIMENSIONS = {
  length: {
    suffix: "_m",
    bare: "in",
    units: { in: INCH, ft: FOOT, thou: THOU, mm: MILLIMETRE, cm: 0.01, m: 1, um: 1e-6, nm: 1e-9 },
  },
  angle: { suffix: "_rad", bare: "deg", units: { deg: DEGREE, rad: 1, mrad: 0.001 } },
  slope: {
    suffix: "",
    bare: "",
    units: {
      "": 1,
      "mm/m": 0.001,
      "%": 0.01,
      "in/ft": 1 / 12,
      "thou/in": 0.001,
      deg: DEGREE,
      rad: 1,
    },
  },
  speed: {
    suffix: "_m_s",
    bare: "m/s",
    units: {
      "m/s": 1,
      "cm/s": 0.01,
      "mm/s": 0.001,
      "in/s": INCH,
      "ft/s": FOOT,
      mph: 0.44704,
      "km/h": 1 / 3.6,
    },
  },
  ratio: { suffix: "", bare: "", units: { "": 1, "%": 0.01 } },
  perSpeed: { suffix: "_s_m", bare: "s/m", units: { "s/m": 1 } },
  spin: {
    suffix: "_rad_s",
    bare: "rev/s",
    units: { "rev/s": 2 * Math.PI, rpm: Math.PI / 30, "rad/s": 1 },
  },
  time: { suffix: "_s", bare: "s", units: { s: 1, ms: 0.001, min: 60 } },
  mass: { suffix: "_kg", bare: "g", units: { g: 0.001, kg: 1, oz: 0.028349523125 } },
  stiffness: { suffix: "_n_m3", bare: "n/m3", units: { "n/m3": 1, "n/mm3": 1e9 } },
} as const satisfies Record<string, DimensionRecord>;

export type Dimension = keyof typeof DIMENSIONS;

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(inch(es)?|ins|["”]|′′|'')$/, "in"],
  [/^(foot|feet|['’′])$/, "ft"],
  [/^(mils?|thous(andths?)?)$/, "thou"],
  [/^millimet(re|er)s?$/, "mm"],
  [/^centimet(re|er)s?$/, "cm"],
  [/^met(re|er)s?$/, "m"],
  [/^(μm|microns?)$/, "um"],
  [/^(°|o|degrees?|degs)$/, "deg"],
  [/^radians?$/, "rad"],
  [/^(secs?|seconds?)$/, "s"],
  [/^(rps|hz)$/, "rev/s"],
  [/^(-|1|ratio|none)$/, ""],
];

/** The usual name of a unit however it is spelt, if the dimension has that unit. */
export function unitNamed(spelling: string, dimension: Dimension): string | undefined {
  const plain = spelling
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s.^]/g, "");
  const unit = SPELLINGS.find(([pattern]) => pattern.test(plain))?.[1] ?? plain;
  return Object.hasOwn(DIMENSIONS[dimension].units, unit) ? unit : undefined;
}

export function unitSize(unit: string, dimension: Dimension): number {
  const units: DimensionRecord["units"] = DIMENSIONS[dimension].units;
  return units[unit];
}

export function toSI(value: number, unit: string, dimension: Dimension): number {
  const size = unitSize(unit, dimension);
  if (dimension === "slope" && (unit === "deg" || unit === "rad")) {
    return Math.abs(value * size) < Math.PI / 2 ? tan(value * size) + 0 : NaN;
  }
  return size === 1 ? value + 0 : tidy(value * size);
}

/** Inches in metres, to the same bit as the command and the pages read them. */
export function inches(count: number): number {
  return toSI(count, "in", "length");
}

export function degrees(count: number): number {
  return toSI(count, "deg", "angle");
}
