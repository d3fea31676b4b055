// Exact derivatives of a graph, by the chain rule (forward-mode automatic differentiation).

import * as graph from "./graph.ts";
import { add, div, ifLess, inverse, mul, neg, type Node, sub, type Value } from "./graph.ts";

export type Derivative = (value: Value) => Value;

/** Says how a function is differentiated, so that its series need not be. */
export function withPartials(value: Value, ...partials: graph.PartialDerivative[]): Value {
  const [size, isNegated] = graph.unsigned(value);
  if (typeof size !== "number")
    size.partials ??= partials.map(([of, slope]) => [
      of,
      () => graph.negatedIf(isNegated, slope()),
    ]);
  return value;
}

/** The rate of any value, when some nodes change at given rates and every other slot is constant. */
export function derivative(...seeds: (readonly [of: Value, rate: Value])[]): Derivative {
  const rates = new Map<Value, Value>();
  for (const [of, rate] of seeds) {
    const [size, isNegated] = graph.unsigned(of);
    rates.set(size, graph.negatedIf(isNegated, rate));
  }

  function byChainRule(node: Node): Value {
    const { operator, operands, partials } = node;
    const [a, b, yes, no] = operands;
    if (partials) return add(...partials.map(([of, slope]) => d(of) && mul(slope(), d(of))));
    if (operator === "add") return add(d(a), d(b));
    if (operator === "sub") return sub(d(a), d(b));
    if (operator === "mul") return add(mul(d(a), b), mul(a, d(b)));
    if (operator === "div") return mul(sub(d(a), mul(node, d(b))), div(1, b));
    if (operator === "neg") return neg(d(a));
    if (operator === "abs") return mul(graph.sign(a), d(a));
    if (operator === "sqrt") return mul(inverse(mul(2, node)), d(a));
    if (operator === "min") return ifLess(b, a, d(b), d(a));
    if (operator === "max") return ifLess(a, b, d(b), d(a));
    if (operator === "ifLess" || operator === "ifEqual")
      return graph[operator](a, b, d(yes), d(no));
    return 0;
  }

  function d(value: Value): Value {
    if (typeof value === "number") return 0;
    const rate = rates.get(value) ?? byChainRule(value);
    rates.set(value, rate);
    return rate;
  }
  return d;
}
