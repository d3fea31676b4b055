// What stands around one frame: ticks, titles, a colour bar, a heading, and the room that they take.

import type { Style } from "../style.ts";
import { layOutLegend, type LegendLayout } from "./legend.ts";
import { heightOf, widthOf, wrap, type Outlines, type Type } from "./lettering.ts";
import { SMALL_TYPE, type Box, type LegendPlace, type Trace } from "./panel.ts";
import type { Drawing } from "../chart.ts";
import type { PanelAxis } from "./scales.ts";
import { shareOf, tickRoom, ticksOf, type Ticks } from "./ticks.ts";

export interface Cell {
  drawing: Drawing;
  traces: Trace[];
  axes: PanelAxis[];
  /** The axes whose labels a neighbour carries. */
  shared: Set<PanelAxis>;
  /** The trace whose colour bar stands here. */
  bar?: Trace;
  /** The entries of its own legend. */
  keys: Trace[];
  legend: LegendPlace;
  heading: string;
}

export interface Types {
  style: Style;
  normal: Type;
  small: Type;
}

export function typesOf(style: Style, outlines: Outlines): Types {
  const normal = {
    size: style.fontSize,
    stretch: style.fontStretch,
    colour: style.palette.ink,
    outlines,
  };
  return { style, normal, small: { ...normal, size: SMALL_TYPE * style.fontSize } };
}

export interface Ruler {
  ticks: Ticks;
  title: string;
  /** How far the tick labels reach from the axis, and then the title. */
  labelsDepth: number;
  depth: number;
  /** Names that would run into each other stand upright. */
  isTurned?: boolean;
}

export type Gutters = Record<"left" | "right" | "top" | "bottom" | "legend", number>;

export interface Dressing {
  rulers: Map<PanelAxis, Ruler>;
  bar?: Ruler;
  heading: string;
  legend: LegendLayout;
  gutters: Gutters;
}

/** In ems. */
export const GAPS = { tick: 0.55, title: 0.45, bar: 0.7, barWidth: 0.8, edge: 0.5 };

function withTitle(ticks: Ticks, title: string, labelsDepth: number, { normal }: Types): Ruler {
  const titleDepth = title && GAPS.title * normal.size + heightOf(title, normal);
  return { ticks, title, labelsDepth, depth: labelsDepth + Number(titleDepth) };
}

function rulerOf(axis: PanelAxis, frameLength: number, isShared: boolean, types: Types): Ruler {
  const { normal, small } = types;
  const { direction, domain, categories, given } = axis;
  const length = frameLength * (domain[1] - domain[0]);
  const widthsOf = (texts: string[]): number[] => texts.map((text) => widthOf(text, small));
  const ticks =
    categories.length > 0
      ? { values: [], texts: categories, minor: [] }
      : given.tickvals
        ? { values: given.tickvals as number[], texts: given.ticktext as string[], minor: [] }
        : ticksOf(axis, length, tickRoom(direction, small.size));
  if (isShared || given.visible === false) return withTitle(ticks, "", 0, types);
  const widest = Math.max(0, ...widthsOf(ticks.texts));
  const isTurned = direction === "x" && categories.length * (widest + 4) > length;
  const across =
    direction === "y" || isTurned
      ? widest
      : Math.max(0, ...ticks.texts.map((text) => heightOf(text, small)));
  // A strip is too short for most words, so its title may overhang.
  const title = wrap(
    axis.title,
    length + (length < frameLength / 2 ? 1.6 * normal.size : 0),
    normal,
  );
  return { ...withTitle(ticks, title, GAPS.tick * normal.size + across, types), isTurned };
}

function barOf({ zmin = 0, zmax = 1, colorbar }: Trace, height: number, types: Types): Ruler {
  const { normal, small } = types;
  const ticks = ticksOf({ isLog: false, range: [zmin, zmax] }, height, tickRoom("y", small.size));
  const widest = Math.max(...ticks.texts.map((text) => widthOf(text, small)));
  const labelsDepth = (GAPS.bar + GAPS.barWidth + 0.3) * normal.size + widest;
  return withTitle(ticks, wrap(colorbar?.title?.text ?? "", height, normal), labelsDepth, types);
}

/** `room` is the width of the whole cell. */
export function dress(
  cell: Cell,
  { width, height }: Pick<Box, "width" | "height">,
  room: number,
  types: Types,
): Dressing {
  const { normal, small } = types;
  const { margin = {} } = cell.drawing.layout;
  const edge = GAPS.edge * normal.size;
  const rulers = new Map<PanelAxis, Ruler>();
  const bar = cell.bar && barOf(cell.bar, height, types);
  const heading = wrap(cell.heading, room - 2 * edge, normal);
  const isInside = cell.legend !== "below";
  const legend = layOutLegend(cell.keys, (isInside ? width : room) - 2 * edge, small, isInside);
  const reach = { left: 0, right: bar?.depth ?? margin.r ?? 0, bottom: 0.4 * normal.size };
  for (const axis of cell.axes) {
    const isShared = cell.shared.has(axis);
    const ruler = rulerOf(axis, axis.direction === "x" ? width : height, isShared, types);
    rulers.set(axis, ruler);
    const side = axis.direction === "x" ? "bottom" : "left";
    reach[side] = Math.max(reach[side], ruler.depth);
    if (axis.direction === "y" || isShared) continue;
    ruler.ticks.values.forEach((value, i) => {
      const [at, half] = [width * shareOf(axis, value), widthOf(ruler.ticks.texts[i], small) / 2];
      reach.left = Math.max(reach.left, half - at);
      reach.right = Math.max(reach.right, at + half - width);
    });
  }
  return {
    ...{ rulers, bar, heading, legend },
    gutters: {
      left: reach.left + edge,
      right: reach.right + edge,
      top: heightOf(heading, normal) + Math.max(edge, margin.t ?? 0),
      bottom: reach.bottom + edge / 2,
      legend: isInside || legend.height === 0 ? 0 : legend.height + edge,
    },
  };
}
