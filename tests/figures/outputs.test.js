import { afterAll, expect, test } from "vitest";
import { curvesChart } from "../../analysis/features/sweep/charts/curves.ts";
import { mapChart } from "../../analysis/features/sweep/charts/map.ts";
import { printFigure } from "../../analysis/plot/export/print.ts";
import { figureOptions, FIGURES } from "../../analysis/features/figure/catalogue.ts";
import { openLab } from "../../analysis/lab.ts";
import { parseStudy } from "../../analysis/features/studies.ts";

const lab = openLab({ workers: 1 });
afterAll(() => lab.close());

const sweep = (query) => lab.run(parseStudy("sweep", [...new URLSearchParams(query)]));
const traces = (chart, name) => printFigure(chart).data.filter((trace) => trace.name === name);

test("time on a flat plank is plotted and stated as √(2d ÷ μg)", async () => {
  const chart = curvesChart(await sweep("crown=0&distance=5m&mu=0.05,0.1"), "time");
  const times = [0.05, 0.1].map((mu) => Math.sqrt(10 / (mu * 9.80665)));
  expect(traces(chart, "Simulation")[0].y).toEqual(times.map((time) => expect.closeTo(time, 8)));
  expect(chart.finding("inches")).toMatch(
    /^Time runs from 3\.193 s at μ.0\.1, to 4\.516 s at μ.0\.05\.$/,
  );
  expect(chart.dataset.columns.map(({ field }) => field)).toEqual(["mu", "time_s", "fate"]);
  expect(traces(chart, "Bessel law")).toEqual([]);
});

test("a solved sweep states its question, and marks and explains the rows with no answer", async () => {
  const result = await sweep("crown=0&offset=0:8:5&solve=angle=-1:1&target=y=0");
  const chart = curvesChart(result, "angle");
  // On a flat plank the aim is asin(offset ÷ slide), which passes 1° beyond 4.4 in.
  expect(traces(chart, "No answer")[0].x.map(Math.round)).toEqual([6, 8]);
  expect(chart.finding("inches")).toMatch(/no answer at 2 points: no shot in the range meets/);
  const [asked, held] = chart.caption("inches").split("Held fixed");
  expect(asked).toContain("Solved for: angle (from −1° to 1°), with the target y=0.");
  expect(held).not.toContain("angle");
  expect(chart.dataset.row(4).slice(2)).toEqual([null, "no shot in the range meets the target"]);
});

test("a solved strength is not called held", async () => {
  const result = await sweep("mu=0.05,0.1&solve=speed=1:4&target=x=200in");
  expect(curvesChart(result, "speed").caption("inches")).not.toMatch(/is held|short of the edge/);
});

test("a hand's chances are plotted where the steady shot leaves the plank", async () => {
  const result = await sweep("short=-6,20&hand=novice&samples=200&seed=3");
  const chart = curvesChart(result, "chance_off");
  expect(result.not_at_rest).toBe(1);
  expect(traces(chart, "Simulation")[0].y).toEqual([...result.results.chance_off]);
  expect(traces(chart, "Left the plank")).toEqual([]);
  expect(chart.caption("inches")).toMatch(/novice hand.* seed 3, number 200/);
  expect(traces(curvesChart(result, "x"), "Simulation")[0].y[0]).toBeNull();
});

test("a map of a user's column has its unit, and a scale that fits its values", async () => {
  const result = await sweep("let=k=1,2&short=3:20:3&crown=0&column=error=x^2/(1%2Bk/100)");
  const { data, layout } = printFigure(mapChart(result, "error"));
  const [{ z, zmin }] = data;
  expect(layout.annotations.map(({ text }) => text)).toContain("error (m^2)");
  expect(z[1][0]).toBeCloseTo(result.results.x_m[3] ** 2 / 1.02, 10);
  expect(zmin).toBeGreaterThan(30);
  expect(() => mapChart(result, "eror")).toThrow(/^y: expected x, y, drift/);
});

test("a formula's commas do not displace a figure's axes", () => {
  const surface = ["surface", "crown*max(0, y/half_width)^2"];
  const named = FIGURES["drift-crown"];
  expect(figureOptions(named, [surface])).toEqual([surface, ...named.options]);
});
