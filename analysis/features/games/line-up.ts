// Who is to play, before the toss has dealt the colours. Players are numbered 0 and 1, as in the toss.

import { type Game, newGame, type Player } from "./game.ts";
import { otherSide, type Side, SIDES } from "./rules/rule-set.ts";
import { RULES } from "./rules/rules.ts";
import type { Terms } from "./terms.ts";
import { seating, type Toss } from "./toss.ts";

export const MAX_NAME_LENGTH = 24;

/** Player 0 is a person. */
export interface LineUp {
  terms: Terms;
  opponent: Player;
  /** By player. */
  names: [string, string];
  partners: [string, string];
  /** The player who gives a handicap, whichever colour falls to them. */
  stronger: Side | undefined;
}

/** Turns a player's number into their side, and a side into its player's number. */
export function seatOf(firstPlayer: Side, playerOrSide: Side): Side {
  return firstPlayer === 0 ? playerOrSide : otherSide(playerOrSide);
}

/** Turns a pair by player into one by side, and back. */
export function bySeat<T>(firstPlayer: Side, pair: readonly [T, T]): [T, T] {
  return [pair[firstPlayer], pair[otherSide(firstPlayer)]];
}

/** The terms once the players are seated: the handicap is then a colour's. */
export function termsFor({ terms, stronger }: LineUp, firstPlayer: Side): Terms {
  if (stronger === undefined) return terms;
  return { ...terms, handicap: RULES[terms.rules].colours[seatOf(firstPlayer, stronger)] };
}

export function gameFor(lineUp: LineUp, toss: Toss, seed: number): Game {
  const { firstColour: firstPlayer, leader } = seating(RULES[lineUp.terms.rules], toss);
  const players = bySeat<Player>(firstPlayer, ["person", lineUp.opponent]);
  const game = newGame(termsFor(lineUp, firstPlayer), players, leader, seed);
  return {
    ...game,
    names: bySeat(firstPlayer, lineUp.names),
    partners: bySeat(firstPlayer, lineUp.partners),
    firstPlayer,
  };
}

export function opponentIn({ players }: Game): Player {
  return players.find((player) => player !== "person") ?? "person";
}

/** For another game between the same players. */
export function lineUpOf(game: Game): LineUp {
  const { firstPlayer } = game;
  const { handicap, ...terms } = game.terms;
  const side = SIDES.find((each) => RULES[terms.rules].colours[each] === handicap);
  return {
    terms,
    opponent: opponentIn(game),
    names: bySeat(firstPlayer, game.names),
    partners: bySeat(firstPlayer, game.partners),
    stronger: side === undefined ? undefined : seatOf(firstPlayer, side),
  };
}
