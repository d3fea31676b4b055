// As much of a link as can be used.

import { InputError, messageOf } from "../../analysis/model/input-error.ts";
import type { OptionTexts } from "../../analysis/model/shot/options.ts";

/** A link with more options than this is not one that a page wrote, and is not searched. */
const MAX_OPTIONS = 60;

/** Leaves out whichever options are refused, one at a time. Failing that, gives the defaults. */
export function salvage<Study>(
  options: OptionTexts,
  defaults: OptionTexts,
  read: (options: OptionTexts) => Study,
): { options: OptionTexts; study: Study } {
  try {
    return { options, study: read(options) };
  } catch (error) {
    const leaving = (pair: unknown): OptionTexts => options.filter((other) => other !== pair);
    const isToBlame = (pair: unknown): boolean => {
      try {
        read(leaving(pair));
        return true;
      } catch (other) {
        return messageOf(other) !== messageOf(error);
      }
    };
    const searched = options.length > 1 && options.length <= MAX_OPTIONS ? options : [];
    const named = searched.filter(([key]) => error instanceof InputError && key === error.option);
    const culprit = named.length === 1 ? named[0] : [...searched, ...named].findLast(isToBlame);
    return culprit
      ? salvage(leaving(culprit), defaults, read)
      : { options: defaults, study: read(defaults) };
  }
}
