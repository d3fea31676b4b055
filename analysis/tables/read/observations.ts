// Video tracks and stopwatch logs, from the files that trackers and spreadsheets make.

import { InputError, withLocation } from "../../model/input-error.ts";
import { checkObservations, type Observations, type TimedShot } from "../../model/observations.ts";
import { checkCount, READINGS, SPARE, tableMeter } from "../limits.ts";
import {
  amountAt,
  amountInSI,
  cellOf,
  type Column,
  isData,
  layOut,
  noteUnused,
  place,
  requiredAmountAt,
  showLines,
  unusedColumns,
} from "../sheet/columns.ts";
import { decodeText } from "../sheet/decode.ts";
import { readSheet, type Sheet } from "../sheet/sheet.ts";
import type { MeasurementOptions } from "./lengths.ts";
import { remarksOf, statedUnit } from "./remarks.ts";
import { SHOT_COLUMNS, trackHeadings } from "./tracks/headings.ts";
import { distinct } from "./tracks/points.ts";
import { measuredPositions } from "./tracks/positions.ts";
import { checkFps, MAX_SLIDE_SECONDS } from "./tracks/times.ts";
import { trackerOf, type TrackKey } from "./tracks/trackers.ts";
import { tracksIn } from "./tracks/tracks.ts";

const EXPECTED = "columns shot, t, x and y (tracks), or offset, x, y and time (a stopwatch log)";

function logIn(sheet: Sheet<TrackKey>, options: MeasurementOptions): TimedShot[] {
  const { fps, corners, onNote } = options;
  if (corners !== undefined)
    throw new InputError("this is a stopwatch log, measured on the plank; leave out --corners");
  const layout = layOut(sheet, SHOT_COLUMNS, options);
  const {
    frame,
    time,
    shot: label,
    ...columns
  } = layout.columns as typeof layout.columns & Record<"x" | "y" | "offset", Column>;
  const clock = fps === undefined ? time : (frame ?? time);
  const rows = sheet.rows.filter((row) => isData(row, layout));
  if (rows.length === 0) throw new InputError("there are no readings under the header");
  const unused = unusedColumns(sheet, [columns.x, columns.y, columns.offset, clock, label]);
  noteUnused(unused, options);
  const remarks = remarksOf(sheet, unused);
  if (clock) clock.unit ??= statedUnit(SHOT_COLUMNS.time.names, remarks, onNote, "time");
  const amounts = (column: Column) =>
    rows.map((row) => requiredAmountAt(row, column, layout.style));
  const { x, y, offset } = measuredPositions(
    { x: amounts(columns.x), y: amounts(columns.y), offset: amounts(columns.offset) },
    remarks,
    options,
  );
  const log = rows.map((row, i): TimedShot => {
    const shot = { offset: offset[i], x: x[i], y: y[i] };
    Object.defineProperty(shot, "line", { value: row.line });
    if (label) Object.defineProperty(shot, "name", { value: cellOf(row, label) });
    const amount = clock && amountAt(row, clock, layout.style);
    if (!clock || !amount) return shot;
    if (fps !== undefined && (amount.unit !== undefined || !Number.isInteger(amount.value)))
      throw new InputError(
        `${place(row, clock)}: this is a time, not a count of frames; leave out --fps`,
      );
    const seconds = amountInSI(amount, clock) / (fps ?? 1);
    if (seconds <= 0) throw new InputError(`${place(row, clock)}: expected a time above 0`);
    if (seconds > MAX_SLIDE_SECONDS)
      throw new InputError(
        `${place(row, clock)}: the shot lasts ${String(seconds)} s, which no slide does. Give times in seconds, or name their unit, as "t (ms)"`,
      );
    return Object.assign(shot, { time: seconds });
  });
  const untimed = rows.filter((_, i) => log[i].time === undefined).map(({ line }) => line);
  if (clock && untimed.length > 0) onNote?.(`there is no time on ${showLines(untimed)}`);
  if (!clock && unused.length > 0)
    onNote?.("no column was read as the time; --columns can name one");
  return log.sort(
    (a, b) => a.offset - b.offset || a.x - b.x || a.y - b.y || (a.time ?? 0) - (b.time ?? 0),
  );
}

function isEnough(keys: TrackKey[]): boolean {
  const has = (key: TrackKey): boolean => keys.includes(key);
  return has("x") && has("y") && (has("time") || has("frame") || has("offset"));
}

/** Reads video tracks, or a stopwatch log if there is an offset column. */
export function readObservations(
  contents: Uint8Array | string,
  options: MeasurementOptions = {},
): Observations {
  checkFps(options.fps);
  tableMeter(READINGS)(contents);
  const text = decodeText(contents);
  const tracker = trackerOf(text);
  const sheet = readSheet(
    (tracker?.rewrites ?? []).reduce((table, [from, to]) => table.replace(from, to), text),
    {
      kinds: SHOT_COLUMNS,
      isEnough,
      expected: EXPECTED,
      limit: READINGS,
      known: (cells) => trackHeadings(cells, tracker),
    },
    options,
  );
  // The rows that a fit wrote are its free slides, and their spare columns need no note.
  const isClean = sheet.header.cells.includes("fitted_x_m");
  const reading = isClean ? { ...options, onNote: undefined } : options;
  const observations = sheet.headings?.some((heading) => heading?.key === "offset")
    ? { log: logIn(sheet, reading) }
    : {
        tracks: tracksIn(sheet, tracker, reading).map((track) =>
          isClean ? { ...track, isClean } : track,
        ),
      };
  checkObservations(observations);
  return observations;
}

export function readObservedFiles(
  sources: readonly (readonly [path: string, contents: Uint8Array | string])[],
  options: MeasurementOptions,
): Observations {
  let count = 0;
  const files = sources.map(([path, contents]): [string, Observations] => {
    const onNote = (note: string): void => options.onNote?.(`${path}: ${note}`);
    const read = withLocation(path, () => readObservations(contents, { ...options, onNote }));
    for (const { t } of read.tracks ?? []) count += t.length;
    if (count > SPARE * READINGS.most) checkCount(count, READINGS);
    return [path, read];
  });
  return joinObserved(files);
}

/** Several files' shots as one set. A track is then named for its file. */
export function joinObserved(files: readonly [path: string, Observations][]): Observations {
  if (files.length === 1) return files[0][1];
  const names = distinct(files.map(([path]) => path.replace(/^.*[/\\]/, "")));
  const joined = {
    tracks: files.flatMap(([, { tracks = [] }], recording) =>
      tracks.map((track) => ({
        ...track,
        name: tracks.length > 1 ? `${names[recording]} ${track.name}` : names[recording],
        recording,
      })),
    ),
    log: files.flatMap(([, { log = [] }]) => log),
  };
  checkObservations(joined);
  return joined;
}
