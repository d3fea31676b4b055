// Each page's inputs as they were left.

import type { OptionTexts } from "../../../analysis/model/shot/options.ts";
import { KEYS, recordAt } from "./records.ts";
import { change } from "./undo.ts";

export interface PageMemory {
  /** As in its link, whatever their keys. */
  options?: OptionTexts;
  /** The last that could be used, if those cannot. */
  lastGood?: OptionTexts;
  /** Set if it was left on a table of its own. It opens on that again only if that is "kept". */
  apart?: "shown" | "kept";
  /** What belongs to each of its views alone. */
  views?: Partial<Record<string, OptionTexts>>;
  /** Fixed values that a range or a list has displaced. */
  displaced?: OptionTexts;
}

export function memoryOf(page: string): PageMemory {
  return (recordAt(KEYS.page + page) as PageMemory | undefined) ?? {};
}

export function remember(page: string, memory: PageMemory): void {
  change([[KEYS.page + page, { ...memoryOf(page), ...memory }]]);
}
