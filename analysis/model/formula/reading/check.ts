// Gives a formula its meaning: looks up the names, and works out the dimension of every part.

import { quoted } from "../../input-error.ts";
import { derivativeName } from "../derivative.ts";
import { FormulaError, type Source, type Span } from "../formula-error.ts";
import { COMPARISONS, CONSTANTS, isFunctionName, operation, type Term } from "../operations.ts";
import {
  combinePowers,
  describePowers,
  type Powers,
  PURE,
  samePowers,
  siUnit,
  typicalUnit,
} from "../powers.ts";
import { functionAdvice, nameAdvice, type Scope } from "../scope.ts";
import type { Syntax } from "./syntax.ts";

export type Context = Source & { readonly scope: Scope };

export interface Checked {
  readonly term: Term;
  readonly powers: Powers;
  /** True of a bare 0, and of its multiples. */
  readonly fitsAny: boolean;
  readonly span: Span;
}

type Meaning = Omit<Checked, "span">;
type Of<Kind> = Extract<Syntax, { kind: Kind }>;

const textOf = (context: Context, { start, end }: Span): string => context.text.slice(start, end);
const pure = (term: Term): Meaning => ({ term, powers: PURE, fitsAny: false });

/** Refuses a part that lacks the wanted dimension. `demand` completes "…, but ". */
export function requirePowers(
  part: Checked,
  wanted: Powers,
  demand: string,
  context: Context,
): void {
  if (part.fitsAny || samePowers(part.powers, wanted)) return;
  const text = textOf(context, part.span);
  const unit = typicalUnit(wanted);
  const lacking = combinePowers(wanted, part.powers, -1);
  const excess = combinePowers(part.powers, wanted, -1);
  const [verb, factor] =
    typicalUnit(lacking) && lacking.length >= 0 ? ["multiply", lacking] : ["divide", excess];
  const example = typicalUnit(factor) ? `, such as 1${typicalUnit(factor)}` : "";
  const advice =
    unit && /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(text)
      ? `give it a unit, as in ${text}${unit}`
      : `${verb} it by ${describePowers(factor)}${example}`;
  const problem = `${quoted(text)} is ${describePowers(part.powers)}, but ${demand}; ${advice}`;
  throw new FormulaError(problem, context, part.span);
}

/** The dimension that the parts must share: the `expected` if one has it. Otherwise a bare number is the likelier slip, so it gives way. */
export function sharedPowers(
  parts: readonly Checked[],
  relation: string,
  context: Context,
  expected?: Powers,
): Omit<Meaning, "term"> {
  const fixed = parts.filter((part) => !part.fitsAny);
  const isBare = ({ term, powers }: Checked): boolean =>
    term.kind === "number" && samePowers(powers, PURE);
  const { powers } =
    fixed.find((part) => expected && samePowers(part.powers, expected)) ??
    fixed.find((part) => !isBare(part)) ??
    fixed.at(0) ??
    parts[0];
  const demand = `${relation} ${describePowers(powers)}`;
  for (const part of parts) requirePowers(part, powers, demand, context);
  return { powers, fitsAny: fixed.length === 0 };
}

function checkName(node: Of<"name">, context: Context): Meaning {
  const { name } = node;
  const known = context.scope.get(name);
  if (typeof known === "string") {
    throw new FormulaError(`${quoted(name)} cannot be used here: ${known}`, context, node);
  }
  if (known) return { term: { kind: "name", name }, powers: known, fitsAny: false };
  const constant = CONSTANTS.get(name);
  if (constant)
    return { ...pure({ kind: "number", value: constant.value }), powers: constant.powers };
  throw new FormulaError(
    `unknown name ${quoted(name)}; ${nameAdvice(name, context.scope)}`,
    context,
    node,
  );
}

function checkDerivative({ callee, operands }: Of<"call">, context: Context): Meaning {
  const { inputs } = context.scope;
  if (!inputs)
    throw new FormulaError(
      "a derivative is of a shot's results, which cannot be used here",
      context,
      callee,
    );
  if (operands.length !== 2)
    throw new FormulaError("d takes a result and an input; write d(drift, crown)", context, callee);
  const [of, by] = operands.map((operand) => check(operand, context));
  if (by.term.kind !== "name" || !inputs.includes(by.term.name))
    throw new FormulaError(
      `expected an input, such as crown or mu, not ${quoted(textOf(context, by.span))}`,
      context,
      by.span,
    );
  const name = derivativeName(textOf(context, of.span), by.term.name);
  return {
    term: { kind: "name", name },
    powers: combinePowers(of.powers, by.powers, -1),
    fitsAny: false,
  };
}

function checkCall(node: Of<"call">, context: Context, expected?: Powers): Meaning {
  const { callee, operands } = node;
  const name = callee.text;
  if (name === "d" && (operands.length > 1 || !context.scope.has(name)))
    return checkDerivative(node, context);
  if (!isFunctionName(name))
    throw new FormulaError(functionAdvice(name, context.scope), context, callee);
  const isExtreme = name === "min" || name === "max";
  if (isExtreme !== operands.length > 1) {
    const form = isExtreme
      ? `two or more values; write ${name}(a, b)`
      : `one value; write ${name}(a)`;
    throw new FormulaError(`${name} takes ${form}`, context, callee);
  }
  const inner = isExtreme || name === "abs" ? expected : name === "sqrt" ? undefined : PURE;
  const parts = operands.map((operand) => check(operand, context, inner));
  if (isExtreme) {
    const term = parts.map((part) => part.term).reduce((a, b) => operation(name, a, b));
    return { term, ...sharedPowers(parts, `${name} compares it with`, context, expected) };
  }
  const [part] = parts;
  const term = operation(name, part.term);
  if (name === "abs") return { ...part, term };
  if (name === "sqrt") return { ...part, term, powers: combinePowers(PURE, part.powers, 0.5) };
  requirePowers(part, PURE, `${name} takes a pure number`, context);
  return pure(term);
}

/** No quantity has a use for more, and exponents must stay exact. */
const MAX_EXPONENT = 1000;

function raisedPowers(base: Checked, exponent: Checked, context: Context): Powers {
  requirePowers(exponent, PURE, "a power must be a pure number", context);
  if (samePowers(base.powers, PURE)) return PURE;
  if (exponent.term.kind !== "number") {
    requirePowers(base, PURE, "only a pure number can be raised to a power that varies", context);
    return PURE;
  }
  const powers = combinePowers(PURE, base.powers, exponent.term.value);
  if (Object.values(powers).every((n: number) => Math.abs(n) <= MAX_EXPONENT)) return powers;
  throw new FormulaError(
    `a quantity in ${siUnit(base.powers)} cannot be raised to this power; make it a pure number first`,
    context,
    exponent.span,
  );
}

function isComparison(node: Syntax): boolean {
  return node.kind === "infix" && COMPARISONS.some((operator) => operator === node.operator);
}

/** What one side is expected to be, if the whole is `expected`. A factor makes up what the `other` lacks. */
function expectedOf(
  side: "left" | "right",
  { operator }: Of<"infix">,
  expected?: Powers,
  other?: Checked,
): Powers | undefined {
  if (operator === "+" || operator === "-") return expected;
  if (operator === "^" && side === "right") return PURE;
  if (!expected || !other) return undefined;
  if (operator === "*") return combinePowers(expected, other.powers, -1);
  if (operator !== "/") return undefined;
  return side === "left"
    ? combinePowers(expected, other.powers, 1)
    : combinePowers(other.powers, expected, -1);
}

function checkInfix(node: Of<"infix">, context: Context, expected?: Powers): Meaning {
  if (isComparison(node) && (isComparison(node.left) || isComparison(node.right))) {
    throw new FormulaError("comparisons do not chain; write a < b && b < c", context, node.symbol);
  }
  const { operator } = node;
  const isLeftLast = node.left.kind === "brackets" && (operator === "*" || operator === "/");
  const early = isLeftLast ? check(node.right, context) : undefined;
  const left = check(node.left, context, expectedOf("left", node, expected, early));
  const right = early ?? check(node.right, context, expectedOf("right", node, expected, left));
  const term = operation(operator, left.term, right.term);
  switch (operator) {
    case "+":
      return { term, ...sharedPowers([left, right], "it is added to", context, expected) };
    case "-":
      return {
        term,
        ...sharedPowers([left, right], "the other side of the - is", context, expected),
      };
    case "*":
      return {
        term,
        powers: combinePowers(left.powers, right.powers, 1),
        fitsAny: left.fitsAny || right.fitsAny,
      };
    case "/":
      return { term, powers: combinePowers(left.powers, right.powers, -1), fitsAny: left.fitsAny };
    case "^":
      return { term, powers: raisedPowers(left, right, context), fitsAny: false };
    case "&&":
    case "||":
      for (const test of [left, right]) requireTest(test, context);
      return pure(term);
    default:
      sharedPowers([left, right], "it is compared with", context);
      return pure(term);
  }
}

function requireTest(test: Checked, context: Context): void {
  if (test.fitsAny || samePowers(test.powers, PURE)) return;
  const problem = `${quoted(textOf(context, test.span))} is ${describePowers(test.powers)}, not a test`;
  throw new FormulaError(`${problem}; compare it with something, as in … > 0`, context, test.span);
}

function meaningOf(node: Syntax, context: Context, expected?: Powers): Meaning {
  switch (node.kind) {
    case "number": {
      const { value, powers, hasUnit } = node.literal;
      return { term: { kind: "number", value }, powers, fitsAny: value === 0 && !hasUnit };
    }
    case "name":
      return checkName(node, context);
    case "brackets":
      return check(node.inner, context, expected);
    case "sign": {
      const inner = check(node.inner, context, expected);
      return node.isMinus ? { ...inner, term: operation("negate", inner.term) } : inner;
    }
    case "call":
      return checkCall(node, context, expected);
    case "infix":
      return checkInfix(node, context, expected);
    case "choice": {
      const [test, a, b] = [node.test, node.ifTrue, node.ifFalse].map((part) =>
        check(part, context, part === node.test ? undefined : expected),
      );
      requireTest(test, context);
      const term = operation("choose", test.term, a.term, b.term);
      return { term, ...sharedPowers([a, b], "the other choice is", context, expected) };
    }
  }
}

/** `expected` only decides which part is blamed, where two do not agree. */
export function check(node: Syntax, context: Context, expected?: Powers): Checked {
  return { ...meaningOf(node, context, expected), span: node };
}
