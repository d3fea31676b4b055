// Recognises a column by its heading: "Offset (mm)", "offset [in]", "offset_m", "μ".

import { checkUnit } from "../../model/quantity.ts";
import { type Dimension, unitNamed } from "../../model/units.ts";

export interface ColumnKind {
  /** In lower case, with a space for any dash or underscore. The first is its usual name. */
  readonly names: readonly string[];
  /** Other names, which count only if no column has one above. Earlier ones win. */
  readonly aliases?: readonly string[];
  /** Left out for a column of words. */
  readonly dimension?: Dimension;
}

export type ColumnKinds<Key extends string> = Readonly<Record<Key, ColumnKind>>;

export interface Heading<Key extends string> {
  key: Key;
  /** As typed. It may yet be no unit at all. */
  unitText: string | undefined;
  /** What it is a reading of, where one table holds several things side by side. */
  of?: string;
}

/** R turns every bracket, space and slash of a name into a dot: level..mm.m. */
function withoutDots(text: string): string {
  const parts = /^([\w.]+?)\.\.(\w[\w.]*)\.$/.exec(text) ?? /^([\w.]+)\.(\w+)\.$/.exec(text);
  return parts ? `${parts[1]} (${parts[2].replaceAll(".", "/")})` : text;
}

/** A heading's words, in lower case, and whatever it has in brackets at its end. */
export function splitHeading(cell: string): [words: string, bracketed: string | undefined] {
  const text = withoutDots(
    cell
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\u200b-\u200f\ufeff]/g, "")
      .trim(),
  );
  const parts: (string | undefined)[] = /^(.*?)\s*[([]\s*([^()[\]]*?)\s*[)\]]$/s.exec(text) ?? [];
  const words = (parts[1] ?? text)
    .replace(/μ(?!m)/g, "mu")
    .replace(/[\s_.,:#*‐-―-]+/g, " ")
    .trim();
  // "mm:ss" is no unit: the cells say that they are on a clock.
  return [words, /^$|^(h+:)?m(m|in)?:s/.test(parts[2] ?? "") ? undefined : parts[2]];
}

function matchKind(
  words: string,
  bracketed: string | undefined,
  kind: ColumnKind,
): { unitText: string | undefined } | undefined {
  for (const name of kind.names) {
    if (words === name || words === name.replaceAll(" ", "")) return { unitText: bracketed };
    if (
      !kind.dimension ||
      bracketed !== undefined ||
      ![" ", "/"].some((mark) => words.startsWith(name + mark))
    )
      continue;
    // Without brackets, only a known unit counts: "start time" is not a start.
    const unitText = words
      .slice(name.length + 1)
      .replace(/^(in|\/) (?=\S)(?!s$)/, "")
      .replace(/ (per )?/, "/");
    if (!/^\d/.test(unitText) && unitNamed(unitText, kind.dimension) !== undefined)
      return { unitText };
  }
  return undefined;
}

export function matchHeading<Key extends string>(
  cell: string,
  kinds: ColumnKinds<Key>,
): Heading<Key> | undefined {
  const [words, bracketed] = splitHeading(cell);
  for (const key of Object.keys(kinds) as Key[]) {
    const match = matchKind(words, bracketed, kinds[key]);
    if (match) return { key, ...match };
  }
  return undefined;
}

export function headingUnit(
  unitText: string | undefined,
  { dimension }: ColumnKind,
): string | undefined {
  return unitText === undefined || !dimension ? undefined : checkUnit(unitText, dimension);
}
