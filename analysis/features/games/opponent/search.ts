// The computer's choice of shot. It aims many, tries each under release errors like its own hand's, and keeps
// the better ones for more samples until one is left. Each is a full simulation.

import { singleJob } from "../../../study/single-job.ts";
import { square } from "../../../maths/elementary.ts";
import { FACTS } from "../../../model/equipment/facts.ts";
import { HANDS, type HandName } from "../../../model/shot/hands.ts";
import { boardIn, type Game, piecesIn, settle, sideToPlay } from "../game.ts";
import type { Release } from "../rules/rule-set.ts";
import { aimAt } from "./aim.ts";
import { laneIn, randomFor, released, releaseErrorOf, withReleaseError } from "./hand.ts";
import { worthFor } from "./worth.ts";

/** How many shots each level considers, and the samples that each survivor gets in each round. */
const EFFORT: Record<HandName, { shots: number; rounds: number[] }> = {
  novice: { shots: 24, rounds: [4, 10] },
  club: { shots: 60, rounds: [4, 10, 24] },
  expert: { shots: 130, rounds: [4, 10, 24, 60] },
};
/** One in this many survives a round. */
const THINNING = 3;
/** From a tap to a full knock-off, as shares of the board's length. */
const OVERRUNS = [0.03, 0.1, 0.25, 0.6];

/** The share of its slide that a head-on hit passes on. */
const PASSED_ON = square((1 + FACTS.restitution.value) / 2);

function candidates(game: Game, count: number, draw: () => number): Release[] {
  const board = boardIn(game);
  const [pieces, side, [low, high]] = [piecesIn(game), sideToPlay(game), laneIn(game)];
  const { radius } = board.equipment;
  const pick = <T>(list: readonly T[]): T => list[Math.floor(draw() * list.length)];
  const spots = board.rules.spots(board);
  const theirs = pieces.filter((piece) => piece.side !== side);
  const mine = pieces.filter((piece) => piece.side === side);
  return Array.from({ length: count }, (_, i) => {
    const offset = low + draw() * (high - low);
    const kind = i % 10;
    const struck = kind < 5 ? theirs : kind === 5 ? mine : [];
    if (struck.length > 0) {
      const { x, y } = pick(struck);
      const cut = pick([0, 0, 1]) * (2 * draw() - 1) * 1.2 * radius;
      // One that moves it nearly to the end: into 10 OFF, or a weight of its own up to the 3 band.
      const toTheEnd = Math.max(
        radius / 2,
        (board.length - x - 3 * radius) / PASSED_ON - 2 * radius,
      );
      const overruns = [...OVERRUNS.map((share) => share * board.length), toTheEnd, toTheEnd];
      return aimAt(board, offset, { x, y: y + cut }, pick(overruns));
    }
    if (kind === 6 && mine.length > 0) {
      const { x, y } = pick(mine);
      return aimAt(board, offset, { x: x - (4 + 10 * draw()) * radius, y });
    }
    return aimAt(board, offset, pick(spots));
  });
}

/** The shot that it means to play. */
export function chooseShot(game: Game, level: HandName): Release {
  const [board, pieces, side, lane] = [
    boardIn(game),
    piecesIn(game),
    sideToPlay(game),
    laneIn(game),
  ];
  const random = randomFor(game, "search");
  const worthOf = worthFor(game);
  const { shots, rounds } = EFFORT[level];
  let field = candidates(game, shots, () => random.next()).map((meant) => ({ meant, sum: 0 }));
  for (const samples of rounds) {
    // The same release errors for every shot, so that luck does not pick between them.
    const errors = Array.from({ length: samples }, () => releaseErrorOf(HANDS[level], random));
    for (const entry of field) {
      for (const error of errors) {
        const slid = board.play(withReleaseError(entry.meant, error, lane), pieces);
        entry.sum += worthOf(settle(board, pieces, side, slid).after);
      }
    }
    field = field.sort((a, b) => b.sum - a.sum).slice(0, Math.ceil(field.length / THINNING));
  }
  return field[0].meant;
}

/** The shot as it leaves its hand. On a clean board that is never a blast. */
export function computerShot(game: Game, level: HandName): Release {
  const release = released(game, chooseShot(game, level), HANDS[level]);
  const most = piecesIn(game).length === 0 ? boardIn(game).blastSpeed(release.offset) : Infinity;
  return { ...release, speed: Math.min(most, release.speed) };
}

export const opponentJob = singleJob(
  "opponent",
  ({ game, level }: { game: Game; level: HandName }) => computerShot(game, level),
);
