// My table loses no work, whatever order it is used in.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { someOf } from "../support/cases.js";
import { json } from "../support/command.js";
import { fixture } from "../support/files.js";
import { drawn, enter, useSite } from "../support/site.js";
import {
  LOG,
  answering,
  button,
  click,
  fileOf,
  fitLog,
  gaps,
  goTo,
  nameOf,
  paste,
  picker,
  saveAs,
  tooDished,
  valuesOf,
} from "../support/table-page.js";

const open = useSite();

test("[long] an unsaved survey outlives a size, the examples, another page and a reload", async () => {
  const page = await open("#/table");
  await paste(page, gaps(16));
  await picker(page).selectOption("20ft");
  await click(page, "Fit to shots");
  await page.locator(".tiles").waitFor();
  await click(page, "Survey");
  await click(page, "One gone convex");
  await goTo(page, "Hanger");
  await page.reload();
  await goTo(page, "My table");
  await click(page, "Show my table");
  await tooDished(page, 8);
  expect(await page.getByLabel("Paste a survey").inputValue()).toBe(gaps(16));
});

test("a complaint about the readings is in the units on show", async () => {
  const page = await open("#/table?example=warped&units=metric");
  await paste(page, "x (mm),y (mm),gap (mm)\n0,-250,0\n0,250,0\n9000,-250,0\n9000,250,0");
  await page.getByText(/to 9,?000 mm, on a plank 6,?299 mm long/).waitFor();
});

test("the name follows the table, and nothing is replaced or dropped unasked", async () => {
  const page = await open("#/table");
  const questions = answering(page);
  await paste(page, gaps(16));
  await saveAs(page, "A");
  await paste(page, gaps(20));
  await click(page, "Save table");
  await picker(page).selectOption({ label: "A" });
  await expect
    .poll(() => questions)
    .toEqual([
      expect.stringMatching(/Replace “A”.*shape \(6 readings, surveyed\)/),
      expect.stringMatching(/Drop the shape/),
    ]);
  await expect.poll(() => picker(page).inputValue()).toBe("");
  await tooDished(page, 12);
  await saveAs(page, "B");
  await picker(page).selectOption({ label: "A" });
  await nameOf(page).toBe("A");
  await tooDished(page, 8);

  await click(page, "A warped plank");
  await nameOf(page).toBe("Example");
  await enter(page, "Name", "A");
  await page.getByText("“A” is a real table").waitFor();
  await click(page, "Save table");
  await picker(page).selectOption({ label: "B" });
  await tooDished(page, 12);
  await picker(page).selectOption({ label: "A" });
  await tooDished(page, 8);
  expect(questions).toHaveLength(2);
});

test.each(someOf([360, 1280], 1))(
  "at %i px, an error that appears does not move Save",
  async (width) => {
    const page = await open("#/table?crown=0.01", { viewport: { width, height: 800 } });
    await drawn(page);
    const place = () =>
      page
        .locator("button", { hasText: "Save table" })
        .evaluate(({ offsetTop, offsetLeft }) => [offsetTop, offsetLeft]);
    const before = await place();
    await page.getByRole("textbox", { name: "Crown", exact: true }).fill("much");
    await click(page, "Save table");
    await button(page, "Forget My table").waitFor();
    await page.getByText(/not "much"/).waitFor();
    expect(await place()).toEqual(before);
  },
);

test("the table and the typed readings that version 0.1.0 kept open whole", async () => {
  const page = await open("#/hanger");
  const { table } = JSON.parse(readFileSync(fixture("released/tables/surveyed.json")));
  await page.evaluate((table) => {
    const cells = [
      ["x (in) \\ gap (thou)", "-10", "10", "level (mm/m)"],
      ["5", "7", "", ""],
    ];
    localStorage.setItem("shufflelab.readings.v1", JSON.stringify(cells));
    localStorage.setItem("shufflelab.table.v1.Old", JSON.stringify(table));
  }, table);
  await page.reload();
  await goTo(page, "My table");
  await page.getByText("Type your readings").click();
  expect(await page.getByLabel("Station 1, reading 1").inputValue()).toBe("7");
  await picker(page).selectOption({ label: "Old" });
  await nameOf(page).toBe("Old");
  expect(await fileOf(page)).toMatchObject({
    table,
    origins: { survey: "unknown", mu: "unknown" },
  });
});

test("[long] a fit, then a survey, then Save keeps the fitted friction, and the fit is not locked", async () => {
  const page = await open("#/table?view=fit&free=mu/crown");
  const questions = answering(page, true, true);
  await fitLog(page);
  await click(page, "Survey");
  await paste(page, gaps(16));
  await expect
    .poll(() => questions)
    .toEqual([expect.stringMatching(/Drop the crown \(.*, fitted\)\?/)]);
  await saveAs(page, "Club");
  await page.reload();
  const { table, origins } = await fileOf(page);
  expect(table.mu).toBe((await json("fit --json --free mu,crown", LOG)).parameters.mu.value);
  expect(origins).toMatchObject({ mu: "fitted", survey: "surveyed", muSlope: "default" });

  await click(page, "Forget Club");
  await valuesOf(page).toMatch(/Friction μ[\d.]+ fitted/);

  await enter(page, "Friction μ", "0.09");
  await valuesOf(page).toMatch(/0.09 typed/);
  await click(page, "Fit to shots");
  await page.getByText(/would replace its friction μ \(0.09, typed\)/).waitFor();
  await expect.poll(() => page.locator(".tiles dt").allTextContents()).toEqual(["Friction μ"]);
  await click(page, "Use the fitted values");
  await click(page, "Survey");
  await valuesOf(page).toMatch(/Friction μ[\d.]+ fitted/);
});

test("a value that the shots cannot give is held at the table's own", async () => {
  const page = await open("#/table?view=fit&free=mu/crown&mu=0.05");
  const endPoints = "offset,x,y\n5,240,3.7\n-5,240,-3.8\n3,200,2.5\n-7,220,-5.5\n1,150,0.9";
  await paste(page, endPoints, "tracks or a log");
  await page.getByText(/cannot separate mu and crown/).waitFor();
  await click(page, "Use the fitted values");
  await click(page, "Survey");
  await valuesOf(page).toMatch(/Crown0.005\d* in fitted.*Friction μ0.05 typed/);
});

test("a click on the picture leaves a throw out, the link keeps that, and a tick takes it back", async () => {
  const page = await open("#/table?view=fit&free=mu");
  const used = page.getByRole("img", { name: /^What the fit used/ });
  await used.locator(".point").nth(40).click({ force: true });
  await page.getByText(/in 7 slides. It left out \d+ excluded by you/).waitFor();
  await page.reload();
  await page
    .getByRole("region", { name: "Each throw" })
    .getByRole("checkbox", { checked: false })
    .click();
  await page.getByText(/The fit used all [\d,]+ readings, in 8 slides/).waitFor();
  expect(page.url()).not.toMatch(/clude/);
});

test("a fitted table takes its uncertainty to Shot and Sweep, and models are compared and throws planned", async () => {
  const page = await open("#/table?view=fit&compare=flat/dish&within=crown%3D0.0005");
  await fitLog(page);
  await page.getByText(/^Dish predicts clearly best/).waitFor();
  await page.getByText(/^Film \d+ throws/).waitFor();
  expect((await fileOf(page)).table.uncertainty.names).toEqual(["mu", "crown", "tilt"]);
  await goTo(page, "Shot");
  await page.getByText("Drift, 95%").waitFor();
  await page.getByText("Table's uncertainty, 95%").waitFor();
  await enter(page, "Crown", "0.01");
  await page.getByText(/no longer the fitted one/).waitFor();
  await goTo(page, "Sweep");
  await page.getByLabel("Show the table's uncertainty").waitFor();
});
