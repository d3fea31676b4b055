import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fixture } from "../support/files.js";
import {
  button,
  move,
  playUntil,
  ready,
  statusOn,
  storedGame,
  turnsOn,
  usePlay,
} from "../support/play.js";
import { findingOf } from "../support/site.js";

const open = usePlay();
const FRIENDS = "seed=1&opponent=person";

async function secondTab(page, { isAsleep = false } = {}) {
  const tab = await page.context().newPage();
  // A tab that the browser has frozen hears of no change.
  if (isAsleep)
    await tab.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
  await tab.goto(page.url());
  await ready(tab);
  return tab;
}

test("a second tab follows the game, and can carry it on", async () => {
  const page = await open(FRIENDS);
  const tab = await secondTab(page);
  await playUntil(page, "aim");
  await findingOf(tab).toMatch(/shot 1 of 8/);
  await move(page);
  await move(page);
  await findingOf(tab).toMatch(/shot 3 of 8/);
  await move(tab);
  await findingOf(page).toMatch(/shot 4 of 8/);
  expect(await turnsOn(page)).toHaveLength(3);
});

test("a stale tab neither rolls the game back nor deletes it", async () => {
  const page = await open(FRIENDS);
  await playUntil(page, "aim");
  await move(page);
  const tab = await secondTab(page, { isAsleep: true });
  tab.on("dialog", (dialog) => dialog.accept());
  for (const name of ["Slide", "New game"]) {
    await move(page);
    await move(page);
    const game = await storedGame(page);
    await expect.poll(() => storedGame(tab)).toEqual(game);
    await button(tab, name).click();
    await findingOf(tab).toBe(await statusOn(page));
    expect(await tab.getByRole("alert").textContent()).toMatch(/moved on in another tab/);
    expect(await storedGame(tab)).toEqual(game);
  }
});

test.each(["friends", "deck"])(
  "the %s game that version 0.1.0 left in a browser goes on",
  async (name) => {
    const left = JSON.parse(readFileSync(fixture(`games/v1-browser-${name}.json`)));
    const prepare = (blank) =>
      blank.addInitScript((all) => void Object.assign(localStorage, all), left.localStorage);
    for (const query of ["", left.link.split("?")[1]]) {
      const page = await open(query, { prepare });
      expect(await statusOn(page)).toBe(left.status);
      expect(await page.locator(".total").allTextContents()).toEqual(left.totals);
      expect(await page.locator(".controls .notice, [role=alert]").count()).toBe(0);
      const [before, { terms }] = [await turnsOn(page), await storedGame(page)];
      await move(page);
      expect((await turnsOn(page)).slice(0, before.length)).toEqual(before);
      expect(await storedGame(page)).toMatchObject({ version: 3, terms });
    }
  },
);
