import { expect, test } from "vitest";
import {
  click,
  downloaded,
  drawn,
  enter,
  goTo,
  shown,
  useSite,
  valueOf,
  violationsOn,
} from "../support/site.js";

const open = useSite();

test("at 360 px an error is in view, and moves nothing from under the next click", async () => {
  const page = await open("#/shot", { viewport: { width: 360, height: 740 } });
  await drawn(page);
  await page.getByText(/^digest /).waitFor();
  const top = () =>
    page.getByText("Save study").evaluate((it) => it.getBoundingClientRect().top + scrollY);
  const before = await top();
  for (const [label, text] of [
    ["Friction μ", "0"],
    ["Offset", "12"],
  ]) {
    await page.getByRole("textbox", { name: label, exact: true }).fill(text);
    await downloaded(page, "Save study");
    expect(await top()).toBe(before);
  }
  const { y, height } = await page.locator(".alert").boundingBox();
  expect(y >= 0 && y + height <= 740).toBe(true);
  expect(await violationsOn(page)).toEqual([]);
});

test("each weight's end is listed, a new one has a round place, and a bad one is marked alone", async () => {
  const page = await open("#/shot?offset=5&crown=0&distance=300&weight=100,5");
  await click(page, "Add a resting weight");
  await expect.poll(() => shown(page, "Link")).toContain("weight=100,5_95.375,4&");
  await enter(page, "y of 2", "-4");
  const rows = () => page.locator("tbody tr").allInnerTexts();
  await expect
    .poll(async () => (await rows()).slice(1))
    .toEqual([
      "Weight 1\tgoes off the end\t248 in\t5 in",
      "Weight 2\tdoes not move\t95.375 in\t−4 in",
    ]);
  await enter(page, "x of 2", "999");
  await page.getByText("999 in, −4 in is off the plank").waitFor();
  const marked = page.locator("[aria-invalid=true]");
  expect(await marked.evaluateAll((all) => all.map(({ value }) => value))).toEqual(["999"]);
});

test("[long] Go back to it mends a map of one point, or with From equal to To", async () => {
  const page = await open("#/sweep?view=map&mu=0.03:0.12:10&crown=0:0.016:10&offset=5");
  for (const [label, text] of [
    ["Points, along the bottom", "1"],
    ["To, along the bottom", "0"],
  ]) {
    await enter(page, label, text);
    await click(page, "Go back to it");
    await page.locator(".alert").waitFor({ state: "detached" });
    await expect.poll(() => page.url()).toContain("crown=0:0.016:10&");
  }
});

test("[long] a zoomed chart can be reset, and a title stays with the chart that it was typed for", async () => {
  const page = await open("#/sweep?mu=0.04,0.07&crown=0:0.016:9&offset=5");
  await drawn(page);
  const range = () => page.locator(".js-plotly-plot").evaluate(({ layout }) => layout.xaxis.range);
  const whole = await range();
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(500, 420, { steps: 3 });
  await page.mouse.up();
  await expect.poll(range).not.toEqual(whole);
  await click(page, "Reset zoom");
  await expect.poll(range).toEqual(whole);
  await page.getByText("Reset zoom").waitFor({ state: "detached" });

  await click(page, "Export");
  await page.getByLabel("Title").fill("My curves");
  await click(page, "Collapse");
  await valueOf(page, "Title").toBe("Every shot on one curve");
  await click(page, "Curves");
  await goTo(page, "Notebooks");
  await goTo(page, "Sweep");
  await click(page, "Export");
  await valueOf(page, "Title").toBe("My curves");
});

test("[long] a notebook's command has the title and the greyscale of its figure", async () => {
  const page = await open("notebooks/2-figure.html");
  await page.getByLabel("Title").fill("Wax (slick)");
  await page.getByLabel("Greyscale").check();
  await expect
    .poll(() => page.locator("pre", { hasText: "npx" }).textContent())
    .toContain('--title "Wax (slick)" --preset page --greyscale');
});
