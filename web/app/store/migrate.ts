// Brings what earlier releases stored up to date.

import type { OptionTexts } from "../../../analysis/model/shot/options.ts";
import { withFlatDiscs } from "../../../analysis/tables/flat-discs.ts";
import { tableIn } from "../../study/table-options.ts";
import { evidenceIn } from "../../table/current.ts";
import { attempt } from "../fault.ts";
import { localEntries, readLocal, writeLocal } from "../storage.ts";
import { draftsPrefix } from "./drafts.ts";
import { type Entries, freeKey, isSame, KEYS, recordAt, recordsUnder, write } from "./records.ts";

const TYPED_READINGS = "shufflelab.readings.v1";
const MOVED = [KEYS.savedTable, KEYS.grid, KEYS.observations, TYPED_READINGS];

/**
 * Version 0.1.0 kept these in localStorage, where a few grids fill the quota. An original is removed
 * only once its copy is stored. One that is not JSON stays where it is.
 */
async function moveFromLocalStorage(): Promise<void> {
  const keys = localEntries().map(([key]) => key);
  for (const key of keys.filter((each) => MOVED.some((prefix) => each.startsWith(prefix)))) {
    const { value } = attempt(() => JSON.parse(readLocal(key) ?? "") as unknown);
    const place = key === TYPED_READINGS ? `${draftsPrefix("table")}readings` : key;
    if (value !== undefined && (await write([[freeKey(place, value, keys), value]])))
      writeLocal(key);
  }
}

const FIRST_CURRENT_TABLE = "shufflelab.current-table.v1";
const MY_TABLE = `${KEYS.page}table` as const;

interface FirstRecords {
  [FIRST_CURRENT_TABLE]?: { options: OptionTexts; name?: string; otherGame?: OptionTexts };
  [MY_TABLE]?: { options?: OptionTexts; table?: OptionTexts };
}

/**
 * The current table used to hold values alone, while My table kept a table and its evidence to
 * itself. If the two agree they become one. If not, My table stays on its own until the user chooses.
 */
export function joinTables(records: Record<string, unknown>): Entries {
  const { [FIRST_CURRENT_TABLE]: current, [MY_TABLE]: page } = records as FirstRecords;
  const { options = [], name, otherGame } = current ?? {};
  const { table: leftOn, ...memory } = page ?? {};
  if (!current && !leftOn) return [];
  const own = memory.options ?? [];
  const isOne = !memory.options || isSame(tableIn(own), options);
  const named: OptionTexts = name === undefined ? [] : [["name", name]];
  const evidence = isOne && memory.options ? evidenceIn(own) : named;
  return [
    [FIRST_CURRENT_TABLE, undefined],
    [KEYS.currentTable, { options: [...options, ...evidence], otherGame }],
    [MY_TABLE, page && { ...memory, apart: isOne ? undefined : "kept" }],
  ];
}

export async function migrate(): Promise<void> {
  await moveFromLocalStorage();
  const changes = joinTables(Object.fromEntries(recordsUnder("")));
  if (changes.length > 0) await write(changes);
  if (!recordAt(KEYS.hasDiscs))
    await write([...withFlatDiscs(recordsUnder(KEYS.page)), [KEYS.hasDiscs, true]]);
}
