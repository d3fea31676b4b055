import { expect, test } from "vitest";
import { hanger } from "../../analysis/index.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { heelOverhang, standsAt } from "../../analysis/theory/hanger.ts";
import { hangerWindow } from "../../analysis/theory/hanger-window.ts";
import { simulate } from "../../analysis/study/shot.ts";
import { json, output, refusal } from "../support/command.js";
import { fixtureRows } from "../support/files.js";
import { areaOf, holdsCentre, supportedRegion } from "../support/support-oracle.js";

const R = 0.02936875;
const PLANK = { length: 6.2992, width: 0.508 };
const LOAD = 0.34 * 9.80665;
const H = 0.009525;

test("the rigid test agrees with the supported region to a picometre, at ends, sides and corners", () => {
  const near = [-0.05, -0.01, -1e-6, -1e-9, -1e-12, 0, 1e-12, 1e-9, 1e-6, 0.01, 0.05];
  const xs = [3, ...near.flatMap((past) => [-past, PLANK.length + past])];
  const ys = [0, ...near.flatMap((past) => [0.254 + past, -0.254 - past])];
  const verdicts = new Set();
  for (const x of xs) {
    for (const y of ys) {
      const holds = holdsCentre(supportedRegion(x, y, R, PLANK));
      verdicts.add(holds);
      expect(standsAt(x, y, PLANK), `${x}, ${y}`).toBe(holds);
      const [overhang, side] = [Math.max(-x, x - PLANK.length) + R, Math.abs(y) - 0.254 + R];
      expect(hanger({ overhang, side }).stands).toBe(holds);
    }
  }
  expect(verdicts.size).toBe(2);
});

test.each(fixtureRows("hanger.csv"))("the reference at $overhang_over_radius R is met", (row) => {
  const result = hanger({ overhang: row.overhang_over_radius * R });
  expect(result.fraction_over_edge).toBeCloseTo(row.fraction_over_edge, 8);
  expect(String(result.heel_lifts)).toBe(row.heel_lifts);
  expect(Math.abs(result.peak_pressure_ratio - row.peak_pressure_ratio)).toBeLessThan(5.1e-5);
});

test("the heel lifts at 0.5289 R", () => {
  expect(heelOverhang({}) / R).toBeCloseTo(0.5289, 4);
});

/** Force, moments and peak by the midpoint rule, over a box that holds the contact. */
function summed({ hanger: given, pressure }) {
  const { overhang, side = 0, baseRadius = R } = given;
  const { centre_pa, along_pa_m, across_pa_m } = pressure;
  const [right, top] = [overhang, side].map((over) => Math.min(baseRadius, R - over));
  const left = along_pa_m > 0 ? (-centre_pa - Math.abs(across_pa_m) * top) / along_pa_m : -R;
  const cells = 1500;
  const dx = (right - Math.max(-baseRadius, left)) / cells;
  const sums = { force: 0, x: 0, y: 0, peak: 0 };
  for (let i = 0; i < cells; i++) {
    const x = right - (i + 0.5) * dx;
    const reach = Math.sqrt(baseRadius ** 2 - x * x);
    const dy = (Math.min(top, reach) + reach) / cells;
    for (let j = 0; j < cells; j++) {
      const y = (j + 0.5) * dy - reach;
      const p = Math.max(0, centre_pa + along_pa_m * x + across_pa_m * y);
      sums.force += p * dx * dy;
      sums.x += p * x * dx * dy;
      sums.y += p * y * dx * dy;
      sums.peak = Math.max(sums.peak, p);
    }
  }
  return sums;
}

test.each([
  ...[0, 0.01, 0.3, 0.5289, 0.7, 0.95, 0.9999, 1 - 1e-9].map((share) => ({ overhang: share * R })),
  { overhang: 0.02, baseRadius: 0.02 },
  { overhang: 0.025, side: 0.015 },
  { overhang: 0.004, side: 0.027, baseRadius: 0.0254 },
  { overhang: 0.028, side: 0.028 },
  { overhang: 0.028, stiffness: 3e9 },
  { overhang: 0.02, side: 0.024, stiffness: 1e8 },
])("the pressure carries the weight and balances its moment: %o", (given) => {
  const result = hanger(given);
  const { force, x, y, peak } = summed(result);
  const { along_pa_m, across_pa_m } = result.pressure;
  const shift = (gradient) => (H * gradient) / (given.stiffness ?? Infinity);
  expect(force / LOAD).toBeCloseTo(1, 4);
  expect((x / LOAD - shift(along_pa_m)) / (R - given.overhang)).toBeCloseTo(0, 4);
  expect((y / LOAD - shift(across_pa_m)) / R).toBeCloseTo(0, 4);
  expect((peak * Math.PI * R * R) / LOAD / result.peak_pressure_ratio).toBeCloseTo(1, 1);
});

test("the share over air matches the supported region, and the pressure is found, at any corner", () => {
  const random = seededRandom(4);
  for (let i = 0; i < 300; i++) {
    const [overhang, side] = [0, 0].map(() => random.between(-0.3 * R, 2.2 * R));
    const region = supportedRegion(PLANK.length + overhang - R, 0.254 + side - R, R, PLANK);
    const share = hanger({ overhang, side }).fraction_over_edge;
    expect(share).toBeCloseTo(1 - areaOf(region) / (Math.PI * R * R), 4);
    const [end, edge] = [0, 0].map(() => R * (1 - 10 ** random.between(-14, 0)));
    expect(hanger({ overhang: end, side: edge }).peak_pressure_ratio).toBeGreaterThan(1);
  }
});

test.each([
  [-0.1, true, 0, false, 1],
  [0, true, 0, false, 1],
  [R, true, 0.5, true, null],
  [R + 1e-12, false, 0.5, true, null],
  [3 * R, false, 1, true, null],
])("an overhang of %d m has a sensible answer", (overhang, stands, share, heel_lifts, peak) => {
  expect(hanger({ overhang })).toMatchObject({
    stands,
    heel_lifts,
    max_overhang_m: R,
    margin_m: R - overhang,
    fraction_over_edge: expect.closeTo(share, 9),
    peak_pressure_ratio: peak && expect.closeTo(peak, 12),
  });
});

test.each([3e9, 3e10, 1e14])(
  "a bed of %d N/m³ gives way as early as the estimate says",
  (stiffness) => {
    const limit = hanger({ overhang: 0, stiffness }).max_overhang_m;
    expect((R - limit) / (Math.cbrt((6 * H * LOAD) / (stiffness * R)) / 2)).toBeCloseTo(1, 3);
    expect(hanger({ overhang: limit - 1e-9, stiffness }).stands).toBe(true);
    expect(hanger({ overhang: limit + 1e-9, stiffness }).stands).toBe(false);
  },
);

test("the window of speed is 0.24%, and the engine hangs a weight only inside it", () => {
  const { slowest, fastest, share } = hangerWindow({
    ...PLANK,
    start: 0.1524,
    mu: 0.07,
    muSlope: 0,
  });
  expect(share).toBeCloseTo(0.0024, 4);
  const hangs = (speed) =>
    simulate({ speed }).fate === "rest" && simulate({ speed }).x_m + R > PLANK.length;
  const speeds = [slowest - 1e-7, slowest + 1e-7, fastest - 1e-7, fastest + 1e-7];
  expect(speeds.map(hangs)).toEqual([false, true, true, false]);
});

test("the command answers, and refuses what it cannot use", async () => {
  expect(await json("hanger --overhang 1.15625 --side 1.15625in --json")).toMatchObject({
    stands: true,
    margin_m: 0,
    fraction_over_edge: expect.closeTo(0.75, 12),
    peak_pressure_ratio: null,
  });
  expect(await output("hanger --overhang 29.2mm --stiffness 3e10")).toMatch(/falls/);
  expect(await refusal("hanger")).toMatch(/--overhang: expected a length/);
  expect(await refusal("hanger --overhang 1 --base-radius 2")).toMatch(/--base-radius: expected/);
  expect(await refusal("hanger --overhang 1 --stiffness 1e4")).toMatch(
    /--stiffness: a bed this soft/,
  );
});
