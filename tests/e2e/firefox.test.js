import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { findFirefox } from "../../scripts/firefox.js";
import { serveSite } from "../../analysis/cli/site-server.ts";
import { formatStudy } from "../../analysis/features/studies.ts";
import { PINNED, PINNED_FORMULAS, PINNED_QUESTION } from "../support/pinned.js";

test("the pinned digests hold in Firefox, on both engines and with formulas, and the game falls back without WebGL", async () => {
  const [base] = await serveSite("127.0.0.1", [0]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  onTestFinished(() => browser.close());
  const cases = [
    [PINNED, "wasm"],
    [PINNED, "reference"],
    [PINNED_FORMULAS, "wasm"],
    [PINNED_QUESTION, "wasm"],
  ];
  // One tab, so that the site is compiled once. Another page between cases clears the last result.
  const page = await browser.newPage();
  for (const [pinned, engine] of cases) {
    await page.goto(`${base}#/notebooks`);
    await page.waitForFunction(() => document.title.startsWith("Notebooks"), { polling: 100 });
    const options = new URLSearchParams([
      ...formatStudy({ kind: "sweep", ...pinned.sweep }),
      ["engine", engine],
    ]);
    await page.goto(`${base}#/sweep?view=collapse&${options}`);
    // The page keeps the whole digest for the file that it saves.
    await page.evaluate(() => {
      window.saved = undefined;
      URL.createObjectURL = (file) => ((window.saved = file), "about:blank");
      HTMLAnchorElement.prototype.click = () => {};
    });
    const save = await page.waitForSelector(
      '[aria-label="Keep and share"] .toolbar button.action:enabled',
    );
    await save.evaluate((button) => button.click());
    await page.waitForFunction(
      () => Boolean(window.saved ?? document.querySelector("[role=alert]")),
      { polling: 100 },
    );
    expect(await page.$$eval("[role=alert]", (all) => all.map((each) => each.textContent))).toEqual(
      [],
    );
    expect(JSON.parse(await page.evaluate(() => window.saved.text())).digest).toBe(pinned.digest);
  }
  await page.goto(`${base}#/play`);
  expect(await page.waitForSelector(".stage[aria-busy=false] canvas")).not.toBeNull();
});
