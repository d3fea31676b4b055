// The user's labels as markup. TeX between $ signs becomes a tag, and all the rest stays as typed.

import { withOption } from "../../../model/input-error.ts";
import type { Outline, Outlines } from "../../../plot/panels/lettering.ts";
import { escaped } from "../../../plot/captions/text.ts";
import type { PlotOptions } from "../../../plot/plot-options.ts";
import type { PanelOptions } from "./plot.ts";

/** As in Pandoc, maths has no space just inside its signs and no digit after, so "$5 or $6" is text. */
const MATHS = /(?<!\\)\$(?=\S)((?:\\.|[^\\$])+)(?<=\S)\$(?!\d)/;

const tagOf = (tex: string): string => `<tex>${escaped(tex)}</tex>`;
/** XML cannot hold control characters. */
const printable = (label: string): string => label.replace(/\p{Cc}/gu, " ");

export function plainMarkup(label: string): string {
  return escaped(printable(label));
}

export function markupOf(label: string): string {
  return printable(label)
    .split(MATHS)
    .map((part, i) => (i % 2 === 1 ? tagOf(part) : escaped(part.replaceAll("\\$", "$"))))
    .join("");
}

function labelsOf(plot: PlotOptions & PanelOptions): (readonly [option: string, text?: string])[] {
  const { curves = [], notes = [], lines = [] } = plot;
  return [
    ["x-label", plot.xLabel],
    ["y-label", plot.yLabel],
    ["z-label", plot.zLabel],
    ["heading", plot.heading],
    ["points-label", plot.points?.label],
    ...curves.map(({ label }) => ["curve-label", label] as const),
    ...notes.map(({ text }) => ["note", text] as const),
    ...lines.map(({ label }) => ["line", label] as const),
  ];
}

export async function typesetLabels(plot: PlotOptions & PanelOptions): Promise<Outlines> {
  const outlines = new Map<string, Outline>();
  for (const [option, text = ""] of labelsOf(plot))
    for (const tex of printable(text)
      .split(MATHS)
      .filter((_, i) => i % 2 === 1)) {
      const { typeset } = await import("../../../plot/panels/tex.ts");
      outlines.set(
        tagOf(tex),
        withOption(option, () => typeset(tex)),
      );
    }
  return outlines;
}
