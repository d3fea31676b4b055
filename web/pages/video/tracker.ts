// The worker that decodes and tracks films.

import { expose } from "comlink";
import { clockOf, damaged } from "../../../analysis/features/video/film.ts";
import type { View } from "../../../analysis/features/video/plank/view.ts";
import { trackFilm, type TrackOptions } from "../../../analysis/features/video/track.ts";
import { InputError, messageOf } from "../../../analysis/model/input-error.ts";
import type { Track } from "../../../analysis/model/observations.ts";
import { openFilm } from "./decode.ts";

/** The plank's place in the picture, from a time on. */
export type Sighted = [seconds: number, view: View];

export interface Progress {
  seconds: number;
  tracks: Track[];
  /** Those since the last report. */
  views: Sighted[];
  notes: string[];
  /** True seconds in each of the film's. */
  clock: number;
}

const REPORT_MS = 400;
/** Pixels. A smaller move of the plank does not show on the page. */
const MIN_MOVE = 0.5;

/** An error loses its class on the way to the page. */
async function answer<T>(work: () => Promise<T>) {
  try {
    return { value: await work() };
  } catch (error) {
    const refusal =
      error instanceof InputError
        ? error
        : damaged(`it could not be decoded (${messageOf(error)})`);
    return { refusal: refusal.problemIn };
  }
}

const JOBS = {
  still: (file: File, seconds: number) =>
    answer(async () => {
      const opened = await openFilm(file);
      const { width, height, duration } = opened.film;
      return { width, height, duration, ...(await opened.stillAt(seconds)) };
    }),
  track: (file: File, options: TrackOptions, report: (progress: Progress) => unknown) =>
    answer(async () => {
      const { film } = await openFilm(file);
      const [notes, views, clock] = [[] as string[], [] as Sighted[], clockOf(film, options.fps)];
      let [reportedAt, last] = [0, [] as View];
      const tracks = await trackFilm(film, {
        ...options,
        onNote: (note) => notes.push(note),
        onFrame(seconds, view, tracksNow) {
          if (view.some((value, i) => !(Math.abs(value - last[i]) < MIN_MOVE)))
            views.push([seconds, (last = view)]);
          if (performance.now() - reportedAt < REPORT_MS) return;
          reportedAt = performance.now();
          report({ seconds, tracks: tracksNow(), views: views.splice(0), notes, clock });
        },
      });
      await report({ seconds: film.duration, tracks, views, notes, clock });
    }),
};

export type Jobs = typeof JOBS;

expose(JOBS);
