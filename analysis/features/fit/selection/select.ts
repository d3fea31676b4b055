// Which readings a fit uses, and why it leaves out the others.

import { total } from "../../../maths/lists.ts";
import { groupDigits } from "../../../maths/decimal.ts";
import { median } from "../../../maths/statistics/median.ts";
import { InputError, listed } from "../../../model/input-error.ts";
import {
  MIN_TRACK_POINTS,
  type Observations,
  type TimedShot,
  type Track,
} from "../../../model/observations.ts";
import { showCount, showLength } from "../../../model/quantity.ts";
import type { Setup } from "../../../model/shot/setup.ts";
import type { Hit } from "./collisions.ts";
import { splitAtJumps } from "./jumps.ts";
import { MIN_SLIDE, type SlideEnd } from "./motion.ts";
import type { Override } from "./overrides.ts";
import { omit, OMISSIONS, pointsOf, splitBefore, type Omission, type Point } from "./points.ts";
import { findSlides, isLongEnough, isNoSlide, overruled, type FoundSlide } from "./slides.ts";

/** A logged shot is one reading, with no `t`. */
export interface Slide extends Track {
  ends: SlideEnd;
  isStruck?: boolean;
  logged?: TimedShot;
}

export type Omitted = Track & { why: Omission; logged?: TimedShot };

export interface Selection {
  slides: Slide[];
  omitted: Omitted[];
  hits: Hit[];
}

export interface Selecting extends Observations {
  setup: Setup;
  keepAll: boolean;
  overrides: Override[];
}

export type LeftOut = Record<Omission, number>;

/** m. A logged weight this near an edge, or past it, fell. */
const AT_EDGE = 0.001;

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

/** A logged shot with no label of its own goes by its place in the file. */
export function shotNames({ tracks = [], log = [] }: Observations): string[] {
  const labels = log.flatMap(({ name }) => name || []);
  if (new Set(labels).size === log.length) return [...tracks.map(({ name }) => name), ...labels];
  const names: string[] = [];
  [...log.keys()]
    .sort((a, b) => (log[a].line ?? 0) - (log[b].line ?? 0))
    .forEach((i, place) => (names[i] = String(place + 1)));
  return names;
}

function trackOf(points: readonly Point[]): Track {
  const column = (key: "t" | "x" | "y"): number[] => points.map((point) => point[key]);
  return { name: points[0].shot, t: column("t"), x: column("x"), y: column("y") };
}

function inTracks({ tracks = [], setup, keepAll, overrides }: Selecting): Selection {
  const points = pointsOf(tracks);
  const isWhole = (i: number): boolean => keepAll || tracks[i].isClean === true;
  const wanted = overrides.filter(({ option, span }) => option === "include" && !span);
  const { slides: found, hits } = findSlides(
    points.filter((_, i) => !isWhole(i)),
    setup,
    new Set(wanted.map(({ shot }) => shot)),
  );
  const whole = points
    .filter((own, i) => isWhole(i) && own.length > 0)
    .flatMap((own) => (keepAll ? [own] : splitAtJumps(own)))
    .map((own): FoundSlide => ({ points: own, ends: "kept" }));
  const chosen = overrides.reduce(
    (slides, override) => overruled(slides, points, override),
    [...whole, ...found],
  );
  for (const { points: own } of chosen) omit(own, isLongEnough(own) ? undefined : "too_short");
  const places = new Map(tracks.map(({ name }, i) => [name, i]));
  const placeOf = ({ name }: Track): number => places.get(name) ?? 0;
  return {
    slides: chosen
      .filter(({ points: own }) => !own[0].omitted)
      .map(({ points: own, ...slide }) => ({ ...trackOf(own), ...slide }))
      .map((slide) => ({ ...slide, sharedError: tracks[placeOf(slide)].sharedError }))
      .sort((a, b) => placeOf(a) - placeOf(b) || a.t[0] - b.t[0]),
    omitted: points.flatMap((own) =>
      splitBefore(
        own,
        (k) => own[k].omitted !== own[k - 1].omitted || own[k].shot !== own[k - 1].shot,
      ).flatMap((stretch) => {
        const why = stretch[0].omitted;
        return why ? { ...trackOf(stretch), why } : [];
      }),
    ),
    hits: hits.filter(({ ends }) => ends.every(({ omitted }) => omitted !== "excluded")),
  };
}

function inLog({ log = [], setup: { values }, keepAll, overrides }: Selecting): Selection {
  const { start, length, width } = values;
  const brakingOf = ({ x, time = NaN }: TimedShot): number => (2 * (x - start)) / (time * time);
  const brakings = log.map(brakingOf).filter(Number.isFinite);
  const usual = brakings.length > 2 ? median(brakings) : NaN;
  const names = shotNames({ log });
  const selection: Selection = { slides: [], omitted: [], hits: [] };
  log.forEach((logged, i) => {
    const { x, y } = logged;
    const choice = overrides.findLast(({ shot }) => shot === names[i])?.option;
    let why: Omission | undefined;
    if (choice === "exclude") why = "excluded";
    else if (x - start < MIN_SLIDE)
      throw new InputError(
        (units) =>
          `shot ${names[i]} of the log stops at x = ${showLength(x, units)}, which is no slide from a release at ${showLength(start, units)}`,
        "start",
      );
    else if (keepAll || choice === "include") why = undefined;
    else if (Math.min(length - x, width / 2 - Math.abs(y)) < AT_EDGE) why = "off_plank";
    else if (isNoSlide(brakingOf(logged), usual)) why = "outlier";
    const reading = { name: names[i], t: [], x: [x], y: [y], logged };
    if (why) selection.omitted.push({ ...reading, why });
    else selection.slides.push({ ...reading, ends: "rest" });
  });
  return selection;
}

export function select(given: Selecting): Selection {
  const selection = given.log?.length ? inLog(given) : inTracks(given);
  if (selection.slides.length > 0) return selection;
  const counts = countLeftOut(selection.omitted);
  const readings = total(Object.values(counts));
  const expected = given.log?.length
    ? "shots that stop"
    : `one weight to a shot, in ${String(MIN_TRACK_POINTS)} or more frames of a slide`;
  throw new InputError(
    `found no free slide in ${showCount(readings, "reading")} (${leftOutText(counts) || "none"}). Expected ${expected} on the plank: check the columns, the units and the plank's size`,
  );
}
