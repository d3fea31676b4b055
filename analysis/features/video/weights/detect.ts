// Finds the weights in a frame: where they were expected, and wherever else a spot of their size shows.

import { distance, type Place } from "../../../model/shot/weights.ts";
import { hypot, square } from "../../../maths/elementary.ts";
import { standingAt, type PlankSize } from "../../../tables/read/tracks/camera.ts";
import { CELLS, DIAMETER, HEIGHT } from "../plank/grid.ts";
import { COLOUR_WEIGHTS, MARGIN, measure, type Exposure, type Measured } from "./measure.ts";
import { overlap, patchOf } from "./silhouette.ts";

/** What was found for each weight that was expected, and the new ones. */
export interface Detected {
  known: (Measured | undefined)[];
  fresh: Measured[];
}

/** Cells are pooled in squares of this side. */
const POOL = 2;
/** Levels by which a weight differs from the plank, at least. */
const MIN_CONTRAST = 13;
/** The strongest spots of a frame are tried, up to this many. */
const MAX_SPOTS = 12;
/** What a fit must explain: to go on, to be a weight that was expected or a new one, and to need no second try. */
const MIN_EXPLAINED = { hopeful: 0.3, expected: 0.45, new: 0.6, sure: 0.9 };
/** To replace the fit where a weight was expected, another must leave under this share of what that does. */
const TRUST = 0.55;
const FIRST_STEPS = 2;
/** Weights cannot stand closer than a diameter, give or take the error of their places. */
const MIN_GAP = 0.7;

export function colourGap(a: readonly number[], b: readonly number[]): number {
  return Math.sqrt(COLOUR_WEIGHTS.reduce((sum, each, i) => sum + each * square(a[i] - b[i]), 0));
}

/** The cells where the frame's change from the background differs from that on three sides, the strongest first. */
function spotsIn({ grid, planes, background }: Exposure): [row: number, column: number][] {
  const width = grid.ys.length;
  const [rows, columns] = [grid.xs.length, width].map((count) => Math.floor(count / POOL) - 1);
  const [luma, blue, red] = planes.map((plane, i) => {
    const [wood, pooled] = [background[i], new Float32Array((rows + 1) * (columns + 1))];
    for (let row = 0, k = 0; row <= rows; row++)
      for (let at = POOL * row * width, column = 0; column <= columns; column++, at += POOL) {
        const upper = plane[at] + plane[at + 1] - wood[at] - wood[at + 1];
        const below = at + width;
        pooled[k++] = (upper + plane[below] + plane[below + 1] - wood[below] - wood[below + 1]) / 4;
      }
    return pooled;
  });
  const [next, reach] = [columns + 1, CELLS / POOL];
  const box = (plane: Float32Array, k: number): number =>
    (plane[k] + plane[k + 1] + plane[k + next] + plane[k + next + 1]) / 4;
  const colourAt = (k: number): number[] => [box(luma, k), box(blue, k), box(red, k)];
  const spots = [];
  for (let row = reach; row < rows - reach; row++)
    for (let column = reach; column < columns - reach; column++) {
      const k = row * next + column;
      if (Math.abs(luma[k]) + 2 * (Math.abs(blue[k]) + Math.abs(red[k])) < MIN_CONTRAST) continue;
      const own = colourAt(k);
      const gaps = [-1, 1, -next, next].map((way) => colourGap(own, colourAt(k + way * reach)));
      const strength = Math.min(colourGap(own, [0, 0, 0]), gaps.sort((a, b) => a - b)[1]);
      if (strength > MIN_CONTRAST) spots.push({ row, column, strength });
    }
  const peaks: [number, number][] = [];
  for (const spot of spots.sort((a, b) => b.strength - a.strength)) {
    const [row, column] = [POOL * (spot.row + 1), POOL * (spot.column + 1)];
    if (peaks.every(([r, c]) => hypot(r - row, c - column) > 0.7 * CELLS))
      peaks.push([row, column]);
    if (peaks.length > 3 * MAX_SPOTS) break;
  }
  return peaks;
}

/** A shadow is the wood's own colour, only darker. */
function isShadow({ colour, under }: Measured): boolean {
  const shade = colour[0] / under[0];
  const shaded = under.map((level) => shade * level);
  return shade > 0.45 && shade < 1 && colourGap(colour, shaded) < MIN_CONTRAST / 2;
}

/** Where something has left the background, the frame is more like its surroundings than that is. */
function isGhost({ colour, under, around }: Measured): boolean {
  return colourGap(colour, around) < colourGap(under, around) / 2;
}

/** A weight's cap may fit where its side should be, or the reverse, so a poor fit is tried from either side too. */
function bestNear(guess: Place, others: readonly Place[], exposure: Exposure, trust = 1) {
  const { camera } = exposure;
  const first = measure(guess, others, exposure, FIRST_STEPS);
  const lean = (0.6 * HEIGHT) / camera.height;
  let [best, least] = [first, 1 - trust * (1 - (first?.explained ?? 0))];
  // A top that stands out less than the whole may be the wood behind the cap.
  const isSure =
    first &&
    first.explained > MIN_EXPLAINED.sure &&
    colourGap(first.colour, first.under) > first.contrast;
  for (const share of isSure ? [] : [-lean, lean]) {
    const [x, y] = (["x", "y"] as const).map((at) => guess[at] + share * (camera[at] - guess[at]));
    const other = measure({ x, y }, others, exposure, FIRST_STEPS);
    if (other && other.explained > least) [best, least] = [other, other.explained];
  }
  if (!best || best.explained < MIN_EXPLAINED.hopeful) return undefined;
  return best.isSettled ? best : measure(best, others, exposure);
}

/** The expected weights come surest first. The resting ones are not measured. `spots` are tried for new ones. */
export function detect(
  expected: readonly Place[],
  resting: readonly Place[],
  exposure: Exposure,
  plank: PlankSize,
  spots = spotsIn(exposure),
): Detected {
  const { grid, camera } = exposure;
  const found: (Measured | undefined)[] = [];
  const besides = (i: number): Place[] => [
    ...resting,
    ...(found.filter((each, j) => each && j !== i) as Place[]),
  ];
  const touch = (a: Place, b: Place, margin: number): boolean =>
    overlap(patchOf(a, camera, grid, margin), patchOf(b, camera, grid, 0));
  const accepted = (each: Measured | undefined, i: number): Measured | undefined =>
    each &&
    each.explained > MIN_EXPLAINED[i < expected.length ? "expected" : "new"] &&
    Math.abs(each.x - plank.length / 2) < plank.length / 2 &&
    Math.abs(each.y) < plank.width / 2 &&
    each.contrast > MIN_CONTRAST + (i < expected.length ? 0 : each.texture) &&
    !isGhost(each) &&
    besides(i).every(
      (other) =>
        distance(each, other) > DIAMETER * (isShadow(each) && i >= expected.length ? 2.5 : MIN_GAP),
    )
      ? each
      : undefined;

  for (const [i, guess] of expected.entries()) {
    // Neighbours that are still to be measured may not be there at all.
    const later = expected.slice(i + 1).filter((other) => touch(guess, other, MARGIN));
    const tried = (others: Place[]) => accepted(bestNear(guess, others, exposure, TRUST), i);
    found[i] =
      tried([...besides(i), ...later]) ?? (later.length > 0 ? tried(besides(i)) : undefined);
  }
  let tries = 0;
  for (const [row, column] of spots) {
    const [others, spot] = [besides(-1), [row, row + 1, column, column + 1] as const];
    if (others.some((other) => overlap(spot, patchOf(other, camera, grid, 1)))) continue;
    if (++tries > MAX_SPOTS) break;
    const [x, y] = standingAt(camera, [grid.xs[row], grid.ys[column]]);
    found.push(accepted(bestNear({ x, y }, others, exposure), found.length));
  }

  for (let i = found.length - 1; i >= 0; i--) {
    const own = found[i];
    const j = own
      ? found.findIndex((other, k) => k !== i && other && touch(own, other, MARGIN))
      : -1;
    const other = found[j];
    if (!own || !other) continue;
    // Two that overlap may be the halves of one.
    const middle = { x: (own.x + other.x) / 2, y: (own.y + other.y) / 2 };
    const rest = besides(i).filter((each) => each !== other);
    const whole = j < i && touch(own, other, 1) ? bestNear(middle, rest, exposure) : undefined;
    if (whole && whole.explained > MIN_EXPLAINED.sure * Math.min(own.explained, other.explained))
      [found[i], found[j]] = [undefined, whole];
    // Its neighbour's place was only a guess, the first time.
    else found[i] = accepted(measure(own, besides(i), exposure), i);
  }
  const fresh = found.slice(expected.length).filter((each) => each !== undefined);
  return { known: found.slice(0, expected.length), fresh };
}
