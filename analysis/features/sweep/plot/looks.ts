// Gives a member of a family, or a theory line, the same look in every panel, so one legend can serve.

import { inputsAt } from "../facts.ts";
import type { Method, Style } from "../../../plot/style.ts";
import type { Plotted, Series } from "./plot.ts";

export const MAX_FAMILY = 8;
export const MAX_THEORY_LINES = 6;

/** The look of a lone simulation under the user's theory lines: broad and pale, so that they show on it. */
export const BACKDROP = -1;
/** Any other lone simulation looks as it does everywhere. */
export const LONE = -2;

export function lawOf({ formula }: Series): Method | undefined {
  if (formula === "bessel") return formula;
  return formula === "closed_form" ? "closedForm" : undefined;
}

/** Places in the lists of colours and of dashes. */
export type Looks = Record<"members" | "curves", number[]>;

export function looksOf({ sweep, along, members, curves, z }: Plotted, style: Style): Looks {
  const seen = style.looks ?? new Map<string, string[]>();
  const places = (group: string, keys: string[], most: number): number[] => {
    const all = [...new Set([...(seen.get(group) ?? []), ...keys])];
    if (all.length > most) return [...keys.keys()];
    seen.set(group, all);
    return keys.map((key) => all.indexOf(key));
  };
  const others = (each: readonly unknown[]): string => each.toSpliced(along, 1).join();
  const isBackdrop = curves.some((curve) => !lawOf(curve));
  const family = z ? [] : members.map(([row]) => others(inputsAt(sweep, row)));
  return {
    members:
      members.length === 1
        ? [isBackdrop ? BACKDROP : LONE]
        : places(others(sweep.axes.map(({ name }) => name)), family, MAX_FAMILY),
    curves: places(
      "theory lines",
      curves.map(({ label, formula }) => label ?? formula),
      MAX_THEORY_LINES,
    ),
  };
}
