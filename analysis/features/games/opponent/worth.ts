// What a position is worth to the side that has just shot, in points.

import { hypot } from "../../../maths/elementary.ts";
import { boardIn, type Game, piecesLeft, sideToPlay, totalsIn, winnerOn } from "../game.ts";
import { otherSide, type Piece, type Side, totalOf } from "../rules/rule-set.ts";
import { laneIn } from "./hand.ts";

/** About what the side with the last shot gains in a frame between even players, for each point of the target. */
const HAMMER_SHARE = 0.1;
/** Winning outweighs any frame's points. */
const WINNING = 30;
/** The share of an open piece's worth that is as good as lost while the other side has a shot. */
const THREAT = 0.65;
const LINES_OF_ATTACK = [0, 0.25, 0.5, 0.75, 1];

export function worthFor(game: Game): (pieces: readonly Piece[]) => number {
  const board = boardIn(game);
  const { rules } = board;
  const me = sideToPlay(game);
  const them = otherSide(me);
  const { target } = game.terms;
  const totals = totalsIn(game);
  const diameter = 2 * board.equipment.radius;
  const origins = (side: Side): number[] => {
    const [low, high] = laneIn(game, side);
    return LINES_OF_ATTACK.map((share) => low + share * (high - low));
  };
  const lines = [origins(0), origins(1)];
  const pointsOf = (pieces: readonly Piece[]) => totalOf(pieces, rules.judge(pieces, board));
  const leadOf = (pieces: readonly Piece[]): number => {
    const points = pointsOf(pieces);
    return points[me] - points[them];
  };

  /** The share of the other side's lines to a piece that nothing guards. */
  const openness = (piece: Piece, pieces: readonly Piece[]): number => {
    const reach = piece.x - board.start;
    const open = lines[otherSide(piece.side)].filter((offset) => {
      const width = diameter * hypot(reach, piece.y - offset);
      return !pieces.some(
        ({ x, y }) =>
          x < piece.x &&
          Math.abs((y - piece.y) * reach - (x - piece.x) * (piece.y - offset)) < width,
      );
    });
    return Math.sqrt(open.length / LINES_OF_ATTACK.length);
  };
  /** The most that one side stands to lose by having a piece knocked off. */
  const atStake = (side: Side, pieces: readonly Piece[], lead: number): number =>
    pieces.reduce((most, piece) => {
      if (piece.side !== side) return most;
      const loss =
        (side === me ? 1 : -1) * (lead - leadOf(pieces.filter((other) => other !== piece)));
      return loss > most ? Math.max(most, loss * openness(piece, pieces)) : most;
    }, 0);

  if (piecesLeft(game, them) > 0) {
    const hasAnother = piecesLeft(game, me) > 1;
    return (pieces) => {
      const lead = leadOf(pieces);
      const answer = hasAnother ? 0.5 * atStake(them, pieces, lead) : 0;
      return lead - THREAT * (atStake(me, pieces, lead) - answer);
    };
  }
  const earlier = game.frames
    .slice(0, -1)
    .map(({ leader, result }) => ({ leader, points: result?.points ?? totals }));
  return (pieces) => {
    const points = pointsOf(pieces);
    const winner = winnerOn([totals[0] + points[0], totals[1] + points[1]], target);
    const keepsHammer = rules.nextLeader([...earlier, { leader: them, points }]) === them;
    const future =
      winner === undefined
        ? (keepsHammer ? 0.5 : -0.5) * HAMMER_SHARE * target
        : winner === me
          ? WINNING
          : -WINNING;
    return points[me] - points[them] + future;
  };
}
