import { expect, test } from "vitest";
import { inverse, solver } from "../../analysis/maths/linear.ts";
import { modelOf } from "../../analysis/features/fit/fit.ts";
import { estimate } from "../../analysis/features/fit/solving/estimate.ts";
import { engineTracer, flatTracer } from "../../analysis/features/fit/solving/tracers.ts";
import { trialsOf } from "../../analysis/features/fit/solving/trials.ts";
import { ORDINARY_TABLE, slide, syntheticTracks } from "../support/tracks.js";

const tracks = syntheticTracks(ORDINARY_TABLE, 0, { shots: 60, points: 5 });
const { free, setup } = modelOf({ free: ["mu", "mu-slope", "crown", "tilt"] });

function fitted(finish) {
  const trace = engineTracer(setup, finish);
  let paths = 0;
  const trials = trialsOf(tracks, 0, (...shot) => (paths++, trace(...shot)));
  const plank = { mu: 0.0705, muSlope: 0, crown: 0.00022, tilt: 1e-4 };
  const releases = trials.map(({ release }) => release);
  return { ...estimate(trials, free, { plank, releases }, finish), paths };
}

test("many short tracks cost two sets of derivatives each, and get the fit to the last digit's answer", () => {
  const [quick, fine] = [fitted("quick"), fitted("fine")];
  expect(quick.paths / tracks.length).toBeLessThan(25);
  for (const { key, notable } of free)
    expect(Math.abs(quick.plank[key] - fine.plank[key]) / notable, key).toBeLessThan(0.005);
});

test("the flat plank's closed form follows RK4 steps", () => {
  const flat = { mu: 0.06, muSlope: 0, crown: 0, tilt: 0 };
  const course = flatTracer(flat, { start: 0.1, offset: 0.02, speed: 2, angle: 0.01 });
  const path = slide(flat, [0.1, 0.02, 2 * Math.cos(0.01), 2 * Math.sin(0.01)]);
  for (const [time, x, y] of [path[1000], [99, ...path.at(-1).slice(1)]]) {
    expect(course.at(time).x).toBeCloseTo(x, 5);
    expect(course.at(time).y).toBeCloseTo(y, 5);
  }
});

test("a small system is solved, and a singular one as by its inverse", () => {
  const regular = [
    [4, 2, 1],
    [2, 5, 3],
    [1, 3, 6],
  ];
  solver(regular)([3, 1, 13]).forEach((each, i) => expect(each).toBeCloseTo([1, -2, 3][i], 12));
  const singular = [
    [1, 1],
    [1, 1],
  ];
  expect(solver(singular)([1, 0])).toEqual(inverse(singular).map(([first]) => first));
  for (const each of solver(singular)([2, 2])) expect(each).toBeCloseTo(1, 6);
});
