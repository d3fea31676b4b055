import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { someOf } from "../support/cases.js";
import { json } from "../support/command.js";
import {
  choose,
  click,
  downloaded,
  drawn,
  enter,
  enterFormula,
  expectAccessible,
  findingOf,
  formulaField,
  goTo,
  shown,
  unfold,
  useSite,
  valueOf,
  violationsOn,
} from "../support/site.js";

const open = useSite();
const commandOf = (page) => expect.poll(() => shown(page, "Command"));
const POWER = "surface=crown*abs(y/half_width)^n";

test("a formula is completed by keyboard, and an error is marked beside the last good result", async () => {
  const page = await open("#/shot");
  await unfold(page, "Formulas");
  const field = formulaField(page, "Height at x, y");
  await field.pressSequentially("crown*(y/hal");
  await page.getByRole("option", { name: "half_width a length" }).waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await field.press("ArrowDown");
  await field.press("Enter");
  await field.pressSequentially(")^4");
  await commandOf(page).toContain('--surface "crown*(y/half_width)^4"');
  await findingOf(page).toMatch(/^The weight drifts 0\.[5-9]/);
  const finding = await page.locator(".finding.lead").textContent();
  const lines = () => page.locator(".sketch polyline").first().getAttribute("points");
  const quartic = await lines();

  await field.pressSequentially(" + 2s");
  await expect.poll(() => page.locator(".formula mark").textContent()).toBe("2s");
  expect(await field.getAttribute("aria-invalid")).toBe("true");
  await findingOf(page).toBe(finding);
  await field.fill("crown*sqrt(y/half_width)");
  await page.locator(".formula .problem", { hasText: /y = / }).waitFor();
  await field.press("Escape");
  await valueOf(page, "Height at x, y").toBe("crown*(y/half_width)^4");

  await choose(page, "Start from", "twisted");
  await valueOf(page, "Height at x, y").toMatch(/0\.0005\*y/);
  await expect.poll(lines).not.toBe(quartic);
  await click(page, "Undo");
  await valueOf(page, "Height at x, y").toBe("crown*(y/half_width)^4");
});

test("[long] unknown names become constants of a fitting dimension, and travel with the table", async () => {
  const page = await open("#/shot");
  await unfold(page, "Formulas");
  await enterFormula(page, "Height at x, y", "depth*(y/half_width)^2*k");
  await click(page, "Make depth a constant");
  await click(page, "Make k a constant");
  await commandOf(page).toMatch(/--surface .*--let depth=0.004in --let k=1$/);
  await page.getByLabel("k slider").fill("2");
  // Twice 0.004 in is the plain dish.
  const { drift_m } = await json("shot --offset 5 --json");
  await findingOf(page).toContain(`drifts ${(drift_m / 0.0254).toPrecision(3)} in`);
  await goTo(page, "Sensitivity");
  await commandOf(page).toMatch(/--surface .*--let depth=0.004in --let k=2$/);
});

test("a click on the plank aims there, and a point out of reach has a reason and no path", async () => {
  const page = await open("#/shot?offset=4&angle=0.5&short=20");
  await drawn(page);
  const plank = page.locator(".nsewdrag").first();
  const { x, y, width, height } = await plank.boundingBox();
  await page.mouse.click(x + 0.75 * width, y + 0.75 * height);
  await commandOf(page).toContain("--target");
  const end = await json(`${(await shown(page, "Command")).replace("npx shufflelab ", "")} --json`);
  // The plank is 248 in by 20 in, and a pixel is about 0.4 in by 0.1 in.
  expect(Math.abs(end.x_m / 0.0254 - 186)).toBeLessThan(0.6);
  expect(Math.abs(end.y_m / 0.0254 + 5)).toBeLessThan(0.2);
  await enter(page, "Speed, to", "1");
  await findingOf(page).toMatch(/^There is no answer: /);
  await expect.poll(() => page.locator(".plot").first().locator(".js-line").count()).toBe(0);
  const file = await downloaded(page, "Save study");
  expect(await json("run --json --summary", file)).toMatchObject({ repeat: { bits_match: true } });
  await click(page, "Solve for Speed");
  await commandOf(page).toMatch(/--solve angle=-3:3 --target y=-[\d.]+in$/);
  await enter(page, "Aim at x", "200");
  await findingOf(page).toMatch(/^The answer is angle .* and speed /);
  await click(page, "Stop aiming");
  await commandOf(page).toMatch(/--offset 4 --angle 0.5 --short 20$/);
});

test("[long] a sweep keeps its question and its output through views, pages, reloads and its file", async () => {
  const page = await open(
    `#/sweep?${POWER}&let=n=2,4&let=d=1in&offset=1:8:4&solve=angle=-3:3&target=y=max(d,0)&column=a=time&column=b=a*2&y=b`,
  );
  await findingOf(page).toMatch(/^b runs from/);
  const command = await shown(page, "Command");
  await click(page, "Collapse");
  await click(page, "Curves");
  await click(page, "Make it my table");
  await goTo(page, "Shot");
  await commandOf(page).toMatch(/--surface .* --let n=3$/);
  await goTo(page, "Sweep");
  await page.reload();
  await findingOf(page).toMatch(/^b runs from/);
  expect(await shown(page, "Command")).toBe(command);
  const file = await downloaded(page, "Save study");
  expect(JSON.parse(readFileSync(file)).y).toBe("b");
  await click(page, "Remove b");
  await findingOf(page).toMatch(/^Angle runs from/);
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText(/The bits match/).waitFor();
  await findingOf(page).toMatch(/^b runs from/);
});

test("[long] a hand's best aim is mapped, and a new column is plotted", async () => {
  const page = await open(
    "#/sweep?view=map&mu=0.05:0.1:3&offset=2:8:3&short=40&hand=novice&samples=50",
  );
  await findingOf(page).toMatch(/^The chance of/);
  await click(page, "Solve for Angle");
  await choose(page, "Goal", "minimise");
  await page.getByText(/to make chance_off as small as it can be/).waitFor();
  await unfold(page, "Your own columns");
  await enter(page, "New column", "miss");
  await findingOf(page).toMatch(/^miss runs from/);
  await click(page, "Solve for Angle");
  await commandOf(page).not.toMatch(/solve|minimise/);
});

test("a jump that spoils the accuracy is warned of", async () => {
  const page = await open("#/shot?friction=speed>2m/s?0.1:0.02&grade=-0.05&start=240&speed=2");
  await page
    .getByRole("status", { name: "Warnings" })
    .getByText(/could not be held to the tolerance/)
    .waitFor();
});

test("the general page holds an option that is refused until its partner is given", async () => {
  const page = await open("#/batch");
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({
      name: "rows.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("offset\n2\n4\n"),
    });
  await findingOf(page).toMatch(/^2 shots/);
  await unfold(page, "Derived outputs and solving");
  await enter(page, "solve", "angle=-3:3");
  await page
    .getByText(/needs a goal/)
    .first()
    .waitFor();
  await enterFormula(page, "target", "y=0");
  await page.getByRole("columnheader", { name: /angle/i }).first().waitFor();
  expect(readFileSync(await downloaded(page, "Download CSV"), "utf8")).toMatch(
    /^offset_m,angle_rad,/,
  );
});

test.each(
  someOf(
    [
      `sweep?${POWER}&let=n=4&offset=0:9:10&solve=angle=-1:1&target=y=0&column=miss=abs(y)`,
      "shot?offset=4&solve=angle=-3:3&solve=speed=1:4&target=x=240in&target=y=-6in&hand=club",
      "sweep?view=map&mu=0.04:0.1:20&crown=0:0.016:20&offset=5&y=x",
      "batch",
      "fit",
      "survey",
      "scatter?offset=5&samples=200",
    ],
    1,
  ),
)("%s passes axe, wide and light, and narrow and dark", async (link) => {
  const page = await open(`#/${link}`);
  if (link === "fit") await click(page, "Use synthetic readings");
  if (!["batch", "survey"].includes(link)) await page.getByText(/^digest /).waitFor();
  await expectAccessible(page);
});

test("a link's bound gives a span on the page, and a target out of reach its nearest miss", async () => {
  const page = await open("#/shot?crown=0&offset=5&distance=100&solve=angle=-3:2&target=y%3C4in");
  await findingOf(page).toMatch(/^Any angle from −3° to −0\.573° meets y<4in\. Shown here is/);
  await enterFormula(page, "Target", "y>9in");
  await findingOf(page).toMatch(/^There is no answer.*at angle 2°, misses y>9in by 0\.5101\sin/);
  await commandOf(page).toMatch(/--target ["']y>9in["']$/);
});
