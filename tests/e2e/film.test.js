import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { quickOr } from "../support/cases.js";
import { json } from "../support/command.js";
import { scratch } from "../support/files.js";
import { click, downloaded, enter, expectAccessible, useSite } from "../support/site.js";
import { fileOf } from "../support/table-page.js";
import { CORNERS, expectTrueTable, expectTrueTracks, FILM } from "../support/throws-film.js";

const open = useSite();
const LINK = "#/table?view=fit&length=176";
const PATIENT = { timeout: 240_000 };

const drop = (page, ...paths) =>
  page.locator(".bring-in input[type=file]").first().setInputFiles(paths);

const cut = (path, seconds, ...options) =>
  execFileSync("ffmpeg", ["-v", "error", "-i", FILM, "-t", String(seconds), ...options, path]);

test("a film becomes a table, and its tracks outlast the page", async () => {
  const [throws, seconds] = quickOr([4, 23], [6, 35]);
  const film = scratch()("throws.mp4");
  cut(film, seconds, "-c", "copy");
  const page = await open(LINK);
  await drop(page, film);
  const picture = page.locator(".corner-picker > div:last-child svg");
  const box = await picture.boundingBox();
  for (const corner of CORNERS.split(" ")) {
    const [u, v] = corner.split(",");
    await picture.click({ position: { x: (u / 540) * box.width, y: (v / 960) * box.height } });
  }
  await page.locator(".magnifier").waitFor({ state: "attached" });
  await click(page, "Track the weights");
  await page.getByText("1 track found.").waitFor(PATIENT);
  await click(page, "Stop");
  await page.getByText("Tracking was stopped").waitFor();
  await click(page, "Track the weights");
  await page.getByRole("button", { name: `Fit ${throws} tracks` }).waitFor(PATIENT);
  const path = await downloaded(page, "Download tracks");
  expectTrueTracks(readFileSync(path, "utf8"), throws);
  expectTrueTable(await json("fit --length 176 --json", path));

  await page.getByRole("slider", { name: /Time/ }).fill("9");
  await page.getByText("9.00 s").waitFor();
  expect(await page.locator(".overlay g:has(circle) text").allTextContents()).toEqual(["2"]);
  await page.getByLabel(/^Track 2,/).uncheck();
  await expectAccessible(page);

  await page.reload();
  await click(page, "1 film…");
  await page.getByText("The film itself is not stored").waitFor();
  await click(page, `Fit ${throws - 1} tracks`);
  await page
    .getByText("This page's table has these values now, and yours is unchanged")
    .waitFor(PATIENT);
  const { table } = await fileOf(page);
  expect(Math.abs(table.mu / 0.04 - 1)).toBeLessThan(0.005);
  expect(Math.sqrt(table.uncertainty.covariance[0][0]) / 0.04).toBeGreaterThan(0.002);
});

test("[long] the drawn example is tracked and fitted, and changes no table", async () => {
  const page = await open(LINK);
  await click(page, "Try a drawn film");
  await page.getByText("This film is drawn, not filmed").waitFor();
  await click(page, "Track the weights");
  await page
    .locator("dialog .tiles")
    .getByText(/0\.0(499|5)/)
    .first()
    .waitFor(PATIENT);
  await click(page, "Close");
  expect(await page.evaluate(() => location.hash)).not.toMatch(/mu=|shots=/);
});

test("what cannot be tracked is named, with the way out", async () => {
  const file = scratch();
  writeFileSync(file("empty.mp4"), "");
  writeFileSync(file("text.mov"), "no film at all");
  cut(file("old.mov"), 0.2, "-c:v", "mpeg4");
  cut(file("short.mp4"), 0.2, "-c", "copy");
  const page = await open(LINK);
  await drop(page, ...["empty.mp4", "old.mov", "short.mp4", "text.mov"].map((name) => file(name)));
  const alert = () => expect.poll(() => page.locator("dialog [role=alert]").allTextContents());
  for (const [name, message] of [
    ["empty.mp4", /the file is empty/],
    ["text.mov", /finds no MP4/],
    ["old.mov", /cannot decode its codec.*convert it: ffmpeg/],
  ]) {
    await click(page, name);
    await alert().toEqual([expect.stringMatching(message)]);
  }
  await click(page, "short.mp4");
  await enter(page, "Corners", CORNERS);
  await click(page, "Track the weights");
  await alert().toEqual([expect.stringMatching(/no sliding weight was found/)]);
});

test("[long] a last frame that is held is no damage, and a file that was cut short is", async () => {
  const file = scratch();
  cut(
    file("whole.mp4"),
    2.5,
    "-bf",
    "0",
    "-preset",
    "ultrafast",
    "-crf",
    "28",
    "-movflags",
    "faststart",
  );
  const hold = ["-c", "copy", "-bsf:v", "setts=duration=if(eq(N\\,74)\\,3/TB\\,DURATION)"];
  execFileSync("ffmpeg", ["-v", "error", "-i", file("whole.mp4"), ...hold, file("held.mp4")]);
  const bytes = readFileSync(file("whole.mp4"));
  writeFileSync(file("part.mp4"), bytes.subarray(0, Math.round(0.45 * bytes.length)));
  const page = await open(LINK);
  await drop(page, file("held.mp4"), file("part.mp4"));
  for (const [name, outcome] of [
    ["held.mp4", "Fit 1 track"],
    ["part.mp4", /the film should last 2.5 s, and its frames end at/],
  ]) {
    await click(page, name);
    await enter(page, "Corners", CORNERS);
    await click(page, "Track the weights");
    await page.getByText(outcome).waitFor();
  }
});
