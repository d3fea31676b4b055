import { expect, test } from "vitest";
import { gridValue, packHeights, packWax } from "../../analysis/engine/packed-grid.ts";
import { inches, simulate } from "../../analysis/index.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { gridOf } from "../../analysis/model/grid.ts";

const X = [0, 0.4, 1.9, 3, 5.2, 6.3];
const Y = [-0.25, -0.2, -0.03, 0.1, 0.17, 0.25];

test.each([2, 3, 4, 5, 6])(
  "%d uneven lines each way reproduce any polynomial that they can hold",
  (lines) => {
    const degree = Math.min(3, lines - 1);
    const surface = (x, y) => (1 + 0.3 * x) ** degree * (0.2 - y) ** degree + x - y;
    const [x, y] = [X, Y].map((all) => [...all.slice(0, lines - 1), all.at(-1)]);
    const packed = packHeights(gridOf(x, y, surface));
    for (const [atX, atY] of [
      [0.1, -0.24],
      [2.2, 0],
      [6, 0.2],
      [3, 0.1],
    ])
      expect(gridValue(packed, atX, atY)).toBeCloseTo(surface(atX, atY), 12);
  },
);

test("readings that stop short of the edges still give a plain plank's shot", () => {
  const plank = { crown: inches(0.01), tilt: 0.0005, grade: -0.0003 };
  const survey = gridOf(
    [1, 2, 3.5, 4.5],
    [-0.15, 0, 0.1],
    (x, y) => plank.crown * (y / 0.254) ** 2 + plank.tilt * y + plank.grade * x,
  );
  const shot = { offset: 0.23, distance: 5.8 };
  expect(simulate({ ...shot, survey }).y_m).toBeCloseTo(simulate({ ...shot, ...plank }).y_m, 7);
});

test("the slope has no jump where the readings end", () => {
  const packed = packHeights(gridOf(X, Y, (x, y) => Math.sin(3 * x + 20 * y)));
  const jump = (at, step) => (at(step) - 2 * at(0) + at(-step)) / step;
  expect(Math.abs(jump((d) => gridValue(packed, 6.3 + d, 0.05), 1e-7))).toBeLessThan(1e-4);
  expect(Math.abs(jump((d) => gridValue(packed, 2, -0.25 + d), 1e-8))).toBeLessThan(1e-4);
});

test("a grid that is changed between shots is read afresh", () => {
  const survey = { x: [0, 6.3], y: [-0.254, 0.254], values: [0, 0, 0, 0] };
  expect(simulate({ survey }).drift_m).toBe(0);
  survey.values = [0, 0.001, 0, 0.001];
  expect(simulate({ survey }).drift_m).toBeGreaterThan(0.01);
});

test("distance on a wax map takes μ at the release point", () => {
  const waxMap = gridOf([0, 6.3], [-0.254, 0.254], (x, y) => 0.05 + 0.01 * x + 0.1 * y);
  expect(simulate({ waxMap, start: 1, offset: 0.1, distance: 2 }).speed_m_s).toBeCloseTo(
    Math.sqrt(2 * 0.07 * 9.80665 * 2),
    12,
  );
});

test("a wax map reproduces a plane, and stays within the four readings round each point", () => {
  const random = seededRandom(3);
  const [rough, plane] = [
    gridOf(X, Y, () => random.between(0.005, 1)),
    (x, y) => 0.1 + 0.01 * x - 0.2 * y,
  ];
  const [roughCells, planeCells] = [packWax(rough), packWax(gridOf(X, Y, plane))];
  for (let trial = 0; trial < 500; trial++) {
    const [x, y] = [random.between(0, 6.3), random.between(-0.25, 0.25)];
    const [i, j] = [X.findLastIndex((line) => line <= x), Y.findLastIndex((line) => line <= y)];
    const around = [0, 1, Y.length, Y.length + 1].map((at) => rough.values[i * Y.length + j + at]);
    expect(gridValue(roughCells, x, y)).toBeGreaterThanOrEqual(Math.min(...around));
    expect(gridValue(roughCells, x, y)).toBeLessThanOrEqual(Math.max(...around));
    expect(gridValue(planeCells, x, y)).toBeCloseTo(plane(x, y), 14);
  }
  expect(gridValue(roughCells, 9, -1)).toBe(rough.values.at(-Y.length));
});
