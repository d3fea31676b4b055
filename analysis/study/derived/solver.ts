// Finds the unknowns of many rows at once: each round takes one trial from every row that still
// wants one, and slides them together. A row's answer does not depend on the others.

import type { Slides } from "../../engine/engine.ts";
import { clamp } from "../../maths/elementary.ts";
import { findMinimum, findMinimumOfTwo } from "../../maths/search/minimum.ts";
import { findRootOfTwo } from "../../maths/search/root-of-two.ts";
import { findRoot } from "../../maths/search/root.ts";
import {
  FAILURES,
  type Precision,
  type Report,
  type Searching,
  type Trial,
} from "../../maths/search/search.ts";
import { LENGTH, PURE, samePowers } from "../../model/formula/powers.ts";
import type { Goal, DerivedPlan } from "../../model/derived/plan.ts";
import { searchFields, searchOutputs } from "../../model/derived/planning.ts";
import { columnsOf, type Columns } from "../../model/shot/columns.ts";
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

/** Rows solved together, by the length of a search. The searches of many more would outgrow the processor's cache, and live long enough to be slow to collect. */
const GROUP = { short: 512, long: 96 };

type Point = number | readonly [number, number];

function searchFor({ unknowns, hand }: DerivedPlan, goal: Goal) {
  const precision = precisionOf(goal, hand?.samples ?? 1);
  const ranges = unknowns.map(({ range }) => range);
  const [ofOne, ofTwo] =
    goal.kind === "zero" ? [findRoot, findRootOfTwo] : [findMinimum, findMinimumOfTwo];
  return (report: Report<never>): Searching<Point> =>
    ranges.length === 1
      ? ofOne(ranges[0], precision, report)
      : ofTwo([ranges[0], ranges[1]], precision, report);
}

function place(unknowns: readonly Float64Array[], row: number, point: Point): void {
  unknowns[0][row] = typeof point === "number" ? point : point[0];
  if (typeof point !== "number") unknowns[1][row] = point[1];
}

export interface Solved {
  /** Each row's shot at its answer. */
  slides: Slides;
  whyNot: Float64Array;
  /** The columns of `searchOutputs`, by field. */
  remarks: Record<string, Float64Array>;
}

interface OpenRow {
  row: number;
  /** Undefined once it has its answer. */
  search: Searching<Point> | undefined;
  point: Point;
  report: Report<Point>;
}

type SlideColumn = Float64Array | Uint8Array;

function gather(from: Float64Array, rows: Int32Array, to: Float64Array): void {
  for (let i = 0; i < rows.length; i++) to[i] = from[rows[i]];
}

function scatter(from: SlideColumn, rows: Int32Array, to: SlideColumn): void {
  for (let i = 0; i < rows.length; i++) to[rows[i]] = from[i];
}

function keepSlides(round: Slides, rows: Int32Array, { slides, whyNot }: Solved): void {
  const kept = slides as object as Record<string, SlideColumn>;
  for (const [name, column] of Object.entries<unknown>({ ...round })) {
    if (column instanceof Float64Array)
      scatter(column, rows, (kept[name] ??= new Float64Array(whyNot.length)));
    if (column instanceof Uint8Array)
      scatter(column, rows, (kept[name] ??= new Uint8Array(whyNot.length)));
  }
}

/** Writes each row's unknowns into `shots`. */
export function openSolver(
  setup: Setup,
  plan: DerivedPlan,
  goal: Goal,
  measure: Measure,
): (shots: Columns, count: number) => Solved {
  const start = searchFor(plan, goal);
  const keys = plan.unknowns.map(({ input }) => input.key);
  const group = goal.kind === "zero" && keys.length === 1 ? GROUP.short : GROUP.long;
  const trials = columnsOf(setup, group);
  const rows = new Int32Array(group);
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

  /** Whether the row needs another round. An answer is mostly the last trial. Any other has still to be slid. */
  function advance(each: OpenRow, trial: Trial<Point>, solved: Solved): boolean {
    const { row, search, report } = each;
    if (!search) return false;
    const { done, value } = search.next(trial);
    if (typeof value === "string") solved.whyNot[row] = 1 + FAILURES.indexOf(value);
    else each.point = value;
    if (!done) return true;
    each.search = undefined;
    if (report.spans ?? report.nearest) remark(solved, row, report);
    return !Object.is(each.point, trial.at);
  }

  function solveGroup(shots: Columns, firstRow: number, count: number, solved: Solved): void {
    // Only what differs from row to row need be copied in every round.
    const varying = (Object.keys(trials) as (keyof Columns)[]).filter((key) => {
      const isShared = isUniform(shots[key].subarray(firstRow, firstRow + count));
      if (isShared) trials[key].fill(shots[key][firstRow], 0, count);
      return !isShared;
    });
    const unknowns = keys.map((key) => shots[key]);
    const open: OpenRow[] = [];
    for (let row = firstRow; row < firstRow + count; row++) {
      const report = {};
      const search = start(report);
      open.push({ row, search, report, point: search.next().value as Point });
    }
    while (open.length > 0) {
      const tried = rows.subarray(0, open.length);
      for (let i = 0; i < open.length; i++) tried[i] = open[i].row;
      for (const key of varying) gather(shots[key], tried, trials[key]);
      for (let i = 0; i < open.length; i++) place(trialUnknowns, i, open[i].point);
      const measures = measure(trials, open.length, goal.isSampled);
      const values = goal.formulas.map((formula) => measures.evaluate(formula));
      const [first, second] = [values[0], values.at(1)];
      const { fate } = measures.slides;
      let kept = 0;
      for (let i = 0; i < open.length; i++) {
        const each = open[i];
        const trial = {
          at: each.point,
          value: first[i],
          second: second ? second[i] : 0,
          isAllowed: !goal.needsRest || fate[i] === AT_REST,
        };
        if (advance(each, trial, solved)) open[kept++] = each;
        else place(unknowns, each.row, each.point);
      }
      if (kept < open.length) keepSlides(measures.slides, tried, solved);
      open.length = kept;
    }
  }

  return (shots, count) => {
    const empty = searchFields(plan).map(
      (field) => [field, new Float64Array(count).fill(NaN)] as const,
    );
    const solved = {
      slides: {} as Slides,
      whyNot: new Float64Array(count),
      remarks: Object.fromEntries(empty),
    };
    for (let first = 0; first < count; first += group)
      solveGroup(shots, first, Math.min(group, count - first), solved);
    return solved;
  };
}

function isUniform(column: Float64Array): boolean {
  for (let row = 1; row < column.length; row++)
    if (!Object.is(column[row], column[0])) return false;
  return true;
}
