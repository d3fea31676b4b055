// Reads a page's study from its address, and keeps the address and the store in step.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { textOf, type OptionTexts } from "../../analysis/model/shot/options.ts";
import { GRID_OPTIONS } from "../study/grids.ts";
import { salvage } from "../study/salvage.ts";
import { tableIn } from "../study/table-options.ts";
import {
  currentTable,
  evidenceIn,
  hasGridsOf,
  isOnCurrentTable,
  placedOn,
  setCurrentTable,
  tableRole,
  withEvidence,
} from "../table/current.ts";
import { attempt, type Fault } from "./fault.ts";
import { type Route, route, settle } from "./route.ts";
import { checkLink, settingsOf, type Settings } from "./settings.ts";
import { memoryOf, remember } from "./store/page-memory.ts";
import { isSame, KEYS, recordAt } from "./store/records.ts";

export interface Reading<Study> {
  /** Those of the study on screen, which is what the controls show. */
  settings: Settings;
  study: Study;
  fault: Fault | undefined;
}

type Asked = Pick<Route, "options" | "notice" | "left">;

/** A page as it was left, on the current table if the user has ever set one. */
function resumed(
  page: string,
  defaults: OptionTexts,
  read: (options: OptionTexts) => unknown,
): Asked {
  const { options = defaults, apart } = memoryOf(page);
  const table = currentTable(options);
  const hasOwnTable = recordAt(KEYS.currentTable) !== undefined;
  if (tableRole() === "none" || apart === "kept" || !hasOwnTable) return { options };
  if (isOnCurrentTable(options) && hasGridsOf(options, table)) {
    const named = tableRole() === "evidence" ? withEvidence(options, table) : options;
    return { options: isSame(named, options) ? options : named };
  }
  const moved = placedOn(options, table);
  const { fault } = attempt(() => read(moved));
  return fault
    ? { options, notice: `On your table, ${fault.message}.` }
    : { options: moved, left: apart && options };
}

/** A link to My table that names no table, but only a view or a layout, means the user's own. */
function linked({ options, cause }: Route, defaults: OptionTexts): Asked {
  const isUnnamed = tableIn(options).length + evidenceIn(options).length === 0;
  if (cause !== "link" || tableRole() !== "evidence" || !isUnnamed || currentTable().length === 0)
    return { options: options.length > 0 ? options : defaults };
  return { options: withEvidence([...options, ...tableIn(currentTable())], currentTable()) };
}

/** `read` throws on bad options. The last good study then stays, or as much of this one as is good. */
export function useReading<Study>(
  defaults: OptionTexts,
  read: (options: OptionTexts) => Study,
): Reading<Study> {
  const shown = useRef<OptionTexts | undefined>(undefined);
  const current = route.value;
  const { page, cause } = current;
  const { opened, options, study, fault } = useMemo(() => {
    const opened = cause === "bare" ? resumed(page, defaults, read) : linked(current, defaults);
    const asked = opened.options;
    const tried = attempt(() => (checkLink(), read(asked)));
    if (!tried.fault) return { opened, options: asked, study: tried.value, fault: undefined };
    const memory = memoryOf(page);
    const remembered = isSame(memory.options, asked) ? memory.lastGood : undefined;
    const lastGood = cause === "edit" ? shown.current : remembered;
    // A link of another version may mean something else by every option.
    const isLinkBad = attempt(checkLink).fault !== undefined;
    const good = salvage(lastGood ?? (isLinkBad ? defaults : asked), defaults, read);
    const leftOut = asked.filter((pair) => !good.options.includes(pair)).map(([option]) => option);
    const instead: Fault["instead"] =
      good.options === lastGood ? { isLastGood: true } : { isLastGood: false, leftOut };
    return { opened, ...good, fault: { ...tried.fault, instead } };
  }, [current]);

  useLayoutEffect(() => {
    const asked = opened.options;
    if (current.table && !fault) setCurrentTable(current.table);
    if (cause !== "bare" && cause !== "restored") {
      // Readings that are brought in on another table must not be left behind with it.
      const hasReadings = ["shots", ...GRID_OPTIONS].some(
        (key) => ![undefined, textOf(currentTable(), key)].includes(textOf(options, key)),
      );
      const isKept =
        cause === "edit" &&
        tableRole() === "evidence" &&
        (hasReadings || memoryOf(page).apart === "kept");
      remember(page, {
        options: asked,
        ...(cause === "link" && { displaced: [] }),
        lastGood: fault?.instead.isLastGood ? options : undefined,
        apart: isOnCurrentTable(options) ? undefined : isKept ? "kept" : "shown",
      });
    }
    if (cause === "bare" || ![defaults, current.options].includes(asked))
      settle({ ...opened, options: asked === defaults ? [] : asked });
    shown.current = options;
  }, [current]);
  return { settings: settingsOf(options), study, fault };
}
