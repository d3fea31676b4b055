// The formulas that give a plank its shape and its friction, and what they may name.

import { equipmentOf } from "../equipment/equipment.ts";
import {
  type Formula,
  LENGTH,
  parseFormula,
  type Powers,
  PURE,
  type Scope,
  type Term,
} from "../formula/index.ts";
import { namesIn } from "../formula/operations.ts";
import { type Input, inputsOf, isParameterName } from "./records/inputs.ts";
import { type ParameterName, parametersOf } from "./records/parameters.ts";
import { type Shot, SURVEYED } from "./shot.ts";

export const PLANK_USES = {
  surface: { noun: "a height", expected: LENGTH },
  friction: { noun: "μ", expected: PURE },
};
export type PlankOption = keyof typeof PLANK_USES;

/** Its names are x, y, speed and the symbols of its inputs. */
export interface PlankFormula extends Formula {
  readonly option: PlankOption;
  readonly inputs: readonly Pick<Input, "symbol" | "key" | "dimension">[];
}

const OF_THE_TABLE: readonly ParameterName[] = parametersOf("size", "shape", "wax");
const NOT_OF_THE_TABLE =
  "the plank is the same however the weight is released; use x and y for the place on it";

export function substituted(term: Term, meanings: ReadonlyMap<string, Term>): Term {
  if (term.kind === "name") return meanings.get(term.name) ?? term;
  if (term.kind === "number") return term;
  return { ...term, operands: term.operands.map((operand) => substituted(operand, meanings)) };
}

const HALF_WIDTH = parseFormula("width/2", new Map([["width", LENGTH]])).tree;

type WhyReplaced = (name: ParameterName) => string | undefined;

/** In friction, `speed` is the weight's at that moment. `whyReplaced` says why a parameter has no value, if a grid has taken its place. */
export function plankScope(option: PlankOption, shot: Shot, whyReplaced: WhyReplaced): Scope {
  const whyRefused = (name: ParameterName): string | undefined => {
    if (name === "speed" && option === "friction") return undefined;
    if (!OF_THE_TABLE.includes(name)) return NOT_OF_THE_TABLE;
    const replaced = whyReplaced(name);
    return replaced && `it ${replaced}`;
  };
  const scope = new Map<string, Powers | string>(
    ["x", "y", "half_width", "radius"].map((name) => [name, LENGTH]),
  );
  for (const { key, symbol, powers } of inputsOf(shot)) {
    const refusal = isParameterName(key) ? whyRefused(key) : undefined;
    scope.set(symbol, refusal ?? powers);
  }
  return scope;
}

export function parsePlankFormula(
  option: PlankOption,
  text: string,
  shot: Shot,
  whyReplaced: WhyReplaced,
): PlankFormula {
  const meanings = new Map<string, Term>([
    ["half_width", HALF_WIDTH],
    ["radius", { kind: "number", value: equipmentOf(shot).radius }],
  ]);
  const formula = parseFormula(text, plankScope(option, shot, whyReplaced), {
    option,
    ...PLANK_USES[option],
  });
  const tree = substituted(formula.tree, meanings);
  const names = namesIn(tree);
  return {
    ...formula,
    tree,
    names,
    option,
    inputs: inputsOf(shot)
      .filter(({ symbol }) => symbol !== "speed" && names.includes(symbol))
      .map(({ symbol, key, dimension }) => ({ symbol, key, dimension })),
  };
}

/** Whether either formula has this name in it. */
export function isNamedIn({ surface, friction }: Pick<Shot, PlankOption>, name: string): boolean {
  return [surface, friction].join().split(/\W+/).includes(name);
}

/** The parameters that a formula has taken the place of, and that neither formula names. */
export function idleIn(shot: Pick<Shot, PlankOption>): ParameterName[] {
  const replaced = [
    ...(shot.surface === undefined ? [] : SURVEYED),
    ...(shot.friction === undefined ? [] : (["mu"] as const)),
  ];
  return replaced.filter((name) => !isNamedIn(shot, name));
}
