// The user's own choices of readings: SHOT, or SHOT@FROM:TO in seconds on the track's clock.

import { checkList, InputError, listed, quoted } from "../../../model/input-error.ts";
import { isPlainNumber } from "../../../model/quantity.ts";

export interface Overrides {
  /** Throws, or spans of their time, to leave out: "3", "3@1.5:4". Either end of a span may be left open. */
  exclude?: readonly string[];
  /** The same, to fit as a free slide whatever the search made of them. */
  include?: readonly string[];
}

export interface Override {
  option: keyof Overrides;
  text: string;
  shot: string;
  /** s. */
  span?: [from: number, to: number];
}

/** s. So that a span copied from rounded times still holds the readings at its ends. */
const SLACK = 1e-4;
const MAX_NAMES_SHOWN = 12;

function parseOverride(text: string, option: keyof Overrides, names: Set<string>): Override[] {
  if (names.has(text)) return [{ option, text, shot: text }];
  const [, shot = text, ...ends] = /^(.*)@\s*([^:@]*?)s?\s*:\s*([^:@]*?)s?$/s.exec(text) ?? [];
  if (!names.has(shot)) {
    if (text.includes(","))
      return text.split(",").flatMap((part) => parseOverride(part.trim(), option, names));
    const shown = [...names].slice(0, MAX_NAMES_SHOWN).map(quoted);
    throw new InputError(
      `expected SHOT or SHOT@FROM:TO, where SHOT is ${listed(names.size > shown.length ? [...shown, "another"] : shown)}, not ${quoted(text)}`,
      option,
    );
  }
  const [from, to] = ends.map((end, i) =>
    end === "" ? [-Infinity, Infinity][i] : isPlainNumber(end) ? Number(end) : NaN,
  );
  if (!(from <= to))
    throw new InputError(`expected two times in seconds, in order, in ${quoted(text)}`, option);
  return [{ option, text, shot, span: [from - SLACK, to + SLACK] }];
}

/** In the order that they act: a span overrules a whole throw, and then leaving out wins. */
export function parseOverrides(given: Overrides, names: readonly string[]): Override[] {
  const known = new Set(names);
  return (["include", "exclude"] as const)
    .flatMap((option) => {
      const texts = given[option] ?? [];
      checkList(texts, option);
      return texts.flatMap((text: unknown) => parseOverride(String(text), option, known));
    })
    .sort((a, b) => Number(a.span !== undefined) - Number(b.span !== undefined));
}

export function spanText(shot: string, times: readonly number[]): string {
  if (times.length === 0) return shot;
  return `${shot}@${[times[0], times[times.length - 1]].map((t) => Number(t.toFixed(4))).join(":")}`;
}

/** The overrides once the user has reversed what became of some readings of one shot. */
export function toggled(
  given: Overrides,
  { name, t, why }: { name: string; t: readonly number[]; why: string },
): Required<Overrides> {
  const [undone, added] =
    why === "used" ? (["include", "exclude"] as const) : (["exclude", "include"] as const);
  const all = { include: given.include ?? [], exclude: given.exclude ?? [] };
  const covers = (text: string): boolean => {
    if (text !== name && !text.startsWith(`${name}@`)) return false;
    const [{ span }] = parseOverride(text, undone, new Set([name]));
    return !span || t.some((time) => time >= span[0] && time <= span[1]);
  };
  const kept = all[undone].filter((text) => !covers(text));
  return kept.length < all[undone].length
    ? { ...all, [undone]: kept }
    : { ...all, [added]: [...all[added], spanText(name, t)] };
}
