// Tracks in SI, in the plank's frame, with all that the tracker saw. The fit finds the free slides.

import { InputError, listed, quoted } from "../../../model/input-error.ts";
import { MIN_TRACK_POINTS, SHARED_ERROR_COLUMNS, type Track } from "../../../model/observations.ts";
import { showCount } from "../../../model/quantity.ts";
import { checkCount, READINGS, SPARE } from "../../limits.ts";
import {
  amountAt,
  cellOf,
  noteUnused,
  trimmedHeader,
  unusedColumns,
  type Column,
} from "../../sheet/columns.ts";
import { isMissing, numberStyle } from "../../sheet/numbers.ts";
import type { Sheet } from "../../sheet/sheet.ts";
import type { MeasurementOptions } from "../lengths.ts";
import { remarkOf, remarksOf, statedUnit, type Remark } from "../remarks.ts";
import type { Point } from "./corners.ts";
import { rawTracks, type RawPoint } from "./points.ts";
import { checkHeading, measuredPositions, picturedPositions, type Positions } from "./positions.ts";
import { sectionsOf } from "./sections.ts";
import { seriesOf, subheadings, type Series } from "./series.ts";
import { secondsOf } from "./times.ts";
import type { Tracker, TrackKey } from "./trackers.ts";

const MAX_NAMES_SHOWN = 8;

function someNames(tracks: readonly { name: string }[]): string {
  const more = tracks.length - MAX_NAMES_SHOWN;
  const names = tracks.slice(0, MAX_NAMES_SHOWN).map(({ name }) => quoted(name));
  return listed(more > 0 ? [...names, `${String(more)} more`] : names, "and");
}

function positionsOf(
  points: readonly RawPoint[],
  { x: column }: Series,
  remarks: readonly Remark[],
  tracker: Tracker | undefined,
  options: MeasurementOptions,
): Positions {
  const { corners, lengthUnit } = options;
  if (corners !== undefined)
    return picturedPositions(
      points.map(({ x, y }) => [x.value, y.value]),
      corners,
      options,
    );
  const advice = "Say where the plank's corners lie with --corners";
  const isBare = points[0].x.unit === undefined && !statedUnit(["x"], remarks);
  if (
    column.isCount ||
    (isBare && remarks.some(({ text }) => /\by\s*(:|in )\s*(px|pixels)\b/i.test(text)))
  )
    throw new InputError(`x and y are in pixels. ${advice}`);
  if (isBare && tracker?.isInPixels && lengthUnit === undefined)
    throw new InputError(
      `x has no unit, and ${tracker.name} writes pixels unless it is calibrated. ${advice}, or give the unit with --length-unit`,
    );
  const amounts = { x: points.map(({ x }) => x), y: points.map(({ y }) => y) };
  const { x, y } = measuredPositions(amounts, remarks, options);
  return { placed: x.map((along, i) => [along, y[i]]) };
}

function inOrder(
  name: string,
  points: { line: number; t: number; at: Point }[],
  advice: string,
): Track {
  points.sort((a, b) => a.t - b.t);
  const again = points.findIndex(({ t }, i) => i > 0 && t === points[i - 1].t);
  if (again > 0)
    throw new InputError(
      `line ${String(points[again].line)}: this time repeats line ${String(points[again - 1].line)}; expected one row a frame${advice}`,
    );
  return {
    name,
    t: points.map(({ t }) => t),
    x: points.map(({ at }) => at[0]),
    y: points.map(({ at }) => at[1]),
  };
}

export function tracksIn(
  sheet: Sheet<TrackKey>,
  tracker: Tracker | undefined,
  options: MeasurementOptions,
): Track[] {
  const { onNote, onPositions } = options;
  const under = subheadings(sheet, tracker);
  const series = seriesOf(sheet, under.at(-1), tracker, options);
  const [first] = series;
  const header = trimmedHeader(sheet);
  const sections = sectionsOf(sheet, header, under, sheet.rows.slice(under.length), first, tracker);
  const rows = sections.flatMap((section) => section.rows);
  const measured = series.flatMap(({ time, x, y }) => [time, x, y]);
  const placed = ({ x }: Series): number => rows.filter((row) => !isMissing(cellOf(row, x))).length;
  // Side by side, a row holds many points. Some may yet be left out as unlikely.
  const points = series.reduce((sum, each) => sum + placed(each), 0);
  if (points > SPARE * READINGS.most) checkCount(points, READINGS);
  const cells = rows.flatMap((row) => measured.map((column) => cellOf(row, column)));
  const style = numberStyle(cells, sheet.dialect.delimiter, options.decimal);
  const errors = SHARED_ERROR_COLUMNS.flatMap(({ field: heading }) => {
    const index = header.cells.indexOf(heading);
    return index < 0 ? [] : { index, heading, dimension: "length" as const, unit: "m" };
  });
  const largest = (column: Column): number =>
    rows.reduce((most, row) => Math.max(most, amountAt(row, column, style)?.value ?? 0), 0);
  const stated = errors.length > 0 ? errors.map(largest) : undefined;
  const unused = unusedColumns({ header, rows }, [
    ...errors,
    ...measured,
    first.shot,
    first.cluster,
    ...series.map(({ likelihood }) => likelihood),
  ]);
  noteUnused(unused, options);
  const labels = sections.slice(1).flatMap((section) => section.labels.map(remarkOf));
  const remarks = [...remarksOf(sheet, unused), ...labels];
  for (const { time } of series) time.unit ??= statedUnit(["t", "time"], remarks, onNote, "time");
  const raw = rows.length > 0 ? rawTracks(series, sections, style, tracker, options) : [];
  if (raw.length === 0) throw new InputError("there are no readings under the header");
  if (raw.length > 1 && !first.shot)
    onNote?.(`took each of ${someNames(raw)} as a weight of its own`);
  onPositions?.(
    raw.map(({ points }) => ({
      x: points.map(({ x }) => x.value),
      y: points.map(({ y }) => y.value),
    })),
  );

  const { placed: positions, sharedError = stated } = positionsOf(
    raw.flatMap(({ points }) => points),
    first,
    remarks,
    tracker,
    options,
  );
  const seconds = secondsOf(
    raw.map(({ points }) => points.map(({ t }) => t)),
    first.time,
    options.fps,
  );
  const lost = positions.filter((at) => !at).length;
  if (lost > 0)
    onNote?.(`left out ${showCount(lost, "point")} beyond the horizon of the plank's plane`);
  let next = 0;
  const tracks = raw.map(({ name, points }, i) =>
    inOrder(
      name,
      points.flatMap(({ line }, j) => {
        const at = positions[next++];
        return at ? [{ line, t: seconds[i][j], at }] : [];
      }),
      first.shot ? "" : ", or a shot column to tell shots apart, which --columns can name",
    ),
  );
  const long = tracks.filter(({ t }) => t.length >= MIN_TRACK_POINTS);
  if (options.corners !== undefined && long.length > 0) checkHeading(long, options);
  return sharedError ? tracks.map((track) => ({ ...track, sharedError })) : tracks;
}
