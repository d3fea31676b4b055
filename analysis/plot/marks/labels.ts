// Labels as markup. In one that the user typed, TeX between $ signs becomes a tag. All the rest stays text.

import { withOption } from "../../model/input-error.ts";
import { escaped } from "../captions/text.ts";
import type { Outline, Outlines } from "../panels/lettering.ts";

/** As in Pandoc, maths has no space just inside its signs and no digit after, so "$5 or $6" is text. */
const MATHS = /(?<!\\)\$(?=\S)((?:\\.|[^\\$])+)(?<=\S)\$(?!\d)/;

const tagOf = (tex: string): string => `<tex>${escaped(tex)}</tex>`;
/** XML cannot hold control characters. */
const printable = (label: string): string => label.replace(/\p{Cc}/gu, " ");

/** Arial has no subscript digits. */
export function plainMarkup(label: string): string {
  return escaped(printable(label)).replaceAll("₀", "<sub>0</sub>").replaceAll("₁", "<sub>1</sub>");
}

export function markupOf(label: string): string {
  return printable(label)
    .split(MATHS)
    .map((part, i) => (i % 2 === 1 ? tagOf(part) : escaped(part.replaceAll("\\$", "$"))))
    .join("");
}

/** Each label comes with the option to blame for it. */
export async function typesetLabels(
  labels: readonly (readonly [option: string, text?: string])[],
): Promise<Outlines> {
  const outlines = new Map<string, Outline>();
  for (const [option, text = ""] of labels)
    for (const tex of printable(text)
      .split(MATHS)
      .filter((_, i) => i % 2 === 1)) {
      const { typeset } = await import("../panels/tex.ts");
      outlines.set(
        tagOf(tex),
        withOption(option, () => typeset(tex)),
      );
    }
  return outlines;
}
