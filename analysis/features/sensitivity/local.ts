// How drift, or any output, answers a small change in each input, at one shot.

import { clamp } from "../../maths/elementary.ts";
import { shownUnit } from "../../model/quantity.ts";
import {
  PARAMETER_INPUTS,
  withInputs,
  type Input,
  type InputName,
} from "../../model/shot/records/inputs.ts";
import { RESULTS } from "../../model/shot/records/outputs.ts";
import {
  PARAMETER_NAMES,
  PARAMETERS,
  type ShotParameter,
} from "../../model/shot/records/parameters.ts";
import type { Setup } from "../../model/shot/setup.ts";
import { setUpShot } from "../../model/shot/release.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { strengthOf } from "../../study/shot.ts";
import { explainedAt, explaining } from "./explained.ts";

export interface LocalEffect {
  name: InputName;
  /** In SI. */
  value: number;
  /** SI units of the output for each of the input. Null if the weight does not come to rest. */
  derivative: number | null;
  /** The percent that the output changes by for 1% more of the input. Null if either is zero. */
  elasticity: number | null;
  /** The closed form's elasticity. Null where the closed form does not apply. */
  closed_form: number | null;
  /** A round amount of the input, in SI, and derivative × step. */
  step: number;
  effect: number | null;
  /** The same, if the output is a length. */
  effect_m: number | null;
}

const INPUTS = PARAMETER_NAMES.flatMap((name) => {
  const { effect } = PARAMETERS[name] as ShotParameter;
  return effect ? [{ name, ...effect }] : [];
}).sort((a, b) => a.place - b.place);
/** Of a round step. With the tolerance below, this leaves five good digits or more. */
const DIFFERENCE_SHARE = 1e-3;
const TIGHT_TOLERANCE = 1e-13;

/** A power of ten, from a hundredth to a tenth of the value. */
function roundStep({ initial = 0, dimension }: Input): number {
  const { size } = shownUnit(dimension, "inches");
  return (
    size * Number((Math.abs(initial / size) || 0.01).toExponential().replace(/^[\d.]+/, "0.1"))
  );
}

/** A central difference, or a one-sided one where a limit or an edge is in the way. */
function derivativeOf(
  shot: Shot,
  of: string | undefined,
  input: Input,
  value: number,
  step: number,
  { values, equipment }: Setup,
): number | null {
  const limits: Record<string, number[] | undefined> = {
    offset: [-values.width / 2, values.width / 2],
    baseRadius: [input.range[0], equipment.radius],
  };
  const [least, most] = limits[input.key] ?? input.range;
  const points = [-1, 0, 1]
    .map((side) => clamp(value + side * DIFFERENCE_SHARE * step, least, most))
    .flatMap((at) => {
      const { value: found, result } = explainedAt(withInputs(shot, [[input, at]]), of);
      return result.fate === "rest" && found !== null ? [{ at, found }] : [];
    });
  const [low, high] = [points.at(0), points.at(-1)];
  return low && high && high.at > low.at ? (high.found - low.found) / (high.at - low.at) + 0 : null;
}

/** The speed is held if the shot names one. Otherwise the distance is, however it was given. */
export function localEffects(given: Shot, of?: string): LocalEffect[] {
  const setup = setUpShot(given);
  const holdsSpeed = given.speed !== undefined;
  const distance = holdsSpeed
    ? undefined
    : Math.min(PARAMETERS.distance.range[1], strengthOf(setup).distance);
  const shot = {
    ...given,
    wax: undefined,
    mu: setup.used.includes("mu") ? setup.values.mu : undefined,
    short: undefined,
    distance,
    tolerance: TIGHT_TOLERANCE,
  };
  const { values, used, constants } = setUpShot(shot);
  const { value: found, result } = explainedAt(shot, of);
  const { output } = explaining(of, setup);
  const inputs = [
    ...INPUTS.filter(
      ({ name }) => used.includes(name) && (name !== "spin" || given.spinModel === "coupled"),
    ).map(({ name, ...effect }) => ({
      input: PARAMETER_INPUTS[name],
      ...effect,
    })),
    ...constants.map((input) => ({ input, step: roundStep(input), power: undefined })),
  ];
  return inputs.map(({ input, step, power }) => {
    const { name, key } = input;
    const value = values[key];
    const derivative =
      result.fate === "rest" ? derivativeOf(shot, of, input, value, step, setup) : null;
    const elasticity =
      derivative !== null && value !== 0 && found ? (derivative * value) / found : null;
    // At a fixed speed the distance itself goes as 1/μ.
    const closedPower = name === "mu" && holdsSpeed ? -2 : power;
    const hasClosedForm =
      output === RESULTS.drift && result.closed_form_m !== null && elasticity !== null;
    const effect = derivative === null ? null : derivative * step;
    return {
      ...{ name, value, derivative, elasticity },
      closed_form: hasClosedForm ? (closedPower ?? null) : null,
      ...{ step, effect, effect_m: output.dimension === "length" ? effect : null },
    };
  });
}
