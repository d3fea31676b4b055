// Weights that rest in a shot's way.

import { hypot } from "../../maths/elementary.ts";
import { FACTS } from "../equipment/facts.ts";
import { checkList, InputError, quoted, withOption } from "../input-error.ts";
import type { Parameter } from "../parameter.ts";
import { formatQuantity, parseQuantity, showLength } from "../quantity.ts";
import type { UnitSystem } from "../units.ts";

/** A centre, in metres. */
export interface Place {
  x: number;
  y: number;
}

export function distance(a: Place, b: Place): number {
  return hypot(a.x - b.x, a.y - b.y);
}

const MAX_WEIGHTS = 32;
/** m. Weights that overlap by less are touching. */
const ALLOWED_OVERLAP = 1e-9;

export const RESTITUTION = {
  option: "restitution",
  label: "Restitution",
  dimension: "ratio",
  range: [0, 1],
  initial: FACTS.restitution.value,
  slider: [0, 1, 0.01],
  help: "the speed at which two weights part, over that at which they met",
  source: FACTS.restitution.source,
} as const satisfies Parameter;

export function parsePlace(text: string, option: string): Place {
  const parts = text.split(",");
  if (parts.length !== 2) throw new InputError(`expected X,Y, not ${quoted(text)}`, option);
  const [x, y] = parts.map((part) => withOption(option, () => parseQuantity(part, "length")));
  return { x, y };
}

export function formatPlace({ x, y }: Place): string {
  return `${formatQuantity(x, "length")},${formatQuantity(y, "length")}`;
}

export function showPlace({ x, y }: Place, units: UnitSystem): string {
  return `${showLength(x, units, 7)}, ${showLength(y, units, 7)}`;
}

export function checkPlaces(places: readonly Place[], option: string, others = 0): void {
  checkList(places, option);
  if (places.length + others > MAX_WEIGHTS)
    throw new InputError(`the limit is ${String(MAX_WEIGHTS)} weights on a table`, option);
  for (const place of places) {
    const { x, y } = Object(place) as Place;
    if (!Number.isFinite(x) || !Number.isFinite(y))
      throw new InputError("expected a finite x and y for each weight", option);
  }
}

export function checkApart(places: readonly Place[], radius: number, option: string): void {
  places.forEach((place, i) => {
    const other = places
      .slice(0, i)
      .find((each) => distance(each, place) < 2 * radius - ALLOWED_OVERLAP);
    if (other)
      throw new InputError(
        (units) =>
          `the one at ${showPlace(place, units)} overlaps the one at ${showPlace(other, units)}; expected centres ${showLength(2 * radius, units, 7)} apart or more`,
        option,
      );
  });
}
