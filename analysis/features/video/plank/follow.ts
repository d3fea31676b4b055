// Follows the plank from frame to frame, by matching the brightness across its edges with the first
// frame's. After Harris and Stennett, RAPiD: a video rate object tracker (1990).

import { dot } from "../../../maths/linear.ts";
import { distortionOf } from "../../../tables/read/tracks/camera.ts";
import { lumaAt, type Frame } from "../film.ts";
import { fitView, homographyIn, LENS, peakNear, projector, sitesOf, strideOf } from "./view.ts";
import type { Scene, Sighting, Site, View } from "./view.ts";

/** In strides: a profile's length either side of its edge, and how far it is looked for. */
const HALF = 4;
const REACH = { near: 3, jolt: 12, lost: 48 };
/** The likeness of a profile that is taken for the same, and the share of them that must be found. */
const MIN_LIKENESS = 0.75;
const MIN_FOUND = 0.5;
/** Squared levels of brightness. A flatter profile shows no edge. */
const MIN_ENERGY = 150;
/** How much the last view counts, and the plank's keeping its shape, where edges are hidden. */
const PRIOR = { last: 0.01, shape: 30 };

interface Profile extends Site {
  levels: Float64Array;
  energy: number;
  /** Where it seems to lie in its own frame, as the peak is lopsided. */
  bias: number;
}

function levelsAcross(frame: Frame, { normal }: Site, at: readonly number[], reach: number) {
  const [levels, stride] = [new Float64Array(2 * reach + 1), strideOf(frame)];
  for (let k = -reach; k <= reach; k++)
    levels[k + reach] = lumaAt(
      frame,
      at[0] + k * stride * normal[0],
      at[1] + k * stride * normal[1],
    );
  return levels;
}

/** At each shift: 1 for the same profile, whatever its mean, and nearly so under another exposure. */
function likenesses({ levels, energy }: Pick<Profile, "levels" | "energy">, seen: Float64Array) {
  const all = new Float64Array(seen.length - 2 * HALF);
  for (let shift = 0; shift < all.length; shift++) {
    let sum = 0;
    let squares = 0;
    let product = 0;
    for (let k = 0; k < levels.length; k++) {
      const level = seen[shift + k];
      sum += level;
      squares += level * level;
      product += level * levels[k];
    }
    all[shift] = (2 * product) / (energy + squares - (sum * sum) / levels.length);
  }
  return all;
}

/** Gives each later frame's view, or undefined for one in which the plank is not to be found. */
export function follower(first: Frame, start: View, scene: Scene, focal: number) {
  const stride = strideOf(first);
  const inFirst = projector(start, scene);
  const profiles = sitesOf(start, scene).flatMap((site): Profile[] => {
    const seen = levelsAcross(first, site, inFirst(site.x, site.y), HALF + 1);
    const mean = seen.subarray(1, -1).reduce((a, b) => a + b) / (2 * HALF + 1);
    const levels = seen.subarray(1, -1).map((level) => level - mean);
    const energy = dot(levels, levels);
    const bias = peakNear(likenesses({ levels, energy }, seen), 1) - 1;
    return energy < MIN_ENERGY ? [] : [{ ...site, levels, energy, bias }];
  });
  const shapeOf = (view: View) => distortionOf(homographyIn(view, scene.plank), focal);
  const shape = shapeOf(start);

  function search(frame: Frame, view: View, reach: number) {
    const project = projector(view, scene);
    return profiles.map((profile) => {
      const at = project(profile.x, profile.y);
      const scores = likenesses(profile, levelsAcross(frame, profile, at, reach + HALF));
      return { profile, at, scores };
    });
  }

  /** Moved bodily, to where the most edges agree. */
  function shifted(frame: Frame, view: View, reach: number): View {
    const found = search(frame, view, Math.ceil(1.5 * reach));
    let best = { votes: -Infinity, shift: [0, 0] };
    for (let du = -reach; du <= reach; du++)
      for (let dv = -reach; dv <= reach; dv++) {
        let votes = 0;
        for (const { profile, scores } of found) {
          const along = du * profile.normal[0] + dv * profile.normal[1];
          votes += scores[Math.round(along) + (scores.length >> 1)];
        }
        if (votes > best.votes) best = { votes, shift: [du, dv] };
      }
    return view.map((value, i) => (i === LENS ? value : value + stride * best.shift[i % 2]));
  }

  function refined(frame: Frame, from: View, rounds = 3): View | undefined {
    const sightings: Sighting[] = [];
    for (const { profile, at, scores } of search(frame, from, REACH.near)) {
      const best = scores.indexOf(Math.max(...scores));
      if (scores[best] < MIN_LIKENESS || best === 0 || best === scores.length - 1) continue;
      const shift = peakNear(scores, best) - REACH.near - profile.bias;
      sightings.push([profile, dot(profile.normal, at) + stride * shift]);
    }
    // A move along the sides shows only at the ends.
    const isFound = sightings.some(([{ side }]) => side % 2 === 0) || !hasEnds;
    if (!isFound || sightings.length < MIN_FOUND * profiles.length) return undefined;
    const view = fitView(from, scene, sightings, (tried) => [
      ...tried.map((value, i) => (i === LENS ? 1e3 : PRIOR.last) * (value - from[i])),
      ...shapeOf(tried).map((value, i) => PRIOR.shape * stride * (value - shape[i])),
    ]);
    const isSettled = view.every((value, i) => Math.abs(value - from[i]) < stride / 4);
    return isSettled || rounds === 1 ? view : refined(frame, view, rounds - 1);
  }

  const hasEnds = profiles.some(({ side }) => side % 2 === 0);
  let last = start;
  return (frame: Frame): View | undefined => {
    const view =
      refined(frame, last) ??
      refined(frame, shifted(frame, last, REACH.jolt)) ??
      refined(frame, shifted(frame, last, REACH.lost));
    last = view ?? last;
    return view;
  };
}
