import type { Derived } from "../model/derived/derived.ts";
import { spreadFields } from "../model/shot/hands.ts";
import { PARAMETER_INPUTS, type InputName } from "../model/shot/records/inputs.ts";
import type { Setup } from "../model/shot/setup.ts";
import type { Shot } from "../model/shot/shot.ts";

/** Inputs as output names them. A parameter that is not in use is null. */
export function inputFields(
  { values, used, constants }: Setup,
  leftOut: readonly InputName[] = [],
): Record<string, number | null> {
  const isUsed = (name: InputName): boolean =>
    [...used, ...constants.map((each) => each.name)].includes(name);
  return Object.fromEntries(
    [...Object.values(PARAMETER_INPUTS), ...constants]
      .filter(({ name }) => !leftOut.includes(name))
      .map(({ name, key, field }) => [field, isUsed(name) ? values[key] : null]),
  );
}

/** The formulas and the hand behind some results, so that a file says how it was made. */
export function derivedFields({ surface, friction }: Shot, derived: Derived): object {
  const { column, solve, target, minimise, maximise, spread, samples, seed } = derived;
  const hand = spread && { ...spreadFields(spread), samples, seed };
  return { surface, friction, column, solve, target, minimise, maximise, ...hand };
}
