// The user's own table, which all the views share. Its values, their origins and its name are in
// the link, and every change to them passes through here, so that none is lost unasked.

import { type OptionTexts, textOf, without } from "../../../analysis/model/shot/options.ts";
import type { Shot } from "../../../analysis/model/shot/shot.ts";
import type { Table } from "../../../analysis/model/table.ts";
import {
  fieldsOf,
  lostFields,
  type SourcedTable,
  sourcedTable,
  type TableField,
} from "../../../analysis/model/table-origins.ts";
import { attempt } from "../../app/fault.ts";
import { changed, type Settings } from "../../app/settings.ts";
import { shotOptions } from "../../study/grids.ts";
import { clashes } from "../../study/table-options.ts";
import { savedTableIn, savedTables, withTable } from "../../study/tables.ts";
import { CHANGE_OPTIONS, linkedOrigins, ownShot, type TableState } from "./state.ts";
import { showValues } from "./values.tsx";

export interface OwnTable extends SourcedTable {
  /** As typed, or that of the saved table which this is or was made from. */
  name: string | undefined;
  /** For the controls that all pages share. */
  settings: Settings;
  /** Adds values, and asks before they displace any but `spared`. Says whether it was done. */
  put: (values: SourcedTable, spared?: Table) => boolean;
  /** Moves to another table altogether, asking if that would lose anything. */
  open: (table: SourcedTable & { name: string }) => void;
  /** Moves to the table that is being saved. */
  become: (table: SourcedTable & { name: string }) => void;
}

export interface ViewProps {
  own: OwnTable;
  state: TableState;
}

function savedIn(options: OptionTexts): SourcedTable[] {
  const saved = savedTables.value.get(savedTableIn(options) ?? "");
  return saved ? [saved] : [];
}

/** Values that only a fit or a file gives are known again, even in a table that has since been edited. */
function foundValues(): SourcedTable[] {
  return [...savedTables.value.values()].map(({ table, origins }) => {
    const found = Object.entries(origins).filter(([, origin]) =>
      ["fitted", "rough", "adjusted", "example"].includes(origin),
    );
    return { table, origins: Object.fromEntries(found) };
  });
}

/** A link names the origins that its options do not imply, so they outlast any saved table. */
function withOrigins(options: OptionTexts, shot: Shot, known: SourcedTable[]): OptionTexts {
  const { table, origins } = sourcedTable(shot, ...known);
  const implied = sourcedTable(shot).origins;
  const texts = fieldsOf(table)
    .filter((field) => origins[field] !== implied[field])
    .map((field) => [field, origins[field]].join("."));
  return changed(options, { origins: texts.join("/") || undefined });
}

const isGrid = (field: TableField): boolean => field === "survey" || field === "waxMap";
/** A size is picked or typed on purpose, and in a moment. */
const isMeasured = (field: TableField): boolean => field !== "length" && field !== "width";

export function ownTableOf(settings: Settings, shot: Shot): OwnTable {
  const { options } = settings;
  const linked = { table: sourcedTable(shot).table, origins: linkedOrigins(options) };
  const isLinked = textOf(options, "origins") !== undefined;
  const own = sourcedTable(
    shot,
    ...(isLinked ? [linked] : [...savedIn(options), ...foundValues()]),
  );
  const name = textOf(options, "name") ?? savedTableIn(options);

  const go = (
    next: OptionTexts,
    known: SourcedTable[],
    isGuarded: (field: TableField) => boolean,
    spared: Table = {},
  ): boolean => {
    const tried = attempt(next, ownShot);
    if (tried.fault) return settings.replace(next);
    const saved = [...savedTables.value.values()].map(({ table }) => table);
    const lost = lostFields(own, [sourcedTable(tried.study).table, spared, ...saved]).filter(
      isGuarded,
    );
    if (
      lost.length > 0 &&
      !confirm(`Drop the ${showValues(own, lost)}? No saved table has a copy.`)
    )
      return false;
    return settings.replace(withOrigins(next, tried.study, known));
  };
  /** What was tried on an example has no meaning for a real plank. */
  const leavingExample = (next: OptionTexts): OptionTexts =>
    textOf(options, "example") === undefined ? next : without(next, "example", ...CHANGE_OPTIONS);
  const named = changed(options, { name });
  const moveTo = (saved: SourcedTable & { name: string }, isGuarded: typeof isGrid): boolean =>
    go(
      changed(leavingExample(withTable(options, saved.table)), { name: saved.name }),
      [saved],
      isGuarded,
    );

  return {
    ...own,
    name,
    settings: {
      ...settings,
      change: (changes) => void go(changed(named, changes), [own], isGrid),
      replace(next) {
        const picked = savedIn(next);
        const isResized = textOf(next, "table") !== textOf(options, "table");
        // A name that stayed on would aim Save at the table that has just been left.
        const isOther = picked.length > 0 || (isResized && savedTables.value.has(name ?? ""));
        const renamed = changed(leavingExample(next), { name: isOther ? undefined : name });
        return go(renamed, picked.length > 0 ? picked : [own], isMeasured);
      },
    },
    put(values, spared = {}) {
      const added = shotOptions(values.table);
      const kept = leavingExample(named).filter((pair) => !clashes(pair, added));
      return go([...kept, ...added], [values, own], isMeasured, spared);
    },
    open: (saved) => void moveTo(saved, isMeasured),
    become: (saved) => void moveTo(saved, () => false),
  };
}
