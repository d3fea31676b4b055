// Measures, wraps and places labels, with no browser. A label is Plotly's markup, in which
// <tex>…</tex> stands for typeset maths: users' text is escaped, so it cannot make that tag.

import { total } from "../../maths/lists.ts";
import type { Annotation, Shape } from "plotly.js-dist";

export const LEADING = 1.3;

/** Typeset maths, in ems from the left end of its baseline, y upward. */
export interface Outline {
  width: number;
  ascent: number;
  descent: number;
  strokes: readonly (readonly [command: string, points: readonly (readonly [number, number])[]])[];
}

/** By the tag that stands for each. */
export type Outlines = ReadonlyMap<string, Outline>;

export interface Face {
  size: number;
  isBold?: boolean;
  stretch?: number;
  outlines?: Outlines;
}

export interface Type extends Face {
  colour: string;
  outlines: Outlines;
}

export interface Lettering {
  annotations: Partial<Annotation>[];
  shapes: Partial<Shape>[];
}

export const TEX_TAG = /(<tex>.*?<\/tex>)/s;

/** The advance of Helvetica and Arial, in thousandths of an em, from the space to the tilde. */
const ADVANCES = (
  "278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556 278 278 584 584 584 556 " +
  "1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778 667 778 722 667 611 722 667 944 667 667 611 278 278 278 469 556 " +
  "333 556 556 500 556 556 278 556 556 222 222 500 222 833 556 556 556 556 333 500 278 556 500 722 500 500 500 334 260 334 584"
)
  .split(" ")
  .map(Number);
const OTHER_ADVANCES: readonly (readonly [RegExp, number])[] = [
  [/\p{M}/u, 0],
  [/[\u00a0·]/, 278],
  [/[°²³]/, 400],
  [/[−×÷±μ]/, 584],
  [/[\u0080-\u052f]/, 780],
];

/** How much wider a bold letter may be. */
const BOLD_ADVANCE = 56;

function textEms(markup: string, isBold = false): number {
  const text = markup.replace(/<[^>]*>/g, "").replace(/&\w+;/g, "&");
  let width = 0;
  for (const letter of text.normalize("NFD"))
    width +=
      ADVANCES.at(Math.abs(letter.charCodeAt(0) - 32)) ??
      OTHER_ADVANCES.find(([pattern]) => pattern.test(letter))?.[1] ??
      1100;
  return (width + (isBold ? BOLD_ADVANCE * text.length : 0)) / 1000;
}

export function widthOf(markup: string, { size, isBold, stretch = 1, outlines }: Face): number {
  const lineEms = (line: string): number =>
    line
      .split(TEX_TAG)
      .reduce((sum, run) => sum + (outlines?.get(run)?.width ?? stretch * textEms(run, isBold)), 0);
  return size * Math.max(...markup.split("<br>").map(lineEms));
}

/** How far a line reaches above and below its baseline, in ems. */
function reachOf(line: string, { outlines }: Type): [above: number, below: number] {
  const maths = line.split(TEX_TAG).flatMap((run) => outlines.get(run) ?? []);
  return [
    Math.max(1, ...maths.map(({ ascent }) => ascent + 0.1)),
    Math.max(LEADING - 1, ...maths.map(({ descent }) => descent + 0.1)),
  ];
}

export function heightOf(markup: string, type: Type): number {
  if (markup === "") return 0;
  const reaches = markup.split("<br>").flatMap((line) => reachOf(line, type));
  return type.size * total(reaches);
}

const ATOM = /<tex>.*?<\/tex>|<[^>]*>|&\w+;|\P{M}\p{M}*/gsu;
const WORD = /(?:<tex>.*?<\/tex>|[^ ])+ *| +/gsu;

/** Breaks at spaces, or within a word that is itself too long. Maths is never broken. */
export function wrap(markup: string, width: number, type: Face): string {
  const fits = (text: string): boolean => widthOf(text.trimEnd(), type) <= width;
  const wrapLine = (line: string): string[] => {
    const lines = [""];
    for (const word of line.match(WORD) ?? [])
      for (const piece of fits(word) ? [word] : (word.match(ATOM) ?? [])) {
        const last = lines.length - 1;
        if (lines[last] === "" || fits(lines[last] + piece)) lines[last] += piece;
        else lines.push(piece);
      }
    return lines.map((each) => each.trimEnd());
  };
  return markup.split("<br>").flatMap(wrapLine).join("<br>");
}

export interface Placement {
  /** Where the label's middle line begins, or with `isCentred` its centre. */
  x: number;
  y: number;
  isCentred?: boolean;
  /** It reads upward. */
  isUpright?: boolean;
}

/** From the middle of a line of Arial to its baseline, in ems. */
const MIDDLE = 0.346;
const CORNER = { xref: "paper", yref: "paper" } as const;

/** Text becomes annotations and maths filled paths, so every format holds both as vectors. */
export function letter(markup: string, place: Placement, type: Type, into: Lettering): void {
  const { size, colour, outlines } = type;
  const shift = (along: number, up: number): [number, number] =>
    place.isUpright ? [place.x - up, along - place.y] : [place.x + along, up - place.y];
  let top = heightOf(markup, type) / 2;
  for (const line of markup.split("<br>")) {
    const [above, below] = reachOf(line, type);
    const baseline = top - above * size;
    top = baseline - below * size;
    let at = place.isCentred ? -widthOf(line, type) / 2 : 0;
    for (const run of line.split(TEX_TAG)) {
      const outline = outlines.get(run);
      const spell = ([x, y]: readonly [number, number]): string =>
        shift(at + x * size, baseline + y * size)
          .map((pixels) => pixels.toFixed(2))
          .join();
      if (outline?.strokes.length)
        into.shapes.push({
          ...{ ...CORNER, type: "path", xanchor: 0, yanchor: 1 },
          ...{ xsizemode: "pixel", ysizemode: "pixel", fillrule: "nonzero" },
          path: outline.strokes
            .map(([kind, points]) => kind + points.map(spell).join(" "))
            .join(""),
          fillcolor: colour,
          line: { width: 0 },
        });
      else if (!outline && run.trim() !== "") {
        const middle = widthOf(run.trimEnd(), type) - widthOf(run.trim(), type) / 2;
        const [xshift, yshift] = shift(at + middle, baseline + MIDDLE * size);
        into.annotations.push({
          ...{ ...CORNER, x: 0, y: 1, xshift, yshift, xanchor: "center", yanchor: "middle" },
          ...{ showarrow: false, borderpad: 0, borderwidth: 0, font: { size, color: colour } },
          ...(place.isUpright && { textangle: -90 }),
          text: run.trim(),
        });
      }
      at += widthOf(run, type);
    }
  }
}
