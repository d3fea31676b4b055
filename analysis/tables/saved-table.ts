// A saved table: a plank's size, shape and wax, under a name.

import { z } from "zod";
import { withLocation } from "../model/input-error.ts";
import { setUp } from "../model/shot/setup.ts";
import type { Shot } from "../model/shot/shot.ts";
import type { Table } from "../model/table.ts";
import {
  asStored,
  ORIGINS,
  type SourcedTable,
  sourcedTable,
  TABLE_FIELDS,
} from "../model/table-origins.ts";
import { type Format, readStored, shotSchema, writeStored } from "./stored.ts";

export interface SavedTable extends SourcedTable {
  name: string;
}

const TABLE: Format<SavedTable> = {
  noun: "table",
  // Version 1 did not say where its values came from, and version 2 had no uncertainty.
  upgrades: [(file) => ({ ...file, origins: {} }), (file) => file],
  schema: z.object({
    name: z.string(),
    origins: z.partialRecord(z.enum(TABLE_FIELDS), z.enum(ORIGINS)),
    table: shotSchema,
  }),
  howToMake: "Make one with survey --save or fit --save, or on the My table page",
};

/** The table that a shot is played on. `known` says where its values came from, if not typed. */
export function writeTable(name: string, shot: Shot, ...known: SourcedTable[]): string {
  const { origins, table } = sourcedTable(shot, ...known);
  return writeStored(TABLE, { name, origins, table });
}

export function readSavedTable(contents: Uint8Array | string): SavedTable {
  const { name, origins, table } = readStored(TABLE, contents);
  return withLocation("the table is damaged", () => {
    const checked = asStored({ table, origins });
    setUp({ waxMap: checked.table.waxMap });
    return { name, ...checked };
  });
}

/** Reads a saved table's file, to be spread into a shot. */
export function readTable(contents: Uint8Array | string): Table {
  return readSavedTable(contents).table;
}
