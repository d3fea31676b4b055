import { expect, test } from "vitest";
import { someOf } from "../support/cases.js";
import { json } from "../support/command.js";
import { fixture } from "../support/files.js";
import {
  button,
  field,
  move,
  playUntil,
  spelt,
  storedGame,
  turnsOn,
  usePlay,
} from "../support/play.js";
import { enter, findingOf, violationsOn } from "../support/site.js";

const open = usePlay();
const WITH_CLOCK = { prepare: (page) => page.clock.install() };

test("a frame of the deck game is played by keyboard, with a reason for each disc", async () => {
  const page = await open("seed=2&rules=deck-house");
  await playUntil(page, "judge");
  const [{ turns, result }] = (await storedGame(page)).frames;
  const { yellow, black } = await json(
    `score --rules deck-house --json${spelt(turns[7].after, ["yellow", "black"])}`,
  );
  expect([yellow, black]).toEqual(result.points);
  expect(await page.locator(".calls tr").count()).toBe(
    turns[7].after.length + turns[7].calls.length,
  );
  expect(await page.locator(".total").allTextContents()).toEqual(
    result.points.map((points) => String(points).replace("-", "−")),
  );
});

test("doubles names all four players, and the game's end names its winners", async () => {
  const page = await open(
    "seed=2&rules=house&target=1&doubles=on&opponent=person&name1=Ann&name2=Bo&name3=Cy",
  );
  await playUntil(page, "over");
  const players = await page.locator(".who").allTextContents();
  expect(players.map((text) => text.replace(/^\w+ /, "")).sort()).toEqual([
    "Ann (head) and Cy (foot)",
    "Bo (head) and Player 4 (foot)",
  ]);
  const totals = (await page.locator(".total").allTextContents()).map(Number);
  const [colour, head, foot] = players[totals.indexOf(Math.max(...totals))]
    .match(/(\w+) (.*) \(head\) and (.*) \(foot/)
    .slice(1);
  await findingOf(page).toMatch(`${head} and ${foot} win for ${colour}, `);
  expect((await storedGame(page)).partners.sort()).toEqual(["", "Cy"]);
});

test("a stored game opens, its shot clock forfeits a weight, and new settings wait for the next game", async () => {
  const page = await open("", WITH_CLOCK);
  await page.locator("main input[type=file]").setInputFiles(fixture("games/v1.json"));
  await page.getByRole("timer").waitFor();
  const hasForfeit = async () => {
    await page.clock.runFor(1100);
    return (await storedGame(page)).frames[1].turns.some(({ release }) => release === null);
  };
  await expect.poll(hasForfeit, { interval: 1, timeout: 60_000 }).toBe(true);
  await page.getByText("The table and the rules").click();
  await page.getByLabel("Rules", { exact: true }).selectOption("deck");
  await page.getByText("These settings are for the next game.").waitFor();
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Start it now" }).click();
  await page.getByRole("heading", { name: "Deck", exact: true }).waitFor();
  expect(await page.locator(".total").allTextContents()).toEqual(["0", "0"]);
});

test("[long] the first shot is on the clock, which waits for Start, and a reload gains no time", async () => {
  const page = await open("seed=1&clock=on", WITH_CLOCK);
  await button(page, "Take red").click();
  await button(page, "Start").click();
  await findingOf(page).toBe("Frame 1, shot 1 of 8: Red to play.");
  const left = async () => parseInt(await page.getByRole("timer").textContent());
  await expect.poll(() => page.clock.runFor(1100).then(left)).toBeLessThan(17);
  await page.reload();
  expect(await left()).toBeLessThan(18);
});

test.each(someOf(["red", "blue"], 1))(
  "a player who takes %s keeps their name and their handicap",
  async (colour) => {
    const page = await open("seed=1");
    await page.getByText("The table and the rules").click();
    await enter(page, "Your name", "<b>Ann</b>");
    await page.getByLabel("Handicap").selectOption("+1 for <b>Ann</b>");
    await button(page, `Take ${colour}`).click();
    await move(page);
    const scoreboard = () => page.getByRole("group", { name: "Scoreboard" }).textContent();
    expect(await scoreboard()).toMatch(
      new RegExp(`${colour} <b>Ann</b>.*Handicap: \\+1 a weight for <b>Ann</b>$`, "i"),
    );
    expect((await storedGame(page)).terms.handicap).toBe(colour === "red" ? "blue" : "red");
    expect(await page.locator(".notice").count()).toBe(0);

    await enter(page, "Your name", "Bea");
    await expect.poll(scoreboard).toMatch(/for Bea$/);
    expect(await field(page, "Your name").inputValue()).toBe("Bea");
  },
);

test("[long] the record of a frame counts its blast, and adds to the total", async () => {
  const page = await open("seed=1&opponent=person");
  await playUntil(page, "aim");
  await enter(page, "Short of the edge", "-900");
  await move(page);
  await move(page);
  await enter(page, "Short of the edge", "3");
  await button(page, "Follow").click();
  await playUntil(page, "judge");
  const [{ leader, result }] = (await storedGame(page)).frames;
  const [red, blue] = result.points.map((points, side) =>
    String(points - (side === leader ? 1 : 0)).replace("-", "−"),
  );
  expect((await turnsOn(page))[0].calls.at(-1).points).toBe(-1);
  expect(await page.locator(".total").allTextContents()).toEqual([red, blue]);
  expect(await page.locator("summary", { hasText: /^Frame 1/ }).textContent()).toBe(
    `Frame 1: Red ${red}, Blue ${blue}, counting ${["Red", "Blue"][leader]}'s penalty of −1`,
  );
  expect(await page.locator(".calls").textContent()).toContain("blasted a clean board");
  expect(await violationsOn(page)).toEqual([]);
});
