// What sensitivity and scatter studies find, in words.

import { aligned } from "../../tables/aligned.ts";
import { outcomesOn } from "../../model/equipment/outcomes.ts";
import { equipmentOf } from "../../model/equipment/equipment.ts";
import { showCount, showPercent } from "../../model/quantity.ts";
import { inputOf, shortName } from "../../model/shot/records/inputs.ts";
import { showOutput } from "../../model/shot/records/outputs.ts";
import { FATE_PHRASES } from "../../model/shot/result.ts";
import type { UnitSystem } from "../../model/units.ts";
import type { ScatterResult } from "./scatter.ts";
import type { SensitivityResult } from "./sensitivity.ts";
import { signed } from "./charts/bars.ts";
import { stepText } from "./charts/local.ts";
import { scatterFinding } from "./charts/scatter.ts";
import { rankedIndices, sobolFinding } from "./charts/sobol.ts";
import { outputInSentence } from "../../plot/captions/text.ts";

export function sensitivityText(study: SensitivityResult, units: UnitSystem): string {
  const { inputs, local, result, output, centre } = study;
  const what = outputInSentence(output);
  const or = (value: number | null, show: (value: number) => string): string =>
    value === null ? "–" : show(value);
  const effects = local.map((effect) => [
    shortName(inputOf(centre, effect.name)),
    or(effect.elasticity, (value) => signed(value, 3)),
    or(effect.closed_form, signed),
    stepText(inputOf(centre, effect.name), effect.step, units),
    or(effect.effect, (value) => (value > 0 ? "+" : "") + showOutput(output, value, units, 3)),
  ]);
  const where = inputs.length > 0 ? "In the middle of the ranges" : "In this shot";
  const localPart =
    result.fate === "rest"
      ? `${where} the ${what} is ${or(study.value, (value) => showOutput(output, value, units))}.\n${aligned([["input", "elasticity", "closed form", "a step of", `changes ${what} by`], ...effects])}`
      : `${where} the ${equipmentOf(study.shot).piece} ${FATE_PHRASES[result.fate]}, so it has no local sensitivity.\n`;
  if (inputs.length === 0) return localPart;
  const interval = (value: number, ends: number[]): string =>
    `${value.toFixed(3)} (${ends.map((end) => end.toFixed(3)).join(" to ")})`;
  const rows = rankedIndices(study).map(({ input, first, first_ci, total, total_ci }) => [
    shortName(input),
    interval(first, first_ci),
    interval(total, total_ci),
  ]);
  const table =
    rows.length > 0 ? aligned([["input", "first order (95%)", "total (95%)"], ...rows]) : "";
  return `${sobolFinding(study, units)}\n${table}From ${showCount(study.shots, "shot")}, seed ${String(study.seed)}.\n\n${localPart}`;
}

export function scatterText(study: ScatterResult): string {
  const rows = [
    { label: "this shot", chances: study.chances },
    ...study.by_wax.map(({ mu, chances }) => ({ label: `μ ${String(mu)}`, chances })),
  ];
  const outcomes = outcomesOn(equipmentOf(study.shot));
  const table = aligned([
    ["", ...outcomes.map(([, name]) => name)],
    ...rows.map(({ label, chances }) => [
      label,
      ...outcomes.map(([outcome]) => showPercent(chances[outcome] ?? 0)),
    ]),
  ]);
  return `${scatterFinding(study)}\n${table}The intended distance is the same on every wax. The named hands are reconstructed, not measured.\n`;
}
