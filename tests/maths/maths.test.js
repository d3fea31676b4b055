import fc from "fast-check";
import { expect, test } from "vitest";
import { tidy } from "../../analysis/maths/decimal.ts";
import * as maths from "../../analysis/maths/elementary.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";

test.each([
  ["sin", -7, 7],
  ["cos", -7, 7],
  ["tan", -1.5, 1.5],
  ["atan", -50, 50],
  ["exp", -60, 60],
  ["log", 1e-12, 1e12],
])("%s is within a few units in the last place of the platform's", (name, min, max) => {
  const isClose = (x) =>
    Math.abs(maths[name](x) - Math[name](x)) <= 1e-15 * Math.abs(Math[name](x)) + 1e-25;
  fc.assert(fc.property(fc.double({ min, max, noNaN: true }), isClose), { seed: 1, numRuns: 500 });
  const random = seededRandom(1);
  expect(
    Array.from({ length: 5000 }, () => random.between(min, max)).filter((x) => !isClose(x)),
  ).toEqual([]);
});

test("tidy removes rounding noise, and nothing else", () => {
  expect(tidy(0.008 * 0.0254)).toBe(0.0002032);
  expect(tidy(-(0.1 + 0.2))).toBe(-0.3);
  expect(tidy(1 + 1e-13)).toBe(1 + 1e-13);
  expect(tidy(2.54e-14)).toBe(2.54e-14);
  expect(tidy(1e-30)).toBe(1e-30);
});

test("random numbers repeat by seed, differ by stream, and have the right moments", () => {
  const draw = (seed, stream) => {
    const random = seededRandom(seed, stream);
    return Array.from({ length: 50_000 }, () => random.normal());
  };
  const sample = draw(0, 0);
  expect(draw(0, 0).slice(0, 9)).toEqual(sample.slice(0, 9));
  expect(new Set([sample[0], draw(0, 1)[0], draw(1, 0)[0], draw(2 ** 32, 0)[0]]).size).toBe(4);
  const moment = (n) => sample.reduce((sum, x) => sum + x ** n, 0) / sample.length;
  expect(Math.abs(moment(1))).toBeLessThan(0.015);
  expect(Math.abs(moment(2) - 1)).toBeLessThan(0.02);
  expect(Math.abs(moment(4) - 3)).toBeLessThan(0.15);
});
