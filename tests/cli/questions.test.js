// Answers are put back into the slow solver, which shares no code with the engine.

import { readFileSync, writeFileSync } from "node:fs";
import { parquetReadObjects } from "hyparquet";
import { expect, test } from "vitest";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { csvRows, scratch } from "../support/files.js";
import { plainPlank, solve } from "../support/oracle.js";

const [IN, G] = [0.0254, 9.80665];
const RADIUS = 1.15625 * IN;
const rowsOf = async (...args) => csvRows(await output(...args));
const speedFor = (mu, short) => Math.sqrt(2 * mu * G * ((248 - 6 - short) * IN - RADIUS));

function slowly({ crown = 0.008 * IN, mu = 0.07, offset, angle = 0, speed = speedFor(mu, 3) }) {
  return solve(plainPlank({ crown, mu }), { start: 6 * IN, offset, angle, speed });
}

test("the aim that ends on the centre line is found at each offset", async () => {
  const rows = await rowsOf("sweep --offset 0:8:9 --solve angle=-3:3 --target y=0");
  expect(Object.keys(rows[0]).join()).toBe(
    "offset_m,angle_rad,x_m,y_m,drift_m,time_s,fate,speed_m_s,q,closed_form_m,bessel_m,solved,why_not,angle_from_rad,angle_to_rad,angle_nearest_rad,missed_by_m",
  );
  expect(rows.map(({ solved }) => solved)).toEqual(Array(9).fill("true"));
  for (const { offset_m, angle_rad } of rows)
    expect(Math.abs(slowly({ offset: offset_m, angle: angle_rad }).y)).toBeLessThan(1e-8);
});

test("two unknowns put a shot on a point", async () => {
  const shot = await json(
    "shot --offset 4 --solve angle=-3:3 --solve speed=1:4 --target x=240in --target y=-6in --json",
  );
  const end = slowly({ offset: 4 * IN, angle: shot.angle_rad, speed: shot.speed_m_s });
  expect(Math.hypot(end.x - 240 * IN, end.y + 6 * IN)).toBeLessThan(1e-8);
  expect(shot).toMatchObject({ solved: true, why_not: null, fate: "rest", short_m: null });
});

test("a solved shot has the same bits alone, in a sweep, in a batch and when typed back", async () => {
  const derived = "--solve angle=-3:3 --target drift=0 --column miss=abs(y)";
  const alone = await json(`shot --offset 3 ${derived} --json`);
  const swept = (await json(`sweep --offset 0:6:2049 ${derived} --workers 2 --json`)).rows[1024];
  const [batched] = (await json(`batch - ${derived} --json`, { input: "offset,angle\n3,2\n" }))
    .rows;
  const typed = await json(`shot --offset 3 --angle ${alone.angle_rad}rad --json`);
  const { offset, ...results } = batched;
  expect([offset, results]).toEqual([3, { ...swept, offset_m: undefined }]);
  expect(alone).toMatchObject(swept);
  expect([typed.x_m, Math.abs(typed.y_m)]).toEqual([alone.x_m, alone.miss_m]);
});

test("of several answers it is the nearest to the middle of the range", async () => {
  // Straight shots end on the centre line where 2√q is a zero of J₀.
  const qAt = async (range) =>
    (await json(`shot --offset 0.1 --solve crown=${range} --target y=0 --json`)).q;
  expect(await qAt("0:0.22")).toBeCloseTo(2.404825557695773 ** 2 / 4, 3);
  expect(await qAt("0.04:0.25")).toBeCloseTo(5.520078110286311 ** 2 / 4, 3);
});

test("a row with no answer is empty, and says why", async () => {
  const line =
    "sweep --let goal=100in,248in,300in --solve speed=1:4 --target x=goal --column twice=2*x";
  const { stdout, stderr, status } = await shufflelab(line);
  const [met, ...others] = csvRows(stdout);
  expect(met.speed_m_s).toBeCloseTo(Math.sqrt(2 * 0.07 * G * 94 * IN), 8);
  const beyond = others.at(-1);
  expect(Object.entries(beyond).filter(([, cell]) => cell !== "")).toEqual([
    ["goal_m", 7.62],
    ["solved", "false"],
    ["why_not", "no shot in the range meets the target"],
    ["speed_nearest_m_s", expect.closeTo(Math.sqrt(2 * 0.07 * G * 242 * IN), 6)],
    ["missed_by_m", expect.closeTo(52 * IN, 6)],
  ]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/no answer was found for 1 of 3 rows/),
  ]);
});

test("a shot that leaves the plank meets no target", async () => {
  const shot = await json("shot --speed 4 --solve angle=-1:1 --target y=1in --json");
  expect(shot).toMatchObject({ solved: false, angle_rad: null, y_m: null, fate: null });
  expect(shot.why_not).toMatch(/no shot in the range comes to rest/);
  expect(await output("shot --speed 4 --solve angle=-1:1 --target y=1in")).toMatch(
    /^There is no answer/,
  );
});

test("an optimum is found in both spellings, and may lie at the edge", async () => {
  const furthest = await json("shot --solve speed=1:4 --maximize x --json");
  expect(furthest.speed_m_s).toBeCloseTo(Math.sqrt(2 * 0.07 * G * 242 * IN), 8);
  expect(furthest.fate).toBe("rest");
  // Drift ÷ offset is 1 − J₀(2√q), which peaks at the first zero of J₁.
  const peak = await json("shot --offset 0.1 --solve crown=0:0.2 --minimise y --json");
  expect(peak.q).toBeCloseTo(3.831705970207512 ** 2 / 4, 3);
});

test("the unknown may be a constant of a surface, or the aim at another weight", async () => {
  const { n } = await json(
    "shot --offset 5 --surface crown*abs(y/half_width)^n --solve n=2:6 --target drift=0.5in --json",
  );
  const slope = (_, y) => [0, (0.008 * n * (y / 0.254) ** (n - 1)) / 10];
  const end = solve(
    { ...plainPlank({ mu: 0.07 }), slope },
    { start: 6 * IN, offset: 5 * IN, angle: 0, speed: speedFor(0.07, 3) },
  );
  expect(Math.abs(end.drift - 0.5 * IN)).toBeLessThan(1e-6);

  // Head on, with no bounce, both go on at half the speed: a quarter of the distance that was left.
  const { distance_m } = await json(
    "shot --weight 100,0 --restitution 0 --solve distance=100:200 --target x=110in --json",
  );
  const contact = 100 * IN - 2 * RADIUS;
  expect(distance_m).toBeCloseTo(contact - 6 * IN + 4 * (110 * IN - contact), 6);
});

test("columns carry their unit, and build on inputs, results and each other", async () => {
  const columns = [
    "pace=distance/time",
    "share=drift/offset",
    "energy=pace^2/2",
    "left=short",
    "gap=drift-closed_form",
    "on=at_rest",
  ];
  const rows = await rowsOf(
    "sweep --offset 5 --speed 2,4",
    ...columns.flatMap((column) => ["--column", column]),
  );
  const [row, off] = rows;
  const distance = 4 / (2 * 0.07 * G);
  expect(row.pace_m_s).toBeCloseTo(distance / row.time_s, 12);
  expect(row).toMatchObject({
    share: row.drift_m / 0.127,
    energy_m2_s2: row.pace_m_s ** 2 / 2,
    gap_m: row.drift_m - row.closed_form_m,
    on: 1,
  });
  expect(row.left_m).toBeCloseTo(242 * IN - RADIUS - distance, 12);
  expect(off).toMatchObject({ gap_m: "", on: 0 });
});

test("a constant is swept in its place among the axes, and read from a batch's header", async () => {
  const rows = await rowsOf(
    "sweep --let a=1mm,2mm --offset 1,2 --let b=0:90deg:2 --column c=a*cos(b)+offset",
  );
  expect(rows.slice(0, 3).map((row) => Object.values(row).slice(0, 3))).toEqual([
    [0.001, IN, 0],
    [0.001, IN, Math.PI / 2],
    [0.001, 2 * IN, 0],
  ]);
  expect(rows[0].c_m).toBe(0.001 + IN);
  const batch = await rowsOf("batch - --let aim_at=0in --solve angle=-3:3 --target y=aim_at", {
    input: "who,Aim at (mm)\nA,20\nB,-35\nC,\n",
  });
  expect(batch.map(({ who, y_m }) => [who, Number(y_m.toFixed(8)) + 0])).toEqual([
    ["A", 0.02],
    ["B", -0.035],
    ["C", 0],
  ]);
});

test("a solved sweep is a batch that gives itself back, and Parquet holds the same", async () => {
  const at = scratch();
  const derived = "--speed 2.88 --solve angle=-3:3 --target drift=0 --column miss=abs(y)";
  const text = await output(`sweep --offset 2,8 ${derived}`);
  writeFileSync(at("rows.csv"), text);
  expect(await output(`batch ${derived}`, at("rows.csv"))).toBe(text);
  await output(`sweep --offset 2,8 ${derived} --out`, at("rows.parquet"));
  const file = new Uint8Array(readFileSync(at("rows.parquet"))).buffer;
  expect(await parquetReadObjects({ file })).toEqual(
    (await json(`sweep --offset 2,8 ${derived} --json`)).rows,
  );
});

const normalBelow = (z) => {
  let [term, sum] = [z, z];
  for (let k = 1; k < 200; k++) sum += term *= (z * z) / (2 * k + 1);
  return 0.5 + (sum * Math.exp(-(z * z) / 2)) / Math.sqrt(2 * Math.PI);
};

test("a novice leaves a convex plank often, and a dished one seldom", async () => {
  const rows = await rowsOf(
    "sweep --hand novice --offset 7 --short 40 --crown -0.008,0,0.008 --samples 16384",
  );
  [0.26, 0.054, 0.006].forEach((chance, i) =>
    expect(Math.abs(rows[i].chance_off / chance - 1)).toBeLessThan(0.2),
  );
  for (const row of rows) {
    expect(row.chance_off).toBe(row.chance_off_side + row.chance_off_end);
    const bands = [
      row.chance_foul,
      row.chance_one,
      row.chance_two,
      row.chance_three,
      row.chance_hanger,
    ];
    expect(bands.reduce((a, b) => a + b, row.chance_off)).toBe(1);
    expect(row.mean_points).toBe(bands.reduce((sum, chance, points) => sum + chance * points, 0));
  }
});

test("on a flat plank, each spread gives the normal distribution's chances", async () => {
  const flat = "--crown 0 --speed 2.8 --samples 40000 --json";
  const distance = 2.8 ** 2 / (2 * 0.07 * G);
  const across = await json(
    `shot ${flat} --offset 7 --speed-spread 0 --angle-spread 0.5 --offset-spread 0`,
  );
  expect(across.chance_off_side).toBeCloseTo(
    normalBelow(-Math.asin((3 * IN) / distance) / (Math.PI / 360)),
    2,
  );
  const along = await json(`shot ${flat} --speed-spread 0.09 --angle-spread 0 --offset-spread 0.4`);
  expect(along.chance_off_end).toBeCloseTo(
    normalBelow((2.8 - Math.sqrt(2 * 0.07 * G * 242 * IN)) / 0.09),
    2,
  );
  expect([across.chance_off_end, along.chance_off_side]).toEqual([0, 0]);
  expect(along.sd_y_m / (0.4 * IN)).toBeCloseTo(1, 1);
});

test("every row has the same slips, which are those of scatter", async () => {
  const shot = "--hand club --offset 5 --samples 512 --seed 3 --json";
  const { rows } = await json(`sweep ${shot} --spin 0,1,2`);
  const { chances } = await json(`scatter ${shot}`);
  for (const row of rows)
    expect(row).toMatchObject({
      chance_off: chances.off,
      chance_three: chances.three,
      sd_x_m: rows[0].sd_x_m,
    });
  expect((await json(`shot ${shot} --table court --short 27`)).chance_ten_off).toBeGreaterThan(0);
});

test("a hand's chances can be met and maximised", async () => {
  const hand = "--hand club --offset 5 --samples 256";
  const best = await json(`shot ${hand} --solve short=-5:40 --maximise mean_points --json`);
  const scan = await rowsOf(`sweep ${hand} --short -5:40:46`);
  expect(best.mean_points).toBeGreaterThanOrEqual(Math.max(...scan.map((row) => row.mean_points)));
  // Half the tries are too strong when the intended shot would stop with its centre on the edge.
  const even = await json("shot --hand club --solve short=-20:20 --target chance_off=0.5 --json");
  expect(Math.abs(even.chance_off - 0.5)).toBeLessThanOrEqual(1 / 1024);
  expect(Math.abs(even.short_m + RADIUS)).toBeLessThan(IN);
});

test("sensitivity explains any output", async () => {
  const study = await json(
    "sensitivity --of time --mu 0.04:0.12 --crown 0.004:0.012 --offset 2:8 --samples 2048 --json",
  );
  // Time is √(2 distance / μ g), whose mean over μ has a closed form.
  const scale = Math.sqrt((2 * (239 * IN - RADIUS)) / G);
  expect(study.mean_s).toBeCloseTo((2 * scale * (Math.sqrt(0.12) - Math.sqrt(0.04))) / 0.08, 2);
  expect(study.value_s).toBeCloseTo(slowly({ mu: 0.08, offset: 5 * IN }).time, 6);
  expect(study.indices.mu.total).toBeCloseTo(1, 2);
  expect(study.local.mu).toMatchObject({
    elasticity: expect.closeTo(-0.5, 3),
    closed_form: null,
    effect_m: null,
  });
  const drift = await json(
    "sensitivity --mu 0.04:0.12 --crown 0.004:0.012 --offset 2:8 --samples 2048 --json",
  );
  expect(study.mean_drift_m).toBe(drift.mean_drift_m);

  // For a + 2b, with both uniform on one range, the shares are 1 : 4.
  const sum = await json("sensitivity --of a+2*b --let a=0:1 --let b=0:1 --samples 2048 --json");
  expect([sum.indices.a.first, sum.indices.b.total, sum.local.b.derivative]).toEqual(
    [0.2, 0.8, 2].map((value) => expect.closeTo(value, 2)),
  );
});

test.each([
  ["sweep --column miss=y+1", /--column: .*character 3.*give it a unit/],
  ["sweep --column y=x", /--column: "y" already has a meaning/],
  ["sweep --column abs(y)", /--column: expected NAME=FORMULA/],
  ["sweep --column a=b --column b=x", /only those given before it/],
  ["sweep --column a=x --column a=y", /a is given twice/],
  ["sweep --column a=x --let a=1", /a is a constant too/],
  ["sweep --column p=chance_off", /give hand too/],
  ["sweep --samples 10", /--samples: .*give hand too/],
  ["sweep --offset 0:1:1000000 --hand club", /1,024,000,000 shots, and the limit/],
  ["sweep --let mu=2", /--let: "mu" already has a meaning/],
  ["sweep --let 2a=2", /--let: expected a name/],
  ["sweep --let a=1:3in:3", /differ in dimension/],
  ["sweep --let a=1 --let a=2", /a is given twice/],
  ["shot --solve angle=-3:3", /--solve: needs a goal/],
  ["shot --let n=2:6:3", /--let: expected one value, not "2:6:3"; a range is for sweep/],
  [
    "shot --surface 1thou*(y/1in)^2 --solve crown=0:0.1 --target y=0",
    /--solve: crown has no effect/,
  ],
  ["shot --target y=0", /--target: needs an unknown/],
  ["shot --solve angel=-3:3 --target y=0", /--solve: .*did you mean angle\?/],
  [
    "shot --solve angle=3:-3 --target y=0",
    /--solve: angle: expected LOW:HIGH, with the lower end first/,
  ],
  ["shot --solve mu=0:2 --target y=0", /--solve: mu: expected 0.005 to 1/],
  ["shot --solve angle=-3:3 --target y=1", /--target: .*give it a unit/],
  ["shot --solve angle=-3:3 --target y=0 --target x=0", /2 targets and 1 unknown/],
  [
    "shot --solve angle=-3:3 --target y=0 --minimise x",
    /give one of target, minimise and maximise/,
  ],
  [
    "shot --solve angle=0:1 --solve mu=0.1:0.2 --solve crown=0:0.1 --minimise x",
    /the limit is 2 unknowns/,
  ],
  ["shot --short 4 --solve speed=1:4 --target y=0", /give one of short, distance and speed/],
  ["sweep --angle 0,1 --solve angle=-3:3 --target y=0", /--angle: is varied twice/],
  ["shot --solve offset=-20:20 --target y=0", /is off the plank/],
  [
    "sensitivity --of closed_form --speed 2:4 --offset 1 --samples 64",
    /--of: has no value for \d+ of 192 shots/,
  ],
  ["sensitivity --of time --hand club", /--of: is for effects and indices/],
])("%s is refused", async (line, message) => {
  expect(await refusal(line)).toMatch(message);
});
