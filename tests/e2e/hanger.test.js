import { expect, test } from "vitest";
import { click, drawn, enter, findingOf, shown, useSite, violationsOn } from "../support/site.js";

const open = useSite();

test("[long] a crown is in the picture, the link and the command, and an offset replaces a side", async () => {
  const page = await open("#/hanger?overhang=0&side=0.2&stiffness=3e10");
  await click(page, "Dished");
  await enter(page, "Offset", "0");
  await page.getByText("on two patches, 11% of its base", { exact: true }).waitFor();
  await page.reload();
  await drawn(page);
  expect(await shown(page, "Command")).toMatch(/--stiffness 3e10 --crown 0\.008 --offset 0$/);
  await page.getByLabel("The bed gives").uncheck();
  await expect.poll(() => page.locator(".hanger-view .touch").count()).toBe(2);
  expect(await violationsOn(page)).toEqual([]);
});

test("[long] the side view holds still while a drag passes the side's overhang", async () => {
  const page = await open("#/hanger?overhang=0.75&side=0.5");
  const view = page.getByRole("slider", { name: "The weight, from the side" });
  const { x, y, width } = await view.boundingBox();
  await page.mouse.move(x + width / 2, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - (width * 0.5 * 25.4) / 124, y + 50, { steps: 10 });
  await page.mouse.up();
  await findingOf(page).toMatch(/At 0\.2[45]\d* in over the end/);
  expect(await view.textContent()).toContain("From the side");
  await click(page, "The side");
  await expect.poll(() => view.textContent()).toContain("Looking along the side");
});

test("on a phone, a verdict goes when its answer is edited, and the next step comes into view", async () => {
  const page = await open("#/hanger?step=limit&guess=2", { viewport: { width: 360, height: 480 } });
  await enter(page, "Your answer", "34.4 N·mm");
  await page.getByText("Right.", { exact: true }).waitFor();
  await page.getByLabel("Your answer").pressSequentially("x");
  await page.getByText("Right.", { exact: true }).waitFor({ state: "detached" });
  await page.getByText("Next step").evaluate((button) => button.scrollIntoView());
  await click(page, "Next step");
  const heading = page.getByRole("heading", { name: /^3 of/ });
  await expect.poll(async () => (await heading.boundingBox()).y).toBeGreaterThanOrEqual(0);
});

test("the worksheet prints on white from dark mode", async () => {
  const page = await open("#/hanger?view=worksheet", { colorScheme: "dark" });
  await page.getByRole("heading", { name: "Key" }).waitFor();
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  expect(await scheme()).toBe("dark");
  await page.emulateMedia({ media: "print" });
  await expect.poll(scheme).toBe("light");
});

test("[long] a notebook takes a typed value that is between its slider's steps", async () => {
  const page = await open("notebooks/4-hanger.html");
  const verdict = () => expect.poll(() => page.locator("main strong").first().textContent());
  await verdict().toBe("stands");
  await page.getByLabel("Overhang (in)").fill("1.157");
  await verdict().toBe("falls");
  await page.getByLabel("Overhang (in)").fill("1.156");
  await verdict().toBe("stands");
  await page.locator("input[type=range]").first().press("ArrowLeft");
  expect(await page.getByLabel("Overhang (in)").inputValue()).toMatch(/^1\.1[45]$/);
});

test("the Numbers page names its sources, and lists every table and wax", async () => {
  const page = await open("#/numbers");
  const row = (name) => page.getByRole("row", { name }).textContent();
  expect(await row(/^Weight diameter/)).toMatch(/Tournament Rules.* 3\.3\.1/);
  expect(await row(/^Radius of the weight's base/)).toContain("Rule 3.3.1 tapers");
  expect(await row(/^Disc mass/)).toContain("Illinois Shuffleboard Association");
  expect(await row(/^Plank of the 12 ft table, length/)).toContain("128 in");
  expect(await row(/^Fast wax/)).toContain("0.04");
  expect(await violationsOn(page)).toEqual([]);
});
