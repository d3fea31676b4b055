// The columns of a file of tracks: one set of t, x and y, or a set for each weight, side by side.

import { distinctBy } from "../../../maths/lists.ts";
import { checkUnit } from "../../../model/quantity.ts";
import { unitNamed, type Dimension } from "../../../model/units.ts";
import {
  cellOf,
  faultAt,
  inCell,
  isComment,
  repeatedColumn,
  unitUnder,
  type Column,
} from "../../sheet/columns.ts";
import { parseRows, type Row } from "../../sheet/dialect.ts";
import { choicesOf } from "../../sheet/headings.ts";
import { looksNumeric } from "../../sheet/numbers.ts";
import type { Sheet } from "../../sheet/sheet.ts";
import type { MeasurementOptions } from "../lengths.ts";
import { COUNTS, SHOT_COLUMNS } from "./headings.ts";
import type { Tracker, TrackKey } from "./trackers.ts";

export interface TrackColumn extends Column {
  key: TrackKey;
  of: string;
  /** True if it counts pixels or frames. */
  isCount: boolean;
}

export interface Series {
  name: string;
  shot: TrackColumn | undefined;
  /** Shots may be numbered afresh in each. */
  cluster: TrackColumn | undefined;
  time: TrackColumn;
  x: TrackColumn;
  y: TrackColumn;
  likelihood: TrackColumn | undefined;
}

const DIMENSION_OF: Partial<Record<TrackKey, Dimension>> = {
  x: "length",
  y: "length",
  time: "time",
};
/** TrackMate has two more rows of names, and one of units. */
const MAX_SUBHEADINGS = 3;

/** The rows under the header that are still part of it. */
export function subheadings(
  { header, headings = [], rows }: Sheet<TrackKey>,
  tracker?: Tracker,
): Row[] {
  const measured = headings.flatMap((heading, index) => {
    const dimension = heading && DIMENSION_OF[heading.key];
    return dimension ? [{ index, dimension }] : [];
  });
  const isUnits = (row: Row): boolean =>
    measured.every(({ index, dimension }) => {
      const text = unitUnder(row, { index, heading: header.cells[index].trim() });
      return text === "" || COUNTS.test(text) || unitNamed(text, dimension);
    });
  const first = rows.slice(0, tracker?.headings ? MAX_SUBHEADINGS : 1);
  const end = first.findIndex(
    (row) => row.cells.some(looksNumeric) || !(tracker?.headings ?? isUnits(row)),
  );
  return end < 0 ? first : first.slice(0, end);
}

function columnsOf(
  { header, headings = [] }: Sheet<TrackKey>,
  unitsRow: Row | undefined,
  { corners }: MeasurementOptions,
): TrackColumn[] {
  return headings.flatMap((match, index) => {
    if (!match) return [];
    const { key, of = "" } = match;
    const [heading, dimension] = [header.cells[index].trim(), DIMENSION_OF[key]];
    const under = unitsRow ? unitUnder(unitsRow, { index, heading }) : "";
    const isUnder = COUNTS.test(under) || (dimension && unitNamed(under, dimension));
    const text = isUnder ? under : match.unitText;
    const isComputed = header.computed?.some((each) => each.heading === heading);
    const isCount =
      key === "frame" ||
      COUNTS.test(text ?? "") ||
      (key === "time" && /frame/i.test(heading) && !text && !isComputed);
    // The corners are in the file's own unit, whatever that is.
    const isMoot = isCount || (dimension === "length" && corners !== undefined);
    const unit = inCell(header, { index, heading }, () =>
      text && dimension && !isMoot ? checkUnit(text, dimension) : undefined,
    );
    return [{ key, of, index, heading, dimension, unit, isCount }];
  });
}

/** The name that a line above the header gives to the columns from `from` to `to`. */
function nameAbove(row: Row | undefined, from: number, to: number): string {
  return (
    row?.cells
      .slice(from, to + 1)
      .findLast((cell) => cell.trim() !== "")
      ?.trim() ?? ""
  );
}

export function seriesOf(
  sheet: Sheet<TrackKey>,
  unitsRow: Row | undefined,
  tracker: Tracker | undefined,
  options: MeasurementOptions,
): Series[] {
  const all = columnsOf(sheet, unitsRow, options);
  const having = (key: TrackKey): TrackColumn[] => all.filter((column) => column.key === key);
  // pandas writes a column again when it is the index too.
  const distinct = (columns: TrackColumn[]): TrackColumn[] =>
    columns.every((each) =>
      sheet.rows.every((row) => isComment(row) || cellOf(row, each) === cellOf(row, columns[0])),
    )
      ? columns.slice(0, 1)
      : columns;
  const isChosen = (key: TrackKey): boolean =>
    choicesOf(options.columns, SHOT_COLUMNS).some((choice) => choice.key === key && choice.column);
  const [xs, ys, shots] = [having("x"), having("y"), distinct(having("shot"))];
  const byFrame = having("time").length === 0 || (options.fps !== undefined && !isChosen("time"));
  const times = distinct(having(byFrame && having("frame").length > 0 ? "frame" : "time"));
  for (const columns of [xs, ys, times, shots]) {
    const [first] = columns;
    const odd = columns.find(
      ({ heading, of }, i) =>
        i > 0 &&
        (columns === shots ||
          i >= Math.min(xs.length, ys.length) ||
          // With a shot on each row, two points may as well be the corners of a box.
          (!tracker && heading !== first.heading && (of === "" || shots.length > 0))),
    );
    // With one weight chosen from several, the others' times are merely spare.
    if (odd && !(columns === times && isChosen("x")))
      throw faultAt(sheet.header, odd, repeatedColumn(first));
  }

  const above = parseRows(sheet.title, { ...sheet.dialect, line: 1 }, false);
  const individuals = above.find(({ cells }) => tracker?.individuals?.test(cells[0]));
  const series = xs.map((x, i): Series => {
    const y = x.of === ys[i].of ? ys[i] : (ys.find(({ of }) => of === x.of) ?? ys[i]);
    const last = Math.max(x.index, y.index);
    const from = i === 0 ? 0 : Math.max(xs[i - 1].index, ys[i - 1].index) + 1;
    const isOwn = times.length === xs.length;
    const likelihood = having("likelihood").find(
      ({ index }) => index > last || (xs.length === 1 && isChosen("likelihood")),
    );
    return {
      name: x.of || nameAbove(individuals ?? above.at(-1), from, last),
      shot: shots.at(0),
      cluster: having("cluster").at(0),
      time: isOwn ? times[i] : (times.findLast(({ index }) => index < x.index) ?? times[0]),
      x,
      y,
      likelihood: tracker?.headings?.likelihood || isChosen("likelihood") ? likelihood : undefined,
    };
  });
  // Several points on one weight are one throw, not several: the first stands for it.
  if (shots.length > 0 && tracker) return series.slice(0, 1);
  return individuals ? distinctBy(series, "name") : series;
}
