// The share of an output's variance that each input explains.

import { namesOf } from "../../../maths/lists.ts";
import { groupDigits } from "../../../maths/decimal.ts";
import type { SobolIndex } from "../../../maths/statistics/sobol-indices.ts";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { InputError, listed } from "../../../model/input-error.ts";
import { showCount, showPercent, showQuantity } from "../../../model/quantity.ts";
import {
  inputOf,
  isParameterName,
  shortName,
  type Input,
} from "../../../model/shot/records/inputs.ts";
import { showOutput } from "../../../model/shot/records/outputs.ts";
import type { UnitSystem } from "../../../model/units.ts";
import type { Colour, Graphic, RowMark } from "../../../plot/marks/graphic.ts";
import type { SensitivityResult } from "../sensitivity.ts";
import { datasetOf, type Chart } from "../../../plot/chart.ts";
import { slideMethods } from "../../../plot/captions/methods.ts";
import {
  capitalised,
  heldFixed,
  inSentence,
  outputInSentence,
} from "../../../plot/captions/text.ts";
import { barAxes } from "./bars.ts";

export function rankedIndices({
  shot,
  inputs,
  indices,
}: SensitivityResult): (SobolIndex & { input: Input })[] {
  return inputs
    .flatMap(({ name }) =>
      indices[name] ? [{ input: inputOf(shot, name), ...indices[name] }] : [],
    )
    .sort((a, b) => b.total - a.total);
}

/** To two places, and never "−0.00". */
function showIndex(index: number): string {
  return (Math.round(100 * index) / 100 + 0).toFixed(2).replace("-", "−");
}

function marksOf(study: SensitivityResult): Graphic {
  const ranked = rankedIndices(study);
  const bars = (order: "first" | "total", name: string, colour: Colour): RowMark => {
    const [below, above] = [0, 1].map((end) =>
      ranked.map((index) => (2 * end - 1) * (index[`${order}_ci`][end] - index[order])),
    );
    return { mark: "bars", name, colour, x: order, y: [...ranked.keys()], xError: [below, above] };
  };
  const texts = ranked.map(({ first, total }) => `${showIndex(first)}, ${showIndex(total)}`);
  return {
    ...barAxes(
      { label: "Share of variance" },
      ranked.map(({ input }) => input.label),
      texts,
      3.4,
    ),
    marks: [bars("first", "First order", "pale"), bars("total", "Total", "blue")],
  };
}

export function sobolFinding(study: SensitivityResult, units: UnitSystem): string {
  const what = outputInSentence(study.output);
  const lost =
    study.not_at_rest > 0
      ? ` ${showCount(study.not_at_rest, "shot")} of ${groupDigits(study.shots)} left the ${equipmentOf(study.shot).noun}; each counts with its ${what} at the edge.`
      : "";
  const top = rankedIndices(study).at(0);
  if (!top)
    return `${study.output.label} has no variance over these ranges: it is ${showOutput(study.output, study.mean, units, 3)} throughout, so there are no indices.${lost}`;
  const share = (index: number): string => showPercent(Math.round(100 * index) / 100, 3);
  return `${isParameterName(top.input.name) ? capitalised(inSentence(top.input)) : top.input.label} matters most: it explains ${share(top.first)} of the variance in ${what} alone, and ${share(top.total)} with its interactions.${lost}`;
}

export function sobolChart(study: SensitivityResult): Chart {
  const { inputs, samples, shots, seed, shot } = study;
  if (inputs.length === 0)
    throw new InputError("Sobol' indices need at least one input given as LOW:HIGH");
  const names = namesOf(inputs);
  const ranges = (units: UnitSystem): string[] =>
    inputs.map(
      ({ name, low, high }) =>
        `${inSentence(inputOf(shot, name))} ${[low, high].map((end) => showQuantity(end, inputOf(shot, name).dimension, units)).join(" to ")}`,
    );
  return {
    title: `Sobol' indices of ${outputInSentence(study.output)}`,
    finding: (units) => sobolFinding(study, units),
    caption: (units) =>
      `First-order and total Sobol' indices of ${outputInSentence(study.output)}, with 95% bootstrap intervals, from ${showCount(samples, "quasi-random point")} (${showCount(shots, "shot")}, seed ${String(seed)}). ` +
      `Inputs are uniform: ${listed(ranges(units), "and")}. ${heldFixed(shot, names, units)}`,
    methods: [
      ...slideMethods(shot, names, {}, study.accuracy_m),
      "Sobol' indices were estimated from a digitally shifted Sobol' sequence, by the estimators of Saltelli and others (2010) and Jansen (1999), with intervals from bootstrap resamples of groups of points.",
    ],
    dataset: datasetOf(
      ["input", "first", "first low", "first high", "total", "total low", "total high"].map(
        (name) => ({ field: name.replace(" ", "_"), label: capitalised(name) }),
      ),
      rankedIndices(study).map(({ input, first, first_ci, total, total_ci }) => [
        shortName(input),
        first,
        ...first_ci,
        total,
        ...total_ci,
      ]),
    ),
    marks: () => marksOf(study),
  };
}
