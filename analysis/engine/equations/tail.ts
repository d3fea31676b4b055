// The last millimetre or two of a slide, in closed form, which saves the steps that would close in on the stop.
//
// Under a steady push a and braking b, the products of |v| and the parts of v change at rates that are linear
// in v. So with p = a · v, the time and the displacement to the stop are exactly
//     T = (b |v| + p) / (b² − a²),    α v + β a,    α = (2 b |v| + p) / (4 b² − a²),    β = (v² + 3 α p) / 4 (b² − a²).
// The weight is moved there on trial, and is put back unless the plank is much the same at both ends.

import { GRAVITY } from "../../model/units.ts";
import type { Derivative } from "../compiler/derivative.ts";
import { abs, add, div, isLess, min, mul, not, slot, square, sub } from "../compiler/graph.ts";
import type { Value } from "../compiler/graph.ts";
import { assigned, type Block, type Guard, input } from "../compiler/link.ts";
import * as limits from "./limits.ts";
import type { Plank } from "./plank.ts";
import type { Vector, Weight } from "./weight.ts";

export interface Tail {
  /** Whether it is worth a try. */
  readonly isNear: Value;
  /** They leave the weight at rest at the end of its slide, or else where it was. */
  readonly blocks: readonly Block[];
}

export const NO_TAIL: Tail = { isNear: 0, blocks: [] };

interface Course {
  readonly push: Vector;
  readonly rate: Derivative;
  readonly pace: Value;
  readonly guards: readonly Guard[];
}

export function tailOf(weight: Weight, { mu, staticMu }: Plank, course: Course): Tail {
  const { along, across, vAlong, vAcross, time, speed } = weight;
  const { push, rate, pace, guards } = course;
  const allowed = mul(limits.TAIL_SHARE, input("tolerance"));
  const pushSize = add(abs(push[0]), abs(push[1]));
  const [p, a2] = [add(mul(push[0], vAlong), mul(push[1], vAcross)), add(...push.map(square))];
  const braking = mul(GRAVITY, mu);
  // Friction that rises evenly with speed acts at half the speed on the time, and at two thirds on the length.
  const rise = sub(mu, staticMu);
  const [early, late] = [1 / 3, 1 / 2].map((share) => mul(GRAVITY, sub(mu, mul(share, rise))));
  const duration = div(add(mul(late, speed), p), sub(square(late), a2));
  const alpha = div(add(mul(2, early, speed), p), sub(mul(4, square(early)), a2));
  const beta = div(add(square(speed), mul(3, alpha, p)), mul(4, sub(square(early), a2)));
  /** What an error of this much acceleration does to the end, in length and in time. */
  const errorFrom = (acceleration: Value, lasting: Value): Value =>
    mul(acceleration, lasting, add(lasting, div(limits.TIMING_SPEED, braking)));
  const leftByRise = mul(abs(rise), add(div(pushSize, mu), mul(GRAVITY / 4, div(abs(rise), mu))));
  const reach = min(limits.TAIL_REACH, mul(limits.TAIL_REACH_GROWTH, square(input("tolerance"))));
  const isNear = mul(
    isLess(square(speed), mul(2, braking, reach)),
    isLess(pushSize, mul(limits.TAIL_PUSH_SHARE, braking)),
    isLess(errorFrom(leftByRise, div(speed, braking)), allowed),
  );

  const state = [along, across, vAlong, vAcross, time];
  const saved = state.map((_, i) => slot(`before the tail ${String(i)}`));
  const [isTried, isKept, lasting, known, pushAlong, pushAcross, muAtRest] = [
    ...["is tried", "is kept", "lasts", "error", "push along", "push across", "mu"],
  ].map((name) => slot(`tail ${name}`));
  // The tangent of a guard shows a dip that both ends would miss.
  const isClear = mul(
    isLess(mul(pace, duration), limits.TAIL_PACE),
    ...guards.map((guard) => not(isLess(add(guard.value, mul(duration, guard.rate)), 0))),
  );
  const bend = mul(GRAVITY, abs(add(rise, mul(div(speed, braking), rate(sub(mu, staticMu))))));
  const change = add(
    abs(sub(push[0], pushAlong)),
    abs(sub(push[1], pushAcross)),
    mul(GRAVITY, abs(sub(mu, muAtRest))),
  );
  const isSame = mul(
    isLess(errorFrom(add(known, change), lasting), allowed),
    ...guards.map(({ value }) => not(isLess(value, 0))),
  );
  const end = [
    add(along, add(mul(alpha, vAlong), mul(beta, push[0]))),
    add(across, add(mul(alpha, vAcross), mul(beta, push[1]))),
    ...[0, 0, add(time, duration)],
  ];
  return {
    isNear,
    blocks: [
      { set: [[isTried, isNear]] },
      {
        when: isTried,
        set: assigned(
          [...state, ...saved, isKept, lasting, known, pushAlong, pushAcross, muAtRest],
          [...end, ...state, isClear, duration, add(leftByRise, bend), ...push, staticMu],
        ),
      },
      { when: isTried, set: [[isKept, mul(isKept, isSame)]] },
      { when: mul(isTried, not(isKept)), set: assigned(state, saved) },
    ],
  };
}
