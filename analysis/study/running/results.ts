// Slides shots in blocks, and sets the formulas beside what the engine found.

import type { Engine, Slides } from "../../engine/engine.ts";
import { BLOCK } from "../../engine/kernel.ts";
import { resultFieldsOf } from "../../model/derived/planning.ts";
import { columnsFrom, type Columns } from "../../model/shot/columns.ts";
import { AT_REST, emptyResults, type ResultColumns } from "../../model/shot/result.ts";
import type { Setup } from "../../model/shot/setup.ts";
import { blockHash, HASH_BYTES } from "./digest.ts";
import { recordTheory } from "./theory-columns.ts";

/** Writes a block's results from row `at` on. Only the columns that are there are worked out. */
export function recordResults(
  setup: Setup,
  shots: Columns,
  slides: Slides,
  results: Partial<ResultColumns>,
  at: number,
): void {
  results.x_m?.set(slides.x, at);
  results.y_m?.set(slides.y, at);
  results.drift_m?.set(slides.drift, at);
  results.time_s?.set(slides.time, at);
  results.fate?.set(slides.fate, at);
  results.speed_m_s?.set(slides.speed, at);
  for (const [field, column] of Object.entries({ ...slides.answers, ...slides.remarks }))
    results[field]?.set(column, at);
  recordTheory(setup, shots, slides, results, at);
}

/** What is kept of a run of shots even when its rows are not. */
export interface Tally {
  shots: number;
  /** The hash of each block, end to end. */
  hashes: Uint8Array;
  /** How many came to rest, and the largest drift among those. */
  rested: number;
  maxAbsDrift: number;
  /** With unknowns: how many rows have no answer. */
  unsolved?: number;
  /** With a formula: the worst accuracy reached, and how many shots that left beyond their tolerance. */
  reached?: { accuracy_m: number; beyond_tolerance: number };
}

export function addReached(a: Tally["reached"], b: Tally["reached"]): Tally["reached"] {
  if (!a || !b) return a ?? b;
  return {
    accuracy_m: Math.max(a.accuracy_m, b.accuracy_m),
    beyond_tolerance: a.beyond_tolerance + b.beyond_tolerance,
  };
}

function reachedIn({ accuracy }: Slides, { tolerance }: Columns): Tally["reached"] {
  if (!accuracy) return undefined;
  let [worst, beyond] = [0, 0];
  for (let row = 0; row < accuracy.length; row++) {
    if (accuracy[row] > worst) worst = accuracy[row];
    if (accuracy[row] > tolerance[row]) beyond++;
  }
  return { accuracy_m: worst, beyond_tolerance: beyond };
}

/** Gives the columns of `count` shots from shot `first` on, in their first rows. */
export type BlockSource = (first: number, count: number) => Columns;

/** About this many shots make a task, so that costly rows are still shared out and show progress. */
const SHOTS_A_BLOCK = 131_072;

/** The rows in a block: a power of two, which depends on the study alone. */
export function blockSizeOf({ derived }: Setup): number {
  const { hand, goal, unknowns = [] } = derived ?? {};
  const trials = !goal ? 1 : unknowns.length > 1 ? 512 : goal.kind === "least" ? 128 : 16;
  const shots = (hand?.samples ?? 1) * (hand && !goal?.isSampled ? 1 : trials);
  let size = BLOCK;
  while (size > 1 && size * shots > SHOTS_A_BLOCK) size /= 2;
  return size;
}

// Each loop has a small function of its own, because every worker compiles it again.

function countAtRest(fate: Float64Array): number {
  let count = 0;
  for (let shot = 0; shot < fate.length; shot++) if (fate[shot] === AT_REST) count++;
  return count;
}

function largestAtRest(drift: Float64Array, fate: Float64Array): number {
  let largest = 0;
  for (let shot = 0; shot < fate.length; shot++)
    if (fate[shot] === AT_REST && Math.abs(drift[shot]) > largest) largest = Math.abs(drift[shot]);
  return largest;
}

export function slideBlocks(
  engine: Engine,
  source: BlockSource,
  count: number,
  results?: ResultColumns,
): Tally {
  const block = blockSizeOf(engine.setup);
  const hashes = new Uint8Array(HASH_BYTES * Math.ceil(count / block));
  let unsolved: number | undefined;
  let rested = 0;
  let maxAbsDrift = 0;
  let reached: Tally["reached"];
  for (let first = 0; first < count; first += block) {
    const size = Math.min(block, count - first);
    const shots = source(first, size);
    const slides = engine.slide(shots, size);
    hashes.set(blockHash(slides), (HASH_BYTES * first) / block);
    rested += countAtRest(slides.fate);
    maxAbsDrift = Math.max(maxAbsDrift, largestAtRest(slides.drift, slides.fate));
    unsolved = slides.answers?.solved?.reduce((sum, isSolved) => sum + 1 - isSolved, unsolved ?? 0);
    reached = addReached(reached, reachedIn(slides, shots));
    if (results) recordResults(engine.setup, shots, slides, results, first);
  }
  return { shots: count, hashes, rested, maxAbsDrift, unsolved, reached };
}

/** Slides every row of some columns. */
export function slideColumns(
  engine: Engine,
  shots: Columns,
  fields = resultFieldsOf(engine.setup),
): Tally & { results: ResultColumns } {
  const count = shots.mu.length;
  const results = emptyResults(count, fields);
  const source: BlockSource = (first) => columnsFrom(shots, first);
  return { ...slideBlocks(engine, source, count, results), results };
}
