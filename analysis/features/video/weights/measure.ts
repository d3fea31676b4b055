// A weight's place, to a fraction of a cell, by fitting its silhouette to a frame.
//
// A cell shows the background where nothing hides it, and otherwise the colour of the part that does.
// The background may be shaded, evenly, or by a shadow or a reflection. Colours and shading are
// linear, and are solved for at each Gauss–Newton step in the place (variable projection). So it is the
// outline that places a weight, and a bright cap does not pull it upward as it would a centroid.

import { distance, type Place } from "../../../model/shot/weights.ts";
import { clamp, hypot, square } from "../../../maths/elementary.ts";
import { dot, solver } from "../../../maths/linear.ts";
import type { Camera } from "../../../tables/read/tracks/camera.ts";
import type { Patch } from "../plank/background.ts";
import { CELLS, spacingAt, type Grid, type Planes } from "../plank/grid.ts";
import { addScaled, arrayMaker, cellsOf, inner, multiply, sum } from "./cells.ts";
import { BODY, drawPart, MAX_SIDE, overlap, PARTS, patchOf, REFLECTION } from "./silhouette.ts";

/** A frame, and all that it is judged against. */
export interface Exposure {
  grid: Grid;
  camera: Camera;
  planes: Planes;
  background: Planes;
}

export interface Measured extends Place {
  /** How much of the plank's length it hides. */
  length: number;
  /** The share of what differs from the background, near it, that a weight there accounts for. */
  explained: number;
  /** The r.m.s. difference in colour from the background, where it is clear of the other weights. */
  contrast: number;
  /** How much the background's own brightness varies there, as a standard deviation. */
  texture: number;
  /** Its top's mean colour, that of the background under it, and that of the frame around it. */
  colour: number[];
  under: number[];
  around: number[];
  isSettled: boolean;
}

export const MARGIN = 4;
/** Colour is stored coarsely, and up to half a pixel aside, so brightness has the larger say. */
const PLANE_WEIGHTS = [1, 0.15, 0.15];
/** In telling colours apart, it counts for more. */
export const COLOUR_WEIGHTS = [1, 2, 2];
/** In cells: the longest step, and one that ends the search. */
const STEP = { most: 1.5, least: 0.15 };
const MAX_STEPS = 5;
/** The share of a weight that must show past its neighbours. */
const MIN_SHOWN = 0.3;
/**
 * In cells' worth: how hard each term is held to none. The first three are the parts' colours, each over the one
 * before. The last is the reflection, or else a weight could pass for that of another behind it.
 */
const RIDGES = [0, 0.05, 0.05, 0.3, 0.3, 0.3, 0.3, 2];

/** In cells: the step of a derivative. */
const NUDGE = 0.02;
/** A usual brightness, so that the shading's terms are near 1. */
const WOOD = 200;

/** Each cell's say in the fit, which is none where another weight shows; and whether it is clear of them all. */
function maskOf(own: Place, others: readonly Place[], { grid, camera }: Exposure, patch: Patch) {
  const make = arrayMaker(patch);
  const [mask, clear, mine, theirs] = [make().fill(1), make().fill(1), make(), make()];
  const near = others.filter((other) => overlap(patch, patchOf(other, camera, grid, 2)));
  if (near.length > 0) drawPart(BODY, own, camera, grid, patch, mine);
  for (const other of near) {
    drawPart(BODY, other, camera, grid, patch, theirs.fill(0));
    const isBehind = distance(other, camera) > distance(own, camera);
    for (let k = 0; k < mask.length; k++) {
      mask[k] *= Math.max(0, 1 - 5 * theirs[k] * (isBehind ? 1 - mine[k] : 1));
      clear[k] *= Math.max(0, 1 - 20 * theirs[k]);
    }
  }
  return { mask, clear, make };
}

/** The ways that the background may be shaded: evenly, by a soft shadow that lies off-centre, and by a reflection. */
function drawShades(
  [even, soft, softAlong, softAcross, mirrored]: Float64Array[],
  light: Float64Array,
  body: Float64Array,
  columns: number,
): void {
  const rows = light.length / columns;
  for (let row = 0, k = 0; row < rows; row++)
    for (let column = 0; column < columns; column++, k++) {
      const along = (2 * row + 1) / rows - 1;
      const across = (2 * column + 1) / columns - 1;
      light[k] /= WOOD;
      even[k] = (1 - body[k]) * light[k];
      soft[k] = even[k] * square(Math.max(0, 1 - along * along - across * across));
      softAlong[k] = soft[k] * along;
      softAcross[k] = soft[k] * across;
      mirrored[k] = Math.max(0, mirrored[k] - body[k]) * light[k];
    }
}

/** What a weight at a place would show, as terms that a plane of the frame is a sum of. All are masked. */
function modelAt(place: Place, others: readonly Place[], exposure: Exposure, patch: Patch) {
  const { grid, camera, background } = exposure;
  const [top, bottom, left, right] = patch;
  const { mask, clear, make } = maskOf(place, others, exposure, patch);
  const cell = {
    x: spacingAt(grid.xs, (top + bottom) >> 1),
    y: spacingAt(grid.ys, (left + right) >> 1),
  };
  const [parts, ...slopes] = [
    place,
    { x: place.x + NUDGE * cell.x, y: place.y },
    { x: place.x, y: place.y + NUDGE * cell.y },
  ].map((at) => PARTS.map((part) => drawPart(part, at, camera, grid, patch, make())));
  const [body, area] = [parts[0], sum(parts[0])];
  const light = cellsOf(background[0], grid, patch, make());
  const shades = [
    make(),
    make(),
    make(),
    make(),
    drawPart(REFLECTION, place, camera, grid, patch, make()),
  ];
  drawShades(shades, light, body, right - left);
  multiply(clear, body);
  for (const nudged of slopes) nudged.forEach((slope, i) => addScaled(slope, parts[i], -1));
  for (const term of [...parts, ...shades, ...slopes.flat()]) multiply(term, mask);
  const terms = [...parts, ...shades];
  const solve = solver(
    terms.map((a, i) => terms.map((b, j) => (j > i ? 0 : inner(a, b) + (i === j ? RIDGES[i] : 0)))),
  );
  return { mask, clear, make, cell, light, terms, slopes, solve, shown: sum(body) / area };
}

/** One plane's part in the normal equations for the place, once its colours and shading are solved for. */
function fitPlane(model: ReturnType<typeof modelAt>, frame: Float64Array, wood: Float64Array) {
  const { mask, clear, make, light, terms, slopes, solve } = model;
  const [body, top] = terms;
  const onTerms = (values: Float64Array): number[] => terms.map((term) => inner(term, values));
  const meanOf = (values: Float64Array, over: Float64Array): number =>
    inner(values, over) / sum(over);
  const change = multiply(addScaled(make(frame), wood, -1), mask);
  const hidden = multiply(make(wood), body);
  const rest = addScaled(make(change), hidden, 1);
  const projected = onTerms(rest);
  const amounts = solve(projected);
  const covered = addScaled(addScaled(make(), wood, -1), light, -amounts[PARTS.length]);
  const [along, across] = slopes.map((ofParts) =>
    ofParts.reduce(
      (slope, ofPart, i) => addScaled(slope, ofPart, amounts[i]),
      multiply(make(covered), ofParts[0]),
    ),
  );
  const [dx, dy] = [onTerms(along), onTerms(across)];
  const [sx, sy] = [solve(dx), solve(dy)];
  return {
    xx: inner(along, along) - dot(dx, sx),
    xy: inner(along, across) - dot(dx, sy),
    yy: inner(across, across) - dot(dy, sy),
    x: inner(along, rest) - dot(dx, amounts),
    y: inner(across, rest) - dot(dy, amounts),
    total: inner(change, change) - square(inner(change, mask)) / inner(mask, mask),
    left: inner(rest, rest) - dot(projected, amounts),
    apart: inner(change, multiply(make(change), clear)) / (sum(clear) + CELLS),
    grain: Math.max(0, inner(hidden, wood) / sum(body) - square(meanOf(wood, body))),
    colour: meanOf(frame, top),
    under: meanOf(wood, top),
    around: meanOf(frame, terms[PARTS.length]),
  };
}

/** One Gauss–Newton step, and what was found on the way. */
function stepAt(place: Place, others: readonly Place[], exposure: Exposure): Measured | undefined {
  const { grid, camera, planes, background } = exposure;
  const patch = patchOf(place, camera, grid, MARGIN);
  const sides = [patch[1] - patch[0], patch[3] - patch[2]];
  if (Math.min(...sides) < CELLS || Math.max(...sides) > MAX_SIDE) return undefined;
  const model = modelAt(place, others, exposure, patch);
  if (!(model.shown > MIN_SHOWN)) return undefined;
  const cells = (plane: Float32Array): Float64Array => cellsOf(plane, grid, patch, model.make());
  const fits = planes.map((plane, i) => fitPlane(model, cells(plane), cells(background[i])));
  const each = (key: keyof (typeof fits)[0]): number[] => fits.map((fit) => fit[key]);
  const [xx, xy, yy, x, y, left, total] = (
    ["xx", "xy", "yy", "x", "y", "left", "total"] as const
  ).map((key) => dot(PLANE_WEIGHTS, each(key)));
  const [along, across] = [yy * x - xy * y, xx * y - xy * x].map((step) =>
    clamp((NUDGE * step) / (xx * yy - xy * xy) || 0, -STEP.most, STEP.most),
  );
  return {
    x: place.x + along * model.cell.x,
    y: place.y + across * model.cell.y,
    length: CELLS * model.cell.x,
    explained: 1 - left / total,
    contrast: Math.sqrt(dot(COLOUR_WEIGHTS, each("apart"))),
    texture: Math.sqrt(fits[0].grain),
    colour: each("colour"),
    under: each("under"),
    around: each("around"),
    isSettled: hypot(along, across) < STEP.least,
  };
}

/** From a first guess, with the other weights where they are thought to be. Undefined if it is hidden. */
export function measure(
  guess: Place,
  others: readonly Place[],
  exposure: Exposure,
  steps = MAX_STEPS,
): Measured | undefined {
  const next = stepAt(guess, others, exposure);
  return !next || next.isSettled || steps === 1 ? next : measure(next, others, exposure, steps - 1);
}
