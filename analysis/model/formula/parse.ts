// Text in, a checked formula out. docs/formulas.md describes the language.

import { check, type Checked, type Context, requirePowers, sharedPowers } from "./reading/check.ts";
import { FormulaError } from "./formula-error.ts";
import { namesIn, type Term } from "./operations.ts";
import { describePowers, type Powers } from "./powers.ts";
import type { Scope } from "./scope.ts";
import { parseSyntax } from "./reading/syntax.ts";
import { type Token, tokenise } from "./reading/tokens.ts";

/** Plain data, which can be sent to a worker. */
export interface Formula {
  readonly text: string;
  /** Those of the scope that it uses, in order of first use. */
  readonly names: readonly string[];
  readonly powers: Powers;
  readonly tree: Term;
}

const RELATIONS = ["=", "<", "<=", ">", ">="] as const;

export interface Equation {
  readonly text: string;
  readonly left: Formula;
  readonly right: Formula;
  readonly relation: (typeof RELATIONS)[number];
  /** Of both sides. */
  readonly powers: Powers;
}

export interface FormulaUse {
  /** The option to blame for a fault. */
  readonly option?: string;
  readonly expected?: Powers;
  /** Begins "… must be a length": "a height". */
  readonly noun?: string;
}

function checkTokens(tokens: readonly Token[], context: Context, use: FormulaUse): Checked {
  const checked = check(parseSyntax(tokens, context), context, use.expected);
  const { expected, noun = "the formula" } = use;
  if (!expected) return checked;
  requirePowers(checked, expected, `${noun} must be ${describePowers(expected)}`, context);
  return { ...checked, powers: expected };
}

function formulaOf(text: string, tree: Term, powers: Powers): Formula {
  return { text, names: namesIn(tree), powers, tree };
}

export function parseFormula(text: string, scope: Scope, use: FormulaUse = {}): Formula {
  const context = { text, scope, option: use.option };
  const { term, powers } = checkTokens(tokenise(context), context, use);
  return formulaOf(text, term, powers);
}

/** Reads FORMULA=FORMULA, or with no =, a comparison that stands outside all brackets. */
export function parseEquation(text: string, scope: Scope, use: FormulaUse = {}): Equation {
  const context = { text, scope, option: use.option };
  const tokens = tokenise(context);
  let depth = 0;
  const outermost = tokens.filter(({ text: symbol }) => {
    depth += Number(symbol === "(") - Number(symbol === ")");
    return depth === 0 && RELATIONS.some((relation) => relation === symbol);
  });
  const equals = tokens.filter((token) => token.text === "=");
  const signs = equals.length > 0 ? equals : outermost;
  const at = signs.length === 1 ? tokens.indexOf(signs[0]) : 0;
  if (at === 0 || at === tokens.length - 1) {
    const place = signs.at(-1) ?? tokens.find((token) => token.text === "==");
    const problem = "expected one =, < or > with a formula on each side, as in y=0";
    throw new FormulaError(problem, context, place ?? { start: 0, end: text.length });
  }
  const sides = [tokens.slice(0, at), tokens.slice(at + 1)].map((side) =>
    checkTokens(side, context, use),
  );
  const { powers } = sharedPowers(sides, "the other side is", context);
  const [left, right] = sides.map(({ term, span }) =>
    formulaOf(text.slice(span.start, span.end), term, powers),
  );
  return { text, left, right, powers, relation: tokens[at].text as Equation["relation"] };
}
