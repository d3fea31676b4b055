import { expect, test } from "vitest";
import { besselDrift, closedFormDrift, inches, simulate } from "../../analysis/index.ts";
import { besselLaw, FOCUS_Q } from "../../analysis/theory/drift.ts";
import { besselJ } from "../support/bessel.js";

test.each([0.01, 0.3, 2, 8.9, 9.1, 120, 5000])(
  "the Bessel law at q = %d matches Bessel's integral",
  (q) => {
    const root = Math.sqrt(q);
    expect(besselLaw(q, 1, 0, 0)).toBeCloseTo(1 - besselJ(0, 2 * root), 12);
    expect(besselLaw(q, 0, 1, Math.PI / 2)).toBeCloseTo(1 - besselJ(1, 2 * root) / root, 12);
  },
);

test("a convex plank gives the modified functions, and the focus is the first zero of J₀", () => {
  expect(besselLaw(-1, 1, 0, 0)).toBeCloseTo(1 - 2.279585302336067, 13);
  expect(besselJ(0, 2 * Math.sqrt(FOCUS_Q))).toBeCloseTo(0, 13);
});

test.each([
  [0.004, 0.12, 2],
  [0.008, 0.07, 7],
  [0.008, 0.04, 13],
])("at crown %d in and μ %d the closed form overshoots by %d%", (crown, mu, percent) => {
  const shot = { crown: inches(crown), mu, offset: inches(5), distance: inches(240) };
  const result = simulate(shot);
  expect(closedFormDrift(shot)).toBeCloseTo(inches((crown * 240 * 5) / (mu * 100)), 15);
  expect(Math.round(100 * (result.closed_form_m / result.drift_m - 1))).toBe(percent);
  expect(result.bessel_m).toBe(besselDrift(shot));
});

test.each([
  [{ angle: 0.001 }, false, true],
  [{ tilt: 0.001 }, false, false],
  [{ grade: 0.001 }, false, false],
  [{ muSlope: 0.01 }, false, false],
  [{ distance: 9 }, false, false],
  [{ crown: -0.0001 }, true, true],
])("the formulas are null where they do not apply: %j", (shot, hasClosedForm, hasBessel) => {
  const { closed_form_m, bessel_m } = simulate({ offset: 0.1, ...shot });
  expect([closed_form_m !== null, bessel_m !== null]).toEqual([hasClosedForm, hasBessel]);
});
