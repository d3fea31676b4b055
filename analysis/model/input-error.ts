import { groupDigits } from "../maths/decimal.ts";
import type { UnitSystem } from "./units.ts";

/** Text that quotes a length is given for each system of units. */
export type Wording = string | ((units: UnitSystem) => string);

/** Input that cannot be used. The message names the cause, in inches, and is fit to show as it is. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The option at fault, spelt as on the command line without its dashes. */
  readonly option: string | undefined;
  /** The message without the option's name. */
  readonly problem: string;
  readonly problemIn: Readonly<Record<UnitSystem, string>>;
  /** The cell of a table that is at fault, counted from 1, and the message without its place. */
  cell?: { line: number; column: number; problem: string };

  constructor(wording: Wording, option?: string) {
    const word = typeof wording === "string" ? () => wording : wording;
    const problem = word("inches");
    super(named(option, problem));
    this.option = option;
    this.problem = problem;
    this.problemIn = { inches: problem, metric: word("metric") };
  }
}

function named(option: string | undefined, problem: string): string {
  return option === undefined ? problem : `${option}: ${problem}`;
}

/** Runs `read`, and throws what `recast` makes of any bad input that it meets, now or in a promise. */
export function recasting<T>(read: () => T, recast: (error: InputError) => InputError): T {
  const rethrow = (error: unknown): never => {
    throw error instanceof InputError ? recast(error) : error;
  };
  try {
    const result = read();
    return result instanceof Promise ? (result.catch(rethrow) as T) : result;
  } catch (error) {
    return rethrow(error);
  }
}

/** Lays any bad input that `read` meets to `option`. */
export function withOption<T>(option: string, read: () => T): T {
  return recasting(read, (error) =>
    error.option === option ? error : new InputError((units) => error.problemIn[units], option),
  );
}

/** Says where any bad input that `read` meets was found. A costly `place` may be a function. */
export function withLocation<T>(place: string | (() => string), read: () => T): T {
  return recasting(read, (error) => {
    const where = typeof place === "string" ? place : place();
    const located = new InputError((units) => `${where}: ${messageOf(error, units)}`);
    return error.cell ? Object.assign(located, { cell: error.cell }) : located;
  });
}

const MAX_QUOTE_LENGTH = 60;

/** A user's value as a message quotes it: on one line, and cut short if long. */
export function quoted(value: unknown): string {
  if (typeof value !== "string")
    return typeof value === "object" && value ? "an object" : String(value);
  return JSON.stringify(
    value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}…` : value,
  );
}

export function listed(words: readonly string[], conjunction = "or"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${conjunction} ${words[words.length - 1]}`;
}

export function checkChoice<T extends string>(
  value: unknown,
  choices: readonly T[],
  option?: string,
): T {
  const choice = choices.find((known) => known === value);
  if (choice === undefined)
    throw new InputError(`expected ${listed(choices)}, not ${quoted(value)}`, option);
  return choice;
}

export function checkWhole(value: unknown, least: number, most: number, option?: string): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most)
    return value + 0;
  const range = `${groupDigits(least)} to ${groupDigits(most)}`;
  throw new InputError(`expected a whole number from ${range}, not ${quoted(value)}`, option);
}

export function checkList(value: unknown, option: string): void {
  if (!Array.isArray(value)) throw new InputError(`expected a list, not ${quoted(value)}`, option);
}

export function messageOf(error: unknown, units: UnitSystem = "inches"): string {
  if (error instanceof InputError) return named(error.option, error.problemIn[units]);
  return error instanceof Error ? error.message : String(error);
}
