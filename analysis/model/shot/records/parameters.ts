// Every number that describes a shot is declared here, once. Options, sliders, links, CSV columns
// and axis labels are all made from these records.

import { COURT, FACTS, reconstructed, WEIGHT_RADIUS } from "../../equipment/facts.ts";
import type { Parameter, Slider } from "../../parameter.ts";
import { degrees, inches } from "../../units.ts";

/** What a parameter describes. The first three make up a table. */
type Part = "size" | "shape" | "wax" | "release" | "strength" | "disc" | "solver";

export interface ShotParameter extends Parameter {
  readonly part: Part;
  /** A caption states it even at its default, and a page does not fold its slider away. */
  readonly isPrimary?: true;
  /** The closed forms hold only where it is 0. */
  readonly breaksTheory?: true;
  /** A court is larger than a plank, and slopes more, to drain. */
  readonly courtSlider?: Slider;
  /** Its place among the local effects, a round step, and its power in the closed form. */
  readonly effect?: { readonly place: number; readonly step: number; readonly power?: number };
  /** If it can be fitted: the least change that matters in play, and where that mostly shows. */
  readonly fit?: { readonly notable: number; readonly shows: "along" | "across" };
}

function inchSlider(from: number, to: number, step: number): Slider {
  return [inches(from), inches(to), inches(step)];
}

const REVOLUTION = 2 * Math.PI;

const RECORDS = {
  length: {
    option: "length",
    label: "Length",
    dimension: "length",
    range: [inches(12), 100],
    initial: FACTS.plankLength.value,
    slider: inchSlider(92, 300, 1),
    help: "length of the plank",
    source: FACTS.plankLength.source,
    part: "size",
    courtSlider: inchSlider(300, 480, 1),
  },
  width: {
    option: "width",
    label: "Width",
    dimension: "length",
    range: [inches(3), 10],
    initial: FACTS.plankWidth.value,
    slider: inchSlider(16, 24, 0.5),
    help: "width of the plank",
    source: FACTS.plankWidth.source,
    part: "size",
    courtSlider: inchSlider(48, 80, 1),
  },
  crown: {
    option: "crown",
    label: "Crown",
    dimension: "length",
    range: [inches(-0.25), inches(0.25)],
    initial: inches(0.008),
    slider: inchSlider(-0.01, 0.04, 0.0005),
    help: "height of the edges above the centre line; negative is convex",
    source: reconstructed(
      "The rules give no figure (3.1.1.1). McClure Tables' test is a sheet of paper, about 0.004 in, under a straightedge; the standard here is twice that.",
    ),
    part: "shape",
    isPrimary: true,
    courtSlider: inchSlider(-0.25, 0.25, 0.005),
    effect: { place: 1, step: inches(0.001), power: 1 },
    fit: { notable: inches(0.002), shows: "across" },
  },
  tilt: {
    option: "tilt",
    label: "Tilt",
    dimension: "slope",
    range: [-0.25, 0.25],
    initial: 0,
    slider: [-0.004, 0.004, 0.0001],
    help: "rise toward the shooter's left, over run",
    part: "shape",
    breaksTheory: true,
    courtSlider: [-0.01, 0.01, 0.0002],
    effect: { place: 6, step: 0.001 },
    fit: { notable: 0.0002, shows: "across" },
  },
  grade: {
    option: "grade",
    label: "Grade",
    dimension: "slope",
    range: [-0.25, 0.25],
    initial: 0,
    slider: [-0.004, 0.004, 0.0001],
    help: "rise toward the scoring end, over run",
    part: "shape",
    breaksTheory: true,
    courtSlider: [-0.01, 0.01, 0.0002],
    effect: { place: 7, step: 0.001 },
    fit: { notable: 0.0005, shows: "along" },
  },
  mu: {
    option: "mu",
    label: "Friction μ",
    dimension: "ratio",
    range: [0.005, 1],
    initial: 0.07,
    slider: [0.02, 0.15, 0.001],
    help: 'coefficient of friction; lower is slicker, or "faster", wax',
    source: reconstructed(
      "The rules leave wax to the director and give no friction (3.4, 3.5, 6.7). From 0.04 to 0.12, a full slide takes 6 to 3 s.",
    ),
    part: "wax",
    isPrimary: true,
    courtSlider: [0.01, 0.12, 0.001],
    effect: { place: 5, step: 0.01, power: -1 },
    fit: { notable: 0.001, shows: "along" },
  },
  muSlope: {
    option: "mu-slope",
    label: "Friction slope",
    dimension: "perSpeed",
    range: [0, 1],
    initial: 0,
    slider: [0, 0.03, 0.0005],
    help: "friction added for each m/s of speed",
    part: "wax",
    breaksTheory: true,
    effect: { place: 9, step: 0.001 },
    fit: { notable: 0.002, shows: "along" },
  },
  start: {
    option: "start",
    label: "Start",
    dimension: "length",
    range: [0, 100],
    initial: inches(6),
    slider: inchSlider(0, 72, 1),
    help: "distance of the weight's centre from the shooter's end at release",
    source: reconstructed("The weight is let go on the shooter's own 3-line."),
    part: "release",
  },
  offset: {
    option: "offset",
    label: "Offset",
    dimension: "length",
    range: [-5, 5],
    initial: 0,
    slider: inchSlider(-8, 8, 0.1),
    help: "distance left of the centre line at release",
    part: "release",
    isPrimary: true,
    courtSlider: inchSlider(-30, 30, 0.5),
    effect: { place: 2, step: inches(1), power: 1 },
  },
  angle: {
    option: "angle",
    label: "Angle",
    dimension: "angle",
    range: [-Math.PI, Math.PI],
    initial: 0,
    slider: [degrees(-3), degrees(3), degrees(0.05)],
    help: "heading at release, positive to the left",
    part: "release",
    effect: { place: 8, step: degrees(0.1) },
  },
  short: {
    option: "short",
    label: "Short of the edge",
    dimension: "length",
    range: [-1000, 100],
    initial: inches(3),
    slider: inchSlider(0, 80, 0.5),
    help: "how far short of the scoring edge the leading edge would stop on a flat plank",
    source: reconstructed("A good draw shot: just inside the 3 band."),
    part: "strength",
    isPrimary: true,
    courtSlider: inchSlider(0, 180, 1),
  },
  distance: {
    option: "distance",
    label: "Distance",
    dimension: "length",
    range: [0, 1000],
    slider: inchSlider(10, 240, 1),
    help: "length of the slide on a flat plank",
    part: "strength",
    isPrimary: true,
    courtSlider: inchSlider(100, 455, 1),
    effect: { place: 3, step: inches(12), power: 1 },
  },
  speed: {
    option: "speed",
    label: "Speed",
    dimension: "speed",
    range: [0, 100],
    slider: [0.5, 4, 0.005],
    help: "speed at release",
    part: "strength",
    isPrimary: true,
    courtSlider: [1, 5.5, 0.005],
    effect: { place: 4, step: 0.1, power: 2 },
  },
  spin: {
    option: "spin",
    label: "Spin",
    dimension: "spin",
    range: [-100 * REVOLUTION, 100 * REVOLUTION],
    initial: 0,
    slider: [-5 * REVOLUTION, 5 * REVOLUTION, 0.1 * REVOLUTION],
    help: "spin at release, positive anticlockwise; it steers only with spin-model coupled",
    part: "release",
    effect: { place: 10, step: REVOLUTION },
  },
  baseRadius: {
    option: "base-radius",
    label: "Base radius",
    dimension: "length",
    range: [inches(0.1), COURT.discDiameter.value / 2],
    initial: WEIGHT_RADIUS,
    slider: [inches(0.5), WEIGHT_RADIUS, inches(1 / 32)],
    help: "radius of the flat circle that the weight stands on",
    source: FACTS.baseRadius.source,
    part: "disc",
    courtSlider: inchSlider(1, 3, 0.125),
    effect: { place: 11, step: inches(0.1) },
  },
  centreHeight: {
    option: "centre-height",
    label: "Centre height",
    dimension: "length",
    range: [0, inches(6)],
    initial: FACTS.weightHeight.value / 2,
    slider: inchSlider(0, 1, 0.025),
    help: "height of the weight's centre of mass, by which braking tips its load forward",
    source: reconstructed("Half the height of the weight."),
    part: "disc",
    effect: { place: 12, step: inches(0.1) },
  },
  tolerance: {
    option: "tolerance",
    label: "Tolerance",
    dimension: "length",
    range: [1e-15, 0.1],
    slider: [1e-12, 1e-4, 1e-12],
    help: "error allowed in the end point; unless given, 1e-9 m for a point on a plain dish, and else 1e-7 m",
    part: "solver",
  },
} as const satisfies Record<string, ShotParameter>;

export type ParameterName = keyof typeof RECORDS;
/** Each keeps the type of what it declares, and may be asked for what it does not. */
export const PARAMETERS: {
  [Name in ParameterName]: (typeof RECORDS)[Name] &
    Omit<ShotParameter, keyof (typeof RECORDS)[Name]>;
} = RECORDS;
export const PARAMETER_NAMES = Object.keys(PARAMETERS) as readonly ParameterName[];

/** The parameters whose records have a shape. */
export type NamesLike<Shape> = {
  [Name in ParameterName]: (typeof RECORDS)[Name] extends Shape ? Name : never;
}[ParameterName];

export function parametersOf<P extends Part>(...parts: P[]): readonly NamesLike<{ part: P }>[] {
  return PARAMETER_NAMES.filter((name): name is NamesLike<{ part: P }> =>
    parts.some((part) => part === PARAMETERS[name].part),
  );
}

export const BEYOND_THEORY = PARAMETER_NAMES.filter((name) => PARAMETERS[name].breaksTheory);

/** The ways to say how hard a shot is. A shot has exactly one. */
export const STRENGTHS = parametersOf("strength");
export type Strength = (typeof STRENGTHS)[number];

export function isStrength(name: string): name is Strength {
  return STRENGTHS.some((strength) => strength === name);
}

export function mapParameters<T>(make: (name: ParameterName) => T): Record<ParameterName, T> {
  return Object.fromEntries(PARAMETER_NAMES.map((name) => [name, make(name)])) as Record<
    ParameterName,
    T
  >;
}

export function parameterWithOption(option: string): ParameterName | undefined {
  return PARAMETER_NAMES.find((name) => PARAMETERS[name].option === option);
}
