// The promised accuracy, against a solver that shares nothing with the engine.

import fc from "fast-check";
import { expect, test } from "vitest";
import { inches, shotPath, simulate } from "../../analysis/index.ts";
import { gridOf } from "../../analysis/model/grid.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { quickOr } from "../support/cases.js";
import { bilinearWax, roughSurvey, splineSurface } from "../support/oracle-spline.js";
import { plainPlank, solve } from "../support/oracle.js";

const G = 9.80665;
/** Evenly spread, where fc.double would crowd around zero. */
const between = (low, high) =>
  fc.noBias(fc.integer({ min: 0, max: 1e9 })).map((n) => low + ((high - low) * n) / 1e9);
const maybe = (low, high) => fc.oneof(fc.constant(0), between(low, high));
const release = (angle) => ({
  start: between(0, 1.5),
  offset: between(-0.25, 0.25),
  angle: maybe(-angle, angle),
  slide: between(0, 5.5),
});
const launched = ({ slide, ...shot }, mu = shot.mu) => ({
  ...shot,
  speed: Math.sqrt(2 * mu * G * slide),
});

function expectPromise(shot, plank = plainPlank(shot)) {
  const truth = solve(plank, shot);
  const result = simulate(shot);
  const isGentle = truth.steepest < 0.8;
  const accuracy = (isGentle ? (shot.survey || shot.waxMap ? 1e-7 : 1e-9) : 1e-6) / truth.sine;
  expect(result.fate).toBe(truth.fate);
  expect(Math.hypot(result.x_m - truth.x, result.y_m - truth.y)).toBeLessThan(accuracy);
  expect(Math.abs(result.drift_m - truth.drift)).toBeLessThan(accuracy);
  if (isGentle) expect(Math.abs(result.time_s - truth.time)).toBeLessThan(1e-6 / truth.sine);
  return truth;
}

function holds(record, numRuns, check) {
  const seen = [];
  fc.assert(
    fc.property(fc.record(record), (drawn) => void seen.push(check(drawn))),
    { seed: 20, numRuns, endOnFailure: true },
  );
  return seen;
}

test("ordinary planks", () => {
  const plank = {
    crown: between(inches(-0.01), inches(0.04)),
    tilt: maybe(-0.004, 0.004),
    grade: maybe(-0.004, 0.004),
    mu: between(0.014, 0.2),
    muSlope: maybe(0, 0.02),
  };
  const seen = holds({ ...plank, ...release(0.04) }, quickOr(80, 200), (drawn) =>
    expectPromise(launched(drawn)),
  );
  expect(new Set(seen.map(({ fate }) => fate))).toEqual(new Set(["rest", "off-end", "off-side"]));
});

test("steep planks, where the weight swings, stalls and slides on", () => {
  const plank = {
    crown: between(inches(-0.05), inches(0.25)),
    tilt: maybe(-0.01, 0.01),
    grade: maybe(-0.01, 0.01),
    mu: between(0.005, 0.04),
    muSlope: maybe(0, 0.02),
  };
  const seen = holds({ ...plank, ...release(0.1) }, 80, (drawn) => expectPromise(launched(drawn)));
  expect(
    seen.filter(({ steepest, fate }) => steepest > 1 && fate === "rest").length,
  ).toBeGreaterThan(5);
});

test("short shots in any direction, up to the greatest friction", () => {
  const plank = {
    crown: between(inches(-0.25), inches(0.25)),
    tilt: maybe(-0.05, 0.05),
    grade: maybe(-0.05, 0.05),
    mu: between(0.02, 1),
  };
  holds(
    { ...plank, ...release(Math.PI), slide: fc.oneof(between(0, 0.003), between(0, 0.3)) },
    quickOr(50, 120),
    (drawn) => expectPromise(launched(drawn)),
  );
});

test("rough, unevenly spaced surveys and wax maps", () => {
  const x = [0, 0.5, 1.4, 2, 3.3, 4.1, 5.5, 6.2992];
  const y = [-0.254, -0.15, 0.02, 0.1, 0.254];
  const readings = (low, high) =>
    fc
      .array(between(low, high), { minLength: 40, maxLength: 40 })
      .map((values) => ({ x, y, values }));
  holds(
    {
      survey: readings(0, inches(0.01)),
      waxMap: fc.option(readings(0.05, 0.08), { nil: undefined, freq: 2 }),
      ...release(0.03),
    },
    quickOr(6, 16),
    (drawn) => {
      const height = splineSurface(drawn.survey);
      const plank = {
        ...plainPlank({ mu: 0.07 }),
        slope: (atX, atY) => [height(atX, atY, "x"), height(atX, atY, "y")],
      };
      return expectPromise(
        launched(drawn, 0.07),
        drawn.waxMap ? { ...plank, ...bilinearWax(drawn.waxMap) } : plank,
      );
    },
  );
});

test("a short shot from where there is curvature but no slope", () => {
  const short = (mu) => launched({ start: 1, offset: 0, angle: 0, mu, slide: 0.049 });
  expectPromise({ ...short(0.02), crown: 0.002, angle: 0.008, grade: 1e-300 });
  const survey = gridOf([0, 6.3], [-0.254, 0.254], (x, y) => 0.01 * (x - 1) * y);
  const saddle = { ...plainPlank({ mu: 0.05 }), slope: (x, y) => [0.01 * y, 0.01 * (x - 1)] };
  expectPromise({ ...short(0.05), survey }, saddle);
});

// On each, one step's estimate of its error is far too low unless its floors hold it up.
test.each([
  [[9, 7], 75e-6, 16, 0.04, -0.05],
  [[9, 7], 75e-6, 17, 0.04, -0.17],
  [[9, 7], 75e-6, 84, 0.06, -0.03],
  [[3, 9], 50e-6, 2, 0.04, -0.17],
])(
  "a rough survey of %j readings, with noise of %d m and seed %d",
  (counts, noise, seed, mu, offset) => {
    const { shot, slope } = roughSurvey(seededRandom(seed), counts, noise);
    expectPromise(
      { ...shot, mu, offset, start: 0.15, angle: 0, speed: Math.sqrt(100 * mu) },
      { ...plainPlank({ mu }), slope },
    );
  },
);

test("a wax map on a plain plank", () => {
  const friction = (x, y) => 0.05 + 0.004 * x - 0.0001 * x ** 3 + 0.2 * y * y + 0.05 * x * y ** 3;
  const waxMap = gridOf([0, 1, 2.5, 4, 6.2992], [-0.254, -0.1, 0.1, 0.254], friction);
  holds(
    { crown: between(0, inches(0.02)), muSlope: maybe(0, 0.02), ...release(0.03) },
    quickOr(8, 20),
    (drawn) =>
      expectPromise(
        { ...launched(drawn, 0.05), waxMap },
        { ...plainPlank(drawn), ...bilinearWax(waxMap) },
      ),
  );
});

test("a path that only grazes the side is off it, and one that just misses is not", () => {
  const swings = {
    crown: between(inches(0.03), inches(0.2)),
    mu: between(0.03, 0.1),
    angle: between(0.005, 0.03),
    offset: between(0.15, 0.2),
  };
  holds(swings, quickOr(10, 25), (drawn) => {
    const shot = launched({ ...drawn, start: 0.15, slide: 5 });
    const { widest } = solve(
      plainPlank({ ...shot, width: 2, crown: (shot.crown * 4) / 0.508 ** 2 }),
      shot,
    );
    // The same dish, cut off just inside or outside the turning point.
    const cutAt = (edge) => ({
      ...shot,
      width: 2 * edge,
      crown: (shot.crown * edge ** 2) / 0.254 ** 2,
    });
    expect(expectPromise(cutAt(widest - 3e-9)).fate).toBe("off-side");
    expect(expectPromise(cutAt(widest + 3e-9)).fate).toBe("rest");
  });
});

test.each([
  [
    "released at rest on a slope that beats friction",
    { crown: inches(0.25), mu: 0.006, offset: 0.24, speed: 0 },
    "rest",
  ],
  [
    "sliding straight back down a steep grade",
    { grade: 0.1, mu: 0.05, offset: 0, speed: 1 },
    "off-end",
  ],
  ["barely able to move", { crown: inches(0.25), mu: 0.025, offset: 0.1271, speed: 0 }, "rest"],
  [
    "released on the edge of a dish",
    { crown: inches(0.008), mu: 0.07, offset: 0.254, speed: 2 },
    "rest",
  ],
  ["a 10 m/s blast", { crown: inches(0.008), mu: 0.07, offset: 0.1, speed: 10 }, "off-end"],
  [
    "turning round within its last millimetre",
    { crown: 0.000396411, mu: 0.00593473, offset: 0.211108, angle: 0.0000683524, speed: 0.478121 },
    "rest",
  ],
  [
    "a hair off a ridge, running downhill",
    {
      crown: -0.00415702,
      grade: -0.019289,
      mu: 0.00818194,
      muSlope: 0.0041917,
      offset: 0.0000263799,
      speed: 0.045,
    },
    "off-side",
  ],
])("a weight %s", (_, shot, fate) => {
  expect(expectPromise({ crown: 0, start: 0.1524, angle: 0, ...shot }).fate).toBe(fate);
});

test.each([{ crown: 0, tilt: 0.07 }, { crown: inches(0.25), mu: 0.025, offset: inches(5) }, {}])(
  "a weight at rest stays put where the slope is no more than μ: %j",
  (shot) => {
    expect(simulate({ ...shot, speed: 0 })).toMatchObject({
      x_m: 0.1524,
      drift_m: 0,
      time_s: 0,
      fate: "rest",
    });
  },
);

test("a slide that would creep for ever is called unsettled", () => {
  expect(simulate({ crown: 0, grade: -0.07 - 1e-10, muSlope: 1, speed: 0 })).toMatchObject({
    fate: "unsettled",
    y_m: 0,
  });
});

test.each([0.008, 0.037])(
  "the tiniest offset on a crown of %d in drifts in proportion",
  (crown) => {
    const { drift_m, bessel_m } = simulate({
      crown: inches(crown),
      mu: 0.04,
      offset: inches(1e-12),
    });
    expect(drift_m / bessel_m).toBeCloseTo(1, 2);
  },
);

test.each([1e-4, 1e-6, 1e-8, 1e-11])("a tolerance of %d m is met", (tolerance) => {
  const shot = {
    crown: inches(0.02),
    mu: 0.04,
    start: 0.15,
    offset: 0.2,
    angle: -0.01,
    speed: 2.1,
  };
  const truth = solve(plainPlank(shot), shot);
  const { x_m, y_m } = simulate({ ...shot, tolerance });
  expect(Math.hypot(x_m - truth.x, y_m - truth.y)).toBeLessThan(tolerance);
});

test("every point of a path is where the oracle has the weight at that time", () => {
  const shot = {
    crown: inches(0.03),
    tilt: 0.001,
    mu: 0.03,
    muSlope: 0.01,
    start: 0.15,
    offset: 0.2,
    angle: -0.01,
    speed: 2,
  };
  const path = shotPath(shot);
  const whole = solve(plainPlank(shot), shot);
  expect(path[0]).toMatchObject({ t_s: 0, x_m: 0.15, y_m: 0.2 });
  for (const { t_s, x_m, y_m, vx_m_s, vy_m_s } of [1, 60, 150, 199].map((i) => path[i])) {
    const before = solve(plainPlank({ ...shot, length: x_m }), shot);
    expect(Math.abs(before.y - y_m)).toBeLessThan(1e-9);
    expect(Math.abs(before.time - t_s)).toBeLessThan(1e-6);
    const after = solve(plainPlank(shot), {
      start: x_m,
      offset: y_m,
      angle: Math.atan2(vy_m_s, vx_m_s),
      speed: Math.hypot(vx_m_s, vy_m_s),
    });
    expect(Math.hypot(after.x - whole.x, after.y - whole.y)).toBeLessThan(1e-8);
  }
  const { x_m, y_m, time_s } = simulate(shot);
  expect(path.at(-1)).toEqual({ t_s: time_s, x_m, y_m, vx_m_s: 0, vy_m_s: 0, spin_rad_s: 0 });
  expect(shotPath({ ...shot, engine: "reference" })).toEqual(path);
});
