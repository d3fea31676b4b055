// What an unsteady hand makes of the shot that was meant.

import { clamp } from "../../../maths/elementary.ts";
import { type Random, seededRandom } from "../../../maths/statistics/random.ts";
import type { Spread } from "../../../model/shot/hands.ts";
import { boardIn, frameOf, type Game, sideToPlay, turnsPerFrame } from "../game.ts";
import type { Release } from "../rules/rule-set.ts";

/** The search and the hand draw on different streams, so the search cannot know the release error to come. */
export function randomFor(game: Game, use: "search" | "hand"): Random {
  const turn = turnsPerFrame(game) * game.frames.length + frameOf(game).turns.length;
  return seededRandom(game.seed, 2 * turn + (use === "hand" ? 1 : 0));
}

export function releaseErrorOf(spread: Spread, random: Random): Spread {
  return {
    speed: spread.speed * random.normal(),
    angle: spread.angle * random.normal(),
    offset: spread.offset * random.normal(),
  };
}

export function withReleaseError(
  meant: Release,
  error: Spread,
  [low, high]: readonly number[],
): Release {
  return {
    offset: clamp(meant.offset + error.offset, low, high),
    angle: meant.angle + error.angle,
    speed: Math.max(0, meant.speed + error.speed),
    spin: meant.spin,
  };
}

export function laneIn(game: Game, side = sideToPlay(game)): [low: number, high: number] {
  const board = boardIn(game);
  return board.rules.lane(side, board);
}

/** This turn's release, from a hand with that spread. */
export function released(game: Game, meant: Release, spread: Spread): Release {
  return withReleaseError(meant, releaseErrorOf(spread, randomFor(game, "hand")), laneIn(game));
}
