import { expect, test } from "vitest";
import { PAGES } from "../../web/app/pages.ts";
import { quickOr } from "../support/cases.js";
import { drawn, useSite } from "../support/site.js";

const open = useSite();
const TOURED = quickOr(
  PAGES.filter(({ name }) => ["sweep", "play"].includes(name)),
  PAGES,
);

test("sweeps and page changes leak no workers, charts or WebGL contexts", async () => {
  // The counts are of the whole renderer, so no other test may have used it.
  const page = await open("#/numbers", { isCold: true, viewport: { width: 700, height: 600 } });
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = [];
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (context && kind.startsWith("webgl")) window.contexts.push(new WeakRef(context));
      return context;
    };
  });
  const visit = async (hash, title) => {
    await page.evaluate((link) => (location.hash = link), hash);
    await page.waitForFunction((start) => document.title.startsWith(start), title);
    await drawn(page);
  };
  const tour = async (changes) => {
    for (let i = 0; i < changes; i++) {
      const { name, title } = TOURED[i % TOURED.length];
      await visit(`#/${name}`, title);
    }
    await visit("#/numbers", "About");
  };
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  const census = async () => {
    // The browser's own cache holds the document of each SVG image that it has shown. This empties it.
    for (const cacheDisabled of [true, false])
      await devtools.send("Network.setCacheDisabled", { cacheDisabled });
    for (let i = 0; i < 3; i++) await devtools.send("HeapProfiler.collectGarbage");
    return {
      ...(await devtools.send("Memory.getDOMCounters")),
      ...(await devtools.send("Runtime.getHeapUsage")),
    };
  };

  await tour(TOURED.length);
  const before = await census();
  await visit("#/sweep", "Sweep");
  for (let i = 1; i <= quickOr(10, 200); i++) {
    await page.evaluate(
      (offset) => (location.hash = `#/sweep?mu=0.04,0.07&crown=0:0.016:41&offset=${offset}`),
      i / 25,
    );
    await page.locator("figcaption", { hasText: `offset ${i / 25} in` }).waitFor();
  }
  await tour(quickOr(1, 2) * TOURED.length);
  const after = await census();

  expect(page.workers().length).toBeLessThanOrEqual(
    await page.evaluate(() => navigator.hardwareConcurrency),
  );
  const lost = await page.evaluate(() =>
    window.contexts.map((context) => context.deref()?.isContextLost() ?? true),
  );
  expect(lost).toEqual(Array(quickOr(2, 3)).fill(true));
  expect(await page.locator(".js-plotly-plot").count()).toBe(0);
  // One chart that was kept would be hundreds of nodes.
  expect(after.nodes - before.nodes).toBeLessThan(150);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(20);
  expect(after.usedSize - before.usedSize).toBeLessThan(10e6);
});
