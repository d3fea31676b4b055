import { findInput } from "./records/inputs.ts";
import type { Setup } from "./setup.ts";

/** Each input of a table's uncertainty that acts on this plank, with its place there and its fitted value. */
export function uncertainInputs({ uncertainty, constants, used, values }: Setup) {
  return (uncertainty?.names ?? []).flatMap((name, place) => {
    const [input, value] = [findInput(name, constants), uncertainty?.values[place] ?? NaN];
    const acts = input && (constants.includes(input) || used.some((each) => each === input.name));
    return acts ? { input, place, value, isFitted: values[input.key] === value } : [];
  });
}
