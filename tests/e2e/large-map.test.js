// A large map is drawn coarsely first, and nothing passes that off as the result.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { output } from "../support/command.js";
import { scratch } from "../support/files.js";
import { click, downloaded, findingOf, useSite, violationsOn } from "../support/site.js";

const open = useSite();
const MAP = "#/sweep?view=map&mu=0.03:0.12:400&crown=0:0.016:300&offset=5";

/** Holds back the work of any sweep larger than the first look, until `release` is called. */
function holdTheWhole() {
  const { postMessage } = Worker.prototype;
  const held = [];
  Worker.prototype.postMessage = function (...message) {
    if (message[0].argumentList?.some(({ value }) => value?.first >= 20_000))
      held.push(() => postMessage.apply(this, message));
    else postMessage.apply(this, message);
  };
  window.release = () => {
    Worker.prototype.postMessage = postMessage;
    for (const send of held) send();
  };
}

const tracesOn = (page) =>
  expect.poll(() =>
    page.evaluate(() =>
      document
        .querySelector(".js-plotly-plot")
        ?.data.map(({ type, x, y }) => `${type} ${x.length} × ${y.length}`),
    ),
  );

async function firstLook() {
  const page = await open(MAP, { prepare: (blank) => blank.addInitScript(holdTheWhole) });
  await findingOf(page).toBe(
    "A coarse first look, from 10,000 shots. The map itself needs all 120,000.",
  );
  await tracesOn(page).toEqual(["heatmap 100 × 100"]);
  return page;
}

test("[long] the first look offers no data, and gives way to the whole map", async () => {
  const page = await firstLook();
  expect(
    await page.getByRole("button", { name: /^(Export|Data table|Download CSV)$/ }).count(),
  ).toBe(0);
  expect(await violationsOn(page)).toEqual([]);

  await page.evaluate(() => window.release());
  await findingOf(page).toMatch(/^Drift reaches 4.6\sin at μ\s0.03 and crown\s0.016\sin/);
  await tracesOn(page).toEqual(["contour 200 × 200"]);
  expect(await page.locator("figcaption").textContent()).toContain("up to 200 points each way");
  // Each label hides the contour under it.
  const label = page.locator(".annotation", { hasText: /^1\.5$/ });
  expect(await label.locator("rect").getAttribute("style")).toMatch(/fill-opacity: 1/);
  expect(await page.locator(".coarse").count()).toBe(0);
  await click(page, "Data table");
  await page.locator(".panel", { hasText: "120,000" }).waitFor();

  await click(page, "Export");
  const { data } = JSON.parse(readFileSync(await downloaded(page, "Plotly JSON")));
  const line = "chart drift-map --mu 0.03:0.12:400 --crown 0:0.016:300 --offset 5 --out";
  const file = scratch()("map.json");
  await output(line, file);
  expect(data).toHaveLength(1);
  expect(data[0].z).toEqual(JSON.parse(readFileSync(file)).data[0].z);
});

test("a run that is stopped leaves the first look marked as one", async () => {
  const page = await firstLook();
  await click(page, "Stop");
  await page.getByText("Stopped.").waitFor();
  await findingOf(page).toMatch(/^A coarse first look/);
  expect(await page.locator("figure.coarse").count()).toBe(1);
});
