// A pinhole camera with square pixels and a central axis, from the plank's corners in its picture.
//
// The plank's plane maps to the picture by H = K [r₁ r₂ t], with K = diag(f, f, 1). Only the true focal
// length f makes r₁ and r₂ perpendicular and equal, and the camera then stands at −Rᵀ t.
// Hartley and Zisserman, Multiple View Geometry (2004), section 8.1.

import { hypot, log, square } from "../../../maths/elementary.ts";
import { dot } from "../../../maths/linear.ts";
import { FACTS } from "../../../model/equipment/facts.ts";
import { InputError, quoted } from "../../../model/input-error.ts";
import { showLength } from "../../../model/quantity.ts";
import { inches } from "../../../model/units.ts";
import { CORNER_NAMES, cross, type Point, type Triple } from "./corners.ts";

export interface Size {
  width: number;
  height: number;
}

export interface PlankSize {
  length: number;
  width: number;
}

/** The columns for x, y and 1 on the plank. Each has u, v and w, from the middle of the picture. */
export type Homography = readonly [Triple, Triple, Triple];

/** Its place is on the plank's axes, in metres, and its focal length is in pixels. */
export interface Camera {
  x: number;
  y: number;
  height: number;
  focal: number;
}

/** Over the picture's longer side. The usual one decides a view from straight above, which shows none. */
const FOCAL = { least: 0.3, usual: 0.85, most: 8, spread: 0.7 };
/** The distortion that an error of a pixel or so leaves, and more than any such error explains. */
const DISTORTION = { usual: 0.01, most: 0.3 };
/** What a camera sees of a weight is its middle. */
const SEEN_HEIGHT = FACTS.weightHeight.value / 2;
/** How well that is known, since a real weight is no cylinder and casts a shadow. */
const HEIGHT_ERROR = inches(0.06);

export function pictureOf(text: string): Size {
  const [, width = 0, height = 0] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text)?.map(Number) ?? [];
  if (width > 0 && height > 0) return { width, height };
  throw new InputError(
    `expected a size in pixels, such as 1080x1920, not ${quoted(text)}`,
    "picture",
  );
}

export function homographyOf(corners: readonly Point[], { length, width }: PlankSize): Homography {
  const [left, right, farRight, farLeft] = corners.map(([u, v]): Triple => [u, v, 1]);
  // Each corner is scaled by its depth, so that the four close a parallelogram in space.
  const depthOf = (corner: Triple, opposite: Triple): number =>
    dot(cross(left, farRight), opposite) / dot(cross(corner, farRight), opposite);
  const [toRight, toFar] = [depthOf(right, farLeft), depthOf(farLeft, right)];
  const column = (at: (i: number) => number): Triple => [at(0), at(1), at(2)];
  return [
    column((i) => (toFar * farLeft[i] - left[i]) / length),
    column((i) => (left[i] - toRight * right[i]) / width),
    column((i) => (left[i] + toRight * right[i]) / 2),
  ];
}

export function pictured([a, b, c]: Homography, x: number, y: number): Point {
  const w = a[2] * x + b[2] * y + c[2];
  return [(a[0] * x + b[0] * y + c[0]) / w, (a[1] * x + b[1] * y + c[1]) / w];
}

function axesOf(homography: Homography, focal: number) {
  const [along, across, origin] = homography.map(([u, v, w]): Triple => [u / focal, v / focal, w]);
  const [a, b] = [along, across].map((axis) => Math.sqrt(dot(axis, axis)));
  return { along, across, origin, a, b };
}

/** The shear and the stretch of the plank that a focal length implies. Both are 0 for the true one. */
export function distortionOf(homography: Homography, focal: number): Point {
  const { along, across, a, b } = axesOf(homography, focal);
  return [dot(along, across) / (a * b), (2 * (a - b)) / (a + b)];
}

/** The height is negative if the picture is a mirror image, as it is when v runs upward. */
export function cameraAt(homography: Homography, focal: number): Camera {
  const { along, across, origin, a, b } = axesOf(homography, focal);
  const up = cross(along, across);
  // This is the point that the picture's matrix takes to nothing, which holds for inexact axes too.
  const volume = dot(up, up);
  return {
    x: -dot(cross(across, up), origin) / volume,
    y: -dot(cross(up, along), origin) / volume,
    height: -dot(up, origin) / Math.sqrt(volume * a * b),
    focal,
  };
}

/** Corners from the middle of their picture. */
export function fromMiddle(corners: readonly Point[], { width, height }: Size): Point[] {
  const outside = corners.findIndex(([u, v]) => u < 0 || v < 0 || u > width || v > height);
  if (outside >= 0)
    throw new InputError(
      `the ${CORNER_NAMES[outside]} corner lies outside the picture, which is ${String(width)} by ${String(height)} when upright. The whole plank must be in view`,
      "corners",
    );
  return corners.map(([u, v]) => [u - width / 2, v - height / 2]);
}

export function cameraOf(homography: Homography, picture: Size, plank: PlankSize): Camera {
  const side = Math.max(picture.width, picture.height);
  let best = { cost: Infinity, focal: NaN, distortion: Infinity };
  for (let share = FOCAL.least; share < FOCAL.most; share *= 1.003) {
    const distortion = hypot(...distortionOf(homography, share * side));
    const cost =
      square(distortion / DISTORTION.usual) + square(log(share / FOCAL.usual) / FOCAL.spread);
    if (cost < best.cost) best = { cost, focal: share * side, distortion };
  }
  if (best.distortion > DISTORTION.most)
    throw new InputError(
      (units) =>
        `no camera sees a plank of ${showLength(plank.length, units)} by ${showLength(plank.width, units)} like this. Check its size, and give its corners in turn: ${CORNER_NAMES.join(", ")}`,
      "corners",
    );
  return cameraAt(homography, best.focal);
}

/** Where a weight stands, if its middle is seen against this point of the plank. A `way` of −1 goes back. */
export function standingAt(camera: Camera, [x, y]: Point, way = 1): Point {
  const share = (way * SEEN_HEIGHT) / Math.abs(camera.height);
  return [x + share * (camera.x - x), y + share * (camera.y - y)];
}

/** The length on the plank, along and across, that one pixel spans at a point. */
export function pixelAt(homography: Homography, x: number, y: number): Point {
  const step = 1e-3;
  const [[u, v], [ux, vx], [uy, vy]] = [
    pictured(homography, x, y),
    pictured(homography, x + step, y),
    pictured(homography, x, y + step),
  ];
  const area = Math.abs((ux - u) * (vy - v) - (vx - v) * (uy - u)) / step;
  return [hypot(uy - u, vy - v) / area, hypot(ux - u, vx - v) / area];
}

/**
 * The standard error that all positions share, along and across: from edges that are placed to within
 * `pixels`, and from the height of what is seen of a weight.
 */
export function sharedErrorOf(
  homography: Homography,
  camera: Camera,
  { length, width }: PlankSize,
  pixels: number,
): [along: number, across: number] {
  const ends = [0, length].map((x) => pixelAt(homography, x, 0));
  const [along, across] = [0, 1].map((axis) => pixels * Math.max(ends[0][axis], ends[1][axis]));
  const share = HEIGHT_ERROR / Math.abs(camera.height);
  return [
    hypot(along, (share * length) / 2),
    hypot(across, share * (Math.abs(camera.y) + width / 4)),
  ];
}
