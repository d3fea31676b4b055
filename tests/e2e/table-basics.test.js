import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { json } from "../support/command.js";
import { downloaded, drawn, findingOf, useSite, violationsOn } from "../support/site.js";
import { LOG, click, goTo, paste, saveAs, tooDished, valuesOf } from "../support/table-page.js";

const open = useSite();

test("a pasted survey is asked about, saved, and used on other pages and by the command after a reload", async () => {
  const page = await open("#/table");
  await paste(page, "\t0\t10\t20\n0\t0\t16\t0\n248\t0\t16\t0");
  await page.getByLabel("The numbers are").selectOption("gaps");
  await page.getByLabel("y is from").selectOption("left");
  await page.getByLabel("Readings are in").selectOption("thou");
  await tooDished(page, 8);
  await page.getByText(/gaps under a straightedge cannot show/).waitFor();
  await saveAs(page, "<b>Pub</b>");
  const file = await downloaded(page, "Download table");
  expect(JSON.parse(readFileSync(file)).name).toBe("<b>Pub</b>");
  const drift = (await json("shot --offset 5 --crown 0.016 --json")).drift_m;
  expect((await json("shot --offset 5 --json --table", file)).drift_m).toBeCloseTo(drift, 7);

  await goTo(page, "Shot");
  await findingOf(page).toContain("drifts");
  await page.reload();
  await findingOf(page).toContain(`drifts ${(drift / 0.0254).toFixed(2)} in`);
  for (const name of ["Sweep", "Sensitivity"]) {
    await goTo(page, name);
    await page
      .getByText(/a surveyed plank/)
      .first()
      .waitFor();
  }
  await goTo(page, "Centre line");
  await page.getByRole("heading", { name: "<b>Pub</b>" }).waitFor();
});

test("typed and pasted readings keep their sizes in other units, and a fault is named by its cell", async () => {
  const page = await open("#/table");
  await page.getByText("Type your readings").click();
  for (const [i, gap] of ["0", "3", "4", "3"].entries())
    await page.getByLabel(`Station 3, reading ${i + 1}`).fill(gap);
  await click(page, "Use these readings");
  await page.getByText(/^Station 3, reading 5: .*missing/).waitFor();
  await page.getByLabel("Station 3, reading 5").fill("nil");
  await click(page, "Use these readings");
  await page.getByText("Station 3, reading 5: expected a number.").waitFor();
  await page.getByLabel("Station 3, reading 5").fill("0");
  await click(page, "Use these readings");
  await page.getByText("Too flat: lower the centre by 4 thousandths.").waitFor();
  await page.getByLabel("Readings are", { exact: true }).selectOption("Gaps, in mm");
  expect(await page.getByLabel("y of reading 1").inputValue()).toBe("254");
  await page.getByLabel("y of reading 5").fill("");
  await click(page, "Use these readings");
  await page.getByText(/Y of reading 5: say where/).waitFor();

  const pasteAt = (label, text) =>
    page.getByLabel(label).evaluate((input, block) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", block);
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, text);
  const cell = (label) => page.getByLabel(label).inputValue();
  expect(await cell("Station 3, reading 3")).toBe("0.1016");
  await pasteAt("Station 1, x", "gap (thou)\t-10\t0\t10\r\n0\t0\t16\t0\r\n");
  await pasteAt("Station 1, x", "0\t0\t12\t0\n120\t0\t-12\t0\n248\t0\t12\t0\n");
  await click(page, "Use these readings");
  await page.getByText(/^Station 2, reading 2: .*gap/).waitFor();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("12");
  await page.getByLabel("Readings are", { exact: true }).selectOption("Gaps, in mm");
  expect([await cell("Station 2, x"), await cell("Station 2, reading 2")]).toEqual([
    "3048",
    "0.3048",
  ]);
  page.on("dialog", (dialog) => dialog.accept());
  await click(page, "Use these readings");
  await tooDished(page, 4);
  await page.getByLabel("Station 3, x").fill("9000");
  await click(page, "Use these readings");
  await page.getByText(/set the plank's size under “The table”\.$/).waitFor();
});

test("[long] a fit in hand shows no other fit's numbers, cannot be saved, and can be stopped", async () => {
  const page = await open("#/table?view=fit");
  await page.locator(".tiles").waitFor();
  // The workers get no more work, so the next fit lasts until it is stopped.
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await paste(page, readFileSync(LOG, "utf8"), "tracks or a log");
  await page.getByRole("progressbar").waitFor();
  expect(await page.locator(".tiles, .plot").count()).toBe(0);
  await valuesOf(page).not.toMatch(/example|fitted/);
  await click(page, "Save table");
  await page.getByText(/The fit has not finished/).waitFor();
  await click(page, "Stop");
  await page.getByText("The fit was stopped.").waitFor();
});

test("[long] adjusters and wax move the shots, and the example's fit stays out of the table", async () => {
  const page = await open("#/table?example=convex&view=adjust");
  await click(page, "Set all to the target");
  await findingOf(page).toMatch(/up to 2\.0\d in.*Before the change/);
  await click(page, "Add a dry patch");
  await page.getByText(/Friction runs from μ 0.07 to 0.14/).waitFor();
  await click(page, "Fit to shots");
  await findingOf(page).toMatch(/residuals of 0\.(1|09\d) in along/);
  expect(await page.locator(".tiles .value").first().textContent()).toMatch(/^0\.0(5|499)/);
  await valuesOf(page).toMatch(/Friction μ[\d.]+ example/);
  await drawn(page);
  expect(await violationsOn(page)).toEqual([]);
  await click(page, "Survey");
  await valuesOf(page).toMatch(/Friction μ0.07 default/);
});
