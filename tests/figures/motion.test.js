// Plots along paths, and figures that move.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { sharedBrowser } from "../support/browser.js";
import { output, refusal } from "../support/command.js";
import { csvRows, scratch } from "../support/files.js";
import { plotted } from "../support/plotted.js";
import { violationsOn } from "../support/site.js";

const G = 9.80665;
const browser = await sharedBrowser();
afterAll(() => browser.close());

test("on a flat plank, each wax's speed falls by μg, and a column follows the motion", async () => {
  const file = scratch()("rows.csv");
  await output(
    "plot --path --crown 0 --mu 0.05,0.1 --speed 2 --column energy=speed^2/2+mu*g*(x-start) --x time --y speed --curve sqrt(2*energy) --out",
    file,
  );
  const rows = csvRows(readFileSync(file));
  expect(rows).toHaveLength(402);
  for (const { mu, t_s, speed_m_s, curve_1_m_s } of rows) {
    expect(speed_m_s).toBeCloseTo(2 - mu * G * t_s, 8);
    expect(curve_1_m_s).toBeCloseTo(2, 7);
  }
});

test("a weight that is struck has a line of its own", async () => {
  const { traces } = await plotted(
    "plot --path --crown 0 --restitution 1 --distance 200 --weight 100,0 --x time --y x",
  );
  expect(["The shot", "Weight 1"].map((name) => traces(name)[0].y.at(-1))).toEqual(
    [100 - 2.3125, 206 + 2.3125].map((x) => expect.closeTo(x, 6)),
  );
});

test.each([
  ["plot --wax fast,slow --x time --y speed", /at release.*--path/],
  ["plot --x time --y speed", /nothing is swept.*--path/],
  ["plot --path --offset 0:8:9 --x x --y y", /9 paths.*slider/],
  ["plot --path --x time --y d(drift,crown)", /derivative .* cannot be used here/],
  ["plot --offset 1:5:3 --x offset --y drift --slider crown", /expected time or offset/],
  ["chart tornado --slider time", /nothing in this figure moves/],
])("%s is refused", async (line, cause) => {
  expect(await refusal(line, "--out", scratch()("a.html"))).toMatch(cause);
});

async function opened(line, options) {
  const file = scratch()("figure.html");
  await output(line, "--out", file);
  const page = await (await browser.newContext({ offline: true, ...options })).newPage();
  await page.goto(pathToFileURL(file).href);
  const drawn = () =>
    page.evaluate(() => document.querySelector("#plot").data.filter(({ step }) => step >= 0));
  return { page, drawn };
}

test("a swept input's slider works offline by keyboard, on axes that stay", async () => {
  const { page, drawn } = await opened(
    "plot --crown 0:0.01:3 --mu 0.04,0.08,0.1 --distance 200 --x crown --y q --slider mu",
  );
  const top = () => page.evaluate(() => document.querySelector("#plot").layout.yaxis.range[1]);
  const before = await top();
  await page.getByRole("slider", { name: "Friction μ" }).press("ArrowRight");
  expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe("0.08");
  expect((await drawn()).map(({ y }) => y[2])).toEqual([
    expect.closeTo((0.01 * 200) / (0.08 * 100), 9),
  ]);
  expect(await top()).toBe(before);
  expect((await violationsOn(page)).filter(([id]) => id !== "page-has-heading-one")).toEqual([]);
});

test("Play slides the weight in time, and with reduced motion takes long strides", async () => {
  const { page, drawn } = await opened("chart path --crown 0 --distance 200 --slider time", {
    reducedMotion: "reduce",
  });
  expect((await drawn())[0].x).toEqual([expect.closeTo(6, 9)]);
  await page.clock.install();
  await page.getByRole("button", { name: "Play" }).press("Enter");
  await page.clock.runFor(1100);
  await page.getByRole("button", { name: "Pause" }).press("Enter");
  const share = Number(await page.getByRole("slider").inputValue()) / 100;
  expect([0.2, 0.4, 0.6, 0.8]).toContain(share);
  expect((await drawn())[0].x).toEqual([expect.closeTo(6 + 200 * (1 - (1 - share) ** 2), 6)]);
});

test("a disc's spin and slide end together", async () => {
  const { data } = await plotted(
    "plot --path --crown 0 --spin-model coupled --spin 2 --distance 200 --x speed --y spin",
  );
  const [{ x, y }] = data;
  expect([y[0], y.at(-1), x.at(-1)]).toEqual([expect.closeTo(2, 9), 0, 0]);
  expect(y.at(-2)).toBeGreaterThan(0);
});
