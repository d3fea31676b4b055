// The structure of a formula, by precedence climbing. Every part keeps its place in the text.

import { quoted } from "../../input-error.ts";
import { FormulaError, type Source, type Span } from "../formula-error.ts";
import { type Infix, isFunctionName } from "../operations.ts";
import type { Literal } from "./literal.ts";
import type { Token } from "./tokens.ts";

const MAX_DEPTH = 50;

type Shape =
  | { kind: "number"; literal: Literal }
  | { kind: "name"; name: string }
  | { kind: "brackets"; inner: Syntax }
  | { kind: "sign"; isMinus: boolean; inner: Syntax }
  | { kind: "call"; callee: Token; operands: Syntax[] }
  | { kind: "infix"; operator: Infix; symbol: Span; left: Syntax; right: Syntax }
  | { kind: "choice"; test: Syntax; ifTrue: Syntax; ifFalse: Syntax };
export type Syntax = Shape & Span;

/** From the loosest to the tightest. A sign binds just less than a power: −x² is −(x²). */
const LEVELS = ["?", "||", "&&", "== !=", "< <= > >=", "+ -", "* /", "^"];
const POWER = LEVELS.length - 1;
const levelOf = (text: string): number => LEVELS.findIndex((all) => all.split(" ").includes(text));

const MISPLACED = new Map([
  ["=", "unexpected =; write == to compare"],
  [")", "this bracket was never opened; remove it"],
  [":", "this : has no ? before it; write test ? a : b"],
  [",", "a comma belongs only inside min(…) or max(…); write decimals with a point"],
  ["and", 'write && for "and", and || for "or"'],
  ["or", 'write && for "and", and || for "or"'],
  ["if", "write a choice as test ? a : b"],
]);

export function parseSyntax(tokens: readonly Token[], source: Source): Syntax {
  let at = 0;
  const refuse = (problem: string, span: Span): never => {
    throw new FormulaError(problem, source, span);
  };
  const take = (text: string): boolean => tokens.at(at)?.text === text && ++at > 0;
  const from = ({ start }: Span, shape: Shape): Syntax => {
    return { ...shape, start, end: tokens[at - 1].end };
  };

  /** For a token that follows a whole value, and cannot. */
  function refuseNext(): never {
    const [before, token] = [tokens[at - 1], tokens[at]];
    const isUnit = before.kind === "number" && !before.literal.hasUnit && token.kind === "name";
    const missing = `expected an operator between ${quoted(before.text)} and ${quoted(token.text)}; write * to multiply${isUnit ? ", or use a unit such as in, mm, thou, deg or s" : ""}`;
    return refuse(MISPLACED.get(token.text) ?? missing, token);
  }

  function close(bracket: Token): void {
    if (at === tokens.length) refuse("this bracket is never closed; add a )", bracket);
    if (!take(")")) refuseNext();
  }

  function value(depth: number): Syntax {
    const last = tokens[at - 1];
    const token =
      tokens.at(at++) ?? refuse(`expected a number or a name after ${quoted(last.text)}`, last);
    const { text } = token;
    if (depth > MAX_DEPTH)
      refuse(`a formula may be nested at most ${String(MAX_DEPTH)} deep; simplify it`, token);
    if (token.kind === "number") return from(token, { kind: "number", literal: token.literal });
    if (text === "+" || text === "-")
      return from(token, { kind: "sign", isMinus: text === "-", inner: part(POWER, depth + 1) });
    if (text === "(") {
      const inner = part(0, depth + 1);
      close(token);
      return from(token, { kind: "brackets", inner });
    }
    if (text === "=") refuse("unexpected =; write == to compare", token);
    if (token.kind !== "name") refuse(`expected a number or a name before ${quoted(text)}`, token);
    const bracket = tokens[at];
    if (!take("(")) {
      if (isFunctionName(text)) refuse(`${text} is a function; write ${text}(…)`, token);
      return from(token, { kind: "name", name: text });
    }
    const operands = [part(0, depth + 1)];
    while (take(",")) operands.push(part(0, depth + 1));
    close(bracket);
    return from(token, { kind: "call", callee: token, operands });
  }

  /** As much as binds at least as tightly as `loosest`. A long sum is flat, and adds no depth. */
  function part(loosest: number, depth: number): Syntax {
    let left = value(depth);
    while (at < tokens.length && levelOf(tokens[at].text) >= loosest) {
      const symbol = tokens[at++];
      const level = levelOf(symbol.text);
      if (symbol.text === "?") {
        const ifTrue = part(0, depth + 1);
        if ([undefined, ")", ","].includes(tokens.at(at)?.text))
          refuse("this ? has no : to go with it; write test ? a : b", symbol);
        if (!take(":")) refuseNext();
        left = from(left, { kind: "choice", test: left, ifTrue, ifFalse: part(0, depth + 1) });
      } else {
        const right = level === POWER ? part(POWER, depth + 1) : part(level + 1, depth);
        left = from(left, { kind: "infix", operator: symbol.text as Infix, symbol, left, right });
      }
    }
    return left;
  }

  const whole = part(0, 0);
  return at < tokens.length ? refuseNext() : whole;
}
