import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { warningsOf } from "../../analysis/features/fit/text.ts";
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
  expect(fit.shots).toBe(10);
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

test("a glancing blow is found against the other throws, and a stray throw is left out", async () => {
  const tracks = syntheticTracks(ORDINARY_TABLE, 2, { shots: 7, points: 100, noise: 0.002 });
  const turned = (track, slope) => ({
    ...track,
    y: track.y.map((y, i) => y + slope * Math.max(0, track.x[i] - track.x[55])),
  });
  const { slides } = await lab.fit({ tracks: tracks.with(2, turned(tracks[2], -0.025)) });
  expect(slides.filter(({ ends }) => ends === "collision").map(({ shot }) => shot)).toEqual(["3"]);
  expect(slides[2].readings).toBeLessThanOrEqual(56);

  const [sticky] = syntheticTracks({ ...ORDINARY_TABLE, mu: 0.13 }, 3, { shots: 1 });
  const fit = await lab.fit({ tracks: [...tracks, { ...sticky, name: "wet" }] });
  expect(fit.outliers).toMatchObject([{ shot: "wet", is_left_out: true }]);
  expect(fit.parameters.mu.value).toBeCloseTo(0.07, 3);
});

test.each([
  ["time", (row) => ({ ...row, time: row.time + 1 })],
  ["x", (row) => ({ ...row, x: row.x / 2 })],
  ["y", (row) => ({ ...row, y: row.y + inches(4) })],
])("the row with a mistyped %s is named, and left out unless all are kept", async (_, spoil) => {
  const sound = syntheticLog(ORDINARY_TABLE, 4, 12).map((row, i) => ({ ...row, line: i + 2 }));
  const log = sound.with(7, spoil(sound[7]));
  const [fit, without] = [await lab.fit({ log }), await lab.fit({ log: sound.toSpliced(7, 1) })];
  expect(warningsOf(fit, "inches")).toEqual([
    expect.stringMatching(/^The row on line 9 .*left out/),
  ]);
  expect(fit.parameters.crown.value).toBeCloseTo(without.parameters.crown.value, 7);
  expect(without.outliers).toEqual([]);
  const kept = await lab.fit({ log, keepAll: true });
  expect([kept.shots, kept.outliers]).toMatchObject([12, [{ line: 9, is_left_out: false }]]);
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

test("the example says that mu-slope is missing, until it is fitted", async () => {
  const file = scratch()("example.csv");
  writeFileSync(file, await output("fit --example"));
  const { would_help, warnings, left_out } = await json("fit --json", file);
  expect(would_help).toEqual([{ name: "mu-slope", value: expect.closeTo(0.006, 3) }]);
  expect(warnings[0]).toMatch(/mu-slope is missing/);
  expect(sum(Object.values(left_out))).toBe(0);
  expect((await json("fit --json --free mu,mu-slope,crown,tilt", file)).warnings).toEqual([]);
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
  });
  expect([fit.held_out, origins.mu]).toEqual([null, "rough"]);
});

test("what the shots do not fix is not saved", async () => {
  const tracks = syntheticTracks(ORDINARY_TABLE, 4, { shots: 4, points: 40, offset: 0, aim: 0 });
  const { origins, stderr } = await saved(tracks, "--free", "mu,crown");
  expect(origins).toMatchObject({ mu: "fitted", crown: "default" });
  expect(stderr).toMatch(/no fitted crown/);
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
  expect([fit.failure, fit.parameters.mu.ci, status, origins]).toEqual([
    expect.stringMatching(why),
    null,
    2,
    undefined,
  ]);
});

test("--keep-all is part of a saved study", async () => {
  const file = scratch();
  writeFileSync(file("in.csv"), csvOf(few(3)));
  await output("fit --free mu --keep-all", file("in.csv"), "--save-study", file("study.json"));
  expect((await json("run --json", file("study.json"))).slides[0].ends).toBe("kept");
});
