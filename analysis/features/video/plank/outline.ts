// The plank in the first frame: the corners that were clicked, refined on its edges.

import { clamp } from "../../../maths/elementary.ts";
import { median } from "../../../maths/statistics/median.ts";
import { dot } from "../../../maths/linear.ts";
import { InputError, listed } from "../../../model/input-error.ts";
import { cameraOf, fromMiddle } from "../../../tables/read/tracks/camera.ts";
import { CORNER_NAMES, type Point } from "../../../tables/read/tracks/corners.ts";
import { lumaAt, type Frame } from "../film.ts";
import { fitView, homographyIn, LENS, offsetsFrom, plankCorners, projector } from "./view.ts";
import { sitesOf, strideOf, type Scene, type Sighting, type Site, type View } from "./view.ts";

const SIDE_NAMES = ["shooter's end", "right side", "scoring end", "left side"];
/** In strides: how far each round looks for an edge. */
const REACHES = [7, 7, 7, 3, 2];
/** Levels of brightness across an edge, at least. */
const MIN_CONTRAST = 10;
/** In strides: the error of a click, and of an edge that has been fitted. */
const ERROR = { click: 1.5, edge: 0.2 };
/** In strides. An edge that strays further from the fitted one is another edge, or is bent. */
const MAX_STRAY = 1.2;
/** How much a click, and a lens with no bulge, count beside a sighting of an edge. */
const PRIOR = { click: 0.03, lens: 0.004 };

/** A site's normal points inward. Wood is mostly the paler, and the rail beyond its gutter is no edge of it. */
const strengthOf = (rise: number): number => Math.max(rise, -rise / 3);

/** The steepest change of brightness near a site, as the centroid of its slope. */
function edgeNear(frame: Frame, site: Site, [u, v]: Point, reach: number): Sighting[] {
  const [[du, dv], stride] = [site.normal, strideOf(frame)];
  const step = stride / 4;
  const at = (k: number): number =>
    [-2, -1, 0, 1, 2].reduce(
      (sum, aside) =>
        sum + lumaAt(frame, u + k * step * du - aside * dv, v + k * step * dv + aside * du) / 5,
      0,
    );
  let best = { k: 0, rise: 0 };
  for (let k = -4 * reach; k <= 4 * reach; k++) {
    const rise = at(k + 3) - at(k - 3);
    if (strengthOf(rise) > strengthOf(best.rise)) best = { k, rise };
  }
  let [sum, moment] = [0, 0];
  for (let k = best.k - 7; k <= best.k + 7; k++) {
    const slope = Math.max(0, (at(k + 1) - at(k - 1)) / best.rise);
    sum += slope;
    moment += slope * k;
  }
  if (Math.abs(best.rise) < MIN_CONTRAST) return [];
  return [[site, dot(site.normal, [u, v]) + (step * moment) / sum]];
}

/** In pixels: the standard deviation of the blur that gives the sides their steepest slope. */
export function blurOf(frame: Frame, view: View, scene: Scene): number {
  const [project, stride] = [projector(view, scene), strideOf(frame)];
  const widths = sitesOf(view, scene).map(({ x, y, normal }) => {
    const [u, v] = project(x, y);
    const rise = (reach: number): number =>
      lumaAt(frame, u + reach * normal[0], v + reach * normal[1]) -
      lumaAt(frame, u - reach * normal[0], v - reach * normal[1]);
    return Math.abs(rise(3 * stride) / (rise(0.25) / 0.5)) || 0;
  });
  return clamp(median(widths) / Math.sqrt(2 * Math.PI), 0.5, 1.5 * stride);
}

/** Throws unless a camera above the plank could see its corners there. */
export function checkCorners(corners: readonly Point[], { picture, plank }: Scene): void {
  const homography = homographyIn(fromMiddle(corners, picture).flat(), plank);
  if (cameraOf(homography, picture, plank).height < 0)
    throw new InputError(
      `left and right are swapped. They are as the shooter sees them, in turn: ${CORNER_NAMES.join(", ")}`,
      "corners",
    );
}

/** The view that meets the edges of some sides, and those of them that it does not meet. */
function fitSides(frame: Frame, clicked: readonly Point[], scene: Scene, sides: number[]) {
  let view: View = [...fromMiddle(clicked, frame).flat(), 0];
  const sites = sitesOf(view, scene).filter(({ side }) => sides.includes(side));
  const priors = (tried: View): number[] => {
    const project = projector(tried, scene);
    const shifts = plankCorners(scene.plank).flatMap(([x, y], i) =>
      project(x, y).map((value, axis) => PRIOR.click * (value - clicked[i][axis])),
    );
    return [...shifts, PRIOR.lens * tried[LENS]];
  };
  let sightings: Sighting[] = [];
  for (const reach of REACHES) {
    const project = projector(view, scene);
    sightings = sites.flatMap((site) => edgeNear(frame, site, project(site.x, site.y), reach));
    view = fitView(view, scene, sightings, priors);
  }
  const offsets = offsetsFrom(view, scene, sightings);
  const met = sightings.filter((_, i) => Math.abs(offsets[i]) < MAX_STRAY * strideOf(frame));
  const unmet = sides.filter((side) => {
    const count = (some: Site[]): number => some.filter((site) => site.side === side).length;
    return 2 * count(met.map(([site]) => site)) < count(sites);
  });
  return { view, unmet };
}

/** `error` is that of its edges, in pixels. */
export function findOutline(
  frame: Frame,
  clicked: readonly Point[],
  scene: Scene,
  onNote?: (note: string) => void,
): { view: View; error: number } {
  const sides = [...SIDE_NAMES.keys()];
  const { view, unmet } = fitSides(frame, clicked, scene, sides);
  if (unmet.length === 0) return { view, error: strideOf(frame) * ERROR.edge };
  const names = listed(
    unmet.map((side) => SIDE_NAMES[side]),
    "or",
  );
  if (unmet.some((side) => side % 2 === 1))
    throw new InputError(
      `no straight edge was found along the plank's ${names}. Put the corners on those of the wood, in the first frame. If its edges look bent, film with the ordinary lens, not the wide one`,
      "corners",
    );
  // What is found along an end that does not show is the wood's grain, and the clicks know better.
  onNote?.(`no edge shows at the plank's ${names}, so that is taken to lie where it was marked`);
  const seen = sides.filter((side) => !unmet.includes(side));
  return { view: fitSides(frame, clicked, scene, seen).view, error: strideOf(frame) * ERROR.click };
}
