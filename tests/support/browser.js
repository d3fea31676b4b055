// The run's one browser, and the contexts in which tests open pages.

import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright";
import { inject } from "vitest";

export const DESKTOP = { width: 1280, height: 900 };
/** Only a guard against hangs. On a busy machine, a page's fit or full check can take half of it. */
export const PATIENCE_MS = 60_000;

/** The run's one browser. Closing it closes only the caller's own pages. */
export async function sharedBrowser() {
  const response = await fetch(new URL("/browser", inject("siteUrl")));
  if (!response.ok) throw new Error(await response.text());
  return chromium.connect(await response.text());
}

/** It outlives a file of tests, as the keepers do. */
let connection;
/** Blank pages of the site, each of which keeps the renderer of an idle context alive. */
const keepers = [];
const REUSE_MS = 10_000;

async function newContext(options) {
  const context = await (await (connection ??= sharedBrowser())).newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

/** In a context of its own. */
export async function coldPage(options) {
  const context = await newContext(options);
  return { page: await context.newPage(), release: () => context.close() };
}

async function newKeeper() {
  const context = await newContext({ viewport: DESKTOP });
  // The test files already fill the cores, and each worker is costly to start.
  await context.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }),
  );
  const keeper = await context.newPage();
  await keeper.goto(new URL("/blank", inject("siteUrl")).href);
  return keeper;
}

async function clearStorage() {
  localStorage.clear();
  for (const { name } of await indexedDB.databases())
    await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
  return localStorage.length + (await indexedDB.databases()).length === 0;
}

/** Chromium can stall in a context that has been used. That one is then given up. */
async function reusing(keeper, work) {
  const stalled = setTimeout(REUSE_MS, false, { ref: false });
  const result = await Promise.race([work(keeper.context()).catch(() => false), stalled]);
  if (!result) void Promise.allSettled([keeper.context().close()]);
  return result;
}

/**
 * In a context with empty storage, which earlier tests may have used. Its renderer has Plotly and
 * the site compiled already, which halves the cost of opening a page.
 */
export async function warmPage() {
  const used = keepers.pop();
  const keeper = used ?? (await newKeeper());
  const page = await (used
    ? reusing(used, async (context) => (await used.evaluate(clearStorage)) && context.newPage())
    : keeper.context().newPage());
  if (!page) return warmPage();
  async function release() {
    const closeOthers = (context) =>
      Promise.all(context.pages().map((each) => each === keeper || each.close()));
    if (await reusing(keeper, closeOthers)) keepers.push(keeper);
  }
  return { page, release };
}
