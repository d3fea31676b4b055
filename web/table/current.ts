// The current table: the user's own, which the pages share. A page whose address says otherwise,
// as after a link or Back, is on a table of its own. Only changing.ts moves the current one.

import { parseShot, textOf, without, type OptionTexts } from "../../analysis/model/shot/options.ts";
import type { Shot } from "../../analysis/model/shot/shot.ts";
import { tableOfShot } from "../../analysis/model/table.ts";
import { attempt } from "../app/fault.ts";
import { route } from "../app/route.ts";
import { isSame, KEYS, recordAt } from "../app/store/records.ts";
import { change } from "../app/store/undo.ts";
import { GRID_OPTIONS, linkedGrids, shotOptions } from "../study/grids.ts";
import { isCourt, movedTo, tableIn } from "../study/table-options.ts";

/**
 * Any other page shows the current table's values. "evidence" also has in its link what the values
 * came from, and "either" chooses for itself between the user's plank and court.
 */
const ROLES: Partial<Record<string, "none" | "evidence" | "either">> = {
  figure: "none",
  hanger: "none",
  fit: "none",
  table: "evidence",
  play: "either",
};

export const tableRole = () => ROLES[route.value.page];

/** The shots that were observed on a table, how their files were read, and the choice among their readings. */
export const SHOT_EVIDENCE = [
  "shots",
  "source",
  "columns",
  "fps",
  "corners",
  "picture",
  "include",
  "exclude",
];
/** What My table lays over a table, and which means nothing on another. */
export const OVERLAYS = ["example", "trued", "adjusters", "patches"];

/** The hash of the shots that the user brought in. An example goes by a name. */
export function shotsIn(options: OptionTexts): string | undefined {
  return textOf(options, "shots")?.match(/^[\da-f]{12}$/)?.[0];
}

/** With no shots, a layout in the link is for the next file, and no part of the table. */
export function evidenceIn(options: OptionTexts): OptionTexts {
  const keys = ["name", "origins", ...(shotsIn(options) ? SHOT_EVIDENCE : [])];
  return options.filter(([option]) => keys.includes(option));
}

/** `options` with the evidence of `table` in place of their own. */
export function withEvidence(options: OptionTexts, table: OptionTexts): OptionTexts {
  const evidence = evidenceIn(table);
  const keys = [...evidenceIn(options), ...evidence].map(([option]) => option);
  return [...without(options, ...keys), ...evidence];
}

interface Stored {
  /** Its values and its evidence, as in a link. */
  options: OptionTexts;
  /** The last plank if this is a court, and the last court if it is a plank. */
  otherGame?: OptionTexts;
}

const stored = (): Stored => (recordAt(KEYS.currentTable) as Stored | undefined) ?? { options: [] };

/** The user's court if `options` are of a court, and otherwise their plank. */
export function lastTableLike(options: OptionTexts): OptionTexts {
  const { options: current, otherGame } = stored();
  if (isCourt(current) === isCourt(options)) return current;
  return otherGame ?? (isCourt(options) ? [["table", "court"]] : []);
}

/** For the page on show, whose options these are. */
export function currentTable(options: OptionTexts = []): OptionTexts {
  return tableRole() === "either" ? lastTableLike(options) : stored().options;
}

export function setCurrentTable(table: OptionTexts): void {
  const old = stored();
  const next =
    isCourt(old.options) === isCourt(table)
      ? { ...old, options: table }
      : tableRole() === "either"
        ? { ...old, otherGame: table }
        : { options: table, otherGame: old.options };
  change([[KEYS.currentTable, next]]);
}

export function shotOn(table: OptionTexts): Shot {
  return { ...parseShot(without(tableIn(table), ...GRID_OPTIONS)), ...linkedGrids(table) };
}

/** Equal for equal tables, however they are spelt. */
function valuesOf(table: OptionTexts): OptionTexts {
  return attempt(() => shotOptions(tableOfShot(shotOn(table)))).value ?? tableIn(table);
}

/** Whatever the page varies or solves for counts as unchanged. */
export function isOnCurrentTable(options: OptionTexts): boolean {
  const current = currentTable(options);
  return (
    tableRole() !== "none" &&
    isSame(valuesOf(tableIn(options, current)), valuesOf(current)) &&
    (tableRole() !== "evidence" || shotsIn(options) === shotsIn(current))
  );
}

/** A page that varies the crown or the wax has no use for the grid that takes its place. */
export function hasGridsOf(options: OptionTexts, table: OptionTexts): boolean {
  return GRID_OPTIONS.every((grid) => textOf(table, grid) === textOf(options, grid));
}

/** The whole of the table that a page is on. */
export function tableOn(options: OptionTexts): OptionTexts {
  const rest = isOnCurrentTable(options) ? currentTable(options) : [];
  return withEvidence(tableIn(options, rest), tableRole() === "evidence" ? options : rest);
}

/** The options of the page on show, moved to a table. */
export function placedOn(options: OptionTexts, table: OptionTexts): OptionTexts {
  const moved = movedTo(options, tableIn(table));
  return tableRole() === "evidence" ? withEvidence(without(moved, ...OVERLAYS), table) : moved;
}
