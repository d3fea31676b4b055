// Which column is which: as the user says, or else as the header does.

import { InputError, listed, quoted } from "../../model/input-error.ts";
import { nearestName } from "../../model/near-miss.ts";
import { unitNamed } from "../../model/units.ts";
import type { Computed } from "./computed.ts";
import {
  type ColumnKind,
  type ColumnKinds,
  type Heading,
  matchHeading,
  splitHeading,
} from "./heading.ts";

/** For each name, the heading of its column, its number from 1, a formula of others, or "" for none. */
export type ColumnChoices = string | Readonly<Record<string, string | number>>;

export interface Choice<Key extends string> extends Heading<Key> {
  column: string;
}

/** What each cell of a header is. Undefined for a column that is not used. */
export type Headings<Key extends string> = (Heading<Key> | undefined)[];

/** Knows the headings of the programs that write such files, which beat the usual ones. */
export type Recogniser<Key extends string> = (cells: readonly string[]) => Headings<Key>;

/** One letter from a column's name, and still no typo for it. */
const ORDINARY_WORDS = /^(shots?|seed|span|sort|sport|stat|crowd|grace|slot|spot|tile|trace)$/;

function keysOf<Key extends string>(kinds: ColumnKinds<Key>): Key[] {
  return Object.keys(kinds) as Key[];
}

/** A heading may hold a comma, so only one before "name=" ends a pair. */
export function pairsOf(text: string): [string, string][] {
  return text.split(/,(?=[^,=()]*(?:\([^,=()]*\))?\s*=(?!=))/).map((pair) => {
    const parts = /^([^=]+)=(.*)$/s.exec(pair);
    if (!parts) throw new InputError(`expected NAME=HEADING, not ${quoted(pair)}`, "columns");
    return [parts[1], parts[2]];
  });
}

export function choicesOf<Key extends string>(
  columns: ColumnChoices | undefined,
  kinds: ColumnKinds<Key>,
): Choice<Key>[] {
  const pairs = typeof columns === "string" ? pairsOf(columns) : Object.entries(columns ?? {});
  const choices = pairs.map(([name, column]) => {
    const heading = matchHeading(name, kinds);
    const names = keysOf(kinds).map((key) => kinds[key].names[0].replaceAll(" ", "-"));
    if (!heading)
      throw new InputError(`expected ${listed(names)}, not ${quoted(name.trim())}`, "columns");
    return { ...heading, column: String(column).trim() };
  });
  choices.forEach(({ key, column }, i) => {
    const earlier = choices.slice(0, i);
    if (earlier.some((other) => other.key === key))
      throw new InputError(`${kinds[key].names[0]} is given twice`, "columns");
    if (column !== "" && earlier.some((other) => other.column === column))
      throw new InputError(`${quoted(column)} is given for two things`, "columns");
  });
  return choices;
}

export function isByNumber({ column }: Choice<string>): boolean {
  return /^[1-9]\d*$|\$\d/.test(column);
}

/** -1 if there is no such column. A heading's unit may be left off. */
export function indexOfChoice(choice: Choice<string>, cells: readonly string[]): number {
  const { column } = choice;
  if (column === "") return -1;
  if (/^[1-9]\d*$/.test(column)) return Number(column) <= cells.length ? Number(column) - 1 : -1;
  const exact = cells.findIndex((cell) => cell.trim() === column);
  const [words] = splitHeading(column);
  return exact >= 0 ? exact : cells.findIndex((cell) => splitHeading(cell)[0] === words);
}

/** The unit in a heading of the user's own: "Dial (mm)", or "dial_mm". */
function unitIn(cell: string, { dimension }: ColumnKind): string | undefined {
  const [words, bracketed] = splitHeading(cell);
  const last = / (\S+)$/.exec(words)?.[1] ?? "";
  const isUnit = dimension && (unitNamed(last, dimension) || /^(px|pixels?)$/.test(last));
  return bracketed ?? (isUnit ? last : undefined);
}

export function headingsOf<Key extends string>(
  { cells, computed }: { cells: readonly string[]; computed: readonly Computed[] },
  kinds: ColumnKinds<Key>,
  choices: readonly Choice<Key>[],
  recognise?: Recogniser<Key>,
): Headings<Key> {
  const headings: Headings<Key> = cells.map(() => undefined);
  const known = recognise?.(cells.slice(0, cells.length - computed.length)) ?? [];
  for (const choice of choices) {
    const { key, unitText } = choice;
    const index = indexOfChoice(choice, cells);
    if (index < 0) continue;
    // A formula is in the unit of its columns, unless its name gives another.
    const sources = computed.find(({ heading }) => heading === cells[index])?.operands ?? [index];
    const units = sources.flatMap(
      (at) => known.at(at)?.unitText ?? unitIn(cells[at], kinds[key]) ?? [],
    );
    if (unitText === undefined && new Set(units).size > 1)
      throw new InputError(
        `${quoted(choice.column)} mixes ${listed([...new Set(units)], "and")}. Give the unit of its result, as ${kinds[key].names[0]}_${units[0]}=…`,
        "columns",
      );
    headings[index] = { key, unitText: unitText ?? units.at(0) };
  }
  const settled = new Set(choices.map(({ key }) => key));
  const take = (match: (cell: string, index: number) => Heading<Key> | undefined): void => {
    cells.forEach((cell, index) => {
      const heading = headings[index] || !/\p{L}/u.test(cell) ? undefined : match(cell, index);
      if (heading && !settled.has(heading.key)) headings[index] = heading;
    });
    for (const heading of headings) if (heading) settled.add(heading.key);
  };
  take((_, index) => known.at(index));
  take((cell) => matchHeading(cell, kinds));
  for (const key of keysOf(kinds)) {
    for (const alias of kinds[key].aliases ?? []) {
      const kind = { [key]: { ...kinds[key], names: [alias] } } as unknown as ColumnKinds<Key>;
      if (!settled.has(key)) take((cell) => matchHeading(cell, kind));
    }
  }
  return headings;
}

/** Unused columns whose headings look like typos for ones that are absent. */
export function typosIn<Key extends string>(
  cells: readonly string[],
  headings: Headings<Key>,
  kinds: ColumnKinds<Key>,
  choices: readonly Choice<Key>[],
): { index: number; key: Key }[] {
  const absent = keysOf(kinds).filter(
    (key) => ![...headings, ...choices].some((heading) => heading?.key === key),
  );
  return cells.flatMap((cell, index) => {
    const [words] = splitHeading(cell);
    if (headings[index] || ORDINARY_WORDS.test(words)) return [];
    const key = absent.find((each) => {
      const { names, dimension } = kinds[each];
      const last = / (\S+)$/.exec(words)?.[1] ?? "";
      const name = dimension && unitNamed(last, dimension) ? words.slice(0, -last.length) : words;
      const alike = names.filter((known) => known.length > 3 && known[0] === words[0]);
      return nearestName(name, alike) !== undefined;
    });
    return key ? [{ index, key }] : [];
  });
}
