// What is known of the plank and its weights, brought up to date by each frame.

import { InputError } from "../../model/input-error.ts";
import type { Track } from "../../model/observations.ts";
import { showPercent } from "../../model/quantity.ts";
import { cameraAt, cameraOf, pixelAt, sharedErrorOf } from "../../tables/read/tracks/camera.ts";
import type { Point } from "../../tables/read/tracks/corners.ts";
import type { Frame } from "./film.ts";
import { bareWood, copyPatch, levelsOf, relevel, renew, type Levels } from "./plank/background.ts";
import { follower } from "./plank/follow.ts";
import { DIAMETER, gridOf, HEIGHT, planesFor, rectify } from "./plank/grid.ts";
import { blurOf, findOutline } from "./plank/outline.ts";
import { homographyIn, type Scene, type View } from "./plank/view.ts";
import { detect, type Detected } from "./weights/detect.ts";
import { dueAt, expectedAt, link } from "./weights/link.ts";
import { MARGIN } from "./weights/measure.ts";
import { patchOf } from "./weights/silhouette.ts";
import { tracksOf, type Trail } from "./weights/trail.ts";

/** What a weight must explain, if it lies there from the start and so has only the wood to stand out from. */
const MIN_EXPLAINED_AT_START = 0.75;
/** Along the plank. Where a pixel spans more, a weight runs together with its shadow and seems too near. */
const MAX_PIXEL = 0.6 * DIAMETER;
/** s. The whole plank is searched this often, and whenever a weight is not where it was expected. */
const SEARCH_INTERVAL = 0.12;

export function openTracker(
  first: Frame,
  corners: Point[],
  scene: Scene,
  onNote?: (note: string) => void,
) {
  const { plank } = scene;
  const { view: start, error } = findOutline(first, corners, scene, onNote);
  const homography = homographyIn(start, plank);
  const placed = cameraOf(homography, first, plank);
  if (placed.height < 12 * HEIGHT)
    throw new InputError("the camera is too low to tell where a weight is. Film from higher up");
  const follow = follower(first, start, scene, placed.focal);
  const grid = gridOf(start, scene, placed, blurOf(first, start, scene));
  const [planes, background] = [planesFor(grid), planesFor(grid)];
  rectify(first, start, scene, grid, background);
  const bare = bareWood(background, grid);
  const resting = detect(
    [],
    [],
    { grid, camera: placed, planes: background, background: bare },
    plank,
  );
  for (const found of resting.fresh)
    if (found.explained > MIN_EXPLAINED_AT_START)
      copyPatch(bare, background, grid, patchOf(found, placed, grid, MARGIN));

  const sharedError = sharedErrorOf(homography, placed, plank, error);
  const isResolved = (x: number): boolean => pixelAt(homography, x, 0)[0] < MAX_PIXEL;
  const blurred = grid.xs.filter((x) => x > 0 && x < plank.length && !isResolved(x));
  if (blurred.length > 0)
    onNote?.(
      `${showPercent((blurred[blurred.length - 1] - blurred[0]) / plank.length)} of the plank, at the end far from the camera, shows too small to measure on. A larger picture or a higher camera would add it`,
    );
  const ended: Trail[] = [];
  let alive: Trail[] = [];
  let searched = { count: 0, t: -Infinity, levels: [] as Levels };
  return {
    add(frame: Frame, t: number): View | undefined {
      const view = follow(frame);
      if (!view) return undefined;
      const camera = cameraAt(homographyIn(view, plank), placed.focal);
      const exposure = { grid, camera, planes, background };
      const due = dueAt(alive, t);
      const [expected, idle] = [expectedAt(due, t), alive.filter((each) => !due.includes(each))];
      const still = idle.map(({ last }) => last);
      const look = (rows: readonly number[]): void => {
        copyPatch(background, planes, grid, [rows[0], rows[1], 0, grid.ys.length]);
        rectify(frame, view, scene, grid, planes, rows);
      };
      // Between searches of the whole plank, only the rows round the expected weights are read.
      let found: Detected | undefined;
      if (t - searched.t < SEARCH_INTERVAL) {
        for (const rows of expected.map((place) => patchOf(place, camera, grid, 3 * MARGIN))) {
          look(rows);
          relevel(planes, searched.levels, grid, rows);
        }
        found = detect(expected, still, exposure, plank, []);
      }
      let levels: Levels | undefined;
      if (!found || found.known.includes(undefined)) {
        look([0, grid.xs.length]);
        levels = levelsOf(planes, background, grid);
        relevel(planes, levels, grid, [0, grid.xs.length]);
        found = detect(expected, still, exposure, plank);
      }
      const next = [...idle, ...link(due, expected, found, t)];
      ended.push(...alive.filter((trail) => !next.includes(trail) && trail.slidAt !== undefined));
      alive = next;
      if (levels) {
        const covered = alive.map(({ last }) => patchOf(last, camera, grid, MARGIN));
        renew(background, planes, grid, covered, {
          count: searched.count,
          seconds: t - searched.t,
        });
        searched = { count: searched.count + 1, t, levels };
      }
      return view;
    },
    tracks: (): Track[] =>
      tracksOf([...ended, ...alive], isResolved).map((track) => ({ ...track, sharedError })),
  };
}
