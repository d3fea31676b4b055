// Bounds on a formula over a box of values, by interval arithmetic (Moore, 1966). They ignore rounding.

import { OPERATIONS, type Operator, type Term } from "./operations.ts";

/** NaN where the formula may have no value. */
export type Interval = readonly [low: number, high: number];

const UNKNOWN: Interval = [NaN, NaN];
const hull = (...values: number[]): Interval => [Math.min(...values), Math.max(...values)];
const holds = ([low, high]: Interval, value: number): boolean => low <= value && value <= high;
const truthOf = (a: Interval): Interval => (holds(a, 0) ? [0, Number(a[0] < a[1])] : [1, 1]);

function bound(operator: Operator, a: Interval, b: Interval, c: Interval): Interval {
  const f = OPERATIONS[operator];
  const corners = (): Interval =>
    hull(...a.flatMap((first) => b.map((second) => f(first, second, 0))));
  if (Number.isNaN(a[0])) return UNKNOWN;
  switch (operator) {
    case "choose": {
      const [least, most] = truthOf(a);
      return hull(...(most === 1 ? b : []), ...(least === 0 ? c : []));
    }
    case "&&":
    case "||":
      return hull(f(truthOf(a)[0], truthOf(b)[0], 0), f(truthOf(a)[1], truthOf(b)[1], 0));
    case "==":
    case "!=":
      return a[0] <= b[1] && b[0] <= a[1] ? hull(...corners(), f(0, 0, 0)) : corners();
    case "/":
      return holds(b, 0) ? UNKNOWN : corners();
    case "abs":
    case "^":
      if (operator === "^" && a[0] < 0 && b[0] < b[1]) return UNKNOWN;
      return holds(a, 0) ? hull(...corners(), f(0, b[0], 0), f(0, b[1], 0)) : corners();
    case "tan":
      return bound("/", bound("sin", a, b, c), bound("cos", a, b, c), c);
    case "sin":
    case "cos":
    case "j0":
    case "j1": {
      // None is larger than 1, nor curves more.
      const [low, high] = corners();
      const bulge = ((a[1] - a[0]) * (a[1] - a[0])) / 8;
      return [Math.max(-1, low - bulge), Math.min(1, high + bulge)];
    }
    default:
      // The rest are monotonic in each operand.
      return corners();
  }
}

export function boundsOf(term: Term, box: ReadonlyMap<string, Interval>): Interval {
  if (term.kind === "number") return [term.value, term.value];
  if (term.kind === "name") return box.get(term.name) ?? UNKNOWN;
  const [a, b = [0, 0] as const, c = b] = term.operands.map((operand) => boundsOf(operand, box));
  return bound(term.operator, a, b, c);
}
