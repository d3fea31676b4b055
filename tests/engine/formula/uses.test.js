// Formula planks wherever else a plank is used, and what is refused.

import { afterAll, expect, test } from "vitest";
import { readTable, writeTable } from "../../../analysis/tables/saved-table.ts";
import { heightField, frictionField } from "../../../analysis/engine/engine.ts";
import { turnedRound } from "../../../analysis/features/games/board.ts";
import { GALLERY, inches, InputError, openLab, simulate } from "../../../analysis/index.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import { onTable } from "../../../analysis/model/table.ts";
import { describeShot } from "../../../analysis/study/shot.ts";
import { errorOf, GALLERY_PLANKS } from "../../support/formula-planks.js";
import { ORDINARY_TABLE, syntheticTracks } from "../../support/tracks.js";

const lab = openLab({ workers: 2 });
afterAll(() => lab.close());

const GRID = { x: [0, 7], y: [-1, 1], values: [0.07, 0.07, 0.07, 0.07] };

test.each([
  [
    { surface: "crown*(y/half_width)^2.5" },
    /^surface: the height is not a number at y = −10 in.*abs/,
  ],
  [{ surface: "1thou*log(abs(y)/1in)" }, /^surface: the height is infinite at y = 0 in/],
  [{ surface: "1thou*1in/(y - 3.1in)" }, /^surface: the height is infinite at y = 3.1 in/],
  [{ surface: "1thou*log(abs(x - 100.3in)/1in)" }, /the height is infinite at x = 100.3 in/],
  [{ surface: "1thou*tan(y/5in)" }, /the height is infinite at y = −?7.854 in/],
  [{ surface: "1thou*sqrt(1 - x/200in)" }, /is not a number at x = 248 in/],
  [
    { friction: "mu - x/50m" },
    /^friction: μ falls to 0 at x = 137.8 in, with mu = 0.07; it must be positive/,
  ],
  [{ friction: "y > 9in ? -1 : mu" }, /μ is −1 at y = 9 in/],
  [
    { friction: "abs(x - 99in) < 1thou && abs(y + 7in) < 1thou ? -1 : mu" },
    /μ is −1 at x = 99 in, y = −(7|6.999) in/,
  ],
  [{ friction: "mu*(x - 6in)/(x - 6in)" }, /μ is not a number at x = 6 in/],
  [{ friction: "mu*(1 + (1in/(x - 200.3in))^2)" }, /μ is infinite at x = 200.3 in/],
  [{ friction: "mu*(1 - speed/(2m/s))", speed: 2.8 }, /μ falls to 0 at speed = 2 m\/s/],
  [{ friction: "mu*(1 - speed/(2m/s))", speed: 1, grade: -0.2 }, /falls to 0 at speed = 2 m\/s/],
  [{ friction: "mu/(1 - speed/(2m/s))" }, /μ is infinite at speed = 2 m\/s/],
  [{ friction: "mu*(speed/(1m/s))^-0.5" }, /μ is infinite at speed = 0 m\/s/],
  [{ surface: "1thou*speed/(1m/s)" }, /the plank is the same however the weight is released/],
  [{ surface: "y^2" }, /a height must be a length/],
  [{ friction: "x" }, /μ must be a pure number/],
  [{ surface: "offset" }, /the plank is the same however the weight is released/],
  [{ surface: "" }, /it is empty/],
  [{ surface: 3 }, /expected a formula as text/],
  [{ surface: "0", survey: GRID }, /give one of surface and survey/],
  [{ friction: "0.07", waxMap: GRID }, /give one of friction and wax-map/],
  [{ surface: "mu*y", waxMap: GRID }, /"mu" cannot be used here: .*wax map/],
])("%j is refused", (shot, message) => {
  expect(() => simulate(shot)).toThrow(InputError);
  expect(() => simulate(shot)).toThrow(message);
});

test("crown, tilt, grade and mu act only where a formula names them", () => {
  const shot = { surface: "8thou*(y/10in)^4", friction: "0.06", offset: 0.1 };
  expect(simulate({ ...shot, crown: 0.001, tilt: 0.01, grade: 0.01, mu: 0.2 })).toEqual(
    simulate(shot),
  );
});

test("radius is that of the piece in play", () => {
  const heightAt = (table) => heightField(setUp({ table, surface: "radius" }))(0, 0);
  expect(heightAt("court")).toBe(inches(3));
  expect(heightAt("22ft")).toBeLessThan(inches(1.2));
});

test("a struck weight slides on over the same plank, and one that is missed changes nothing", () => {
  const plank = GALLERY_PLANKS.sagging;
  const release = { crown: inches(0.008), mu: 0.07, offset: inches(5), speed: 2.6 };
  const shot = { ...plank.shot, ...release };
  expect(simulate({ ...shot, weights: [{ x: 3, y: -0.2 }] })).toMatchObject(simulate(shot));

  const weight = { x: 3, y: inches(4.9) };
  const { result, otherPaths } = describeShot({ ...shot, weights: [weight] });
  const { vx_m_s, vy_m_s } = otherPaths[0].find((point) => point.vx_m_s > 0);
  const struck = {
    start: weight.x,
    offset: weight.y,
    speed: Math.hypot(vx_m_s, vy_m_s),
    angle: Math.atan2(vy_m_s, vx_m_s),
  };
  expect(result.weights[0].x_m).toBeGreaterThan(4);
  expect(errorOf(plank, { ...release, ...struck }, result.weights[0])).toBeLessThan(1e-7);
});

test("the cross-section is the formula's", () => {
  const { y, height } = describeShot(GALLERY.quartic.shot).section;
  y.forEach((across, i) => expect(height[i]).toBeCloseTo(0.0002032 * (across / 0.254) ** 4, 15));
});

test("a fit finds the crown and μ that formulas name, on a plank of its true size", async () => {
  const tracks = syntheticTracks(ORDINARY_TABLE, 5, { shots: 4, points: 30, noise: 1e-4 });
  // On a wider or longer plank these would be another dish, and another μ.
  const shot = { surface: "2*crown*(y/10in)^2*(width/20in)", friction: "mu*length/124in" };
  const { parameters, table } = await lab.fit({ tracks, shot });
  expect(Object.keys(parameters)).toEqual(["mu", "crown"]);
  expect(parameters.mu.value).toBeCloseTo(0.035, 4);
  expect(parameters.crown.value / inches(0.004)).toBeCloseTo(1, 1);
  expect(table).toMatchObject(shot);
});

const TABLE = {
  surface: "depth*(x/length)*(y/1m)^3 + tilt*y",
  friction: "mu + grade + x*y/100m/1m",
  let: { depth: "2in" },
  tilt: 0.001,
  grade: 0.002,
};

test("a saved table keeps its formulas and their constants, until a shot replaces them", () => {
  const table = readTable(writeTable("mine", { ...TABLE, let: { ...TABLE.let, other: 1 } }));
  expect(table).toMatchObject(TABLE);
  expect(table.let).toEqual(TABLE.let);
  expect(onTable(table, { let: { n: 2 } }).let).toEqual({ depth: "2in", n: 2 });
  expect(onTable(table, { waxMap: GRID })).not.toHaveProperty("friction");
  expect(onTable({ survey: GRID }, { surface: "0" })).toEqual({ surface: "0" });
});

test("a game played from the other end sees the same plank", () => {
  const [near, far] = [setUp(TABLE), setUp(turnedRound(TABLE))];
  for (const field of [heightField, frictionField])
    expect(field(far)(near.values.length - 1, -0.2)).toBeCloseTo(field(near)(1, 0.2), 14);
});
