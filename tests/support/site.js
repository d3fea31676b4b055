// Drives the built site in a real browser, from a sub-path, with other hosts cut off.

import AxeBuilder from "@axe-core/playwright";
import { expect, inject, onTestFinished } from "vitest";
import { coldPage, DESKTOP, warmPage } from "./browser.js";
import { scratch } from "./files.js";

/** A chart is one image to assistive technology, so its thousands of parts are not searched. */
export async function violationsOn(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .exclude(".plot > *")
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}

/** Returns a way to open a page. Any script error, failed load or outside request fails the test. */
export function useSite() {
  const base = inject("siteUrl");
  return async function open(path = "", { prepare, isCold, viewport = DESKTOP, ...options } = {}) {
    // `prepare` and the options may change the whole context, so it could serve no other test.
    const isSpecial = isCold || prepare !== undefined || Object.keys(options).length > 0;
    const { page, release } = await (isSpecial ? coldPage({ viewport, ...options }) : warmPage());
    const context = page.context();
    const troubles = [];
    const listeners = Object.entries({
      request(request) {
        const url = request.url();
        if (/^(http|ws)/.test(url) && !url.startsWith(base)) troubles.push(`request to ${url}`);
      },
      weberror: (thrown) => troubles.push(thrown.error().message),
      console: (message) => message.type() === "error" && troubles.push(message.text()),
    });
    for (const [event, listener] of listeners) context.on(event, listener);
    onTestFinished(async () => {
      await release();
      for (const [event, listener] of listeners) context.off(event, listener);
      expect(troubles).toEqual([]);
    });
    if (!isSpecial && viewport !== DESKTOP) await page.setViewportSize(viewport);
    await prepare?.(page);
    await page.goto(new URL(path, base).href);
    // The workbench starts after the load event, once it has read its store.
    await page.locator("main").waitFor({ state: "attached" });
    return page;
  };
}

export const findingOf = (page) => expect.poll(() => page.locator(".finding.lead").textContent());

export async function drawn(page) {
  await page.waitForFunction(
    () =>
      document.querySelector(".card") &&
      document.fonts.status === "loaded" &&
      !document.querySelector(".plot:not([data-draws]), [aria-busy=true]"),
  );
}

/** Passes axe with no sideways scroll, wide and light, and then narrow and dark. */
export async function expectAccessible(page) {
  for (const [width, colorScheme] of [
    [1280, "light"],
    [360, "dark"],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    // The page hears of both only at its next frame.
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await drawn(page);
    expect(await violationsOn(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
}

/** Asked of the page, since `page.url()` is a copy that follows it. */
export const addressOf = (page) => page.evaluate(() => location.href);

export async function enter(page, label, text) {
  const field = page.getByRole("textbox", { name: label, exact: true });
  await field.fill(text);
  await field.press("Enter");
}

export const click = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().click();

export const valueOf = (page, label) =>
  expect.poll(() => page.getByLabel(label, { exact: true }).first().inputValue());

/** The text beside a Copy button. */
export const shown = (page, label) =>
  page.getByRole("group", { name: label, exact: true }).locator("p").textContent();

/** Goes by the top menu, and waits for the page. */
export async function goTo(page, title) {
  await page.getByRole("navigation", { name: "Pages" }).getByText(title, { exact: true }).click();
  await page.waitForFunction(
    (wanted) => document.title.startsWith(wanted) && document.querySelector("main h1"),
    title,
  );
}

/** Another tab of the same browser. */
export async function secondTab(page, link) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(link, page.url()).href);
  return tab;
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button, exact: true }).first().click(),
  ]);
  const path = scratch()("download");
  await download.saveAs(path);
  return path;
}

export const formulaField = (page, label) =>
  page.getByRole("combobox", { name: label, exact: true });

export async function enterFormula(page, label, text) {
  await formulaField(page, label).fill(text);
  await formulaField(page, label).press("Enter");
}

export const choose = (page, label, value) =>
  page.getByRole("combobox", { name: label, exact: true }).selectOption(value);

export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
