import { expect, onTestFinished, test } from "vitest";
import { readGame, writeGame } from "../../analysis/features/games/saved-game.ts";
import * as games from "../../analysis/features/games/game.ts";
import { playOut } from "../../analysis/features/games/match.ts";
import { computerShot } from "../../analysis/features/games/opponent/search.ts";
import { RULES } from "../../analysis/features/games/rules/rules.ts";
import { termsOf } from "../../analysis/features/games/terms.ts";
import { inches, InputError, score } from "../../analysis/index.ts";

const at = (x, y = 0) => ({ x: inches(x), y: inches(y) });

test.each([
  ["knock-off", 4, "scores −1"],
  ["house", 5, "is free"],
])("the help for %s gives what a hanger scores, and what a blast does", (rules, hanger, blast) => {
  const help = RULES[rules].help.join(" ");
  expect(score({ rules, red: [at(247.5)] }).red).toBe(hanger);
  expect(help).toContain(`1, 2 or 3 for being wholly past a line, and ${hanger} for hanging`);
  expect(help).toContain(`on a clean board, ${blast}.`);
});

test.each([
  ["deck", 0, "0 for one on its border. A disc must reach"],
  ["deck-house", -5, "−5 for one on its border. A disc must wholly pass"],
])("the help for %s gives what the 10 OFF's border scores", (rules, points, words) => {
  expect(score({ rules, yellow: [at(450, 15)] }).yellow).toBe(points);
  expect(RULES[rules].help.join(" ")).toContain(words);
});

test("the number of pieces is the rule set's own, in play and in a saved game", () => {
  const { house } = RULES;
  RULES.house = { ...house, piecesPerSide: 5 };
  onTestFinished(() => (RULES.house = house));
  const start = games.newGame(termsOf({ rules: "house", target: 1 }), ["novice", "novice"], 0, 1);
  const game = playOut(start, (now) => computerShot(now, "novice"));
  expect(game.frames[0].turns).toHaveLength(10);
  const text = writeGame(game);
  expect(readGame(text).frames).toEqual(game.frames);
  RULES.house = house;
  expect(() => readGame(text)).toThrow(/frames.0: expected at most 8 turns/);
});

test.each([
  [{ reds: [at(244)] }, "red"],
  [{ Blue: [at(244)] }, "blue"],
  [{ rule: "house" }, "rules"],
  [{ "foul-line": "long" }, "foulLine"],
  [{ handycap: "red" }, "handicap"],
  [{ tables: { table: "9ft" } }, "table"],
  [{ red: [{ ...at(247.5), protected: true }] }, "isProtected"],
])("score refuses %j, and names %s", (position, meant) => {
  expect(() => score(position)).toThrow(InputError);
  expect(() => score(position)).toThrow(`did you mean "${meant}"?`);
});

test("score lets a caller's own keys pass, and refuses what is no position", () => {
  const position = { red: [{ ...at(244), id: 7 }], label: "end 3", target: "none", notes: [] };
  expect(score(position).red).toBe(3);
  expect(() => score(undefined)).toThrow(/expected a position/);
});
