// A value that a page stops holding fixed, to vary it or solve for it, comes back afterwards.

import type { OptionTexts } from "../../analysis/model/shot/options.ts";
import { memoryOf, remember } from "../app/store/page-memory.ts";
import { isOnCurrentTable, tableOn } from "../table/current.ts";
import { clashes, isUnfixed, restingConstants, TABLE_OPTIONS } from "./table-options.ts";

/** With an offset of 0, most of what a page can show would be zero. */
const USUAL: OptionTexts = [["offset", "5"]];

/** The options `after`, with the values that they have ceased to vary. */
export function withFreed(page: string, before: OptionTexts, after: OptionTexts): OptionTexts {
  const { displaced = [] } = memoryOf(page);
  const wasVaried = before.filter(isUnfixed);
  return [
    ...displaced,
    ...tableOn(before),
    ...USUAL,
    ...restingConstants(before),
  ].reduce<OptionTexts>(
    (all, pair) => (clashes(pair, wasVaried) && !clashes(pair, all) ? [...all, pair] : all),
    after,
  );
}

export function rememberDisplaced(page: string, before: OptionTexts, after: OptionTexts): void {
  const { displaced = [] } = memoryOf(page);
  // The current table keeps its own values.
  const isShared = isOnCurrentTable(before);
  const fixed = before.filter(
    (pair) => !isUnfixed(pair) && !(isShared && TABLE_OPTIONS.includes(pair[0])),
  );
  const all = [...fixed, ...displaced];
  remember(page, { displaced: all.filter((pair) => clashes(pair, after.filter(isUnfixed))) });
}
