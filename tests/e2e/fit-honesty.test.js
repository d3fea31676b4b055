import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { warningsOf } from "../../analysis/features/fit/report/text.ts";
import { chart, inches, openLab } from "../../analysis/index.ts";
import { json, output, shufflelab } from "../support/command.js";
import { scratch } from "../support/files.js";
import { filmedThrows, someTable } from "../support/film.js";
import { ORDINARY_TABLE, syntheticLog, syntheticTracks } from "../support/tracks.js";

const lab = openLab({ workers: 2 });
afterAll(() => lab.close());

const sum = (values) => values.reduce((a, b) => a + b, 0);
const rms = (values) => Math.sqrt(sum(values.map((value) => value ** 2)) / values.length);
const few = (shots, seed = 1) => syntheticTracks(ORDINARY_TABLE, seed, { shots, points: 40 });
const csvOf = (tracks) =>
  [
    "shot,t,x (m),y (m)",
    ...tracks.flatMap(({ name, t, x, y }) => t.map((time, i) => [name, time, x[i], y[i]])),
  ].join("\n");

test("filmed throws give back their table, and the scatter of their wax", async () => {
  const table = someTable(1);
  const { tracks } = filmedThrows(table, 1);
  const fit = await lab.fit({ tracks, free: ["mu", "muSlope", "crown", "tilt"] });
  for (const [name, { value, ci }] of Object.entries(fit.parameters)) {
    const truth = table[name === "mu-slope" ? "muSlope" : name];
    expect(Math.abs(value - truth), name).toBeLessThan(ci[1] - ci[0]);
  }
  expect(fit.parameters.crown.ci[1] - fit.parameters.crown.value).toBeLessThan(inches(0.002));
  expect(fit.mu_scatter / table.mu).toBeCloseTo(0.04, 1);
  expect(fit.slides.filter(({ is_struck }) => !is_struck)).toHaveLength(10);
  const rows = sum(tracks.map(({ t }) => t.length));
  expect(fit.readings + sum(Object.values(fit.left_out))).toBe(rows);
  expect(chart("slides", fit).dataset.count).toBe(rows);
});

test("the interval and the held-out error agree with fitting again without each throw", async () => {
  const tracks = [0.066, 0.068, 0.07, 0.071, 0.074].map(
    (mu, i) => syntheticTracks({ ...ORDINARY_TABLE, mu }, i, { shots: 1, points: 40 })[0],
  );
  const fitOf = (some, free, shot) => lab.fit({ tracks: some, free, shot, keepAll: true });
  const fit = await fitOf(tracks, ["mu"]);
  const { value, ci } = fit.parameters.mu;
  const [others, misses] = [[], []];
  for (const [i, track] of tracks.entries()) {
    const mu = (await fitOf(tracks.toSpliced(i, 1), ["mu"])).parameters.mu.value;
    others.push(mu - value);
    // Tilt does not act along the plank, so only the release is fitted there.
    misses.push(...(await fitOf([track], ["tilt"], { mu })).residuals[0].fitted.along);
  }
  // Student's t for four freedoms, and the jackknife's factor of √(n − 1).
  expect((ci[1] - value) / (2.776 * 2 * rms(others))).toBeCloseTo(1, 1);
  expect(fit.held_out.rms_along_m / rms(misses)).toBeCloseTo(1, 1);
  expect(warningsOf(fit, "inches").join()).toMatch(
    /along are [\d.]+ times the tracker's noise.*smooth/,
  );
});

test("a sound fit draws no warning, and leaves nothing out", async () => {
  const fit = await lab.fit({ tracks: few(6) });
  expect(warningsOf(fit, "inches")).toEqual([]);
  expect(fit.readings).toBe(240);
});

test("a throw that disagrees is reported and stays in, unless it is plainly no slide", async () => {
  const tracks = syntheticTracks(ORDINARY_TABLE, 2, { shots: 7, points: 100, noise: 0.002 });
  const odd = (mu) => ({
    ...syntheticTracks({ ...ORDINARY_TABLE, mu }, 3, { shots: 1 })[0],
    name: "wet",
  });
  const fit = await lab.fit({ tracks: [...tracks, odd(0.13)] });
  expect([fit.shots, fit.outliers]).toMatchObject([8, [{ shot: "wet", is_left_out: false }]]);
  const braked = await lab.fit({ tracks: [...tracks, odd(0.4)] });
  expect([braked.shots, braked.left_out.outlier > 100]).toEqual([7, true]);
  expect(braked.parameters.mu.value).toBeCloseTo(0.07, 3);
});

test.each([
  ["time", (row) => ({ ...row, time: row.time + 1 })],
  ["x", (row) => ({ ...row, x: row.x / 2 })],
  ["y", (row) => ({ ...row, y: row.y + inches(4) })],
])("the row with a mistyped %s is named, with the way to leave it out", async (_, spoil) => {
  const sound = syntheticLog(ORDINARY_TABLE, 4, 12).map((row, i) => ({ ...row, line: i + 2 }));
  const log = sound.with(7, spoil(sound[7]));
  const [fit, without] = [await lab.fit({ log }), await lab.fit({ log: sound.toSpliced(7, 1) })];
  expect([fit.shots, fit.outliers, without.outliers]).toMatchObject([12, [{ line: 9 }], []]);
  expect(warningsOf(fit, "inches").at(-1)).toMatch(/^The row on line 9 .*--exclude "8"/);
  expect((await lab.fit({ log, exclude: ["8"] })).parameters).toEqual(without.parameters);
});

test("a log's file names the line of its spoilt row", async () => {
  const rows = syntheticLog(ORDINARY_TABLE, 4, 12).map(({ offset, x, y, time }, i) => [
    offset,
    x,
    y,
    i === 3 ? time + 2 : time,
  ]);
  const file = scratch()("log.csv");
  writeFileSync(file, ["offset (m),x (m),y (m),time (s)", ...rows].join("\n"));
  expect((await json("fit --json", file)).outliers).toMatchObject([{ line: 5 }]);
});

test("many short tracks are fitted from a search of a few", async () => {
  const tracks = syntheticTracks(ORDINARY_TABLE, 5, { shots: 60, points: 5, noise: 0.001 });
  const stages = [];
  const fit = await lab.fit({ tracks }, { onProgress: (done, total) => stages.push(done / total) });
  expect(fit.shots).toBe(60);
  expect(fit.parameters.mu.value).toBeCloseTo(0.07, 4);
  expect(fit.parameters.crown.value / inches(0.008)).toBeCloseTo(1, 0.7);
  expect(stages.at(-1)).toBe(1);
});

test("the example says that mu-slope is missing, if it is not free", async () => {
  const file = scratch()("example.csv");
  writeFileSync(file, await output("fit --example"));
  const { would_help, warnings, left_out } = await json("fit --json --free mu,crown,tilt", file);
  expect(would_help).toEqual([{ name: "mu-slope", value: expect.closeTo(0.006, 3) }]);
  expect(warnings[0]).toMatch(/mu-slope is missing/);
  expect(sum(Object.values(left_out))).toBe(0);
  expect((await json("fit --json", file)).warnings).toEqual([]);
});

async function saved(tracks, ...options) {
  const file = scratch();
  writeFileSync(file("in.csv"), csvOf(tracks));
  const run = await shufflelab(
    "fit",
    file("in.csv"),
    "--json",
    "--save",
    file("t.json"),
    ...options,
  );
  const table = existsSync(file("t.json")) && JSON.parse(readFileSync(file("t.json"), "utf8"));
  return { ...run, fit: JSON.parse(run.stdout), origins: table.origins };
}

test("two throws give values but no intervals, and are saved as rough", async () => {
  const { fit, origins } = await saved(few(2), "--free", "mu");
  expect(fit.parameters.mu).toEqual({
    value: expect.closeTo(0.07, 3),
    ci: null,
    note: expect.stringMatching(/too few throws/),
    is_held: false,
  });
  expect([fit.held_out, origins.mu]).toEqual([null, "rough"]);
});

test("what the shots cannot give keeps its value and its origin", async () => {
  const tracks = syntheticTracks(ORDINARY_TABLE, 4, { shots: 4, points: 40, offset: 0, aim: 0 });
  const { origins, stderr } = await saved(tracks, "--free", "mu,crown");
  expect(origins).toMatchObject({ mu: "fitted", crown: "default" });
  expect(stderr).toMatch(/crown was held constant/);
});

test.each([
  [
    "at a limit",
    few(3).map((track) => ({ ...track, t: track.t.map((t) => 4.5 * t) })),
    /mu to the limit/,
  ],
  [
    "of merged throws",
    [
      few(2).reduce((a, b) => ({
        ...a,
        t: [...a.t, ...b.t.map((t) => t - b.t[0] + a.t.at(-1) + 1)],
        x: [...a.x, ...b.x],
        y: [...a.y, ...b.y],
      })),
    ],
    /The fit failed/,
  ],
])("a fit %s has failed, and saves nothing", async (_, tracks, why) => {
  const { fit, status, origins } = await saved(tracks, "--keep-all", "--free", "mu");
  expect([fit.failure, status, origins]).toEqual([expect.stringMatching(why), 2, undefined]);
});

test("--keep-all is part of a saved study", async () => {
  const file = scratch();
  writeFileSync(file("in.csv"), csvOf(few(3)));
  await output("fit --free mu --keep-all", file("in.csv"), "--save-study", file("study.json"));
  expect((await json("run --json", file("study.json"))).slides[0].ends).toBe("kept");
});
