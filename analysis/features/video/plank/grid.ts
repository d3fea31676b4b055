// The plank as if seen from above, in cells. Rows are spaced so that a weight covers about as many
// wherever it stands, and the work for a frame is the same whatever the frame's size.

import { clamp, hypot } from "../../../maths/elementary.ts";
import { FACTS } from "../../../model/equipment/facts.ts";
import { pixelAt, type Camera } from "../../../tables/read/tracks/camera.ts";
import type { Point } from "../../../tables/read/tracks/corners.ts";
import { lumaWithin, planesOf, type Frame } from "../film.ts";
import { bulgeOf, homographyIn, type Scene, type View } from "./view.ts";

export const DIAMETER = FACTS.weightDiameter.value;
export const HEIGHT = FACTS.weightHeight.value;
/** The cells that a weight hides, each way. */
export const CELLS = 10;
/** In cells. No edge is drawn sharper than this, so that a fit changes smoothly from cell to cell. */
const MIN_BLUR = 0.4;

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

/** `blur` is the film's, in pixels. */
export function gridOf(view: View, { plank }: Scene, camera: Camera, blur: number): Grid {
  const xs = placesAlong(0, plank.length, camera.x, camera.height);
  const ys = placesAlong(-plank.width / 2, plank.width / 2, camera.y, camera.height);
  const homography = homographyIn(view, plank);
  const blurs = xs.map((x, row): Point => {
    const [along, across] = pixelAt(homography, x, 0);
    return [
      hypot(blur * along, MIN_BLUR * spacingAt(xs, row)),
      hypot(blur * across, MIN_BLUR * spacingAt(ys, ys.length >> 1)),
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

function rectifyRow(frame: Frame, terms: Float64Array, ys: number[], into: Planes, first: number) {
  const { width, height, data } = frame;
  const { stride, blue, red } = planesOf(frame);
  const [u0, v0, w0, yu, yv, yw, bulge] = terms;
  const [lumas, blues, reds] = into;
  for (let column = 0; column < ys.length; column++) {
    const nearness = 1 / (yw * ys[column] + w0);
    const du = (yu * ys[column] + u0) * nearness;
    const dv = (yv * ys[column] + v0) * nearness;
    const stretch = 1 + bulge * (du * du + dv * dv);
    const u = width / 2 + stretch * du;
    const v = height / 2 + stretch * dv;
    if (!(u >= 1 && v >= 1 && u < width - 1 && v < height - 1)) continue;
    const at = (v >> 1) * stride + (u >> 1);
    lumas[first + column] = lumaWithin(data, width, u - 0.5, v - 0.5);
    blues[first + column] = data[blue + at] - 128;
    reds[first + column] = data[red + at] - 128;
  }
}

/** What is out of the picture is left as it was given. */
export function rectify(
  frame: Frame,
  view: View,
  scene: Scene,
  { xs, ys }: Grid,
  into: Planes,
  [top, bottom]: readonly number[] = [0, xs.length],
): void {
  const [along, across, origin] = homographyIn(view, scene.plank);
  const terms = Float64Array.of(...origin, ...across, bulgeOf(view, frame));
  for (let row = top; row < bottom; row++) {
    for (let i = 0; i < 3; i++) terms[i] = along[i] * xs[row] + origin[i];
    rectifyRow(frame, terms, ys, into, row * ys.length);
  }
}
