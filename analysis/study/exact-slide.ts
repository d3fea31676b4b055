// The exact law, for a shot as users describe it.

import { InputError } from "../model/input-error.ts";
import { flatDistance } from "../model/shot/flat-slide.ts";
import { distanceWhenShort, setUpVaried } from "../model/shot/release.ts";
import { isPlain } from "../model/shot/setup.ts";
import type { Shot } from "../model/shot/shot.ts";
import { exactLaw, type ExactSlide } from "../theory/exact-law.ts";

/** Where a lone shot rests on a plain dish with no edges, found without the engine. Null if it never does. */
export function exactSlide(shot: Shot): ExactSlide | null {
  const setup = setUpVaried(shot, []);
  const { values, strength, equipment, spinModel } = setup;
  if (!isPlain(setup) || values.grade !== 0 || values.muSlope !== 0 || spinModel === "coupled") {
    throw new InputError(
      "the exact law needs a plain dish with one μ, and no grade, mu-slope or coupled spin",
    );
  }
  const distance = {
    short: distanceWhenShort(values.short, values.length, values.start, equipment.radius),
    distance: values.distance,
    speed: flatDistance(values.speed, values.mu, 0),
  }[strength];
  return exactLaw({ ...values, distance: Math.max(0, distance) });
}
