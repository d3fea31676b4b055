import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { csvRows, fixture, fixtureRows, scratch } from "../support/files.js";

test("shot reads units and negative values, and writes SI", async () => {
  const row = fixtureRows("shots.csv").find(
    ({ crown, mu, offset }) => crown === 0.008 && mu === 0.04 && offset === -8,
  );
  const result = await json("shot --crown 8thou --wax fast --offset -8 --distance 20ft --json");
  expect(result).toMatchObject({
    crown_m: 0.0002032,
    mu: 0.04,
    offset_m: -0.2032,
    short_m: null,
    fate: "rest",
  });
  expect(Math.abs(result.drift_m - row.drift_m)).toBeLessThan(1e-9);
  expect(await json("shot --crown=0.2032mm --mu 0.04 --offset=-8 --distance 240 --json")).toEqual(
    result,
  );
});

test("shot speaks inches or millimetres, and explains a zero", async () => {
  expect(await output("shot --offset 5 --distance 240")).toMatch(
    /Drift +1\.28 in to the shooter's right/,
  );
  expect(await output("shot --offset 5 --distance 240 --units metric")).toMatch(/Drift +32\.52 mm/);
  expect((await shufflelab("shot")).stderr).toMatch(/zero because the offset is 0/);
  expect((await json("shot --table 9ft --crown 0 --json")).x_m).toBeCloseTo(
    (92 - 3 - 1.15625) * 0.0254,
    9,
  );
});

test("shot writes its path, and takes a survey", async () => {
  const file = scratch()("path.csv");
  const result = await json(
    "shot --offset 5 --distance 235 --json --survey",
    fixture("survey.csv"),
    "--path",
    file,
  );
  expect(result).toMatchObject({ q: null, bessel_m: null, crown_m: null });
  expect(result.drift_m).toBeCloseTo(fixtureRows("survey-shots.csv")[0].drift_m, 7);
  expect(csvRows(readFileSync(file)).at(-1)).toEqual({
    t_s: result.time_s,
    x_m: result.x_m,
    y_m: result.y_m,
    vx_m_s: 0,
    vy_m_s: 0,
    spin_rad_s: 0,
  });
});

test("sweep writes the swept inputs in the order given, then the result, with a shot's own bits", async () => {
  const text = await output("sweep --offset -7:7:21 --wax fast,slow");
  expect(text.split("\n")[0]).toBe(
    "offset_m,mu,x_m,y_m,drift_m,time_s,fate,speed_m_s,q,closed_form_m,bessel_m",
  );
  const rows = csvRows(text);
  expect(rows).toHaveLength(42);
  expect(rows[20]).toMatchObject({ offset_m: 0, mu: 0.04, drift_m: 0 });
  expect(await json("shot --offset 0.7 --mu 0.12 --json")).toMatchObject(rows[23]);
  expect((await json("sweep --offset -7:7:21 --wax fast,slow --json")).rows).toEqual(rows);
});

test("workers change no digit", async () => {
  const [one, three] = await Promise.all(
    [1, 3].map((workers) =>
      output(`sweep --mu 0.02:0.2:71:log --offset -9:9:101 --workers ${workers}`),
    ),
  );
  expect(one === three).toBe(true);
  expect(await json("sweep --mu 0.02:0.2:71:log --offset -9:9:101 --summary")).toMatchObject({
    shots: 7171,
    max_abs_drift_m: Math.max(...csvRows(one).map((row) => row.drift_m)),
  });
});

test("a speed of 0 and a one-point sweep are valid", async () => {
  expect(csvRows(await output("sweep --speed 0:0:1 --offset 5"))).toMatchObject([
    { speed_m_s: 0, x_m: 0.1524, time_s: 0, fate: "rest" },
  ]);
});

test.each([
  ["shot --mu 0", /--mu: expected 0.005 to 1, not 0/],
  ["shot --mu -0.1", /--mu: expected 0.005 to 1/],
  ["shot --crown NaN", /--crown: expected a number, not "NaN"/],
  ["shot --offset 10.5", /--offset: 10.5 in is off the plank/],
  ["shot --crown 3parsecs", /--crown: unknown unit "parsecs"; expected in, ft/],
  ["shot --speed 1 --short 2", /one of short, distance and speed/],
  ["shot --survey nowhere.csv", /nowhere.csv: cannot be read: no such file/],
  ["shot --ofset 5", /unknown option '--ofset'/],
  ["sweep --offset -7:7", /--offset: expected FROM:TO:COUNT/],
  ["sweep --offset -7:7:0", /--offset: expected COUNT/],
  ["sweep --offset -11:11:5", /--offset: .* off the plank/],
  ["sweep --crown 0:0.01:5:log", /--crown: log spacing needs/],
  ["sweep --mu 0.01:1:100000 --offset 0:5:10001", /the limit is 1,000,000,000 shots/],
  ["sweep --workers 0", /--workers: expected a whole number from 1/],
  ["sweep --out nowhere/x.csv", /--out: cannot write nowhere\/x.csv/],
  ["sweep --out x.xlsx", /--out: expected a name that ends in .csv, .json, .parquet or .arrow/],
  ["serve --port 99999", /--port: expected a whole number/],
])("%s is refused", async (line, message) => {
  expect(await refusal(line)).toMatch(message);
});

test("[long] verify passes, and exits with 1 when a check fails", async () => {
  expect((await json("verify --shots 301 --json")).ok).toBe(true);
  expect(await shufflelab("verify --shots 11 --nudge 1e-12")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^FAIL +Zero deflection/),
  });
});
