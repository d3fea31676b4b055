// An error that all throws share, such as a misplaced corner's, moves them all alike, so no scatter
// between them shows it. Its size comes with the tracks, and it is taken to be smooth over the plank.

import type { Setup } from "../../../model/shot/setup.ts";
import type { Estimate } from "./estimate.ts";
import { jackknife, withColumns, type Throw } from "./throws.ts";
import type { Trial } from "./trials.ts";

/** Independent ways to move a reading, along and across, by where it is: from −1 to 1 each way. */
const SHAPES: ((along: number, across: number) => [number, number])[] = [
  (along) => [along, 0],
  (along) => [along * along, 0],
  () => [0, 1],
  (along) => [0, along * along],
  (along, across) => [0, along * across],
];

export function sharedErrorIn(tracks: readonly { sharedError?: readonly number[] }[]): number[] {
  return [0, 1].map((axis) =>
    tracks.reduce((most, { sharedError }) => Math.max(most, sharedError?.[axis] ?? 0), 0),
  );
}

/** For each of the throws' `columns`, how far each shape moves that input, in notable changes. */
export function sharedChanges(
  { trials, evidence, best }: { trials: Trial[]; evidence: Throw[]; best: Estimate },
  columns: readonly number[],
  { values: { length, width } }: Setup,
): number[][] {
  const sizes = sharedErrorIn(trials.map(({ slide }) => slide));
  const changes = (sizes.some(Boolean) ? SHAPES : []).map((shape) => {
    const moved = withColumns(evidence, columns).map((own, i) => {
      const { x, y } = trials[i].slide;
      const moves = x.map((along, k) => shape((2 * along) / length - 1, (2 * y[k]) / width));
      const shifts = (["along", "across"] as const).flatMap((kind, axis) =>
        moves.map((move) => (sizes[axis] * move[axis]) / best.scatter[kind]),
      );
      return { ...own, residuals: own.residuals.map((_, k) => shifts.at(k) ?? 0) };
    });
    return jackknife(moved).step;
  });
  return columns.map((_, i) => changes.map((change) => change[i]));
}
