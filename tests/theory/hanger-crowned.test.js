import { describe, expect, test } from "vitest";
import { hanger, inches } from "../../analysis/index.ts";
import { HANGER } from "../../analysis/features/hanger/kind.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { bearingOf, contactPatches } from "../../analysis/theory/bearing.ts";
import { json, output, refusal } from "../support/command.js";
import { fixtureRows, scratch } from "../support/files.js";

const R = 0.02936875;
const LOAD = 0.34 * 9.80665;
const H = 0.009525;
const crown = inches(0.008);
const stiffness = 3e10;

const expectNear = (value, wanted, share) =>
  expect(Math.abs(value - wanted)).toBeLessThanOrEqual(share * Math.abs(wanted) + 1e-18);

test.each(fixtureRows("hanger-crowned.csv"))(
  "the reference is met at a crown of $crown_in in and an overhang of $overhang_in in",
  (row) => {
    const result = hanger({
      crown: inches(row.crown_in),
      overhang: inches(row.overhang_in),
      stiffness: row.stiffness_n_m3,
    });
    for (const field of ["lean_rad", "contact_area_m2", "peak_pressure_ratio"])
      expectNear(result[field], row[field], 1e-4);
    expect(Math.abs(result.max_overhang_m - row.max_overhang_m)).toBeLessThan(1e-8);
  },
);

/** By the midpoint rule, from the depth that the leaning base is pressed into the plank's section. */
function summed({ hanger: given, pressure }) {
  const { overhang, baseRadius = R, width = 0.508 } = given;
  const offset = given.side === undefined ? (given.offset ?? 0) : width / 2 + given.side - R;
  const height = (y) => given.crown * ((Math.abs(offset) + y) / (width / 2)) ** 2;
  const slope = (height(0.01) - height(-0.01)) / 0.02;
  const lean = [
    pressure.along_pa_m / given.stiffness,
    pressure.across_pa_m / given.stiffness - slope,
  ];
  const cells = 1000;
  const dy = (Math.min(baseRadius, width / 2 - Math.abs(offset)) + baseRadius) / cells;
  const sums = { lean, force: 0, x: 0, y: 0, area: 0, peak: 0 };
  for (let j = 0; j < cells; j++) {
    const y = (j + 0.5) * dy - baseRadius;
    const reach = Math.sqrt(baseRadius ** 2 - y * y);
    const dx = (Math.min(R - overhang, reach) + reach) / cells;
    const raised = height(y) - height(0) + lean[1] * y;
    for (let i = 0; i < cells; i++) {
      const x = (i + 0.5) * dx - reach;
      const p = pressure.centre_pa + given.stiffness * (raised + lean[0] * x);
      if (p <= 0) continue;
      sums.area += dx * dy;
      sums.force += p * dx * dy;
      sums.x += p * x * dx * dy;
      sums.y += p * y * dx * dy;
      sums.peak = Math.max(sums.peak, p);
    }
  }
  return sums;
}

test.each([
  { overhang: 0.02, offset: inches(6) },
  { overhang: 0.02, offset: inches(-9.5), baseRadius: 0.0254 },
  { overhang: 0.025, side: 0.02 },
  { overhang: 0.025, side: 0.025, crown: -crown },
  { overhang: -0.1, offset: 0.1, crown: -4 * crown, width: inches(16), stiffness: 1e9 },
  { overhang: 0.015, side: 0.005, crown: inches(0.25), baseRadius: 0.02, stiffness: 1e8 },
])("the pressure carries the weight, under its centre of mass: %o", (given) => {
  const result = hanger({ crown, stiffness, ...given });
  const { lean, force, x, y, area, peak } = summed(result);
  expectNear(force, LOAD, 1e-3);
  expect(Math.abs(x / force - H * lean[0])).toBeLessThan(2e-6);
  expect(Math.abs(y / force - H * lean[1])).toBeLessThan(1e-5);
  expectNear(result.lean_rad, Math.hypot(...lean), 1e-9);
  expectNear(result.contact_area_m2, area, 0.01);
  expectNear(result.peak_pressure_ratio, (peak * Math.PI * R * R) / LOAD, 0.02);
});

test("the contact is two patches at the rim on a dish, and a strip on a convex plank", () => {
  const spans = (given) => {
    const result = hanger({ overhang: 0, stiffness, ...given });
    return contactPatches(result.hanger, result).map((outline) => {
      const ys = outline.map(([, y]) => y / R);
      return [Math.min(...ys), Math.max(...ys)];
    });
  };
  const [right, left] = spans({ crown });
  expect([right[0], left[1]]).toEqual([-1, 1]);
  expect(left[0]).toBeGreaterThan(0.75);
  // A parabola of pressure over a strip 2R long carries (8/3) κ c w³ R.
  const halfWidth = Math.cbrt((3 * LOAD * 0.254 ** 2) / (8 * stiffness * crown * R)) / R;
  expect(spans({ crown: -crown })).toEqual([
    [expect.closeTo(-halfWidth, 2), expect.closeTo(halfWidth, 2)],
  ]);
});

test("a vanishing crown gives the flat bed's answer, and none gives its bits", () => {
  for (const place of [{ overhang: 0.004 }, { overhang: 0.026, side: 0.02, baseRadius: 0.025 }]) {
    const flat = hanger({ ...place, stiffness });
    const slight = hanger({ ...place, stiffness, crown: 1e-16 });
    for (const field of ["max_overhang_m", "peak_pressure_ratio", "contact_area_m2", "lean_rad"])
      expectNear(slight[field], flat[field], 1e-7);
    expect(slight.heel_lifts).toBe(flat.heel_lifts);
    expect({ ...hanger({ ...place, stiffness, crown: 0 }), hanger: flat.hanger }).toEqual(flat);
  }
});

test("on any crown, a weight that stands at one overhang stands at every smaller one", () => {
  const random = seededRandom(16);
  for (let i = 0; i < 100; i++) {
    const given = {
      crown: (i % 2 ? 1 : -1) * inches(0.25) * 10 ** random.between(-4, 0),
      stiffness: 10 ** random.between(10, 16),
      baseRadius: random.between(0.4 * R, R),
      side: R * (1 - 10 ** random.between(-1.2, 0.5)),
    };
    const verdicts = [0, 0.5, 0.8, 0.99, 0.9999, 1].map((share) =>
      bearingOf({ ...given, overhang: share * R }) ? "stands " : "falls ",
    );
    expect(verdicts.join(""), JSON.stringify(given)).toMatch(/^(stands ){3,}(falls )+$/);
  }
});

describe("on a rigid crown", () => {
  const point = (y_m) => ({ from_x_m: 0, to_x_m: 0, y_m });

  test("a dish is touched at two points of the rim, with no pressure, up to the rigid limit", () => {
    expect(hanger({ overhang: R, crown, baseRadius: 0.02 })).toMatchObject({
      stands: true,
      max_overhang_m: R,
      pressure: null,
      peak_pressure_ratio: null,
      contact_area_m2: 0,
      touches: [point(-0.02), point(0.02)],
    });
    expect(hanger({ overhang: R + 1e-12, crown })).toMatchObject({ stands: false, touches: null });
  });

  test("a convex plank is touched along a line, as far as its end", () => {
    expect(hanger({ overhang: 0.02, crown: -crown }).touches).toEqual([
      { from_x_m: -R, to_x_m: expect.closeTo(R - 0.02, 15), y_m: 0 },
    ]);
  });

  test("the weight lies along the slope, which moves its limit at a side", () => {
    const slope = (2 * crown) / 0.254;
    expectNear(hanger({ overhang: 0, crown, offset: -0.127 }).lean_rad, slope / 2, 1e-12);
    const standsAt = (bed, past) => hanger({ overhang: 0, crown: bed, side: R + past }).stands;
    expect([0.9, 1.1].map((share) => standsAt(crown, share * H * slope))).toEqual([true, false]);
    expect([1.1, 0.9].map((share) => standsAt(-crown, -share * H * slope))).toEqual([true, false]);
  });

  test.each([crown, -crown])("a stiffer and stiffer bed of crown %d m closes on it", (bed) => {
    const given = { overhang: 0.02, side: 0.015, crown: bed };
    const [rigid, stiff] = [hanger(given), hanger({ ...given, stiffness: 1e17 })];
    expectNear(stiff.lean_rad, rigid.lean_rad, 1e-3);
    const patches = contactPatches(stiff.hanger, stiff);
    expect(patches).toHaveLength(rigid.touches.length);
    for (const [i, outline] of patches.entries())
      for (const [, y] of outline) expect(y).toBeCloseTo(rigid.touches[i].y_m, 3);
  });
});

test("an offset reaches the side of a flat plank too", () => {
  const byOffset = hanger({ overhang: 0.02, offset: inches(-7.5), width: inches(16) });
  const bySide = hanger({ overhang: 0.02, side: R - inches(0.5) });
  expectNear(byOffset.peak_pressure_ratio, bySide.peak_pressure_ratio, 1e-12);
  expect(hanger({ overhang: 0, offset: inches(10.01) }).stands).toBe(false);
});

test("the command says where it rests, saves it, and refuses what cannot be", async () => {
  const line = "hanger --overhang 0 --crown 0.008";
  expect(await output(`${line} --stiffness 3e10`)).toMatch(/two patches, 11% of its base/);
  expect(await output(line)).toMatch(/two points of its rim[^]*y −1.156 in[^]*none on a rigid/);
  const file = scratch()("study.json");
  await output(`${line} --stiffness 3e10 --offset 3 --save`, file);
  expect(await json("run --json", file)).toMatchObject({
    crown_m: crown,
    offset_m: inches(3),
    repeat: { bits_match: true },
  });
  expect(await refusal(`${line} --side 0.2 --offset 3`)).toMatch(/--offset: side already/);
  expect(await refusal(`${line} --side -12`)).toMatch(/--side: .* at least −8.84375 in/);
  expect(await refusal(`${line} --stiffness 1e25`)).toMatch(/--stiffness: .* leave it out/);
});

test("with no crown, a weight that the side tips has the limit that version 0.1.0 gives", () => {
  const given = { overhang: 0.02, side: 0.025322668160104155, stiffness: 279730.74403653736 };
  expect(hanger(given).max_overhang_m).toBe(0.014716186906896099);
});

test("with no crown, the key numbers are the four that version 0.1.0 gives", async () => {
  const result = await HANGER.run(undefined, { overhang: 0.02, side: 0.01, stiffness });
  expect(result.key_numbers).toEqual([
    0.029039265538865513, 0.3897227336657362, 5.368591528496331, 0.000006717598621435797,
  ]);
});
