// A game as a record of what happened. Every resting position and every call is kept, so a stored
// game never depends on a later engine giving the same bits.

import type { DiscOutcome } from "../../engine/contacts/play.ts";
import { FACTS } from "../../model/equipment/facts.ts";
import type { HandName } from "../../model/shot/hands.ts";
import { hasLeft } from "../../model/shot/result.ts";
import { InputError } from "../../model/input-error.ts";
import { boardOf } from "./board.ts";
import {
  type Board,
  type Call,
  type End,
  otherSide,
  type Piece,
  type Points,
  type Release,
  type Side,
} from "./rules/rule-set.ts";
import { RULES } from "./rules/rules.ts";
import { judgeAll } from "./rules/score.ts";
import type { Terms } from "./terms.ts";

export type Player = "person" | HandName;

export interface Turn {
  side: Side;
  /** Null if the shot clock ran out. */
  release: Release | null;
  /** What was left in play. */
  after: Piece[];
  /** Pieces taken off or put back, and penalties. */
  calls: (Call & { side: Side })[];
}

export interface Frame {
  leader: Side;
  turns: Turn[];
  /** Once every piece is played: a call for each that is left. */
  result?: { points: Points; calls: Call[] };
}

export interface Game {
  terms: Terms;
  /** By side. */
  players: [Player, Player];
  /** By side. Empty where none was given. */
  names: [string, string];
  /** In doubles, those who play from the foot end. */
  partners: [string, string];
  /** The side that the toss gave to player 1, who is the person in a game against the computer. */
  firstPlayer: Side;
  seed: number;
  frames: Frame[];
}

/** The side of the only person, and otherwise the first. */
export function firstPersonOf(players: readonly unknown[]): Side {
  return players.indexOf("person") === 1 ? 1 : 0;
}

export function newGame(terms: Terms, players: Game["players"], leader: Side, seed: number): Game {
  return {
    terms,
    players,
    names: ["", ""],
    partners: ["", ""],
    firstPlayer: firstPersonOf(players),
    seed,
    frames: [{ leader, turns: [] }],
  };
}

export function frameOf({ frames }: Game): Frame {
  return frames[frames.length - 1];
}

/** Singles change ends each frame. In doubles the partners at the other end play the next one. */
export function endOf({ frames }: Game): End {
  return frames.length % 2 === 1 ? 0 : 1;
}

export function boardIn(game: Game): Board {
  return boardOf(game.terms, endOf(game));
}

export function piecesIn(game: Game): Piece[] {
  return frameOf(game).turns.at(-1)?.after ?? [];
}

export function sideToPlay(game: Game): Side {
  const { leader, turns } = frameOf(game);
  return turns.length % 2 === 0 ? leader : otherSide(leader);
}

export function hammerIn(game: Game): Side {
  return otherSide(frameOf(game).leader);
}

export function turnsPerFrame({ terms }: Pick<Game, "terms">): number {
  return 2 * RULES[terms.rules].piecesPerSide;
}

export function piecesLeft(game: Game, side: Side): number {
  const played = frameOf(game).turns.filter((turn) => turn.side === side);
  return RULES[game.terms.rules].piecesPerSide - played.length;
}

/** The calls during a frame that changed the score. */
export function penaltiesIn({ turns }: Frame): Turn["calls"] {
  return turns.flatMap(({ calls }) => calls).filter(({ points }) => points !== 0);
}

/** What a frame has added to each total so far, penalties included. */
export function pointsIn(frame: Frame): Points {
  const points: Points = [...(frame.result?.points ?? [0, 0])];
  for (const penalty of penaltiesIn(frame)) points[penalty.side] += penalty.points;
  return points;
}

export function totalsIn({ frames }: Pick<Game, "frames">): Points {
  return frames.map(pointsIn).reduce((sum, points) => [sum[0] + points[0], sum[1] + points[1]]);
}

/** At the end of a frame the higher total wins, if it has reached the target. A tie plays on. */
export function winnerOn([first, second]: Points, target: number): Side | undefined {
  if (Math.max(first, second) < target || first === second) return undefined;
  return first > second ? 0 : 1;
}

export function winnerOf(game: Game): Side | undefined {
  return frameOf(game).result && winnerOn(totalsIn(game), game.terms.target);
}

/** Why a piece is taken off where a shot left it, if it is. */
export function removalOf(
  board: Board,
  { x, y, fate }: Pick<DiscOutcome, "x" | "y" | "fate">,
): string | undefined {
  // A fallen piece is reported where it crossed the edge, which by itself would still stand.
  return board.rules.removal({ x: hasLeft(fate) ? Infinity : x, y }, board);
}

/** What a release would cost as a blast, if anything. */
export function blastPenaltyFor(game: Game, { speed, offset }: Release): Call | undefined {
  const board = boardIn(game);
  const isBlast = piecesIn(game).length === 0 && speed > board.blastSpeed(offset);
  return isBlast ? board.rules.blastPenalty : undefined;
}

/** Applies the rules to where a shot left everything. The shot's own piece is first in `slid`. */
export function settle(
  board: Board,
  before: readonly Piece[],
  side: Side,
  slid: readonly Pick<DiscOutcome, "x" | "y" | "fate" | "wasStruck">[],
): Pick<Turn, "after" | "calls"> {
  const after: Piece[] = [];
  const calls: Turn["calls"] = [];
  slid.forEach(({ x, y, fate, wasStruck }, i) => {
    const old = i > 0 ? before[i - 1] : undefined;
    const piece = old && !wasStruck ? old : { side: old?.side ?? side, x, y };
    if (hasLeft(fate) && piece === old && board.rules.isPutBack?.(old, board)) {
      after.push({ ...old, isProtected: true });
      calls.push({
        side: old.side,
        points: 0,
        reason: "fell unstruck, and is put back and protected (6.4.3.2.3)",
      });
      return;
    }
    const reason = removalOf(board, { x: piece.x, y: piece.y, fate });
    if (reason === undefined) after.push(piece);
    else calls.push({ side: piece.side, points: 0, reason });
  });
  return { after, calls };
}

function withTurn(game: Game, turn: Turn): Game {
  const frame = { ...frameOf(game), turns: [...frameOf(game).turns, turn] };
  if (frame.turns.length === turnsPerFrame(game))
    frame.result = judgeAll(boardIn(game), turn.after);
  return { ...game, frames: game.frames.with(-1, frame) };
}

/** `secondsTaken` matters only under the shot clock. */
export function playTurn(game: Game, release: Release, secondsTaken = 0): Game {
  if (frameOf(game).result) throw new InputError("the frame is over");
  const [board, before, side] = [boardIn(game), piecesIn(game), sideToPlay(game)];
  if (game.terms.hasClock && secondsTaken > FACTS.shotClock.value) {
    const calls = [
      { side, points: 0, reason: "was not played within 20 seconds, and is forfeit (6.4.2)" },
    ];
    return withTurn(game, { side, release: null, after: before, calls });
  }
  const [low, high] = board.rules.lane(side, board);
  if (!(release.offset >= low && release.offset <= high))
    throw new InputError("is outside the part of the end that this side may shoot from", "offset");
  const { after, calls } = settle(board, before, side, board.play(release, before));
  const penalty = blastPenaltyFor(game, release);
  if (penalty) calls.push({ side, ...penalty });
  return withTurn(game, { side, release, after, calls });
}

export function nextFrame(game: Game): Game {
  const results = game.frames.map(({ leader, result }) => ({
    leader,
    points: result?.points ?? ([0, 0] as Points),
  }));
  return {
    ...game,
    frames: [...game.frames, { leader: boardIn(game).rules.nextLeader(results), turns: [] }],
  };
}

/** Who shoots next of the people who are playing, and on what. It may be in the next frame. */
export function nextPersonIn(game: Game): { side: Side; board: Board } {
  const now = frameOf(game).result ? nextFrame(game) : game;
  const due = sideToPlay(now);
  const side = now.players[due] === "person" ? due : otherSide(due);
  return { side, board: boardIn(piecesLeft(now, side) > 0 ? now : nextFrame(now)) };
}

/** The game as it stood after some turns of one of its frames. */
export function gameAt(game: Game, frame: number, turns: number): Game {
  const whole = game.frames[frame];
  const part =
    turns < whole.turns.length
      ? { leader: whole.leader, turns: whole.turns.slice(0, turns) }
      : whole;
  return { ...game, frames: [...game.frames.slice(0, frame), part] };
}
