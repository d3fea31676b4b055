// Which readings a fit uses, and why it leaves out the others.

import { groupDigits } from "../../maths/decimal.ts";
import { InputError, listed } from "../../model/input-error.ts";
import {
  MIN_TRACK_POINTS,
  type Observations,
  type TimedShot,
  type Track,
} from "../../model/observations.ts";
import { showCount } from "../../model/quantity.ts";
import type { Setup } from "../../model/shot/setup.ts";
import { findSlides, wholeTracks, type SlideEnd } from "./slides/find.ts";
import { OMISSIONS, splitBefore, type Omission, type Point } from "./slides/points.ts";

export type Omitted = Track & { why: Omission };

export interface Selection {
  slides: (Track & { ends: SlideEnd })[];
  log: TimedShot[];
  /** Stretches of tracks. A logged shot is one reading, with no `t`. */
  omitted: Omitted[];
}

export type LeftOut = Record<Omission, number>;

export function countLeftOut(omitted: readonly Omitted[]): LeftOut {
  const counts = Object.fromEntries(Object.keys(OMISSIONS).map((why) => [why, 0])) as LeftOut;
  for (const { why, x } of omitted) counts[why] += x.length;
  return counts;
}

/** Empty if nothing was left out. */
export function leftOutText(counts: LeftOut): string {
  const parts = (Object.keys(OMISSIONS) as Omission[])
    .filter((why) => counts[why] > 0)
    .map((why) => {
      const words = why === "glitch" && counts[why] === 1 ? "glitch" : OMISSIONS[why];
      return `${groupDigits(counts[why])} ${words}`;
    });
  return parts.length > 0 ? listed(parts, "and") : "";
}

function trackOf(name: string, points: readonly Point[]): Track {
  const column = (key: "t" | "x" | "y"): number[] => points.map((point) => point[key]);
  return { name, t: column("t"), x: column("x"), y: column("y") };
}

export function selectSlides(
  { tracks = [], log = [] }: Observations,
  setup: Setup,
  keepAll: boolean,
): Selection {
  const { points, slides } = keepAll ? wholeTracks(tracks) : findSlides(tracks, setup);
  const omitted = points.flatMap((own, i) =>
    splitBefore(own, (k) => own[k].omitted !== own[k - 1].omitted).flatMap((stretch) => {
      const why = stretch[0].omitted;
      return why ? { ...trackOf(tracks[i].name, stretch), why } : [];
    }),
  );
  if (slides.length + log.length === 0) {
    const count = showCount(points.flat().length, "reading");
    throw new InputError(
      `found no free slide in ${count} (${leftOutText(countLeftOut(omitted)) || "none"}). Expected one weight to a shot, in ${String(MIN_TRACK_POINTS)} or more frames of a slide on the plank: check the columns, the units and the plank's size`,
    );
  }
  return {
    slides: slides.map(({ track, points: own, ends }) => ({
      ...trackOf(tracks[track].name, own),
      ends,
    })),
    log: [...log],
    omitted,
  };
}

export function observationsIn({ slides, log }: Selection): Observations {
  return log.length > 0 ? { log } : { tracks: slides };
}

/** `frames` lists each slide's glitches. A slide that is half glitches is left for the strays to judge. */
export function withoutGlitches(selection: Selection, frames: readonly number[][]): Selection {
  const omitted = [...selection.omitted];
  const slides = selection.slides.map((slide, i) => {
    const { name, t, x, y } = slide;
    const bad = new Set(frames[i]);
    if (bad.size === 0 || t.length - bad.size < Math.max(MIN_TRACK_POINTS, bad.size)) return slide;
    for (const k of bad) omitted.push({ name, t: [t[k]], x: [x[k]], y: [y[k]], why: "glitch" });
    const kept = (values: number[]): number[] => values.filter((_, k) => !bad.has(k));
    return { ...slide, t: kept(t), x: kept(x), y: kept(y) };
  });
  return { ...selection, slides, omitted };
}

export function withoutShots({ slides, log, omitted }: Selection, shots: Set<number>): Selection {
  const all: Track[] = [...slides, ...log.map(({ x, y }) => ({ name: "", t: [], x: [x], y: [y] }))];
  const strays = all
    .filter((_, i) => shots.has(i))
    .map(({ name, t, x, y }): Omitted => ({ name, t, x, y, why: "outlier" }));
  return {
    slides: slides.filter((_, i) => !shots.has(i)),
    log: log.filter((_, i) => !shots.has(i)),
    omitted: [...omitted, ...strays],
  };
}

/** `kept` has the number of readings before the blow, for each slide that had one. */
export function endedAtBlows(selection: Selection, kept: ReadonlyMap<number, number>): Selection {
  const omitted = [...selection.omitted];
  const slides = selection.slides.map((slide, i) => {
    const { name, t, x, y } = slide;
    const count = kept.get(i);
    if (count === undefined) return slide;
    const part = (from: number, to?: number): Track => ({
      name,
      t: t.slice(from, to),
      x: x.slice(from, to),
      y: y.slice(from, to),
    });
    omitted.push({ ...part(count), why: "collision" });
    return { ...part(0, count), ends: "collision" as const };
  });
  return { ...selection, slides, omitted };
}
