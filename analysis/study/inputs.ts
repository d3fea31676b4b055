import { namesOf } from "../maths/lists.ts";
import type { Derived } from "../model/derived/derived.ts";
import { spreadFields } from "../model/shot/hands.ts";
import { type InputName, allInputs } from "../model/shot/records/inputs.ts";
import { parametersOf } from "../model/shot/records/parameters.ts";
import type { Setup } from "../model/shot/setup.ts";
import type { Shot } from "../model/shot/shot.ts";

const OF_A_DISC: readonly InputName[] = parametersOf("disc");

/** Inputs as output names them. A parameter that is not in use is null, but a disc's is left out. */
export function inputFields(
  { values, used, constants }: Setup,
  leftOut: readonly InputName[] = [],
): Record<string, number | null> {
  const isUsed = (name: InputName): boolean => [...used, ...namesOf(constants)].includes(name);
  return Object.fromEntries(
    allInputs({ constants })
      .filter(({ name }) => !leftOut.includes(name) && (isUsed(name) || !OF_A_DISC.includes(name)))
      .map(({ name, key, field }) => [field, isUsed(name) ? values[key] : null]),
  );
}

/** The formulas and the hand behind some results, so that a file says how it was made. */
export function derivedFields({ surface, friction }: Shot, derived: Derived): object {
  const { column, solve, target, minimise, maximise, spread, samples, seed } = derived;
  const hand = spread && { ...spreadFields(spread), samples, seed };
  return { surface, friction, column, solve, target, minimise, maximise, ...hand };
}
