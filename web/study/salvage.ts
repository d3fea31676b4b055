// As much of a link as can be used.

import type { OptionTexts } from "../../analysis/model/shot/options.ts";
import { attempt } from "../app/fault.ts";

/** A link with more options than this is not one that a page wrote, and is not searched. */
const MAX_OPTIONS = 60;

/** Leaves out whichever options are refused, one at a time. Failing that, gives the defaults. */
export function salvage<Study>(
  options: OptionTexts,
  defaults: OptionTexts,
  read: (options: OptionTexts) => Study,
): { options: OptionTexts; study: Study } {
  const { value: study, fault } = attempt(() => read(options));
  if (!fault) return { options, study };
  const leaving = (pair: unknown): OptionTexts => options.filter((other) => other !== pair);
  const isToBlame = (pair: unknown): boolean =>
    attempt(() => read(leaving(pair))).fault?.message !== fault.message;
  const searched = options.length > 1 && options.length <= MAX_OPTIONS ? options : [];
  const named = searched.filter(([key]) => key === fault.option);
  const culprit = named.length === 1 ? named[0] : [...searched, ...named].findLast(isToBlame);
  return culprit
    ? salvage(leaving(culprit), defaults, read)
    : { options: defaults, study: read(defaults) };
}
