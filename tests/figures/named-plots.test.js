import { afterAll, expect, test } from "vitest";
import { printFigure } from "../../analysis/plot/export/print.ts";
import { formulaText } from "../../analysis/plot/captions/formula-text.ts";
import { FIGURES } from "../../analysis/features/figure/catalogue.ts";
import { parseStudy, runStudy } from "../../analysis/features/studies.ts";
import { asPlot, runFigure } from "../../analysis/features/figure/run-figure.ts";
import { Pool } from "../../analysis/workers/pool.ts";

const pool = new Pool(1);
afterAll(() => pool.close());

const panelOf = (chart, query, y) => ({
  ...{ chart, y },
  study: parseStudy("sweep", [...new URLSearchParams(query)]),
});
const drawn = async (...panels) => printFigure(await runFigure(pool, { panels })).data;
const plotOf = async (panel) =>
  asPlot(panel, (await runFigure(pool, { panels: [panel] })).facts[0].plot);
const rounded = (value) =>
  JSON.parse(
    JSON.stringify(value, (_, each) => (typeof each === "number" ? +each.toFixed(7) : each)),
  );
const marksOf = (data) =>
  rounded(data.map(({ x, y, z, mode, line, contours }) => ({ x, y, z, mode, line, contours })));

test.each([
  ["drift-crown", "mu=0.04,0.12&crown=0:0.016:5&offset=5"],
  ["drift-wax", "mu=0.03:0.12:5:log&offset=5&angle=0.2"],
  ["drift-offset", "offset=-8:8:5&tilt=0.001"],
  ["drift-offset", "distance=200:280:5&offset=5"],
  ["drift-crown", "crown=0&offset=0:8:5&solve=angle=-1:1&target=y=0", "angle"],
  ["drift-map", "mu=0.03:0.12:4:log&distance=200:280:5&offset=5"],
  ["error-map", "crown=0:0.016:4&offset=-4:4:3"],
])("%s of %s is drawn the same once it is a plot", async (...named) => {
  const panel = panelOf(...named);
  expect(marksOf(await drawn(await plotOf(panel)))).toEqual(marksOf(await drawn(panel)));
});

test("the collapse of more than a family is a plot too, with a dot for each shot", async () => {
  const panel = panelOf("collapse", "mu=0.03:0.12:9&crown=0:0.04:10&offset=5");
  const [[own], [named]] = [await drawn(await plotOf(panel)), await drawn(panel)];
  const dots = ({ x, y }) => rounded(x.map((q, i) => [q, y[i]])).sort();
  expect([own.mode, own.x.length, dots(own)]).toEqual(["markers", 90, dots(named)]);
});

test("a wax has one colour in a named panel and in a plot beside it", async () => {
  const named = panelOf("drift-crown", "mu=0.04,0.07,0.12&crown=0,0.01&offset=5");
  const { study } = panelOf("", "mu=0.12,0.04&crown=0,0.01&offset=5");
  const slow = (await drawn({ x: "crown", y: "time", study }, named)).filter(({ name }) =>
    name.includes("slow"),
  );
  expect(slow.map(({ line }) => line.color)).toEqual(["#1a56a8", "#1a56a8"]);
});

test("in grey the simulation has no markers, and eight curves all differ", async () => {
  const { study } = panelOf("", "mu=0.04:0.11:8&crown=0:0.01:3&offset=5&tilt=0.0001");
  const chart = FIGURES["drift-crown"].chart(await runStudy(pool, study));
  const { data } = printFigure(chart, { greyscale: true });
  expect(new Set(data.map(({ mode }) => mode))).toEqual(new Set(["lines"]));
  expect(new Set(data.map(({ line }) => JSON.stringify(line))).size).toBe(8);
});

test.each([
  ["1-j0(2*sqrt(q))", "1 − J₀(2√q)"],
  ["-q*offset^2/(mu+1e-3)", "−q × offset² / (μ + 1e−3)"],
  ["2*3*pi", "2 × 3π"],
  ["1/2*pi", "1 / 2 × π"],
  ["q^2*(1-q)", "q² × (1 − q)"],
  ["q^2.5+sqrt(q)^2", "q^2.5 + √(q)²"],
  ["k2*(abs(y)-mu_slope)", "k2 × (|y| − mu_slope)"],
  ["abs(y)-sqrt(1+q)", "|y| − √(1 + q)"],
  ["sqrt(2in)", "√(2in)"],
  ["q^2e-1", "q^2e−1"],
])("%s is printed as %s", (formula, text) => {
  expect(formulaText(formula)).toBe(text);
});
