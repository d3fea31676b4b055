// Shots that somebody watched, in SI.

import { MAX_READINGS } from "./grid.ts";
import { InputError, quoted } from "./input-error.ts";
import { showCount } from "./quantity.ts";

/** One weight's positions in a video, in order of time. The clock may start anywhere. */
export interface Track {
  name: string;
  t: number[];
  x: number[];
  y: number[];
  /** Which film or file it is from. Only tracks of one recording share a clock, and so can meet. */
  recording?: number;
  /** True if it holds free slides and nothing else, as the rows that a fit wrote do. */
  isClean?: boolean;
  /** The standard error, along and across, that its positions share with every other track's: that of the corners, say. */
  sharedError?: readonly number[];
}

/** One straight shot in a stopwatch log: where it was let go, and where and when it stopped. */
export interface TimedShot {
  offset: number;
  x: number;
  y: number;
  time?: number;
  /** Its line in a file, and its label there. The reader makes both non-enumerable, so the order of rows changes no log. */
  line?: number;
  name?: string;
}

export interface Observations {
  tracks?: readonly Track[];
  log?: readonly TimedShot[];
}

/** The columns of a file of tracks that hold their `sharedError`. */
export const SHARED_ERROR_COLUMNS = [
  { field: "shared_error_along_m", label: "Shared error along" },
  { field: "shared_error_across_m", label: "Shared error across" },
];

/** A release has four unknowns, and takes two points to fix. */
export const MIN_TRACK_POINTS = 4;

function checkTrack(track: Track): void {
  const { name, t, x, y, sharedError = [0, 0] } = Object(track) as Track;
  const isColumn = (list: unknown): boolean =>
    Array.isArray(list) && list.length === t.length && list.every(Number.isFinite);
  if (!Array.isArray(t) || ![t, x, y].every(isColumn))
    throw new InputError(`shot ${quoted(name)}: expected t, x and y as equal lists of numbers`);
  if (sharedError.length !== 2 || !sharedError.every((each) => each >= 0 && each < 1))
    throw new InputError(`shot ${quoted(name)}: expected a shared error of 0 to 1 m, each way`);
  if (t.some((time, i) => i > 0 && time <= t[i - 1]))
    throw new InputError(`shot ${quoted(name)}: expected its times to ascend`);
}

export function checkObservations(given: Observations): void {
  const { tracks = [], log = [] } = Object(given) as Observations;
  if (![tracks, log].every(Array.isArray) || tracks.length + log.length === 0)
    throw new InputError("expected some tracks, or a stopwatch log");
  if (tracks.length > 0 && log.length > 0)
    throw new InputError("expected tracks or a stopwatch log, not both");
  tracks.forEach(checkTrack);
  log.forEach((row, i) => {
    const { offset, x, y, time = 1 } = Object(row) as TimedShot;
    if (![offset, x, y, time].every(Number.isFinite) || time <= 0)
      throw new InputError(
        `shot ${String(i + 1)}: expected a finite offset, x and y, and a time above 0`,
      );
  });
  const readings = tracks.reduce((sum, { t }) => sum + t.length, log.length);
  if (readings > MAX_READINGS)
    throw new InputError(
      `there are ${showCount(readings, "reading")}, and the limit is ${showCount(MAX_READINGS, "reading")}`,
    );
}
