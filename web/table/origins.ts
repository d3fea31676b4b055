// Where a table's values came from, in a link: FIELD.ORIGIN, with a slash between them.

import { checkChoice, withOption } from "../../analysis/model/input-error.ts";
import { textOf, type OptionTexts } from "../../analysis/model/shot/options.ts";
import {
  fieldsOf,
  ORIGINS,
  sourcedTable,
  TABLE_FIELDS,
  type Origins,
  type SourcedTable,
} from "../../analysis/model/table-origins.ts";
import { changed } from "../app/settings.ts";
import { shotOn } from "./current.ts";
import { savedNameOf, savedTables } from "./saved.ts";

export function linkedOrigins(options: OptionTexts): Origins {
  const pairs = withOption("origins", () =>
    textOf(options, "origins")
      ?.split("/")
      .map((text) => text.split("."))
      .map(([field, origin]) => [checkChoice(field, TABLE_FIELDS), checkChoice(origin, ORIGINS)]),
  );
  return Object.fromEntries(pairs ?? []) as Origins;
}

/** A table that names no origins has those of the saved table with its values. */
export function sourcedIn(table: OptionTexts): SourcedTable {
  const shot = shotOn(table);
  const saved = textOf(table, "origins") ? undefined : savedNameOf(table);
  const linked = { table: sourcedTable(shot).table, origins: linkedOrigins(table) };
  return sourcedTable(shot, savedTables.value.get(saved ?? "") ?? linked);
}

/** Names the origins that the options do not imply, so that they outlast any saved table. */
export function withOrigins(options: OptionTexts, known: SourcedTable[]): OptionTexts {
  const shot = shotOn(options);
  const { table, origins } = sourcedTable(shot, ...known);
  const implied = sourcedTable(shot).origins;
  const texts = fieldsOf(table)
    .filter((field) => origins[field] !== implied[field])
    .map((field) => [field, origins[field]].join("."));
  return changed(options, { origins: texts.join("/") || undefined });
}
