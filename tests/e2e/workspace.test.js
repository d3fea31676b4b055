import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compareStudy, openLab, readStudy } from "../../analysis/index.ts";
import { fixture } from "../support/files.js";
import {
  click,
  downloaded,
  enter,
  findingOf,
  goTo,
  secondTab,
  shown,
  useSite,
  valueOf,
  violationsOn,
} from "../support/site.js";

const open = useSite();
const picker = (page) => page.getByLabel("Table", { exact: true });
const commandOf = (page) => expect.poll(() => shown(page, "Command"));
const RELEASED = JSON.parse(readFileSync(fixture("released/browser.json")));

test("the menu keeps each page and the units, and the table goes along, crown, wax and all", async () => {
  const page = await open("#/sweep?mu=0.05,0.06&offset=-4:4:9");
  await valueOf(page, "Points, along the bottom").toBe("9");
  await goTo(page, "Shot");
  await enter(page, "Crown", "0.004");
  await enter(page, "Friction μ", "0.09");
  await enter(page, "Offset", "-2");
  await picker(page).selectOption("12ft");
  await click(page, "mm");
  await goTo(page, "Sweep");
  await commandOf(page).toBe(
    "npx shufflelab sweep --mu 0.05,0.06 --offset -4:4:9 --table 12ft --crown 0.004 --units metric",
  );
  await goTo(page, "Shot");
  await commandOf(page).toBe(
    "npx shufflelab shot --table 12ft --crown 0.004 --mu 0.09 --offset -2 --units metric",
  );
});

test("a page that cannot use the current table stays on its own, and says why", async () => {
  const page = await open("#/sensitivity?offset=9");
  await valueOf(page, "Offset").toBe("9");
  await goTo(page, "Shot");
  await picker(page).selectOption("9ft");
  await goTo(page, "Sensitivity");
  await page.getByText(/On your table, offset: 9 in is off/).waitFor();
  await commandOf(page).toBe("npx shufflelab sensitivity --offset 9");
});

test("[long] each view keeps its own inputs, and gives back the values that it varied", async () => {
  const page = await open("#/sensitivity?offset=-3&crown=0.005&distance=200");
  const local = await shown(page, "Command");
  await click(page, "Over ranges");
  await enter(page, "Samples", "128");
  await enter(page, "Offset, to", "6");
  await click(page, "Unsteady hand");
  await enter(page, "Angle spread", "0.5");
  await click(page, "This shot");
  await commandOf(page).toBe(local);
  await click(page, "Over ranges");
  await commandOf(page).toMatch(/--offset 2:6 .*--samples 128/);
  await click(page, "Unsteady hand");
  await valueOf(page, "Angle spread").toBe("0.5");

  await goTo(page, "Sweep");
  await enter(page, "Values, a curve for each", "0.05, 0.09");
  await click(page, "Drift map");
  await enter(page, "Points, up the side", "4");
  await click(page, "Curves");
  await commandOf(page).toContain("--mu 0.05,0.09 --crown 0:0.016:161");
  await click(page, "Error map");
  await valueOf(page, "Points, up the side").toBe("4");
});

test("[long] a second tab starts from the first, and a stale one rolls nothing back", async () => {
  const first = await open("#/shot?offset=1&units=metric");
  await valueOf(first, "Offset").toBe("25.4");
  const second = await secondTab(first, "#/shot");
  await valueOf(second, "Offset").toBe("25.4");
  await enter(second, "Offset", "50");
  await enter(second, "Crown", "0.1");
  await goTo(second, "My table");
  await enter(second, "Name", "Pub");
  await click(second, "Save table");
  await picker(first).locator("option", { hasText: "Pub" }).waitFor({ state: "attached" });
  await first.reload();
  await valueOf(first, "Offset").toBe("25.4");
  await valueOf(await secondTab(first, "#/shot"), "Offset").toBe("50");
});

test("[long] one refused value costs no other, in a link or after a reload", async () => {
  const page = await open("#/shot?table=12ft&offset=9&angle=0.1&units=metric");
  const alert = () => expect.poll(() => page.locator(".alert").textContent());
  await alert().toMatch(/228.6 mm is off the plank.* The result is shown without offset\./);
  await commandOf(page).toContain("--table 12ft --angle 0.1");
  await enter(page, "Offset", "2in");
  await enter(page, "Offset", "9in");
  await page.reload();
  await alert().toContain("The last good result is shown.");
  await commandOf(page).toContain("--table 12ft --offset 2 --angle 0.1");
  await click(page, "Go back to it");
  await page.locator(".alert").waitFor({ state: "detached" });
});

test("settings and a reset are undone and redone", async () => {
  const page = await open("#/shot?offset=1");
  await enter(page, "Crown", "0.002");
  await click(page, "Workspace");
  await click(page, "Reset this page");
  await commandOf(page).toBe("npx shufflelab shot --crown 0.002 --offset 5");
  await click(page, "Workspace");
  await click(page, "Reset my table");
  await commandOf(page).toBe("npx shufflelab shot --offset 5");
  await goTo(page, "Sensitivity");
  await click(page, "Undo");
  await click(page, "Undo");
  await commandOf(page).toBe("npx shufflelab shot --crown 0.002 --offset 1");
  await page.keyboard.press("Control+z");
  await commandOf(page).toBe("npx shufflelab shot --offset 1");
  await page.keyboard.press("Control+Shift+z");
  await valueOf(page, "Crown").toBe("0.002");
  await goTo(page, "Sensitivity");
  await valueOf(page, "Crown").toBe("0.002");
});

/** The release saved each link's study, here under its digest then. Today's engine has other bits. */
async function digestToday(released) {
  const saved = readStudy(readFileSync(fixture(`released/linked/${released}.json`)));
  expect(saved.digest.slice(0, 12)).toBe(released);
  const lab = openLab({ workers: 1 });
  const result = await lab.run(saved.study).finally(() => lab.close());
  // Friction between a wax map's readings has since been corrected.
  const { ok, message } = compareStudy(saved, result);
  expect([ok, /has been corrected/.test(message)]).toEqual(
    saved.study.shot.waxMap ? [false, true] : [true, false],
  );
  return `digest ${result.digest.slice(0, 12)}`;
}

test("what 0.1.0 stored and linked opens whole, and moves to another browser in one file", async () => {
  const page = await open("#/numbers");
  await page.evaluate((items) => Object.assign(localStorage, items), RELEASED.localStorage);
  await page.reload();
  const opensWhole = async (tab, links) => {
    for (const { link, digest } of links) {
      await tab.goto(new URL(link, tab.url()).href);
      await tab.getByText(await digestToday(digest)).waitFor();
    }
  };
  await opensWhole(page, RELEASED.links);
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    "shufflelab.game",
    "shufflelab.theme",
  ]);
  await click(page, "Workspace");
  expect(await violationsOn(page)).toEqual([]);
  const file = await downloaded(page, "Export everything");

  const other = await open("#/shot");
  await click(other, "Workspace");
  await other.locator("#workspace input[type=file]").setInputFiles(file);
  await other.getByText("Imported 2 saved tables").waitFor();
  await commandOf(other).toBe("npx shufflelab shot --table court --offset 9");
  await other.reload();
  expect(await other.evaluate(() => localStorage["shufflelab.game"])).toBe(
    RELEASED.localStorage["shufflelab.game"],
  );
  await opensWhole(other, RELEASED.links.slice(0, 1));
  expect(await picker(other).inputValue()).toBe("saved:The Crown & Anchor");
  await picker(other).selectOption({ label: "Short one" });
  await other.getByText(await digestToday(RELEASED.links[1].digest)).waitFor();
  await other.goto(new URL(RELEASED.fit, other.url()).href);
  await findingOf(other).toMatch(/^The fitted table leaves residuals/);
});

test("what a full browser refused is stored once room is made", async () => {
  const page = await open("#/shot?offset=1&units=metric");
  await valueOf(page, "Offset").toBe("25.4");
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await enter(page, "Crown", "0.002in");
  const warning = page.getByText(/storage is full or blocked/);
  await warning.waitFor();
  // Going back to inches deletes a record.
  await click(page, "in");
  await warning.waitFor({ state: "detached" });
  await valueOf(await secondTab(page, "#/sensitivity"), "Crown").toBe("0.002");
});

test("a browser that stores nothing says so, and keeps the work until the tab closes", async () => {
  const page = await open("#/numbers");
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await page.reload();
  await page.getByText(/storage is full or blocked/).waitFor();
  await goTo(page, "Shot");
  await enter(page, "Offset", "2");
  await goTo(page, "Notebooks");
  await goTo(page, "Shot");
  await valueOf(page, "Offset").toBe("2");
});
