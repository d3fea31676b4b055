import { expect, test } from "vitest";
import { someOf } from "../support/cases.js";
import { drawn, enter, useSite, violationsOn } from "../support/site.js";

const open = useSite();
const welcomeOn = (page) => page.getByRole("region", { name: "Welcome" });

test.each(
  someOf(
    [
      ["Map drift", "Sweep", "Drift map"],
      ["Find what matters", "Sensitivity"],
      ["Check the centre line", "Centre line"],
      ["Teach the hanger", "Hanger", "Lesson"],
    ],
    1,
  ),
)("a first visit can start from “%s”", async (name, title, view) => {
  const page = await open();
  await welcomeOn(page).getByRole("link", { name }).click();
  await expect.poll(() => page.title()).toContain(title);
  if (view) await page.getByRole("button", { name: view, pressed: true }).waitFor();
  await drawn(page);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("[long] the welcome gives no rate, holds still through an edit, and is gone from one's own sweep", async () => {
  const page = await open();
  await page.getByText(/483 shots in/).waitFor();
  expect(await page.locator("main").textContent()).not.toContain("a second");
  expect(await violationsOn(page)).toEqual([]);
  await enter(page, "Offset", "3");
  expect(await welcomeOn(page).count()).toBe(1);
  await page.reload();
  await drawn(page);
  expect(await welcomeOn(page).count()).toBe(0);
});
