// A page's settings: the options in its address, or its defaults if the address has none.

import { checkChoice, InputError, quoted } from "../../analysis/model/input-error.ts";
import { type OptionTexts } from "../../analysis/model/shot/options.ts";
import { UNIT_SYSTEMS } from "../../analysis/model/units.ts";
import { rememberDisplaced, withFreed } from "../study/displaced.ts";
import { nameOf } from "../study/table-options.ts";
import { units } from "./preferences.ts";
import { LINK_VERSION, navigate, route } from "./route.ts";

/**
 * Text sets an option, a list gives it a pair for each text, and undefined removes it. A key such
 * as `let n` means the one pair of that name.
 */
export type Changes = Record<string, string | readonly string[] | undefined>;

export interface Settings {
  readonly options: OptionTexts;
  /** An option that is already there keeps its place. */
  readonly change: (changes: Changes) => void;
  /** False if the page asked first, and the user said no. Only table/changing.ts gives a `table`. */
  readonly replace: (options: OptionTexts, table?: OptionTexts) => boolean;
}

export function changed(options: OptionTexts, changes: Changes): OptionTexts {
  return Object.entries(changes).reduce((all, [key, texts]) => {
    const [option, ...name] = key.split(" ");
    const pairs = [texts ?? []].flat().map((text) => [option, [...name, text].join("=")] as const);
    const isOld = (pair: OptionTexts[number]): boolean => pair[0] === key || nameOf(pair) === key;
    const at = all.findIndex(isOld);
    return all.filter((pair) => !isOld(pair)).toSpliced(at < 0 ? all.length : at, 0, ...pairs);
  }, options);
}

/** `mend` has the last word on any new options. */
export function settingsOf(options: OptionTexts, mend = (next: OptionTexts) => next): Settings {
  const replace = (next: OptionTexts, table?: OptionTexts): boolean => {
    const { page } = route.value;
    navigate(page, mend(withFreed(page, options, next)), units.value, table);
    rememberDisplaced(page, options, next);
    return true;
  };
  return { options, replace, change: (changes) => replace(changed(options, changes)) };
}

/** Checks the parts of a link that every page shares. */
export function checkLink(): void {
  const { version, units: named } = route.value;
  if (version !== undefined && version !== String(LINK_VERSION)) {
    throw new InputError(
      `this link is of version ${quoted(version)}, and this shufflelab reads version ${String(LINK_VERSION)}; it may need a newer one`,
    );
  }
  if (named !== undefined) checkChoice(named, UNIT_SYSTEMS, "units");
}
