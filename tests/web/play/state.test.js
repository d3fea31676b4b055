import { beforeEach, expect, test, vi } from "vitest";
import { boardIn, newGame, playTurn } from "../../../analysis/features/games/game.ts";
import { gameFor } from "../../../analysis/features/games/line-up.ts";
import { termsOf } from "../../../analysis/features/games/terms.ts";
import { gameOptions, readPlayOptions } from "../../../web/pages/games/options.ts";
import { letteringOn, write } from "../../../web/pages/games/scene/paint.ts";
import * as stored from "../../../web/pages/games/state/stored-game.ts";

const items = new Map();
beforeEach(() => {
  items.clear();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
});

const START = newGame(termsOf({}), ["person", "person"], 0, 1);
const after = (game, offset = 0) => playTurn(game, { offset, angle: 0, speed: 2.5, spin: 0 });
const read = (query) => readPlayOptions([...new URLSearchParams(query)]);

test("a move, a new game or an opened one from a stale tab changes nothing, and catches it up", () => {
  const stale = stored.storeGame(stored.loadGame(), after(START));
  const { game, text } = stored.storeGame(stale, after(stale.game, 0.1));
  for (const now of [
    stored.storeGame(stale, after(stale.game, -0.1)),
    stored.replaceGame(stale, undefined),
    stored.replaceGame(stale, START),
  ]) {
    expect(now.problem).toMatch(/moved on in another tab/);
    expect(now.game.frames).toEqual(game.frames);
    expect([...items.values()]).toEqual([text]);
  }
  expect(stored.storeGame(stale, game)).toEqual({ game, text });
});

test("the game that a new one replaces is kept, unless nothing was played in it", () => {
  const played = stored.storeGame(stored.loadGame(), after(START));
  stored.replaceGame(stored.replaceGame(played, START), undefined);
  expect(stored.loadGame().game).toBeUndefined();
  expect(stored.lastGame().frames).toEqual(played.game.frames);
});

test("when storage is full the game goes on, and says that it is not kept", () => {
  let now = stored.storeGame(stored.loadGame(), START);
  localStorage.setItem = () => {
    throw new Error("quota");
  };
  for (const offset of [0, 0.1]) now = stored.storeGame(now, after(now.game, offset));
  expect(now.game.frames[0].turns).toHaveLength(2);
  expect(now.problem).toMatch(/storage is full/);
});

test("a stored game that cannot be read is set aside before it is written over", () => {
  items.set("shufflelab.game", "{");
  const loaded = stored.loadGame();
  expect(loaded.problem).toMatch(/set aside/);
  expect(stored.storeGame(loaded, START).problem).toBeUndefined();
  expect(items.get("shufflelab.game.unread")).toBe("{");
});

test.each([0, 1])(
  "a game's link names its players and the stronger one, when player %i wins the toss",
  (winner) => {
    const query = "rules=house&opponent=person&name1=Ann&name2=Bo&stronger=2";
    const game = gameFor(read(query).lineUp, { winner, picks: [] }, 1);
    expect(String(new URLSearchParams(gameOptions(game)))).toBe(query);
  },
);

test.each([
  ["stronger=3", /^stronger: expected 1 or 2/],
  ["stronger=1&handicap=red", /cannot be given with handicap/],
  ["stronger=1&rules=deck", /deck has no handicap/],
  [`name2=${"x".repeat(25)}`, /^name2: expected at most 24 characters/],
])("the link %s is refused", (query, message) => expect(() => read(query)).toThrow(message));

test("FOUL faces the shooter, and is long enough to be read from there", () => {
  const foul = letteringOn(boardIn(START)).find(({ text }) => text === "FOUL");
  const pen = Object.fromEntries(
    "save translate rotate scale fillText restore".split(" ").map((name) => [name, vi.fn()]),
  );
  write(pen, foul);
  const [[turn], [wide, tall]] = [pen.rotate.mock.lastCall, pen.scale.mock.lastCall];
  // Left is +y, so the word runs toward −y, and its letters stand toward the far end.
  expect(wide * Math.sin(turn)).toBeLessThan(0);
  expect(tall * Math.sin(turn)).toBeGreaterThan(0);
  // Seen from 0.62 m up and 1.05 m behind the end, the letters are no flatter than square.
  expect(foul.along * Math.sin(Math.atan2(0.62, foul.x + 1.05))).toBeGreaterThan(foul.across);
  const court = newGame(termsOf({ rules: "deck" }), START.players, 0, 1);
  expect(letteringOn(boardIn(court)).map(({ text }) => text)).not.toContain("FOUL");
});
