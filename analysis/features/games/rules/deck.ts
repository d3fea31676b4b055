// The deck game, played with cues on a court. Both sides score in every frame.

import { COURT } from "../../../model/equipment/facts.ts";
import { AREAS, middleOf, TEN_OFF } from "../../../model/equipment/markings.ts";
import { listed } from "../../../model/input-error.ts";
import { showCount, showNumber } from "../../../model/quantity.ts";
import { degrees, inches } from "../../../model/units.ts";
import type { Place } from "../../../model/shot/weights.ts";
import { standsAt } from "../../../theory/hanger.ts";
import type { Call, RuleSet } from "./rule-set.ts";
import { ROUNDING } from "../../../model/equipment/bands.ts";
import { areaOf, LINE_REACH, touchesBorder } from "../../../model/equipment/areas.ts";

function callFor(disc: Place, onTenOffBorder: number): Call {
  const area = areaOf(disc);
  if (area) return { points: area.points, reason: `is wholly inside the ${area.label}` };
  if (touchesBorder(TEN_OFF, disc))
    return { points: onTenOffBorder, reason: "touches the border of the 10 OFF" };
  const isOnLine = AREAS.some((each) => touchesBorder(each, disc));
  return { points: 0, reason: isOnLine ? "touches a line" : "is outside the scoring areas" };
}

function removalShortOf(isShort: (x: number) => boolean, reason: string): RuleSet["removal"] {
  return ({ x, y }, board) => {
    if (!standsAt(x, y, board)) return "has left the court, and is dead";
    return isShort(x) ? reason : undefined;
  };
}

/** Where a disc fits in a half of the near 10 OFF, clear of its lines and of the dividing triangle. */
function half(isLeft: boolean): [number, number] {
  return isLeft ? [inches(4.5), inches(29)] : [inches(-29), inches(-4.5)];
}

const DEAD_LINE = COURT.deadLine.value;
const GUARDS = [-16, -7, 7, 16].map((y) => ({ x: inches(335), y: inches(y) }));
const SPOTS = AREAS.filter(({ points }) => points > 0).flatMap((area) => {
  const { x, y } = middleOf(area);
  return [
    { x, y },
    { x: x + inches(4), y: 1.4 * y },
    { x, y: 0.7 * y },
  ];
});

const PIECES_PER_SIDE = 4;

/** The parts of a rule set that follow from what a disc on the 10 OFF's border is worth. */
function scoring(onTenOffBorder: number, deadLineRule: string): Pick<RuleSet, "judge" | "help"> {
  const values = new Set(AREAS.filter(({ points }) => points > 0).map(({ label }) => label));
  return {
    judge: (discs) => discs.map((disc) => callFor(disc, onTenOffBorder)),
    help: [
      `This is deck shuffleboard, played with cues on a court. Each side pushes ${showCount(PIECES_PER_SIDE, "disc")} from its own half of the near 10 OFF. Both sides score: ${listed([...values])} for a disc wholly inside an area and touching no line, ${showNumber(TEN_OFF.points)} for one inside 10 OFF, and ${showNumber(onTenOffBorder)} for one on its border.`,
      `A disc must ${deadLineRule} the far dead line, or it is removed. Guard your own discs, and knock theirs into 10 OFF. The last shot is the hammer.`,
    ],
  };
}

export const DECK: RuleSet = {
  label: "Deck",
  table: "court",
  hasFixedSize: true,
  hasFoulLine: false,
  allowsHandicap: false,
  piecesPerSide: PIECES_PER_SIDE,
  colours: ["yellow", "black"],
  target: 75,
  toss: "none",
  removal: removalShortOf(
    (x) => x < DEAD_LINE - LINE_REACH - ROUNDING,
    "has not reached the far dead line, and is removed",
  ),
  ...scoring(0, "reach"),
  // Yellow, black, black, yellow.
  nextLeader: (frames) => ([0, 1, 1, 0] as const)[frames.length % 4],
  // Yellow has the right at the head of the court, and the left at the foot.
  lane: (side, { end }) => half(side !== end),
  aiming: (side, board) => ({
    offset: Math.sign(board.rules.lane(side, board)[0]) * inches(9),
    short: inches(66),
    widestAngle: degrees(10),
    overrun: inches(200),
  }),
  spots: () => [...SPOTS, ...GUARDS],
};

export const DECK_HOUSE: RuleSet = {
  ...DECK,
  label: "Deck, house",
  removal: removalShortOf(
    (x) => x <= DEAD_LINE + LINE_REACH + ROUNDING,
    "is not wholly past the far dead line, and is removed",
  ),
  ...scoring(-5, "wholly pass"),
  nextLeader(frames) {
    const { leader, points } = frames[frames.length - 1];
    return points[0] === points[1] ? leader : points[0] > points[1] ? 0 : 1;
  },
  lane: (side) => half(side === 0),
};
