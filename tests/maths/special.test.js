import { expect, test } from "vitest";
import { j0, j1 } from "../../analysis/maths/bessel.ts";
import { pow } from "../../analysis/maths/power.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { besselJ } from "../support/bessel.js";

test("J₀ and J₁ match Bessel's integral, on both sides of each change of method", () => {
  for (let x = -60; x <= 60; x += 0.0625) {
    expect(Math.abs(j0(x) - besselJ(0, x))).toBeLessThan(3e-15);
    expect(Math.abs(j1(x) - besselJ(1, x))).toBeLessThan(3e-15);
  }
  expect(j1(1e-200)).toBe(5e-201);
});

test("a power is within two units in the last place of the platform's", () => {
  const random = seededRandom(1);
  let worst = 0;
  for (let i = 0; i < 20_000; i++) {
    const size = [0.01, 1, 30, 700][i % 4];
    const base = Math.exp(random.between(-size, size));
    const exponent = random.between(-1, 1) * Math.min(700 / size, 100);
    worst = Math.max(worst, Math.abs(pow(base, exponent) / base ** exponent - 1));
  }
  expect(worst).toBeLessThan(2 * Number.EPSILON);
});

test("powers that a double can hold are exact", () => {
  for (const [base, exponent, power] of [
    [10, 15, 1e15],
    [-3, 7, -2187],
    [-2, -6, 1 / 64],
    [4, 2.5, 32],
    [2, -1074, 5e-324],
    [5e-324, 1.5, 0],
    [0, 2.5, 0],
    [0, -2, Infinity],
    [0, 0, 1],
    [2, 1024, Infinity],
    [0.5, Infinity, 0],
    [-8, 1 / 3, NaN],
  ]) {
    expect(pow(base, exponent)).toBe(power);
  }
});
