// The computer against itself.

import { seededRandom } from "../../maths/statistics/random.ts";
import { HAND_NAMES, type HandName } from "../../model/shot/hands.ts";
import { checkChoice, checkWhole, InputError } from "../../model/input-error.ts";
import type { Job } from "../../workers/job.ts";
import type { Pool, RunOptions } from "../../workers/pool.ts";
import {
  frameOf,
  type Game,
  newGame,
  nextFrame,
  playTurn,
  sideToPlay,
  totalsIn,
  winnerOf,
} from "./game.ts";
import { computerShot } from "./opponent/search.ts";
import { otherSide, type Points, type Release, type Side } from "./rules/rule-set.ts";
import { RULES } from "./rules/rules.ts";
import { type Terms, termsOf } from "./terms.ts";
import { seating } from "./toss.ts";

/** A table on which nobody can score must not play for ever. */
const MAX_FRAMES = 300;

export function playOut(start: Game, shoot: (game: Game, side: Side) => Release): Game {
  let game = start;
  while (true) {
    while (!frameOf(game).result) game = playTurn(game, shoot(game, sideToPlay(game)));
    if (winnerOf(game) !== undefined || game.frames.length === MAX_FRAMES) return game;
    game = nextFrame(game);
  }
}

export interface Match extends Partial<Terms> {
  players: readonly string[];
  games: number;
  seed: number;
}

interface MatchPlan {
  terms: Terms;
  levels: HandName[];
  seed: number;
}

/** All by player, in the order given. */
interface GameSummary {
  /** Null if the game was abandoned. */
  winner: Side | null;
  points: Points;
  frames: number;
}

export const matchJob: Job<MatchPlan, number, GameSummary> = {
  name: "match",
  open:
    ({ terms, levels, seed }) =>
    (index) => {
      // They take turns to win the toss. With a handicap, the first player keeps the first colour.
      const seats = seating(RULES[terms.rules], { winner: index % 2 === 0 ? 0 : 1, picks: [] });
      const first = terms.handicap ? 0 : seats.firstColour;
      const leader = first === seats.firstColour ? seats.leader : otherSide(seats.leader);
      const playerOf = (side: Side): Side => (side === 0 ? first : otherSide(first));
      const players: [HandName, HandName] = [levels[playerOf(0)], levels[playerOf(1)]];
      const own = Math.floor(seededRandom(seed, index).next() * 0x1_0000_0000);
      const game = playOut(newGame(terms, players, leader, own), (now, side) =>
        computerShot(now, players[side]),
      );
      const [winner, totals] = [winnerOf(game), totalsIn(game)];
      return {
        winner: winner === undefined ? null : playerOf(winner),
        points: [totals[playerOf(0)], totals[playerOf(1)]],
        frames: game.frames.length,
      };
    },
};

export async function runMatch(
  pool: Pool,
  { players, games, seed, ...given }: Match,
  { signal, onProgress }: RunOptions = {},
): Promise<{ terms: Terms; wins: Points; results: GameSummary[] }> {
  if (players.length !== 2)
    throw new InputError("expected two levels, such as expert,novice", "players");
  const levels = players.map((level) => checkChoice(level, HAND_NAMES, "players"));
  const terms = termsOf(given);
  const plan = { terms, levels, seed: checkWhole(seed, 0, Number.MAX_SAFE_INTEGER, "seed") };
  const indices = Array(checkWhole(games, 1, 100_000, "games")).keys();
  const wins: Points = [0, 0];
  const results: GameSummary[] = [];
  for await (const result of pool.run(matchJob, plan, indices, signal)) {
    if (result.winner !== null) wins[result.winner]++;
    results.push(result);
    onProgress?.(results.length, games);
  }
  return { terms, wins, results };
}
