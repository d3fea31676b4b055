// Five questions, each asked by clicks and by a link, against the command's own answer.

import { expect, test } from "vitest";
import { json } from "../support/command.js";
import {
  choose,
  click,
  enter,
  enterFormula,
  findingOf,
  shown,
  unfold,
  useSite,
} from "../support/site.js";

const open = useSite();
const INCH = 0.0254;
const DEGREE = Math.PI / 180;

const answerTo = (line) =>
  json(`${line.replace("npx shufflelab ", "").replaceAll('"', "")} --json`);

function linkFor(line) {
  const [kind, ...options] = line.split(" --");
  return `#/${kind}?${options.map((option) => option.replace(" ", "=")).join("&")}`;
}

/** The page, the command that it shows, and the link for `line` must all give the bits that `line` does. */
async function agrees(page, line) {
  const answer = await answerTo(line);
  const hasDigest = () => page.getByText(`digest ${answer.digest.slice(0, 12)}`).waitFor();
  await hasDigest();
  expect((await answerTo(await shown(page, "Command"))).digest).toBe(answer.digest);
  await page.evaluate(() => (location.hash = "#/nowhere"));
  await page.getByText("No such page").waitFor();
  await page.evaluate((link) => (location.hash = link), linkFor(line));
  await hasDigest();
  return answer;
}

async function expectColumn(page, heading, values) {
  await click(page, "Data table");
  const index = (await page.getByRole("columnheader").allTextContents()).indexOf(heading);
  const cells = await page.locator(`.numbers td:nth-child(${index + 1})`).allTextContents();
  expect(cells.map((cell) => Number(cell.replaceAll("−", "-")) + 0)).toEqual(
    values.map((value) => Number(value.toPrecision(6)) + 0),
  );
}

async function sweepAlong(page, name, ...range) {
  await choose(page, "A curve for each", "none");
  await choose(page, "Along the bottom", name);
  for (const [i, label] of ["From", "To", "Points"].entries())
    await enter(page, `${label}, along the bottom`, range[i]);
}

test("[long] the power of a dish is swept", async () => {
  const page = await open("#/sweep?crown=0:0.016:9&offset=5");
  await unfold(page, "Formulas");
  await enterFormula(page, "Height at x, y", "crown*abs(y/half_width)^n");
  await click(page, "Make n a constant");
  await page.getByText(/^Height from 0 in to 0.008 in/).waitFor();
  await choose(page, "Along the bottom", "n");
  await sweepAlong(page, "n", "2", "6", "9");
  const { rows } = await agrees(
    page,
    "sweep --surface crown*abs(y/half_width)^n --let n=2:6:9 --offset 5",
  );
  await expectColumn(
    page,
    "Drift (in)",
    rows.map((row) => row.drift_m / INCH),
  );
});

test("the aim is solved for at each offset", async () => {
  const page = await open("#/sweep");
  await sweepAlong(page, "offset", "0", "8", "9");
  await click(page, "Solve for Angle");
  const { rows } = await agrees(page, "sweep --offset 0:8:9 --solve angle=-3:3 --target y=0");
  await findingOf(page).toMatch(/^Angle runs from/);
  await expectColumn(
    page,
    "Angle (°)",
    rows.map((row) => row.angle_rad / DEGREE),
  );
});

test("[long] a shot is aimed at a point", async () => {
  const page = await open("#/shot");
  await enter(page, "Offset", "4");
  await enter(page, "Aim at x", "240");
  await enter(page, "Aim at y", "-6");
  await enter(page, "Speed, from", "1");
  const { angle_rad, speed_m_s } = await agrees(
    page,
    "shot --offset 4 --solve angle=-3:3 --solve speed=1:4 --target x=240in --target y=-6in",
  );
  const tiles = await page.locator(".tiles div:has-text('solved for') .value").allTextContents();
  expect(tiles.map((text) => parseFloat(text.replace("−", "-")))).toEqual(
    [angle_rad / DEGREE, speed_m_s].map((value) => Number(value.toPrecision(6))),
  );
});

test("[long] a novice's losses are drawn against crown", async () => {
  const page = await open("#/sweep");
  await sweepAlong(page, "crown", "-0.008", "0.016", "13");
  await enter(page, "Offset", "7");
  await enter(page, "Short of the edge", "40");
  await unfold(page, "An unsteady hand");
  await page.getByLabel("Sample an unsteady hand").check();
  await click(page, "Novice");
  const { rows } = await agrees(
    page,
    "sweep --hand novice --offset 7 --short 40 --crown -0.008:0.016:13",
  );
  await findingOf(page).toMatch(/^The chance of “off/);
  const heading = await page.getByLabel("Plot", { exact: true }).locator(":checked").textContent();
  await expectColumn(
    page,
    heading,
    rows.map((row) => row.chance_off),
  );
});

test("[long] the time of a slide is explained", async () => {
  const page = await open("#/sensitivity");
  await enterFormula(page, "What to explain", "time");
  await click(page, "Over ranges");
  // The inputs are sampled in order, so the two that follow μ are taken out and put back.
  for (const label of ["Short of the edge", "Crown", "Offset"])
    await click(page, `Hold ${label} fixed`);
  await enter(page, "Short of the edge", "3");
  for (const [name, label, from, to] of [
    ["crown", "Crown", "0.004", "0.012"],
    ["offset", "Offset", "2", "8"],
  ]) {
    await choose(page, "Also vary", name);
    await enter(page, `${label}, from`, from);
    await enter(page, `${label}, to`, to);
  }
  const { indices } = await agrees(
    page,
    "sensitivity --of time --mu 0.04:0.12 --crown 0.004:0.012 --offset 2:8",
  );
  await findingOf(page).toMatch(/^Friction μ matters most.*time/);
  await click(page, "Data table");
  await page
    .getByRole("cell", { name: indices.mu.total.toPrecision(6).replace(/\.?0+$/, ""), exact: true })
    .first()
    .waitFor();
});
