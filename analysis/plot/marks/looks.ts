// From a mark's look to Plotly's line and marker. A name keeps its look in every panel of a figure.

import { interpolateRgb } from "d3-interpolate";
import { type Method, stroke, type Style } from "../style.ts";
import type { Colour, Look } from "./graphic.ts";

export const MAX_FAMILY = 8;

const SYMBOLS = "circle square triangle-up diamond triangle-down pentagon hexagram bowtie".split(
  " ",
);
/** In grey, a shade and a width tell each of eight curves. A black theory line shows on the first two. */
const GREYS = "#505050 #a8a8a8 #000000 #787878 #c4c4c4 #909090 #000000 #000000".split(" ");
const GREY_WIDTHS = [1.3, 1.3, 0.55, 2.4, 2.8, 0.55, 1.7, 2.9];
/** Lengths of dash and gap, in strokes. None is like the closed form's. */
const THEORY_DASHES = [
  [6, 2.4],
  [0.9, 1.5],
  [6, 1.6, 0.9, 1.6],
  [12, 3],
  [2, 3.5],
  [5, 1.4, 0.9, 1.4, 0.9, 1.4],
];
export const MAX_THEORY_LINES = THEORY_DASHES.length;
const DASHES = { dash: [3, 2], dot: [0.8, 1.4] };

/** The Bessel law lies on the simulation, so it is a broad pale line, which shows on both sides of it. */
const METHOD_LOOKS: Record<Method, Look> = {
  engine: { colour: "ink" },
  closedForm: { colour: "red", width: 0.7, dash: "dash" },
  bessel: { colour: "blue", width: 3.2, opacity: 0.25 },
};

function colourOf(colour: Colour, { palette }: Style): string {
  const { series, diverging, isGrey, wood, blue, maple } = palette;
  if (typeof colour === "number") return series[colour % series.length];
  if (typeof colour === "object") return interpolateRgb(wood, blue)(colour.shade);
  if (colour === "pale") return isGrey ? GREYS[1] : series[5];
  if (colour === "negative" || colour === "positive")
    return isGrey ? maple : diverging[colour === "negative" ? 0 : 4];
  return palette[colour];
}

/** The names that the figure's earlier panels have given a look. */
export interface Seen extends Record<"member" | "theory", string[]> {
  /** Some panel has a family, whose members need the colours that the laws would have. */
  hasFamily: boolean;
}

/** Each name's place among the looks. A panel starts afresh if there are too few left for it. */
function placesOf(
  marks: readonly Look[],
  part: "member" | "theory",
  seen: Seen,
  most: number,
): string[] {
  const own = [...new Set(marks.flatMap((mark) => mark[part] ?? []))];
  const all = [...new Set([...seen[part], ...own])];
  return all.length > most ? own : (seen[part] = all);
}

export function openLooks(marks: readonly Look[], style: Style, seen: Seen) {
  const members = placesOf(marks, "member", seen, MAX_FAMILY);
  const theories = placesOf(marks, "theory", seen, MAX_THEORY_LINES);
  const { ink, paper, isGrey } = style.palette;
  return (given: Look) => {
    const method = given.method && {
      ...METHOD_LOOKS[given.method],
      ...(seen.hasFamily && { colour: "ink" as const }),
    };
    const look = { ...method, ...given };
    const member = look.member === undefined ? undefined : members.indexOf(look.member);
    const place = (member ?? 0) % MAX_FAMILY;
    const color =
      member !== undefined && isGrey
        ? GREYS[place]
        : colourOf(member ?? look.colour ?? "ink", style);
    const dashes =
      look.theory === undefined
        ? look.dash && DASHES[look.dash]
        : THEORY_DASHES[theories.indexOf(look.theory)];
    const usual = dashes ? 0.65 : member === undefined ? 1 : isGrey ? GREY_WIDTHS[place] : 1.2;
    const line = {
      color,
      width: stroke(style, look.width ?? usual),
      ...(dashes && { dash: dashes.map((length) => `${String(stroke(style, length))}px`).join() }),
    };
    // Past the last colour, each comes round again with another symbol.
    const symbol =
      look.symbol ?? SYMBOLS[(place + Math.floor((member ?? 0) / MAX_FAMILY)) % MAX_FAMILY];
    const edge = look.isOutlined ? 0.45 : /-(open|thin|ns)$/.test(symbol) ? (look.width ?? 0.7) : 0;
    const marker = {
      ...{ symbol, color, size: stroke(style, look.size ?? 3.6), opacity: 1 },
      line: { color: look.isOutlined ? ink : color, width: stroke(style, edge) },
    };
    // The legend compares a nested line by its usual look, which is kept in `meta`.
    const nested = look.nested !== undefined && {
      line: { color: interpolateRgb(color, paper)(0.3), width: stroke(style, look.nested) },
      meta: line,
    };
    return { color, marker, opacity: look.opacity, lined: { line, ...nested } };
  };
}
export type Looks = ReturnType<typeof openLooks>;
