// The names that a formula may use, and what to say about one that it may not.

import { listed, quoted } from "../input-error.ts";
import { nearestName } from "../near-miss.ts";
import { DIMENSIONS } from "../units.ts";
import { CONSTANTS, FUNCTIONS } from "./operations.ts";
import type { Powers } from "./powers.ts";

/** The dimension of each name, or the reason that it cannot be used here. */
export type Scope = ReadonlyMap<string, Powers | string> & {
  /** Those that a result may be differentiated by. */
  readonly inputs?: readonly string[];
};

const MAX_LISTED_NAMES = 30;

export function nameAdvice(name: string, scope: Scope): string {
  const usable = [...scope].flatMap(([known, powers]) =>
    typeof powers === "string" ? [] : [known],
  );
  const names = [...new Set([...usable, ...CONSTANTS.keys()])];
  const withoutUnit = name.replace(/(_(m|s|rad|kg)\d?)+$/, "");
  const near = nearestName(name, names) ?? nearestName(withoutUnit, names);
  if (near !== undefined) return `did you mean ${near}?`;
  if (name === "e") return "write exp(…) for a power of e";
  if (Object.values(DIMENSIONS).some(({ units }) => Object.hasOwn(units, name)))
    return `a unit follows a number, as in 1${name}`;
  return `expected ${listed(names.length > MAX_LISTED_NAMES ? [...names.slice(0, MAX_LISTED_NAMES), "another"] : names)}. A constant of your own needs a value from let, such as ${name}=2`;
}

const OTHER_LANGUAGES = new Map([
  ["ln", "log(a)"],
  ["log10", "log(a)/log(10)"],
  ["pow", "a^b"],
  ["hypot", "sqrt(a^2 + b^2)"],
  ["arctan", "atan(a)"],
  ["if", "test ? a : b"],
]);

export function functionAdvice(name: string, scope: Scope): string {
  if (scope.has(name) || CONSTANTS.has(name))
    return `${name} is not a function; write ${name}*(…) to multiply`;
  const near = nearestName(name, Object.keys(FUNCTIONS));
  const instead = OTHER_LANGUAGES.get(name);
  const advice = instead
    ? `write ${instead}`
    : `${near ? `did you mean ${near}? The` : "the"} functions are ${listed(Object.keys(FUNCTIONS), "and")}`;
  return `unknown function ${quoted(name)}; ${advice}`;
}
