// Every sample file, brought in on My table.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inches, readObservations, readSurvey, readWaxMap } from "../../analysis/index.ts";
import { someOf } from "../support/cases.js";
import { fixture } from "../support/files.js";
import { filmedThrows, someTable } from "../support/film.js";
import { FILMED, sample } from "../support/samples.js";
import { enter, useSite, violationsOn } from "../support/site.js";
import { button, click, fileOf, LOG, paste } from "../support/table-page.js";

const open = useSite();
const LAYOUT = "Columns, frames and corners…";

async function choose(page, name, files) {
  const chooser = page.waitForEvent("filechooser");
  await click(page, name);
  await (await chooser).setFiles(files);
}

const clean = (kind) => readFileSync(sample(`${kind}-clean.csv`));
const shotsIn = (page) => new URLSearchParams(page.url().split("?")[1]).get("shots");

test("[long] each survey, and wax given along the plank, becomes the table", async () => {
  const { values } = readSurvey(clean("survey"));
  for (const name of [
    "corner-unit.csv",
    "footer.csv",
    "probe.csv",
    "transposed.csv",
    "workbook.xlsx",
    "r-level.csv",
  ]) {
    const page = await open("#/table");
    await choose(page, "Open a survey", sample(`survey-${name}`));
    if (name === "corner-unit.csv")
      await page.getByLabel("The numbers are").selectOption("heights");
    await page.getByText("This is a synthetic example").waitFor({ state: "detached" });
    const read = (await fileOf(page)).table.survey.values;
    // Gaps are measured from the straightedge, and not from the centre line.
    expect(
      read.map((height) => height - read[2]),
      name,
    ).toEqual(values.map((height) => expect.closeTo(height, 9)));
    await page.close();
  }
  const page = await open("#/table");
  await page.getByText("A wax map", { exact: true }).click();
  await choose(page, "Open a wax map", sample("wax-along.csv"));
  await page.getByText(/constant across the plank/).waitFor();
  expect((await fileOf(page)).table.waxMap).toEqual(readWaxMap(clean("wax")));
}, 240_000);

test.each(
  someOf(
    [
      ["tracks-trackmate.csv"],
      ["tracks-sections.csv"],
      ["tracks-side-by-side.txt", "m"],
      ["tracks-deeplabcut.csv", "cm", "10"],
      ["tracks-frame-numbers.csv", undefined, "10"],
      ["stopwatch-clock.csv"],
      ["stopwatch-seconds.csv"],
    ],
    2,
  ),
)("%s is fitted", async (name, unit, fps) => {
  const page = await open("#/table?view=fit");
  await choose(page, "Open a film, tracks or a log", sample(name));
  if (unit) await page.getByLabel("Positions are in").selectOption(unit);
  if (fps) {
    await page.getByRole("alert").getByText("“Frames a second”").waitFor();
    await click(page, LAYOUT);
    await enter(page, "Frames a second", fps);
    await click(page, "Done");
  }
  await page.getByText(/table (has|does not have) these values/).waitFor();
  expect(Math.abs((await fileOf(page)).table.mu - 0.06)).toBeLessThan(0.002);
});

test("a slip in a heading is put to the user, who may say that it is none", async () => {
  const page = await open("#/table");
  await paste(page, "x,y,gap (thou),levle\n0,-9,0,1\n0,0,8,1\n0,9,0,1");
  await page.getByText(/is "levle" meant to be level\? Say with “Columns”/).waitFor();
  await click(page, "Columns…");
  await page.getByRole("combobox", { name: "levle" }).selectOption("");
  await page.getByText('Not used: "levle"').waitFor();
});

test("filmed throws: columns from the preview, corners on a still, and both again after a reload", async () => {
  const page = await open("#/table?view=fit&free=mu");
  const path = sample("tracks-filmed.csv");
  await choose(page, "Open a film, tracks or a log", path);
  await click(page, LAYOUT);
  await page.getByRole("combobox", { name: /^u\b/ }).selectOption("x");
  await page.getByRole("combobox", { name: /^v\b/ }).selectOption("y");
  await enter(page, "Frames a second", "30");
  const png = await page.evaluate(() =>
    Object.assign(document.createElement("canvas"), { width: 1920, height: 2000 }).toDataURL(),
  );
  const buffer = Buffer.from(png.split(",")[1], "base64");
  await choose(page, "Open a still", { name: "still.png", mimeType: "image/png", buffer });
  await page.locator(".corner-picker image").waitFor();
  const picture = page.locator(".corner-picker > div:last-child svg");
  const scale = (await picture.boundingBox()).width / 1920;
  const corners = FILMED.corners.split(" ").map((pair) => pair.split(",").map(Number));
  for (const [u, v] of corners) await picture.click({ position: { x: u * scale, y: v * scale } });
  await page.getByText("It reads.").waitFor();
  const marked = await page.getByRole("textbox", { name: "Corners" }).inputValue();
  marked
    .split(/[ ,]/)
    .forEach((text, i) => expect(Math.abs(text - corners.flat()[i]) * scale).toBeLessThan(1.5));
  const { tracks } = readObservations(readFileSync(path), { ...FILMED, corners: marked });
  expect(tracks[0].x[0]).toBeLessThan(inches(12));
  expect(await violationsOn(page)).toEqual([]);
  await click(page, "Done");
  await expect.poll(() => shotsIn(page)).toBeTruthy();
  const shots = shotsIn(page);
  const link = Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));
  expect(link).toMatchObject({ columns: "x=u,y=v", fps: "30", corners: marked });

  await page.reload();
  await choose(page, "Open a film, tracks or a log", path);
  await button(page, LAYOUT).click();
  await expect.poll(() => page.getByRole("textbox", { name: "Corners" }).inputValue()).toBe(marked);
  await expect.poll(() => shotsIn(page)).toBe(shots);
});

test("a box's centre is given as a formula, which the link keeps", async () => {
  const page = await open("#/table?view=fit");
  await choose(page, "Open a film, tracks or a log", fixture("saved-by-tools/tracks-boxes.txt"));
  await click(page, LAYOUT);
  const columns = "frame=1,shot=2,x=$3+$5/2,y=$4+$6/2";
  await enter(page, "Columns as formulas", columns);
  await enter(page, "Frames a second", "10");
  await enter(page, "Corners", "100,236.5 100,363.5 1674.8,363.5 1674.8,236.5");
  await page.getByText("It reads.").waitFor();
  await page.getByRole("cell", { name: "138.55", exact: true }).waitFor();
  await click(page, "Done");
  await expect
    .poll(() => new URLSearchParams(page.url().split("?")[1]).get("columns"))
    .toBe(columns);
});

test("[long] a link's columns, frames and corners read the file that is opened, and no later one", async () => {
  const page = await open(`#/table?view=fit&${new URLSearchParams(FILMED)}`);
  await page.getByText("The link says how to read").waitFor();
  await choose(page, "Open a film, tracks or a log", sample("tracks-filmed.csv"));
  await page.getByText(/table (has|does not have) these values/).waitFor();
  expect(Math.abs((await fileOf(page)).table.mu - 0.06)).toBeLessThan(0.003);
  const filmed = shotsIn(page);
  page.on("dialog", (dialog) => dialog.accept());
  await choose(page, "Open a film, tracks or a log", sample("tracks-clean.csv"));
  await expect.poll(() => shotsIn(page)).not.toBe(filmed);
  expect(page.url()).not.toMatch(/columns|fps|corners/);
});

test("[long] a large file can be stopped while it is read, and while it is fitted", async () => {
  const { tracks } = filmedThrows(someTable(0), 0, { throws: 20 });
  const rows = Array.from({ length: 40 }, (_, copy) =>
    tracks.flatMap(({ name, t, x, y }) =>
      t.map((time, i) => `${copy}-${name},${time},${x[i]},${y[i]}`),
    ),
  );
  const text = ["shot,t (s),x (m),y (m)", ...rows.flat().slice(0, 100_000)].join("\n");
  const page = await open("#/table?view=fit");
  const file = { name: "film.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await choose(page, "Open a film, tracks or a log", file);
  await click(page, "Stop reading");
  await page.getByRole("alert").getByText("Reading was stopped").waitFor();
  await expect.poll(() => page.workers().some((worker) => /reader/.test(worker.url()))).toBe(false);
  expect(shotsIn(page)).toBeNull();

  await click(page, "Read it again");
  await expect.poll(() => shotsIn(page), { timeout: 120_000 }).toBeTruthy();
  await click(page, "Stop");
  await page.getByText("The fit was stopped.").waitFor();
  await click(page, "Run again");
  await page.getByText(/table (has|does not have) these values/).waitFor({ timeout: 240_000 });
});

test("the page of a kind asks of its file what My table does", async () => {
  const page = await open("#/batch");
  await choose(page, "Open readings", sample("batch-one-unit.csv"));
  await page.getByRole("alert").getByText("crown has no unit").waitFor();
  await page.getByLabel("Positions are in").selectOption("mm");
  await expect.poll(() => page.url()).toContain("readings=");
});

test("a log's stray row is named by its line", async () => {
  const [header, ...rows] = readFileSync(LOG, "utf8").trim().split("\n");
  const spoilt = rows.with(3, rows[3].replace(/[^,]*$/, "9"));
  const page = await open("#/table?view=fit");
  await paste(page, [header, ...spoilt].join("\n"), "tracks or a log");
  await page.getByText(/line 5\b/i).waitFor();
});
