// Turns a film into tracks, a frame at a time. No frame is kept.

import { InputError } from "../../model/input-error.ts";
import type { Track } from "../../model/observations.ts";
import { showCount, showNumber } from "../../model/quantity.ts";
import { type MeasurementOptions, plankOf } from "../../tables/read/lengths.ts";
import { cornersOf, plankMap } from "../../tables/read/tracks/corners.ts";
import { checkHeading } from "../../tables/read/tracks/positions.ts";
import { checkFps } from "../../tables/read/tracks/times.ts";
import type { RunOptions } from "../../workers/pool.ts";
import { clockOf, damaged, frameSizeOf, inFrame, type Film } from "./film.ts";
import { checkCorners } from "./plank/outline.ts";
import type { View } from "./plank/view.ts";
import { openTracker } from "./tracker.ts";

export interface TrackOptions
  extends Pick<MeasurementOptions, "length" | "width" | "fps" | "onNote">, RunOptions {
  /** In pixels of the first frame, upright, from its top left corner. */
  corners: NonNullable<MeasurementOptions["corners"]>;
  /** Told of each frame in which the plank was found: its stamp from the first, and the tracks so far. */
  onFrame?: (seconds: number, view: View, tracks: () => Track[]) => void;
}

/** s. The frames may end this far short of the length that the file states. */
const END_SLACK = 1;

/** Every weight that slides, in SI on the plank, with times from the first frame. */
export async function trackFilm(film: Film, options: TrackOptions): Promise<Track[]> {
  const { fps, signal, onNote, onProgress, onFrame } = options;
  const [plank, picture, given] = [plankOf(options), frameSizeOf(film), cornersOf(options.corners)];
  checkFps(fps);
  // This refuses an outline that crosses itself.
  plankMap(given, plank.length, plank.width);
  checkCorners(given, { picture: film, plank });
  const corners = inFrame(given, film);
  const clock = clockOf(film, fps);
  if (clock !== 1 && fps === undefined)
    onNote?.(`it is slow motion, taken at ${showNumber(film.captureRate ?? NaN)} frames a second`);

  let tracker: ReturnType<typeof openTracker> | undefined;
  let [origin, stamp, frames] = [NaN, -1, 0];
  const [lost, repeated] = [
    { count: 0, from: NaN },
    { count: 0, from: NaN },
  ];
  for await (const frame of film.frames()) {
    signal?.throwIfAborted();
    if (!tracker) origin = frame.time;
    tracker ??= openTracker(frame, corners, { picture, plank }, onNote);
    if (frame.time - origin <= stamp) {
      if (repeated.count++ === 0) repeated.from = stamp;
      continue;
    }
    stamp = frame.time - origin;
    frames++;
    const view = tracker.add(frame, clock * stamp);
    if (view) onFrame?.(stamp, view, tracker.tracks);
    else if (lost.count++ === 0) lost.from = stamp;
    onProgress?.(Math.min(stamp, film.duration), film.duration);
  }
  if (!tracker) throw damaged("no frame of the film could be decoded");
  if (repeated.count > 0)
    onNote?.(
      `left out ${showCount(repeated.count, "frame")} with a time no later than the one before, first at ${showNumber(repeated.from, 3)} s`,
    );
  const isShort = (end: number): boolean =>
    end < film.duration - END_SLACK - film.duration / frames;
  if (isShort(stamp) && isShort((await film.end?.()) ?? stamp))
    throw damaged(
      `the film should last ${showNumber(film.duration, 3)} s, and its frames end at ${showNumber(stamp, 3)} s`,
    );

  const tracks = tracker.tracks();
  const unseen = `the plank is out of view or hidden in ${showCount(lost.count, "frame")} of ${String(frames)}, first at ${showNumber(lost.from, 3)} s`;
  if (tracks.length === 0)
    throw new InputError(
      lost.count > frames / 10
        ? `${unseen}, and no weight was found in the rest. Keep the whole plank in the picture`
        : "no sliding weight was found. Check that the corners are the plank's, that its size is right, and that the film shows a throw",
    );
  if (lost.count > 0) onNote?.(unseen);
  checkHeading(tracks, plank);
  return tracks;
}
