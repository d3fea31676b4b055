// What has been answered in the lesson so far, which outlasts a step, a page and a reload.

import type { OptionTexts } from "../../../analysis/model/shot/options.ts";
import type { UnitSystem } from "../../../analysis/model/units.ts";
import { draft } from "../../app/store/drafts.ts";

export interface Answers {
  /** The prediction that was made first. */
  guess?: number;
  /** A sum has other numbers in other units. */
  typed?: Partial<Record<UnitSystem, { text: string; isChecked: boolean }>>;
}

export const progress = draft<Partial<Record<string, Answers>>>("hanger", "the lesson's answers");

export function note(step: string, answers: Answers): void {
  progress.value = { ...progress.value, [step]: { ...progress.value?.[step], ...answers } };
}

/** A step that has been answered opens on its answer. */
export function optionsFor(step: string, guess = progress.value?.[step]?.guess): OptionTexts {
  return [["step", step], ...(guess === undefined ? [] : [["guess", String(guess + 1)] as const])];
}
