// The run's one browser, and the contexts in which tests open pages.

import { chromium } from "playwright";
import { expect, inject } from "vitest";

export const DESKTOP = { width: 1280, height: 900 };
/** Only a guard against hangs. On a busy machine, a page's fit or full check can take half of it. */
export const PATIENCE_MS = 60_000;

/** The run's one browser. Closing it closes only the caller's own pages. */
export async function sharedBrowser() {
  const response = await fetch(new URL("/browser", inject("siteUrl")));
  if (!response.ok) throw new Error(await response.text());
  return chromium.connect(await response.text());
}

/** It outlives a file of tests, as the idle contexts do. */
let connection;
const idle = [];

export async function ownContext(options) {
  const context = await (await (connection ??= sharedBrowser())).newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  return { context, release: () => context.close() };
}

/** A blank page of the site, which keeps its context's renderer alive. */
async function newKeeper() {
  const { context } = await ownContext({ viewport: DESKTOP });
  // The test files already fill the cores, and each worker is costly to start.
  await context.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }),
  );
  const page = await context.newPage();
  await page.goto(new URL("/blank", inject("siteUrl")).href);
  return { page, devtools: await context.newCDPSession(page) };
}

/**
 * A context with empty storage, which earlier tests may have used. Its renderer has Plotly and the
 * site compiled already, which halves the cost of opening a page.
 */
export async function warmContext() {
  const keeper = idle.pop() ?? (await newKeeper());
  const { origin } = new URL(inject("siteUrl"));
  const storageTypes = "indexeddb,local_storage";
  await keeper.devtools.send("Storage.clearDataForOrigin", { origin, storageTypes });
  const stored = async () => [...Object.keys(localStorage), ...(await indexedDB.databases())];
  await expect.poll(() => keeper.page.evaluate(stored)).toEqual([]);
  const context = keeper.page.context();
  async function release() {
    for (const page of context.pages()) if (page !== keeper.page) await page.close();
    idle.push(keeper);
  }
  return { context, release };
}
