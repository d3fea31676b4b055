// The scoring of a position.

import { InputError, listed, quoted } from "../../../model/input-error.ts";
import { refuseNearMisses } from "../../../model/near-miss.ts";
import { checkPlaces, type Place } from "../../../model/shot/weights.ts";
import { boardOf } from "../board.ts";
import {
  SIDES,
  totalOf,
  type Board,
  type Call,
  type Colour,
  type Piece,
  type Points,
} from "./rule-set.ts";
import { COLOURS, type RulesName } from "./rules.ts";
import { termsOf, type Terms } from "../terms.ts";

/** A call for each piece. Those that are out of play neither score nor stand in another's way. */
export function judgeAll(
  board: Board,
  pieces: readonly Piece[],
): { points: Points; calls: Call[] } {
  const { rules } = board;
  const removals = pieces.map((piece) => rules.removal(piece, board));
  const judged = rules.judge(
    pieces.filter((_, i) => removals[i] === undefined),
    board,
  );
  let next = 0;
  const calls = removals.map((reason) =>
    reason === undefined ? judged[next++] : { points: 0, reason },
  );
  return { points: totalOf(pieces, calls), calls };
}

const SCORING_TERMS = ["rules", "table", "foulLine", "handicap"] as const;

/** Resting centres by colour, in SI. */
export type Position = Partial<Pick<Terms, (typeof SCORING_TERMS)[number]>> &
  Partial<Record<Colour, readonly (Place & { isProtected?: boolean })[]>>;

/** The points of the two colours in play, and a call for each weight, in the order given. */
export type Score = Partial<Record<Colour, number>> & {
  rules: RulesName;
  weights: (Call & { side: Colour; x_m: number; y_m: number })[];
};

export function score(position: Position): Score {
  if (Object(position) !== position)
    throw new InputError(`expected a position, not ${quoted(position)}`);
  refuseNearMisses(position, [...SCORING_TERMS, ...COLOURS]);
  const { table, foulLine, handicap } = position;
  const terms = termsOf({ rules: position.rules, table, foulLine, handicap });
  const board = boardOf(terms, 0);
  const { rules } = board;
  const stranger = COLOURS.find(
    (colour) => !rules.colours.includes(colour) && position[colour]?.length,
  );
  if (stranger)
    throw new InputError(`${terms.rules} is played by ${listed(rules.colours, "and")}`, stranger);
  const pieces: Piece[] = [];
  for (const side of SIDES) {
    const colour = rules.colours[side];
    const own = position[colour] ?? [];
    checkPlaces(own, colour, pieces.length);
    for (const place of own) refuseNearMisses(place, ["isProtected"]);
    if (own.some((place) => place.isProtected && !rules.isPutBack?.(place, board)))
      throw new InputError("only a hanger can be protected", colour);
    pieces.push(...own.map((place) => ({ ...place, side })));
  }
  const { points, calls } = judgeAll(board, pieces);
  return {
    rules: terms.rules,
    ...Object.fromEntries(SIDES.map((side) => [rules.colours[side], points[side]])),
    weights: pieces.map(({ side, x, y }, i) => ({
      side: rules.colours[side],
      x_m: x,
      y_m: y,
      ...calls[i],
    })),
  };
}
