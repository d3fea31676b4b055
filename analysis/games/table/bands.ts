// What a weight at rest is worth, by where it lies.

import { FACTS, WEIGHT_RADIUS } from "../../model/facts.ts";
import { TABLES } from "../../model/presets.ts";

/** From the furthest down the plank. */
export const BANDS = ["hanger", "three", "two", "one", "foul"] as const;
export type Band = (typeof BANDS)[number];
export const BAND_POINTS: Record<Band, number> = { hanger: 4, three: 3, two: 2, one: 1, foul: 0 };

/** The foul line nearer the shooter. Tables up to 14 ft have just one, at the centre. */
export function shortFoulLine(length: number): number {
  return length <= TABLES["14ft"].length ? length / 2 : FACTS.foulLine.value;
}

/** Any overhang of the end makes a hanger (7.1.3). Otherwise the whole weight must be past a line (7.1.2). */
export function bandAt(x: number, length: number): Band {
  const back = x - WEIGHT_RADIUS;
  if (x + WEIGHT_RADIUS > length) return "hanger";
  if (back > length - FACTS.threeLine.value) return "three";
  if (back > length - FACTS.twoLine.value) return "two";
  return back > shortFoulLine(length) ? "one" : "foul";
}
