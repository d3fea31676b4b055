// How long each level takes to choose a shot, over whole games.

import { newGame } from "../../dist/features/games/game.js";
import { playOut } from "../../dist/features/games/match.js";
import { computerShot } from "../../dist/features/games/opponent/search.js";
import { termsOf } from "../../dist/features/games/terms.js";
import { print, rounded } from "./measure.js";

export function benchOpponent() {
  const rows = [["Rules", "Level", "Median (ms)", "Longest (ms)"]];
  for (const rules of ["knock-off", "deck"]) {
    const levels = ["expert", "novice"];
    const times = [[], []];
    for (let seed = 0; seed < 3; seed++) {
      playOut(newGame(termsOf({ rules }), levels, seed % 2, seed), (game, side) => {
        const startedAt = performance.now();
        const release = computerShot(game, levels[side]);
        times[side].push(performance.now() - startedAt);
        return release;
      });
    }
    times.forEach((own, side) => {
      own.sort((a, b) => a - b);
      rows.push([rules, levels[side], rounded(own[own.length >> 1], 2), rounded(own.at(-1), 2)]);
    });
  }
  print("The computer's time to choose a shot, from a cold start", rows);
}
