// The plank's height and friction at a point.

import { clamp } from "../maths/elementary.ts";
import { evaluateFormula } from "../model/formula/index.ts";
import { operation } from "../model/formula/operations.ts";
import type { PlankFormula } from "../model/shot/plank-formulas.ts";
import type { Setup, Values } from "../model/shot/setup.ts";
import { MAX_LOGARITHM } from "./compiler/functions.ts";
import { gridValue, packHeights, packWax } from "./packed-grid.ts";

export type Field = (x: number, y: number, speed?: number) => number;

/** With exp held short of overflow, as the stepper holds it. A ratio of two, such as a tanh, then has a value. */
export function saturated({ tree }: Pick<PlankFormula, "tree">): Pick<PlankFormula, "tree"> {
  if (tree.kind !== "operation") return { tree };
  const operands = tree.operands.map((each) => saturated({ tree: each }).tree);
  if (tree.operator === "exp")
    operands[0] = operation("min", operands[0], { kind: "number", value: MAX_LOGARITHM });
  return { tree: { ...tree, operands } };
}

/** Off the plank it keeps the value at the edge. */
export function formulaField(formula: PlankFormula, values: Values): Field {
  const names = new Map(formula.inputs.map(({ symbol, key }) => [symbol, values[key]]));
  const safe = saturated(formula);
  return (x, y, speed = 0) => {
    names.set("x", clamp(x, 0, values.length)).set("speed", speed);
    return evaluateFormula(safe, names.set("y", clamp(y, -values.width / 2, values.width / 2)));
  };
}

export function heightField({ values, plank }: Setup): Field {
  if (plank.kind === "formula") return formulaField(plank.formula, values);
  if (plank.kind === "survey") {
    const cells = packHeights(plank.survey);
    return (x, y) => gridValue(cells, x, y);
  }
  const { crown, tilt, grade, width } = values;
  return (x, y) => (4 * crown * y * y) / (width * width) + tilt * y + grade * x;
}

/** At rest, unless a speed is given. It leaves out `mu-slope`. */
export function frictionField({ values, friction }: Setup): Field {
  if (friction.kind === "constant") return () => values.mu;
  if (friction.kind === "formula") return formulaField(friction.formula, values);
  const cells = packWax(friction.map);
  return (x, y) => gridValue(cells, x, y);
}
