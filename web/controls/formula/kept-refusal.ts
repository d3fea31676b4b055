// A refused formula has no place in a link, so it is kept here until it is mended or given up.

import { route } from "../../app/route.ts";
import { draftsPrefix } from "../../app/store/drafts.ts";
import { recordAt, write } from "../../app/store/records.ts";

/** It changes no result, so it is no step to undo. */
export function keptRefusal(label: string) {
  const key = `${draftsPrefix(route.peek().page)}the refused formula for ${label}`;
  const recall = (): string | undefined => (recordAt(key) as { text: string } | undefined)?.text;
  return {
    recall,
    keep(text: string | undefined): void {
      if (recall() !== text) void write([[key, text === undefined ? undefined : { text }]]);
    },
  };
}
