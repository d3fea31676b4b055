// From a fit to a claim: intervals, bands, a comparison of models and a plan.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  formatStudy,
  inches,
  parseStudy,
  planThrows,
  readFigure,
  readTable,
  simulate,
  writeTable,
} from "../../analysis/index.ts";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { csvRows, fixture, scratch } from "../support/files.js";

const TRACKS = fixture("inputs/tracks-clean.csv");

/** The crown and μ rise together, so their ratio is far surer than either. */
const [MU, CROWN, CORRELATION] = [0.06, inches(0.002), 0.9];
const sizes = [0.02 * MU, 0.03 * CROWN];
const TABLE = {
  mu: MU,
  crown: CROWN,
  uncertainty: {
    names: ["mu", "crown"],
    values: [MU, CROWN],
    covariance: sizes.map((a, i) => sizes.map((b, j) => a * b * (i === j ? 1 : CORRELATION))),
    freedoms: 10,
    muScatter: 0.003,
  },
};

function tableFile() {
  const file = scratch()("table.json");
  writeFileSync(file, writeTable("table", TABLE));
  return file;
}

const shareOf = ([low, high]) => (high - low) / (high + low);

test("a shot's intervals follow the closed form, correlation and all", async () => {
  const line = "shot --json --offset 5 --distance 200 --column twice=2*drift --table";
  const { intervals, scatter, drift_m } = await json(line, tableFile());
  // Drift goes as crown over μ, and time as one over the root of μ. Student's t is 2.228.
  const ofDrift = 2.228 * Math.sqrt(0.02 ** 2 + 0.03 ** 2 - 2 * CORRELATION * 0.02 * 0.03);
  expect(shareOf(intervals.drift_m) / ofDrift).toBeCloseTo(1, 1);
  expect(shareOf(intervals.twice_m)).toBeCloseTo(shareOf(intervals.drift_m), 9);
  expect(shareOf(intervals.time_s) / (2.228 * 0.01)).toBeCloseTo(1, 2);
  // At a given speed the slide goes as one over μ, and the drift as its square.
  expect(scatter.x_m / (0.05 * inches(200))).toBeCloseTo(1, 2);
  expect(scatter.drift_m / (0.1 * drift_m)).toBeCloseTo(1, 1);
});

test("a solved aim has an interval, and what is typed over a fitted value is exact", async () => {
  const file = tableFile();
  const aimed = await json(
    "shot --json --offset 5 --distance 200 --solve angle=-3:3 --target y=5in --table",
    file,
  );
  expect(shareOf(aimed.intervals.angle_rad)).toBeCloseTo(0.032, 2);
  const { stdout, stderr } = await shufflelab(
    "shot --json --offset 5 --distance 200 --mu 0.05 --table",
    file,
  );
  expect(shareOf(JSON.parse(stdout).intervals.drift_m) / (2.228 * 0.03)).toBeCloseTo(1, 1);
  expect(stderr).toMatch(/no longer the fitted one: what is given for mu counts as exact/);
});

test("a sweep and a batch add the band on request, and a plot unless told not to", async () => {
  const [table, file] = [tableFile(), scratch()];
  const { intervals } = await json("shot --json --offset 5 --table", table);
  const [low, high] = intervals.drift_m;
  writeFileSync(file("shots.csv"), "offset\n5\n");
  for (const args of [["sweep --offset 5,6 --band"], ["batch --band", file("shots.csv")]])
    expect(csvRows(await output(...args, "--table", table))[0]).toMatchObject({
      drift_low_m: low,
      drift_high_m: high,
    });
  expect(await output("sweep --offset 5,6 --table", table)).not.toMatch(/_low/);
  const plotted = async (...more) => {
    await output(
      "plot --offset 5:6:3 --x offset --y drift --table",
      table,
      "--out",
      file("plot.csv"),
      ...more,
    );
    return csvRows(readFileSync(file("plot.csv")))[0];
  };
  expect(await plotted()).toMatchObject({ drift_low_m: low, drift_high_m: high });
  expect(await plotted("--no-band")).not.toHaveProperty("drift_low_m");
  expect(await refusal("sweep --offset 5,6 --band")).toMatch(
    /--band: this table carries no uncertainty/,
  );
});

test("a plot of motion has the band of its y at each x, or says why it has none", async () => {
  const [table, file] = [tableFile(), scratch()("plot.csv")];
  const plotted = async (axes) => {
    const line = `plot --path --offset 0,1 --speed 2 ${axes} --table`;
    const { stderr } = await shufflelab(line, table, "--out", file);
    return { stderr, rows: csvRows(readFileSync(file)) };
  };
  // The speed is 2 − μ g t.
  const { rows } = await plotted("--x time --y speed");
  for (const { time_s, speed_m_s, speed_high_m_s } of [rows[50], rows[200], rows[350]])
    expect((speed_high_m_s - speed_m_s) / (2.228 * sizes[0] * 9.80665 * time_s)).toBeCloseTo(1, 2);
  expect((await plotted("--x time --y speed --no-band")).rows[0].speed_high_m_s).toBeUndefined();
  expect((await plotted("--x abs(time-1s) --y speed")).stderr).toMatch(/does not run one way/);
});

test("a figure that names its table follows it, and a folder is rendered whole", async () => {
  const file = scratch();
  mkdirSync(file("paper"));
  const [table, figure] = [file("table.json"), file("paper/drift.json")];
  writeFileSync(table, writeTable("table", TABLE));
  const line = "plot --offset 1:5:2 --distance 200 --x offset --y drift --by-name --save";
  await output(line, figure, "--table", table);
  await output("plot --by-name --panel", figure, "--save", file("moved.json"));
  const tableIn = (path) => JSON.parse(readFileSync(path)).panels[0].table;
  expect([figure, file("moved.json")].map(tableIn)).toEqual(["../table.json", "table.json"]);
  const refitted = { mu: 0.04, crown: inches(0.01) };
  writeFileSync(table, writeTable("table", refitted));
  const { drift_m } = simulate({ ...refitted, offset: inches(5), distance: inches(200) });
  for (const [folder, name] of [
    [file("paper"), "drift"],
    [file(), "moved"],
  ]) {
    await output("render --format csv --out-dir", file("out"), folder);
    expect(csvRows(readFileSync(file(`out/${name}.csv`)))[1].drift_m).toBeCloseTo(drift_m, 12);
  }
  const text = readFileSync(figure);
  expect(() => readFigure(text)).toThrow(/names the file "..\/table.json"/);
  const files = { "../table.json": readFileSync(table) };
  expect(readFigure(text, files).panels[0].study.shot).toMatchObject(refitted);
  expect(await refusal(line, figure)).toMatch(/--by-name: there is no file to name/);
  expect(await refusal("render --format csv", file("out"))).toMatch(/has no saved figure/);
  rmSync(table);
  expect(await refusal("render --format csv", figure)).toMatch(
    /drift.json: .*table.json: cannot be read/,
  );
});

test("the uncertainty passes through a link's options, and changes no result", () => {
  expect(parseStudy("shot", formatStudy({ kind: "shot", shot: TABLE })).shot).toEqual(TABLE);
  expect(simulate({ ...TABLE, offset: 0.1 })).toEqual(
    simulate({ mu: MU, crown: CROWN, offset: 0.1 }),
  );
  const uncertainty = { ...TABLE.uncertainty, covariance: [[1]] };
  expect(() => simulate({ uncertainty })).toThrow(/symmetric covariance/);
});

test("a fit saves its covariance, and an older table says that it has none", async () => {
  const file = scratch()("table.json");
  const { parameters, correlations } = await json(
    "fit --json --free mu,mu-slope,crown,tilt",
    TRACKS,
    "--save",
    file,
  );
  const { names, values } = readTable(readFileSync(file)).uncertainty;
  expect(names).toEqual(["mu", "muSlope", "crown", "tilt"]);
  expect(values).toEqual(Object.values(parameters).map(({ value }) => value));
  expect(correlations.mu["mu-slope"]).toBeLessThan(-0.9);
  const { stdout, stderr } = await shufflelab(
    "shot --json --table",
    fixture("engine-3/tables/fitted.json"),
  );
  expect(JSON.parse(stdout)).not.toHaveProperty("intervals");
  expect(stderr).toMatch(/no uncertainty/);
  expect(await json("shot --json --offset 5 --table", fixture("tables/v3.json"))).toHaveProperty(
    "intervals.drift_m",
  );
});

test("compare ranks fits of the same readings, says when it cannot decide, and refuses others", async () => {
  const file = scratch();
  await output("fit --example --out", file("tracks.csv"));
  const fits = {
    "flat.json": "--free mu --crown 0",
    "full.json": "--free mu,mu-slope,crown,tilt",
    "near.json": "--free mu,mu-slope,crown --tilt -0.0006",
    "fewer.json": "--free mu --exclude 1",
  };
  for (const [name, options] of Object.entries(fits))
    await output(`fit ${options}`, file("tracks.csv"), "--save-study", file(name));
  const found = await json("compare --json", file("flat.json"), file("full.json"));
  expect(found).toMatchObject({ best: "full.json", is_decisive: true });
  expect(found.models[1]).toMatchObject({ name: "flat.json", free: ["mu"] });
  expect(await output("compare", file("near.json"), file("full.json"))).toMatch(
    /cannot decide between/,
  );
  expect(await refusal("compare", file("flat.json"), file("fewer.json"))).toMatch(
    /different readings/,
  );
});

test("a plan keeps its throws on the plank, on both sides, and needs four times as many for half the width", async () => {
  const shot = { mu: 0.05, crown: inches(0.014), tilt: 0.001 };
  const [wide, narrow] = [2e-4, 1e-4].map((width) =>
    planThrows({ shot, within: { crown: inches(width) } }),
  );
  expect(wide.expected.crown).toBeLessThan(inches(2e-4));
  expect(narrow.throws.length / wide.throws.length).toBeCloseTo(3.8, 0);
  expect(new Set(wide.throws.map(({ offset_m }) => Math.sign(offset_m))).size).toBe(2);
  for (const { offset_m: offset, angle_rad: angle, speed_m_s: speed, x_m } of wide.throws)
    expect(simulate({ ...shot, offset, angle, speed })).toMatchObject({
      fate: "rest",
      x_m: expect.closeTo(x_m, 6),
    });
  // The mean of n throws that scatter by 5% of μ, with Student's t.
  expect((await json("plan --json --mu 0.05 --within mu=0.001")).throws).toHaveLength(27);
  expect(await refusal("plan --within crown=1e-7")).toMatch(/--within: that takes about/);
});
