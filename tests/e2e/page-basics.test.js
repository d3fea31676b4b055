import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { json, output } from "../support/command.js";
import { downloaded, enter, findingOf, useSite } from "../support/site.js";

const open = useSite();

test("a slider moves by keyboard; the address, Back and reload follow it", async () => {
  const page = await open("#/shot?offset=5&distance=240");
  await findingOf(page).toMatch(/drifts 1\.28 in to the shooter's right/);
  await page.getByRole("slider", { name: "Offset slider" }).press("Home");
  await findingOf(page).toMatch(/drifts 2\.05 in to the shooter's left/);
  await page.getByRole("button", { name: "mm", exact: true }).click();
  await page.reload();
  await findingOf(page).toMatch(/drifts 52 mm to the shooter's left/);
  await page.goBack();
  await page.goBack();
  await findingOf(page).toMatch(/drifts 1\.28 in/);
});

test("bad input is explained beside its field, the result stays, and the next input works", async () => {
  const page = await open("#/shot?offset=5&distance=240");
  for (const [label, text, message] of [
    ["Friction μ", "0", /expected 0.005 to 1/],
    ["Crown", "2 cubits", /unknown unit/],
    ["Offset", "12", /off the plank/],
  ]) {
    await enter(page, label, text);
    await expect
      .poll(() => page.locator(".field", { hasText: label }).first().textContent())
      .toMatch(message);
    await findingOf(page).toMatch(/drifts 1\.28 in/);
  }
  await enter(page, "Offset", "1");
  await findingOf(page).toMatch(/drifts 0\.256 in/);
});

test("a mangled link gets a message and a working page", async () => {
  const page = await open();
  for (const [link, message] of [
    ["sweep?crown=0:0.01:%E0%A4&offset=5", /crown: expected COUNT/],
    ["sweep?<b>x</b>=1", /unknown setting "<b>x<\/b>"/],
    ["sweep?view=map&mu=0.01:1:3000&crown=0:0.01:3000", /limit is 4,000,000 shots/],
    ["shot?offset=5&v=3", /version "3"/],
    ["nowhere", /does not have/],
    ["centre-line?nudge=much", /nudge: expected a number/],
  ]) {
    await page.evaluate((hash) => (location.hash = `#/${hash}`), link);
    await expect.poll(() => page.locator(".alert").textContent()).toMatch(message);
  }
  await page.getByRole("button", { name: "Use what is shown" }).click();
  await findingOf(page).toMatch(/exactly \+0/);
  expect(await page.locator(".alert").count()).toBe(0);
});

test("a new address is kept, though the page writes its own before it hears of it", async () => {
  const page = await open("#/shot");
  await page.getByLabel("Offset slider").evaluate((slider) => {
    for (const value of ["1", "2"]) {
      slider.value = value;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    location.hash = "#/nowhere";
    dispatchEvent(new Event("keyup"));
  });
  await expect
    .poll(() => page.locator(".alert").allTextContents())
    .toEqual([expect.stringMatching(/does not have/)]);
});

test("the sweep changes its axes and views, and downloads what the command writes", async () => {
  const page = await open();
  await page.getByLabel("Along the bottom", { exact: true }).selectOption("offset");
  await enter(page, "Points, along the bottom", "13");
  await expect
    .poll(() => page.locator(".figure .status").textContent())
    .toMatch(/^39 shots in [\d.]+ ms$/);
  expect(readFileSync(await downloaded(page, "Download CSV"), "utf8")).toBe(
    await output("sweep --mu 0.04,0.07,0.12 --offset -6:6:13"),
  );
  await page.getByRole("button", { name: "Data table" }).click();
  expect(await page.locator("tbody tr").count()).toBe(39);
  await page.getByRole("button", { name: "Error map" }).click();
  await findingOf(page).toMatch(/The closed form is within 5% on/);
});

test("a long sweep shows no older result meanwhile, can be stopped, and the next shot runs though the idle workers have died", async () => {
  const page = await open();
  await findingOf(page).toMatch(/^Drift reaches/);
  const long =
    "#/sweep?view=collapse&mu=0.03:0.12:2000&crown=0:0.016:2000&offset=5&engine=reference";
  await page.evaluate((hash) => (location.hash = hash), long);
  await findingOf(page).toBe("No result yet for these settings.");
  await page.getByRole("progressbar").waitFor();
  expect(await page.locator("figcaption").isVisible()).toBe(false);
  await page.getByRole("button", { name: "Stop", exact: true }).click();
  await expect.poll(() => page.locator(".figure .status").textContent()).toMatch(/^Stopped/);
  await findingOf(page).toBe("No result yet for these settings.");
  expect(await page.getByRole("button", { name: "Save study" }).isDisabled()).toBe(true);
  await page.evaluate(() => (location.hash = "#/shot"));
  await findingOf(page).toMatch(/drifts 1\.27 in/);
  // Idle workers die too, when a browser wants their memory.
  await Promise.all(
    page.workers().map((worker) => worker.evaluate(() => self.close()).catch(() => {})),
  );
  await enter(page, "Offset", "-5");
  await findingOf(page).toMatch(/to the shooter's left/);
});

test("a worker that dies in the middle of a sweep is replaced, and no shot is lost", async () => {
  const page = await open("#/sweep?offset=-5:5:11");
  const digestShown = async (options) => {
    const { digest } = await json(`sweep ${options} --summary`);
    await page.getByText(`digest ${digest.slice(0, 12)}`).waitFor();
  };
  await digestShown("--offset -5:5:11");
  const [worker] = page.workers();
  const death = worker.waitForEvent("close");
  // It takes its next task, and closes in place of answering.
  await worker.evaluate(() => void (self.postMessage = () => self.close()));
  await page.evaluate(() => (location.hash = "#/sweep?view=map&mu=0.04:0.12:160&offset=-5:5:160"));
  await death;
  await digestShown("--mu 0.04:0.12:160 --offset -5:5:160");
  expect(await page.locator(".alert").count()).toBe(0);
});

test("the centre line shows 64 zero bits for each engine, until it is nudged", async () => {
  const page = await open("#/centre-line");
  const bits = async () =>
    (await page.locator(".bits code").allTextContents()).map((text) => text.replaceAll(" ", ""));
  await expect.poll(bits).toEqual(Array(12).fill("0".repeat(64)));
  await page.getByRole("button", { name: "Nudge 1e−12 in" }).click();
  await expect
    .poll(() => page.locator(".bit-finding").textContent())
    .toMatch(/4 of the 6 shots drift/);
  await expect.poll(async () => (await bits())[0]).toMatch(/^0[01]*1[01]*$/);
  await expect.poll(() => page.locator(".checks .fail").count()).toBe(5);
});
