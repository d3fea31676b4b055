// Targets that a whole span meets, or that nothing does.

import { expect, test } from "vitest";
import { degrees, inches, simulate } from "../../analysis/index.ts";
import { json, output, refusal } from "../support/command.js";

const NOVICE = "shot --hand novice --offset 7 --short 40";
const CROWNS = `${NOVICE} --solve crown=-0.008:0.016 --target`;
/** A flat plank slides a weight straight, so far. */
const FLAT = "shot --crown 0 --offset 5 --distance 100";
const angleTo = (y) => Math.asin((y - 5) / 100);

test.each([
  ["y<4in", degrees(-3), angleTo(4)],
  ["y >= 6in", angleTo(6), degrees(2.5)],
  ["abs(y-3in)<0.01in", angleTo(2.99), angleTo(3.01)],
  ["max(y,4in)=4in", degrees(-3), angleTo(4)],
])("the span of angles that meets %s is that of a straight line", async (target, from, to) => {
  const row = await json(`${FLAT} --json --solve angle=-3:2.5 --target`, target);
  expect([row.angle_from_rad, row.angle_to_rad]).toEqual([
    expect.closeTo(from, 8),
    expect.closeTo(to, 8),
  ]);
  expect(row.angle_rad).toBeCloseTo(Math.min(to, Math.max(from, degrees(-0.25))), 8);
});

test("one root has no span, and a level optimum has one", async () => {
  const line = `${FLAT} --json --solve angle=-2:2`;
  expect(await json(`${line} --target y=5in`)).toMatchObject({ angle_rad: 0, angle_to_rad: null });
  expect((await json(`${line} --minimise max(y,4in)`)).angle_to_rad).toBeCloseTo(angleTo(4), 8);
});

test("a chance of 0 is met by a span of crowns, just outside which a try goes off", async () => {
  const row = await json(`${CROWNS} chance_off_side=0 --json`);
  expect([row.chance_off_side, row.crown_to_m]).toEqual([0, inches(0.016)]);
  const chanceAt = async (crown) =>
    (await json(`${NOVICE} --json --crown ${crown}m`)).chance_off_side;
  expect(await chanceAt(row.crown_from_m)).toBe(0);
  expect(await chanceAt(row.crown_from_m - 1e-8)).toBe(1 / 1024);
  expect(await output(`${CROWNS} chance_off_side=0`)).toMatch(
    /^Any crown from 0\.01\d+ in to 0\.016 in meets chance_off_side=0\.\nCrown .*one of many/,
  );
});

test("a chance that only comes near its target is a miss, by as much as it is", async () => {
  const row = await json(`${CROWNS} chance_off=0 --json`);
  expect(row).toMatchObject({ solved: false, missed_by: 2 / 1024 });
  expect((await json(`${NOVICE} --json --crown ${row.crown_nearest_m}m`)).chance_off).toBe(
    2 / 1024,
  );
  expect(await output(`${CROWNS} chance_off=0`)).toMatch(/misses chance_off=0 by 0\.001953/);
  expect(await json(`${CROWNS} chance_off_side<0 --json`)).toMatchObject({ solved: false });
});

test("two unknowns take bounds too, and have a nearest miss", () => {
  const ask = (...target) =>
    simulate({
      ...{ crown: 0, offset: inches(5), target },
      solve: ["angle=-1:1", "distance=50:100"],
    });
  const met = ask("x=96in", "y<4in");
  expect([met.x_m, met.y_m < inches(4)]).toEqual([expect.closeTo(inches(96), 8), true]);
  const missed = ask("x=126in", "y=5in");
  expect(missed).toMatchObject({
    solved: false,
    distance_nearest_m: expect.closeTo(inches(100), 6),
    angle_nearest_rad: expect.closeTo(0, 5),
    missed_by_m: expect.closeTo(inches(20), 6),
  });
});

test("each row of a sweep has its own span or miss", async () => {
  const text = await output(
    "sweep --crown 0 --distance 100 --offset 0,5,8 --solve angle=-1:1 --target y<4in",
  );
  const [header, ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const column = (name) => rows.map((row) => parseFloat(row[header.indexOf(name)]));
  expect(column("angle_to_rad")).toEqual([degrees(1), expect.closeTo(angleTo(4), 8), NaN]);
  const short = inches(4 - 100 * Math.sin(degrees(1)));
  expect(column("missed_by_m")).toEqual([NaN, NaN, expect.closeTo(short, 8)]);
});

test.each([
  ["--friction", "0.07+0.0001*x", /"0.0001\*x" is a length.*divide it by a length, such as 1in/],
  ["--friction", "mu*(1+x/100)", /"x\/100" is a length.*divide it/],
  ["--friction", "(1+0.001*x)*mu", /"0.001\*x" is a length/],
  ["--friction", "max(0.05, 0.001*x)", /"0.001\*x" is a length/],
  ["--surface", "0.002+0.0001*x", /give it a unit, as in 0.002in/],
])("the advice for %s %s leads to a formula that is accepted", async (option, formula, advice) => {
  expect(await refusal(`shot ${option}`, formula)).toMatch(advice);
});
