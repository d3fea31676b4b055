// An integrator set up for one surface: shots in, ends or paths out.

import type { Grid } from "../model/grid.ts";
import type { Columns } from "../model/shot/columns.ts";
import { FATES } from "../model/shot/result.ts";
import { formulasOf, type Setup } from "../model/shot/setup.ts";
import type { EngineName } from "../model/shot/shot.ts";
import { formulaField } from "./formula/readings.ts";
import { asLaunched } from "./formula/releases.ts";
import { openFormulaSlides } from "./formula/slides.ts";
import { BLOCK, type Ends, type Kernel, LAUNCH_FIELDS, type PackedGrids } from "./kernel.ts";
import { emptyLaunches, fillLaunches, type Launches } from "./launch.ts";
import { gridValue, packHeights, packWax } from "./packed-grid.ts";
import type { Path } from "./path.ts";
import { referenceKernel } from "./reference/index.ts";
import { hasWasmSimd, loadWasmKernel } from "./wasm.ts";
import { checkWax } from "./wax-check.ts";

/** A block of finished shots. The columns are reused, and hold until any engine is next called. */
export type Slides = Ends &
  Omit<Launches, "rows"> & {
    /** m. With a formula: each shot's tolerance if that was held, or else an estimate of its error. */
    accuracy?: Float64Array;
    /** Among resting weights: 1 for each shot that hit one. */
    wasStruck?: Uint8Array;
    /** If a question was asked: the columns that it adds, by field. */
    answers?: Record<string, Float64Array> & { solved?: Float64Array };
  };

/** Slides that outlast the next call of an engine. */
export function copyOf(slides: Slides): Slides {
  const columns = Object.entries<unknown>({ ...slides }).map(([name, column]) => [
    name,
    column instanceof Float64Array ? column.slice() : column,
  ]);
  return Object.fromEntries(columns) as Slides;
}

export interface Engine {
  readonly setup: Setup;
  /** Slides the first `count` shots, at most BLOCK of them. */
  slide(shots: Columns, count: number): Slides;
  /**
   * The path of the first shot. It ends on the same bits as `slide`. `heading` replaces its angle.
   * With `maxSteps` it has only its first steps, and its end.
   */
  trace(shots: Columns, heading?: readonly [cos: number, sin: number], maxSteps?: number): Path;
}

const launches = emptyLaunches(BLOCK);
let wasmKernel: Kernel | undefined;

/** Where the kernel cannot run, its twin gives the same bits, more slowly. */
function kernelNamed(name: EngineName): Kernel {
  return name === "wasm" && hasWasmSimd() ? (wasmKernel ??= loadWasmKernel()) : referenceKernel;
}

/** Packing a large grid takes far longer than a shot, so each is packed once. */
function remembering(pack: (grid: Grid) => Float64Array): (grid: Grid) => Float64Array {
  const packed = new WeakMap<Grid, Float64Array>();
  return (grid) => {
    const cells = packed.get(grid) ?? pack(grid);
    // A grid that could still change must be packed afresh.
    if ([grid, grid.x, grid.y, grid.values].every(Object.isFrozen)) packed.set(grid, cells);
    return cells;
  };
}

const heightCells = remembering(packHeights);
const waxCells = remembering((waxMap) => {
  const cells = packWax(waxMap);
  checkWax(waxMap, cells);
  return cells;
});

/** Refuses a wax map whose friction would fail between its readings, before any work starts. */
export function checkSurface({ friction }: Setup): void {
  if (friction.kind === "map") waxCells(friction.map);
}

export interface EngineOptions {
  /** m. Formulas are fitted to this. A shot's own tolerance then governs only the integrator's steps. */
  readonly fitTolerance?: number;
  /** Moves the far end and the sides outward, and leaves the plank's shape as it is. */
  readonly spare?: { readonly length: number; readonly widths: number };
}

export function openEngine(setup: Setup, { fitTolerance, spare }: EngineOptions = {}): Engine {
  const { engine, equipment, plank, friction } = setup;
  const kernel = kernelNamed(engine);
  const grids: PackedGrids = {
    heights: plank.kind === "survey" ? heightCells(plank.survey) : undefined,
    wax: friction.kind === "map" ? waxCells(friction.map) : undefined,
  };
  const launched = asLaunched(setup);
  const slideOnFormulas =
    formulasOf(setup).length > 0
      ? openFormulaSlides(setup, kernel, grids, fitTolerance)
      : undefined;

  function run(shots: Columns, count: number, heading?: readonly [number, number]) {
    fillLaunches(launches, launched(shots, count), count, grids, equipment.radius);
    const rows = launches.rows.subarray(0, count * LAUNCH_FIELDS.length);
    if (heading) rows.set(heading, LAUNCH_FIELDS.indexOf("launchCos"));
    for (let at = 0; spare && at < rows.length; at += LAUNCH_FIELDS.length) {
      rows[at + LAUNCH_FIELDS.indexOf("length")] += spare.length;
      rows[at + LAUNCH_FIELDS.indexOf("halfWidth")] *= spare.widths;
    }
    return {
      rows,
      ...(slideOnFormulas?.(shots, rows) ?? {
        ends: kernel.slide(rows, grids),
        grids,
        accuracy: undefined,
      }),
    };
  }

  function slide(shots: Columns, count: number): Slides {
    const { ends, accuracy } = run(shots, count);
    return {
      ...ends,
      accuracy,
      speed: launches.speed.subarray(0, count),
      distance: launches.distance.subarray(0, count),
    };
  }

  function trace(shots: Columns, heading?: readonly [number, number], maxSteps?: number): Path {
    const { rows, ends, grids: used } = run(shots, 1, heading);
    const end = { time: ends.time[0], x: ends.x[0], y: ends.y[0], fate: FATES[ends.fate[0]] };
    return { segments: kernel.trace(rows, used, maxSteps), end };
  }

  return { setup, slide, trace };
}

/** The plank's height at any point, as the integrators feel it. */
export function heightField({ values, plank }: Setup): (x: number, y: number) => number {
  if (plank.kind === "formula") return formulaField(plank.formula, values);
  if (plank.kind === "survey") {
    const cells = heightCells(plank.survey);
    return (x, y) => gridValue(cells, x, y);
  }
  const { crown, tilt, grade, width } = values;
  return (x, y) => (4 * crown * y * y) / (width * width) + tilt * y + grade * x;
}

export function frictionField({ values, friction }: Setup): (x: number, y: number) => number {
  if (friction.kind === "constant") return () => values.mu;
  if (friction.kind === "formula") return formulaField(friction.formula, values);
  const cells = waxCells(friction.map);
  return (x, y) => gridValue(cells, x, y);
}
