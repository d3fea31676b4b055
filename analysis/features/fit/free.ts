// What a fit may adjust: some of the parameters, and any constant that the plank's formulas name.

import { checkChoice, checkList, InputError } from "../../model/input-error.ts";
import {
  constantsOf,
  findInput,
  PARAMETER_INPUTS,
  shortName,
  type Input,
} from "../../model/shot/records/inputs.ts";
import {
  PARAMETERS,
  parametersOf,
  type NamesLike,
  type ShotParameter,
} from "../../model/shot/records/parameters.ts";
import { idleIn, isNamedIn } from "../../model/shot/plank-formulas.ts";
import { setUp, type Setup } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";

export type FittedName = NamesLike<{ fit: object }>;
/** Friction first, then shape. */
export const FITTED_NAMES = [...parametersOf("wax"), ...parametersOf("shape")].filter(
  (name): name is FittedName => "fit" in PARAMETERS[name],
);

export type Fitted = Input & NonNullable<ShotParameter["fit"]>;

/** Nothing is known of a constant but its first guess, so a notable change is this share of that. */
const NOTABLE_SHARE = 0.1;

function fittedConstant(input: Input, { surface }: Shot): Fitted {
  const usual = input.dimension === "length" ? PARAMETERS.crown.fit.notable : NOTABLE_SHARE;
  const notable = NOTABLE_SHARE * Math.abs(input.initial ?? 0) || usual;
  return { ...input, notable, shows: isNamedIn({ surface }, input.symbol) ? "across" : "along" };
}

function lowerCase(name: unknown): string {
  return String(name).toLowerCase();
}

/** Names may be spelt as options or as in a shot. */
export function freeInputs(given: readonly string[], shot: Shot): Fitted[] {
  checkList(given, "free");
  if (given.length === 0) throw new InputError("expected at least one parameter", "free");
  const constants = constantsOf(shot);
  const fittable = [
    ...FITTED_NAMES.map((name) => ({ ...PARAMETER_INPUTS[name], ...PARAMETERS[name].fit })),
    ...constants.map((input) => fittedConstant(input, shot)),
  ];
  const known = fittable.map(shortName);
  const free = given.map((name) => {
    const input = findInput(name, constants) ?? findInput(lowerCase(name), []);
    return fittable[known.indexOf(checkChoice(input ? shortName(input) : name, known, "free"))];
  });
  return [...new Set(free)];
}

/** The parameters that act on this plank, and could be fitted, but are not among `free`. */
export function otherInputs(free: readonly Fitted[], shot: Shot, { used }: Setup): Fitted[] {
  return freeInputs(FITTED_NAMES, {}).filter(
    ({ name }, i) =>
      used.includes(FITTED_NAMES[i]) &&
      !idleIn(shot).includes(FITTED_NAMES[i]) &&
      !free.some((input) => input.name === name),
  );
}

/** All that act on this plank, and could be fitted. */
export function fittableOn(shot: Shot): Fitted[] {
  const named = constantsOf(shot).filter(({ symbol }) => isNamedIn(shot, symbol));
  return [
    ...otherInputs([], shot, setUp(shot)),
    ...named.map((input) => fittedConstant(input, shot)),
  ];
}
