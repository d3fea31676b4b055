// Says so when a page is not on the current table, and offers both ways to make them one.

import type { JSX } from "preact";
import type { OptionTexts } from "../../analysis/model/shot/options.ts";
import { isSameValue, TABLE_FIELDS } from "../../analysis/model/table-origins.ts";
import { attempt } from "../app/fault.ts";
import type { Settings } from "../app/settings.ts";
import { adoptTable, showCurrentTable } from "./changing.ts";
import { currentTable, hasGridsOf, isOnCurrentTable, tableOn, tableRole } from "./current.ts";
import { sourcedIn } from "./origins.ts";
import { describe } from "./values.tsx";

const MAX_DIFFERENCES = 3;

function differences(tables: OptionTexts[]): string {
  const [here, yours] = tables.map(sourcedIn);
  const texts = TABLE_FIELDS.filter((field) => {
    const [a, b] = [here.table[field], yours.table[field]];
    // A number that one of them lacks has given way to a grid or a formula, which is named instead.
    return !isSameValue(a, b) && (typeof (a ?? b) !== "number" || typeof a === typeof b);
  }).map((field) => {
    const { label, value } = describe(here.table[field] === undefined ? yours : here, field);
    return here.table[field] === undefined
      ? `without your ${label.toLowerCase()}`
      : `${label.toLowerCase()} ${value}`;
  });
  if (texts.length === 0) return "other shots";
  return texts.slice(0, MAX_DIFFERENCES).join(", ") + (texts.length > MAX_DIFFERENCES ? "…" : "");
}

export function TableNotice({ settings }: { settings: Settings }): JSX.Element | null {
  if (tableRole() === "none") return null;
  const { options } = settings;
  const current = currentTable(options);
  const isOn = isOnCurrentTable(options);
  if (isOn && hasGridsOf(options, current)) return null;
  const table = tableOn(options);
  const how = isOn
    ? "it varies what you have measured"
    : attempt(() => differences([table, current])).value;
  return (
    <div class="notice toolbar" role="status" aria-label="Another table">
      <span>This page is on a table of its own{how && ` (${how})`}. Yours is unchanged.</span>
      <button onClick={() => showCurrentTable(settings)}>Show mine</button>
      {!isOn && (
        <button onClick={() => adoptTable(settings, table, sourcedIn(table), options)}>
          Make it my table
        </button>
      )}
    </div>
  );
}
