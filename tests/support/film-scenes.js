// The films that the tracker is tried on, and how far its tracks are from what was drawn.

import { TABLE } from "./drawn-film.js";

const INCH = 0.0254;

/** Throws that follow one another closely, each in a lane of its own. */
const throwsOf = (...caps) =>
  caps.map((cap, i) => ({
    ...{ at: 0.8 + 1.1 * i, cap, run: 3.75 - 0.17 * i },
    y: [0.17, -0.19, 0.06, -0.07, 0.2, -0.2][i],
    aim: [0.004, 0, -0.002, 0.002, 0.001, -0.003][i],
  }));
const SIX = { weights: throwsOf("red", "blue", "red", "blue", "red", "blue"), seconds: 10.6 };
const REAL = {
  blotches: 0.9,
  shadow: 0.3,
  isTapered: true,
  hasHands: true,
  flicker: 0.1,
  shutter: 1 / 90,
};

export const SCENES = {
  steady: SIX,
  "hand-held": { ...SIX, shake: 1, flicker: 0.12 },
  "sideways, with dropped frames": { ...SIX, isSideways: true, dropped: 0.25 },
  "grey, green and black on blotched wood": {
    ...{ ...SIX, ...REAL },
    weights: throwsOf("grey", "green", "black", "grey", "green", "grey"),
  },
  "a wide lens": { ...SIX, lens: -0.12 },
  "from one side": {
    ...SIX,
    size: [960, 540],
    from: [2.6, 3, 2.2],
    turn: 1.47,
    pitch: 0.63,
    zoom: 0.68,
  },
  "slow motion": { weights: throwsOf("red", "blue", "red"), seconds: 7, rate: 120, slowed: 4 },
  hits: {
    seconds: 11,
    weights: [
      { x: 3.3, y: -0.035, cap: "red" },
      { at: 0.8, y: 0.17, run: 3.2, cap: "blue" },
      { at: 2, y: -0.19, run: 3.4, cap: "red", until: 7.5 },
      { at: 4.2, y: 0.17, run: 3.9, aim: -0.009, cap: "blue" },
      { at: 6.4, y: -0.04, run: 3.7, aim: 0.002, cap: "red" },
    ],
  },
  "all at once, at 320 × 568": {
    ...{ ...REAL, size: [320, 568], shake: 1, dropped: 0.15, isSideways: true, lens: -0.02 },
    seconds: 9.6,
    weights: [
      { x: 3.5, y: -0.035, cap: "green" },
      ...throwsOf("grey", "green", "red").map((each, i) => ({
        ...each,
        until: i ? Infinity : 6.5,
      })),
      { at: 4.1, y: -0.2, run: 3, cap: "black" },
      { at: 5.2, y: -0.04, run: 3.7, aim: 0.002, cap: "green" },
    ],
  },
};

/** Worse than the films that the accuracy is promised for. */
export const POOR_SCENE = {
  ...{
    ...SIX,
    ...REAL,
    size: [320, 568],
    shake: 1.5,
    gloss: 0.35,
    softness: 0.7,
    shutter: 1 / 40,
  },
  weights: throwsOf("grey", "green", "black", "red", "green", "blue"),
  codec: ["-c:v", "libx264", "-preset", "veryfast", "-crf", "27"],
};

/** The corners as a careless hand clicks them. */
export const clicked = (corners) =>
  corners.map(([u, v], i) => [u + [2, -1, 2, 1][i], v + [-1, 2, 2, -2][i]]);

/**
 * Each track is paired with the weight that it is nearest at its middle. Gives those weights, the r.m.s.
 * errors in inches beyond x = 1 m, and the least share of any weight's way beyond there that was tracked.
 */
export function errorsOf(tracks, placesAt) {
  const errors = [];
  let covered = 1;
  const weights = tracks.map(({ t, x, y }) => {
    const middle = t.length >> 1;
    const gaps = placesAt(t[middle]).map((at) =>
      at ? Math.hypot(at.x - x[middle], at.y - y[middle]) : TABLE.length,
    );
    const weight = gaps.indexOf(Math.min(...gaps));
    t.forEach((time, i) => {
      const truth = placesAt(time)[weight] || { x: Infinity, y: Infinity };
      if (truth.x > 1) errors.push([x[i] - truth.x, y[i] - truth.y]);
    });
    const way = Array.from({ length: 4000 }, (_, i) => placesAt(i / 100)[weight]?.x).filter(
      (at) => at > 1,
    );
    const span = (xs) => Math.max(...xs) - Math.max(1, Math.min(...xs));
    covered = Math.min(covered, span(x) / span(way));
    return weight;
  });
  const [along, across] = [0, 1].map(
    (axis) =>
      Math.sqrt(errors.reduce((sum, each) => sum + each[axis] ** 2, 0) / errors.length) / INCH,
  );
  return { weights, along, across, covered };
}
