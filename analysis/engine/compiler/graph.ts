// Arithmetic as a graph, so that equations are written once and run both in Wasm and in its twin.
//
// Equal expressions are one node, and a sign is always carried outward. So an even function of y is
// the same node as its mirror image, and mirrored shots get mirrored bits.

import { j0, j1 } from "../../maths/bessel.ts";
import { atan } from "../../maths/elementary.ts";

const bits = new DataView(new ArrayBuffer(8));

/** Functions that Wasm calls back for. */
export const CALLS = { atan, j0, j1 };

/** Each rounds exactly as its Wasm instruction does. */
export const PRIMITIVES = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  neg: (a) => -a,
  abs: Math.abs,
  sqrt: Math.sqrt,
  // Both pass over a NaN in `b`.
  min: (a, b) => (b < a ? b : a),
  max: (a, b) => (a < b ? b : a),
  ifLess: (a, b, yes, no) => (a < b ? yes : no),
  ifEqual: (a, b, yes, no) => (a === b ? yes : no),
  /** The lowest twelve bits of `a`, as the sign and exponent of a double. */
  toExponent(a) {
    bits.setFloat64(0, a);
    bits.setUint32(0, bits.getUint32(4) << 20);
    bits.setUint32(4, 0);
    return bits.getFloat64(0);
  },
  /** The sign and exponent of `a`, as the lowest twelve bits of `b`, which is 2⁵². */
  fromExponent(a, b) {
    bits.setFloat64(0, a);
    return b + (bits.getUint16(0) >> 4);
  },
  ...CALLS,
} satisfies Record<string, (a: number, b: number, c: number, d: number) => number>;
export type Primitive = keyof typeof PRIMITIVES;

export interface Node {
  readonly id: number;
  /** A slot is a variable of one shot. A lookup reads the table that all shots share. */
  readonly operator: Primitive | "slot" | "lookup";
  readonly operands: readonly Value[];
  /** A slot's name. Of any other node, what tells it from the rest. */
  readonly name: string;
  /** Of a function that is built from many nodes. */
  partials?: readonly PartialDerivative[];
}
export type PartialDerivative = readonly [argument: Value, slope: () => Value];
export type Value = Node | number;

export type Assignment = readonly [target: Node, value: Value];

export const isOperation = (value: Value): value is Node & { operator: Primitive | "lookup" } =>
  typeof value !== "number" && value.operator !== "slot";
export const operandsOf = (value: Value): readonly Value[] =>
  typeof value === "number" ? [] : value.operands;

/** Each value once, after its operands. */
export function inOrder(roots: readonly Value[]): Value[] {
  const seen = new Set<Value>();
  const visit = (value: Value): void => {
    if (seen.has(value)) return;
    operandsOf(value).forEach(visit);
    seen.add(value);
  };
  roots.forEach(visit);
  return [...seen];
}

const nodes = new Map<string, Node>();

/** Builds one graph, whose nodes are shared with no other. */
export function inNewGraph<Built>(build: () => Built): Built {
  try {
    return build();
  } finally {
    nodes.clear();
  }
}

function intern(operator: Node["operator"], operands: readonly Value[], name: string): Node {
  const node = nodes.get(name) ?? { id: nodes.size, operator, operands, name };
  nodes.set(name, node);
  return node;
}

export const slot = (name: string): Node => intern("slot", [], name);

export function apply(operator: Primitive | "lookup", ...operands: Value[]): Value {
  if (operator !== "lookup" && operands.every((operand) => typeof operand === "number"))
    return PRIMITIVES[operator](operands[0], operands[1], operands[2], operands[3]);
  const names = operands.map((each) => (typeof each === "number" ? each : `#${String(each.id)}`));
  return intern(operator, operands, `${operator}(${names.join()})`);
}

/** 2⁵². A whole number that is added to it lies in its lowest bits, where Wasm can read it at once. */
export const INDEX_BASE = 4503599627370496;
export const lookup = (index: Value, offset: number): Value =>
  apply("lookup", add(index, INDEX_BASE + offset));

/** A value without its outer minus sign, and whether it had one. */
export function unsigned(value: Value): [size: Value, isNegated: boolean] {
  if (typeof value === "number") return [Math.abs(value), value < 0];
  return value.operator === "neg" ? [value.operands[0], true] : [value, false];
}

export function neg(value: Value): Value {
  if (typeof value === "number") return 0 - value;
  return value.operator === "neg" ? value.operands[0] : apply("neg", value);
}

export const negatedIf = (isNegated: boolean, value: Value): Value =>
  isNegated ? neg(value) : value;

const rank = (value: Value): number => (typeof value === "number" ? -1 : value.id);

function addTwo(a: Value, b: Value): Value {
  if (a === 0 || b === 0) return a === 0 ? b : a;
  if (rank(a) < rank(b)) return addTwo(b, a);
  const [[first, isFirstNegated], [second, isSecondNegated]] = [unsigned(a), unsigned(b)];
  const operator = isFirstNegated === isSecondNegated ? "add" : "sub";
  return negatedIf(isFirstNegated, apply(operator, first, second));
}

function scale(operator: "mul" | "div", a: Value, b: Value): Value {
  const [[first, isFirstNegated], [second, isSecondNegated]] = [unsigned(a), unsigned(b)];
  const size = second === 1 ? first : apply(operator, first, second);
  return negatedIf(isFirstNegated !== isSecondNegated, size);
}

function mulTwo(a: Value, b: Value): Value {
  if (a === 0 || b === 0) return 0;
  const [first, second] = [unsigned(a)[0], unsigned(b)[0]];
  return first === 1 || rank(first) < rank(second) ? scale("mul", b, a) : scale("mul", a, b);
}

export const add = (...terms: Value[]): Value => terms.reduce(addTwo, 0);
export const sub = (a: Value, b: Value): Value => addTwo(a, neg(b));
export const mul = (...factors: Value[]): Value => factors.reduce(mulTwo, 1);
export const div = (a: Value, b: Value): Value => (a === 0 ? 0 : scale("div", a, b));
export const square = (a: Value): Value => mul(a, a);
export const abs = (a: Value): Value => apply("abs", unsigned(a)[0]);
export const sqrt = (a: Value): Value => apply("sqrt", a);
export const hypot = (...sides: Value[]): Value => sqrt(add(...sides.map(square)));
export const min = (a: Value, b: Value): Value => (a === b ? a : apply("min", a, b));
export const max = (...values: Value[]): Value =>
  [...new Set(values)].reduce((most, next) => apply("max", most, next));

function choice(operator: "ifLess" | "ifEqual") {
  return (a: Value, b: Value, yes: Value, no: Value): Value => {
    if (typeof a === "number" && typeof b === "number")
      return PRIMITIVES[operator](a, b, 1, 0) ? yes : no;
    if (yes === no) return yes;
    // The sign of the first choice that is not zero is carried outward.
    const [, isNegated] = unsigned(yes === 0 ? no : yes);
    const choices = [yes, no].map((value) => negatedIf(isNegated, value));
    return negatedIf(isNegated, apply(operator, a, b, ...choices));
  };
}
export const ifLess = choice("ifLess");
export const ifEqual = choice("ifEqual");

/** A truth is 1 or 0. */
export const isLess = (a: Value, b: Value): Value => ifLess(a, b, 1, 0);
export const not = (truth: Value): Value => sub(1, truth);
export const pick = (truth: Value, yes: Value, no: Value): Value => ifEqual(truth, 0, no, yes);

export function sign(value: Value): Value {
  const [size, isNegated] = unsigned(value);
  return negatedIf(isNegated, sub(isLess(0, size), isLess(size, 0)));
}

/** 1/a, or 0 at 0: at the tip of a cone there is no slope. */
export const inverse = (a: Value): Value => ifEqual(a, 0, 0, div(1, a));
