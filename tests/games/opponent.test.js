import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGame, writeGame } from "../../analysis/features/games/saved-game.ts";
import * as games from "../../analysis/features/games/game.ts";
import { randomFor } from "../../analysis/features/games/opponent/hand.ts";
import { chooseShot, computerShot } from "../../analysis/features/games/opponent/search.ts";
import { worthFor } from "../../analysis/features/games/opponent/worth.ts";
import { termsOf } from "../../analysis/features/games/terms.ts";
import { inches } from "../../analysis/index.ts";
import { someOf } from "../support/cases.js";
import { json, refusal } from "../support/command.js";
import { fixture } from "../support/files.js";

const piece = (side, x, y) => ({ side, x: inches(x), y: inches(y) });

/** Side 0 is to play, after `played` turns that have left these pieces. */
function position(played, after, terms = {}, seed = 0) {
  const leader = played % 2;
  const turns = Array.from({ length: played }, (_, i) => ({
    side: (leader + i) % 2,
    release: null,
    after,
    calls: [],
  }));
  return {
    ...games.newGame(termsOf(terms), ["expert", "expert"], leader, seed),
    frames: [{ leader, turns }],
  };
}
const afterItsShot = (game) => games.playTurn(game, chooseShot(game, "expert"));

test("with the hammer it draws on a clean board, and knocks off a hanger", () => {
  expect(games.totalsIn(afterItsShot(position(7, [])))[0]).toBeGreaterThanOrEqual(2);
  const game = afterItsShot(position(7, [piece(1, 247.5, 3), piece(0, 244, -5)]));
  expect(games.piecesIn(game).map(({ side }) => side)).not.toContain(1);
});

test("it values a guard, and keeping the hammer", () => {
  const worth = worthFor(position(6, []));
  const counter = piece(0, 244, 0);
  expect(worth([counter, piece(0, 230, 0)])).toBeGreaterThan(worth([counter, piece(0, 230, 8)]));
  const last = worthFor(position(7, []));
  expect(last([piece(1, 200, 0)])).toBeGreaterThan(last([]));
});

test("on a court it scores, and knocks a disc into 10 OFF", () => {
  expect(
    games.totalsIn(afterItsShot(position(7, [], { rules: "deck" })))[0],
  ).toBeGreaterThanOrEqual(8);
  expect(
    games.totalsIn(afterItsShot(position(7, [piece(1, 435, -14)], { rules: "deck" })))[1],
  ).toBe(-10);
});

test("it never blasts a clean board, even with a novice's hand on the slickest wax", () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = position(0, [], { table: { table: "9ft", mu: 0.005, crown: 0 } }, seed);
    expect(games.totalsIn(games.playTurn(game, computerShot(game, "novice")))).toEqual([0, 0]);
  }
});

test("its hand slips after it has chosen, by numbers that its search never drew", () => {
  const game = position(0, []);
  const search = randomFor(game, "search");
  expect(Array.from({ length: 5000 }, () => search.next())).not.toContain(
    randomFor(game, "hand").next(),
  );
  expect(computerShot(game, "club").speed).not.toBe(chooseShot(game, "club").speed);
  expect(computerShot(game, "club")).toEqual(computerShot(game, "club"));
});

test.each(someOf(["house --target 5", "deck-house --target 20"], 1))(
  "a match of %s is seeded, and the same on any number of workers",
  async (rules) => {
    const match = (more) =>
      json(`match --players club,novice --games 2 --json --rules ${rules} ${more}`);
    const first = await match("--seed 0 --workers 1");
    expect(first.wins[0] + first.wins[1]).toBe(2);
    expect(await match("--seed 0 --workers 2")).toEqual(first);
    expect((await match("--seed 1")).results).not.toEqual(first.results);
    expect(await refusal("match --players expert,god")).toMatch(/--players: expected novice/);
  },
);

test("a game of format version 1 opens whole, whatever the engine now gives", () => {
  const text = readFileSync(fixture("games/v1.json"), "utf8");
  const game = readGame(text);
  expect(game.frames).toEqual(JSON.parse(text).frames);
  expect(readGame(writeGame(game))).toEqual(game);
  expect(games.piecesLeft(games.playTurn(game, computerShot(game, "novice")), 0)).toBeLessThan(4);
  expect(() => readGame(text.replace('"version": 1', '"version": 99'))).toThrow(/newer shufflelab/);
  expect(() => readGame(text.replace('"result"', '"lost"'))).toThrow(/damaged at frames.0/);
});
