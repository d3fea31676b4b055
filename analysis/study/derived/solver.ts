// Finds the unknowns of many rows at once: each round takes one trial from every row that still
// wants one, and slides them together. A row's answer does not depend on the others.

import { clamp } from "../../maths/elementary.ts";
import { findMinimum, findMinimumOfTwo } from "../../maths/search/minimum.ts";
import { findRootOfTwo } from "../../maths/search/root-of-two.ts";
import { findRoot } from "../../maths/search/root.ts";
import { FAILURES, type Precision, type Search } from "../../maths/search/search.ts";
import { LENGTH, PURE, samePowers } from "../../model/formula/powers.ts";
import type { Goal, DerivedPlan } from "../../model/derived/plan.ts";
import { columnsFrom, columnsOf, type Columns } from "../../model/shot/columns.ts";
import { AT_REST } from "../../model/shot/result.ts";
import type { Setup } from "../../model/shot/setup.ts";
import type { Measure } from "./measures.ts";

/** m, or a pure number, or any other SI unit. */
export const TARGET_ALLOWANCE = 1e-8;
/** A formula whose values are all small is held to less, down to this share of the allowance. */
const MIN_SCALE = 1e-4;

function precisionOf({ formulas, kind, isSampled }: Goal, samples: number): Precision {
  if (isSampled)
    return {
      resolution: 1e-6,
      slopeStep: 1 / 64,
      // One try more or less moves a chance by 1/samples, so it can be met no more closely.
      allowance: (i, spread) =>
        (2 * Math.max(spread, Number(samePowers(formulas[i].powers, PURE)))) / samples,
    };
  const isLength = formulas.map(({ powers }) => samePowers(powers, LENGTH));
  return {
    resolution: kind === "zero" ? 1e-15 : 1e-11,
    slopeStep: 1e-6,
    allowance: (i, spread) =>
      TARGET_ALLOWANCE * clamp(10 * spread, MIN_SCALE, isLength[i] ? 1 : Math.max(1, spread / 10)),
  };
}

/** Rows solved together. The searches of many more would outgrow the processor's cache, and live long enough to be slow to collect. */
const GROUP = 96;

type Point = number | readonly [number, number];

function searchFor({ unknowns, hand }: DerivedPlan, goal: Goal): () => Search<Point> {
  const precision = precisionOf(goal, hand?.samples ?? 1);
  const [first, second] = unknowns.map(({ range }) => range);
  const start =
    unknowns.length === 1
      ? () => (goal.kind === "zero" ? findRoot : findMinimum)(first, precision)
      : () => (goal.kind === "zero" ? findRootOfTwo : findMinimumOfTwo)([first, second], precision);
  return start;
}

function place(unknowns: readonly Float64Array[], row: number, point: Point): void {
  unknowns[0][row] = typeof point === "number" ? point : point[0];
  if (typeof point !== "number") unknowns[1][row] = point[1];
}

/** Writes each row's unknowns into `shots`, and returns its `why_not` code. */
export function openSolver(
  setup: Setup,
  plan: DerivedPlan,
  goal: Goal,
  measure: Measure,
): (shots: Columns, count: number) => Float64Array {
  const start = searchFor(plan, goal);
  const trials = columnsOf(setup, GROUP);
  const keys = plan.unknowns.map(({ input }) => input.key);
  const trialUnknowns = keys.map((key) => trials[key]);

  function solveGroup(shots: Columns, count: number, whyNot: Float64Array): void {
    // Only what differs from row to row need be copied in every round.
    const varying: [from: Float64Array, to: Float64Array][] = [];
    for (const key of Object.keys(trials) as (keyof Columns)[]) {
      const column = shots[key].subarray(0, count);
      if (isUniform(column)) trials[key].fill(column[0], 0, count);
      else varying.push([column, trials[key]]);
    }
    const unknowns = keys.map((key) => shots[key]);
    const open: { row: number; search: Search<Point>; point: Point }[] = [];
    for (let row = 0; row < count; row++) {
      const search = start();
      open.push({ row, search, point: search.next().value as Point });
    }
    while (open.length > 0) {
      for (const [from, to] of varying)
        for (let i = 0; i < open.length; i++) to[i] = from[open[i].row];
      for (let i = 0; i < open.length; i++) place(trialUnknowns, i, open[i].point);
      const measures = measure(trials, open.length, goal.isSampled);
      const values = goal.formulas.map((formula) => measures.evaluate(formula));
      const [first, second] = [values[0], values.at(1)];
      const { fate } = measures.slides;
      let kept = 0;
      for (let i = 0; i < open.length; i++) {
        const each = open[i];
        const isAllowed = !goal.needsRest || fate[i] === AT_REST;
        const { done, value } = each.search.next({
          at: each.point,
          value: first[i],
          second: second ? second[i] : 0,
          isAllowed,
        });
        if (!done) {
          each.point = value;
          open[kept++] = each;
        } else if (typeof value === "string") {
          whyNot[each.row] = 1 + FAILURES.indexOf(value);
          // The row is still slid with the others, and must not keep a value from an earlier block.
          place(unknowns, each.row, each.point);
        } else place(unknowns, each.row, value);
      }
      open.length = kept;
    }
  }

  return (shots, count) => {
    const whyNot = new Float64Array(count);
    for (let first = 0; first < count; first += GROUP)
      solveGroup(columnsFrom(shots, first), Math.min(GROUP, count - first), whyNot.subarray(first));
    return whyNot;
  };
}

function isUniform(column: Float64Array): boolean {
  for (let row = 1; row < column.length; row++) if (column[row] !== column[0]) return false;
  return true;
}
