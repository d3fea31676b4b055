import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { IS_VALIDATING } from "../support/cases.js";
import { json } from "../support/command.js";
import {
  button,
  drag,
  field,
  isInView,
  middleOf,
  move,
  PHONE,
  playUntil,
  spelt,
  statusOn,
  storedGame,
  usePlay,
} from "../support/play.js";
import { addressOf, downloaded, enter, findingOf, goTo, violationsOn } from "../support/site.js";

const open = usePlay();
/** A small window, because WebGL is drawn in software here. */
const SOLID = { hasWebGl: true, viewport: { width: 420, height: 700 } };

test("a whole game is played by keyboard, scores as the command does, and survives a reload", async () => {
  // Drawing each shot in software would be most of the work.
  const page = await open("seed=1&opponent=expert", { ...SOLID, hasWebGl: IS_VALIDATING });
  await playUntil(page, "over");
  await findingOf(page).toMatch(/^(You win|.* wins) for (Red|Blue), (1[5-9]|[23]\d) to/);
  const game = JSON.parse(readFileSync(await downloaded(page, "Download game")));
  const { turns, result } = game.frames.at(-1);
  const { red, blue } = await json(`score --json${spelt(turns[7].after, ["red", "blue"])}`);
  expect([red, blue]).toEqual(result.points);

  const verdict = await page.locator(".situation").textContent();
  await page.goto(page.url().split("?")[0]);
  await page.reload();
  await findingOf(page).toBe(verdict);
  expect(await page.locator(".notice").count()).toBe(0);
  // The first shot is soon over, so it is read before any timer can run.
  const replaying = await button(page, "Replay the game").evaluate(async (replay) => {
    await replay.click();
    return document.querySelector(".situation").textContent;
  });
  expect(replaying).toMatch(/^Replay. Frame 1, shot 1 of 8/);
  await button(page, "Stop the replay").click();
  expect(await violationsOn(page)).toEqual([]);

  await page.locator("summary", { hasText: /^Frame 2/ }).click();
  await page.getByRole("link", { name: "Open on the Shot page: frame 2, shot 4" }).click();
  const command = await page.getByRole("group", { name: "Command" }).locator("p").textContent();
  const shot = await json(`${command.replace("npx shufflelab ", "")} --json`);
  const rested = [shot, ...shot.weights].filter(({ fate }) => fate === "rest");
  expect(rested.map(({ x_m, y_m }) => [x_m, y_m])).toEqual(
    game.frames[1].turns[3].after.map(({ x, y }) => [x, y]),
  );
});

test.each([
  [360, 640],
  [390, 844],
  [740, 360],
])("a phone of %i by %i has the table and its controls on one screen", async (width, height) => {
  const page = await open("seed=1&stronger=1", { ...PHONE, viewport: { width, height } });
  await page.touchscreen.tap(...(await middleOf(button(page, "Take red"))));
  await findingOf(page).toMatch(/to play/);
  for (const part of [".situation", ".scoreboard", ".stage", ".moves .primary", ".aim"])
    expect([part, await isInView(page, part)]).toEqual([part, true]);
  expect(await page.getByText("Tap to aim").isVisible()).toBe(true);
  expect(await page.locator(".by-key:visible").count()).toBe(0);
  if (width === 360) expect(await violationsOn(page)).toEqual([]);
});

test("[long] the exaggeration is labelled beside the table, and a drag goes the same way from overhead", async () => {
  const page = await open("seed=1&camera=overhead", { ...PHONE, hasWebGl: true });
  const height = page.locator(".viewer").getByRole("group", { name: "Height drawn" });
  await height.getByRole("button", { name: "×20" }).tap();
  expect(await addressOf(page)).toContain("exaggerate=20");
  expect(await page.locator(".height").textContent()).toBe("Height×1×20×100");
  await drag(page, await middleOf(page.locator(".stage-main")), 40);
  await expect.poll(async () => Number(await field(page, "Offset").inputValue())).toBeLessThan(0);
});

test("[long] the game, hand, aids and aim are found again after leaving, and move with the workspace", async () => {
  const page = await open("seed=1&opponent=person");
  await playUntil(page, "aim");
  await page.getByLabel("Your hand").selectOption("novice");
  await page.getByLabel("Ghost line and pips").uncheck();
  await move(page);
  await enter(page, "Angle", "0.25");
  const stateOf = async (each) => [
    await statusOn(each),
    await each.getByLabel("Your hand").inputValue(),
    await each.getByLabel("Ghost line and pips").isChecked(),
    await field(each, "Angle").inputValue(),
    await storedGame(each),
  ];
  const left = await stateOf(page);
  expect(left.slice(1, 4)).toEqual(["novice", false, "0.25"]);
  await goTo(page, "Notebooks");
  await goTo(page, "Play");
  expect(await stateOf(page)).toEqual(left);

  await button(page, "Workspace").click();
  const file = await downloaded(page, "Export everything");
  const elsewhere = await open("");
  await button(elsewhere, "Workspace").click();
  await elsewhere.locator("header input[type=file]").setInputFiles(file);
  await expect.poll(() => stateOf(elsewhere)).toEqual(left);
});

test("[long] the court is played in three dimensions too", async () => {
  const page = await open("seed=2&rules=deck", { ...SOLID, reducedMotion: "no-preference" });
  await button(page, /Start|Slide/).click();
  await findingOf(page).toMatch(/shot [23] of 8/);
  expect(await page.getByText("No WebGL here").count()).toBe(0);
});

test("[long] a reload keeps the toss, whether or not it is settled", async () => {
  const page = await open("opponent=person&rules=house");
  // A new toss could agree by chance, but its seed could not.
  const seed = async () => JSON.parse(readFileSync(await downloaded(page, "Download game"))).seed;
  const first = await seed();
  for (const picks of [[], ["Take the lead", "Take blue"]]) {
    for (const pick of picks) await button(page, pick).click();
    const status = await statusOn(page);
    expect(await seed()).toBe(first);
    await page.reload();
    await findingOf(page).toBe(status);
    expect(await seed()).toBe(first);
  }
  await findingOf(page).toMatch(/shot 1 of 8/);
});

test("a finished game is still there after Play again", async () => {
  const page = await open("seed=1&opponent=person&target=1");
  await playUntil(page, "over");
  const [verdict, { frames }] = [await statusOn(page), await storedGame(page)];
  await button(page, "Play again").click();
  await findingOf(page).toMatch(/won the toss/);
  await page.reload();
  await button(page, "Back to the last game").click();
  await findingOf(page).toBe(verdict);
  expect((await storedGame(page)).frames).toEqual(frames);
});
