// Grids, observed shots and other readings stay stored after the pages have moved on, since a link may name them.

import { KEYS, recordsUnder } from "./records.ts";

const NAMED_BY_HASH = [KEYS.grid, KEYS.observations, KEYS.readings, KEYS.source];

/** The keys of those that neither `link` nor any page or table names. */
export function unusedKeys(link: string): string[] {
  const inputs = [KEYS.page, KEYS.currentTable, KEYS.draft, KEYS.savedTable].flatMap(recordsUnder);
  const named = link + JSON.stringify(inputs);
  return NAMED_BY_HASH.flatMap((prefix) =>
    recordsUnder(prefix)
      .map(([key]) => key)
      .filter((key) => !named.includes(key.slice(prefix.length))),
  );
}
