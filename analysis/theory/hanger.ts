// The statics of a weight that overhangs the plank.
//
// The plank can only push, so its reaction acts somewhere within the supported area. It can balance
// the weight's moment only from under the centre of mass. So a rigid weight stands while that centre
// is over the plank, the edge included: up to an overhang of its radius R, whatever its mass.
// On a bed of stiffness κ it tilts, and falls early by about ½ (6 H m g / (κ R))^(1/3), with m its
// mass and H the height of its centre. Overhangs are of the rim: past the end, and past a side.

import { discMoments } from "../maths/disc-moments.ts";
import { clamp } from "../maths/elementary.ts";
import { FACTS, WEIGHT_RADIUS } from "../model/equipment/facts.ts";
import { checkHanger, type Hanger, placeAcross } from "../model/hanger.ts";
import { InputError } from "../model/input-error.ts";
import { GRAVITY } from "../model/units.ts";
import { type Bearing, bearingOf, CENTRE_OF_MASS_HEIGHT } from "./bearing.ts";
import { plankUnder } from "./bed.ts";

export { CENTRE_OF_MASS_HEIGHT };

/** The exact rigid test, for a centre that is `pastEnd` and `pastSide` beyond the edges. */
export function stands(pastEnd: number, pastSide: number): boolean {
  return pastEnd <= 0 && pastSide <= 0;
}

/** The same test, for a centre at x, y. Scoring uses it. */
export function standsAt(x: number, y: number, plank: { length: number; width: number }): boolean {
  return stands(Math.max(-x, x - plank.length), Math.abs(y) - plank.width / 2);
}

export interface HangerResult extends Bearing {
  kind: "hanger";
  hanger: Hanger;
  stands: boolean;
  /** Over the end. */
  max_overhang_m: number;
  margin_m: number;
  /** The share of its outline, seen from above, that is over air. */
  fraction_over_edge: number;
  /** Of its weight about the end. Positive holds it on. */
  moment_n_m: number;
}

function fractionOverEdge(pastEnd: number, pastSide: number): number {
  const [first, second] = [pastEnd, pastSide].sort((a, b) => b - a).map((d) => d / WEIGHT_RADIUS);
  if (first <= -1) return 0;
  if (first >= 1) return 1;
  return clamp(1 - discMoments(plankUnder(-first, -second)).area / Math.PI, 0, 1);
}

/** The largest overhang for which `holds` is true, by bisection to the last bit. */
function maxOverhangWhere(holds: (overhang: number) => boolean): number {
  let [low, high] = [0, WEIGHT_RADIUS];
  for (let middle = high / 2; middle > low && middle < high; middle = (low + high) / 2) {
    if (holds(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** Whether a weight at the edge stands, and how it presses on the plank. */
export function hanger(given: Hanger): HangerResult {
  const checked = checkHanger(given);
  const { overhang, stiffness = Infinity, mass = FACTS.weightMass.value } = checked;
  const { side } = placeAcross(checked);
  const holds = (place: Hanger, end: number): boolean =>
    bearingOf({ ...place, overhang: end }) !== undefined;
  const clear = { ...checked, side: checked.crown ? undefined : 0, offset: undefined };
  if (!holds(clear, 0))
    throw new InputError("a bed this soft cannot hold the weight upright anywhere", "stiffness");

  const found = bearingOf(checked);
  const [pastEnd, pastSide] = [overhang - WEIGHT_RADIUS, side - WEIGHT_RADIUS];
  const isRigid = stiffness === Infinity;
  // If the side alone tips it, the end's limit is given as if that side were far away.
  const limiting = holds(checked, 0) ? checked : clear;
  const limit = isRigid ? WEIGHT_RADIUS : maxOverhangWhere((end) => holds(limiting, end));
  const isStanding = isRigid && !checked.crown ? stands(pastEnd, pastSide) : found !== undefined;
  const along = found?.pressure?.along_pa_m ?? 0;
  return {
    kind: "hanger",
    hanger: checked,
    stands: isStanding,
    max_overhang_m: limit,
    margin_m: limit - overhang,
    fraction_over_edge: fractionOverEdge(pastEnd, pastSide),
    heel_lifts: found?.heel_lifts ?? true,
    peak_pressure_ratio: found?.peak_pressure_ratio ?? null,
    moment_n_m: -(mass * GRAVITY) * (pastEnd + (CENTRE_OF_MASS_HEIGHT * along) / stiffness) + 0,
    pressure: found?.pressure ?? null,
    lean_rad: found?.lean_rad ?? 0,
    contact_area_m2: found?.contact_area_m2 ?? (isStanding ? 0 : null),
    touches: found?.touches ?? null,
  };
}

/** The overhang of the end at which the heel starts to lift. */
export function heelOverhang(given: Omit<Hanger, "overhang">): number {
  const { hanger: checked } = hanger({ ...given, overhang: 0 });
  return maxOverhangWhere((overhang) => bearingOf({ ...checked, overhang })?.heel_lifts === false);
}
