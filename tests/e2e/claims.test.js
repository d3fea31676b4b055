// From a fit on My table to a comparison, a plan and bands on the other pages.

import { expect, test } from "vitest";
import { output } from "../support/command.js";
import { enter, goTo, shown, useSite } from "../support/site.js";
import { fitLog } from "../support/table-page.js";

const open = useSite();

test("a fit is compared, planned for and drawn with its band", async () => {
  const page = await open("#/table?view=fit");
  await fitLog(page);
  for (const name of ["Flat", "Dish"]) await page.getByLabel(name, { exact: true }).check();
  const models = page.getByRole("region", { name: "The models" }).locator("tbody th");
  await expect.poll(() => models.allTextContents()).toEqual(["Dish", "Flat"]);

  await enter(page, "Wanted within", "crown=0.001in");
  const sheet = page.getByRole("region", { name: "The throws to film" });
  await sheet.waitFor();
  await page.emulateMedia({ media: "print" });
  expect([await sheet.isVisible(), await page.locator("h1").isVisible()]).toEqual([true, false]);
  await page.emulateMedia({ media: "screen" });

  for (const title of ["Shot", "Sweep"]) {
    await goTo(page, title);
    await page.locator(".plot").getByText("Table's uncertainty, 95%").waitFor();
  }
  const command = (await shown(page, "Command")).replace("npx shufflelab ", "");
  expect(await output(command)).toMatch(/,drift_low_m,drift_high_m,/);
});
