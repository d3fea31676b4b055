// Shots that between them reach every branch of the integrator and feel each of its constants, so
// that no difference between the twins can hide. They are the same whatever the seed.

import { singleJob } from "../../study/single-job.ts";
import { openEngine } from "../../engine/engine.ts";
import { exp, log } from "../../maths/elementary.ts";
import { seededRandom } from "../../maths/statistics/random.ts";
import { gridOf } from "../../model/grid.ts";
import { type Columns, columnsFrom, columnsOf, setValues } from "../../model/shot/columns.ts";
import { type Setup, setUp } from "../../model/shot/setup.ts";
import type { EngineName, Shot } from "../../model/shot/shot.ts";
import { inches } from "../../model/units.ts";
import { isSame } from "./exactness.ts";
import { type Check, exactCheck } from "./known-answers.ts";
import { randomShots, SURFACES, symmetricGrid, symmetricSetup } from "./samples.ts";

const DEEP = { crown: inches(0.25) };
const ROUGH = symmetricGrid(seededRandom(0), [-10, -5, 0, 5, 10], () => 0, inches(0.002));
const WAX_EASING = gridOf([0, 2, 4, 6.3], [-0.3, 0.3], (x) => 0.08 - 0.01 * x);

const CORNERS: readonly Shot[] = [
  // At rest on a slope that friction holds, barely fails to hold, and cannot hold.
  { crown: 0, tilt: 0.07, speed: 0 },
  ...[0.12700002, 0.1271].map((offset) => ({ ...DEEP, mu: 0.025, offset, speed: 0 })),
  { ...DEEP, mu: 0.006, offset: 0.24, speed: 0 },
  // Slower than a stall, and just faster.
  ...[7e-10, 1.5e-9].map((speed) => ({ ...DEEP, mu: 0.025, offset: 0.1271, speed })),
  // Straight up a steep grade and back, and down one that all but balances friction.
  { crown: 0, grade: 0.1, mu: 0.05, speed: 1 },
  ...[0.993, 0.985].map((share) => ({ crown: 0, grade: -0.05 * share, mu: 0.05, speed: 1e-3 })),
  { crown: 0, grade: -0.05, waxMap: WAX_EASING, start: 3, speed: 0 },
  // Along an edge, and grazing one.
  { crown: 0, offset: 0.254, distance: 2 },
  { crown: 0, tilt: -1e-12, offset: 0.254, distance: 2 },
  { crown: 0.00086, mu: 0.17, offset: -0.027, distance: 3, angle: 0.103547153114 },
  // Steering just past what collocation takes, and errors in length and in time that it only just allows.
  { crown: inches(0.035), mu: 0.04, distance: inches(240) },
  { crown: 0.00035, mu: 0.028, offset: -0.012, distance: 6, tolerance: 6e-10 },
  { crown: 0.005, mu: 0.025, offset: 0.014, distance: 0.46, tolerance: 4.5e-9 },
  {
    crown: 0.00063,
    mu: 0.032,
    muSlope: 0.043,
    offset: 0.098,
    angle: -0.77,
    distance: 0.21,
    tolerance: 4.6e-9,
  },
  // Along a wall between cells, and setting off from one to either side.
  ...[0, 0.001, -0.001].flatMap((angle) =>
    [0.3, 2, 5].map((distance) => ({ survey: ROUGH, angle, distance })),
  ),
  // Held along a kink, rebounding from a step, and clipping a small spot.
  { surface: "crown*abs(y/half_width)", offset: 1e-7, distance: 0.5 },
  { surface: "x > 3ft ? 2ft : 0", distance: 1.2, angle: 0.1 },
  { friction: "(x - 9ft)^2 + (y - 0.1in)^2 < (0.125in)^2 ? 0.3 : mu" },
  // Every function of the language.
  {
    surface: "crown*abs(y/half_width)^2.5 + 1thou*(j0(y/9in) + atan(y/1m) - log(2 + tan(y/1m)))",
    friction: "mu*min(1.2, sqrt(2 + sin(x/2m) + j1(x/1m)*cos(x/3m)))",
    offset: 0.1,
  },
];

/** It creeps on at a steady speed, until it runs out of steps. */
const ENDLESS: Shot = { crown: 0, grade: -0.05, mu: 0.05, speed: 5e-5 };

const ROUGH_SHOTS = 40;
const GENTLE_SHOTS = 2000;
const TRACED_SHOTS = 8;
const TRACED_STEPS = 40;

/** Slides in and just beyond the collocation step's range, at tolerances that it only just meets or misses. */
function gentleShots(): [Setup, Columns] {
  const setup = setUp({ length: 100, width: 4, start: 50, distance: 0 });
  const random = seededRandom(0);
  const spread = (low: number, high: number): number => exp(random.between(log(low), log(high)));
  const signed = (low: number, high: number): number =>
    (random.next() < 0.5 ? -1 : 1) * spread(low, high);
  const shots = columnsOf(setup, GENTLE_SHOTS);
  for (let row = 0; row < GENTLE_SHOTS; row++) {
    const mu = spread(0.005, 0.05);
    setValues(shots, row, {
      mu,
      muSlope: row < GENTLE_SHOTS / 2 ? 0 : mu * spread(0.03, 1),
      crown: inches(signed(0.01, 0.25)),
      tilt: mu * signed(0.003, 0.15),
      offset: signed(0.001, 2),
      angle: signed(0.001, 3),
      distance: spread(0.3, 40),
      tolerance: spread(1e-13, 1e-4),
    });
  }
  return [setup, shots];
}

/** For each shot, its end; and for the first `traced`, the steps of its path too. */
function bitsOf(setup: Setup, shots: Columns, traced: number, name: EngineName): number[][] {
  const engine = openEngine({ ...setup, engine: name });
  const { x, y, drift, time, steps, fate } = engine.slide(shots, shots.mu.length);
  const ends = Array.from(x, (_, row) => [x, y, drift, time, steps, fate].map((each) => each[row]));
  return ends.map((end, row) => {
    const segments =
      row < traced ? engine.trace(columnsFrom(shots, row), undefined, TRACED_STEPS).segments : [];
    return end.concat(segments.flatMap((segment) => [...segment]));
  });
}

/** Whether the twins agree, shot by shot. */
function compare(setup: Setup, shots = columnsOf(setup, 1), traced = TRACED_SHOTS): boolean[] {
  const twin = bitsOf(setup, shots, traced, "reference");
  return bitsOf(setup, shots, traced, "wasm").map((bits, row) => isSame(bits, twin[row]));
}

export function checkCorners(): Check {
  const surfaces = SURFACES.map((surface) => symmetricSetup(surface, 0));
  const agreements = [
    ...CORNERS.map((shot) => compare(setUp(shot))),
    ...surfaces.map((setup) => compare(setup, randomShots(setup, ROUGH_SHOTS, 0))),
    compare(...gentleShots()),
    compare(setUp(ENDLESS), undefined, 0),
  ].flat();
  const failures = agreements.filter((agrees) => !agrees).length;
  return exactCheck(
    "Wasm equals the reference in every bit (corner cases and paths)",
    failures,
    agreements.length,
  );
}

export const cornersJob = singleJob("corners", checkCorners);
