import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGame, writeGame } from "../../analysis/features/games/saved-game.ts";
import * as games from "../../analysis/features/games/game.ts";
import { gameFor, lineUpOf } from "../../analysis/features/games/line-up.ts";
import { RULES } from "../../analysis/features/games/rules/rules.ts";
import { termsOf } from "../../analysis/features/games/terms.ts";
import { tossChoice } from "../../analysis/features/games/toss.ts";
import { inches } from "../../analysis/model/units.ts";
import { fixture } from "../support/files.js";

function everyToss(rules, toss) {
  const open = tossChoice(RULES[rules], toss);
  if (!open) return [toss];
  return open.choices.flatMap((pick) =>
    everyToss(rules, { ...toss, picks: [...toss.picks, pick] }),
  );
}

/** Stops 3 in short of the end, or with no slide at all, is removed. */
function shot(game, isDraw) {
  const board = games.boardIn(game);
  const offset = board.rules.lane(games.sideToPlay(game), board)[1] - inches(3);
  const speed = isDraw ? board.speedFor(board.length - board.start - inches(3), offset) : 0;
  return games.playTurn(game, { offset, angle: 0, speed, spin: 0 });
}

test.each(["knock-off", "house"])(
  "in %s the handicap stays with its player, however the toss goes",
  (rules) => {
    const tosses = [0, 1].flatMap((winner) => everyToss(rules, { winner, picks: [] }));
    expect(tosses).toHaveLength(8);
    const terms = termsOf({ rules, table: { crown: 0 } });
    for (const stronger of [0, 1]) {
      const lineUp = { terms, opponent: "club", names: ["Ann", ""], partners: ["", ""], stronger };
      for (const toss of tosses) {
        let game = gameFor(lineUp, toss, 1);
        const ann = game.players.indexOf("person");
        expect(game.names[ann]).toBe("Ann");
        expect(lineUpOf(readGame(writeGame(game)))).toMatchObject({ ...lineUp, terms: { rules } });
        // Ann's first weight, in the 3 band, is the only one to stay.
        for (let turn = 0; turn < 8; turn++)
          game = shot(game, turn < 2 && games.sideToPlay(game) === ann);
        expect(games.totalsIn(game)[ann]).toBe(stronger === 0 ? 3 : 4);
      }
    }
  },
);

test("a frame's points count its blast, so that the frames add to the total", () => {
  let game = games.newGame(termsOf({ table: { crown: 0 } }), ["person", "person"], 0, 1);
  game = games.playTurn(game, { offset: 0, angle: 0, speed: 9, spin: 0 });
  for (let turn = 1; turn < 8; turn++) game = shot(game, turn === 2);
  expect(game.frames[0].result.points).toEqual([3, 0]);
  expect(games.pointsIn(game.frames[0])).toEqual([2, 0]);
  expect(games.totalsIn(game)).toEqual([2, 0]);
});

test("while the computer plays, the next shot to aim is the person's, from the end it will be at", () => {
  let game = games.newGame(termsOf({ rules: "deck" }), ["person", "club"], 0, 1);
  const seen = [];
  for (let turn = 0; turn < 8; turn++) {
    game = shot(game, false);
    const { side, board } = games.nextPersonIn(game);
    seen.push([side, board.end]);
  }
  expect(seen).toEqual([...Array(6).fill([0, 0]), [0, 1], [0, 1]]);
});

test.each([
  [["person", "club"], 0],
  [["club", "person"], 1],
  [["person", "person"], 0],
])(
  "a game of version 1 between %j gains its seats, and keeps its handicap",
  (players, firstPlayer) => {
    const stored = { ...JSON.parse(readFileSync(fixture("games/v1.json"))), players };
    const game = readGame(JSON.stringify(stored));
    expect(game).toMatchObject({ frames: stored.frames, names: ["", ""], firstPlayer });
    expect(game.terms.handicap).toBe("blue");
    expect(lineUpOf(game).stronger).toBe(1 - firstPlayer);
  },
);

test("a game of version 2 opens with its names, and one that seats the computer as player 1 is refused", () => {
  const stored = JSON.parse(readFileSync(fixture("games/v2.json")));
  expect(lineUpOf(readGame(JSON.stringify(stored)))).toMatchObject({
    names: ["Ann", ""],
    opponent: "club",
    stronger: 1,
  });
  expect(() => readGame(JSON.stringify({ ...stored, firstPlayer: 0 }))).toThrow(
    /firstPlayer: expected a person's side/,
  );
});
