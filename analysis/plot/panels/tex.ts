// TeX as outlines, by MathJax. This module is large, and is loaded only for a label that needs it.

import { InputError, quoted } from "../../model/input-error.ts";
import type { Outline } from "./lettering.ts";
import { HTMLDocument, liteAdaptor, LiteElement, MathJaxTexFont, SVG, TeX } from "./mathjax.ts";

type Point = readonly [number, number];
type Transform = (point: Point) => Point;
type Strokes = Outline["strokes"];

const UNITS_AN_EM = 1000;
/** Computer Modern is small beside Arial: this brings their lower-case letters closer in height. */
const ENLARGEMENT = 1.1;

const numbersIn = (text = ""): number[] => (text.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);

function within(outer: Transform, attribute = ""): Transform {
  return [...attribute.matchAll(/(translate|scale)\(([^)]*)\)/g)].reduce<Transform>(
    (transform, [, kind, text]) => {
      const [a, b = kind === "scale" ? a : 0] = numbersIn(text);
      return ([x, y]) => transform(kind === "scale" ? [a * x, b * y] : [a + x, b + y]);
    },
    outer,
  );
}

/** The font's paths use only absolute commands. */
function strokesOfPath(path: string, transform: Transform): Strokes {
  let pen: Point = [0, 0];
  return [...path.matchAll(/([A-Z])([^A-Z]*)/g)].flatMap(([, command, text]): Strokes => {
    const numbers = numbersIn(text);
    const points = numbers.flatMap((value, i): Point[] => {
      if (command === "H") return [[value, pen[1]]];
      if (command === "V") return [[pen[0], value]];
      return i % 2 === 0 ? [[value, numbers[i + 1]]] : [];
    });
    pen = points.at(-1) ?? pen;
    return [[command.replace(/[HV]/, "L"), points.map(transform)]];
  });
}

function strokesOf(node: LiteElement, outer: Transform): Strokes {
  const {
    d = "",
    transform: attribute,
    ...box
  } = node.attributes as Partial<Record<string, string>>;
  const transform = within(outer, attribute);
  if (node.kind === "path") return strokesOfPath(d, transform);
  if (node.kind === "rect") {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((at) =>
      Number(at ?? 0),
    );
    return strokesOfPath(
      ["M", x, y, "V", y + height, "H", x + width, "V", y, "Z"].join(" "),
      transform,
    );
  }
  if (node.kind === "svg") {
    // A stretched bar or arrow is a long glyph, cut off at the sides of its box.
    const [left, foot, width, height] = numbersIn(box.viewBox);
    const cut = (at: number, from: number, size: number): number =>
      Math.max(0, Math.min(size, at - from));
    const inBox: Transform = ([x, y]) =>
      transform([
        Number(box.x ?? 0) + cut(x, left, width),
        Number(box.y ?? 0) + cut(y, foot, height),
      ]);
    return childrenOf(node).flatMap((child) => strokesOf(child, inBox));
  }
  if (node.kind === "text")
    throw new Error("it has a character that TeX's fonts lack; put that outside the $ signs");
  if (node.kind !== "g") throw new Error("it is too elaborate for a label");
  return childrenOf(node).flatMap((child) => strokesOf(child, transform));
}

function childrenOf({ children }: LiteElement): LiteElement[] {
  return children.filter((child) => child instanceof LiteElement);
}

const page = new HTMLDocument(liteAdaptor().parse(""), liteAdaptor(), {
  InputJax: new TeX({
    packages: ["base", "ams", "boldsymbol"],
    formatError(_: unknown, { message }: { message: string }) {
      throw new Error(message);
    },
  }),
  OutputJax: new SVG({
    fontData: MathJaxTexFont,
    fontCache: "none",
    linebreaks: { inline: false },
  }),
});

export function typeset(tex: string): Outline {
  try {
    const [svg] = childrenOf(page.convert(tex, { display: false }) as LiteElement);
    const size = ENLARGEMENT / UNITS_AN_EM;
    const [, top, width, height] = numbersIn(svg.attributes.viewBox as string).map(
      (at) => at * size,
    );
    const strokes = childrenOf(svg).flatMap((child) =>
      strokesOf(child, ([x, y]) => [x * size, -y * size]),
    );
    return { width, ascent: -top, descent: top + height, strokes };
  } catch (error) {
    throw new InputError(`cannot typeset ${quoted(`$${tex}$`)}: ${(error as Error).message}`);
  }
}
