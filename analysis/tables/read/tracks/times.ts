// Times in seconds, from seconds, clocks or counts of frames.

import { extent } from "../../../maths/lists.ts";
import { groupDigits } from "../../../maths/decimal.ts";
import { InputError, quoted } from "../../../model/input-error.ts";
import { showNumber, type Amount } from "../../../model/quantity.ts";
import { toSI } from "../../../model/units.ts";

/** s. No slide is this long. */
export const MAX_SLIDE_SECONDS = 120;
/** Whole numbers that run further than this count frames, with no unit and with "s". */
const MAX_WHOLE_SECONDS = { bare: 7, named: 20 };
/** s. No video's frames are this far apart. */
const MAX_STEP = 0.5;
/** s. A year. */
const LEAST_DATE = 3e7;
const DAY = 86_400;
const MAX_FPS = 100_000;

export function checkFps(fps: unknown): void {
  if (fps !== undefined && !(typeof fps === "number" && fps > 0 && fps <= MAX_FPS))
    throw new InputError(
      `expected frames a second, above 0 and at most ${groupDigits(MAX_FPS)}, not ${quoted(fps)}`,
      "fps",
    );
}

/** Times of day that run over midnight carry on into the next day. */
function pastMidnight(times: number[]): number[] {
  const [first, last] = extent(times);
  const isAcross = last < DAY && last - first > DAY - MAX_SLIDE_SECONDS;
  return isAcross ? times.map((time) => (time < DAY / 2 ? time + DAY : time)) : times;
}

/** `tracks` holds each track's times, and `isCount` says that the column is known to count frames. */
export function secondsOf(
  tracks: readonly (readonly Amount[])[],
  { heading, isCount }: { heading: string; isCount: boolean },
  fps: number | undefined,
): number[][] {
  const all = tracks.flat();
  const isWhole = all.every(({ value, unit = "s" }) => Number.isInteger(value) && unit === "s");
  const column = quoted(heading);
  if (fps !== undefined) {
    if (!isCount && !isWhole)
      throw new InputError(`${column} holds times, not counts of frames; leave out --fps`);
    return tracks.map((times) => times.map(({ value }) => value / fps));
  }
  if (isCount) throw new InputError(`${column} counts frames. Give the frames a second with --fps`);
  const read = tracks.map((times) =>
    pastMidnight(times.map(({ value, unit = "s" }) => toSI(value, unit, "time"))),
  );
  // A date in seconds has no digits to spare, so dates count from the first.
  const [origin] = extent(read.flat());
  const since = (time: number): number => Math.round(1e6 * (time - origin)) / 1e6;
  const seconds = origin > LEAST_DATE ? read.map((times) => times.map(since)) : read;
  const longest = MAX_WHOLE_SECONDS[all[0].unit === undefined ? "bare" : "named"];
  for (const times of seconds) {
    const [first, last] = extent(times);
    const span = last - first;
    if (isWhole ? span > longest : span > MAX_SLIDE_SECONDS && span > MAX_STEP * times.length)
      throw new InputError(
        `${column} ${isWhole ? "holds only whole numbers, and " : ""}would give ${String(times.length)} points in ${showNumber(span)} s. If it counts frames, give the frames a second with --fps. If not, give times in seconds, or name their unit, as "t (ms)"`,
      );
  }
  return seconds;
}
