// The two things that shuffleboard is played on, and what slides on each.

import { COURT, WEIGHT_RADIUS } from "./facts.ts";
import { type TableName, WAXES, type WaxName } from "./presets.ts";

export interface Equipment {
  /** What it is called, and what slides on it. */
  readonly noun: "plank" | "court";
  readonly piece: string;
  readonly radius: number;
  readonly waxes: Readonly<Record<WaxName, number>>;
}

export const EQUIPMENT = {
  plank: { noun: "plank", piece: "weight", radius: WEIGHT_RADIUS, waxes: WAXES },
  court: {
    noun: "court",
    piece: "disc",
    radius: COURT.discDiameter.value / 2,
    waxes: { fast: 0.012, medium: COURT.friction.value, slow: 0.1 },
  },
} as const satisfies Record<string, Equipment>;

export function equipmentOf({ table }: { table?: TableName }): Equipment {
  return table === "court" ? EQUIPMENT.court : EQUIPMENT.plank;
}
