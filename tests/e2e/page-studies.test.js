import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { someOf } from "../support/cases.js";
import { json, output } from "../support/command.js";
import { AWKWARD_TITLE, pngFacts } from "../support/figures.js";
import { fixture, scratch } from "../support/files.js";
import { downloaded, enter, findingOf, shown, useSite, violationsOn } from "../support/site.js";

const open = useSite();

test.each(
  someOf(
    [
      "sweep?mu=0.03:0.12:7:log&angle=-1:1:33&offset=5",
      "sensitivity?view=global&samples=300&seed=4",
      "sensitivity?view=hand&samples=300&offset=3",
      "shot?offset=1mm",
    ],
    1,
  ),
)(
  "the study of %s is repeated by run, and by the command that the page shows, with the same digest",
  async (link) => {
    const page = await open(`#/${link}`);
    const file = await downloaded(page, "Save study");
    const { digest } = JSON.parse(readFileSync(file));
    expect(await json("run --json --summary", file)).toMatchObject({
      digest,
      repeat: { bits_match: true },
    });
    expect(
      (await json(`${(await shown(page, "Command")).replace("npx shufflelab ", "")} --json`))
        .digest,
    ).toBe(digest);
    await page.goto(await shown(page, "Link"));
    await page.reload();
    await page.getByText(`digest ${digest.slice(0, 12)}`).waitFor();
  },
);

test("[long] a study with a survey opens in the page, survives a reload, and says that a link cannot hold it", async () => {
  const file = scratch()("mine.json");
  await output("shot --offset 5 --distance 235 --survey", fixture("survey.csv"), "--save", file);
  const page = await open();
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText(/Opened mine.json. The bits match/).waitFor();
  await page.reload();
  await findingOf(page).toMatch(/drifts 1\.2 in/);
  await page.locator("input[type=file]").setInputFiles(fixture("survey.csv"));
  await page.getByText(/survey.csv: expected a saved study/).waitFor();
  const stranger = await open(await shown(page, "Link"));
  await stranger.getByText(/a link cannot hold a grid/).waitFor();
});

test("a saved study opens in its own units and view", async () => {
  const link = "#/sensitivity?view=trust&mu=0.03:0.12:5&crown=0:0.016:5&offset=3&units=metric&v=2";
  const file = await downloaded(await open(link), "Save study");
  const page = await open("#/shot");
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText(/The bits match/).waitFor();
  await expect.poll(() => new URL(page.url()).hash).toBe(link);
});

test("the export panel makes every format, with the title as typed", async () => {
  const page = await open("#/sensitivity");
  await page.getByRole("button", { name: "Export" }).first().click();
  await page.getByLabel("Title").fill(AWKWARD_TITLE);
  await page.getByLabel("Size").selectOption("column");
  await enter(page, "PNG resolution", "254");
  expect(pngFacts(readFileSync(await downloaded(page, "PNG")))).toEqual({ width: 850, dpi: 254 });
  expect(readFileSync(await downloaded(page, "SVG"), "utf8")).toMatch(/^<svg[^>]* width="85mm"/);
  expect(readFileSync(await downloaded(page, "CSV"), "utf8")).toMatch(
    /^input,elasticity.*\ncrown,0\.93/,
  );
  expect(JSON.parse(readFileSync(await downloaded(page, "Plotly JSON"))).data[0].type).toBe("bar");
  expect(await violationsOn(page)).toEqual([]);
  const html = readFileSync(await downloaded(page, "HTML"), "utf8");
  await page.setContent(html);
  expect(await page.locator(".gtitle").textContent()).toBe(AWKWARD_TITLE);
});

test("[long] the Sensitivity page's views carry the shot between them", async () => {
  const page = await open("#/sensitivity?offset=-3&wax=fast");
  await findingOf(page).toMatch(/1% more offset/);
  await page.getByRole("button", { name: "Closed form" }).click();
  await page.getByText(/all lie on the Bessel curve/).waitFor();
  expect(await shown(page, "Command")).toContain("--offset -3");
  await page.getByRole("button", { name: "Over ranges" }).click();
  await findingOf(page).toMatch(/^Offset matters most/);
  await page.getByLabel("Also vary").selectOption("tilt");
  await findingOf(page).toMatch(/^Tilt matters most.* left the plank/);
});
