import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { besselDrift, inches, simulate } from "../../analysis/index.ts";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { plotted } from "../support/plotted.js";
import { csvRows, fixtureRows, scratch } from "../support/files.js";

const COLLAPSE =
  "plot --crown 0.002:0.03:8:log --wax fast,slow --offset 5 --distance 240 --x q --y drift/offset";
const DRIFT = "plot --crown 0:0.016:5 --mu 0.04 --offset 5 --distance 240 --x crown --y drift";

function pointsFile(text) {
  const file = scratch()("points.csv");
  writeFileSync(file, text);
  return file;
}

test("a family is plotted in the units shown, and agrees with the independent answers", async () => {
  const line =
    "plot --offset -8,2,5 --crown 0.004,0.012 --mu 0.04 --distance 240 --x offset --y drift";
  const { traces, layout } = await plotted(`${line} --units metric`);
  const answer = fixtureRows("shots.csv").find(
    ({ crown, mu, offset }) => crown === 0.012 && mu === 0.04 && offset === 5,
  );
  const [{ x, y, mode }] = traces("Crown 0.3048\u00a0mm");
  expect([x[2], mode, layout.yaxis.title.text]).toEqual([127, "lines", "Drift (mm)"]);
  expect(y[2]).toBeCloseTo(1000 * answer.drift_m, 5);
});

test("a theory line of x alone is drawn once, and log axes have round ticks", async () => {
  const { traces, layout, caption } = await plotted(
    `${COLLAPSE} --log x,y --curve q --curve 1-j0(2*sqrt(q))`,
  );
  const [bessel, ...others] = traces("1 − J<sub>0</sub>(2√q)");
  expect([others, bessel.mode, bessel.x]).toEqual([
    [],
    "lines",
    bessel.x.toSorted((a, b) => a - b),
  ]);
  const last = { crown: inches(0.03), mu: 0.04, offset: inches(5), distance: inches(240) };
  expect(bessel.x.at(-1)).toBeCloseTo((0.03 * 240) / (0.04 * 100), 12);
  expect(bessel.y.at(-1)).toBeCloseTo(besselDrift(last) / inches(5), 12);
  expect(layout.xaxis).toMatchObject({ type: "log", ticktext: ["0.05", "0.1", "0.2", "0.5", "1"] });
  expect(caption).toMatch(
    /16 simulated shots.*Broken lines are q and 1 − J₀\(2√q\).*Held fixed: offset 5\sin, distance 240\sin/,
  );
});

test("points go through the formulas of the axes, and so do their errors", async () => {
  const file = pointsFile(
    "wax,crown (thou),crown ±,drift (mm),drift_error\nfast,10,1,63.5,2.54\nslow,20,,25.4,1.27\n",
  );
  const { traces } = await plotted(`${COLLAPSE} --residuals --points`, file);
  const [fast, fastResidual, slow] = traces("Measured");
  const numbers = ({ x, y, error_x, error_y }) => [
    x[0],
    y[0],
    error_x?.array[0] ?? 0,
    error_y.array[0],
  ];
  const near = (values) => values.map((value) => expect.closeTo(value, 9));
  expect(numbers(fast)).toEqual(near([0.6, 0.5, 0.06, 0.02]));
  expect(numbers(slow)).toEqual(near([0.4, 0.2, 0, 0.01]));
  const { drift_m } = simulate({
    crown: inches(0.01),
    mu: 0.04,
    offset: inches(5),
    distance: inches(240),
  });
  expect(fastResidual.y[0]).toBeCloseTo(0.5 - drift_m / inches(5), 9);
  expect(fast.mode).toBe("markers");
});

test("an empty cell, and a point that has no residual, are both named", async () => {
  const file = pointsFile("crown,distance,drift\n0.008,,1.9\n0.008,280,2.2\n");
  const { stderr } = await shufflelab(
    `${DRIFT} --residuals --points`,
    file,
    "--out",
    scratch()("a.csv"),
  );
  expect(stderr).toMatch(/"distance" is empty on line 2\n.*no residual for 1 point/);
});

test("the CSV is in SI, and holds the simulation, the theory and the points", async () => {
  const file = scratch()("figure.csv");
  await output(
    `${DRIFT} --curve closed_form --points`,
    pointsFile("crown,drift (mm),drift ±\n0.008,50,2\n"),
    "--out",
    file,
  );
  const rows = csvRows(readFileSync(file));
  expect(rows[2].curve_1_m).toBeCloseTo(0.48 * 0.127, 12);
  expect(rows[5]).toMatchObject({ source: "points", crown_m: 0.0002032, drift_m: 0.05 });
  expect(rows[5].y_axis_error_m).toBeCloseTo(0.002, 12);
});

test.each([
  ["crown,wax\n0.01,fast\n", /points.csv has no drift column, which the formula for y needs/],
  ["crown,drift\n0.01,2\n", /has no mu column, which is swept, and so is needed to work out q/],
  ["crown,mu,drift (kg)\n0.01,0.04,2\n", /line 1, column 3 \(drift \(kg\)\): unknown unit "kg"/],
  [
    "crown,mu,drift\n0.01,0.04,63.5\n",
    /line 2: drift is 63.5 in, over twice the plank's width. Is its unit right/,
  ],
  [
    "crown,mu,drift\n0.01,0.04,2\n0.01,0.04,0\n",
    /line 3: drift\/offset is 0, and a log axis cannot show zero/,
  ],
  ["crown,mu,drift\n0.01,0.04,2\n0.01,0.04,\n", /line 3 has no drift/],
  [
    "crown,mu,drift,drift ±\n0.01,0.04,2,-1\n",
    /line 2, column 4 \(drift ±\): an error cannot be negative/,
  ],
  ["crown,mu,drift\n", /no points under the header/],
])("the points %j are refused with the cause, and nothing is written", async (text, cause) => {
  const at = scratch();
  const options = ["--out", at("a.csv"), "--save", at("a.json")];
  expect(await refusal(`${COLLAPSE} --log x,y --points`, pointsFile(text), ...options)).toMatch(
    cause,
  );
  expect([existsSync(at("a.csv")), existsSync(at("a.json"))]).toEqual([false, false]);
});

test.each([
  [`${DRIFT} --curve q`, /--curve: .*must be a length/],
  [`${DRIFT} --x crwn`, /--x: .*did you mean crown/s],
  [`${DRIFT} --log y --y-range 0:5`, /--y-range: y is a log axis/],
  [`${DRIFT} --log y --offset 0`, /--y: drift is 0 or less for every shot/],
  [`${DRIFT} --z time`, /--z: a map needs exactly two/],
  [`${DRIFT} --mu 0.03:0.1:9`.replace("0.016:5", "0.016:20"), /9 curves.*--z/],
  [`${DRIFT} --mu 0.04,0.1 --x q --y mu --z drift`, /--x: on a map/],
  [`${DRIFT} --x-label $\\nosuch$`, /--x-label: cannot typeset.*Undefined control sequence/],
  [`${DRIFT} --width-mm 30 --type-pt 20`, /do not fit/],
  [`${DRIFT} --mu 0.04,0.1 --y mu --z drift --note 0.1,0.05,far`, /outside the frame/],
  [`${DRIFT} --y-range -1e308:1e308`, /--y-range: expected ends within/],
  ["plot --x crown --y drift", /nothing is swept/],
])("%s is refused", async (line, cause) => {
  expect(await refusal(line, "--out", scratch()("a.json"))).toMatch(cause);
});

test("shots that left the plank are marked, and values off a log axis are counted", async () => {
  const { traces, caption } = await plotted(
    "plot --distance 200,220,280 --offset 5 --x distance --y drift",
  );
  expect(traces("Simulation")[0].y).toEqual([expect.any(Number), expect.any(Number), null]);
  expect(traces("Left the plank")[0].x).toEqual([expect.closeTo(280, 9)]);
  expect(caption).toContain("1 shot did not come to rest");
  const { stderr } = await shufflelab(`${DRIFT} --log y --out`, scratch()("a.csv"));
  expect(stderr).toContain("shufflelab: 1 value of 0 or less is left off the log axis");
});

test.each(["--mu 0.04,0.08 --crown 0.004,0.008,0.012", "--crown 0.012,0.004,0.008 --mu 0.08,0.04"])(
  "a map of %s has a row for each y",
  async (sweep) => {
    const { data } = await plotted(
      `plot ${sweep} --distance 240 --x crown --y mu --z q --levels 0.3`,
    );
    const rows = [0.04, 0.08].map((mu) =>
      [0.004, 0.008, 0.012].map((crown) => expect.closeTo((crown * 2.4) / mu, 12)),
    );
    expect([data[0].z, data[1].contours.start]).toEqual([rows, 0.3]);
  },
);

test("only TeX between $ signs is typeset, and the rest stays as typed", async () => {
  const labels = [
    "--x-label",
    "<b>$5 or $6</b>",
    "--y-label",
    String.raw`Drift $\Delta y$`,
    "--title",
    "$x$",
  ];
  const { layout } = await plotted(DRIFT, ...labels);
  expect([layout.xaxis.title.text, layout.title.text]).toEqual([
    "&lt;b&gt;$5 or $6&lt;/b&gt;",
    "$x$",
  ]);
  expect(layout.annotations.map(({ text }) => text)).toEqual(["Drift"]);
  expect(layout.shapes).toMatchObject([{ type: "path", path: expect.stringMatching(/^M[^N]+Z$/) }]);
});

test("a stretched bar is as wide as what it covers", async () => {
  const { typeset } = await import("../../analysis/plot/panels/tex.ts");
  const { width, strokes } = typeset(String.raw`\overline{yyyy}`);
  const across = strokes.flatMap(([, points]) => points.map(([x]) => x));
  expect([Math.min(...across), Math.max(...across)]).toEqual([
    expect.closeTo(0, 1),
    expect.closeTo(width, 1),
  ]);
});

test("panels align, share what agrees, and have words for each", async () => {
  const at = scratch();
  await output(`${DRIFT} --wax fast,slow --save`.replace("--mu 0.04 ", ""), at("a.json"));
  await output(
    `${DRIFT} --wax slow,medium --offset 7 --save`.replace("--mu 0.04 ", ""),
    at("b.json"),
  );
  await output("sweep --mu 0.04:0.1:4 --offset 3 --save", at("study.json"));
  const panels = [at("a.json"), at("b.json"), at("a.json"), at("study.json")].flatMap((file) => [
    "--panel",
    file,
  ]);
  const { layout, data, caption } = await plotted("plot --columns 2", ...panels);
  expect([layout.xaxis3.domain, layout.yaxis2.domain]).toEqual([
    layout.xaxis.domain,
    layout.yaxis.domain,
  ]);
  expect(layout.yaxis2.range).toEqual(layout.yaxis.range);
  const isLabelled = ["xaxis", "xaxis2", "yaxis", "yaxis2"].map(
    (axis) => layout[axis].showticklabels,
  );
  expect(isLabelled).toEqual([false, true, true, false]);
  const slow = data.filter(({ name }) => name.includes("slow"));
  expect(new Set(slow.map(({ line }) => line.color)).size).toBe(1);
  expect(slow.filter(({ showlegend }) => showlegend)).toHaveLength(1);
  expect(caption).toMatch(/^\(a\) .*offset 5.*\(b\) .*offset 7.*\(c\) .*\(d\) .*offset 3/);
});

test("curves that coincide are nested so that each shows, and others are not", async () => {
  const widths = async (line) => {
    const { data } = await plotted(line.replace("0.03:8", "0.03:30"));
    return data.map((trace) => trace.line.width);
  };
  const [under, over] = await widths(COLLAPSE);
  expect(under).toBeGreaterThan(1.5 * over);
  expect(new Set(await widths(COLLAPSE.replace("--x q", "--x crown"))).size).toBe(1);
});

test("the legend shows each kind of point as it is drawn", async () => {
  const file = pointsFile("wax,crown,drift\nslow,0.02,1\nfast,0.01,2.5\n");
  const { data, traces } = await plotted(`${COLLAPSE} --points`, file);
  const keys = data.filter(({ name }) => name.startsWith("Measured, "));
  expect(keys.map(({ name }) => name.slice(-4))).toEqual(["0.04", "0.12"]);
  expect(keys.map(({ marker }) => marker)).toEqual(traces("Measured").map(({ marker }) => marker));
});

test("a plot's caption says where the shots really stopped", async () => {
  const { caption } = await plotted(`${DRIFT} --grade 0.01`.replace("0:0.016:5", "0,0.0001"));
  // 240 in × μ ÷ (μ + grade), from a release 6 in down the plank.
  expect(caption).toMatch(/Those at rest lie 198\sin down the plank/);
});

test("--summary is the sweep's own, and --json gives the command as typed", async () => {
  const { digest } = await json(`${DRIFT.replace("plot", "sweep").split(" --x")[0]} --summary`);
  expect(await json(`${DRIFT} --summary`)).toMatchObject({ shots: 5, digest });
  const drawn = await plotted(`${DRIFT} --summary --curve`, "2*closed_form");
  expect(drawn.digest).toBe(digest);
  expect(drawn.command).toContain(
    `npx shufflelab ${DRIFT} --summary --curve "2*closed_form" --json`,
  );
  expect(await refusal("plot --panel path --summary")).toMatch(/--summary: describes one plot/);
});
