// Where each value of a table came from.

import type { Shot } from "./shot/shot.ts";
import { onTable, type Table, TABLE_PARAMETERS, tableOfShot } from "./table.ts";

export const TABLE_FIELDS = [
  ...TABLE_PARAMETERS,
  "survey",
  "waxMap",
  "surface",
  "friction",
  "let",
] as const;
export type TableField = (typeof TABLE_FIELDS)[number];

/**
 * `adjusted` is a change tried on the model, and `example` anything made from synthetic readings.
 * `unknown` is for a table that was saved without its origins.
 */
export const ORIGINS = [
  "default",
  "typed",
  "surveyed",
  "fitted",
  "rough",
  "adjusted",
  "example",
  "unknown",
] as const;
export type Origin = (typeof ORIGINS)[number];
export type Origins = Partial<Record<TableField, Origin>>;

/** Some or all of a table's values, each with its origin. */
export interface SourcedTable {
  table: Table;
  origins: Origins;
}

export function fieldsOf(table: Table): TableField[] {
  return TABLE_FIELDS.filter((field) => table[field] !== undefined);
}

/** Values that all came from one place. */
export function allFrom(origin: Origin, table: Table): SourcedTable {
  return { table, origins: Object.fromEntries(fieldsOf(table).map((field) => [field, origin])) };
}

export function isSameValue(a: Table[TableField], b: Table[TableField]): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object") return false;
  // A grid's keys come in any order.
  const keys = Object.keys({ ...a, ...b });
  return JSON.stringify(a, keys) === JSON.stringify(b, keys);
}

function givenOrigin(shot: Shot, field: TableField): Origin {
  if (field === "survey" || field === "waxMap") return "surveyed";
  const preset = field === "mu" ? shot.wax : ["length", "width"].includes(field) && shot.table;
  return shot[field] !== undefined || preset ? "typed" : "default";
}

/**
 * The table that a shot is played on. A value has the origin of the first of `known` that holds
 * the very same value, so an origin never outlives its value. Any other is the shot's own, or a default.
 */
export function sourcedTable(shot: Shot, ...known: SourcedTable[]): SourcedTable {
  const table = tableOfShot(shot);
  const originOf = (field: TableField): Origin =>
    known.find((each) => each.origins[field] && isSameValue(each.table[field], table[field]))
      ?.origins[field] ?? givenOrigin(shot, field);
  return {
    table,
    origins: Object.fromEntries(fieldsOf(table).map((field) => [field, originOf(field)])),
  };
}

/** Checks a table that was read back. What it does not say of an origin is unknown. */
export function asStored(stored: SourcedTable): SourcedTable {
  return sourcedTable(stored.table, stored, allFrom("unknown", stored.table));
}

/** A table with some of its values replaced. The rest stay, and so do their origins. */
export function withValues(base: SourcedTable, values: SourcedTable): SourcedTable {
  return sourcedTable(onTable(base.table, values.table), values, base);
}

/** The values of a table that took some work, and that none of `others` holds. */
export function lostFields(
  { table, origins }: SourcedTable,
  others: readonly Table[],
): TableField[] {
  return fieldsOf(table).filter(
    (field) =>
      origins[field] !== "default" &&
      origins[field] !== "example" &&
      !others.some((other) => isSameValue(other[field], table[field])),
  );
}

export function holdsExample({ origins }: SourcedTable): boolean {
  return Object.values(origins).includes("example");
}

/** What must be said of a table from an older file, whose values may have been fitted. */
export function lackOfUncertainty({ table, origins }: SourcedTable): string | undefined {
  const mayBeFitted = Object.values(origins).some((each) => ["fitted", "unknown"].includes(each));
  return mayBeFitted && !table.uncertainty
    ? "This table was saved with no uncertainty for any fitted values, so they count as exact. Fit it again for their intervals."
    : undefined;
}
