// Narrow features, jumps, kinks and laws of speed.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inches, readWaxMap, simulate } from "../../../analysis/index.ts";
import { seededRandom } from "../../../analysis/maths/statistics/random.ts";
import { fixture, fixtureRows } from "../../support/files.js";
import { errorOf } from "../../support/formula-planks.js";
import { FEATURE_KINDS, narrowFeature } from "../../support/narrow-features.js";

const G = 9.80665;
const FLAT = { crown: 0, speed: 2.8 };
const BARE_END = inches(6) + 2.8 ** 2 / (2 * 0.07 * G);

test.each(fixtureRows("friction-laws.csv"))("$friction meets its reference", (row) => {
  const shot = { offset: inches(5), speed: 2.8, friction: row.friction };
  const end = simulate(shot);
  expect(Math.hypot(end.x_m - row.x_m, end.y_m - row.y_m)).toBeLessThan(1e-8);
  expect(Math.abs(end.time_s - row.time_s)).toBeLessThan(1e-6);
  expect(simulate({ ...shot, engine: "reference" })).toEqual(end);
});

test.each(FEATURE_KINDS)("random %s hold 1e-7 m against the slow solver", (kind) => {
  const random = seededRandom(21);
  for (let i = 0; i < 6; i++) {
    const { plank, release } = narrowFeature(kind, random, i);
    expect(errorOf(plank, release, simulate({ ...plank.shot, ...release }))).toBeLessThan(1e-7);
  }
});

// On a flat plank, a strip takes its width times its excess μ, over μ, off the slide.
test.each([
  ["x > a && x < a + w ? 0.3 : mu", 0.23],
  ["abs(x - a) < w/2 ? 0.3 : mu", 0.23],
  ["(x - a)*(x - a - w)*(x - a - 1ft)*(x - a - 1ft - w) < 0 ? 0.3 : mu", 0.46],
  ["cos((x - a)/3m) > cos(w/6m) ? 0.3 : mu", 0.23],
  ["mu + 0.2*max(0, 1 - abs(x - a)/w)", 0.2],
  ["mu + 0.2*exp(-((x - a)/w)^2)", 0.2 * Math.sqrt(Math.PI)],
])("%s is found wherever it lies, down to a thousandth of an inch", (friction, excess) => {
  for (let i = 0; i < 60; i++) {
    const [a, w] = [inches(20 + 3.1 * i), inches([0.25, 0.03, 0.001][i % 3])];
    const { x_m } = simulate({ ...FLAT, friction, let: { a: `${a}m`, w: `${w}m` } });
    expect(Math.abs(x_m - (BARE_END - (w * excess) / 0.07))).toBeLessThan(1e-7);
  }
});

test("a sharp tanh, written with exponentials that would overflow, is the step that it nears", () => {
  const tanh = "(exp((x - 100in)/0.01in) - 1)/(exp((x - 100in)/0.01in) + 1)";
  const [smooth, sharp] = [tanh, "(x > 100in ? 1 : -1)"].map((step) =>
    simulate({ ...FLAT, speed: 2.5, friction: `mu + 0.01*${step}` }),
  );
  expect(smooth.x_m).toBeCloseTo(sharp.x_m, 7);
});

test("a step up takes height / μ off the slide, and one too high turns the weight back", () => {
  const endOver = (step) =>
    simulate({ surface: `x > 100in ? ${step} : 0`, distance: inches(150) }).x_m;
  expect(endOver("7thou")).toBeCloseTo(inches(156 - 0.1), 7);
  expect(endOver("2ft")).toBeCloseTo(inches(100 - 56), 7);
});

test.each([
  { surface: "crown*abs(y/half_width)", offset: 1e-14 },
  { surface: "crown*abs(y/half_width)", offset: 1e-9 },
  { surface: "crown*abs(y/half_width) + 0.0003*y" },
  { surface: "0.003*y + (y < 0 ? 5thou : 0)", offset: 1e-10 },
])("a weight held along a kink or a jump runs straight, and ends: %j", (shot) => {
  const end = simulate({ ...shot, speed: 2.8 });
  expect(end).toMatchObject({ fate: "rest", accuracy_m: 1e-7 });
  expect(Math.hypot(end.x_m - BARE_END, end.y_m)).toBeLessThan(1e-7);
});

test("a weight comes to rest in a groove whose walls are too steep to hold it", () => {
  const end = simulate({ surface: "0.2*abs(x - 100in)", start: 2, speed: 0 });
  expect([end.fate, end.x_m]).toEqual(["rest", expect.closeTo(inches(100), 7)]);
});

test("a weight comes to rest in a cusp, where the slope is infinite", () => {
  const end = simulate({ surface: "0.15in*sqrt(abs(y/half_width))", offset: 0.008, speed: 0.3 });
  expect([end.fate, end.y_m]).toEqual(["rest", expect.closeTo(0, 7)]);
});

test("a weight held at a jump in the law of speed says what accuracy was reached", () => {
  const end = simulate({
    friction: "speed > 2m/s ? 0.1 : 0.02",
    crown: 0,
    grade: -0.05,
    start: 5,
    speed: 2,
  });
  expect(end.fate).toBe("off-end");
  expect(end.accuracy_m).toBeGreaterThan(1e-7);
  expect(Math.abs(2 * end.time_s - (inches(248) - 5))).toBeLessThan(end.accuracy_m);
});

test("a shot released on the very edge of a lane takes the side that it turns to", () => {
  const shot = { offset: inches(5), speed: 2.8 };
  const inLane = simulate({ ...shot, friction: "y < 5in ? 0.1 : mu" });
  expect(inLane.x_m).toBeCloseTo(simulate({ ...shot, mu: 0.1 }).x_m, 8);
});

test("a creeping weight ends where the slope equals μ", () => {
  const end = simulate({
    friction: "mu",
    crown: inches(0.25),
    mu: 0.01,
    muSlope: 1,
    offset: 0.2,
    speed: 0,
  });
  expect([end.fate, end.y_m]).toEqual(["rest", expect.closeTo(inches(2), 6)]);
});

test("static friction holds a weight on a slope that it slides down once it moves", () => {
  const slope = { friction: "speed > 0 ? mu : 2*mu", crown: 0, start: 3 };
  expect(simulate({ ...slope, grade: -0.1, speed: 0 })).toMatchObject({ x_m: 3, fate: "rest" });
  expect(simulate({ ...slope, grade: -0.1, speed: 0.01 }).fate).toBe("off-end");
  expect(simulate({ ...slope, grade: 0.1, speed: 1 }).x_m).toBeCloseTo(3 + 1 / (2 * 0.17 * G), 7);
});

test("a distance takes in the law of speed", () => {
  const law = { friction: "0.05 + 0.01*speed/(1m/s)", crown: 0 };
  expect(simulate({ ...law, distance: 4 })).toMatchObject({
    x_m: expect.closeTo(inches(6) + 4, 7),
    speed_m_s: expect.closeTo(simulate({ mu: 0.05, muSlope: 0.01, distance: 4 }).speed_m_s, 8),
  });
  const stepped = { friction: "speed < 1m/s ? 0.1 : 0.05", distance: 4 };
  expect(simulate(stepped).speed_m_s).toBeCloseTo(Math.sqrt(0.5 + 0.4 * G), 8);
});

test("a dry patch between close readings shortens the slide", () => {
  const waxMap = readWaxMap(readFileSync(fixture("inputs/wax-dry-patch.csv")));
  expect(simulate({ waxMap, speed: 2.7, offset: inches(5) }).x_m / inches(1)).toBeCloseTo(213.3, 1);
});
