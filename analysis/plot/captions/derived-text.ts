// A study's derived outputs, unknowns and hand, for a caption.

import { listed } from "../../model/input-error.ts";
import { showQuantity } from "../../model/quantity.ts";
import { DEFAULT_HAND_SAMPLES, type Derived } from "../../model/derived/derived.ts";
import { handNamed, SPREAD_PARTS, SPREADS } from "../../model/shot/hands.ts";
import { inputOf } from "../../model/shot/records/inputs.ts";
import type { Shot } from "../../model/shot/shot.ts";
import type { UnitSystem } from "../../model/units.ts";
import { inSentence, samplesText } from "./text.ts";

function solving(derived: Derived, shot: Shot, units: UnitSystem): string[] {
  const { solve, target, minimise, maximise = "" } = derived;
  if (!solve) return [];
  const unknowns = solve.map(({ name, low, high }) => {
    const input = inputOf(shot, name);
    const ends = [low, high].map((end) => showQuantity(end, input.dimension, units));
    return `${inSentence(input)} (from ${ends.join(" to ")})`;
  });
  const goal = target
    ? `with the target${target.length > 1 ? "s" : ""} ${listed(target, "and")}`
    : `to make ${minimise ?? maximise} as ${minimise === undefined ? "large" : "small"} as it can be`;
  return [`Solved for: ${listed(unknowns, "and")}, ${goal}.`];
}

function sampling(derived: Derived, units: UnitSystem): string[] {
  const { spread, samples = DEFAULT_HAND_SAMPLES, seed = 0 } = derived;
  if (!spread) return [];
  const spreads = SPREAD_PARTS.map(
    (part) => `${showQuantity(spread[part], SPREADS[part].dimension, units)} in ${part}`,
  );
  return [
    `The ${handNamed(spread) ?? "unsteady"} hand has standard deviations of ${listed(spreads, "and")}.`,
    `Its samples of each shot, from seed ${String(seed)}, number ${samplesText(samples)}.`,
  ];
}

/** Sentences, and none if nothing was asked. */
export function derivedText(derived: Derived, shot: Shot, units: UnitSystem): string[] {
  const columns = Object.entries(derived.column ?? {}).map((pair) => pair.join(" = "));
  const { muScatter = 0 } = shot.uncertainty ?? {};
  const scatter = `From throw to throw, the fit saw μ scatter by ${showQuantity(muScatter, "ratio", units, 2)}.`;
  return [
    ...(muScatter > 0 && derived.band !== false ? [scatter] : []),
    ...(columns.length > 0 ? [`Here ${listed(columns, "and")}.`] : []),
    ...solving(derived, shot, units),
    ...sampling(derived, units),
  ];
}
