import { writeFileSync } from "node:fs";
import { inverse, Matrix } from "ml-matrix";
import { afterAll, expect, test } from "vitest";
import { INCH, inches, openLab, readObservations } from "../../analysis/index.ts";
import { parseQuantity } from "../../analysis/model/quantity.ts";
import { studentT95 } from "../../analysis/maths/least-squares.ts";
import { json, output, refusal } from "../support/command.js";
import { scratch } from "../support/files.js";
import { filmedThrows } from "../support/film.js";
import { ORDINARY_TABLE, REAL_TABLE, syntheticLog, syntheticTracks } from "../support/tracks.js";

const lab = openLab({ workers: 2 });
afterAll(() => lab.close());
const ALL = ["mu", "mu-slope", "crown", "tilt"];

function expectRecovered({ parameters }, table, widest, widths = widest) {
  for (const [name, { value, ci }] of Object.entries(parameters)) {
    const truth = table[name === "mu-slope" ? "muSlope" : name];
    expect(Math.abs(value - truth), name).toBeLessThan(ci[1] - ci[0]);
    expect(Math.abs(value - truth), name).toBeLessThan(widest[name]);
    expect(ci[1] - ci[0], name).toBeLessThan(widths[name]);
  }
}

/** The Cramér–Rao bound with mu-slope free, from x = x₀ + vt − μgt²/2 − kg(vt²/2 − μgt³/6). */
function leastErrorOfMu(tracks, { mu }, noise) {
  const g = 9.80665;
  const rows = tracks.flatMap(({ t, x }, own) => {
    const v = Math.sqrt(2 * mu * g * (x.at(-1) - inches(6)));
    return t
      .map((time) => Math.min(time - t[0], v / (mu * g)))
      .map((s) => [
        (g * s * s) / 2,
        g * ((v * s * s) / 2 - (mu * g * s ** 3) / 6),
        ...tracks.flatMap((_, i) => (i === own ? [1, s] : [0, 0])),
      ]);
  });
  const design = new Matrix(rows);
  return noise * Math.sqrt(inverse(design.transpose().mmul(design)).get(0, 0));
}

test.each([
  ["a real table's", REAL_TABLE],
  ["an ordinary table's", ORDINARY_TABLE],
])("noisy tracks give back %s four numbers from the default start", async (_, table) => {
  const tracks = syntheticTracks(table, 1);
  const fit = await lab.fit({ tracks, free: ALL, shot: { length: table.length } });
  const widest = { mu: 3e-4, "mu-slope": 3e-4, crown: inches(0.002), tilt: 2e-4 };
  // Nineteen times in twenty, ten throws show a scatter under 1.37 times the true one (χ², 9 freedoms).
  const mu = table.muSlope
    ? widest.mu
    : 2 * 2.262 * 1.37 * leastErrorOfMu(tracks, table, inches(0.1));
  expectRecovered(fit, table, widest, { ...widest, mu });
  expect(fit.rms_along_m / INCH).toBeCloseTo(0.1, 1);
  expect(fit.rms_across_m / INCH).toBeCloseTo(0.1, 1);
  expect(fit.flat.rms_across_m).toBeGreaterThan(fit.rms_across_m);
});

test.each([REAL_TABLE, ORDINARY_TABLE])(
  "a stopwatch log gives friction, crown and tilt",
  async (table) => {
    const shot = { length: table.length, muSlope: table.muSlope };
    const fit = await lab.fit({ log: syntheticLog(table, 2), shot });
    expectRecovered(fit, table, { mu: 0.003, crown: inches(0.003), tilt: 2e-4 });
    expect(fit.rms_time_s).toBeCloseTo(0.05, 1);
  },
);

test("of two parameters that the data cannot separate, one is held and the rest are fitted with it", async () => {
  const log = syntheticLog(ORDINARY_TABLE, 3).map(({ offset, x, y }) => ({ offset, x, y }));
  const { parameters, table } = await lab.fit({ log, free: ["mu", "crown"], shot: { mu: 0.035 } });
  expect(parameters.mu).toMatchObject({
    value: 0.035,
    is_held: true,
    note: expect.stringMatching(/separate mu and crown.*held constant.*add times/),
  });
  // End points give crown over μ.
  expect([table.mu, table.crown / INCH]).toEqual([0.035, expect.closeTo(0.004, 3)]);

  for (const noise of [0, inches(0.1)]) {
    const options = { shots: 4, points: 60, offset: 0, aim: 0, noise };
    const tracks = syntheticTracks(ORDINARY_TABLE, 4, options);
    const straight = (await lab.fit({ tracks, free: ["mu", "grade", "crown", "tilt"] })).parameters;
    expect(straight.grade.note).toMatch(/separate grade and mu/);
    expect(straight.mu).toMatchObject({ value: expect.closeTo(0.07, 3), is_held: false });
    expect(straight.crown).toMatchObject({ value: inches(0.008), is_held: true });
  }
  const one = await lab.fit({ log: syntheticLog(ORDINARY_TABLE, 3, 1), free: ["mu"] });
  expect(one.parameters.mu).toMatchObject({ ci: null, note: expect.stringMatching(/too few/) });
});

test.each([
  ["is added where friction rises with speed", REAL_TABLE, true],
  ["is not added where it does not", ORDINARY_TABLE, false],
])("by default mu-slope %s, whatever wax each throw met", async (_, table, isAdded) => {
  const { tracks } = filmedThrows(table, 2, { throws: 6, hits: 0 });
  const { parameters } = await lab.fit({ tracks, shot: { length: table.length } });
  expect("mu-slope" in parameters).toBe(isAdded);
});

test("Student's t matches its table", () => {
  for (const [freedoms, t] of [
    [1, 12.706],
    [5, 2.571],
    [10, 2.228],
    [30, 2.042],
    [1e6, 1.96],
  ])
    expect(studentT95(freedoms)).toBeCloseTo(t, 3);
  expect(studentT95(0)).toBe(Infinity);
});

const TRACKS = syntheticTracks(ORDINARY_TABLE, 5, { shots: 3, points: 40 });
const rowsOf = ({ name, t, x, y }) =>
  t.map((time, i) => [name, time.toFixed(3), x[i].toFixed(4), y[i].toFixed(4)]);
const ROWS = TRACKS.flatMap(rowsOf);
const CLEAN = ["shot,t,x (m),y (m)", ...ROWS].join("\n");

test("tracks read the same however they were saved", () => {
  const european = ROWS.toReversed().map((row) =>
    [...row, "ok"].join(";").replaceAll(".", ",").replaceAll("-", "−"),
  );
  const messy = [
    "\ufeffMy table",
    "",
    "Shot; Time [s]; X [m]; Y [m]; note",
    ...european,
    "2;999;;;lost",
    "2;998;NaN;NaN;",
  ];
  expect(readObservations(messy.join("\r\n"))).toEqual(readObservations(CLEAN));
});

test.each([
  [CLEAN.replaceAll(" (m)", ""), /x has no unit/],
  [`${CLEAN}\n${ROWS[0]}`, /line 122: this time repeats line 2/],
  ["t,x,y\n0,6,12\n1,50,13\n2,90,13\n3,99,14", /measured from an edge/],
  ["t,x,y\n0,6,2\n100,50,3\n200,90,3\n300,99,4", /in seconds/],
  ["offset,x,y,time\n2,200,1.5,-3", /line 2, column 4.*above 0/],
  ["a,b\n1,2", /no header found/],
])("a faulty file is explained: %#", (text, message) => {
  expect(() => readObservations(text)).toThrow(message);
});

test("the command fits one file or a file a shot, and its saved table works in other commands", async () => {
  const file = scratch();
  writeFileSync(file("all.csv"), CLEAN);
  const each = TRACKS.map((track) => {
    writeFileSync(
      file(track.name),
      ["mass A", "t\tx\ty", ...rowsOf(track).map((row) => row.slice(1).join("\t"))].join("\n"),
    );
    return file(track.name);
  });
  const fit = await json("fit --free mu,crown --json --save", file("mine.json"), file("all.csv"));
  const { mu, crown } = fit.parameters;
  expect(mu.value).toBeCloseTo(0.07, 3);
  const split = await json("fit --free mu,crown --length-unit m --workers 1 --json", ...each);
  expect(split).toEqual({ ...fit, source: { files: ["1", "2", "3"] }, methods: split.methods });
  expect((await json("shot --offset 5 --json --table", file("mine.json"))).digest).toBe(
    (await json(`shot --offset 5 --json --mu ${mu.value} --crown ${crown.value}m`)).digest,
  );
  expect((await json("shot --json --wax fast --table", file("mine.json"))).mu).toBe(0.04);
  expect(await output("fit", file("all.csv"))).toMatch(/Friction μ +0\.07/);
  expect(await refusal("fit --free spin", file("all.csv"))).toMatch(
    /--free: expected mu, mu-slope/,
  );
  expect(await refusal("shot --table", file("all.csv"))).toMatch(/all.csv: expected a saved table/);
});

test("a constant of a formula is fitted like a parameter", async () => {
  const tracks = syntheticTracks(ORDINARY_TABLE, 4, { shots: 4, points: 30, noise: 0.0005 });
  const shot = { surface: "depth*(y/half_width)^2", let: { depth: "0.1mm", idle: 1 } };
  const { parameters, table } = await lab.fit({ tracks, shot, free: ["mu", "depth"] });
  expect(parameters.depth.ci[0]).toBeLessThan(ORDINARY_TABLE.crown);
  expect(parameters.depth.ci[1]).toBeGreaterThan(ORDINARY_TABLE.crown);
  expect(parameters.depth.value / ORDINARY_TABLE.crown).toBeCloseTo(1, 1);
  expect(parseQuantity(table.let.depth, "length")).toBe(parameters.depth.value);
  for (const name of ["idle", "crown"])
    await expect(lab.fit({ tracks, shot, free: [name] })).rejects.toThrow(
      /neither the surface nor the friction/,
    );
});
