// A shot's result in words.

import { intervalRows } from "./intervals.ts";
import { aligned } from "../../tables/aligned.ts";
import { equipmentOf } from "../../model/equipment/equipment.ts";
import { showLength, showNumber, showPercent, showQuantity } from "../../model/quantity.ts";
import { showOutput } from "../../model/shot/records/outputs.ts";
import { FATE_PHRASES } from "../../model/shot/result.ts";
import type { UnitSystem } from "../../model/units.ts";
import type { SolvedShot } from "../../study/derived/shot.ts";
import { TARGET_ALLOWANCE } from "../../study/derived/solver.ts";
import type { ShotOutcome } from "../../study/shot.ts";
import { capitalised, samplesText } from "../../plot/captions/text.ts";
import { noAnswerText, spanText } from "./answer.ts";

export function shotText(story: SolvedShot, units: UnitSystem): string {
  const { shot, result, outputs, derived } = story;
  if (typeof result.why_not === "string") return `${noAnswerText(story, result.why_not, units)}\n`;
  const span = derived.solve && spanText(story, units);
  const { piece } = equipmentOf(shot);
  const unknowns = derived.solve?.length ?? 0;
  const answers = outputs.map((output, i) => {
    const value = result[output.field];
    if (typeof value !== "number") return [output.label, "has no value"];
    return [
      output.label,
      i < unknowns
        ? `${showOutput(output, value, units, 8)} (${span ? "one of many" : "solved for"})`
        : showOutput(output, value, units),
    ];
  });
  // What is left of a target of 0 is the solver's, not the shot's.
  const [drift_m, y_m] = [result.drift_m, result.y_m].map((length) =>
    unknowns > 0 && Math.abs(length) <= TARGET_ALLOWANCE ? 0 : length,
  );
  const { q } = result;
  const ending = ({ fate, x_m, y_m }: Pick<ShotOutcome, "fate" | "x_m" | "y_m">): string =>
    `${FATE_PHRASES[fate]} at x = ${showLength(x_m, units, 6)}, y = ${showLength(y_m, units)}`;
  const formula = (label: string, drift: number | null): string[][] => {
    if (drift === null) return [];
    const error = drift / drift_m - 1;
    const note = Number.isFinite(error)
      ? ` (${showPercent(Math.abs(error))} ${error < 0 ? "under" : "over"})`
      : "";
    return [[label, showLength(drift, units) + note]];
  };
  const side = drift_m === 0 ? "" : ` to the shooter's ${drift_m > 0 ? "right" : "left"}`;
  return (
    (span ? `${span}\n` : "") +
    aligned([
      ...answers.slice(0, unknowns),
      [`The ${piece}`, ending({ ...result, y_m })],
      ...(result.weights ?? []).map((other, i) => [
        `${capitalised(piece)} ${String(i + 1)}`,
        ending(other),
      ]),
      ["Drift", showLength(Math.abs(drift_m), units) + side],
      ...formula("Closed form", result.closed_form_m),
      ...formula("Bessel law", result.bessel_m),
      ...(q === null ? [] : [["q", showNumber(q)]]),
      [
        "Time",
        `${showQuantity(result.time_s, "time")}, from a release at ${showQuantity(result.speed_m_s, "speed")}`,
      ],
      ...answers.slice(unknowns),
      ...intervalRows(story, units).map(({ label, value, note }) => [label, `${value} (${note})`]),
      ...(derived.samples ? [["Samples", samplesText(derived.samples)]] : []),
    ])
  );
}
