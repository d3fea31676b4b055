// What a lone shot can come to, on a plank or a court.

import type { Place } from "../shot/weights.ts";
import { areaOf, LINE_REACH } from "./areas.ts";
import { BAND_POINTS, bandAt } from "./bands.ts";
import { COURT } from "./facts.ts";
import type { Equipment } from "./equipment.ts";

const LABELS = {
  plank: {
    off: "Off the plank",
    hanger: "Hanger",
    three: "3 band",
    two: "2 band",
    one: "1 band",
    foul: "Foul",
  },
  court: {
    off: "Off the court",
    tenOff: "10 OFF",
    ten: "10",
    eight: "8",
    seven: "7",
    none: "No score",
    foul: "Short",
  },
} as const;
export type Outcome = keyof typeof LABELS.plank | keyof typeof LABELS.court;

export function outcomesOn({ noun }: Equipment): [outcome: Outcome, label: string][] {
  return Object.entries(LABELS[noun]) as [Outcome, string][];
}

/** For a piece that has not left. */
export function outcomeAt({ noun }: Equipment, place: Place, length: number): Outcome {
  if (noun === "plank") return bandAt(place.x, length);
  return areaOf(place)?.name ?? (place.x < COURT.deadLine.value - LINE_REACH ? "foul" : "none");
}

/** What each is worth to a lone piece, by the knock-off rules or on the deck. */
export const OUTCOME_POINTS: Record<Outcome, number> = {
  ...BAND_POINTS,
  off: 0,
  tenOff: -10,
  ten: 10,
  eight: 8,
  seven: 7,
  none: 0,
};
