import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inches, readSurvey, simulate, surveyReport } from "../../analysis/index.ts";
import { seededRandom } from "../../analysis/maths/statistics/random.ts";
import { gridOf } from "../../analysis/model/grid.ts";
import { resolutionOf } from "../../analysis/study/derived/survey-errors.ts";
import { warpedSurvey } from "../../analysis/features/survey/examples.ts";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { csvRows, scratch } from "../support/files.js";

const THOU = inches(0.001);
const lines = (count, from, to) =>
  Array.from({ length: count }, (_, i) => inches(from + ((to - from) * i) / (count - 1)));
const sampled = (height, across, along = 3) =>
  gridOf(lines(along, 0, 248), lines(across, -10, 10), height);
const dish = (power) => (_, y) => 8 * THOU * (y / inches(10)) ** power;
const shotOn = (survey, offset) => ({ survey, offset: inches(offset), distance: inches(240) });
function uncertaintyOn(survey, offset, resolution) {
  const shot = simulate({ ...shotOn({ ...survey, resolution }, offset), band: true });
  return shot.drift_high_m - shot.drift_m;
}
const driftOn = (survey, offset) => simulate(shotOn(survey, offset)).drift_m;

test.each([
  ["a quartic dish, read at 3 lines", dish(4), 3, 3],
  ["a quartic dish, read at 5 lines", dish(4), 5, 3],
  ["a quartic dish, read at 7 lines", dish(4), 7, 3],
  ["a crown that waves along the plank", (x, y) => dish(2)(x, y) * (1 + Math.sin(0.7 * x)), 5, 5],
])("the uncertainty covers what lies between the readings of %s", (_, height, across, along) => {
  const [coarse, fine] = [sampled(height, across, along), sampled(height, 81, 63)];
  const offsets = [-7, 1, 3, 6];
  const errors = offsets.map((offset) => Math.abs(driftOn(coarse, offset) - driftOn(fine, offset)));
  const bounds = offsets.map((offset) => uncertaintyOn(coarse, offset, 0));
  bounds.forEach((bound, i) => expect(bound).toBeGreaterThan(errors[i]));
  expect(Math.max(...bounds)).toBeLessThan(30 * Math.max(...errors));
});

test("exact readings of a parabola leave no uncertainty", () => {
  expect(uncertaintyOn(sampled(dish(2), 5), 3, 0)).toBeLessThan(1e-9);
});

test("the uncertainty from rounding is two standard deviations of the drift", () => {
  const random = seededRandom(1);
  const rounded = () =>
    sampled((x, y) => dish(2)(x, y) / 4 + THOU * random.between(-0.5, 0.5), 5, 9);
  const exact = sampled((x, y) => dish(2)(x, y) / 4, 5, 9);
  const errors = Array.from({ length: 200 }, () => driftOn(rounded(), 3) - driftOn(exact, 3));
  const sd = Math.sqrt(errors.reduce((sum, error) => sum + error ** 2, 0) / errors.length);
  const ratio = uncertaintyOn(exact, 3, THOU) / (1.96 * sd);
  expect(ratio).toBeGreaterThan(0.8);
  expect(ratio).toBeLessThan(1.25);
});

test("a surveyed table gives intervals, bands and columns, at the resolution that was stated", async () => {
  const file = scratch();
  const survey = sampled(dish(2), 5, 9);
  const rows = survey.x.flatMap((x) => survey.y.map((y) => [x, y, dish(2)(x, y)]));
  writeFileSync(file("plank.csv"), ["x (m),y (m),height (m)", ...rows].join("\n"));
  const widths = [];
  for (const step of ["0.0002", "0.0004"]) {
    await output(`survey --resolution ${step} --save`, file("mine.json"), file("plank.csv"));
    const line = "shot --json --offset 3 --distance 200 --solve angle=-3:3 --target y=3in --table";
    const [low, high] = (await json(line, file("mine.json"))).intervals.angle_rad;
    widths.push(high - low);
  }
  expect(widths[1] / widths[0]).toBeCloseTo(2, 1);
  const table = ["--table", file("mine.json")];
  const { intervals, drift_m, drift_doubt_m } = await json("shot --json --offset 3", ...table);
  expect(intervals.drift_m[0]).toBeCloseTo(drift_m - drift_doubt_m, 12);
  await output("plot --offset 3:5:3 --x offset --y drift --out", file("plot.csv"), ...table);
  for (const text of [
    await output("sweep --offset 3,4 --band", ...table),
    readFileSync(file("plot.csv")),
  ])
    expect(csvRows(text)[0].drift_high_m).toBe(intervals.drift_m[1]);
});

test("the resolution is read from the readings, with or without a level", () => {
  expect(resolutionOf(readSurvey(warpedSurvey()))).toBe(THOU);
  expect(resolutionOf(sampled((x, y) => 1e-5 * Math.round(x + 50 * y * y), 9, 9))).toBe(1e-5);
  expect(resolutionOf(sampled((x, y) => 1e-4 * Math.sin(x + y), 5))).toBe(0);
});

test("a drift whose side is uncertain says so, and the survey says where to read", async () => {
  const survey = sampled(dish(4), 5);
  const file = scratch()("quartic.csv");
  const rows = survey.x.flatMap((x) => survey.y.map((y) => [x, y, dish(4)(x, y).toFixed(9)]));
  writeFileSync(file, ["x (m),y (m),height (m)", ...rows].join("\n"));
  const { stdout, stderr } = await shufflelab(
    "shot",
    "--survey",
    file,
    "--offset",
    "1",
    "--distance",
    "240",
    "--json",
  );
  const { drift_m, drift_doubt_m } = JSON.parse(stdout);
  expect(drift_doubt_m).toBeGreaterThan(inches(0.005) - drift_m);
  expect(stderr).toMatch(/even its side is unknown/);
  const { doubt } = await json("survey --json --resolution 0", file);
  expect(doubt).toMatchObject({ from_rounding_m: 0, add_x_m: null });
  expect(Math.abs(doubt.add_y_m)).toBeCloseTo(inches(7.5), 9);
});

test("advice is given in turns of a thread that the user sets, and saved with the study", async () => {
  const survey = readSurvey(warpedSurvey());
  const { stations } = surveyReport({ survey }, { threadPitch: inches(0.05) });
  // The crowns are 7, 18 and 1 thousandths, and the target is 8.
  expect([0, 4, 8].map((i) => stations[i].turns)).toEqual([
    0,
    expect.closeTo(0.2, 9),
    expect.closeTo(-0.14, 9),
  ]);
  const file = scratch();
  writeFileSync(file("in.csv"), warpedSurvey());
  const { stdout } = await shufflelab(
    "survey",
    file("in.csv"),
    "--thread-pitch",
    "1/20in",
    "--save-study",
    file("study.json"),
  );
  expect(stdout).toMatch(/0.2 turn \(72°\) up/);
  expect((await json("run --json", file("study.json"))).stations[4].turns).toBeCloseTo(0.2, 9);
  expect(await refusal("survey --thread-pitch 0", file("in.csv"))).toMatch(
    /--thread-pitch: expected/,
  );
});

function scatteredSurvey(height, seed, noise) {
  const random = seededRandom(seed);
  const rows = Array.from({ length: 60 }, () => {
    const [x, y] = [inches(random.between(0, 248)), inches(random.between(-10, 10))];
    return [x, y, height(x, y) + noise * random.normal()].join();
  });
  return readSurvey(["x (m),y (m),height (m)", ...rows].join("\n"));
}

test.each([
  ["a quartic dish", dish(4), 0],
  ["a parabola, read with noise", dish(2), THOU],
])("the uncertainty covers the smoothing of scattered readings of %s", (_, height, noise) => {
  const fine = sampled(height, 81);
  const trials = [1, 2, 3, 4, 5].flatMap((seed) => {
    const survey = scatteredSurvey(height, seed, noise);
    return [-7, 1, 3, 6].map((offset) => ({
      error: Math.abs(driftOn(survey, offset) - driftOn(fine, offset)),
      total: uncertaintyOn(survey, offset),
    }));
  });
  const covered = (uncertaintyOf) =>
    trials.filter((each) => each.error < uncertaintyOf(each)).length;
  expect(covered(({ total }) => total)).toBeGreaterThanOrEqual(19);
  expect(covered(({ total }) => total / 4)).toBeLessThan(15);
});

test("sweeps and batches tell a survey's uncertainty, and a saved table keeps its smoothing", async () => {
  const [path, table] = ["scattered.csv", "scattered.json"].map(scratch());
  const random = seededRandom(1);
  const places = Array.from({ length: 60 }, () => [
    random.between(0, 248),
    random.between(-10, 10),
  ]);
  writeFileSync(
    path,
    ["x,y,height", ...places.map(([x, y]) => [x, y, 0.008 * (y / 10) ** 4])].join("\n"),
  );
  const { doubt } = await json("survey --json --save", table, path);
  expect(doubt.from_smoothing_m).toBeGreaterThan(inches(0.03));
  const told = `uncertain by up to ${Number((1000 * doubt.drift_m).toPrecision(2))} mm`;
  for (const line of ["sweep --offset 1,2", "batch -"]) {
    const { stderr } = await shufflelab(`${line} --units metric --table`, table, {
      input: "offset\n1",
    });
    expect(stderr).toContain(told);
  }
});
