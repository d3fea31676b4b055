// Everything that the workbench keeps: JSON values in IndexedDB, mirrored in memory so that pages
// read them at once. A write touches only its own keys, so a stale tab cannot roll back the rest.

import { signal } from "@preact/signals";
import { createStore, entries, getMany, promisifyRequest } from "idb-keyval";

/** How each kind of record's key begins. The version is that of the value's format. */
export const KEYS = {
  units: "shufflelab.units.v1",
  /** Marks a store whose pages mean today's disc by `coupled`. */
  hasDiscs: "shufflelab.discs.v1",
  currentTable: "shufflelab.current-table.v2",
  page: "shufflelab.page.v1.",
  draft: "shufflelab.draft.v1.",
  savedTable: "shufflelab.table.v1.",
  grid: "shufflelab.grid.v1.",
  observations: "shufflelab.observations.v1.",
  readings: "shufflelab.readings.v1.",
  source: "shufflelab.source.v1.",
} as const;

/** Undefined deletes a record. */
export type Entries = readonly (readonly [key: string, value: unknown])[];

const database = createStore("shufflelab", "records");
const records = new Map<string, unknown>();
const revision = signal(0);
/** Keys whose values the browser refused to store. */
const refused = new Set<string>();
let otherTabs: BroadcastChannel | undefined;

/** Set while the browser refuses to store something, which then lasts until the tab is closed. */
export const isStorageFailing = signal(false);

/** A component or a computed signal that reads a record follows its changes. */
export function recordAt(key: string): unknown {
  return revision.value >= 0 ? records.get(key) : undefined;
}

export function recordsUnder(prefix: string): Entries {
  return revision.value >= 0 ? [...records].filter(([key]) => key.startsWith(prefix)) : [];
}

function mirror(changes: Entries): void {
  for (const [key, value] of changes) {
    if (value === undefined) records.delete(key);
    else records.set(key, value);
  }
}

async function commit(changes: Entries): Promise<boolean> {
  try {
    await database("readwrite", (store) => {
      for (const [key, value] of changes) {
        if (value === undefined) store.delete(key);
        else store.put(value, key);
      }
      // Left to commit itself, it would be lost to a reload that came first.
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
  } catch {
    for (const [key] of changes) refused.add(key);
    isStorageFailing.value = true;
    return false;
  }
  askToPersist(changes);
  otherTabs?.postMessage(changes.map(([key]) => key));
  for (const [key] of changes) refused.delete(key);
  isStorageFailing.value = refused.size > 0;
  // A deletion may have made room.
  if (changes.some(([, value]) => value === undefined))
    for (const key of refused) void commit([[key, records.get(key)]]);
  return true;
}

let isPersistAsked = false;

/** A browser may clear its storage when the disk is short, unless asked not to. Some then ask the user, so this waits for real work. */
function askToPersist(changes: Entries): void {
  const isWork = ([key]: Entries[number]) =>
    ![KEYS.page, KEYS.units, KEYS.hasDiscs].some((each) => key.startsWith(each));
  if (isPersistAsked || !isSecureContext || !changes.some(isWork)) return;
  isPersistAsked = true;
  void navigator.storage.persist();
}

/** Takes effect at once, and resolves to whether the browser has stored it. */
export function write(changes: Entries): Promise<boolean> {
  mirror(changes);
  revision.value++;
  return commit(changes);
}

/** For a value whose key is its hash. Nothing can be waiting on it, so it may be added while rendering. */
export function addIfNew(key: string, value: unknown): void {
  if (records.has(key)) return;
  records.set(key, value);
  void commit([[key, value]]);
}

async function refresh(keys: string[]): Promise<void> {
  const before = keys.map((key) => records.get(key));
  const values = await getMany<unknown>(keys, database);
  // Whatever this tab has written meanwhile is newer.
  mirror(keys.flatMap((key, i) => (records.get(key) === before[i] ? [[key, values[i]]] : [])));
  revision.value++;
}

export async function loadRecords(): Promise<void> {
  otherTabs = new BroadcastChannel("shufflelab.records");
  otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => void refresh(data);
  try {
    mirror(await entries<string, unknown>(database));
  } catch {
    isStorageFailing.value = true;
  }
  revision.value++;
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The key for a table that arrives from elsewhere: its own, unless that holds a different table. */
export function freeKey(key: string, value: unknown, taken: readonly string[]): string {
  const isFree = (each: string): boolean =>
    records.has(each) ? isSame(records.get(each), value) : each === key || !taken.includes(each);
  let free = key;
  for (let copy = 2; !isFree(free); copy++) free = `${key} (${String(copy)})`;
  return free;
}
