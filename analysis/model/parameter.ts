// A number that users may set. Its option, slider, link key, column and label come from its record.

import type { Source } from "./equipment/facts.ts";
import { InputError, quoted, withOption } from "./input-error.ts";
import { showQuantity, parseQuantity, formatQuantity } from "./quantity.ts";
import { type Dimension, DIMENSIONS } from "./units.ts";

/** In SI. */
export type Slider = readonly [from: number, to: number, step: number];

export interface Parameter {
  /** On the command line and in links. */
  readonly option: string;
  readonly label: string;
  readonly dimension: Dimension;
  /** The supported range, in SI. */
  readonly range: readonly [number, number];
  /** In SI. Left out where there is no default, or it depends on other settings. */
  readonly initial?: number;
  /** The span worth exploring. */
  readonly slider: Slider;
  readonly help: string;
  readonly source?: Source;
}

/** Its name in a formula. */
export function formulaName({ option }: Pick<Parameter, "option">): string {
  return option.replaceAll("-", "_");
}

/** Its name in JSON and CSV, which ends in its SI unit. */
export function fieldName(parameter: Pick<Parameter, "option" | "dimension">): string {
  return formulaName(parameter) + DIMENSIONS[parameter.dimension].suffix;
}

export function checkValue({ option, dimension, range }: Parameter, value: unknown): number {
  if (typeof value !== "number" || !Number.isFinite(value)) {
    throw new InputError(`expected a finite number, not ${quoted(value)}`, option);
  }
  if (value >= range[0] && value <= range[1]) return value + 0;
  throw new InputError((units) => {
    const [least, most, given] = [...range, value].map((si) =>
      showQuantity(si, dimension, units, 9),
    );
    return `expected ${least} to ${most}, not ${given}`;
  }, option);
}

type Records<Name extends string> = Readonly<Record<Name, Parameter>>;

/** The values of those that are among the options. */
export function parseParameters<Name extends string>(
  parameters: Records<Name>,
  options: readonly (readonly [option: string, text: string])[],
): Partial<Record<Name, number>> {
  const values = Object.entries<Parameter>(parameters).flatMap(([name, { option, dimension }]) =>
    options
      .filter(([given]) => given === option)
      .map(([, text]) => [name, withOption(option, () => parseQuantity(text, dimension))]),
  );
  return Object.fromEntries(values) as Partial<Record<Name, number>>;
}

/** The options that `parseParameters` reads back as the same values. */
export function formatParameters<Name extends string>(
  parameters: Records<Name>,
  values: Partial<Record<NoInfer<Name>, number>>,
): [option: string, text: string][] {
  return Object.entries<Parameter>(parameters).flatMap(([name, { option, dimension }]) => {
    const value = values[name as Name];
    return value === undefined ? [] : [[option, formatQuantity(value, dimension)]];
  });
}
