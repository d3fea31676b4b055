// The plank as if seen from above, in cells. Rows are spaced so that a weight covers about as many
// wherever it stands, and the work for a frame is the same whatever the frame's size.

import { clamp, hypot } from "../../../maths/elementary.ts";
import { FACTS } from "../../../model/equipment/facts.ts";
import { pixelAt, type Camera } from "../../../tables/read/tracks/camera.ts";
import type { Point } from "../../../tables/read/tracks/corners.ts";
import { lumaAt, planesOf, type Frame } from "../film.ts";
import { bulgeOf, homographyIn, type Scene, type View } from "./view.ts";

export const DIAMETER = FACTS.weightDiameter.value;
export const HEIGHT = FACTS.weightHeight.value;
/** The cells that a weight hides, each way. */
export const CELLS = 10;
/** The blur of an edge: in pixels, from the lens and the codec, and in cells. */
const BLUR = { pixels: 0.6, cells: 0.4 };

export interface Grid {
  /** Each row's x, and each column's y. Both ascend. */
  xs: number[];
  ys: number[];
  /** For each row, an edge's blur along and across, in metres. */
  blurs: Point[];
}

/** Brightness, then blue and red about 0, a row at a time. */
export type Planes = readonly Float32Array[];

export function planesFor({ xs, ys }: Grid): Planes {
  return [0, 1, 2].map(() => new Float32Array(xs.length * ys.length));
}

/** Places that span a stretch of one axis, and all that a weight at its ends may hide. */
function placesAlong(from: number, to: number, camera: number, height: number): number[] {
  const hidden = (at: number): number => DIAMETER + (HEIGHT * Math.abs(at - camera)) / height;
  const places = [from - 1.3 * hidden(from)];
  for (let at = places[0]; at < to + 1.3 * hidden(to);) places.push((at += hidden(at) / CELLS));
  return places;
}

export function gridOf(view: View, { plank }: Scene, camera: Camera): Grid {
  const xs = placesAlong(0, plank.length, camera.x, camera.height);
  const ys = placesAlong(-plank.width / 2, plank.width / 2, camera.y, camera.height);
  const homography = homographyIn(view, plank);
  const blurs = xs.map((x, row): Point => {
    const [along, across] = pixelAt(homography, x, 0);
    return [
      hypot(BLUR.pixels * along, BLUR.cells * spacingAt(xs, row)),
      hypot(BLUR.pixels * across, BLUR.cells * spacingAt(ys, ys.length >> 1)),
    ];
  });
  return { xs, ys, blurs };
}

export function spacingAt(places: readonly number[], index: number): number {
  const i = clamp(index, 1, places.length - 1);
  return places[i] - places[i - 1];
}

/** The first of some ascending places that is not below a value, or else their count. */
export function indexAt(places: readonly number[], value: number): number {
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (places[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function rectify(frame: Frame, view: View, scene: Scene, grid: Grid, into: Planes): void {
  const [[xu, xv, xw], [yu, yv, yw], [u0, v0, w0]] = homographyIn(view, scene.plank);
  const [{ width, height, data }, { stride, blue, red }] = [frame, planesOf(frame)];
  const [lumas, blues, reds] = into;
  const bulge = bulgeOf(view, frame);
  let cell = 0;
  for (const x of grid.xs)
    for (const y of grid.ys) {
      const nearness = 1 / (xw * x + yw * y + w0);
      const du = (xu * x + yu * y + u0) * nearness;
      const dv = (xv * x + yv * y + v0) * nearness;
      const stretch = 1 + bulge * (du * du + dv * dv);
      const u = clamp(width / 2 + stretch * du, 0, width - 1);
      const v = clamp(height / 2 + stretch * dv, 0, height - 1);
      const at = (v >> 1) * stride + (u >> 1);
      lumas[cell] = lumaAt(frame, u, v);
      blues[cell] = data[blue + at] - 128;
      reds[cell++] = data[red + at] - 128;
    }
}
