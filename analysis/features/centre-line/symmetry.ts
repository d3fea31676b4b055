// Whether a plank is its own mirror image, and what the drift on its centre comes from if not.

import { frictionField, heightField, openEngine } from "../../engine/engine.ts";
import { operation, type Term } from "../../model/formula/operations.ts";
import { gridOf, type Grid } from "../../model/grid.ts";
import { substituted, type PlankFormula } from "../../model/shot/plank-formulas.ts";
import type { Friction, Plank, Setup } from "../../model/shot/setup.ts";
import { shapeOf } from "../survey/index.ts";
import { offsetsAcross, slideStraight } from "./neutral.ts";

type Field = (x: number, y: number) => number;

/** Of the largest value: a mismatch that is rounding alone. */
const ROUNDING = 16 * Number.EPSILON;
const LATTICE = { along: 256, across: 128 };

function isMirrored(field: Field, { values: { length, width } }: Setup, grid?: Grid): boolean {
  const along = Array.from({ length: LATTICE.along + 1 }, (_, i) => (length * i) / LATTICE.along);
  const across = offsetsAcross(width, LATTICE.across).filter((y) => y > 0);
  let [largest, mismatch] = [0, 0];
  const compare = (xs: readonly number[], ys: readonly number[]): void => {
    for (const x of xs) {
      for (const y of ys) {
        const left = field(x, y);
        largest = Math.max(largest, Math.abs(left));
        mismatch = Math.max(mismatch, Math.abs(left - field(x, -y)));
      }
    }
  };
  compare(along, across);
  if (grid) compare(grid.x, grid.y);
  return mismatch <= ROUNDING * largest;
}

export interface Symmetry {
  symmetric_shape: boolean;
  symmetric_wax: boolean;
}

/** A lopsidedness that is lost in the rounding of heights still shows in the drift on the centre. */
export function symmetryOf(setup: Setup, driftOnCentre: number): Symmetry {
  const { plank, friction, values } = setup;
  const survey = plank.kind === "survey" ? plank.survey : undefined;
  const map = friction.kind === "map" ? friction.map : undefined;
  return {
    symmetric_shape:
      Object.is(driftOnCentre, 0) &&
      (plank.kind === "dish" ? values.tilt === 0 : isMirrored(heightField(setup), setup, survey)),
    symmetric_wax: friction.kind === "constant" || isMirrored(frictionField(setup), setup, map),
  };
}

/** The mean of a formula and its mirror image, plus tilt × y. */
function evenedFormula(formula: PlankFormula, tilt: number): PlankFormula {
  const y: Term = { kind: "name", name: "y" };
  const times = (value: number, term: Term): Term =>
    operation("*", { kind: "number", value }, term);
  const image = substituted(formula.tree, new Map([["y", operation("negate", y)]]));
  return {
    ...formula,
    text: `the even part of (${formula.text}) + ${String(tilt)}*y`,
    names: [...new Set([...formula.names, "y"])],
    tree: operation("+", times(0.5, operation("+", formula.tree, image)), times(tilt, y)),
  };
}

function evenedGrid({ x }: Grid, field: Field, width: number, tilt: number): Grid {
  const y = offsetsAcross(width, LATTICE.across / 2);
  return gridOf(
    x,
    y,
    (along, left) => (field(along, left) + field(along, -left)) / 2 + tilt * left,
  );
}

function evenedPlank(setup: Setup, tilt: number): Plank {
  const { plank, values } = setup;
  if (plank.kind === "dish") return plank;
  return plank.kind === "formula"
    ? { ...plank, formula: evenedFormula(plank.formula, tilt) }
    : { ...plank, survey: evenedGrid(plank.survey, heightField(setup), values.width, tilt) };
}

function evenedWax(setup: Setup): Friction {
  const { friction, values } = setup;
  if (friction.kind === "constant") return friction;
  return friction.kind === "formula"
    ? { ...friction, formula: evenedFormula(friction.formula, 0) }
    : { ...friction, map: evenedGrid(friction.map, frictionField(setup), values.width, 0) };
}

/** They add up to the drift on the centre. */
export interface DriftParts {
  /** Null for a survey of gaps, which does not measure it. */
  tilt_m: number | null;
  shape_m: number;
  wax_m: number;
}

/**
 * Starts from the mean of the table and its mirror image, where the drift is zero, and puts back
 * the mean tilt, the rest of the shape and the lopsided wax, in that order. Null if one of those
 * shots leaves the plank.
 */
export function partsOfDrift(setup: Setup, symmetry: Symmetry): DriftParts | null {
  const { tilt } = shapeOf(setup);
  if (symmetry.symmetric_shape) return { tilt_m: tilt === null ? null : 0, shape_m: 0, wax_m: 0 };
  const evenlyWaxed = symmetry.symmetric_wax ? setup : { ...setup, friction: evenedWax(setup) };
  const onlyTilted = { ...evenlyWaxed, plank: evenedPlank(setup, tilt ?? 0) };
  const shots = [onlyTilted, evenlyWaxed, setup].flatMap((each) =>
    slideStraight(openEngine(each), [0]),
  );
  if (shots.some(({ fate }) => fate !== "rest")) return null;
  const [tilted, shaped, waxed] = shots.map(({ drift_m }) => drift_m);
  return {
    tilt_m: tilt === null ? null : tilted,
    shape_m: shaped - tilted,
    wax_m: waxed - shaped,
  };
}
