import { expect, test } from "vitest";
import { GALLERY, inches, simulate } from "../../../analysis/index.ts";
import { seededRandom } from "../../../analysis/maths/statistics/random.ts";
import {
  errorOf,
  GALLERY_PLANKS,
  HARDER_PLANKS,
  powerPlank,
  randomRelease,
} from "../../support/formula-planks.js";

function expectHeld(plank, shots, tolerance) {
  const random = seededRandom(13);
  for (let i = 0; i < shots; i++) {
    const release = randomRelease(random, i);
    const end = simulate({ ...plank.shot, ...release, tolerance });
    expect(end.accuracy_m).toBe(tolerance ?? 1e-7);
    expect(errorOf(plank, release, end)).toBeLessThan(end.accuracy_m);
  }
}

test.each([2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6])(
  "a dish of power %s holds 1e-7 m, and 1e-9 m if asked",
  (n) => {
    expectHeld(powerPlank(n), 6);
    expectHeld(powerPlank(n), 2, 1e-9);
  },
);

test.each(Object.keys(GALLERY))("the gallery's %s holds 1e-7 m, and 1e-9 m if asked", (name) => {
  expectHeld(GALLERY_PLANKS[name], 6);
  expectHeld(GALLERY_PLANKS[name], 2, 1e-9);
});

test.each(Object.keys(HARDER_PLANKS))("%s holds 1e-7 m", (name) => {
  expectHeld(HARDER_PLANKS[name], 5);
});

test("a tolerance beyond reach gives the best that there is, and says so", () => {
  const plank = HARDER_PLANKS["both vary both ways"];
  const release = randomRelease(seededRandom(13), 1);
  const end = simulate({ ...plank.shot, ...release, tolerance: 1e-14 });
  expect(end.accuracy_m).toBeGreaterThan(1e-14);
  expect(end.accuracy_m).toBeLessThan(1e-11);
  expect(errorOf(plank, release, end)).toBeLessThan(end.accuracy_m);
});

test("a distance is that of a flat plank with the μ under the release", () => {
  // The work done against μ = 0.05 + 0.01 x, from x = 1 m, equals 0.06 × 4 m.
  const { x_m } = simulate({ friction: "0.05 + x/100m", crown: 0, start: 1, distance: 4 });
  expect(x_m).toBeCloseTo(Math.sqrt(36 + 48) - 5, 8);
});

const grid = (reading) => {
  const [x, y] = [
    [0, 2, 4, 6.3],
    [-0.26, -0.1, 0.1, 0.26],
  ];
  return { x, y, values: x.flatMap((along) => y.map((across) => reading(along, across))) };
};

test.each([
  ["a surface", { surface: "crown*(y/half_width)^2 + tilt*y + grade*x", tilt: 5e-4, grade: -1e-3 }],
  ["a friction", { friction: "mu", tilt: 5e-4, grade: -1e-3 }],
  [
    "a friction on a survey",
    {
      friction: "0.07",
      survey: grid((x, y) => (0.0002032 * y * y) / 0.254 ** 2 + 5e-4 * y - 1e-3 * x),
    },
  ],
  [
    "a surface under a wax map",
    { surface: "8thou*(y/10in)^2 + y/2000 - x/1000", waxMap: grid(() => 0.07) },
  ],
])("%s that spells out the plain plank gives its answer, but no closed form", (_, plank) => {
  const release = { offset: inches(5), short: inches(20), muSlope: 0.004 };
  const plain = simulate({ ...release, tilt: 5e-4, grade: -1e-3 });
  const end = simulate({ ...release, ...plank });
  expect(Math.hypot(end.x_m - plain.x_m, end.y_m - plain.y_m)).toBeLessThan(1e-7);
  expect(end).toMatchObject({ q: null, closed_form_m: null, bessel_m: null });
});
