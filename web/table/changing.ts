// Every change to a table passes through here: an edit in one of its controls, or a move to
// another table. Each is something that the user has just asked for, and drops no work unasked.

import { listed } from "../../analysis/model/input-error.ts";
import { showLength } from "../../analysis/model/quantity.ts";
import { textOf, without, type OptionTexts } from "../../analysis/model/shot/options.ts";
import { setUp } from "../../analysis/model/shot/setup.ts";
import {
  lostFields,
  type SourcedTable,
  type TableField,
} from "../../analysis/model/table-origins.ts";
import type { Table } from "../../analysis/model/table.ts";
import { attempt } from "../app/fault.ts";
import { units } from "../app/preferences.ts";
import { route } from "../app/route.ts";
import { changed, type Settings } from "../app/settings.ts";
import { withFreed } from "../study/displaced.ts";
import { GRID_OPTIONS, linkedGrids } from "../study/grids.ts";
import { observed, sources } from "../study/observed.ts";
import { tableIn } from "../study/table-options.ts";
import {
  currentTable,
  isOnCurrentTable,
  lastTableLike,
  placedOn,
  SHOT_EVIDENCE,
  shotOn,
  shotsIn,
  tableOn,
  tableRole,
  withEvidence,
} from "./current.ts";
import { sourcedIn, withOrigins } from "./origins.ts";
import { savedTables } from "./saved.ts";
import { showValues } from "./values.tsx";

export interface Change {
  /** Where the new values came from, if they were not typed. */
  known?: SourcedTable[];
  /** Values that may be displaced unasked. */
  spared?: Table;
  sparedShots?: string;
  /** Set if values go that the user is not looking at, as when a file takes their place. */
  isSweeping?: boolean;
}

/** Readings may run this share past the plank, as the readers allow. */
const OVERRUN = 0.05;

/** The options of the readings that could have been taken on `before`, but not on `after`. */
function outgrown(before: OptionTexts, after: OptionTexts): string[] {
  const [old, size] = [before, after].map((table) => setUp(shotOn(table)).values);
  const misfits = (option: string, xs: readonly number[], ys: readonly number[]): boolean => {
    const fits = ({ length, width }: typeof size): boolean =>
      xs.every((x) => x <= (1 + OVERRUN) * length) &&
      ys.every((y) => Math.abs(y) <= (0.5 + OVERRUN) * width) &&
      (option === "shots" || xs.some((x) => x >= length / 2));
    return textOf(before, option) === textOf(after, option) && fits(old) && !fits(size);
  };
  if (old.length === size.length && old.width === size.width) return [];
  const { survey, waxMap } = linkedGrids(after);
  const grids = GRID_OPTIONS.filter((option, i) => {
    const grid = [survey, waxMap][i];
    return grid && misfits(option, grid.x, grid.y);
  });
  const id = shotsIn(after);
  // Tracks that were placed by the plank's corners follow its size.
  if (id === undefined || sources.in(after)?.markedOn) return grids;
  const { tracks = [], log = [] } = observed.withId(id, "shots");
  const [xs, ys] = (["x", "y"] as const).map((axis) =>
    [...tracks, ...log].flatMap((it) => it[axis]),
  );
  return misfits("shots", xs, ys) ? [...grids, ...SHOT_EVIDENCE] : grids;
}

/** What `after` lacks of `before`, and no saved table has a copy of, in words. */
export function workLost(
  before: OptionTexts,
  after: OptionTexts,
  { spared = {}, sparedShots, isSweeping }: Change,
): string[] {
  const old = attempt(() => sourcedIn(before)).value;
  if (!old) return [];
  const saved = [...savedTables.value.values()];
  // A number that was typed beside a result is a moment's work. On My table it is a measurement.
  const isWork = (field: TableField): boolean =>
    typeof old.table[field] !== "number" ||
    (!["length", "width"].includes(field) &&
      (old.origins[field] !== "typed" || tableRole() === "evidence"));
  const copies = [sourcedIn(after).table, spared, ...saved.map(({ table }) => table)];
  const lost = lostFields(old, copies).filter((field) =>
    isSweeping ? isWork(field) : field === "survey" || field === "waxMap",
  );
  const shots = shotsIn(before);
  const isKept = [after, ...saved.map((each) => each.observed ?? [])].map(shotsIn).includes(shots);
  return [
    ...(lost.length > 0 ? [`the ${showValues(old, lost)}`] : []),
    ...([undefined, sparedShots].includes(shots) || isKept
      ? []
      : ["the shots that you brought in"]),
  ];
}

function mayDrop(lost: string[]): boolean {
  return lost.length === 0 || confirm(`Drop ${listed(lost, "and")}? No saved table has a copy.`);
}

/** `next` are the page's options on `table`. A page on a table of its own changes that alone. */
function alter(settings: Settings, next: OptionTexts, table: OptionTexts, how: Change): boolean {
  const before = tableOn(settings.options);
  const isShared = isOnCurrentTable(settings.options);
  const gone = attempt(() => outgrown(before, table)).value;
  // The page will refuse it, and say why.
  if (!gone) return settings.replace(next);
  const after = withOrigins(without(table, ...gone), [...(how.known ?? []), sourcedIn(before)]);
  if (gone.length > 0) {
    const { length, width } = setUp(shotOn(after)).values;
    const size = [length, width].map((side) => showLength(side, units.value)).join(" by ");
    const what = gone.filter((option) => [...GRID_OPTIONS, "shots"].includes(option));
    const words = listed(what, "and").replace("-", " ");
    if (!confirm(`Drop the ${words}? Those readings do not fit a table of ${size}.`)) return false;
  } else if (!mayDrop(workLost(isShared ? lastTableLike(table) : before, after, how))) return false;
  const options = without(next, ...gone);
  return settings.replace(
    tableRole() === "evidence" ? withEvidence(options, after) : options,
    isShared ? after : undefined,
  );
}

/** Says whether it was done. */
export function editTable(settings: Settings, options: OptionTexts, how: Change = {}): boolean {
  const next = withFreed(route.value.page, settings.options, options);
  const before = tableOn(settings.options);
  const table = withEvidence(tableIn(next, before), tableRole() === "evidence" ? next : before);
  return alter(settings, next, table, how);
}

/** The page's table becomes `table` as a whole, of which the page's link may hold only a part. */
export function reviseTable(settings: Settings, table: OptionTexts, how: Change = {}): boolean {
  return alter(settings, placedOn(settings.options, table), table, how);
}

/** For the controls of a table. No other settings can change the current one. */
export function editingTable(settings: Settings): Settings {
  const replace = (next: OptionTexts): boolean => editTable(settings, next);
  return { ...settings, replace, change: (changes) => replace(changed(settings.options, changes)) };
}

/** Makes `table` the current one, and shows it. */
export function adoptTable(
  settings: Settings,
  table: OptionTexts,
  known: SourcedTable,
  next = placedOn(settings.options, table),
): boolean {
  const after = withOrigins(table, [known]);
  if (tableRole() === "none") return settings.replace(next);
  return (
    mayDrop(workLost(lastTableLike(table), after, { isSweeping: true })) &&
    mayLeave(settings.options, after) &&
    settings.replace(tableRole() === "evidence" ? withEvidence(next, after) : next, after)
  );
}

/** Readings may have been brought in on a table that is not the current one. */
function mayLeave(options: OptionTexts, table: OptionTexts): boolean {
  const isOwn = tableRole() === "evidence" && !isOnCurrentTable(options);
  return !isOwn || mayDrop(workLost(tableOn(options), table, {}));
}

export function showCurrentTable(settings: Settings): void {
  const table = currentTable(settings.options);
  if (mayLeave(settings.options, table)) settings.replace(placedOn(settings.options, table));
}
