import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { citationAt, printFigure } from "../../analysis/plot/export/print.ts";
import { figure, inches, openLab } from "../../analysis/index.ts";
import { ADDRESS, VERSION } from "../../analysis/model/version.ts";
import { openRenderer } from "../../analysis/cli/render.ts";
import { servedAt } from "../../web/chart/served-at.ts";
import { json, output, refusal, shufflelab } from "../support/command.js";
import { AWKWARD_TITLE, chartNamed, pngFacts, textTroubles } from "../support/figures.js";
import { fixtureRows, inProject, scratch } from "../support/files.js";
import { sharedBrowser } from "../support/browser.js";

const renderer = openRenderer();
const browser = await sharedBrowser();
const page = await browser.newPage({ offline: true });
afterAll(() => Promise.all([renderer.close(), browser.close()]));

test("greyscale has no colour, and a long title wraps", async () => {
  const chart = await chartNamed("drift-crown");
  const svg = await renderer.render(
    printFigure(chart, {
      preset: "column",
      greyscale: true,
      title: `${"Wide Words ".repeat(9)}${"M".repeat(60)}`,
    }),
    chart.dataset,
    "svg",
    96,
  );
  expect(
    [...svg.matchAll(/rgb\((\d+), (\d+), (\d+)\)/g)].filter(([, r, g, b]) => r !== g || g !== b),
  ).toEqual([]);
  await page.setContent(svg);
  expect(await page.evaluate(textTroubles)).toEqual([]);
});

test("a title starts at the same height, clear of the edge, whether or not it wraps", async () => {
  const chart = await chartNamed("path");
  const tops = [];
  for (const title of ["ÉÅ", "ÉÅ words ".repeat(12)]) {
    const printed = printFigure(chart, { preset: "column", title });
    await page.setContent(await renderer.render(printed, chart.dataset, "svg", 96));
    const [text, frame] = [page.locator(".gtitle"), page.locator("svg").first()];
    tops.push((await text.boundingBox()).y - (await frame.boundingBox()).y);
  }
  expect(tops[1]).toBeCloseTo(tops[0], 0);
  expect(tops[1]).toBeGreaterThan(4);
});

test("a PNG has the pixels and resolution asked for, and a PDF is one vector page with its fonts", async () => {
  const chart = await chartNamed("drift-map");
  const printed = printFigure(chart, { preset: "column" });
  expect(pngFacts(Buffer.from(await renderer.render(printed, chart.dataset, "png", 254)))).toEqual({
    width: 850,
    dpi: 254,
  });
  const pdf = (await renderer.render(printed, chart.dataset, "pdf", 300)).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect(Math.abs(/MediaBox \[0 0 ([\d.]+)/.exec(pdf)[1] - (85 / 25.4) * 72)).toBeLessThan(1);
  expect([/\/FontFile/.test(pdf), /\/Subtype \/Image/.test(pdf)]).toEqual([true, false]);
});

test.each(["svg", "html"])("an awkward title shows as typed in %s, offline", async (format) => {
  const file = scratch()(`figure.${format}`);
  await output("chart drift-offset --title", AWKWARD_TITLE, "--out", file);
  await page.goto(pathToFileURL(file).href);
  expect([await page.locator(".gtitle").textContent(), await page.title()]).toEqual([
    AWKWARD_TITLE,
    AWKWARD_TITLE,
  ]);
  expect(await page.locator(".xtick text").first().textContent()).toBe("−8");
});

test("options replace the figure's own, and the plotted drift is the engine's", async () => {
  const file = scratch()("figure.json");
  const { caption } = await json(
    "chart drift-offset --wax fast --crown 0.004,0.012 --offset -8,5 --distance 240 --json --out",
    file,
  );
  const engine = JSON.parse(readFileSync(file)).data.filter(
    ({ name, x }) => name.startsWith("Crown") && x[0] !== null,
  );
  const answer = fixtureRows("shots.csv").find(
    ({ crown, mu, offset }) => crown === 0.012 && mu === 0.04 && offset === 5,
  );
  expect(engine).toHaveLength(2);
  expect(engine[1].y[1]).toBeCloseTo(answer.drift_m / 0.0254, 7);
  expect(caption).toMatch(/Held fixed: μ\s0.04 \(fast wax\), distance 240\sin/);
});

test("shots that left the plank are marked, and not plotted as drift", async () => {
  const lab = openLab({ workers: 1 });
  const { data } = figure(
    "drift-crown",
    await lab.sweep({ shot: { offset: inches(5) }, axes: [{ name: "distance", values: [5, 7] }] }),
  );
  expect(data.find(({ name }) => name === "Simulation").y).toEqual([expect.any(Number), null]);
  expect(data.find(({ name }) => name === "Left the plank").x).toEqual([7 / 0.0254]);
  await lab.close();
});

test("without a browser, chart says how to get one, and still writes HTML", async () => {
  const at = scratch();
  const options = { env: { CHROME_PATH: at("missing") } };
  expect(await shufflelab("chart path --out", at("a.png"), options)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Install Chrome, Chromium or Edge/),
  });
  expect((await shufflelab("chart path --out", at("a.html"), options)).status).toBe(0);
  expect(await refusal("chart nothing --out a.svg")).toMatch(
    /expected drift-crown, .* not "nothing"/,
  );
  expect(await refusal("chart path --dpi 0 --out", at("a.png"))).toMatch(
    /--dpi: expected a whole number from 30/,
  );
});

test("the version and address that figures cite are the package's, and CITATION.cff's", () => {
  const { version, homepage } = JSON.parse(readFileSync(inProject("package.json")));
  const cff = readFileSync(inProject("CITATION.cff"), "utf8");
  const cited = ["version", "url"].map(
    (key) => new RegExp(`^${key}: "?([^"\n]+)`, "m").exec(cff)?.[1],
  );
  expect([version, homepage]).toEqual([VERSION, ADDRESS]);
  expect(cited).toEqual([VERSION, ADDRESS]);
});

test("a page is cited at its address only if a reader could follow that", () => {
  const served = (link) => servedAt(new URL(link));
  expect(served("https://example.org/lab/?a#/sweep")).toBe("https://example.org/lab/");
  for (const host of ["localhost:4173", "192.168.0.2", "[::1]", "bench.local"])
    expect(served(`https://${host}/`)).toBeUndefined();
  expect(citationAt("https://example.org/").split("software]. ")[1]).toBe(
    ADDRESS ?? "https://example.org/",
  );
});
