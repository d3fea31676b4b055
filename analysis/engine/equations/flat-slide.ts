// Speed and distance on a flat plank, under a law of speed with the wax of the release point:
//     d distance / d speed = speed / (μ g),
// from rest up to the speed that is given, or until the distance that is given is reached.

import type { PlankFormula } from "../../model/shot/plank-formulas.ts";
import { GRAVITY } from "../../model/units.ts";
import { derivative } from "../compiler/derivative.ts";
import {
  abs,
  add,
  div,
  inverse,
  isLess,
  max,
  mul,
  neg,
  not,
  pick,
  slot,
  sub,
} from "../compiler/graph.ts";
import { assigned, type Equations, input, stepperSlot, stepperSlots } from "../compiler/link.ts";
import { MAX_STEPS } from "../reference/limits.ts";
import { HAS_ENDED, POINT, STEPS } from "../reference/runge-kutta/slots.ts";
import { graphOf } from "./formula.ts";
import { BAND, MAX_MU, MIN_STEP_ERROR, STEP_SHARE } from "./limits.ts";
import { evened } from "./plank.ts";
import { Switches } from "./switches.ts";

/** m/s. */
const MAX_STEP = 2;
/** The last stretch, up to this share of the goal, is covered by one step of Newton's method. */
const LAST_STRETCH = 1e-7;

/** Its outputs are the speed and the distance. The distance is NaN if the law fails at that speed. */
export function flatSlideEquations(law: PlankFormula): Equations {
  const [speed, distance] = stepperSlots(POINT);
  const switches = new Switches([derivative([speed, 1])]);
  // Mirrored shots on a symmetric plank must be released at the same speed, to the bit.
  const [own, mirrored] = [input("offset"), neg(input("offset"))].map((y, i) =>
    graphOf(
      law,
      { x: input("start"), y, speed },
      switches.watcher(i === 0 ? "friction" : "mirror image"),
    ),
  );
  const mu = add(evened(own, mirrored), mul(input("muSlope"), speed));
  const slope = div(speed, mul(GRAVITY, mu));
  const rate = derivative([speed, 1], [distance, slope]);
  const isBySpeed = input("isBySpeed");
  const goal = pick(isBySpeed, input("speed"), input("distance"));
  const left = sub(goal, pick(isBySpeed, speed, distance));
  const stretch = mul(LAST_STRETCH, goal);
  const isSound = mul(isLess(0, mu), isLess(mu, MAX_MU), isLess(stepperSlot(STEPS), MAX_STEPS));
  const isFaulty = max(not(isSound), switches.isOutOfDomain());
  const isThere = not(isLess(stretch, left));
  const gain = mul(left, inverse(abs(rate(left))));
  const outputs = ["output speed", "output distance"].map(slot);
  return {
    rates: [1, slope],
    pace: max(0, ...switches.paces(rate)),
    weights: [0, div(1, max(MIN_STEP_ERROR, mul(STEP_SHARE, input("tolerance"))))],
    minStep: BAND,
    maxStep: MAX_STEP,
    isDue: isFaulty,
    guards: [
      { value: sub(left, stretch), rate: rate(left), slack: mul(2, stretch) },
      ...switches.guards(rate),
    ],
    start: [],
    react: [
      ...switches.relock([rate]),
      {
        set: assigned(
          [stepperSlot(HAS_ENDED), ...outputs],
          [
            max(isFaulty, isThere),
            pick(isFaulty, speed, add(speed, gain)),
            pick(isFaulty, NaN, add(distance, mul(gain, slope))),
          ],
        ),
      },
    ],
    outputs,
  };
}
