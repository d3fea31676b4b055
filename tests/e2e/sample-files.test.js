// Each sample file, through the command, against the clean file of its kind.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inches, readObservations } from "../../analysis/index.ts";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { csvRows, scratch } from "../support/files.js";
import { FILMED, sample } from "../support/samples.js";

const near = (value, digits) =>
  typeof value === "number"
    ? expect.closeTo(value, digits)
    : Array.isArray(value)
      ? value.map((each) => near(each, digits))
      : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, near(each, digits)]));

const drifts = async (name, ...flags) =>
  csvRows(await output("batch", sample(name), ...flags)).map(({ drift_m }) => drift_m);

test.each([["batch-numpy.txt"], ["batch-r.csv"]])("%s slides the clean batch", async (name) => {
  expect(await drifts(name)).toEqual(await drifts("batch-clean.csv"));
});

test("--length-unit acts as a unit in each header of a batch", async () => {
  const input = readFileSync(sample("batch-bare-mm.csv"), "utf8").replace(
    "crown,offset",
    "crown (mm),offset (mm)",
  );
  expect(await drifts("batch-bare-mm.csv", "--length-unit", "mm")).toEqual(
    csvRows(await output("batch -", { input })).map(({ drift_m }) => drift_m),
  );
});

test("a bare crown beside millimetres is asked about", async () => {
  expect(await refusal("batch", sample("batch-one-unit.csv"))).toMatch(
    /crown has no unit.*--length-unit/,
  );
});

const shotOn = (flag, name) => json(`shot --offset 4 --distance 200 --json ${flag}`, sample(name));

test.each([
  "corner-unit.csv",
  "footer.csv",
  "probe.csv",
  "transposed.csv",
  "workbook.xlsx",
  "r-level.csv",
])("survey-%s is the clean plank", async (name) => {
  const { x_m, y_m } = await shotOn("--survey", "survey-clean.csv");
  expect(await shotOn("--survey", `survey-${name}`)).toMatchObject(near({ x_m, y_m }, 7));
});

test("wax given only along the plank is constant across it", async () => {
  expect(await shotOn("--wax-map", "wax-along.csv")).toEqual(
    await shotOn("--wax-map", "wax-clean.csv"),
  );
});

async function fitted(name, ...flags) {
  const { parameters } = await json("fit --json", sample(name), ...flags);
  return Object.values(parameters).map(({ value }) => value);
}

test.each([
  ["tracks-trackmate.csv"],
  ["tracks-sections.csv", "--length-unit", "cm"],
  ["tracks-side-by-side.txt", "--length-unit", "m"],
  ["tracks-deeplabcut.csv", "--length-unit", "cm", "--fps", "10"],
  ["tracks-frame-numbers.csv", "--fps", "10"],
  ["stopwatch-clock.csv"],
  ["stopwatch-seconds.csv"],
])("%s gives the clean fit", async (name, ...flags) => {
  const clean = await fitted(name.replace(/-.*/, "-clean.csv"));
  expect(await fitted(name, ...flags)).toEqual(near(clean, 7));
});

test("frame numbers are not taken for seconds", async () => {
  expect(await refusal("fit", sample("tracks-frame-numbers.csv"))).toMatch(/--fps/);
});

test("filmed throws are put on the plank, and a file that names no columns says how to", async () => {
  const { columns, corners } = FILMED;
  const path = sample("tracks-filmed.csv");
  expect(await refusal("fit", path)).toMatch(/which column is which with --columns/);
  expect(await refusal("fit", path, "--columns", columns)).toMatch(/--corners/);
  expect(await refusal("fit", path, "--columns", columns, "--corners", corners)).toMatch(/--fps/);
  const { tracks } = readObservations(readFileSync(path), FILMED);
  // Ten throws that start in the hand, and the two weights that were hit.
  expect(tracks.map(({ x }) => x[0] < 0.3)).toEqual([...Array(10).fill(true), false, false]);
});

test("the command names the file in each of the reader's notes", async () => {
  const { stderr } = await shufflelab(
    "fit --length-unit cm --fps 10",
    sample("tracks-deeplabcut.csv"),
  );
  expect(stderr).toMatch(/deeplabcut.csv: left out \d+ points with a likelihood under 0.6/);
});

test("survey and batch take --columns, and a workbook's sheet by name", async () => {
  const input = readFileSync(sample("survey-clean.csv"), "utf8").replace(/.*/, "a,b,Dial (in)");
  expect(await output("survey - --columns x=a,y=2,height=dial", { input })).toBe(
    await output("survey", sample("survey-clean.csv")),
  );
  const [row] = csvRows(
    await output("batch - --columns offset=lane_mm", { input: "lane_mm\n127\n" }),
  );
  expect(row.drift_m).toBe((await json("shot --offset 5 --json")).drift_m);
  expect(await refusal("survey --sheet other", sample("survey-workbook.xlsx"))).toMatch(
    /--sheet names "other", but there is only/,
  );
});

test("a batch may be a workbook, and a zip of anything else is refused", async () => {
  const out = scratch()("out.csv");
  await output("batch --columns offset=2 --out", out, sample("survey-workbook.xlsx"));
  expect(csvRows(readFileSync(out)).length).toBeGreaterThanOrEqual(5);
  expect(await refusal("batch -", { input: "PK\x03\x04 and no more" })).toMatch(/damaged workbook/);
});

test("ten filmed throws give intervals that hold the table behind them", async () => {
  const { columns, fps, corners } = FILMED;
  const line = `fit --json --columns ${columns} --fps ${fps} --corners`;
  const { parameters, slides } = await json(line, corners, sample("tracks-filmed.csv"));
  expect(slides.filter(({ is_struck }) => !is_struck)).toHaveLength(10);
  for (const [name, truth] of Object.entries({ mu: 0.06, crown: inches(0.012), tilt: 0.0004 })) {
    expect(parameters[name].ci[0], name).toBeLessThan(truth);
    expect(parameters[name].ci[1], name).toBeGreaterThan(truth);
  }
});

test("five readings across a quartic dish give an uncertainty that covers its true drift", async () => {
  const line = "shot --offset 1 --distance 240 --json";
  const surveyed = await json(`${line} --survey`, sample("survey-quartic.csv"));
  const { drift_m } = await json(`${line} --surface 0.008in*(y/10in)^4`);
  expect(surveyed.drift_m * drift_m).toBeLessThan(0);
  expect(surveyed.drift_doubt_m).toBeGreaterThan(Math.abs(surveyed.drift_m - drift_m));
});
