// Straight shots from across a plank, and the offsets at which they do not drift.

import type { Engine } from "../../engine/engine.ts";
import { closeIn } from "../../maths/search/bracket.ts";
import type { Trial } from "../../maths/search/search.ts";
import { columnsOf } from "../../model/shot/columns.ts";
import { AT_REST, FATES, type Fate } from "../../model/shot/result.ts";
import type { Values } from "../../model/shot/setup.ts";

export interface StraightShot {
  offset_m: number;
  drift_m: number;
  fate: Fate;
}

export interface Neutral {
  /** Sorted. Null if no shot drifts. A band counts once, at its middle. */
  offsets: number[] | null;
  /** Stretches over which the drift cannot be told from zero, as on a flat bottom. */
  bands: [from: number, to: number][];
}

/** m. A root is closed in on to this. */
const ROOT_WIDTH = 1e-13;
/** A drift is taken for zero only if it is within the tolerance, and this small beside the largest. */
const QUIET_SHARE = 1e-6;
/** Fewer quiet shots in a row than this are one shallow root. */
const MIN_BAND_SHOTS = 5;

/** From edge to edge. `cells` is even, so that the middle is 0 and the rest are exact opposites. */
export function offsetsAcross(width: number, cells: number): number[] {
  return Array.from({ length: cells + 1 }, (_, i) => width * ((i - cells / 2) / cells));
}

/** A distance among the `changes` takes the place of the shot's own strength. */
export function slideStraight(
  engine: Engine,
  offsets: readonly number[],
  changes: Partial<Values> = {},
): StraightShot[] {
  const { values, strength } = engine.setup;
  const shots = columnsOf(
    {
      ...engine.setup,
      values: { ...values, ...changes } as Values,
      strength: changes.distance === undefined ? strength : "distance",
    },
    offsets.length,
  );
  shots.offset.set(offsets);
  const { drift, fate } = engine.slide(shots, offsets.length);
  return offsets.map((offset_m, i) => ({ offset_m, drift_m: drift[i], fate: FATES[fate[i]] }));
}

function trialOf({ offset_m, drift_m, fate }: StraightShot): Trial<number> {
  return { at: offset_m, value: drift_m, second: 0, isAllowed: fate === FATES[AT_REST] };
}

/** A shot that leaves the plank still says which side the root is on, but is no root itself. */
function rootBetween(
  a: StraightShot,
  b: StraightShot,
  slide: (offset: number) => StraightShot,
  tolerance: number,
): number[] {
  const search = closeIn(trialOf(a), trialOf(b), ROOT_WIDTH, 0);
  let step = search.next();
  while (!step.done) step = search.next(trialOf(slide(step.value)));
  const { at, value, isAllowed } = step.value.root;
  // Across a sharp ridge the drift jumps past zero.
  return isAllowed && Math.abs(value) <= tolerance ? [at] : [];
}

/** The zeros of drift that a scan shows. `slide` plays one more shot, to refine them. */
export function neutralIn(
  scan: readonly StraightShot[],
  slide: (offset: number) => StraightShot,
  tolerance: number,
): Neutral {
  const largest = Math.max(...scan.map(({ drift_m }) => Math.abs(drift_m)));
  if (largest === 0) return { offsets: null, bands: [] };
  const noise = Math.min(tolerance, QUIET_SHARE * largest);
  const offsets: number[] = [];
  const bands: Neutral["bands"] = [];
  let before: StraightShot | undefined;
  let quiet: StraightShot[] = [];
  for (const after of [...scan, undefined]) {
    if (after && Math.abs(after.drift_m) <= noise) {
      if (after.fate === "rest") quiet.push(after);
      continue;
    }
    const ends = quiet.map(({ offset_m }) => offset_m);
    const [from, to] = [ends[0], ends[ends.length - 1]];
    const exact = quiet.filter(({ drift_m }) => drift_m === 0);
    const isBand = quiet.length >= MIN_BAND_SHOTS;
    if (isBand) bands.push([from, to]);
    if (exact.length === 1) offsets.push(exact[0].offset_m);
    else if (!isBand && before && after && before.drift_m < 0 !== after.drift_m < 0)
      offsets.push(...rootBetween(before, after, slide, tolerance));
    else if (quiet.length > 0) offsets.push((from + to) / 2);
    [before, quiet] = [after, []];
  }
  return { offsets, bands };
}
