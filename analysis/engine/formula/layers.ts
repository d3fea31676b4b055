// The height and the friction of each row of shots, of whatever kind, in one form.

import { showQuantity } from "../../model/quantity.ts";
import { listed } from "../../model/input-error.ts";
import type { Columns } from "../../model/shot/columns.ts";
import type { PlankFormula } from "../../model/shot/plank-formulas.ts";
import type { Setup, Values } from "../../model/shot/setup.ts";
import type { PackedGrids } from "../kernel.ts";
import { gridValue } from "../packed-grid.ts";
import type { Traits } from "./error-budget.ts";
import { type Field, type Fit, fieldOf, remembered } from "./field.ts";
import { type Sampler, samplersOf } from "./sampler.ts";
import { latticeOver, reliefOf } from "./scan.ts";

export type Layer = (shots: Columns, row: number) => Field;

/** Neighbouring rows mostly share a field. */
function layerOf(keys: readonly (keyof Values)[], make: (values: number[]) => Field): Layer {
  let values: number[] = [];
  let field: Field | undefined;
  return (shots, row) => {
    for (let i = 0; i < keys.length; i++) if (shots[keys[i]][row] !== values[i]) field = undefined;
    return (field ??= make((values = keys.map((key) => shots[key][row]))));
  };
}

/** Takes the values of the formula's inputs, in their order. */
export function compileSampler(formula: PlankFormula): (values: readonly number[]) => Sampler {
  const samplerFor = samplersOf(formula);
  return (values) =>
    samplerFor(new Map(formula.inputs.map(({ symbol }, i) => [symbol, values[i]])), (units) => {
      const settings = formula.inputs.map(
        ({ symbol, dimension }, i) => `${symbol} = ${showQuantity(values[i], dimension, units)}`,
      );
      return settings.length > 0 ? `, with ${listed(settings, "and")}` : "";
    });
}

export function formulaLayer(formula: PlankFormula, radius: number): Layer {
  const samplerFor = compileSampler(formula);
  const keys = formula.inputs.map(({ key }) => key);
  const name = JSON.stringify([formula.option, formula.text, keys, radius]);
  return layerOf(["length", "width", ...keys], (all) => {
    const [length, width, ...values] = all;
    const key = name + all.join();
    return remembered(key, () => fieldOf(key, formula, samplerFor(values), { length, width }));
  });
}

const LEVEL: Traits = {
  least: 0,
  most: 0,
  slopeX: 0,
  slopeY: 0,
  convex: 0,
  concave: 0,
  twist: 0,
  needsCellsAlong: false,
  needsCellsAcross: false,
};

/** What the kernel takes as it is: a grid, or with none the dish and the constant μ. */
function givenAs(cells: Float64Array | undefined): () => Fit {
  const fit: Fit = {
    isMet: true,
    maxHalvings: Infinity,
    mesh: { x: [], y: [] },
    cells: () => cells,
  };
  return () => fit;
}

function gridLayer(cells: Float64Array): Layer {
  const fit = givenAs(cells);
  return layerOf(["length", "width"], ([length, width]) => {
    const lattice = latticeOver({ length, width }, ["x", "y"]);
    const row = lattice.x.length;
    const values = new Float64Array(row * lattice.y.length).map((_, at) =>
      gridValue(cells, lattice.x[at % row], lattice.y[Math.floor(at / row)]),
    );
    return { traits: { ...LEVEL, ...reliefOf(lattice, values) }, fit };
  });
}

export function heightLayer({ plank, equipment }: Setup, { heights }: PackedGrids): Layer {
  if (plank.kind === "formula") return formulaLayer(plank.formula, equipment.radius);
  if (heights) return gridLayer(heights);
  const fit = givenAs(undefined);
  return layerOf(["crown", "tilt", "grade", "width"], ([crown, tilt, grade, width]) => {
    const curvature = (8 * crown) / (width * width);
    const slopes = {
      slopeX: Math.abs(grade),
      slopeY: Math.abs((curvature * width) / 2) + Math.abs(tilt),
    };
    return {
      traits: {
        ...LEVEL,
        ...slopes,
        convex: Math.max(0, -curvature),
        concave: Math.max(0, curvature),
      },
      fit,
    };
  });
}

export function frictionLayer({ friction, equipment }: Setup, { wax }: PackedGrids): Layer {
  if (friction.kind === "formula") return formulaLayer(friction.formula, equipment.radius);
  if (wax) return gridLayer(wax);
  const fit = givenAs(undefined);
  return layerOf(["mu"], ([mu]) => ({ traits: { ...LEVEL, least: mu, most: mu }, fit }));
}
