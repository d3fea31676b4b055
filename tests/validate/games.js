// Is the expert worth beating?

import { boardIn, newGame, piecesIn, winnerOf } from "../../dist/features/games/game.js";
import { playOut, runMatch } from "../../dist/features/games/match.js";
import { aimAt } from "../../dist/features/games/opponent/aim.js";
import { released } from "../../dist/features/games/opponent/hand.js";
import { computerShot } from "../../dist/features/games/opponent/search.js";
import { termsOf } from "../../dist/features/games/terms.js";
import { inches } from "../../dist/index.js";
import { HANDS } from "../../dist/model/shot/hands.js";
import { Pool } from "../../dist/workers/pool.js";
import { print } from "../bench/measure.js";

const GAMES = 100;

/** With the expert's hand, draws to the 3 band in whichever lane is clearest. */
function draw(game) {
  const room = (y) => Math.min(1, ...piecesIn(game).map((piece) => Math.abs(piece.y - y)));
  const [y] = [0, -3.5, 3.5, -7, 7].map(inches).sort((a, b) => room(b) - room(a));
  const board = boardIn(game);
  return released(game, aimAt(board, y, { x: board.length - inches(3.5), y }), HANDS.expert);
}

function winsAgainstDrawing() {
  const terms = termsOf({});
  let wins = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const start = newGame(terms, ["expert", "person"], seed % 2, seed);
    const game = playOut(start, (now, side) =>
      side === 0 ? computerShot(now, "expert") : draw(now),
    );
    if (winnerOf(game) === 0) wins++;
  }
  return wins;
}

export async function validateGames() {
  const pool = new Pool();
  const wins = async (rules, rival) =>
    (await runMatch(pool, { rules, players: ["expert", rival], games: GAMES, seed: 1 })).wins[0];
  const rows = [
    ["knock-off", "novice", await wins("knock-off", "novice"), 85],
    ["knock-off", "club", await wins("knock-off", "club"), 60],
    ["knock-off", "its own hand, only drawing", winsAgainstDrawing(), 70],
    ["deck", "novice", await wins("deck", "novice"), 85],
  ];
  await pool.close();
  print(`The expert's wins, of ${GAMES}`, [["Rules", "Against", "Wins", "Needed"], ...rows]);
  return rows.every(([, , won, needed]) => won >= needed);
}
