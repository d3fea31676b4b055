// Finds the free slides in tracks as a tracker wrote them. A free slide starts at a throw's top
// speed, once the hand has let go, and lasts until the weight rests, hits something or leaves.

import { weightedMedian } from "../../../maths/median.ts";
import { MIN_TRACK_POINTS, type Track } from "../../../model/observations.ts";
import type { Setup } from "../../../model/shot/setup.ts";
import { MIN_SLIDE } from "../trials.ts";
import { unbrokenPieces } from "./jumps.ts";
import { beforeSuddenStop, brakingOf, firstKink, runsOf, speedsOf } from "./motion.ts";
import { between, extentOf, frameTime, omit, pointsOf, splitBefore, type Point } from "./points.ts";

/** `jump` is a break in the track, and `lost` its end while the weight still moves. */
export type SlideEnd = "rest" | "collision" | "edge" | "jump" | "lost" | "kept";

export interface Slide {
  /** Its track's place in the list. */
  track: number;
  points: Point[];
  ends: SlideEnd;
}

/** Every reading is in a slide, or says why it is omitted. */
export interface Sorted {
  points: Point[][];
  slides: Slide[];
}

/** s. Faster film is thinned to about this for the search, whose windows are set in seconds. */
const FRAME = 1 / 60;
/**
 * s. The stop is hidden in the noise, so a slide keeps this much of the rest that follows. A track
 * with no push was trimmed by somebody, and keeps twice as much.
 */
const TAIL = 0.4;
/** s. What is this near a release or a collision may be on either side of it. */
const MARGIN = 0.05;
/** s. A kink this soon after the top speed is the hand letting go. */
const LATE_RELEASE = 0.35;
/** Standard errors that a change must pass to be believed. */
const SURE = 5;
/** A slide shorter than this share of the usual one is a nudge, or the hand placing a weight. */
const MIN_SHARE = 0.08;
/** Wax, and friction that rises with speed, do not change the braking by more than this factor. */
const MAX_BRAKING_RATIO = 3;

/** A weight that began to move from rest. */
interface Start {
  at: Point;
  slide: Slide;
}

function isLongEnough(points: readonly Point[]): boolean {
  return points.length >= MIN_TRACK_POINTS && extentOf(points) >= MIN_SLIDE;
}

/** Marks the readings of a piece that is unbroken and on the plank. `ends` is why the piece does. */
function slidesInPiece(all: Point[], track: number, ends: SlideEnd, starts: Start[]): Slide[] {
  if (all.length < MIN_TRACK_POINTS) {
    omit(all, "too_short");
    return [];
  }
  const stride = Math.max(1, Math.floor(FRAME / frameTime(all)));
  const points = all.filter((_, i) => i % stride === 0);
  const span = (from: number, to: number): Point[] => all.slice(from * stride, to * stride);
  omit(all, points.length < MIN_TRACK_POINTS ? "too_short" : "rest");
  if (points.length < MIN_TRACK_POINTS) return [];
  const speeds = speedsOf(points);
  const runs = runsOf(points, speeds).filter(({ first, still }) => {
    const least = Math.max(MIN_SLIDE, SURE * Math.max(points[first].noiseX, points[first].noiseY));
    return extentOf(points.slice(Math.max(0, first - 1), still + 1)) > least;
  });

  return runs.flatMap(({ first, still }, index) => {
    const run = speeds.slice(first, still);
    const top = run.reduce((a, b) => (b.value > a.value ? b : a));
    const wasPushed = first > 1 || top.value - run[0].value > SURE * run[0].error;
    const nearTop = run.find(({ value }) => value >= top.value - 2 * top.error) ?? top;
    let from = wasPushed ? nearTop.last : 0;
    let to = still;
    const limit = runs.at(index + 1)?.first ?? points.length;
    const tail = wasPushed ? TAIL : 2 * TAIL;
    while (to < limit && (to < still + 2 || points[to].t - points[still].t <= tail)) to++;

    const moving = points.slice(from, still);
    const braking = moving.length < MIN_TRACK_POINTS ? 0 : Math.abs(brakingOf(moving).value);
    const released = points[from].t;
    omit(span(first, still), "push");
    let blow: number | undefined;
    for (;;) {
      const kink = firstKink(points.slice(from, to), still - from, braking);
      blow = kink === undefined ? undefined : from + kink;
      if (blow === undefined || points[blow].t - released >= LATE_RELEASE) break;
      from = blow + 1;
    }
    blow ??= beforeSuddenStop(points, speeds, { first: from, still }, braking);
    if (blow !== undefined) {
      for (to = blow; to > from && points[blow].t - points[to - 1].t < MARGIN;) to--;
      omit(span(to, still), "collision");
    }
    const why = blow !== undefined ? "collision" : still < points.length ? "rest" : ends;
    const slide: Slide = { track, points: span(from, to), ends: why };
    if (first > 1) starts.push({ at: points[first - 1], slide });
    return [slide];
  });
}

/**
 * A weight that starts from rest just as another slides by was hit by it, however slight the blow.
 * Both slides end there. A slide's own first half metre is spared, because separate films may
 * share a clock, and all throws start in much the same place.
 */
function endAtBlows(slides: readonly Slide[], starts: readonly Start[], diameter: number): void {
  const [soon, cell, spared] = [0.3, 0.25, 0.5];
  const keyOf = (t: number, x: number): number => Math.floor(t) * 1024 + Math.floor(x / cell);
  const near = new Map<number, Start[]>();
  for (const start of starts) {
    const { t, x } = start.at;
    const keys = [-soon, soon].flatMap((dt) => [-cell, 0, cell].map((dx) => keyOf(t + dt, x + dx)));
    for (const key of new Set(keys)) {
      if (!near.has(key)) near.set(key, []);
      near.get(key)?.push(start);
    }
  }
  const blows = slides.flatMap((slide) => {
    const { points, track } = slide;
    for (const [i, point] of points.entries()) {
      if (between(point, points[0]) < spared) continue;
      // A slide that is cut at its kink already stops a few frames short of the other weight.
      const isCut = slide.ends === "collision" && i === points.length - 1;
      const reach = diameter + (isCut ? 4 : 1) * between(point, points[i - 1]) + 2 * point.noiseX;
      const struck = near
        .get(keyOf(point.t, point.x))
        ?.find(
          ({ at, slide: other }) =>
            other.track !== track && Math.abs(at.t - point.t) < soon && between(at, point) < reach,
        );
      if (struck) return [{ slide, kept: i, struck: struck.slide }];
    }
    return [];
  });
  for (const { slide, kept, struck } of blows) {
    omit(slide.points.splice(kept), "collision");
    slide.ends = "collision";
    omit(struck.points.splice(0), "collision");
  }
}

/** Leaves out what moves, but not as the long slides do: a nudge, or a weight that is carried. */
function likeTheOthers(slides: readonly Slide[]): Slide[] {
  const measured = slides.map((slide) => ({
    slide,
    length: extentOf(slide.points),
    braking: brakingOf(slide.points),
  }));
  const usualLength = weightedMedian(measured.map(({ length }) => [length, length]));
  const usual = weightedMedian(measured.map(({ braking, length }) => [braking.value, length]));
  return measured.flatMap(({ slide, length, braking: { value, error } }) => {
    const isUnlike =
      slides.length > 2 &&
      (value - SURE * error > usual * MAX_BRAKING_RATIO ||
        value + SURE * error < usual / MAX_BRAKING_RATIO);
    if (length >= MIN_SHARE * usualLength && !isUnlike) return [slide];
    omit(slide.points, length < MIN_SHARE * usualLength ? "too_short" : "outlier");
    return [];
  });
}

/** Claims each slide's readings, or marks them if they are too few. */
function usable(slides: readonly Slide[]): Slide[] {
  return slides.filter(({ points }) => {
    const isUsable = isLongEnough(points);
    for (const point of points) point.omitted = isUsable ? undefined : "too_short";
    return isUsable;
  });
}

export function findSlides(tracks: readonly Track[], { values, equipment }: Setup): Sorted {
  const points = pointsOf(tracks);
  const isOff = ({ x, y, noiseX, noiseY }: Point): boolean =>
    Math.abs(x - values.length / 2) > values.length / 2 + SURE * noiseX ||
    Math.abs(y) > values.width / 2 + (SURE / 2) * noiseY;
  const starts: Start[] = [];
  const slides = points.flatMap((own, track) =>
    unbrokenPieces(own).flatMap((piece, i, pieces) =>
      splitBefore(piece, (k) => isOff(piece[k]) !== isOff(piece[k - 1])).flatMap(
        (part, k, parts) => {
          const next = (parts.at(k + 1) ?? pieces.at(i + 1))?.[0];
          const ends = !next ? "lost" : isOff(next) ? "edge" : "jump";
          if (!isOff(part[0])) return slidesInPiece(part, track, ends, starts);
          omit(part, "off_plank");
          return [];
        },
      ),
    ),
  );
  endAtBlows(slides, starts, 2 * equipment.radius);
  return { points, slides: likeTheOthers(usable(slides)) };
}

/** Each track as one slide. */
export function wholeTracks(tracks: readonly Track[]): Sorted {
  const points = pointsOf(tracks);
  return {
    points,
    slides: usable(points.map((own, track) => ({ track, points: own, ends: "kept" }))),
  };
}
