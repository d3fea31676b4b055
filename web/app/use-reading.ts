// Reads a page's study from its address, and keeps the address and the store in step.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { OptionTexts } from "../../analysis/model/shot/options.ts";
import { salvage } from "../study/salvage.ts";
import { movedTo, tableIn } from "../study/table-options.ts";
import { attempt, type Fault } from "./fault.ts";
import { route, settle } from "./route.ts";
import { checkLink, settingsOf, type Settings } from "./settings.ts";
import {
  currentTable,
  memoryOf,
  remember,
  setCurrentTable,
  TABLE_ROLES,
} from "./store/page-memory.ts";
import { isSame } from "./store/records.ts";

export interface Reading<Study> {
  /** Those of the study on screen, which is what the controls show. */
  settings: Settings;
  study: Study;
  fault: Fault | undefined;
}

/** A page as it was left, on the current table if that has changed since. */
function resumed(
  page: string,
  defaults: OptionTexts,
  read: (options: OptionTexts) => unknown,
): { options: OptionTexts; notice?: string } {
  const { options: left, table: leftOn = [] } = memoryOf(page);
  const options = left ?? defaults;
  const table = currentTable().options;
  const role = TABLE_ROLES[page];
  if (!role || (role === "makes" && left) || isSame(table, leftOn)) return { options };
  const moved = attempt(movedTo(options, table), read);
  return moved.fault
    ? {
        options,
        notice: `This page has stayed on its own table. On yours, ${moved.fault.message}.`,
      }
    : moved;
}

/** Makes a page's table the current one, if it has just been changed or a link has named it. */
function shareTable(options: OptionTexts, before: OptionTexts | undefined): void {
  const rest = route.value.cause === "link" ? [] : currentTable().options;
  const isNew = !isSame(tableIn(options, before && rest), before ? tableIn(before, rest) : []);
  if (isNew) setCurrentTable(tableIn(options, rest));
}

/** `read` throws on bad options. The last good study then stays, or as much of this one as is good. */
export function useReading<Study>(
  defaults: OptionTexts,
  read: (options: OptionTexts) => Study,
): Reading<Study> {
  const shown = useRef<OptionTexts | undefined>(undefined);
  const current = route.value;
  const { page, cause } = current;
  const { asked, notice, options, study, fault } = useMemo(() => {
    const { options: asked, notice } =
      cause === "bare"
        ? resumed(page, defaults, read)
        : { options: current.options.length > 0 ? current.options : defaults, notice: undefined };
    const tried = attempt(asked, (options) => (checkLink(), read(options)));
    if (!tried.fault) return { asked, notice, ...tried };
    const memory = memoryOf(page);
    const remembered = isSame(memory.options, asked) ? memory.lastGood : undefined;
    const lastGood = cause === "edit" ? shown.current : remembered;
    // A link of another version may mean something else by every option.
    const isLinkBad = attempt([], checkLink).fault !== undefined;
    const good = salvage(lastGood ?? (isLinkBad ? defaults : asked), defaults, read);
    const leftOut = asked.filter((pair) => !good.options.includes(pair)).map(([option]) => option);
    const instead: Fault["instead"] =
      good.options === lastGood ? { isLastGood: true } : { isLastGood: false, leftOut };
    return { asked, notice, ...good, fault: { ...tried.fault, instead } };
  }, [current]);

  useLayoutEffect(() => {
    if (cause === "bare") settle(asked === defaults ? [] : asked, notice);
    else if (cause !== "restored") {
      if (TABLE_ROLES[page] && !fault) shareTable(options, shown.current);
      remember(page, {
        options: asked,
        lastGood: fault?.instead.isLastGood ? options : undefined,
        table: currentTable().options,
      });
    }
    shown.current = options;
  }, [current]);
  return { settings: settingsOf(options), study, fault };
}
