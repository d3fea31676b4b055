// The tables that this browser has saved.

import { computed } from "@preact/signals";
import type { TableName } from "../../analysis/model/equipment/presets.ts";
import { InputError } from "../../analysis/model/input-error.ts";
import { textOf, without, type OptionTexts } from "../../analysis/model/shot/options.ts";
import { asStored, type Origins, type SourcedTable } from "../../analysis/model/table-origins.ts";
import type { Table } from "../../analysis/model/table.ts";
import { isSame, isStorageFailing, KEYS, recordsUnder } from "../app/store/records.ts";
import { undoable } from "../app/store/undo.ts";
import { GRID_OPTIONS, shotOptions } from "../study/grids.ts";
import { FORMULA_OPTIONS, isCourt, tableIn } from "../study/table-options.ts";
import { lastTableLike, SHOT_EVIDENCE, tableOn, withEvidence } from "./current.ts";

export interface KeptTable extends SourcedTable {
  /** The options that name the shots observed on it. */
  observed?: OptionTexts;
}

/** A table that version 0.1.0 saved has no origins. */
type StoredTable = Table & { origins?: Origins; observed?: OptionTexts };

const checked = new WeakMap<StoredTable, KeptTable>();

/** One that is damaged is not offered, but stays stored and is exported. */
function tableFrom(stored: StoredTable): KeptTable[] {
  try {
    const { origins = {}, observed = [], ...table } = stored;
    const kept = checked.get(stored) ?? {
      ...asStored({ table, origins }),
      observed: observedOn(observed),
    };
    checked.set(stored, kept);
    return [kept];
  } catch {
    return [];
  }
}

export const savedTables = computed(
  () =>
    new Map(
      recordsUnder(KEYS.savedTable)
        .toSorted(([a], [b]) => (a < b ? -1 : 1))
        .flatMap(([key, stored]) =>
          tableFrom(stored as StoredTable).map(
            (table) => [key.slice(KEYS.savedTable.length), table] as const,
          ),
        ),
    ),
);

export function observedOn(table: OptionTexts): OptionTexts {
  return table.filter(([option]) => SHOT_EVIDENCE.includes(option));
}

export function keepTable(name: string, { table, origins, observed }: KeptTable): void {
  if (isStorageFailing.value)
    throw new InputError("This browser's storage is full or blocked. Download the table instead.");
  undoable(`saving “${name}”`, [[KEYS.savedTable + name, { ...table, origins, observed }]]);
}

export function forgetTable(name: string): void {
  undoable(`forgetting “${name}”`, [[KEYS.savedTable + name, undefined]]);
}

export function optionsOf(name: string, { table, observed = [] }: KeptTable): OptionTexts {
  return [...tableIn(shotOptions(table)), ["name", name], ...observed];
}

/** The name of the saved table that has just these values. Its own name tells equal ones apart. */
export function savedNameOf(table: OptionTexts): string | undefined {
  const names = [...savedTables.value]
    .filter(([, saved]) => isSame(tableIn(shotOptions(saved.table)), tableIn(table)))
    .map(([name]) => name);
  return names.find((name) => name === textOf(table, "name")) ?? names.at(0);
}

/** A page's table in another size. A saved one keeps its readings, its formulas and its name to itself. */
export function resized(options: OptionTexts, size: TableName): OptionTexts {
  const sized: OptionTexts = [["table", size]];
  const old = isCourt(sized) === isCourt(options) ? tableOn(options) : lastTableLike(sized);
  const left = [
    ...["table", "length", "width"],
    ...(savedTables.value.has(textOf(old, "name") ?? "") ? ["name"] : []),
    ...(savedNameOf(old) ? [...GRID_OPTIONS, ...FORMULA_OPTIONS, ...SHOT_EVIDENCE] : []),
  ];
  const table = [...sized, ...without(old, ...left)];
  return withEvidence(tableIn(table), table);
}
