// A user's formula as a graph. Whatever could be stepped over is noted on the way:
//   a switch, which is the sign of a comparison, abs, min or max. It is held through each step;
//   a pace, which bounds how far the argument of a smooth function may move in one step.

import { type Operator, type Term } from "../../model/formula/operations.ts";
import type { PlankFormula } from "../../model/shot/plank-formulas.ts";
import * as functions from "../compiler/functions.ts";
import { abs, add, div, ifEqual, ifLess, isLess, max, mul, neg, not } from "../compiler/graph.ts";
import { pick, sign, sub, type Value } from "../compiler/graph.ts";
import { input } from "../compiler/link.ts";

export interface Sign {
  /** −1, 0 or 1. */
  readonly mode: Value;
  /** 1 where the mode is 0 along a line, and not over an area. */
  readonly isOnEdge: Value;
}

/** Each is told whether the formula is on that branch, as `isActive`. */
export interface Watcher {
  signOf(a: Value, b: Value, isActive: Value): Sign;
  /** `argument` may change by `room` in a step. */
  limit?(argument: Value, room: Value, isActive: Value): void;
  /** The formula has no value where `argument` is negative. */
  require?(argument: Value, isActive: Value): void;
}

/** For the value at a point, where no step is taken. */
export const UNWATCHED: Watcher = { signOf: (a, b) => ({ mode: sign(sub(a, b)), isOnEdge: 0 }) };

export type Place = Readonly<Record<"x" | "y" | "speed", Value>>;

/** Radians of a wave in one step. */
const WAVE_ROOM = 3;
/** Up to this, a whole power has no bump that the error estimate could miss. */
const GENTLE_POWER = 4;

/** `share` is 0, ½ or 1. The other branch is not used, and need not have a value. */
const blend = (share: Value, yes: Value, no: Value): Value =>
  ifEqual(share, 1, yes, ifEqual(share, 0, no, mul(0.5, add(yes, no))));

const COMPARISONS: Partial<Record<Operator, (mode: Value) => Value>> = {
  "<": (mode) => isLess(mode, 0),
  ">": (mode) => isLess(0, mode),
  "<=": (mode) => not(isLess(0, mode)),
  ">=": (mode) => not(isLess(mode, 0)),
  "==": (mode) => not(abs(mode)),
  "!=": abs,
};

export function graphOf(formula: PlankFormula, place: Place, watcher: Watcher): Value {
  const names = new Map<string, Value>(Object.entries(place));
  for (const { symbol, key } of formula.inputs) names.set(symbol, input(key));

  function smooth(operator: Operator, a: Value, b: Value, isActive: Value): Value {
    const limit = (argument: Value, room: Value): void => watcher.limit?.(argument, room, isActive);
    const twice = (value: Value): Value => mul(2, abs(value));
    // A divisor that is huge is mostly an exponential, which has a limit of its own.
    const limitDivisor = (by: Value): void => {
      limit(by, mul(abs(by), add(1, mul(1 / 8, max(0, functions.binaryExponent(by))))));
    };
    const limitExponent = (of: Value): void => {
      limit(of, add(2, mul(1.5, abs(of))));
    };
    switch (operator) {
      case "/":
        limitDivisor(b);
        return div(a, b);
      case "exp":
        limitExponent(a);
        return functions.exp(a);
      case "atan":
        limit(a, mul(0.7, add(1, abs(a))));
        return functions.atan(a);
      case "log":
      case "sqrt":
        limit(a, twice(a));
        watcher.require?.(a, isActive);
        return operator === "log" ? functions.log(a) : functions.root(a);
      case "sin":
      case "cos":
      case "j0":
      case "j1":
        limit(a, WAVE_ROOM);
        return functions[operator](a);
      case "tan":
        return smooth("/", smooth("sin", a, 0, isActive), functions.cos(a), isActive);
      case "^": {
        const isWhole = typeof b === "number" && Number.isInteger(b);
        if (isWhole && b < 0) return smooth("/", 1, smooth("^", a, -b, isActive), isActive);
        if (isWhole && b <= GENTLE_POWER) return functions.pow(a, b);
        // Below a square, the slope is infinitely steep or curved at 0. Above, a high power makes a narrow bump.
        const highRoom = add(
          div(mul(2 * GENTLE_POWER, max(1, abs(a))), b),
          mul(0.75, max(0, sub(1, abs(a)))),
        );
        limit(a, ifLess(b, 2, ifEqual(b, 1, highRoom, twice(a)), highRoom));
        limit(b, div(add(3, twice(mul(b, functions.log(a)))), abs(functions.log(a))));
        watcher.require?.(a, mul(isActive, not(functions.isWhole(b))));
        return functions.pow(a, b);
      }
      default:
        return { "+": add, "-": sub, "*": mul, negate: neg }[operator as "+"](a, b);
    }
  }

  /** 1 or 0. On the very edge of a height's two branches it is ½, so that neither slope is preferred. */
  function truthOf(term: Term, isActive: Value): Value {
    const { operator, operands = [] } = term.kind === "operation" ? term : {};
    if (operator === "&&" || operator === "||") {
      const [a, b] = operands.map((operand) => truthOf(operand, isActive));
      return operator === "&&" ? ifLess(a, b, a, b) : max(a, b);
    }
    const compare = operator && COMPARISONS[operator];
    const [a, b = 0] = (compare ? operands : [term]).map((each) => valueOf(each, isActive));
    const { mode, isOnEdge } = watcher.signOf(a, b, isActive);
    if (!compare || operator === "==" || operator === "!=") return (compare ?? abs)(mode);
    return formula.option === "surface" ? pick(isOnEdge, 0.5, compare(mode)) : compare(mode);
  }

  function valueOf(term: Term, isActive: Value): Value {
    if (term.kind === "number") return term.value;
    if (term.kind === "name") return names.get(term.name) ?? NaN;
    const { operator, operands } = term;
    if (operator === "&&" || operator === "||" || COMPARISONS[operator])
      return truthOf(term, isActive);
    if (operator === "choose") {
      const share = truthOf(operands[0], isActive);
      const yes = valueOf(operands[1], mul(isActive, isLess(0, share)));
      return blend(share, yes, valueOf(operands[2], mul(isActive, isLess(share, 1))));
    }
    const [a, b = 0] = operands.map((operand) => valueOf(operand, isActive));
    if (operator !== "abs" && operator !== "min" && operator !== "max")
      return smooth(operator, a, b, isActive);
    const { mode } = watcher.signOf(a, b, isActive);
    if (operator === "abs") return mul(mode, a);
    return blend(mul(0.5, add(1, operator === "max" ? mode : neg(mode))), a, b);
  }

  return valueOf(formula.tree, 1);
}
