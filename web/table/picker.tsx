import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TABLE_NAMES, type TableName } from "../../analysis/model/equipment/presets.ts";
import { textOf } from "../../analysis/model/shot/options.ts";
import type { Settings } from "../app/settings.ts";
import { Select } from "../controls/choices.tsx";
import { adoptTable, reviseTable } from "./changing.ts";
import { tableOn } from "./current.ts";
import { optionsOf, resized, savedNameOf, savedTables } from "./saved.ts";

const SAVED = "saved:";

/** Picks a size, or a table that was saved on the My table page. */
export function TablePicker({
  settings,
  presets = TABLE_NAMES,
}: {
  settings: Settings;
  presets?: readonly TableName[];
}): JSX.Element {
  // A pick that is refused changes nothing else, so this is what puts the menu back.
  const [refusals, setRefusals] = useState(0);
  const table = tableOn(settings.options);
  const saved = savedNameOf(table);
  const isOwn = ["length", "width"].some((option) => textOf(table, option));
  const choices = [
    ...presets.map((name) => [name, name === "court" ? "Deck court" : name.replace("ft", " ft")]),
    ...[...savedTables.value.keys()].map((name) => [SAVED + name, name]),
    ...(isOwn && saved === undefined ? [["", "Not saved"]] : []),
  ];
  const pick = (key: string): void => {
    const name = key.slice(SAVED.length);
    const picked = key.startsWith(SAVED) ? savedTables.value.get(name) : undefined;
    const isDone = picked
      ? adoptTable(settings, optionsOf(name, picked), picked)
      : reviseTable(settings, resized(settings.options, key as TableName));
    if (!isDone) setRefusals(refusals + 1);
  };
  return (
    <Select
      label="Table"
      value={
        saved === undefined ? (isOwn ? "" : (textOf(table, "table") ?? "22ft")) : SAVED + saved
      }
      choices={Object.fromEntries(choices) as Record<string, string>}
      onChange={pick}
    />
  );
}
