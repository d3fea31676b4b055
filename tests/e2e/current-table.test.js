// The user's table changes only when they ask.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { quickOr } from "../support/cases.js";
import { json } from "../support/command.js";
import { fixture } from "../support/files.js";
import { FILMED, sample } from "../support/samples.js";
import {
  addressOf,
  click,
  enter,
  enterFormula,
  formulaField,
  goTo,
  secondTab,
  unfold,
  useSite,
  valueOf,
} from "../support/site.js";
import {
  answering,
  fileOf,
  fitLog,
  gaps,
  paste,
  picker,
  saveAs,
  valuesOf,
} from "../support/table-page.js";
import { tableWalk } from "../support/table-walk.js";

const open = useSite();
const HEIGHT = "Height at x, y";
const FORMULA = "crown*abs(y/half_width)^3";
const notice = (page) => page.getByLabel("Another table");
const heightOn = (page) => expect.poll(() => formulaField(page, HEIGHT).inputValue());

test.each(
  quickOr(
    [[1, 8]],
    [1, 2, 3].map((seed) => [seed, 72]),
  ),
)(
  "a walk through links, tabs, Back, Play and My table changes no table unasked: seed %d",
  async (seed, steps) => tableWalk(await open("#/numbers"), seed, steps),
);

test("a formula outlives a link in another tab, Back says where it leads, and a refusal is kept", async () => {
  const page = await open("#/shot");
  await page.evaluate(() => (navigator.storage.persist = async () => (window.isAsked = true)));
  await unfold(page, "Formulas");
  await enterFormula(page, HEIGHT, FORMULA);
  await page.waitForFunction(() => window.isAsked);
  await goTo(page, "Sweep");
  const tab = await secondTab(page, "#/shot?table=9ft&offset=2");
  await notice(tab)
    .getByText(/length 92 in.*without your height/)
    .waitFor();
  await enter(tab, "Crown", "0.001");
  await tab.close();
  await goTo(page, "Shot");
  await page.reload();
  await heightOn(page).toBe(FORMULA);
  await valueOf(page, "Crown").toBe("0.008");

  await enter(page, "Crown", "0.004");
  await goTo(page, "Sweep");
  await page.evaluate(() => history.go(-2));
  await notice(page).getByText("crown 0.008 in").waitFor();
  await click(page, "Show mine");
  await valueOf(page, "Crown").toBe("0.004");

  await enterFormula(page, HEIGHT, "crown*(y/");
  await goTo(page, "Sensitivity");
  await picker(page).selectOption("14ft");
  await goTo(page, "Shot");
  await heightOn(page).toBe("crown*(y/");
  await formulaField(page, HEIGHT).press("Escape");
  await heightOn(page).toBe(FORMULA);
});

test("shots stay with the table that they were taken on, and a survey with its size", async () => {
  const page = await open("#/table?view=survey");
  const questions = answering(page, false, true);
  await enter(page, "Crown", "0.012");
  await saveAs(page, "Pub");
  await click(page, "Fit to shots");
  await fitLog(page);
  await saveAs(page, "Home");
  const home = await fileOf(page);
  expect(home).toMatchObject({ name: "Home", origins: { mu: "fitted" } });

  await click(page, "Survey");
  await picker(page).selectOption({ label: "Pub" });
  await click(page, "Fit to shots");
  await page.getByText("This is a synthetic example").waitFor();
  await click(page, "Survey");
  expect(await fileOf(page)).toMatchObject({ name: "Pub", table: { mu: 0.07, crown: 0.0003048 } });
  await goTo(page, "Shot");
  await picker(page).selectOption({ label: "Home" });
  await goTo(page, "My table");
  expect(await fileOf(page)).toEqual(home);
  expect(await addressOf(page)).toContain("shots=");

  await picker(page).selectOption("22ft");
  await valuesOf(page).toMatch(/Friction μ[\d.]+ fitted/);
  await paste(page, gaps(16));
  await goTo(page, "Shot");
  await picker(page).selectOption("9ft");
  await expect.poll(() => picker(page).inputValue()).toBe("22ft");
  await picker(page).selectOption("9ft");
  await expect.poll(() => addressOf(page)).not.toContain("survey=");
  expect(questions).toEqual(Array(2).fill(expect.stringMatching(/survey.*do not fit.* 92 in/)));
});

test("[long] tracks that corners placed follow the plank's size, and their dialog outlives a reload", async () => {
  const page = await open(`#/table?view=fit&free=mu&${new URLSearchParams(FILMED)}`);
  const path = sample("tracks-filmed.csv");
  await page.locator(".bring-in input[type=file]").first().setInputFiles(path);
  await page.getByText(/table (has|does not have) these values/).waitFor();
  await page.reload();
  await click(page, "Columns, frames and corners…");
  await valueOf(page, "Corners").toMatch(/^299.6,1865.24 /);
  await enter(page, "Length of the plank", "152");
  await click(page, "Done");
  await page.getByText(/table (has|does not have) these values/).waitFor();
  const layout = Object.entries(FILMED).flatMap(([key, text]) => [`--${key}`, String(text)]);
  const { parameters } = await json("fit --json --free mu --length 152", ...layout, path);
  expect((await fileOf(page)).table.mu).toBeCloseTo(parameters.mu.value, 6);
});

test("an import asks before it replaces a game in progress", async () => {
  const page = await open("#/numbers");
  const mine = readFileSync(fixture("games/v1.json"), "utf8");
  const game = () => page.evaluate(() => localStorage["shufflelab.game"]);
  await page.evaluate((text) => (localStorage["shufflelab.game"] = text), mine);
  const questions = answering(page, false, true);
  await click(page, "Workspace");
  const file = page.locator("#workspace input[type=file]");
  await file.setInputFiles(fixture("engine-3/workspace.json"));
  await page.getByText("Imported 1 saved table").waitFor();
  expect([questions.length, await game()]).toEqual([1, mine]);
  await file.setInputFiles(fixture("engine-3/workspace.json"));
  await expect.poll(game).toContain('"Ann"');
  expect(questions[1]).toContain("game in progress");
});
