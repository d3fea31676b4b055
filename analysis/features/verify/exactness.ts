// The checks that must hold bit for bit. Each counts the shots on which it does not.

import { openEngine } from "../../engine/engine.ts";
import type { Columns } from "../../model/shot/columns.ts";
import type { ResultColumns } from "../../model/shot/result.ts";
import type { Setup } from "../../model/shot/setup.ts";
import type { EngineName } from "../../model/shot/shot.ts";
import type { Job } from "../../workers/job.ts";
import { slideColumns } from "../../study/running/results.ts";
import { mirrored, randomShots, type Surface, symmetricSetup } from "./samples.ts";

export type ExactCheck = "centre line" | "flat plank" | "mirror" | "twin";

export interface ExactTask {
  check: ExactCheck;
  surface: Surface;
  shots: number;
  seed: number;
  /** m. Added to the centre-line offset, to show that the check can fail. */
  nudge: number;
}

function slide(setup: Setup, shots: Columns, engine: EngineName = "wasm"): ResultColumns {
  return slideColumns(openEngine({ ...setup, engine }), shots).results;
}

/** Object.is tells −0 from +0, and nothing else apart that has the same bits. A NaN equals nothing. */
export function isSame(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  const isEqual = (value: number, i: number): boolean =>
    Object.is(value, b[i]) && !Number.isNaN(value);
  return a.length === b.length && Array.from(a).every(isEqual);
}

function countDiffering(a: ResultColumns, b: ResultColumns): number {
  const endOf = ({ x_m, y_m, drift_m, time_s, fate }: ResultColumns, row: number): number[] =>
    [x_m, y_m, drift_m, time_s, fate].map((column) => column[row]);
  return a.x_m.filter((_, row) => !isSame(endOf(a, row), endOf(b, row))).length;
}

function countDrifting({ drift_m }: ResultColumns): number {
  return drift_m.filter((drift) => !Object.is(drift, 0)).length;
}

function countFailures({ check, surface, shots: count, seed, nudge }: ExactTask): number {
  const setup = symmetricSetup(surface, seed);
  const shots = randomShots(setup, count, seed);
  switch (check) {
    case "centre line":
      shots.offset.fill(nudge);
      shots.angle.fill(0);
      shots.tilt.fill(0);
      shots.spin.fill(0);
      return countDrifting(slide(setup, shots));
    case "flat plank":
      for (const column of [shots.crown, shots.tilt, shots.grade]) column.fill(0);
      return countDrifting(slide(setup, shots));
    case "mirror": {
      const image = slide(setup, mirrored(shots));
      const reflected = {
        ...image,
        y_m: image.y_m.map((y) => 0 - y),
        drift_m: image.drift_m.map((drift) => 0 - drift),
      };
      return countDiffering(slide(setup, shots), reflected);
    }
    case "twin":
      return countDiffering(slide(setup, shots), slide(setup, shots, "reference"));
  }
}

export const exactnessJob: Job<undefined, ExactTask, { failures: number }> = {
  name: "exactness",
  open: () => (task) => ({ failures: countFailures(task) }),
};
