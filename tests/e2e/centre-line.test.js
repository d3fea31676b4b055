import { expect, test } from "vitest";
import { json } from "../support/command.js";
import {
  click,
  downloaded,
  enter,
  findingOf,
  shown,
  useSite,
  valueOf,
  violationsOn,
} from "../support/site.js";

const open = useSite();

test("the page finds a tilted dish's neutral line, and keeps its nudge in the link and the saved study", async () => {
  const page = await open("#/centre-line?nudge=1e-12&tilt=0.0004&v=1");
  await findingOf(page).toMatch(/not symmetric.*2\.5 in right of centre/);
  await expect.poll(() => page.locator(".bit-finding").textContent()).toMatch(/4 of the 6/);
  expect(await page.locator(".tiles .value").allTextContents()).toEqual([
    expect.stringMatching(/in to the right/),
    "none",
    "none",
  ]);
  await enter(page, "Crown", "0.016");
  await findingOf(page).toMatch(/1\.25 in right of centre/);
  await page.reload();
  await findingOf(page).toMatch(/1\.25 in right of centre/);
  expect(await shown(page, "Link")).toContain("nudge=1e-12");
  expect(await shown(page, "Command")).toMatch(/^npx shufflelab centre-line .*--tilt 0.0004/);
  const file = await downloaded(page, "Save study");
  const { nudge_m, drift_at_nudge_m, drift_on_centre_m } = await json("run --json", file);
  expect([nudge_m, drift_at_nudge_m]).toEqual([2.54e-14, expect.closeTo(drift_on_centre_m, 9)]);
  await click(page, "On the line");
  await page.locator("main input[type=file]").setInputFiles(file);
  await valueOf(page, "Nudge").toBe("1e-12");
  expect(await violationsOn(page)).toEqual([]);
});
