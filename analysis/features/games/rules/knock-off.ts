// Knock-Off, the table game. Numbers in brackets are rules of the 2024 tournament code.

import { FACTS, WEIGHT_RADIUS } from "../../../model/equipment/facts.ts";
import { listed } from "../../../model/input-error.ts";
import { showCount, showNumber } from "../../../model/quantity.ts";
import { degrees, inches } from "../../../model/units.ts";
import { standsAt } from "../../../theory/hanger.ts";
import { type Board, type Call, otherSide, type Piece, type RuleSet } from "./rule-set.ts";
import { type Band, BAND_POINTS, bandAt, ROUNDING } from "../../../model/equipment/bands.ts";

const PLACES: Record<Band, string> = {
  hanger: "hangs over the end (6.8.1.4, 7.1.3)",
  three: "is wholly past the 3-line (7.1.2)",
  two: "is wholly past the 2-line, but not the 3-line (7.1.2)",
  one: "is wholly past the foul line, but not the 2-line (7.1.2)",
  foul: "is not wholly past the foul line, and is removed (9.33, 6.4.3)",
};

/** A protected hanger cannot be out-distanced (6.4.3.2.3). */
function reachOf({ x, isProtected }: Piece, { length }: Board): number {
  return isProtected ? 2 * length : x;
}

function judgeWith(values: Record<Band, number>): RuleSet["judge"] {
  return (pieces, board) => {
    const best = [-Infinity, -Infinity];
    for (const piece of pieces)
      best[piece.side] = Math.max(best[piece.side], reachOf(piece, board));
    const deadHeat = FACTS.deadHeat.value + ROUNDING;
    return pieces.map((piece): Call => {
      const lead = reachOf(piece, board) - best[otherSide(piece.side)];
      if (Math.abs(lead) <= deadHeat)
        return { points: 0, reason: "is in a dead heat with the other side's best (7.1.1.1)" };
      if (lead < 0) return { points: 0, reason: "is behind the other side's best (6.8.1)" };
      const band = piece.isProtected ? "hanger" : bandAt(piece.x, board.length, board.foulLine);
      const reason = piece.isProtected ? "is a protected hanger (6.4.3.2.3)" : PLACES[band];
      return board.stronger === otherSide(piece.side)
        ? { points: values[band] + 1, reason: `${reason}, and takes one more on the handicap` }
        : { points: values[band], reason };
    });
  };
}

/** How far from the end the computer tries to stop: a hanger, each band, and guards. */
const DRAWS = [0.6, 3, 6, 9, 16, 40].map(inches);
const LANES = [-0.42, -0.21, 0, 0.21, 0.42];

const PIECES_PER_SIDE = 4;

/** The parts of a rule set that follow from what a weight and a blast are worth. */
function scoring(
  values: Record<Band, number>,
  blastPenalty?: Call,
): Pick<RuleSet, "judge" | "blastPenalty" | "help"> {
  const bands = listed([values.one, values.two, values.three].map(String));
  const blast = blastPenalty ? `scores ${showNumber(blastPenalty.points)}` : "is free";
  return {
    judge: judgeWith(values),
    blastPenalty,
    help: [
      `This is table shuffleboard, played by hand. Each side slides ${showCount(PIECES_PER_SIDE, "weight")} in turn. Only the side with the weight nearest the end scores, for each weight beyond the other side's best: ${bands} for being wholly past a line, and ${String(values.hanger)} for hanging over the end. So knock theirs off, and guard your own.`,
      `A weight that is not wholly past the foul line is removed. A blast, which is a very hard shot on a clean board, ${blast}. The last shot is the hammer, and scoring gives it away.`,
    ],
  };
}

export const KNOCK_OFF: RuleSet = {
  label: "Knock-Off",
  table: "22ft",
  hasFixedSize: false,
  hasFoulLine: true,
  allowsHandicap: true,
  piecesPerSide: PIECES_PER_SIDE,
  colours: ["red", "blue"],
  target: 15,
  toss: "hammer or colour",
  removal({ x, y }, board) {
    if (!standsAt(x, y, board)) return "has left the plank, and is dead (9.6)";
    return bandAt(x, board.length, board.foulLine) === "foul" ? PLACES.foul : undefined;
  },
  ...scoring(BAND_POINTS, {
    points: -1,
    reason: "blasted a clean board, which costs a point (6.4.6, 9.3)",
  }),
  isPutBack: ({ x }, { length }) => bandAt(x, length) === "hanger",
  // The side that scores leads (6.3, 9.15). After a scoreless frame the hammer changes sides.
  nextLeader(frames) {
    const { leader, points } = frames[frames.length - 1];
    return points[0] > 0 ? 0 : points[1] > 0 ? 1 : otherSide(leader);
  },
  lane: (_side, { width }) => [WEIGHT_RADIUS - width / 2, width / 2 - WEIGHT_RADIUS],
  aiming: (_side, { length, width }) => ({
    offset: inches(4),
    short: inches(3),
    widestAngle: degrees(Math.ceil(width / length / degrees(1))),
    overrun: inches(120),
  }),
  spots: ({ length, width }) =>
    DRAWS.flatMap((back) => LANES.map((share) => ({ x: length - back, y: share * width }))),
};

export const HOUSE: RuleSet = {
  ...KNOCK_OFF,
  label: "House",
  toss: "order",
  ...scoring({ ...BAND_POINTS, hanger: 5 }),
};
