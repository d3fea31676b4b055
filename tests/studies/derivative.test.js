// d(RESULT, INPUT), against calculus and against differences of the separate solver.

import { expect, test } from "vitest";
import { inches, simulate } from "../../analysis/index.ts";
import { besselJ } from "../support/bessel.js";
import { plainPlank, solve } from "../support/oracle.js";

const G = 9.80665;
const HALF_WIDTH = inches(10);

function d(formula, shot) {
  const result = simulate({ ...shot, column: { slope: formula } });
  return result[Object.keys(result).find((field) => field.startsWith("slope"))];
}

test.each([0, 0.004, 0.016, 0.04])(
  "for a small offset and a crown of %d in, it is the Bessel law's",
  (crown) => {
    const shot = { crown: inches(crown), mu: 0.05, offset: inches(0.05), distance: 5 };
    const perCrown = shot.distance / (shot.mu * HALF_WIDTH ** 2);
    const root = Math.sqrt(shot.crown * perCrown);
    const perQ = shot.offset * (root === 0 ? 1 : besselJ(1, 2 * root) / root);
    expect(d("d(drift, crown)", shot) / (perQ * perCrown)).toBeCloseTo(1, 5);
  },
);

const SHOT = {
  crown: inches(0.02),
  tilt: 0.0005,
  grade: 0.001,
  mu: 0.06,
  muSlope: 0,
  offset: 0.15,
  angle: -0.01,
  speed: 2.3,
};

function oracleDrift(shot, slope) {
  const plank = { ...plainPlank(shot), ...(slope && { slope: (x, y) => slope(x, y, shot) }) };
  const { x, y } = solve(plank, { ...shot, start: inches(6) });
  return (x - inches(6)) * Math.sin(shot.angle) - (y - shot.offset) * Math.cos(shot.angle);
}

function expectOracle(input, name, step, more = {}, slope = undefined) {
  const [up, down] = [step, -step].map((by) =>
    oracleDrift({ ...SHOT, [name]: SHOT[name] + by }, slope),
  );
  expect(
    Math.abs(d(`d(drift, ${input})`, { ...SHOT, ...more }) / ((up - down) / (2 * step)) - 1),
  ).toBeLessThan(1e-5);
}

test.each([
  ["crown", "crown", 1e-7],
  ["mu", "mu", 1e-5],
  ["mu_slope", "muSlope", 1e-5],
  ["tilt", "tilt", 1e-6],
  ["angle", "angle", 1e-5],
  ["speed", "speed", 1e-4],
])("by %s, on a sloping plank, it is the separate solver's", (input, name, step) => {
  expectOracle(input, name, step);
});

test("so it is on a formula's plank", () => {
  const surface = "crown*(y/half_width)^4*(1+x/length)";
  const slope = (x, y, { crown }) => [
    (crown * (y / HALF_WIDTH) ** 4) / inches(248),
    (4 * crown * y ** 3 * (1 + x / inches(248))) / HALF_WIDTH ** 4,
  ];
  expectOracle("crown", "crown", 1e-7, { surface, tilt: undefined, grade: undefined }, slope);
});

test("the strength is held as it was given, and an unknown is found again", () => {
  expect(d("d(x, mu)", { crown: 0, mu: 0.1, distance: 4 })).toBeCloseTo(0, 7);
  expect(d("d(x, mu)", { crown: 0, mu: 0.1, speed: 2 })).toBeCloseTo(-4 / (2 * G * 0.01), 6);
  expect(d("d(x, speed)", { crown: 0, mu: 0.1, distance: 4 })).toBeCloseTo(
    Math.sqrt(8 / (0.1 * G)),
    6,
  );
  const aimed = { crown: 0, offset: 0.1, distance: 4, solve: "angle=-3:3", target: "y=0" };
  expect(d("d(angle, offset)", aimed)).toBeCloseTo(-1 / Math.sqrt(16 - 0.01), 5);
});

test("it is empty for a shot that leaves the plank, or is at the point of it", () => {
  const edge = simulate({
    tilt: -0.001,
    solve: "offset=0:9.9",
    target: "y=9.99999in",
    crown: 0,
  }).offset_m;
  const at = (offset) => d("d(drift, crown)", { tilt: -0.001, crown: 0, offset });
  expect([at(edge + 0.01), at(edge)]).toEqual([null, null]);
  expect(at(edge - 0.01)).toBeGreaterThan(100);
});

test.each([
  [{ column: "a=d(drift)" }, /takes a result and an input/],
  [{ column: "a=d(drift, time)" }, /expected an input, .* not "time"/],
  [{ column: "a=d(chance_off, crown)", hand: "club" }, /has no derivative/],
  [{ surface: "d(y, crown)*1in" }, /cannot be used here/],
])("%j is refused", (shot, cause) => {
  expect(() => simulate(shot)).toThrow(cause);
});
