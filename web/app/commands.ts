// What can be done to the workspace from any page.

import { signal } from "@preact/signals";
import { refreshTheme } from "./theme.ts";
import { linkTo, revisit, route } from "./route.ts";
import { draftsPrefix } from "./store/drafts.ts";
import { KEYS, recordsUnder } from "./store/records.ts";
import { beginStep, change, redo, undo, type Step } from "./store/undo.ts";

/** Raised when the store has been changed from under a page, which then starts afresh. */
export const generation = signal(0);

function showStep(step: Step | undefined, link?: string): void {
  if (step?.isRenewal) {
    generation.value++;
    refreshTheme();
  }
  if (step?.page) revisit(step.page, link);
}

export function undoHere(): void {
  const step = undo();
  showStep(step, step?.link);
}

export function redoHere(): void {
  showStep(redo());
}

/** A step that changes the store from under the page. */
export function renew(label: string, act: () => void): void {
  const { page, options } = route.value;
  const step = { label, page, link: linkTo(page, options), isRenewal: true };
  beginStep(step);
  act();
  showStep(step);
}

/** Back to its default settings, on the current table. */
export function resetPage(): void {
  const { page } = route.value;
  renew("the reset", () => {
    const drafts = recordsUnder(draftsPrefix(page)).map(([key]) => key);
    change([KEYS.page + page, ...drafts].map((key) => [key, undefined]));
  });
}

export function resetTable(): void {
  renew("the reset of your table", () => change([[KEYS.currentTable, { options: [] }]]));
}
