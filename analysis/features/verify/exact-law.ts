// The engine against the exact law of a plain dish, on seeded shots at every angle and with tilt.

import { singleJob } from "../../study/single-job.ts";
import { openEngine, type Engine } from "../../engine/engine.ts";
import { hypot, sin } from "../../maths/elementary.ts";
import { seededRandom } from "../../maths/statistics/random.ts";
import { showCount } from "../../model/quantity.ts";
import { columnsOf, setValues } from "../../model/shot/columns.ts";
import { AT_REST } from "../../model/shot/result.ts";
import { PLAIN_TOLERANCE, setUp } from "../../model/shot/setup.ts";
import { degrees, inches } from "../../model/units.ts";
import { exactLaw } from "../../theory/exact-law.ts";
import { within, type Check } from "./known-answers.ts";

const SHOTS = 1000;
/** Enough that this many are left when those that leave the plank are set aside. */
const DRAWN = 1500;

/** `slide` is the engine under test. */
export function checkExactLaw(seed: number, slide?: Engine["slide"]): Check {
  const setup = setUp({ distance: 0 });
  const random = seededRandom(seed);
  const columns = columnsOf(setup, DRAWN);
  const shots = Array.from({ length: DRAWN }, (_, row) => {
    const angle = degrees(random.between(-1, 1) * [3, 20, 85][row % 3]);
    const offset = inches(random.between(-9, 9));
    const toEdge = (setup.values.width / 2 - Math.sign(angle) * offset) / Math.abs(sin(angle));
    const drawn = {
      ...{ angle, offset, distance: random.between(0.2, 1) * Math.min(toEdge, inches(235)) },
      crown: inches(random.between(-0.01, 0.05)),
      tilt: random.between(-0.003, 0.003),
      mu: random.between(0.02, 0.15),
    };
    setValues(columns, row, drawn);
    return { ...setup.values, ...drawn };
  });
  const { x, y, fate } = slide?.(columns, DRAWN) ?? openEngine(setup).slide(columns, DRAWN);
  const rested = [...shots.keys()].filter((row) => fate[row] === AT_REST);
  const errors = Array.from({ length: SHOTS }, (_, i) => {
    const row = rested[i];
    const exact = i < rested.length && exactLaw(shots[row]);
    return exact ? hypot(x[row] - exact.x_m, y[row] - exact.y_m) : Infinity;
  });
  const name = `Tilted dishes at up to 85°, against the exact law on ${showCount(SHOTS, "shot")}`;
  return within(name, errors, PLAIN_TOLERANCE, " m");
}

export const exactLawJob = singleJob("exact law", checkExactLaw);
