// A plank's centre line, in words.

import { equipmentOf } from "../../model/equipment/equipment.ts";
import { listed } from "../../model/input-error.ts";
import { showLength } from "../../model/quantity.ts";
import { FATE_PHRASES } from "../../model/shot/result.ts";
import { setUp } from "../../model/shot/setup.ts";
import type { UnitSystem } from "../../model/units.ts";
import { nearestCentre, type CentreLineResult } from "./centre-line.ts";

const MAX_NAMED_OFFSETS = 6;

export function showPlace(offset: number, units: UnitSystem): string {
  if (offset === 0) return "the centre";
  return `${showLength(Math.abs(offset), units)} ${offset > 0 ? "left" : "right"} of centre`;
}

function showDrift(drift: number, units: UnitSystem): string {
  return `${showLength(Math.abs(drift), units, 3)} to the ${drift > 0 ? "right" : "left"}`;
}

export function centreSentence(result: CentreLineResult, units: UnitSystem): string {
  const { symmetric, symmetric_wax, drift_on_centre_m: drift, fate_on_centre: fate } = result;
  const { noun } = equipmentOf(result.shot);
  const verdict =
    symmetric && symmetric_wax
      ? `The ${noun} is symmetric`
      : symmetric
        ? `The ${noun}'s shape is symmetric and its wax is not`
        : `The ${noun} is not symmetric`;
  const drifts = drift === 0 ? "has a drift of exactly +0" : `drifts ${showDrift(drift, units)}`;
  const ending = fate === "rest" ? "" : `, and ${FATE_PHRASES[fate]}`;
  return `${verdict}: a straight shot on its centre ${drifts}${ending}.`;
}

export function neutralSentence(result: CentreLineResult, units: UnitSystem): string {
  const { neutral_offsets_m: offsets, neutral_bands_m: bands } = result;
  const over = `For a slide of ${showLength(result.distance_m, units)}`;
  if (offsets === null) return `${over}, no straight shot drifts, from any offset.`;
  if (offsets.length === 0) return `${over}, no straight shot comes to rest without drifting.`;
  const places = offsets.map((offset) => {
    const band = bands.find(([from, to]) => from <= offset && offset <= to);
    return band
      ? `from ${showPlace(band[0], units)} to ${showPlace(band[1], units)}`
      : `at ${showPlace(offset, units)}`;
  });
  return places.length > MAX_NAMED_OFFSETS
    ? `${over}, the drift is zero at ${String(places.length)} offsets, the nearest at ${showPlace(nearestCentre(offsets) ?? 0, units)}.`
    : `${over}, the drift is zero ${listed(places, "and")}.`;
}

export function distanceSentence(result: CentreLineResult, units: UnitSystem): string {
  const found = result.by_distance.flatMap(({ distance_m, neutral_offsets_m }) => {
    const offset = neutral_offsets_m === null ? 0 : nearestCentre(neutral_offsets_m);
    return offset === undefined ? [] : [{ distance_m, offset }];
  });
  if (found.length === 0) return "There is no neutral line at any distance tried.";
  if (!result.depends_on_distance) return "The neutral line does not move with the distance.";
  found.sort((a, b) => a.offset - b.offset);
  const [first, last] = [found[0], found[found.length - 1]]
    .sort((a, b) => a.distance_m - b.distance_m)
    .map(
      ({ distance_m, offset }) =>
        `${showPlace(offset, units)} for ${showLength(distance_m, units)}`,
    );
  return `The neutral line depends on the distance: it lies ${first}, and ${last}.`;
}

/** What the drift on the centre comes from. A part within the engine's error is called none. */
export function driftParts(
  { drift_from, drift_on_centre_m, shot }: CentreLineResult,
  units: UnitSystem,
): [cause: "tilt" | "shape" | "wax", amount: string][] {
  if (!drift_from || drift_on_centre_m === 0) return [];
  const noise = Math.min(setUp(shot).values.tolerance, Math.abs(drift_on_centre_m) / 1000);
  return (["tilt", "shape", "wax"] as const).map((cause) => {
    const part = drift_from[`${cause}_m`];
    if (part === null) return [cause, "not measured"];
    return [cause, Math.abs(part) <= noise ? "none" : showDrift(part, units)];
  });
}

export function centreLineText(result: CentreLineResult, units: UnitSystem): string {
  const { nudge_m, drift_at_nudge_m = 0 } = result;
  return [
    centreSentence(result, units),
    ...driftParts(result, units).map(
      ([cause, amount]) => `  From ${`${cause}:`.padEnd(6)} ${amount}`,
    ),
    ...(nudge_m === undefined
      ? []
      : [`From ${showPlace(nudge_m, units)}, the drift is ${showDrift(drift_at_nudge_m, units)}.`]),
    neutralSentence(result, units),
    ...(result.depends_on_distance ? [distanceSentence(result, units)] : []),
    "",
  ].join("\n");
}
