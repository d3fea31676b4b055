import { expect, test } from "vitest";
import { openEngine } from "../../analysis/engine/engine.ts";
import { besselDrift, degrees, exactSlide, inches } from "../../analysis/index.ts";
import { setUp } from "../../analysis/model/shot/setup.ts";
import { checkExactLaw } from "../../analysis/features/verify/exact-law.ts";
import { inclineSlide } from "../../analysis/theory/incline.ts";
import { plainPlank, solve } from "../support/oracle.js";

test.each([
  { crown: inches(0.008), tilt: 0, mu: 0.07, offset: 0.127, angle: 0, speed: 2.8 },
  { crown: inches(0.05), tilt: 0.003, mu: 0.03, offset: 0.2, angle: degrees(-40), speed: 0.55 },
  { crown: inches(-0.01), tilt: -0.001, mu: 0.05, offset: 0.05, angle: degrees(-1), speed: 2 },
  { crown: inches(0.02), tilt: 0.002, mu: 0.04, offset: -0.2, angle: degrees(100), speed: 0.5 },
])("the exact law agrees with the separate solver: %o", (shot) => {
  const solved = solve(plainPlank(shot), { ...shot, start: 0.2 });
  const { x_m, y_m, time_s } = exactSlide({ ...shot, start: 0.2 });
  expect(Math.hypot(x_m - solved.x, y_m - solved.y)).toBeLessThan(1e-10);
  expect(time_s).toBeCloseTo(solved.time, 6);
});

test("with no crown it is the slide on a constant slope", () => {
  const { time, downhill, across } = inclineSlide(0.02, 0.05, 0.4, degrees(60));
  const shot = { crown: 0, tilt: -0.02, mu: 0.05, speed: 0.4, angle: degrees(30), start: 0 };
  expect(exactSlide(shot)).toMatchObject({
    x_m: expect.closeTo(across, 11),
    y_m: expect.closeTo(downhill, 11),
    time_s: expect.closeTo(time, 8),
  });
});

test("for a slight motion it is the Bessel law", () => {
  const shot = { crown: inches(0.03), offset: 1e-5, angle: 1e-6 };
  expect(exactSlide(shot).drift_m / besselDrift(shot)).toBeCloseTo(1, 7);
});

test("it has no end on a slope that beats friction, and refuses what it does not describe", () => {
  expect(exactSlide({ crown: 0, tilt: 0.02, mu: 0.01 })).toBeNull();
  for (const shot of [{ grade: 0.001 }, { muSlope: 0.01 }, { surface: "0" }])
    expect(() => exactSlide(shot)).toThrow(/needs a plain dish/);
});

test.each([0, 1])("the engine meets it to 1e-9 m on a thousand shots of seed %i", (seed) => {
  expect(checkExactLaw(seed)).toMatchObject({ ok: true });
});

test.each([
  ["crown", 1e-7],
  ["tilt", 1e-7],
  ["angle", 1e-8],
])("the check fails on an engine whose %s is out by a share of %d", (name, share) => {
  const engine = openEngine(setUp({ distance: 0 }));
  const slide = (shots, count) =>
    engine.slide({ ...shots, [name]: shots[name].map((value) => value * (1 + share)) }, count);
  expect(checkExactLaw(0, slide).ok).toBe(false);
});
