// The name that a typo most likely meant.

import levenshtein from "damerau-levenshtein";
import { InputError, listed, quoted } from "./input-error.ts";

function plain(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, "");
}

/** How large a typo `typed` is for `meant`, or Infinity if it is another word altogether. */
function typoSize(typed: string, meant: string): number {
  if (typed === meant) return 0;
  const [shorter, longer] = typed.length < meant.length ? [typed, meant] : [meant, typed];
  if (longer === `${shorter}s` || longer === `${shorter}es`) return 0.5;
  // One edit turns any short word into some other, as x into y.
  const allowed = longer.length < 3 ? 0 : longer.length < 7 ? 1 : 2;
  if (longer.length - shorter.length > allowed) return Infinity;
  const edits = levenshtein(typed, meant).steps;
  return edits <= allowed ? edits : Infinity;
}

/**
 * The known name that `name` differs from by case, word breaks, a plural or an edit or two.
 * Of equally near ones, the first. Undefined for an unrelated word.
 */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const typed = plain(name);
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    const size = candidate === name ? -1 : typoSize(typed, plain(candidate));
    if (size < least) [nearest, least] = [candidate, size];
  }
  return nearest;
}

/** Refuses any key that is not known. */
export function checkKnownKeys(given: object, known: readonly string[]): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const meant = nearestName(unknown, known);
  throw new InputError(
    `unknown setting ${quoted(unknown)}; ${meant ? `did you mean ${meant}?` : `expected ${listed(known)}`}`,
  );
}

/**
 * Refuses a key that looks like a typo for a known one, which would be taken as left out. A
 * caller's own keys pass, and so does any key beside the one that it resembles.
 */
export function refuseNearMisses(given: object, known: readonly string[]): void {
  for (const key of Object.keys(given)) {
    const meant = nearestName(key, known);
    if (meant !== undefined && !(meant in given))
      throw new InputError(`unknown setting ${quoted(key)}; did you mean ${quoted(meant)}?`);
  }
}
