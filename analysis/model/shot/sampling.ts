// The options of a study that samples: how many points, from which seed, and by whose hand.

import { parseParameters, formatParameters } from "../parameter.ts";
import { checkWhole } from "../input-error.ts";
import { HAND_NAMES, HANDS, SPREADS, type Spread } from "./hands.ts";
import { parseChoice, parseWhole, textOf, type OptionTexts } from "./options.ts";

export interface Sampling {
  samples: number;
  seed: number;
}

export const DEFAULT_SAMPLES = 16_384;
export const SAMPLE_LIMITS = [16, 1e7] as const;

export function checkSeed(seed: unknown = 0): number {
  return checkWhole(seed, 0, Number.MAX_SAFE_INTEGER, "seed");
}

export function parseSampling(options: OptionTexts, samples = DEFAULT_SAMPLES): Sampling {
  return {
    samples: parseWhole(textOf(options, "samples") ?? String(samples), "samples"),
    seed: parseWhole(textOf(options, "seed") ?? "0", "seed"),
  };
}

export function formatSampling({ samples, seed }: Sampling): OptionTexts {
  return [
    ["samples", String(samples)],
    ["seed", String(seed)],
  ];
}

export function parseSpread(options: OptionTexts): Spread {
  const named = HANDS[parseChoice(textOf(options, "hand") ?? "club", HAND_NAMES, "hand")];
  return { ...named, ...parseParameters(SPREADS, options) };
}

export function formatSpread(spread: Spread): OptionTexts {
  return formatParameters(SPREADS, spread);
}
