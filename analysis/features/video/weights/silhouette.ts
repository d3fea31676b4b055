// The cells that a weight hides. A camera casts each level of it on the plank as a disc, a little
// larger and further off the higher it is, so the whole weight is a disc drawn out into a capsule.

import type { Place } from "../../../model/shot/weights.ts";
import { clamp } from "../../../maths/elementary.ts";
import type { Camera } from "../../../tables/read/tracks/camera.ts";
import type { Patch } from "../plank/background.ts";
import { CELLS, DIAMETER, HEIGHT, indexAt, type Grid } from "../plank/grid.ts";

type Disc = Place & { radius: number };

/** A part of a weight: its radius over the weight's, and the levels that it spans, over the height. */
export interface Part {
  radius: number;
  levels: readonly number[];
}

export const BODY: Part = { radius: 1, levels: [0, 0.25, 0.5, 0.75, 1] };
/** Its image in a glossy plank. */
export const REFLECTION: Part = { radius: 1, levels: [0, -0.25, -0.5, -0.75, -1] };
/** Each lies within the one before, and has a colour of its own: the side, the top and the cap. */
export const PARTS: readonly Part[] = [
  BODY,
  { radius: 1, levels: [1] },
  { radius: 0.7, levels: [1] },
];

/** In cells: the side of any patch that is drawn on. */
export const MAX_SIDE = 4 * CELLS;
const STRIPS = 14;
const profile = new Float64Array(MAX_SIDE);
/** The half-width of a parabolic kernel, over its standard deviation. */
const KERNEL = Math.sqrt(5);

function discsOf({ radius, levels }: Part, { x, y }: Place, camera: Camera): Disc[] {
  return levels.map((level) => {
    const scale = camera.height / (camera.height - level * HEIGHT);
    return {
      x: camera.x + scale * (x - camera.x),
      y: camera.y + scale * (y - camera.y),
      radius: (scale * radius * DIAMETER) / 2,
    };
  });
}

function spanOf(discs: readonly Disc[], axis: keyof Place): [number, number] {
  const [low, high] = [discs[0], discs[discs.length - 1]];
  return [
    Math.min(low[axis] - low.radius, high[axis] - high.radius),
    Math.max(low[axis] + low.radius, high[axis] + high.radius),
  ];
}

/** The cells round a weight, with a margin of so many. */
export function patchOf(place: Place, camera: Camera, { xs, ys }: Grid, margin: number): Patch {
  const discs = discsOf(BODY, place, camera);
  const range = (places: number[], [low, high]: number[]): [number, number] => [
    Math.max(0, indexAt(places, low) - margin),
    Math.min(places.length, indexAt(places, high) + margin),
  ];
  return [...range(xs, spanOf(discs, "x")), ...range(ys, spanOf(discs, "y"))];
}

export function overlap(a: Patch, b: Patch): boolean {
  return a[0] < b[1] && b[0] < a[1] && a[2] < b[3] && b[2] < a[3];
}

/** The share of a blurred point that lies between two edges, each this far behind it, in half-widths. */
function between(first: number, second: number): number {
  const a = clamp(first, -1, 1);
  const b = clamp(second, -1, 1);
  return (a * (3 - a * a) - b * (3 - b * b)) / 4;
}

/** Adds how much of each cell of a patch a part hides. It is summed in strips along the plank. */
export function drawPart(
  part: Part,
  place: Place,
  camera: Camera,
  { xs, ys, blurs }: Grid,
  [top, bottom, left, right]: Patch,
  into: Float64Array,
): Float64Array {
  const discs = discsOf(part, place, camera);
  const blur = blurs[Math.min((top + bottom) >> 1, blurs.length - 1)];
  const [along, across] = [KERNEL * blur[0], KERNEL * blur[1]];
  const [from, to] = spanOf(discs, "y");
  const width = (to - from) / STRIPS;
  for (let strip = 0; strip < STRIPS; strip++) {
    const y = from + (strip + 0.5) * width;
    let low = Infinity;
    let high = -Infinity;
    for (const disc of discs) {
      const half = Math.sqrt(disc.radius * disc.radius - (y - disc.y) * (y - disc.y));
      if (disc.x - half < low) low = disc.x - half;
      if (disc.x + half > high) high = disc.x + half;
    }
    const first = Math.max(top, indexAt(xs, low - along));
    let rows = 0;
    for (let row = first; row < bottom && xs[row] < high + along; row++)
      profile[rows++] = between((xs[row] - low) / along, (xs[row] - high) / along);
    const reach = across + width / 2;
    for (let column = Math.max(left, indexAt(ys, y - reach)); column < right; column++) {
      const aside = ys[column] - y;
      if (aside > reach) break;
      const share = between((aside + width / 2) / across, (aside - width / 2) / across);
      for (let k = 0, at = (first - top) * (right - left) + column - left; k < rows; k++)
        into[at + k * (right - left)] += share * profile[k];
    }
  }
  return into;
}
