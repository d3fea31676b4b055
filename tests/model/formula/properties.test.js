import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../../analysis/maths/statistics/random.ts";
import {
  compileFormula,
  evaluateFormula,
  LENGTH,
  parseFormula,
  PURE,
} from "../../../analysis/model/formula/index.ts";
import { InputError } from "../../../analysis/model/input-error.ts";

const SCOPE = new Map([
  ["x", LENGTH],
  ["a", PURE],
  ["b", PURE],
]);
const POINT = { x: 0.75, a: 1.5, b: -0.375 };

// Each formula is made with its value, by JavaScript's own operators, and with no more brackets
// than the usual order of operations needs.
const [CHOICE, SUM, PRODUCT, SIGN, POWER, ATOM] = [0, 1, 2, 3, 4, 5];
const atom = (text, value) => ({ text, value, rank: ATOM });
const atLeast = (rank, part) => (part.rank >= rank ? part.text : `(${part.text})`);
const infix = (symbol, rank, apply, left, right) =>
  fc.tuple(left, right).map(([a, b]) => ({
    text: `${atLeast(rank, a)} ${symbol} ${atLeast(rank + 1, b)}`,
    value: apply(a.value, b.value),
    rank,
  }));

const { pure, length } = fc.letrec((tie) => {
  const either = (kind, leaves, ...more) =>
    fc.oneof(
      { maxDepth: 5, depthIdentifier: "formula" },
      fc.constantFrom(...leaves),
      infix("+", SUM, (a, b) => a + b, tie(kind), tie(kind)),
      infix("-", SUM, (a, b) => a - b, tie(kind), tie(kind)),
      infix("*", PRODUCT, (a, b) => a * b, tie("pure"), tie(kind)),
      infix("/", PRODUCT, (a, b) => a / b, tie(kind), tie("pure")),
      tie(kind).map((a) => ({ text: `-${atLeast(SIGN, a)}`, value: -a.value, rank: SIGN })),
      tie(kind).map((a) => atom(`abs(${a.text})`, Math.abs(a.value))),
      fc
        .tuple(tie(kind), tie(kind))
        .map(([a, b]) => atom(`min(${a.text},${b.text})`, Math.min(a.value, b.value))),
      fc.tuple(tie("length"), tie(kind), tie(kind)).map(([c, a, b]) => ({
        text: `${atLeast(SUM, c)} > 0 ? ${a.text} : ${b.text}`,
        value: Number.isNaN(c.value) ? NaN : c.value > 0 ? a.value : b.value,
        rank: CHOICE,
      })),
      ...more,
    );
  return {
    length: either("length", [atom("x", POINT.x), atom("2in", 0.0508), atom("1e-3m", 0.001)]),
    pure: either(
      "pure",
      [atom("a", POINT.a), atom("b", POINT.b), atom("3", 3), atom(".5", 0.5)],
      infix("/", PRODUCT, (a, b) => a / b, tie("length"), tie("length")),
      tie("pure").map((a) => ({
        text: `${atLeast(ATOM, a)}^2`,
        value: a.value * a.value,
        rank: POWER,
      })),
      tie("pure").map((a) => atom(`sqrt(${a.text})`, Math.sqrt(a.value))),
    ),
  };
});

test("a well-formed formula has the value and the dimension that it was made with", () => {
  for (const [formulas, powers] of [
    [pure, PURE],
    [length, LENGTH],
  ]) {
    const holds = fc.property(formulas, ({ text, value }) => {
      const formula = parseFormula(text, SCOPE);
      expect(formula.powers).toEqual(powers);
      expect(evaluateFormula(formula, new Map(Object.entries(POINT)))).toBe(value + 0);
    });
    fc.assert(holds, { seed: 13, numRuns: 1000 });
  }
});

test("whole columns get the bits of single points", () => {
  const random = seededRandom(13);
  const column = () => Float64Array.from({ length: 1100 }, () => random.normal());
  const [x, a] = [column(), column()];
  const holds = fc.property(pure, fc.constantFrom("", "sin", "j1", "b^"), ({ text }, outer) => {
    const formula = parseFormula(`${outer}(${text})`, SCOPE);
    const at = (values) => new Map(Object.entries({ ...POINT, ...values }));
    const single = x.map((_, i) => evaluateFormula(formula, at({ x: x[i], a: a[i] })));
    const whole = compileFormula(formula)(at({ x, a }), x.length);
    expect(whole.findIndex((value, i) => !Object.is(value, single[i]))).toBe(-1);
  });
  fc.assert(holds, { seed: 13, numRuns: 60 });
});

const fragment = fc.oneof(
  fc.constantFrom(
    ..."()+-*/^?:,<>=!&|.'\"% 019e",
    "x",
    "in",
    "ft",
    "m/s",
    "max(",
    "exp(",
    "1e308",
    "this",
    "__proto__",
    "true",
  ),
  fc.string({ unit: "binary", maxLength: 2 }),
);
const damaged = fc
  .tuple(length, fc.nat(), fc.nat(3), fragment)
  .map(
    ([{ text }, at, cut, added]) =>
      text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut),
  );

test("anything else gives a value, or an InputError with a place", () => {
  const seen = { values: 0, errors: 0 };
  const soup = fc.array(fragment, { minLength: 1, maxLength: 12 }).map((parts) => parts.join(""));
  const holds = fc.property(fc.oneof(damaged, soup), (text) => {
    fc.pre(text.trim() !== "");
    let value;
    try {
      value = evaluateFormula(parseFormula(text, SCOPE), new Map(Object.entries(POINT)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(text.slice(error.span.start, error.span.end)).not.toBe("");
      seen.errors++;
      return;
    }
    expect(value).toBeTypeOf("number");
    seen.values++;
  });
  fc.assert(holds, { seed: 13, numRuns: 6000 });
  expect(Math.min(seen.values, seen.errors)).toBeGreaterThan(200);
});
