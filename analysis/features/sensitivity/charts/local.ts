// How an output answers each input at one shot: in proportion, and in inches.

import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { fieldSuffix } from "../../../model/formula/index.ts";
import { showLength, showNumber, showQuantity } from "../../../model/quantity.ts";
import { inputOf, shortName, type Input } from "../../../model/shot/records/inputs.ts";
import { outputUnit, showOutput } from "../../../model/shot/records/outputs.ts";
import type { UnitSystem } from "../../../model/units.ts";
import { scaleOf } from "../../../plot/rows/marks.ts";
import type { LocalEffect } from "../local.ts";
import type { SensitivityResult } from "../sensitivity.ts";
import { signed, signedBars, barAxes } from "./bars.ts";
import { datasetOf, type Chart, type Dataset } from "../../../plot/chart.ts";
import { slideMethods } from "../../../plot/captions/methods.ts";
import { METHODS } from "../../../plot/style.ts";
import { inSentence, outputInSentence, settings } from "../../../plot/captions/text.ts";

function unrested({ shot }: SensitivityResult): string {
  return `This shot does not come to rest on the ${equipmentOf(shot).noun}, so it has no sensitivity.`;
}

function ranked(
  { local, centre }: SensitivityResult,
  key: "elasticity" | "effect",
): (LocalEffect & { size: number; input: Input })[] {
  return local
    .flatMap((effect) =>
      effect[key] === null
        ? []
        : [{ ...effect, size: effect[key], input: inputOf(centre, effect.name) }],
    )
    .sort((a, b) => Math.abs(b.size) - Math.abs(a.size));
}

function localDataset({ local, centre, output }: SensitivityResult): Dataset {
  return datasetOf(
    [
      { field: "input", label: "Input" },
      { field: "elasticity", label: "Elasticity" },
      { field: "closed_form_elasticity", label: "Closed form's" },
      { field: "derivative_si", label: "Derivative (SI)" },
      { field: "step_si", label: "Step (SI)" },
      {
        field: `effect${fieldSuffix(output.powers)}`,
        label: "Effect of the step",
        dimension: output.dimension,
      },
    ],
    local.map(({ name, elasticity, closed_form, derivative, step, effect }) => [
      shortName(inputOf(centre, name)),
      elasticity,
      closed_form,
      derivative,
      step,
      effect,
    ]),
  );
}

function atThisShot({ centre }: SensitivityResult, units: UnitSystem): string {
  return `Each input is changed alone, with the ${centre.speed === undefined ? "slide's distance" : "release speed"} held fixed, from ${settings(centre, [], units)}.`;
}

function localMethods({ centre }: SensitivityResult): string[] {
  return [...slideMethods(centre), "Derivatives are central differences."];
}

export function stepText({ dimension }: Input, step: number, units: UnitSystem): string {
  return `+${showQuantity(step, dimension, units)}`;
}

export function tornadoChart(study: SensitivityResult): Chart {
  const effects = ranked(study, "elasticity");
  const { output, value } = study;
  const what = outputInSentence(output);
  const labels = effects.map(({ input }) => input.label);
  const [sizes, closedForms] = [
    effects.map(({ size }) => size),
    effects.map(({ closed_form }) => closed_form),
  ];
  const crown = study.local.find(({ name }) => name === "crown");
  const finding = (units: UnitSystem): string => {
    if (study.result.fate !== "rest") return unrested(study);
    if (effects.length === 0)
      return value === null
        ? `The ${what} has no value here.`
        : `The ${what} is exactly zero here, so it has no elasticities. Each input has a derivative instead.`;
    const ofCrown =
      crown?.effect && value !== null
        ? ` ${showLength(crown.step, units)} more crown changes the ${what} of ${showOutput(output, value, units, 3)} by ${crown.effect > 0 ? "+" : ""}${showOutput(output, crown.effect, units, 2)}.`
        : "";
    return `1% more ${inSentence(effects[0].input)} gives ${showNumber(Math.abs(effects[0].size), 2)}% ${effects[0].size < 0 ? "less" : "more"} ${what}, and no input matters more.${ofCrown}`;
  };
  return {
    title: `The elasticity of ${what}`,
    finding,
    caption: (units) =>
      `The percent that ${what} changes by for 1% more of each input, by simulation${output.symbol === "drift" ? " (bars) and by the closed form (ticks)" : ""}. An input that is zero has no elasticity. ${atThisShot(study, units)}`,
    methods: localMethods(study),
    dataset: localDataset(study),
    marks: () => ({
      ...barAxes(
        { label: "Elasticity (% for 1%)" },
        labels,
        sizes.map((size) => signed(size, 3)),
      ),
      marks: [
        signedBars(METHODS.engine.name, sizes),
        closedForms.some((power) => power !== null) && {
          ...{
            mark: "points",
            name: METHODS.closedForm.name,
            symbol: "line-ns",
            size: 8.75,
            width: 1,
          },
          ...{ x: closedForms, y: [...sizes.keys()] },
        },
      ],
    }),
  };
}

export function effectsChart(study: SensitivityResult): Chart {
  const effects = ranked(study, "effect");
  const { output } = study;
  const [what, isDrift] = [outputInSentence(output), output.symbol === "drift"];
  return {
    title: "What one more step does",
    finding: (units) => {
      const largest = effects.at(0);
      if (!largest) return unrested(study);
      const { input, step, size } = largest;
      const way = isDrift
        ? `to the shooter's ${size < 0 ? "left" : "right"}`
        : `${size < 0 ? "less" : "more"} ${what}`;
      return `Of these steps, ${stepText(input, step, units)} of ${inSentence(input)} does most: ${showOutput(output, Math.abs(size), units, 3)} ${way}.`;
    },
    caption: (units) =>
      `The derivative of ${what} by each input, times a round step of that input. ${isDrift ? "Positive is to the shooter's right. " : ""}${atThisShot(study, units)}`,
    methods: localMethods(study),
    dataset: localDataset(study),
    marks: (units) => ({
      ...barAxes(
        { ...scaleOf(output), label: `Change in ${what}` },
        effects.map(({ input, step }) => `${input.label}<br>${stepText(input, step, units)}`),
        effects.map(({ size }) => signed(size / outputUnit(output, units).size)),
        2.8,
      ),
      marks: [
        signedBars(
          "Effect",
          effects.map(({ size }) => size),
        ),
      ],
    }),
  };
}
