// From a picture to the plank, by the projective map that takes four corners to four corners.

import { InputError, quoted } from "../../../model/input-error.ts";
import { isPlainNumber, plainSigns } from "../../../model/quantity.ts";
import type { MeasurementOptions } from "../lengths.ts";

export type Point = readonly [number, number];
export type Triple = readonly [number, number, number];

export const CORNER_NAMES = ["shooter's left", "shooter's right", "scoring right", "scoring left"];

export function cross([a, b, c]: Triple, [d, e, f]: Triple): Triple {
  return [b * f - c * e, c * d - a * f, a * e - b * d];
}

function at([a, b, c]: Triple, [u, v]: Point): number {
  return a * u + b * v + c;
}

export function cornersOf(given: NonNullable<MeasurementOptions["corners"]>): Point[] {
  const pairs: unknown =
    typeof given === "string"
      ? plainSigns(given)
          .replace(/\s*,\s*/g, ",")
          .split(/[\s;]+/)
          .map((pair) => pair.split(",").map((text) => (isPlainNumber(text) ? Number(text) : NaN)))
      : given;
  const isPair = (pair: unknown): pair is Point =>
    Array.isArray(pair) && pair.length === 2 && pair.every(Number.isFinite);
  if (!Array.isArray(pairs) || pairs.length !== 4 || !pairs.every(isPair))
    throw new InputError(
      `expected four corners, as "U,V U,V U,V U,V" (${CORNER_NAMES.join(", ")}), not ${quoted(given)}`,
      "corners",
    );
  return pairs;
}

/** Gives x and y on the plank, or undefined for a point beyond the horizon of its plane. */
export function plankMap(
  corners: readonly Point[],
  length: number,
  width: number,
): (point: Point) => Point | undefined {
  const sides = corners.map((from, i) => cross([...from, 1], [...corners[(i + 1) % 4], 1]));
  const turns = sides.map((side, i) => at(side, corners[(i + 2) % 4]));
  if (!turns.every((turn) => turn * turns[0] > 0))
    throw new InputError(
      `the plank's outline crosses or folds; expected its corners in turn: ${CORNER_NAMES.join(", ")}`,
      "corners",
    );
  // Opposite sides meet on the horizon. On the plank, the distance from a side is that in the
  // picture over the distance from the horizon, times a constant.
  const [near, right, far, left] = sides;
  const horizon = cross(cross(near, far), cross(left, right));
  const opposite = corners[2];
  const share = (side: Triple, point: Point, depth: number): number =>
    at(side, point) / at(side, opposite) / depth;
  return (point) => {
    const depth = at(horizon, point) / at(horizon, opposite);
    if (!(depth > 0)) return undefined;
    return [length * share(near, point, depth), width * (0.5 - share(left, point, depth))];
  };
}
