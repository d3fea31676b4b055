// The rule sets by name.

import { DECK, DECK_HOUSE } from "./deck.ts";
import { HOUSE, KNOCK_OFF } from "./knock-off.ts";
import type { Colour } from "./rule-set.ts";

/** The first for each surface is its default. */
export const RULES = {
  "knock-off": KNOCK_OFF,
  house: HOUSE,
  deck: DECK,
  "deck-house": DECK_HOUSE,
} as const;
export type RulesName = keyof typeof RULES;
export const RULES_NAMES = Object.keys(RULES) as readonly RulesName[];
export const COLOURS: readonly Colour[] = ["red", "blue", "yellow", "black"];
