// A chart made ready for print: a size in millimetres, type to suit it, and the words to go with it.

import { ENGINE_VERSION } from "../../engine/kernel.ts";
import { checkChoice, checkWhole, InputError, quoted } from "../../model/input-error.ts";
import { UNIT_SYSTEMS, type UnitSystem } from "../../model/units.ts";
import { ADDRESS, VERSION } from "../../model/version.ts";
import type { AnyChart, PlotlyFigure, SliderData } from "../chart.ts";
import { layOut } from "../layout.ts";
import { methodsParagraph } from "../captions/methods.ts";
import { PALETTES } from "../style.ts";

export const PRESETS = {
  column: { label: "Journal column", widthMm: 85, maxHeightMm: 200, typePt: 7.5 },
  page: { label: "Full page", widthMm: 175, maxHeightMm: 220, typePt: 9 },
  blog: { label: "Blog", widthMm: 190, maxHeightMm: 240, typePt: 11 },
  slide: { label: "Slide", widthMm: 320, maxHeightMm: 180, typePt: 18 },
} as const;
export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as readonly PresetName[];

export interface FigureOptions {
  /** Shown as typed. An empty one leaves none. */
  title?: string;
  /** "page" unless given, or "column" for a narrow `widthMm`. */
  preset?: PresetName;
  /** Each takes the place of the preset's. With no height, the figure is as high as it needs. */
  widthMm?: number;
  heightMm?: number;
  typePt?: number;
  greyscale?: boolean;
  units?: UnitSystem;
}

export interface Figure extends PlotlyFigure {
  title: string;
  caption: string;
  alt: string;
  /** A paragraph on how its numbers were made. */
  methods: string;
  /** Its size on paper. The layout is in pixels, and is scaled to this. */
  widthMm: number;
  heightMm: number;
  typePt: number;
  units: UnitSystem;
  /** `data` is then its last step. */
  slider?: SliderData;
}

/** Plotly's legends and gaps are sized for type of about this many pixels, so figures are laid out with it and then scaled. */
const LAYOUT_TYPE_PX = 14;
/** A figure narrower than this has a column's type, unless it is told otherwise. */
const NARROW_MM = 130;
const MM_A_POINT = 25.4 / 72;
/** What publishers ask for. The three have the same metrics. */
const PRINT_FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";
export const MAX_TITLE_LENGTH = 300;

function checkTitle(title: unknown): string {
  if (typeof title !== "string" || title.length > MAX_TITLE_LENGTH)
    throw new InputError(
      `expected text of up to ${String(MAX_TITLE_LENGTH)} characters, not ${quoted(title)}`,
      "title",
    );
  // XML cannot hold control characters.
  return title.replace(/\p{Cc}/gu, " ");
}

export const SIZE_LIMITS = { widthMm: [30, 1000], heightMm: [20, 1000], typePt: [4, 72] } as const;

function checkSize(options: FigureOptions, name: keyof typeof SIZE_LIMITS): number | undefined {
  const [size, [least, most]] = [options[name], SIZE_LIMITS[name]];
  if (size === undefined || (Number.isFinite(size) && size >= least && size <= most)) return size;
  throw new InputError(
    `expected a number from ${String(least)} to ${String(most)}, not ${quoted(size)}`,
    name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`),
  );
}

export function printFigure(chart: AnyChart, options: FigureOptions = {}): Figure {
  const givenWidth = checkSize(options, "widthMm");
  const usual = (givenWidth ?? Infinity) < NARROW_MM ? "column" : "page";
  const preset = PRESETS[checkChoice(options.preset ?? usual, PRESET_NAMES, "preset")];
  const widthMm = givenWidth ?? preset.widthMm;
  const heightMm = checkSize(options, "heightMm");
  const typePt = checkSize(options, "typePt") ?? preset.typePt;
  const maxHeightMm = heightMm ?? preset.maxHeightMm * Math.max(1, widthMm / preset.widthMm);
  const units = checkChoice(options.units ?? "inches", UNIT_SYSTEMS, "units");
  const title = checkTitle(options.title ?? chart.title);
  const width = Math.round((widthMm * LAYOUT_TYPE_PX) / (typePt * MM_A_POINT));
  const palette = options.greyscale ? PALETTES.grey : PALETTES.light;
  const drawn = layOut(
    chart,
    { palette, units, width, fontSize: LAYOUT_TYPE_PX, fontFamily: PRINT_FONT, isDraft: false },
    title,
    (width * maxHeightMm) / widthMm,
    heightMm !== undefined,
  );
  const caption = chart.caption(units);
  const alt = `${chart.title}. ${chart.finding(units)} ${caption}`;
  return {
    ...drawn,
    units,
    title,
    caption,
    alt,
    methods: methodsParagraph(chart.methods),
    widthMm,
    typePt,
    heightMm: heightMm ?? Math.round((100 * widthMm * (drawn.layout.height ?? 0)) / width) / 100,
  };
}

export const DEFAULT_DPI = 300;

export function pixelSize(
  { widthMm, heightMm }: Figure,
  dpi: number,
): { width: number; height: number } {
  checkWhole(dpi, 30, 1200, "dpi");
  return { width: Math.round((widthMm / 25.4) * dpi), height: Math.round((heightMm / 25.4) * dpi) };
}

/** With no address of its own, the project can be cited at one where it is served. */
export function citationAt(served?: string): string {
  const work = `The shufflelab maintainers (2026). shufflelab: a workbench for the sliding physics of shuffleboard (version ${VERSION}) [Computer software].`;
  return [work, ADDRESS ?? served].filter(Boolean).join(" ");
}

export const CITATION = citationAt();

/** Of sliding in general. A figure's own `methods` says what it ran. */
export const METHODS_PARAGRAPH =
  `Shots were simulated with shufflelab ${VERSION} (engine version ${String(ENGINE_VERSION)}). A weight is modelled as a point that slides on a height field h ` +
  "with Coulomb friction, dv/dt = −g∇h − g(μ + k|v|)v/|v|, with g = 9.80665 m/s². On a parabolic plank the motion was integrated by an adaptive Taylor series method " +
  "or, on a gentle dish, by Gauss collocation with an error estimate; on any other, by an adaptive Runge–Kutta method of order 8 (DOP853). The default tolerance holds the end point to 1e-9 m on a parabolic plank, 1e-7 m on a measured one, and 1e-6 m where the slope exceeds 0.8μ. " +
  "Drift is the end point's distance from the launch line. The preset values of crown and friction are estimates, not measurements.";
