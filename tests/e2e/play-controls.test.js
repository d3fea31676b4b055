import { expect, test } from "vitest";
import { inches } from "../../analysis/model/units.ts";
import { fixture } from "../support/files.js";
import {
  button,
  drag,
  field,
  isInView,
  middleOf,
  move,
  PHONE,
  playUntil,
  stopTime,
  storedGame,
  turnsOn,
  usePlay,
} from "../support/play.js";
import { enter, findingOf } from "../support/site.js";

const open = usePlay();
const FRIENDS = "seed=1&opponent=person";
/** On this wax a flight lasts longer than any step of a test. */
const SLICK = "crown=0&mu=0.005";
const MOVING = { reducedMotion: "no-preference", prepare: (page) => page.clock.install() };
/** In the large flat view, the box of the pixels that are maple, and of those that are a red cap. */
const paintedOn = (page) =>
  page.locator(".stage-main canvas").evaluate(async (canvas) => {
    await new Promise((drawn) =>
      requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const boxOf = (isIt) => {
      const found = Array.from({ length: data.length / 4 }, (_, i) => i).filter((i) =>
        isIt(...data.slice(4 * i, 4 * i + 3)),
      );
      const xs = found.map((i) => i % width).sort((a, b) => a - b);
      return {
        x: (xs[0] + xs.at(-1)) / 2,
        width: xs.at(-1) - xs[0],
        height: (found.at(-1) - found[0]) / width,
      };
    };
    return {
      plank: boxOf((r, g, b) => r > 200 && g > 160 && b < 180),
      cap: boxOf((r, g, b) => r === 0xc8 && g === 0x28 && b === 0x1e),
    };
  });

test("without WebGL it is played from above, by mouse; a flight left to run changes nothing", async () => {
  const page = await open(`${FRIENDS}&${SLICK}`, MOVING);
  await page.getByText(/No WebGL here/).waitFor();
  await playUntil(page, "aim");
  const { width, height } = await page.locator(".stage-inset").boundingBox();
  await page.locator(".stage-inset").click({ position: { x: width / 2, y: height / 2 } });
  await page.getByRole("button", { name: "Slide" }).click();
  await findingOf(page).toMatch(/shot 1 of 8: \w+ shoots/);
  const atRelease = await storedGame(page);
  expect(Math.abs(atRelease.frames[0].turns[0].after[0].y)).toBeLessThan(0.002);
  await page.clock.fastForward(60_000);
  await findingOf(page).toMatch(/shot 2 of 8: \w+ to play/);
  expect(await storedGame(page)).toEqual(atRelease);
});

test("without WebGL a phone shows a plank to be seen, and the weight follows the finger", async () => {
  const page = await open("seed=1&aids=off", PHONE);
  await button(page, "Take red").tap();
  const before = await paintedOn(page);
  expect(before.plank.width).toBeGreaterThan(70);
  expect(before.plank.height).toBeGreaterThan(130);
  await drag(page, await middleOf(page.locator(".stage-main")), 40);
  await expect
    .poll(async () => Math.abs((await paintedOn(page)).cap.x - before.cap.x - 40))
    .toBeLessThan(2);
  expect(Number(await field(page, "Offset").inputValue())).toBeLessThan(0);
});

test("[long] a double tap makes one move, and so does a second Space after a skip", async () => {
  const page = await open(`${FRIENDS}&${SLICK}`, { ...PHONE, ...MOVING });
  const doubleTap = async (name) => {
    await button(page, name).and(page.locator("[aria-disabled=false]")).waitFor();
    const place = await middleOf(button(page, name));
    await stopTime(page);
    await page.touchscreen.tap(...place);
    await page.touchscreen.tap(...place);
    await page.clock.resume();
  };
  await doubleTap("Take the hammer");
  await findingOf(page).toMatch(/took the hammer. Player \d may choose/);
  await doubleTap("Take red");
  await findingOf(page).toMatch(/shot 1 of 8: Red to play/);
  await doubleTap("Slide");
  await findingOf(page).toMatch(/shot 1 of 8: Red shoots/);
  await doubleTap("Skip");
  await findingOf(page).toMatch(/shot 2 of 8: Blue to play/);

  await button(page, "Slide").tap();
  await stopTime(page);
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await findingOf(page).toMatch(/shot 3 of 8: Red to play/);
  expect(await turnsOn(page)).toHaveLength(2);
});

test("Space slides after a control is clicked or entered, but presses one reached by Tab", async () => {
  const page = await open(FRIENDS);
  await playUntil(page, "aim");
  const aids = page.getByLabel("Ghost line and pips");
  for (const use of [
    () => button(page, "Overhead").click(),
    () => page.getByText("How to play").click(),
    () => aids.click(),
    () =>
      page
        .getByLabel("Your hand")
        .click()
        .then(() => page.keyboard.press("Enter")),
    () => enter(page, "Angle", "0.1"),
  ]) {
    await use();
    await move(page);
  }
  expect(await turnsOn(page)).toHaveLength(5);
  expect(await aids.isChecked()).toBe(false);

  await page.getByLabel("Spin slider").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  expect(await aids.isChecked()).toBe(true);
  expect(await turnsOn(page)).toHaveLength(5);
});

test("nothing is played while a field or the link is refused", async () => {
  const page = await open(FRIENDS);
  await playUntil(page, "aim");
  await field(page, "Offset").fill("99");
  await button(page, "Slide").click();
  await page.getByText("Nothing was played").waitFor();
  expect(await turnsOn(page)).toEqual([]);
  await enter(page, "Offset", "-2");
  await move(page);
  expect((await turnsOn(page))[0].release.offset).toBe(inches(-2));

  await page.goto(`${page.url()}&hand=shaky`);
  await page.getByText("These settings cannot be used").waitFor();
  await button(page, "Slide").click();
  await page.getByText("Nothing was played").waitFor();
  expect(await turnsOn(page)).toHaveLength(1);
});

test("[long] an aim set during the computer's turn is the next one played", async () => {
  const page = await open(`seed=1&${SLICK}`, MOVING);
  await button(page, "Take red").click();
  await button(page, "Slide").click();
  await button(page, "Skip").click();
  await findingOf(page).toMatch(/Blue shoots/);
  await enter(page, "Offset", "-6");
  await button(page, "Skip").click();
  await button(page, "Slide").click();
  expect((await turnsOn(page))[2].release.offset).toBe(inches(-6));
});

test("a replay comes into view, and ends with the shot or the frame that was asked for", async () => {
  const page = await open("", { ...MOVING, viewport: PHONE.viewport });
  await page
    .locator("main input[type=file]")
    .setInputFiles(fixture("released/games/knock-off.json"));
  await page.locator("summary", { hasText: /^Frame 1/ }).click();
  for (const [name, shots] of [
    ["Replay frame 1, shot 3", [3]],
    ["Replay frame 1", [1, 2, 3, 4, 5, 6, 7, 8]],
  ]) {
    await button(page, name).scrollIntoViewIfNeeded();
    await stopTime(page);
    expect(await isInView(page, ".stage")).toBe(false);
    await page.mouse.click(...(await middleOf(button(page, name))));
    expect(await isInView(page, ".stage")).toBe(true);
    expect(await isInView(page, ".moves .primary")).toBe(true);
    for (const shot of shots) {
      await findingOf(page).toMatch(`Replay. Frame 1, shot ${shot} of 8`);
      await page.keyboard.press("Space");
    }
    await findingOf(page).not.toMatch("Replay");
    await page.clock.resume();
  }
});
