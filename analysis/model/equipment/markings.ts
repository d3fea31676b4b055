// The lines and numerals painted on a plank or a court. Scoring, charts and the game all use these.

import { COURT, FACTS } from "./facts.ts";
import { TABLES } from "./presets.ts";
import type { Equipment } from "./equipment.ts";
import { inches } from "../units.ts";
import type { Place } from "../shot/weights.ts";

export const FOUL_LINES = ["short", "long"] as const;
export type FoulLine = (typeof FOUL_LINES)[number];

/** `short` is the one nearer the shooter. Tables up to 14 ft have just one, at the centre. */
export function foulLineAt(length: number, which: FoulLine): number {
  if (length <= TABLES["14ft"].length) return length / 2;
  return which === "short" ? FACTS.foulLine.value : length - FACTS.foulLine.value;
}

export interface Area {
  name: "ten" | "eight" | "seven" | "tenOff";
  label: string;
  points: number;
  /** Along the middles of its lines, anticlockwise. */
  corners: Place[];
}

const TIP = COURT.tip.value;
const DEPTH = COURT.bandDepth.value;
const [BASE, END] = [TIP + 3 * DEPTH, COURT.length.value];

/** The sides of the triangle, and of the 10 OFF, spread by one in three. */
function band(from: number, to: number, halfWidth: number, left: 0 | 1, right: 0 | 1): Place[] {
  const further = halfWidth + (to - from) / 3;
  return [
    { x: from, y: -right * halfWidth },
    { x: to, y: -right * further },
    { x: to, y: left * further },
    ...(halfWidth > 0 ? [{ x: from, y: left * halfWidth }] : []),
  ];
}

function halves(name: Area["name"], points: number, row: number): Area[] {
  const from = TIP + row * DEPTH;
  const sides = [
    band(from, from + DEPTH, (row * DEPTH) / 3, 1, 0),
    band(from, from + DEPTH, (row * DEPTH) / 3, 0, 1),
  ];
  return sides.map((corners) => ({ name, label: String(points), points, corners }));
}

export const TEN_OFF: Area = {
  name: "tenOff",
  label: "10 OFF",
  points: -10,
  corners: band(BASE, END, inches(30), 1, 1),
};

/** At the far end of the court. */
export const AREAS: readonly Area[] = [
  { name: "ten", label: "10", points: 10, corners: band(TIP, TIP + DEPTH, 0, 1, 1) },
  ...halves("eight", 8, 1),
  ...halves("seven", 7, 2),
  TEN_OFF,
];

export function middleOf({ corners }: Area): Place {
  const mean = (key: keyof Place): number =>
    corners.reduce((sum, corner) => sum + corner[key], 0) / corners.length;
  return { x: mean("x"), y: mean("y") };
}

export interface Markings {
  lines: Place[][];
  numerals: (Place & { text: string; isNear: boolean })[];
}

function farMarkings({ noun }: Equipment, length: number, width: number): Markings {
  const acrossAt = (x: number): Place[] => [
    { x, y: -width / 2 },
    { x, y: width / 2 },
  ];
  if (noun === "court") {
    const divider = [
      { x: END, y: inches(-1.5) },
      { x: BASE + inches(1), y: 0 },
      { x: END, y: inches(1.5) },
    ];
    const halvesOfTenOff = ["10", "OFF"].map((text, i) => ({
      text,
      x: middleOf(TEN_OFF).x,
      y: inches(16 - 32 * i),
    }));
    const scoring = AREAS.filter(({ points }) => points > 0).map((area) => ({
      ...middleOf(area),
      text: area.label,
    }));
    return {
      lines: [
        acrossAt(COURT.deadLine.value),
        divider,
        ...AREAS.map(({ corners }) => [...corners, corners[0]]),
      ],
      numerals: [...scoring, ...halvesOfTenOff].map((numeral) => ({ ...numeral, isNear: false })),
    };
  }
  const [three, two] = [FACTS.threeLine.value, FACTS.twoLine.value];
  return {
    lines: [length - three, length - two, foulLineAt(length, "long")].map(acrossAt),
    numerals: [1, 2, 3].map((points) => ({
      text: String(points),
      x: length - (3.5 - points) * three,
      y: 0,
      isNear: false,
    })),
  };
}

/** The near end mirrors the far one. */
export function markingsOf(equipment: Equipment, length: number, width: number): Markings {
  const { lines, numerals } = farMarkings(equipment, length, width);
  const turned = ({ x, y }: Place): Place => ({ x: length - x, y: -y });
  return {
    lines: [...lines, ...lines.map((line) => line.map(turned))],
    numerals: [
      ...numerals,
      ...numerals.map((numeral) => ({ ...numeral, ...turned(numeral), isNear: true })),
    ],
  };
}
