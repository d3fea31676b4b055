// A film, as either decoder gives it.

import { total } from "../../maths/lists.ts";
import { clamp } from "../../maths/elementary.ts";
import { median } from "../../maths/statistics/median.ts";
import { InputError } from "../../model/input-error.ts";
import { showCount, showNumber } from "../../model/quantity.ts";
import type { Size } from "../../tables/read/tracks/camera.ts";
import type { Point } from "../../tables/read/tracks/corners.ts";

/** An upright picture in planar YUV 4:2:0. Its bytes may be used again for the next. */
export interface Frame extends Size {
  /** As stamped, in seconds. */
  time: number;
  data: Uint8Array;
}

/** Its size is the upright one, which corners are given in. Its frames may be smaller. */
export interface Film extends Size {
  /** In seconds, as stamped. */
  duration: number;
  /** The times of the first hundred frames or so, in any order. */
  stamps: readonly number[];
  /** The frames a second that it was taken at, if it says. */
  captureRate?: number;
  frames(): AsyncIterable<Frame>;
  /** When what the file really holds comes to an end, with its sound, and a last frame that is held. */
  end?(): Promise<number>;
}

const FILM_LIMITS = { minutes: 60, pixels: 8192 };
export const STAMPS = 120;
export const CAPTURE_RATE_TAG = "com.android.capture.fps";
export const CONVERT = "ffmpeg -i FILM -c:v libx264 -crf 18 film.mp4";
/** Pixels. A weight shows no better in a larger frame, which is slow to hand over. */
const LONGEST_SIDE = 1920;

export function isFilmName(name: string): boolean {
  return /\.(mp4|m4v|mov|3gp|webm|mkv|avi|mts|m2ts)$/i.test(name);
}

export function damaged(how: string): InputError {
  return new InputError(`${how}. It may be damaged or cut short: copy it from the camera again`);
}

export function checkFilm(film: Film): Film {
  const { duration, width, height } = film;
  const { minutes, pixels } = FILM_LIMITS;
  if (duration > minutes * 60)
    throw new InputError(
      `the film lasts ${showNumber(duration / 60, 3)} minutes, and the limit is ${String(minutes)}. Cut it into parts`,
    );
  if (Math.max(width, height) > pixels)
    throw new InputError(
      `the picture is ${showCount(Math.max(width, height), "pixel")} long, and the limit is ${showCount(pixels, "pixel")}. Export a smaller one`,
    );
  if (!(width > 0 && height > 0 && film.stamps.length > 0)) throw damaged("the film has no frames");
  return film;
}

/** The size that a film's frames are decoded to. */
export function frameSizeOf({ width, height }: Size): Size {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

/** Points of the film's own picture, in a frame's pixels. */
export function inFrame(points: readonly Point[], film: Size): Point[] {
  const { width, height } = frameSizeOf(film);
  return points.map(([u, v]) => [(u * width) / film.width, (v * height) / film.height]);
}

/** Where each plane of a frame lies. */
export function planesOf({ width, height }: Size) {
  const [stride, luma] = [Math.ceil(width / 2), width * height];
  const chroma = stride * Math.ceil(height / 2);
  return { stride, blue: luma, red: luma + chroma, bytes: luma + 2 * chroma };
}

/** Between four pixels, by their column and row. */
export function lumaWithin(data: Uint8Array, width: number, x: number, y: number): number {
  const at = (y | 0) * width + (x | 0);
  const right = x - (x | 0);
  const upper = data[at] + right * (data[at + 1] - data[at]);
  const lower = data[at + width] + right * (data[at + width + 1] - data[at + width]);
  return upper + (y - (y | 0)) * (lower - upper);
}

/** The pixels' centres lie at the halves, and the picture's border goes on for ever. */
export function lumaAt({ data, width, height }: Frame, u: number, v: number): number {
  return lumaWithin(
    data,
    width,
    clamp(u - 0.5, 0, width - 1.001),
    clamp(v - 0.5, 0, height - 1.001),
  );
}

/** True seconds in each stamped one. */
export function clockOf({ stamps, captureRate = 0 }: Film, fps: number | undefined): number {
  const times = stamps.toSorted((a, b) => a - b);
  const steps = times.slice(1).map((time, i) => time - times[i]);
  // Stamps are rounded, and frames are dropped.
  const middle = median(steps);
  const usual = steps.filter((step) => Math.abs(step - middle) <= middle / 4);
  const stampedRate = usual.length / total(usual);
  // An ordinary film has the tag too, and falls behind it in poor light.
  const isSlowed = captureRate > 60 && captureRate > 1.5 * stampedRate;
  return stampedRate / (fps ?? (isSlowed ? captureRate : stampedRate)) || 1;
}
