// Finds the free slides in tracks as a tracker wrote them. No model of the plank has a say, so
// every fit of one file uses the same readings.

import { weightedMedian } from "../../../maths/statistics/median.ts";
import { InputError, quoted } from "../../../model/input-error.ts";
import { MIN_TRACK_POINTS } from "../../../model/observations.ts";
import type { Setup } from "../../../model/shot/setup.ts";
import { findCollisions, type Hit } from "./collisions.ts";
import { unbrokenPieces } from "./jumps.ts";
import { launchOf, MIN_SLIDE, movementsIn, slideOf, SURE } from "./motion.ts";
import type { Movement, SlideEnd } from "./motion.ts";
import type { Override } from "./overrides.ts";
import { extentOf, omit, splitBefore, type Point } from "./points.ts";

export interface FoundSlide {
  points: Point[];
  ends: SlideEnd;
  isStruck?: boolean;
}

/** A throw shorter than this share of the usual one is a nudge, or the hand placing a weight. */
const MIN_SHARE = 0.08;
/** Wax, and friction that rises with speed, do not change the braking by more than this factor. */
const MAX_BRAKING_RATIO = 3;

export function isLongEnough(points: readonly Point[]): boolean {
  return points.length >= MIN_TRACK_POINTS && extentOf(points) >= MIN_SLIDE;
}

/** Whether a braking, give or take `uncertainty`, is plainly not that of a slide like the others. */
export function isNoSlide(braking: number, usual: number, uncertainty = 0): boolean {
  return (
    braking - uncertainty > usual * MAX_BRAKING_RATIO ||
    braking + uncertainty < usual / MAX_BRAKING_RATIO
  );
}

/** The unbroken stretches of a track that lie on the plank, each with the reason that it ends. */
function piecesOf(track: Point[], { values: { length, width } }: Setup): FoundSlide[] {
  const isOff = ({ x, y, noiseX, noiseY }: Point): boolean =>
    Math.abs(x - length / 2) > length / 2 + SURE * noiseX ||
    Math.abs(y) > width / 2 + (SURE / 2) * noiseY;
  return unbrokenPieces(track)
    .flatMap((piece) => splitBefore(piece, (k) => isOff(piece[k]) !== isOff(piece[k - 1])))
    .flatMap((points, i, all) => {
      const why = isOff(points[0]) ? "off_plank" : points.length < MIN_TRACK_POINTS && "too_short";
      omit(points, why || "rest");
      const next = all.at(i + 1)?.[0];
      return why ? [] : { points, ends: !next ? "lost" : isOff(next) ? "edge" : "jump" };
    });
}

/** Marks a movement's readings, and gives its slide. */
function claim(movement: Movement, { values: { length, width }, equipment }: Setup): FoundSlide {
  const { piece, first, from, cut, to, ends, isStruck } = movement;
  omit(piece.slice(first, from), isStruck ? "collision" : "push");
  omit(piece.slice(cut ?? to, to), "collision");
  const all = slideOf(movement);
  omit(all, "off_plank");
  const inside = ({ x, y }: Point): number => Math.min(x, length - x, width / 2 - Math.abs(y));
  // A release must lie on the plank, and a weight that is going over an edge tips.
  const isLeaving = cut === undefined && ends !== "rest";
  const points = all.slice(
    all.findIndex((point) => inside(point) >= 0),
    all.findLastIndex((point) => !isLeaving || inside(point) > equipment.radius) + 1,
  );
  omit(points, "too_short");
  const isAtEdge = isLeaving && points.at(-1) !== all.at(-1);
  return { points, isStruck, ends: cut !== undefined ? "collision" : isAtEdge ? "edge" : ends };
}

/** Leaves out what moves, but not as the long slides do: a nudge, or a weight that is carried. */
function likeTheOthers(slides: readonly FoundSlide[], wanted: Set<string>): FoundSlide[] {
  const measured = slides.map(({ points }) => ({ ...launchOf(points), length: extentOf(points) }));
  const usualLength = weightedMedian(measured.map(({ length }) => [length, length]));
  const usual = weightedMedian(measured.map(({ braking, length }) => [braking, length]));
  return slides.filter(({ points, isStruck }, i) => {
    const { braking, brakingError, length } = measured[i];
    const isShort = length < MIN_SHARE * usualLength && !(isStruck && brakingError < usual / 2);
    const isUnlike = slides.length > 2 && isNoSlide(braking, usual, 3 * brakingError);
    if (wanted.has(points[0].shot) || !(isShort || isUnlike)) return true;
    omit(points, isShort ? "too_short" : "outlier");
    return false;
  });
}

/** `wanted` names the tracks whose slides are to be kept whole, whatever they look like. */
export function findSlides(
  tracks: readonly Point[][],
  setup: Setup,
  wanted: Set<string>,
): { slides: FoundSlide[]; hits: Hit[] } {
  const pieces = tracks.flatMap((track) => piecesOf(track, setup));
  const { movements, hits } = findCollisions(
    pieces.flatMap(({ points, ends }) => movementsIn(points, ends)),
    pieces.map(({ points }) => points),
    2 * setup.equipment.radius,
  );
  const slides = movements
    .map((each) =>
      claim(wanted.has(each.piece[0].shot) ? { ...each, cut: undefined } : each, setup),
    )
    .filter(({ points }) => isLongEnough(points));
  return { slides: likeTheOthers(slides, wanted), hits };
}

/** An included span is one slide, together with any that it overlaps or adjoins. */
export function overruled(
  slides: readonly FoundSlide[],
  tracks: readonly Point[][],
  { option, text, shot, span }: Override,
): FoundSlide[] {
  const track = tracks.flatMap((points) => points.filter((point) => point.shot === shot));
  const isWithin = ({ t }: Point): boolean => !span || (t >= span[0] && t <= span[1]);
  const isOwn = ({ points }: FoundSlide): boolean => points[0].shot === shot;
  // A slide goes by its first id, so its name stands for its readings under later ones too.
  const later = slides.filter(isOwn).flatMap(({ points }) => points);
  const chosen = new Set([...track, ...later].filter(isWithin));
  if (chosen.size === 0) throw new InputError(`there is no reading in ${quoted(text)}`, option);
  if (option === "exclude")
    return slides.flatMap((slide) => {
      const gone = slide.points.filter((point) => chosen.has(point));
      for (const point of gone) Object.assign(point, { omitted: "excluded", shot });
      const points = slide.points.filter((point) => !chosen.has(point));
      const ends = points.at(-1) === slide.points.at(-1) ? slide.ends : "kept";
      return points.length > 0 ? { ...slide, points, ends } : [];
    });
  if (!span && slides.some(isOwn)) return [...slides];
  const sound = [...chosen].filter(({ omitted }) => omitted !== "glitch");
  const beside = new Set(track.filter((_, i) => [-1, 0, 1].some((k) => chosen.has(track[i + k]))));
  const joined = slides.filter(({ points }) => points.some((point) => beside.has(point)));
  const added = sound.length > 0 ? sound : [...chosen];
  const points = [...new Set([...added, ...joined.flatMap((slide) => slide.points)])];
  points.sort((a, b) => a.t - b.t);
  if (!isLongEnough(points))
    throw new InputError(`${quoted(text)} is too short to fit as a slide`, option);
  const ends = joined.find((slide) => slide.points.at(-1) === points.at(-1))?.ends ?? "kept";
  return [...slides.filter((slide) => !joined.includes(slide)), { points, ends }];
}
