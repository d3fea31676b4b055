// Whatever a study can vary, solve for or fit: a parameter, or a constant of the user's.

import { powersOf, type Powers } from "../../formula/powers.ts";
import { InputError, listed, quoted, withOption } from "../../input-error.ts";
import { nearestName } from "../../near-miss.ts";
import { fieldName, formulaName, type Parameter } from "../../parameter.ts";
import { formatQuantity, parseQuantity } from "../../quantity.ts";
import type { Dimension } from "../../units.ts";
import { constantOf, formatConstant, readConstant } from "./constants.ts";
import { mapParameters, PARAMETER_NAMES, type ParameterName, PARAMETERS } from "./parameters.ts";
import type { Shot } from "../shot.ts";

export type InputName = ParameterName | (string & {});

/** Where its values are kept. The prefix keeps a user's names apart from ours. */
export type ConstantKey = `let ${string}`;
export type InputKey = ParameterName | ConstantKey;

export interface Input extends Parameter {
  /** In the library. */
  readonly name: InputName;
  readonly key: InputKey;
  /** In formulas. */
  readonly symbol: string;
  /** In JSON and CSV. */
  readonly field: string;
  readonly powers: Powers;
}

export const PARAMETER_INPUTS = mapParameters((name): Input => {
  const record = PARAMETERS[name];
  const [symbol, field] = [formulaName(record), fieldName(record)];
  return { ...record, name, key: name, symbol, field, powers: powersOf(record.dimension) };
});

export function isParameterName(name: unknown): name is ParameterName {
  return typeof name === "string" && Object.hasOwn(PARAMETERS, name);
}

/** Far enough inside the doubles that sums of ends cannot overflow. */
const CONSTANT_RANGE = [-1e300, 1e300] as const;

export function constantInput(name: string, dimension: Dimension, value = 0): Input {
  const size = Math.abs(value) || 1;
  return {
    ...{ name, key: `let ${name}`, symbol: name, field: fieldName({ option: name, dimension }) },
    ...{ option: "let", label: name, dimension, range: CONSTANT_RANGE, initial: value },
    powers: powersOf(dimension),
    slider: [value - size, value + size, size / 100],
    help: "a constant of your own",
  };
}

/** Each has the value given as its `initial`. */
export function constantsOf(shot: Pick<Shot, "let">): Input[] {
  return Object.entries(shot.let ?? {}).map(([name, given]) => {
    const { value, dimension } = readConstant(given);
    return constantInput(name, dimension, value);
  });
}

/** Every parameter, and then a setup's constants. */
export function allInputs({ constants }: { constants: readonly Input[] }): Input[] {
  return [...Object.values(PARAMETER_INPUTS), ...constants];
}

export function inputsOf(shot: Pick<Shot, "let">): Input[] {
  return allInputs({ constants: constantsOf(shot) });
}

/** A parameter may be spelt as in the library, as an option or as in a formula. */
export function findInput(name: unknown, constants: readonly Input[]): Input | undefined {
  return (
    constants.find((input) => input.name === name) ??
    Object.values(PARAMETER_INPUTS).find((input) =>
      [input.name, input.option, input.symbol].some((spelling) => spelling === name),
    )
  );
}

export function inputOf(shot: Pick<Shot, "let">, name: unknown, option?: string): Input {
  if (isParameterName(name)) return PARAMETER_INPUTS[name];
  const constants = constantsOf(shot);
  const input = findInput(name, constants);
  if (input) return input;
  const known = [...PARAMETER_NAMES, ...constants.map(({ symbol }) => symbol)];
  const meant = nearestName(String(name), known);
  throw new InputError(
    `expected ${listed([...known, "a name given to let"])}, not ${quoted(name)}${meant ? `; did you mean ${meant}?` : ""}`,
    option,
  );
}

/** What the command and JSON call it: `mu-slope`, or a constant's own name. */
export function shortName({ name, option }: Input): string {
  return isParameterName(name) ? option : name;
}

export function parseValue({ option, dimension }: Input, text: string): number {
  if (text.includes(":"))
    throw new InputError(`expected one value, not ${quoted(text)}; a range is for sweep`, option);
  return withOption(option, () => parseQuantity(text, dimension));
}

export function formatValue({ name, dimension }: Input, value: number): string {
  return (isParameterName(name) ? formatQuantity : formatConstant)(value, dimension);
}

/** The option that sets an input to a value, a range or a list. */
export function optionFor({ name, option }: Input, text: string): [option: string, text: string] {
  return [option, isParameterName(name) ? text : `${name}=${text}`];
}

/** The shot with some inputs set, in SI. */
export function withInputs(shot: Shot, values: readonly (readonly [Input, number])[]): Shot {
  return values.reduce<Shot>(
    (changed, [{ name, dimension }, value]) =>
      isParameterName(name)
        ? { ...changed, [name]: value }
        : { ...changed, let: { ...changed.let, [name]: constantOf(value, dimension) } },
    shot,
  );
}

/** Takes each name that a study varies and a formula mentions, if it is new, for a pure number. */
export function withImpliedConstants(
  shot: Shot,
  varied: readonly unknown[],
  formulas: readonly unknown[] = [],
): Shot {
  const { let: declared, ...settings } = Object(shot) as Shot;
  const mentioned: unknown[] =
    JSON.stringify([
      Object.values(settings).filter((value) => typeof value === "string"),
      formulas,
    ]).match(/[A-Za-z]\w*/g) ?? [];
  const constants = constantsOf({ let: declared });
  const implied = varied.filter((name) => mentioned.includes(name) && !findInput(name, constants));
  return implied.length === 0
    ? shot
    : withInputs(
        shot,
        implied.map((name) => [constantInput(String(name), "ratio"), 0]),
      );
}
