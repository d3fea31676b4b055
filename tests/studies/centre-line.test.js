import { afterAll, expect, test } from "vitest";
import { chart, GALLERY, GRAVITY, inches, openLab, simulate } from "../../analysis/index.ts";
import { gridOf } from "../../analysis/model/grid.ts";
import { json, output } from "../support/command.js";
import { plainPlank, solve } from "../support/oracle.js";

const lab = openLab({ workers: 1 });
afterAll(() => lab.close());
const find = (shot) => lab.centreLine({ shot });

const [CROWN, HALF, LENGTH, MU] = [inches(0.008), inches(10), inches(248), 0.07];
const CURVATURE = (2 * CROWN) / HALF ** 2;
const lines = [[0, 50, 110, 180, 248].map(inches), [-10, -6, -1, 4, 10].map(inches)];
const evenLines = [lines[0], [-10, -4, 0, 4, 10].map(inches)];
const dish = (_, y) => CROWN * (y / HALF) ** 2;
const LOPSIDED_WAX = "mu*(1 + 0.3*y/half_width)";

function oracleDrift(slope, offset, distance, mu = () => MU) {
  const speed = Math.sqrt(2 * GRAVITY * mu(0, offset) * distance);
  const plank = { ...plainPlank({ mu: MU }), slope, mu };
  return offset - solve(plank, { start: inches(6), offset, angle: 0, speed }).y;
}

const twist = (x, y) => [(0.001 * y) / LENGTH, CURVATURE * y + 0.0005 * ((2 * x) / LENGTH - 1)];
test.each([
  ["a tilted dish", { tilt: 0.0005 }, (_, y) => [0, CURVATURE * y + 0.0005]],
  ["a twisted formula", GALLERY.twisted.shot, twist],
  [
    "a lopsided survey",
    { survey: gridOf(...lines, (x, y) => dish(x, y) + 0.004 * y ** 3 + 5e-5 * x * y) },
    (x, y) => [5e-5 * y, CURVATURE * y + 0.012 * y * y + 5e-5 * x],
  ],
])("on %s it agrees with the separate solver to 1e-7 m", async (_, table, slope) => {
  const found = await find({ ...table, distance: 5 });
  expect(found).toMatchObject({ symmetric: false, distance_m: 5 });
  expect(Math.abs(found.drift_on_centre_m - oracleDrift(slope, 0, 5))).toBeLessThan(1e-7);
  expect(found.drift_on_centre_m).toBe(simulate({ ...table, distance: 5 }).drift_m);
  expect(found.neutral_offsets_m).toHaveLength(1);
  const [neutral] = found.neutral_offsets_m;
  expect(oracleDrift(slope, neutral - 1e-7, 5)).toBeLessThan(0);
  expect(oracleDrift(slope, neutral + 1e-7, 5)).toBeGreaterThan(0);
  expect(found.depends_on_distance).toBe(!("tilt" in table));
  const row = found.by_distance[7];
  expect(oracleDrift(slope, row.neutral_offsets_m[0], row.distance_m)).toBeCloseTo(0, 7);
});

test.each([CROWN, -CROWN, inches(0.1)])(
  "on a tilted crown of %d m it is the level line",
  async (crown) => {
    const { neutral_offsets_m } = await find({ crown, tilt: 0.0003 });
    expect(neutral_offsets_m).toEqual([expect.closeTo((-0.0003 * HALF ** 2) / (2 * crown), 10)]);
  },
);

test.each([
  [{}, true, true],
  [{ grade: 0.0002, muSlope: 0.01 }, true, true],
  [GALLERY.quartic.shot, true, true],
  [
    { survey: gridOf(...evenLines, dish), waxMap: gridOf(...evenLines, (_, y) => MU + y * y) },
    true,
    true,
  ],
  [{ tilt: 1e-20 }, false, true],
  [GALLERY["worn-lane"].shot, false, true],
  [{ friction: LOPSIDED_WAX }, true, false],
  [{ waxMap: gridOf(...lines, (_, y) => MU + 0.05 * y) }, true, false],
])("case %# is symmetric just when its centre has no drift", async (shot, symmetric, isWaxEven) => {
  const found = await find(shot);
  expect([found.symmetric, Object.is(found.drift_on_centre_m, 0)]).toEqual([symmetric, symmetric]);
  expect(found.symmetric_wax).toBe(isWaxEven);
  if (symmetric) expect(found.neutral_offsets_m).toEqual([0]);
});

test("there may be no neutral offset, several, a band, or nothing else", async () => {
  expect((await find({ tilt: 0.002 })).neutral_offsets_m).toEqual([]);
  expect((await find({ crown: 0 })).neutral_offsets_m).toBeNull();
  const wells = await find({ surface: "crown*((y/half_width)^2 - 0.3)^2" });
  const well = HALF * Math.sqrt(0.3);
  expect(wells.neutral_offsets_m).toEqual([expect.closeTo(-well, 7), 0, expect.closeTo(well, 7)]);
  expect(await find(GALLERY["flat-bottomed"].shot)).toMatchObject({
    neutral_offsets_m: [0],
    neutral_bands_m: [[expect.closeTo(-HALF / 2, 2), expect.closeTo(HALF / 2, 2)]],
  });
});

test("the drift is put down to tilt, shape and wax", async () => {
  const surface = `${GALLERY.twisted.shot.surface} + 0.0004*y`;
  const { drift_from } = await find({ surface, friction: LOPSIDED_WAX, distance: 5 });
  const both = (x, y) => [twist(x, y)[0], twist(x, y)[1] + 0.0004];
  const tilted = oracleDrift((_, y) => [0, CURVATURE * y + 0.0004], 0, 5);
  const shaped = oracleDrift(both, 0, 5);
  const waxed = oracleDrift(both, 0, 5, (_, y) => MU * (1 + (0.3 * y) / HALF));
  expect(drift_from).toEqual({
    tilt_m: expect.closeTo(tilted, 6),
    shape_m: expect.closeTo(shaped - tilted, 6),
    wax_m: expect.closeTo(waxed - shaped, 6),
  });
  const survey = gridOf(...lines, (x, y) => dish(x, y) + 0.0004 * y);
  expect((await find({ survey, distance: 5 })).drift_from).toEqual({
    tilt_m: expect.closeTo(tilted, 6),
    shape_m: expect.closeTo(0, 6),
    wax_m: 0,
  });
});

test("a nudge of 1e-15 m is drawn apart from the exact zero", async () => {
  const found = await find({});
  const nudged = found.nudges.find(({ offset_m }) => offset_m === 1e-15);
  expect(nudged.drift_m / simulate({ offset: 1e-15 }).bessel_m).toBeCloseTo(1, 4);
  expect(chart("centre-nudges", found).finding("inches")).toMatch(/exactly \+0.*1e−15 m/);
});

test("the command states the distance, and the library refuses an offset", async () => {
  expect(await output("centre-line --tilt 0.0004 --distance 200")).toMatch(
    /not symmetric[^]*From shape: none[^]*For a slide of 200 in, the drift is zero at 2.5 in right of centre/,
  );
  expect(await json("centre-line --json")).toMatchObject({
    symmetric: true,
    neutral_offsets_m: [0],
  });
  await expect(find({ offset: 0.1 })).rejects.toThrow(/from every offset/);
  await expect(find({ spin: 1, spinModel: "coupled" })).rejects.toThrow(/a spinning disc curls/);
});
