import { expect, test } from "vitest";
import { click, findingOf, useSite, valueOf, violationsOn } from "../support/site.js";

const open = useSite();

/** Each step's right choice, and its sum worked by hand. */
const KEY = [
  [0, "0.41"],
  [1, "34"],
  [1, "170"],
  [2, "0.12"],
  [2, "25"],
  [0, "0.16 mm"],
  [1, "2.7"],
  [2, "7"],
];

test("the lesson can be walked by keyboard alone", async () => {
  const page = await open("#/hanger?view=lesson");
  const lesson = page.getByRole("region", { name: "Lesson" });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  for (const [step, [choice, answer]] of KEY.entries()) {
    await expect
      .poll(() => page.evaluate(() => document.activeElement.textContent))
      .toMatch(new RegExp(`^${step + 1} of 8`));
    expect(await lesson.locator(".why").textContent()).toBe("");
    expect(await page.locator(".reaction:visible").count()).toBe(0);
    await press(...Array(choice + 1).fill("Tab"), "Enter");
    await lesson.getByText("Yes.", { exact: true }).waitFor();
    if (step === 3) await page.getByText("Reaction 3.33 N").waitFor();
    await press(...Array(3 - choice).fill("Tab"), "9", "9", "Enter");
    await lesson.getByText("Not yet.").waitFor();
    await press("ControlOrMeta+A");
    await page.keyboard.type(`${answer}\n`);
    await lesson.getByText("Right.", { exact: true }).waitFor();
    await press("Tab", "Tab", "Tab", "Enter");
  }
  await lesson.getByText("You got 8 of 8 predictions and 8 of 8 sums right.").waitFor();
  expect(await violationsOn(page)).toEqual([]);

  await lesson.getByRole("link", { name: "The limit" }).click();
  await lesson.getByLabel("Your answer").fill("35");
  await page.reload();
  await valueOf(page, "Your answer").toBe("35");
  await click(page, "Check");
  await lesson.getByText("Right.", { exact: true }).waitFor();
});

test("the weight follows the keys and a drag, and falls past the limit", async () => {
  const page = await open("#/hanger");
  const view = page.getByRole("slider", { name: "The weight, from the side" });
  await view.press("End");
  await findingOf(page).toMatch(/stands, with 50% of it over air. It can go no further/);
  await view.press("Shift+ArrowRight");
  await findingOf(page).toMatch(/past its limit, and falls/);
  const { x, y, width } = await view.boundingBox();
  await page.mouse.move(x + width / 2, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - (width * 25.4) / 124, y + 50);
  await findingOf(page).toMatch(/At 0\.15\d in over the end the weight stands/);
  await page.mouse.up();

  await page.getByLabel("The bed gives").check();
  await view.press("End");
  await findingOf(page).toMatch(/At 1\.14\d+ in over the end the weight stands/);
  await view.press("Shift+ArrowRight");
  await findingOf(page).toMatch(/falls/);
});

test("the worksheet prints without the page around it, and with its key", async () => {
  const page = await open("#/hanger?view=worksheet");
  await page.getByRole("heading", { name: "Key" }).waitFor();
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".masthead").isVisible()).toBe(false);
  expect(await page.locator(".key li").nth(2).textContent()).toMatch(/^Exactly 50%.*170 g/);
});
