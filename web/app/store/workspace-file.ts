// Everything that this browser keeps, as one file. Another host or port has a store of its own.

import { z } from "zod";
import { withFlatDiscs } from "../../../analysis/tables/flat-discs.ts";
import { type Format, readStored, writeStored } from "../../../analysis/tables/stored.ts";
import { InputError, listed, quoted } from "../../../analysis/model/input-error.ts";
import { showCount } from "../../../analysis/model/quantity.ts";
import type { OptionTexts } from "../../../analysis/model/shot/options.ts";
import { GAME_KEY, isUnderWay, loadGame } from "../../pages/games/state/stored-game.ts";
import { workLost } from "../../table/changing.ts";
import { lastTableLike } from "../../table/current.ts";
import { savedTables } from "../../table/saved.ts";
import { attempt } from "../fault.ts";
import { localEntries, readLocal, writeLocal } from "../storage.ts";
import { joinTables } from "./migrate.ts";
import { freeKey, KEYS, recordsUnder } from "./records.ts";
import { change, type Shelf } from "./undo.ts";

const OURS = "shufflelab";

export interface Workspace {
  records: Record<string, unknown>;
  /** What is kept in localStorage: the game in hand, and the theme. */
  local: Record<string, string>;
}

const options = z.array(z.tuple([z.string(), z.string()]));
/** Those that pages rely on. Tables, grids and observations are checked when they are used. */
const SHAPES = {
  [KEYS.page]: z
    .object({
      options,
      lastGood: options,
      apart: z.enum(["shown", "kept"]),
      displaced: options,
      views: z.record(z.string(), options),
    })
    .partial(),
  [KEYS.currentTable]: z.object({
    options,
    otherGame: options.optional(),
  }),
};

const key = z.string().startsWith(OURS);
const records = z.record(key, z.unknown()).superRefine((all, context) => {
  for (const [name, value] of Object.entries(all)) {
    const shape = Object.entries(SHAPES).find(([prefix]) => name.startsWith(prefix))?.[1];
    for (const { message, path } of shape?.safeParse(value).error?.issues ?? [])
      context.addIssue({ code: "custom", message, path: [name, ...path] });
  }
});

const WORKSPACE: Format<Workspace> = {
  noun: "workspace",
  upgrades: [
    (file) => {
      const old = Object(withFlatDiscs(file.records)) as Workspace["records"];
      // What cannot be upgraded is damaged, and the schema says where.
      const joined = attempt(() => joinTables(old)).value ?? [];
      const all = Object.entries({ ...old, ...Object.fromEntries(joined) });
      return {
        ...file,
        records: Object.fromEntries(all.filter(([, value]) => value !== undefined)),
      };
    },
  ],
  schema: z.object({ records, local: z.record(key, z.string()) }),
  howToMake: "Make one with Export everything, in the Workspace menu",
};

export function writeWorkspace(): string {
  return writeStored(WORKSPACE, {
    records: Object.fromEntries(recordsUnder(OURS)),
    local: Object.fromEntries(localEntries().filter(([name]) => name.startsWith(OURS))),
  });
}

export function readWorkspace(contents: Uint8Array | string): Workspace {
  return readStored(WORKSPACE, contents);
}

const LOCAL: Shelf = {
  read: readLocal,
  write(changes) {
    for (const [name, text] of changes)
      if (!writeLocal(name, text as string | undefined))
        throw new InputError(`this browser's storage is too full or blocked to take ${name}`);
  },
};

/** Leaves out whatever would replace work in progress here, unless the user says that it may. */
export function withConsent({ records, local }: Workspace): Workspace {
  const { game, text } = loadGame();
  const theirs = local[GAME_KEY] as string | undefined;
  const keepsGame =
    game &&
    isUnderWay(game) &&
    ![undefined, text].includes(theirs) &&
    !confirm(
      "Replace the game in progress with the file's? Cancel keeps it, and imports the rest.",
    );
  const table = (records[KEYS.currentTable] as { options: OptionTexts } | undefined)?.options;
  const lost = table ? workLost(lastTableLike(table), table, { isSweeping: true }) : [];
  const keepsTable =
    lost.length > 0 &&
    !confirm(
      `Replace your table with the file's, and drop ${listed(lost, "and")}? Cancel keeps it, and imports the rest.`,
    );
  const isTaken = ([name]: [string, unknown]): boolean =>
    !(keepsGame && /^shufflelab\.(game|play\.|page\.v1\.play$)/.test(name)) &&
    !(keepsTable && name === KEYS.currentTable);
  return {
    records: Object.fromEntries(Object.entries(records).filter(isTaken)),
    local: Object.fromEntries(Object.entries(local).filter(isTaken)),
  };
}

/** The file's inputs and game replace those here. Its tables are added to them. Says what it did. */
export function mergeWorkspace({ records, local }: Workspace): string {
  const isTable = (name: string): boolean => name.startsWith(KEYS.savedTable);
  const names = Object.keys(records);
  const placed = names.map((name) => (isTable(name) ? freeKey(name, records[name], names) : name));
  change(Object.entries(local), LOCAL);
  change(placed.map((name, i) => [name, records[names[i]]]));
  // Inches are the absence of a record.
  change([[KEYS.units, records[KEYS.units]]]);
  const nameOf = (key: string): string => key.slice(KEYS.savedTable.length);
  const tables = placed.filter(isTable).map(nameOf);
  const damaged = tables.filter((name) => !savedTables.value.has(name));
  const renamed = placed.filter((name, i) => name !== names[i]).map(nameOf);
  const note = (what: string, which: string[]): string =>
    which.length > 0 ? ` ${what}: ${listed(which.map(quoted), "and")}.` : "";
  return (
    `Imported ${showCount(tables.length - damaged.length, "saved table")}, and each page as it was left.` +
    note("Renamed, since the name was in use", renamed) +
    note("Damaged, and so not offered", damaged)
  );
}
