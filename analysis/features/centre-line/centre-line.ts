// The true centre line of any plank: where a straight shot goes straight.

import { singleJob } from "../../study/single-job.ts";
import { openEngine, type Engine } from "../../engine/engine.ts";
import { InputError } from "../../model/input-error.ts";
import { columnsOf } from "../../model/shot/columns.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import { distanceWhenShort, setUpVaried } from "../../model/shot/release.ts";
import { FATES, type Fate } from "../../model/shot/result.ts";
import { PLAIN_TOLERANCE, type Setup } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { finishedWith, type Finished } from "../../study/running/repeat.ts";
import { fanShot, type FanShot } from "../survey/index.ts";
import {
  neutralIn,
  offsetsAcross,
  slideStraight,
  type Neutral,
  type StraightShot,
} from "./neutral.ts";
import { partsOfDrift, symmetryOf, type DriftParts, type Symmetry } from "./symmetry.ts";

export interface CentreLine {
  /** The table, and how hard the shots are. They are straight, and from every offset. */
  shot?: Shot;
  /** m. One more shot is slid from this far left of the centre line. */
  nudge?: number;
}

export interface NeutralAtDistance {
  distance_m: number;
  neutral_offsets_m: Neutral["offsets"];
}

export interface CentreLineResult extends Symmetry, NeutralAtDistance, Finished {
  kind: "centre-line";
  shot: Shot;
  /** Whether a shot on the centre has no drift by construction. Friction turns no weight, so the shape decides. */
  symmetric: boolean;
  /** At the edge, if the fate is not "rest". */
  drift_on_centre_m: number;
  fate_on_centre: Fate;
  /** With a formula: as for a shot, on the centre. */
  accuracy_m?: number;
  drift_from: DriftParts | null;
  nudge_m?: number;
  drift_at_nudge_m?: number;
  neutral_bands_m: Neutral["bands"];
  depends_on_distance: boolean;
  by_distance: NeutralAtDistance[];
  across: StraightShot[];
  /** From the centre, and from each power of ten to either side of it. */
  nudges: StraightShot[];
  fan: FanShot[];
}

export const SCAN_CELLS = 400;
const CELLS_AT_EACH_DISTANCE = 80;
const DISTANCES = 24;
/** m. A neutral line that moves by less than this with the distance is said to stay put. */
const STEADY = 1e-4;
const NUDGES = Array.from({ length: 13 }, (_, i) => Number(`1e${String(i - 15)}`));
/** As shares of the width. */
const FAN = { spacing: 0.1, reach: 0.46 };

/** The shot less its offset and angle, which must be zero if given. */
export function planCentreLine({ shot = {} }: CentreLine): { shot: Shot; setup: Setup } {
  const setup = setUpVaried(shot, []);
  const { offset, angle, ...rest } = shot;
  if (offset || angle) {
    throw new InputError(
      "cannot be set: the centre line is found with straight shots from every offset",
      offset ? "offset" : "angle",
    );
  }
  if (setup.spinModel === "coupled" && setup.values.spin !== 0)
    throw new InputError(
      "a spinning disc curls, so its drift is not zero on the centre line; give spin 0",
      "spin",
    );
  return { shot: rest, setup };
}

/** The neutral offset that a player would use. */
export function nearestCentre(offsets: Neutral["offsets"]): number | undefined {
  return [...(offsets ?? [])].sort((a, b) => Math.abs(a) - Math.abs(b)).at(0);
}

function byDistance(engine: Engine, own: number): NeutralAtDistance[] {
  const { values, equipment } = engine.setup;
  const { length, width, start, tolerance } = values;
  const full = distanceWhenShort(PARAMETERS.short.initial, length, start, equipment.radius);
  const offsets = offsetsAcross(width, CELLS_AT_EACH_DISTANCE);
  return Array.from({ length: DISTANCES }, (_, i) => {
    const distance = (Math.max(own, full) * (i + 1)) / DISTANCES;
    const slide = (from: readonly number[]) => slideStraight(engine, from, { distance });
    const neutral = neutralIn(slide(offsets), (offset) => slide([offset])[0], tolerance);
    return { distance_m: distance, neutral_offsets_m: neutral.offsets };
  });
}

/** A distance at which the neutral shot would go off the end says nothing either way. */
function dependsOnDistance(rows: readonly NeutralAtDistance[]): boolean {
  const nearest = rows.map(({ neutral_offsets_m }) =>
    neutral_offsets_m === null ? 0 : nearestCentre(neutral_offsets_m),
  );
  const found = nearest.filter((offset) => offset !== undefined);
  const isFoundLate = found.length > 0 && nearest[0] === undefined;
  return isFoundLate || Math.max(...found) - Math.min(...found) > STEADY;
}

function fanAbout(shot: Shot, middle: number, width: number): FanShot[] {
  return Array.from({ length: 21 }, (_, i) => middle + (i - 10) * FAN.spacing * width)
    .filter((offset) => offset === middle || Math.abs(offset) <= FAN.reach * width)
    .map((offset) => fanShot(shot, offset));
}

function findCentreLine(request: CentreLine): CentreLineResult {
  const { shot, setup } = planCentreLine(request);
  const { nudge } = request;
  const { width, tolerance } = setup.values;
  const engine = openEngine(setup);
  const centre = engine.slide(columnsOf(setup, 1), 1);
  const [drift, fate, distance] = [centre.drift[0], FATES[centre.fate[0]], centre.distance[0]];
  const accuracy_m = centre.accuracy?.[0];

  const across = slideStraight(engine, offsetsAcross(width, SCAN_CELLS));
  // An error in the drift moves its root by 1/q times as much, so roots are refined more tightly.
  const tight = { tolerance: Math.min(tolerance, PLAIN_TOLERANCE) };
  const neutral = neutralIn(across, (at) => slideStraight(engine, [at], tight)[0], tolerance);
  const symmetry = symmetryOf(setup, drift);
  const by_distance = byDistance(engine, distance);
  return {
    kind: "centre-line",
    shot,
    symmetric: symmetry.symmetric_shape,
    ...symmetry,
    distance_m: distance,
    drift_on_centre_m: drift,
    fate_on_centre: fate,
    ...(accuracy_m !== undefined && { accuracy_m }),
    ...(nudge && { nudge_m: nudge, drift_at_nudge_m: slideStraight(engine, [nudge])[0].drift_m }),
    drift_from: partsOfDrift(setup, symmetry),
    neutral_offsets_m: neutral.offsets,
    neutral_bands_m: neutral.bands,
    depends_on_distance: dependsOnDistance(by_distance),
    by_distance,
    across,
    nudges: slideStraight(engine, [...NUDGES.map((nudge) => -nudge).reverse(), 0, ...NUDGES]),
    fan: fanAbout(shot, nearestCentre(neutral.offsets) ?? 0, width),
    ...finishedWith([distance, drift, ...(neutral.offsets ?? [null])]),
  };
}

export const centreLineJob = singleJob("centre line", findCentreLine);
