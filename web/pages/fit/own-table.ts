// The table that My table works on, which all its views share.

import { type OptionTexts, textOf, without } from "../../../analysis/model/shot/options.ts";
import type { SourcedTable } from "../../../analysis/model/table-origins.ts";
import type { Table } from "../../../analysis/model/table.ts";
import type { Settings } from "../../app/settings.ts";
import { shotOptions } from "../../study/grids.ts";
import { clashes } from "../../study/table-options.ts";
import { editTable } from "../../table/changing.ts";
import { OVERLAYS, tableOn } from "../../table/current.ts";
import { sourcedIn } from "../../table/origins.ts";
import { savedNameOf } from "../../table/saved.ts";
import type { TableState } from "./state.ts";

export interface OwnTable extends SourcedTable {
  /** As typed, or that of the saved table which this is or was made from. */
  name: string | undefined;
  /** The page's. They leave the current table alone, unless they go through changing.ts. */
  settings: Settings;
  /** Adds values, and asks before they displace any but `spared`. Says whether it was done. */
  put: (values: SourcedTable, spared?: Table) => boolean;
}

export interface ViewProps {
  own: OwnTable;
  state: TableState;
}

/** What was tried on an example has no meaning for a real plank. */
function leavingExample(options: OptionTexts): OptionTexts {
  return textOf(options, "example") === undefined ? options : without(options, ...OVERLAYS);
}

export function ownTableOf(settings: Settings): OwnTable {
  const table = tableOn(settings.options);
  return {
    ...sourcedIn(table),
    name: textOf(table, "name") ?? savedNameOf(table),
    settings,
    put(values, spared) {
      const added = shotOptions(values.table);
      const kept = leavingExample(settings.options).filter((pair) => !clashes(pair, added));
      const how = { known: [values], spared, isSweeping: true };
      return editTable(settings, [...kept, ...added], how);
    },
  };
}
