// What a formula field knows of its text as it is typed.

import {
  CONSTANTS,
  describePowers,
  FormulaError,
  FUNCTIONS,
  parseEquation,
  parseFormula,
  powersOf,
  type FormulaUse,
  type Powers,
  type Scope,
} from "../../../analysis/model/formula/index.ts";
import { checkOwnName, readConstant } from "../../../analysis/model/shot/records/constants.ts";
import { attempt } from "../../app/fault.ts";
import type { Completion } from "./completing-input.tsx";

export interface Grammar extends FormulaUse {
  scope: Scope;
  isEquation?: boolean;
}

export function readFormula(
  text: string,
  { scope, isEquation, ...use }: Grammar,
): { powers?: Powers; error?: unknown } {
  try {
    return { powers: (isEquation ? parseEquation : parseFormula)(text, scope, use).powers };
  } catch (error) {
    return { error };
  }
}

export function completionsIn(scope: Scope): Completion[] {
  const constants = [...CONSTANTS].map(([name, { powers }]) => [name, powers] as const);
  return [
    ...[...new Map([...scope, ...constants])].flatMap(([text, powers]) =>
      typeof powers === "string" ? [] : [{ text, note: describePowers(powers) }],
    ),
    ...Object.entries(FUNCTIONS).map(([name, note]) => ({ text: `${name}(`, note })),
  ];
}

/** The name at fault, if all that is wrong with it is that it has no meaning yet. */
function unknownName(error: unknown): string | undefined {
  if (!(error instanceof FormulaError) || !error.problem.includes(": unknown name "))
    return undefined;
  const name = error.text.slice(error.span.start, error.span.end);
  return attempt(() => checkOwnName(name, "let")).fault ? undefined : name;
}

/** A constant for the first unknown name: a value to start from, of a dimension that the formula accepts. */
export function missingConstant(
  text: string,
  grammar: Grammar,
): { name: string; value: string } | undefined {
  const { error } = readFormula(text, grammar);
  const name = unknownName(error);
  if (name === undefined || !(error instanceof FormulaError)) return undefined;
  const before = text.slice(0, error.span.start).trimEnd();
  // Heights are a few thou, but widths and places are inches.
  const isHeight = grammar.option === "surface" && !/(\/|\b[xy]\)?\s*[-+<>]=?)$/.test(before);
  const pure = before.endsWith("^") ? "2" : "1";
  const length = isHeight ? "0.004in" : "3in";
  // While other names are unknown too, one that begins a term of a height is taken for its size.
  const isSize =
    isHeight && /(^|[-+])$/.test(before) && !/^\W*crown/.test(text.slice(error.span.end));
  const values = [...(isSize ? [length, pure] : [pure, length]), "1s", "1m/s"];
  const errorWith = (value: string): unknown => {
    const scope = new Map(grammar.scope).set(name, powersOf(readConstant(value).dimension));
    return readFormula(text, { ...grammar, scope }).error;
  };
  const fitting =
    values.find((value) => !errorWith(value)) ??
    values.find((value) => unknownName(errorWith(value)));
  return { name, value: fitting ?? pure };
}
