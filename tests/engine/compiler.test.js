// The stepper's formula, and the graphs that formulas are compiled from.

import { expect, test } from "vitest";
import { derivative } from "../../analysis/engine/compiler/derivative.ts";
import * as functions from "../../analysis/engine/compiler/functions.ts";
import { slot } from "../../analysis/engine/compiler/graph.ts";
import { input, stepperSlot } from "../../analysis/engine/compiler/link.ts";
import { HAS_ENDED } from "../../analysis/engine/reference/runge-kutta/slots.ts";
import { solverFor } from "../../analysis/engine/solver.ts";
import { TABLEAU } from "../../analysis/engine/tableau.ts";

const dot = (a, b) => a.reduce((sum, each, i) => sum + each * b[i], 0);

/** Butcher's rooted trees of one order, each with its density and its elementary weight at every stage. */
function treesOf(order) {
  const forests = (nodes, from) =>
    nodes === 0
      ? [{ density: 1, stages: Array(12).fill(1) }]
      : Array.from({ length: nodes - from + 1 }, (_, i) => from + i).flatMap((size) =>
          treesOf(size).flatMap((branch) =>
            forests(nodes - size, size).map(({ density, stages }) => ({
              density: density * branch.density,
              stages: stages.map(
                (each, stage) => each * dot(TABLEAU[stage - 1] ?? [], branch.stages),
              ),
            })),
          ),
        );
  return forests(order - 1, 1).map(({ density, stages }) => ({ density: order * density, stages }));
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])("the tableau meets the conditions of order %d", (order) => {
  const [step, fifth, third] = TABLEAU.slice(-3);
  for (const { density, stages } of treesOf(order)) {
    expect(dot(step, stages)).toBeCloseTo(1 / density, 13);
    if (order <= 5) expect(dot(fifth, stages)).toBeCloseTo(0, 13);
    if (order <= 3) expect(dot(third, stages)).toBeCloseTo(0, 13);
  }
});

/** A system that only works out a function of its input, and the slope of that. */
function evaluating({ name, exponent }) {
  const value = functions[name](input("x"), exponent);
  const outputs = [slot("value"), slot("slope")];
  const set = [
    [outputs[0], value],
    [outputs[1], derivative([input("x"), 1])(value)],
    [stepperSlot(HAS_ENDED), 1],
  ];
  return {
    rates: [],
    weights: [],
    guards: [],
    pace: 0,
    minStep: 0,
    maxStep: 0,
    isDue: 0,
    start: [],
    react: [{ set }],
    outputs,
  };
}

test.each([
  ["exp", [-600, 600], Math.exp, Math.exp],
  ["log", [1e-9, 3], Math.log, (x) => 1 / x],
  ["log", [1e5, 1e200], Math.log, (x) => 1 / x],
  ["sin", [-500, 500], Math.sin, Math.cos],
  ["cos", [-500, 500], Math.cos, (x) => -Math.sin(x)],
  ["atan", [-9, 9], Math.atan, (x) => 1 / (1 + x * x)],
  ...[2.5, -0.3, 0.5].map((n) => ["pow", [1e-3, 9], (x) => x ** n, (x) => n * x ** (n - 1), n]),
  ...[7, -4, 21, 40].map((n) => ["pow", [-2, 2.1], (x) => x ** n, (x) => n * x ** (n - 1), n]),
])(
  "%s over %j and its slope match the platform's, in equal bits on both steppers",
  (name, [from, to], f, slope, exponent) => {
    const x = Float64Array.from({ length: 501 }, (_, i) => from + ((to - from) * i) / 500);
    const [inWasm, inTwin] = [true, false].map((isWasm) =>
      solverFor(evaluating, { name, exponent }, isWasm)
        .solve([{ x }], x.length)
        .map((column) => [...column]),
    );
    expect(inWasm).toEqual(inTwin);
    const floor = ["sin", "cos"].includes(name) ? 1 : 0;
    [f, slope].forEach((exact, i) => {
      const errors = inWasm[i].map(
        (value, at) =>
          Math.abs(value - exact(x[at])) / Math.max(floor, Math.abs(exact(x[at])), 1e-300),
      );
      expect(Math.max(...errors)).toBeLessThan(name === "pow" ? 1e-13 : 1e-15);
    });
  },
);
