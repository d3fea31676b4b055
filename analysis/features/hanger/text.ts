// A weight at the edge, in words.

import { square } from "../../maths/elementary.ts";
import { FACTS, WEIGHT_RADIUS } from "../../model/equipment/facts.ts";
import { type Hanger, placeAcross } from "../../model/hanger.ts";
import { showLength, showNumber, shownUnit, showPercent } from "../../model/quantity.ts";
import type { UnitSystem } from "../../model/units.ts";
import { contactPatches } from "../../theory/bearing.ts";
import type { HangerResult } from "../../theory/hanger.ts";

/** The mean that every peak pressure is set against. */
export const PEAK_TITLE = "Peak pressure ÷ (mg/πR²)";

export const BED_METHODS = [
  "The weight is a rigid body at rest on an elastic (Winkler) bed, which pushes back in proportion to how far it is pressed, and cannot pull.",
  "Its sinking and its lean were found from the balance of force and moment over the part of its base that the plank supports.",
];

export function weightText(hanger: Hanger, units: UnitSystem): string {
  const {
    baseRadius = WEIGHT_RADIUS,
    width = FACTS.plankWidth.value,
    side,
    offset,
    crown,
  } = hanger;
  const show = (length: number): string => showLength(Math.abs(length), units);
  const place =
    side !== undefined
      ? `It is ${show(side)} ${side < 0 ? "short of" : "over"} a side.`
      : offset
        ? `Its centre is ${show(offset)} ${offset > 0 ? "left" : "right"} of the centre line.`
        : crown && "It is on the centre line.";
  return [
    `The weight has a radius of ${showLength(WEIGHT_RADIUS, units, 6)}, and its flat base a radius of ${showLength(baseRadius, units, 6)}.`,
    (Boolean(crown) || offset !== undefined) &&
      `The plank is ${show(width)} wide, ${crown ? `with a crown of ${showLength(crown, units)}` : "and flat"}.`,
    place,
  ]
    .filter(Boolean)
    .join(" ");
}

const MAX_DIGITS = 15;

/** The size of an overhang, with enough digits that rounding does not carry it onto or over `limit`. */
export function showOverhang(overhang: number, limit: number, units: UnitSystem): string {
  const { size } = shownUnit("length", units);
  const rounded = (length: number, digits: number): number =>
    Number((length / size).toPrecision(digits));
  const sideAt = (digits: number): number =>
    Math.sign(rounded(overhang, digits) - rounded(limit, MAX_DIGITS));
  let digits = 4;
  while (sideAt(digits) !== sideAt(MAX_DIGITS)) digits++;
  return showLength(Math.abs(overhang), units, digits);
}

export function verdictText(result: HangerResult, units: UnitSystem): string {
  const { hanger, stands, margin_m, max_overhang_m, fraction_over_edge } = result;
  const margin = showLength(Math.abs(margin_m), units, 3);
  const place = `${showOverhang(hanger.overhang, max_overhang_m, units)} ${hanger.overhang < 0 ? "short of" : "over"} the end`;
  if (!stands)
    return margin_m < 0
      ? `At ${place} the weight is ${margin} past its limit, and falls.`
      : `At ${showOverhang(placeAcross(hanger).side, WEIGHT_RADIUS, units)} over the side the weight falls, wherever it is along the plank.`;
  const room = margin_m === 0 ? "It can go no further." : `It could go ${margin} further.`;
  return `At ${place} the weight stands, with ${showPercent(fraction_over_edge)} of it over air. ${room}`;
}

export function contactShare({ hanger, contact_area_m2 }: HangerResult): number {
  return (contact_area_m2 ?? 0) / (Math.PI * square(hanger.baseRadius ?? WEIGHT_RADIUS));
}

/** What a weight that stands rests on, such as "two patches, 11% of its base". */
export function contactText(result: HangerResult): string {
  const { touches, pressure, hanger } = result;
  if (touches) {
    const lines = touches.filter(({ from_x_m, to_x_m }) => to_x_m > from_x_m).length;
    if (touches.length === 1) return "one line along the plank";
    return lines > 0 ? "a point of its rim and the plank's side" : "two points of its rim";
  }
  if (!pressure) return "the very edge";
  const patches = contactPatches(hanger, result).length > 1 ? "two patches" : "one patch";
  return `${patches}, ${showPercent(contactShare(result))} of its base`;
}

export function peakText({ peak_pressure_ratio: peak, touches }: HangerResult): string {
  if (peak !== null) return `${showNumber(peak)} × mg/πR²`;
  return touches ? "none on a rigid crown; give a stiffness" : "without bound";
}
