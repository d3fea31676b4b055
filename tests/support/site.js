// Drives the built site in a real browser, from a sub-path, with other hosts cut off.

import AxeBuilder from "@axe-core/playwright";
import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "playwright";
import sirv from "sirv";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findBrowser } from "../../analysis/cli/browser.ts";
import { inProject } from "./files.js";

const SUB_PATH = "/physics/lab";

/** It can reach no host but this one. Without a pretend GPU, pages are drawn several times faster. */
export async function launchBrowser() {
  const args = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu-compositing",
  ];
  return chromium.launch({ executablePath: await findBrowser(), args });
}

/** A chart is one image to assistive technology, so its thousands of parts are not searched. */
export async function violationsOn(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .exclude(".plot > *")
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}

async function startSite() {
  const files = sirv(inProject("dist/site"));
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    return files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await launchBrowser();
  const stop = async () => {
    await browser.close();
    server.close();
  };
  return { browser, base: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, stop };
}

/** Returns a way to open a page. Any script error, failed load or outside request fails the test. */
export function useSite() {
  let site;
  beforeAll(async () => (site = await startSite()) && undefined);
  afterAll(() => site.stop());
  return async function open(path = "", options = {}) {
    const context = await site.browser.newContext({
      viewport: { width: 1280, height: 900 },
      ...options,
    });
    const troubles = [];
    context.on("request", (request) => {
      const url = request.url();
      if (/^(http|ws)/.test(url) && !url.startsWith(site.base)) troubles.push(`request to ${url}`);
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(new URL(path, site.base).href);
    return page;
  };
}

export const findingOf = (page) => expect.poll(() => page.locator(".finding.lead").textContent());

export async function drawn(page) {
  await page.waitForFunction(
    () =>
      document.querySelector(".card") &&
      !document.querySelector(".plot:not([data-draws]), [aria-busy=true]"),
  );
}

export async function enter(page, label, text) {
  const field = page.getByRole("textbox", { name: label, exact: true });
  await field.fill(text);
  await field.press("Enter");
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button, exact: true }).first().click(),
  ]);
  return download.path();
}
