// Finds the unknowns of many rows at once: each round takes one trial from every row that still
// wants one, and slides them together. A row's answer does not depend on the others.

import { clamp } from "../../maths/elementary.ts";
import { findMinimum, findMinimumOfTwo } from "../../maths/search/minimum.ts";
import { findRootOfTwo } from "../../maths/search/root-of-two.ts";
import { findRoot } from "../../maths/search/root.ts";
import { FAILURES, type Precision, type Report, type Search } from "../../maths/search/search.ts";
import { LENGTH, PURE, samePowers } from "../../model/formula/powers.ts";
import type { Goal, DerivedPlan } from "../../model/derived/plan.ts";
import { searchFields, searchOutputs } from "../../model/derived/planning.ts";
import { columnsFrom, columnsOf, type Columns } from "../../model/shot/columns.ts";
import type { Output } from "../../model/shot/records/outputs.ts";
import { AT_REST } from "../../model/shot/result.ts";
import type { Setup } from "../../model/shot/setup.ts";
import type { Measure } from "./measures.ts";

/** m, or a pure number, or any other SI unit. */
export const TARGET_ALLOWANCE = 1e-8;
/** A formula whose values are all small is held to less, down to this share of the allowance. */
const MIN_SCALE = 1e-4;

function precisionOf({ formulas, kind, isSampled }: Goal, samples: number): Precision {
  const isLength = formulas.map(({ powers }) => samePowers(powers, LENGTH));
  const allowance: Precision["allowance"] = isSampled
    ? // One sample more or less moves a chance by 1/samples, so it may step over its target.
      // Short of a target that it never passes, it has missed.
      (i, spread, isCrossed) =>
        ((isCrossed ? 2 : MIN_SCALE) *
          Math.max(spread, Number(samePowers(formulas[i].powers, PURE)))) /
        samples
    : (i, spread) =>
        TARGET_ALLOWANCE *
        clamp(10 * spread, MIN_SCALE, isLength[i] ? 1 : Math.max(1, spread / 10));
  return {
    resolution: isSampled ? 1e-6 : kind === "zero" ? 1e-15 : 1e-11,
    slopeStep: isSampled ? 1 / 64 : 1e-6,
    allowance: (i, spread, isCrossed) =>
      formulas[i].isBound ? 0 : allowance(i, spread, isCrossed),
    isBound: formulas.some(({ isBound }) => isBound),
  };
}

/** Rows solved together. The searches of many more would outgrow the processor's cache, and live long enough to be slow to collect. */
const GROUP = 96;

type Point = number | readonly [number, number];

function searchFor({ unknowns, hand }: DerivedPlan, goal: Goal) {
  const precision = precisionOf(goal, hand?.samples ?? 1);
  const ranges = unknowns.map(({ range }) => range);
  const [ofOne, ofTwo] =
    goal.kind === "zero" ? [findRoot, findRootOfTwo] : [findMinimum, findMinimumOfTwo];
  return (report: Report<never>): Search<Point> =>
    ranges.length === 1
      ? ofOne(ranges[0], precision, report)
      : ofTwo([ranges[0], ranges[1]], precision, report);
}

function place(unknowns: readonly Float64Array[], row: number, point: Point): void {
  unknowns[0][row] = typeof point === "number" ? point : point[0];
  if (typeof point !== "number") unknowns[1][row] = point[1];
}

export interface Solved {
  whyNot: Float64Array;
  /** The columns of `searchOutputs`, by field. */
  remarks: Record<string, Float64Array>;
}

/** Writes each row's unknowns into `shots`. */
export function openSolver(
  setup: Setup,
  plan: DerivedPlan,
  goal: Goal,
  measure: Measure,
): (shots: Columns, count: number) => Solved {
  const start = searchFor(plan, goal);
  const trials = columnsOf(setup, GROUP);
  const keys = plan.unknowns.map(({ input }) => input.key);
  const trialUnknowns = keys.map((key) => trials[key]);

  const outputs = searchOutputs(plan);

  function remark({ remarks }: Solved, row: number, { spans, nearest }: Report<Point>): void {
    const set = (columns: readonly Output[], values: readonly (number | undefined)[]): void =>
      columns.forEach(({ field }, i) => (remarks[field][row] = values[i] ?? NaN));
    if (spans) {
      set(
        outputs.from,
        spans.map((span) => span?.[0]),
      );
      set(
        outputs.to,
        spans.map((span) => span?.[1]),
      );
    } else if (nearest) {
      set(outputs.nearest, [nearest.at].flat());
      set(
        outputs.missedBy,
        [nearest.value, nearest.second].map((gap) =>
          Math.abs(gap) === Number.MIN_VALUE ? 0 : Math.abs(gap),
        ),
      );
    }
  }

  function solveGroup(shots: Columns, count: number, solved: Solved, firstRow: number): void {
    // Only what differs from row to row need be copied in every round.
    const varying: [from: Float64Array, to: Float64Array][] = [];
    for (const key of Object.keys(trials) as (keyof Columns)[]) {
      const column = shots[key].subarray(0, count);
      if (isUniform(column)) trials[key].fill(column[0], 0, count);
      else varying.push([column, trials[key]]);
    }
    const unknowns = keys.map((key) => shots[key]);
    const open: { row: number; search: Search<Point>; point: Point; report: Report<Point> }[] = [];
    for (let row = 0; row < count; row++) {
      const report = {};
      const search = start(report);
      open.push({ row, search, report, point: search.next().value as Point });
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
          continue;
        }
        if (each.report.spans ?? each.report.nearest)
          remark(solved, firstRow + each.row, each.report);
        if (typeof value === "string") {
          solved.whyNot[firstRow + each.row] = 1 + FAILURES.indexOf(value);
          // The row is still slid with the others, and must not keep a value from an earlier block.
          place(unknowns, each.row, each.point);
        } else place(unknowns, each.row, value);
      }
      open.length = kept;
    }
  }

  return (shots, count) => {
    const empty = searchFields(plan).map(
      (field) => [field, new Float64Array(count).fill(NaN)] as const,
    );
    const solved = { whyNot: new Float64Array(count), remarks: Object.fromEntries(empty) };
    for (let first = 0; first < count; first += GROUP)
      solveGroup(columnsFrom(shots, first), Math.min(GROUP, count - first), solved, first);
    return solved;
  };
}

function isUniform(column: Float64Array): boolean {
  for (let row = 1; row < column.length; row++) if (column[row] !== column[0]) return false;
  return true;
}
