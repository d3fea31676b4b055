import { expect, test } from "vitest";
import { printFigure } from "../../analysis/plot/export/print.ts";
import { PALETTES } from "../../analysis/plot/style.ts";
import { datasetCsv } from "../../analysis/tables/rows/dataset.ts";
import { figure, inches, simulate } from "../../analysis/index.ts";
import { FIGURES } from "../../analysis/features/figure/catalogue.ts";
import { resolveFigureOptions } from "../../analysis/features/figure/named-options.ts";
import { refusal, shufflelab } from "../support/command.js";
import { chartNamed } from "../support/figures.js";
import { csvRows, fixture, scratch } from "../support/files.js";
import { layOut } from "../../analysis/plot/layout.ts";

const printed = async (name, query = "") =>
  printFigure(await chartNamed(name, [...new URLSearchParams(query)]));

test("a caption says where a shot stopped, when the wax stops it short of its aim", () => {
  // Released for 237.84 in at μ 0.05, it slides s, where s + s² / (2 × 242 in) = 237.84 in.
  const waxMap = {
    x: [inches(6), inches(248)],
    y: [-0.254, 0.254],
    values: [0.05, 0.05, 0.1, 0.1],
  };
  const slide = 242 * (Math.sqrt(1 + 237.84375 / 121) - 1);
  const { caption, methods } = figure("path", { crown: 0, waxMap });
  expect(caption).toContain(`It stops ${(240.84375 - slide).toFixed(1)} in short of the edge.`);
  expect(caption).toMatch(
    /aimed 3\sin short of the edge \(a slide of 237.8 in on a flat plank with/,
  );
  expect(methods).toMatch(
    /μ is interpolated bilinearly between 2 × 2 readings.* tolerance of 1e-7 m/,
  );
});

test.each([
  ["hanger-pressure", "", /elastic \(Winkler\) bed/, /Taylor|Drift/],
  ["hanger-window", "", /exact solution/, /Taylor|Drift/],
  ["spin", "", /Farkas/, /Taylor|Drift/],
  ["height-map", "surface=0.001*y", /h = 0.001\*y/, /Taylor|friction/],
  ["path", "tolerance=1e-5m&mu-slope=0.01", /k\|v\|.* of (1e-5|0.00001) m/, /1e-9|Collisions/],
  ["path", "weight=100,5", /Collisions/, /k\|v\|/],
  ["path", "solve=angle=-3:3&target=y=0", /search for a root/, /hand/],
  ["scatter", "samples=16", /normal errors/, /Sobol/],
])("the methods of %s %s are of what it ran", async (name, query, said, unsaid) => {
  const { methods } = await printed(name, query);
  expect(methods).toMatch(said);
  expect(methods).not.toMatch(unsaid);
});

test("a caption leaves out what the figure overrode", async () => {
  expect((await printed("fan", "angle=1")).caption).not.toMatch(/angle/);
  const distance = 2.5 ** 2 / (2 * 0.07 * 9.80665) / 0.0254;
  const [, held] = (await printed("chances", "speed=2.5&samples=16")).caption.split("Held fixed");
  expect(held).toContain(`distance ${distance.toFixed(1)}`);
  expect(held).not.toMatch(/speed/);
});

test.each([
  ["drift-crown", "surface", "0.001*y"],
  ["drift-wax", "wax-map", ""],
  ["drift-map", "survey", ""],
  ["collapse", "friction", "mu"],
  ["drift-offset", "hand", "club"],
  ["path", "column", "a=y"],
  ["spin", "survey", ""],
  ["stations", "weight", "100,0"],
  ["fan", "solve", "angle=-3:3"],
  ["hanger-window", "table", "court"],
  ["hanger-limit", "survey", ""],
  ["residuals", "weight", "100,0"],
  ["tornado", "hand", "club"],
])("%s refuses --%s", (name, option, text) => {
  expect(() =>
    resolveFigureOptions(FIGURES[name], ...(text ? [[[option, text]]] : [[], [[option, text]]])),
  ).toThrow(
    expect.objectContaining({ option, message: expect.stringContaining("cannot be shown") }),
  );
});

test("the command refuses a survey in place of the figure's axis, and warns of an idle option", async () => {
  const out = scratch()("a.csv");
  expect(await refusal("chart drift-crown --out", out, "--survey", fixture("survey.csv"))).toMatch(
    /--survey: .* takes the place of crown/,
  );
  expect(await shufflelab("chart spin --offset 3 --out", out)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("--offset has no effect"),
  });
});

test("the stations of a survey study are drawn against its own target", () => {
  expect(
    figure("stations", { kind: "survey", shot: {}, target_crown_m: inches(0.004) }).caption,
  ).toContain("target crown is 0.004 in");
});

test("a formula that does not name mu leaves one curve, not three alike", () => {
  const { options } = resolveFigureOptions(FIGURES["drift-offset"], [["friction", "0.05"]]);
  expect(options.map(([option]) => option)).toEqual(["friction", "offset"]);
});

test("the error map has no gap on the centre line, and its table holds what it plots", async () => {
  const chart = await chartNamed("error-map", [
    ["mu", "0.04"],
    ["crown", "0.004,0.016"],
    ["offset", "-4:4:3"],
  ]);
  const rows = csvRows(datasetCsv(chart.dataset));
  for (const { crown_m, offset_m, closed_form_error } of rows) {
    const near = simulate({ mu: 0.04, crown: crown_m, offset: offset_m || 1e-4, tolerance: 1e-13 });
    expect(closed_form_error).toBeCloseTo(near.closed_form_m / near.drift_m - 1, 6);
  }
  expect(printFigure(chart).data[0].z.flat()).toEqual(
    rows.map(({ closed_form_error }) => expect.closeTo(100 * closed_form_error, 9)),
  );
});

test.each(["drift-crown", "collapse"])(
  "in %s theory is a line, and nothing is an engine",
  async (name) => {
    const { data, layout, alt } = await printed(name, "crown=0:0.016:5");
    const theory = data.filter((trace) => ["Closed form", "Bessel law"].includes(trace.name));
    expect(new Set(theory.map(({ mode }) => mode))).toEqual(new Set(["lines"]));
    expect(JSON.stringify([data, layout, alt])).not.toMatch(/engine/i);
  },
);

test.each([
  [[0.03, 0.12], "0.04 0.06 0.08 0.1 0.12"],
  [[0.001, 0.03], "0.001 0.002 0.005 0.01 0.02"],
  [[1e8, 1e10], "10^8 10^9 10^10"],
  [[1e-12, 0, 1e-3], "10^−12 10^−10 10^−8 10^−6 10^−4"],
])("a log axis over %j is labelled %s", (values, labels) => {
  const chart = {
    dataset: { columns: [] },
    marks: () => ({
      x: {},
      y: { log: true },
      marks: [{ mark: "points", x: [...values.keys()], y: values }],
      backdrop: () => ({ height: 250 }),
    }),
  };
  const style = { palette: PALETTES.light, fontSize: 14, width: 300 };
  const { ticktext, minor } = layOut(chart, style).layout.yaxis;
  expect(ticktext.join(" ").replace(/<sup>(.*?)<.sup>/g, "^$1")).toBe(labels);
  expect(minor.ticks).toBe("outside");
});
