// A fitted table predicts the throws that it was fitted to.

import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { INCH, inches, openLab, readObservations, readTable } from "../../analysis/index.ts";
import { quickOr } from "../support/cases.js";
import { json, output, refusal } from "../support/command.js";
import { csvRows, fixture, scratch } from "../support/files.js";
import { filmedThrows, someTable } from "../support/film.js";
import { filmedMatch, SLICK_TABLE } from "../support/match-film.js";
import { slide, syntheticLog, syntheticTracks } from "../support/tracks.js";

const lab = openLab({ workers: 1 });
afterAll(() => lab.close());

const rms = (values) => Math.hypot(...values) / Math.sqrt(values.length);
const csvOf = ({ tracks, log }) =>
  (tracks
    ? [
        "shot,t,x (m),y (m)",
        ...tracks.flatMap(({ name, t, x, y }) => t.map((time, i) => [name, time, x[i], y[i]])),
      ]
    : [
        "offset (m),x (m),y (m),time (s)",
        ...log.map(({ offset, x, y, time = "" }) => [offset, x, y, time]),
      ]
  ).join("\n");

/** The residuals that plain RK4 steps leave, on a table's file and from the fitted releases. */
function replayed(table, { slides }, rows) {
  return slides.flatMap(({ first_t_s, readings, release }) => {
    const { start_m, offset_m, speed_m_s: speed, angle_rad: angle } = release;
    const path = slide(table, [
      start_m,
      offset_m,
      speed * Math.cos(angle),
      speed * Math.sin(angle),
    ]);
    return rows.splice(0, readings).map((row) => {
      const step = Math.min(
        path.length - 1.001,
        "offset_m" in row ? Infinity : 1000 * (row.t_s - first_t_s),
      );
      const [a, b] = path.slice(Math.floor(step));
      const [t, x, y] = a.map((value, k) => value + (step % 1) * (b[k] - value));
      return { row, along: row.x_m - x, across: row.y_m - y, time: row.t_s - t };
    });
  });
}

async function expectReplay(text, ...options) {
  const file = scratch();
  writeFileSync(file("in.csv"), text);
  await output("fit", file("in.csv"), ...options, "--out", file("rows.csv"));
  const fit = await json("fit --json", file("in.csv"), ...options, "--save", file("table.json"));
  const table = readTable(readFileSync(file("table.json")));
  const all = replayed(table, fit, csvRows(readFileSync(file("rows.csv"))));
  expect(all).toHaveLength(fit.readings);
  for (const kind of ["along", "across"]) {
    const errors = all.map((each) => Math.abs(each[kind] - each.row[`residual_${kind}_m`]));
    expect(Math.max(...errors)).toBeLessThan(2e-5);
    expect(rms(all.map((each) => each[kind]))).toBeCloseTo(fit[`rms_${kind}_m`], 4);
  }
  if (fit.rms_time_s !== null)
    expect(rms(all.map(({ time }) => time))).toBeCloseTo(fit.rms_time_s, 2);
  for (const [name, { value }] of Object.entries(fit.parameters))
    expect(table[name === "mu-slope" ? "muSlope" : name]).toBe(value);
  return { fit, file };
}

const OBSERVED = {
  clean: (table, seed) => ({
    tracks: syntheticTracks(table, seed, { shots: 1 + (seed % 5), points: 25 }),
  }),
  filmed: (table, seed) => filmedThrows(table, seed, { throws: 4 }),
  timed: (table, seed) => ({ log: syntheticLog(table, seed, 2 + (seed % 12)) }),
  untimed: (table, seed) => ({
    log: syntheticLog(table, seed, 10).map(({ offset, x, y }) => ({ offset, x, y })),
  }),
};

test("whatever is free, the saved table and the fitted releases leave the reported residuals", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(1e5),
      fc.constantFrom(...Object.keys(OBSERVED)),
      fc.subarray(["mu", "mu-slope", "crown", "tilt", "grade"]),
      async (seed, kind, free) => {
        // Places of rest say nothing of a grade, so there is rightly no table to save.
        fc.pre(kind !== "untimed" || free.join() !== "grade");
        const table = someTable(seed);
        const given = [
          "--mu",
          (1.05 * table.mu).toFixed(4),
          "--mu-slope",
          table.muSlope.toFixed(4),
        ];
        const chosen = free.length > 0 ? ["--free", free.join()] : [];
        await expectReplay(csvOf(OBSERVED[kind](table, seed)), ...given, ...chosen);
      },
    ),
    { seed: 22, numRuns: quickOr(3, 100), endOnFailure: true },
  ));

test("a game in pixels gives its table, its restitution and rows that read back", async () => {
  const { text, options } = filmedMatch(SLICK_TABLE, 1);
  const layout = ["--columns", options.columns, "--fps", "30", "--corners", options.corners];
  const { fit, file } = await expectReplay(text, "--length", "176", ...layout);
  for (const [name, { ci }] of Object.entries(fit.parameters)) {
    const truth = SLICK_TABLE[name === "mu-slope" ? "muSlope" : name];
    expect([name, ci[0] < truth && truth < ci[1]]).toEqual([name, true]);
  }
  expect(Object.keys(fit.parameters)).toEqual(["mu", "mu-slope", "crown", "tilt"]);
  expect(fit.parameters.crown.note).toMatch(/poorly determined, and trades off with tilt/);
  const { value, speed_m_s } = fit.mu_typical;
  expect(value / (0.014 + 0.013 * speed_m_s)).toBeCloseTo(1, 1);
  expect(fit.restitution).toMatchObject({ value: expect.closeTo(0.75, 1), hits: 4 });
  expect(fit.slides.filter(({ is_struck }) => is_struck)).toHaveLength(4);
  expect(fit.source).toEqual({
    files: ["in.csv"],
    columns: options.columns,
    corners: options.corners,
    fps: 30,
  });
  expect(fit.methods).toMatch(/readings of 13 slides from in.csv.*left out were.*jackknife/);

  const again = await json("fit --json --length 176", file("rows.csv"));
  expect([again.readings, again.shots]).toEqual([fit.readings, fit.shots]);
  expect(again.parameters.crown.value).toBeCloseTo(fit.parameters.crown.value, 6);
});

test("every model of one file uses the same readings", async () => {
  const { text, options } = filmedMatch(SLICK_TABLE, 3, { throws: 5 });
  const fitOf = (free) =>
    lab.fit({ ...readObservations(text, options), free, shot: { length: options.length } });
  const [one, all] = [await fitOf(["mu"]), await fitOf(["mu", "mu-slope", "crown", "tilt"])];
  expect(one.omitted).toEqual(all.omitted);
  expect(all.held_out.rms_along_m).toBeLessThan(one.held_out.rms_along_m);
});

const holding = (truth) => ({
  ci: [expect.toSatisfy((low) => low < truth), expect.toSatisfy((high) => high > truth)],
});

test.each([
  ["log-both-sides.csv", [], "--distance 232", { drift_m: expect.closeTo(inches(2.5), 2) }],
  [
    "log-short.csv",
    ["--free", "mu,mu-slope,crown,tilt"],
    "--distance 200",
    { time_s: expect.closeTo(4.8, 1) },
  ],
])("the table from %s predicts a shot", async (name, options, shot, expected) => {
  const table = scratch()("table.json");
  await output("fit", fixture(`inputs/${name}`), ...options, "--save", table);
  expect(await json(`shot --json --offset 5 ${shot} --table`, table)).toMatchObject(expected);
});

test("a logged weight that fell off the end did not stop there, unless the user says so", async () => {
  const log = fixture("inputs/log-some-fell-off.csv");
  const fit = await json("fit --json", log);
  expect(fit.left_out.off_plank).toBe(9);
  expect(fit.parameters).toMatchObject({ mu: holding(0.07), crown: holding(inches(0.008)) });
  const { left_out, slides } = await json("fit --json --include 8 --exclude 1,2 --exclude 3", log);
  expect(left_out).toMatchObject({ off_plank: 8, excluded: 3 });
  expect(slides.find(({ shot }) => shot === "8").last_t_s).toBe(3.41);
  expect(await refusal("fit --exclude 41", log)).toMatch(/--exclude: expected SHOT.*not "41"/);
});

test("smooth residuals are no collision", async () => {
  const { slides, parameters } = await json(
    "fit --json --length 176",
    fixture("inputs/tracks-smooth-noise.csv"),
  );
  expect(slides.map(({ ends }) => ends)).toEqual(Array(8).fill("rest"));
  const truths = [0.0062, 0.0208, 0.0217 * INCH, -0.00187];
  Object.values(parameters).forEach(({ value }, i) => expect(value / truths[i]).toBeCloseTo(1, 1));
});

test("choices of readings are kept in the saved study, with the file's name", async () => {
  const file = scratch();
  const args = [fixture("inputs/tracks-clean.csv"), "--exclude", "1", "--exclude", "2@1:"];
  const fit = await json("fit --json --save-study", file("study.json"), ...args);
  expect(fit.slides.map(({ shot }) => shot)).not.toContain("1");
  expect(fit.slides[0]).toMatchObject({ shot: "2", last_t_s: expect.toSatisfy((t) => t < 1) });
  const { study } = JSON.parse(readFileSync(file("study.json")));
  expect(study).toMatchObject({ exclude: ["1", "2@1:"], source: { files: ["tracks-clean.csv"] } });
  expect(await json("run --json", file("study.json"))).toMatchObject({
    ...fit,
    repeat: { ok: true },
  });
});

test("the example is drawn from the table that is described, and is still known as an example", async () => {
  const file = scratch();
  await output("fit --example --length 176 --mu 0.03 --crown 0.02 --out", file("tracks.csv"));
  const { parameters } = await json(
    "fit --json --length 176",
    file("tracks.csv"),
    "--save",
    file("t.json"),
  );
  expect(parameters).toEqual({
    mu: expect.objectContaining({ value: expect.closeTo(0.03, 4) }),
    crown: expect.objectContaining({ value: expect.closeTo(inches(0.02), 4) }),
    tilt: expect.objectContaining({ value: expect.closeTo(0, 4) }),
  });
  expect(JSON.parse(readFileSync(file("t.json"))).origins.mu).toBe("example");
  expect(await refusal("fit", file("tracks.csv"), "--out", file("rows.xlsx"))).toMatch(
    /--out: expected a name/,
  );
});
