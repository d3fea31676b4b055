// A figure as data: a few kinds of mark over rows, in SI. It has no size, palette or units yet.

import type { Layout } from "plotly.js-dist";
import type { Dimension } from "../../model/units.ts";
import type { Outlines } from "../panels/lettering.ts";
import type { LegendPlace } from "../panels/panel.ts";
import type { Method, Style } from "../style.ts";

export type Range = readonly [from: number, to: number];
/** Null or NaN leaves a gap. */
export type Values = ArrayLike<number | null>;
/** A field of the chart's dataset, or values of the mark's own. */
export type Channel = string | Values;

export interface Scale {
  /** A column of the dataset. It gives the label, the dimension, and each mark's values unless that has others. */
  field?: string;
  label?: string;
  dimension?: Dimension;
  /** For a unit that does not follow the reader's choice. */
  unit?: { symbol: string; size: number };
  /** The user's own, in place of the label and the unit. */
  title?: string;
  /** A backdrop is drawn in its unit, so a typed title cannot change that. */
  isPinned?: boolean;
  log?: boolean;
  range?: Range;
  /** Draws a line at 0, and with "reach" widens the axis to it. */
  zero?: "line" | "reach";
  /** Where a value lies on an axis that is neither linear nor logarithmic. */
  warp?: (value: number) => number;
  /** The axis holds names, and a value counts along them. */
  names?: readonly string[];
}

/** A part in the palette, a place among its series, or a blend from wood to blue. */
export type Colour =
  | "ink"
  | "faint"
  | "red"
  | "blue"
  | "maple"
  | "wood"
  | "paper"
  | "pale"
  | "negative"
  | "positive"
  | number
  | { shade: number };

/** Widths and sizes are in strokes, which scale with the type. */
export interface Look {
  colour?: Colour;
  /** In place of a colour: whatever has this name looks the same in every panel. */
  member?: string;
  /** The simulation and each law look the same everywhere. */
  method?: Method;
  /** A theory line, whose dashes go with this name. */
  theory?: string;
  width?: number;
  dash?: "dash" | "dot";
  opacity?: number;
  /** On a line, it marks each point. */
  symbol?: string;
  size?: number;
  /** A measurement has an outline. */
  isOutlined?: boolean;
  /** A line that lies under others is drawn this wide, and paler. */
  nested?: number;
}

interface Placed extends Look {
  /** Its entry in the legend, as plain text. */
  name?: string;
  /** The name is the user's, and may hold TeX. */
  isTyped?: boolean;
  /** It is named when pointed at, but not in the legend. */
  isUnlisted?: boolean;
  /** The strip under the frame, or the band of gaps above it, in which y counts lines. */
  on?: "strip" | "gaps";
  /** The slider's step at which it shows. */
  step?: number;
}

/** A mark with no values is an entry in the legend alone. */
export interface RowMark extends Placed {
  /** An area is the inside of its outline. A band lies between `low` and `high`. */
  mark: "line" | "points" | "area" | "band" | "bars";
  x?: Channel;
  y?: Channel;
  /** Picks the dataset's rows. */
  where?: (cell: (field: string) => unknown) => boolean;
  low?: Channel;
  high?: Channel;
  /** Error bars: how far below, and how far above if that differs. */
  xError?: readonly [Values, Values?];
  yError?: readonly [Values, Values?];
  /** rad. Turns each point's symbol anticlockwise. */
  angles?: readonly number[];
  /** Of each bar. */
  colours?: readonly Colour[];
  /** When a line passes each point, for a slider of time. */
  time?: Channel;
  /** Shown for each point when it is pointed at. */
  texts?: readonly (string | null)[];
}

export interface MapMark extends Placed {
  mark: "map";
  x: readonly number[];
  y: readonly number[];
  /** A row for each y. */
  z: readonly Values[];
  /** Labelled contours. Left out, the border of every colour is one. */
  levels?: readonly number[];
  /** Values that lie far from 0, as end points do, then get the whole of the scale. */
  mayOmitZero?: boolean;
}

/** A rule crosses the frame at an x or a y. A label stands at both. */
export interface Guide extends Placed {
  mark: "rule" | "label";
  x?: number;
  y?: number;
}

export type Mark = RowMark | MapMark | Guide;

export interface Slider {
  label: string;
  steps: readonly string[];
  /** How long a step lasts in play, if the steps are moments. */
  seconds?: number;
}

export interface Graphic {
  x: Scale;
  y: Scale;
  /** Of a map's colours. */
  z?: Scale;
  /** A second y under the first, with its share of the frame. */
  strip?: Scale & { share?: number };
  /** In the order of drawing. One that is false is left out. */
  marks: readonly (Mark | false)[];
  /** How high it is when it stands alone. Left out, it has the shape of a panel. */
  shape?: "low" | "usual" | "tall";
  /** What is a drawing and not data, such as the plank's outline, with the axes that it needs. */
  backdrop?: (style: Style) => Partial<Layout>;
  slider?: Slider;
  heading?: string;
  legend?: LegendPlace;
  /** The typeset maths in its text. */
  outlines?: Outlines;
}

export const PERCENT = { symbol: "%", size: 0.01 };

export function isRowMark(mark: Mark | false): mark is RowMark {
  return mark !== false && !["map", "rule", "label"].includes(mark.mark);
}

/** Several lines as one, with a gap between each and the next. */
export function joined<Point>(
  lines: readonly (readonly Point[])[],
  read: (point: Point) => number,
): number[] {
  return lines.flatMap((line) => [...line.map(read), NaN]).slice(0, -1);
}
