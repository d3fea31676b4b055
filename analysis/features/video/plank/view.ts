// Where the plank lies in a frame, and the fit of that to its edges.

import { hypot, square } from "../../../maths/elementary.ts";
import { addTo, dot, products, solver } from "../../../maths/linear.ts";
import type { Track } from "../../../model/observations.ts";
import {
  cameraOf,
  homographyOf,
  pictured,
  standingAt,
} from "../../../tables/read/tracks/camera.ts";
import type { Homography, PlankSize, Size } from "../../../tables/read/tracks/camera.ts";
import type { Point } from "../../../tables/read/tracks/corners.ts";

export interface Scene {
  picture: Size;
  plank: PlankSize;
}

/**
 * Nine lengths in pixels. Eight are the corners, from the middle of the picture, as a perfect lens would
 * show them. The last is how far the real lens pushes out a corner of the picture: Brown's first radial term.
 */
export type View = readonly number[];
export const LENS = 8;

/** A point of the plank's outline, and the way across that in the picture. */
export interface Site {
  side: number;
  x: number;
  y: number;
  normal: Point;
}

/** A site, and where its edge was seen: in pixels along its normal, from the picture's corner. */
export type Sighting = readonly [site: Site, seen: number];

/** On each side in turn, from the shooter's end. */
const SITES = [12, 36, 16, 36];
/** The share of each side, at either end, that is too near the next one. */
const CORNER_ROOM = 0.04;

/** The length that edges are searched in steps of, so that a larger picture takes no longer. */
export function strideOf({ width, height }: Size): number {
  return Math.max(1, Math.max(width, height) / 960);
}

export function homographyIn(view: View, plank: PlankSize): Homography {
  const corners = [0, 2, 4, 6].map((i): Point => [view[i], view[i + 1]]);
  return homographyOf(corners, plank);
}

/** The lens stretches each radius by this times its square. */
export function bulgeOf(view: View, { width, height }: Size): number {
  const radius = hypot(width, height) / 2;
  return view[LENS] / (radius * radius * radius);
}

/** From the plank to the picture. */
export function projector(view: View, { picture, plank }: Scene): (x: number, y: number) => Point {
  const [homography, bulge] = [homographyIn(view, plank), bulgeOf(view, picture)];
  return (x, y) => {
    const [u, v] = pictured(homography, x, y);
    const stretch = 1 + bulge * (u * u + v * v);
    return [picture.width / 2 + stretch * u, picture.height / 2 + stretch * v];
  };
}

export function plankCorners({ length, width }: PlankSize): Point[] {
  return [
    [0, width / 2],
    [0, -width / 2],
    [length, -width / 2],
    [length, width / 2],
  ];
}

/** Where a camera shows the middles of a track's weight. */
export function shownAt(view: View, scene: Scene): (track: Pick<Track, "x" | "y">) => Point[] {
  const project = projector(view, scene);
  const camera = cameraOf(homographyIn(view, scene.plank), scene.picture, scene.plank);
  return ({ x, y }) => x.map((along, i) => project(...standingAt(camera, [along, y[i]], -1)));
}

/** The plank's edges, as the lens bends them. */
export function outlineIn(view: View, scene: Scene): Point[] {
  const [project, corners, sites] = [
    projector(view, scene),
    plankCorners(scene.plank),
    sitesOf(view, scene),
  ];
  const sides = corners.flatMap(([x, y], i) => [
    { x, y },
    ...sites.filter(({ side }) => side === i),
  ]);
  return [...sides, sides[0]].map(({ x, y }) => project(x, y));
}

/** Evenly spaced in the picture. */
export function sitesOf(view: View, { plank }: Scene): Site[] {
  const [corners, [a, b, c]] = [plankCorners(plank), homographyIn(view, plank)];
  return SITES.flatMap((count, side) => {
    const next = (side + 1) % 4;
    const [from, to] = [corners[side], corners[next]];
    const [near, far] = [from, to].map(([x, y]) => a[2] * x + b[2] * y + c[2]);
    const [du, dv] = [0, 1].map((axis) => view[2 * next + axis] - view[2 * side + axis]);
    const normal: Point = [dv / hypot(du, dv), -du / hypot(du, dv)];
    return Array.from({ length: count }, (_, i) => {
      const seen = CORNER_ROOM + ((1 - 2 * CORNER_ROOM) * (i + 0.5)) / count;
      const share = (seen * near) / (seen * near + (1 - seen) * far);
      const [x, y] = [0, 1].map((axis) => from[axis] + share * (to[axis] - from[axis]));
      return { side, x, y, normal };
    });
  });
}

/** How far each edge lies from where a view puts it, in pixels. */
export function offsetsFrom(view: View, scene: Scene, sightings: readonly Sighting[]): number[] {
  const project = projector(view, scene);
  return sightings.map(([{ x, y, normal }, seen]) => seen - dot(normal, project(x, y)));
}

/**
 * The view that best meets the edges, by least squares with Cauchy's weights, so that a hand or a weight
 * on an edge has little say. `priors` are further residuals, each as weighty as one edge's in pixels.
 */
export function fitView(
  from: View,
  scene: Scene,
  sightings: readonly Sighting[],
  priors: (view: View) => number[],
): View {
  const residualsOf = (view: View): number[] =>
    offsetsFrom(view, scene, sightings).concat(priors(view));
  const residuals = residualsOf(from);
  const slopes = from.map((value, i) =>
    addTo(residualsOf(from.with(i, value + 0.01)), residuals, -1).map((change) => change * 100),
  );
  let step = from.map(() => 0);
  for (const scale of [4, 1.5, 0.6, 0.3]) {
    const left = step.reduce((sum, each, i) => addTo(sum, slopes[i], each), residuals.slice());
    const weights = left.map((each, i) =>
      i < sightings.length ? 1 / (1 + square(each / (scale * strideOf(scene.picture)))) : 1,
    );
    const weighted = slopes.map((column) => column.map((slope, i) => slope * weights[i]));
    step = solver(products(weighted, slopes))(weighted.map((column) => -dot(column, residuals)));
  }
  return addTo(step, from);
}

/** The top of the parabola through a list's entry and its neighbours, as a place in the list. */
export function peakNear(values: ArrayLike<number>, i: number): number {
  const [before, after] = [values[i] - values[i - 1], values[i] - values[i + 1]];
  return i + ((before - after) / (2 * (before + after)) || 0);
}
