// The last millimetre or two of a slide, in closed form, which saves the steps that would close in on the stop.
//
// Under a steady push a and braking b, the products of |v| and the parts of v change at rates that are linear
// in v. So with p = a · v, the time and the displacement to the stop are exactly
//     T = (b |v| + p) / (b² − a²),    α v + β a,    α = (2 b |v| + p) / (4 b² − a²),    β = (v² + 3 α p) / 4 (b² − a²).
// The weight is moved there on trial, and is put back unless the plank is much the same at both ends.

import { GRAVITY } from "../../model/units.ts";
import type { Derivative } from "../compiler/derivative.ts";
import {
  abs,
  add,
  div,
  hypot,
  isLess,
  min,
  mul,
  not,
  slot,
  square,
  sub,
} from "../compiler/graph.ts";
import type { Node, Value } from "../compiler/graph.ts";
import { assigned, type Block, type Guard, input } from "../compiler/link.ts";
import * as limits from "./limits.ts";
import type { Plank } from "./plank.ts";
import type { Vector, Weight } from "./weight.ts";

export interface Tail {
  /** Whether it is worth a try. */
  readonly isNear: Value;
  /** m. It never is, further from the stop than this. */
  readonly reach: Value;
  /** They leave the weight at rest at the end of its slide, and this at 1, or else the weight where it was. */
  readonly isKept: Value;
  readonly blocks: readonly Block[];
}

export const NO_TAIL: Tail = { isNear: 0, reach: 0, isKept: 0, blocks: [] };

/** A slot, which is set to `isNear` before the blocks. */
export const isTailTried = (): Node => slot("tail is tried");

interface Course {
  readonly push: Vector;
  readonly rate: Derivative;
  readonly pace: Value;
  readonly guards: readonly Guard[];
}

export function tailOf(weight: Weight, { mu, staticMu }: Plank, course: Course): Tail {
  const isTried = isTailTried();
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
  const inverseBraking = div(1, braking);
  /** What errors of acceleration do to the end: any moves it, and one along the heading changes the time. */
  const errorFrom = (any: Value, ahead: Value, lasting: Value): Value =>
    mul(lasting, add(mul(any, lasting), mul(ahead, mul(limits.TIMING_SPEED, inverseBraking))));
  // The terms left out are under a twelfth of this product.
  const extraBraking = mul(GRAVITY, abs(rise));
  const leftByRise = mul(extraBraking, inverseBraking, add(pushSize, extraBraking), 1 / 8);
  const reach = min(input("tailReach"), mul(limits.TAIL_REACH_GROWTH, square(input("tolerance"))));
  const isNear = mul(
    isLess(square(speed), mul(2, braking, reach)),
    isLess(pushSize, mul(limits.TAIL_PUSH_SHARE, braking)),
    isLess(errorFrom(leftByRise, leftByRise, mul(speed, inverseBraking)), allowed),
  );

  const state = [along, across, vAlong, vAcross, time];
  const saved = state.map((_, i) => slot(`before the tail ${String(i)}`));
  const [isKept, lasting, known, pushAlong, pushAcross, muAtRest] = [
    ...["is kept", "lasts", "error", "push along", "push across", "mu"],
  ].map((name) => slot(`tail ${name}`));
  // The tangent of a guard shows a dip that both ends would miss.
  const isClear = mul(
    isLess(mul(pace, duration), limits.TAIL_PACE),
    ...guards.map((guard) => not(isLess(add(guard.value, mul(duration, guard.rate)), 0))),
  );
  // A law's curvature costs a sixth of the gap between its chord and its tangent.
  const bend = mul(GRAVITY / 4, abs(add(rise, mul(speed, inverseBraking, rate(rise)))));
  const changes = [sub(push[0], pushAlong), sub(push[1], pushAcross)];
  const waxChange = mul(GRAVITY, abs(sub(mu, muAtRest)));
  const change = add(waxChange, ...changes.map(abs));
  const [, , lastAlong, lastAcross] = saved;
  const changeAhead = add(
    waxChange,
    div(
      abs(add(mul(changes[0], lastAlong), mul(changes[1], lastAcross))),
      hypot(lastAlong, lastAcross),
    ),
    mul(2, change, pushSize, inverseBraking),
  );
  const isSame = mul(
    isLess(errorFrom(add(known, mul(1 / 3, change)), add(known, changeAhead), lasting), allowed),
    isLess(pushSize, braking),
    ...guards.map(({ value }) => not(isLess(value, 0))),
  );
  const end = [
    add(along, add(mul(alpha, vAlong), mul(beta, push[0]))),
    add(across, add(mul(alpha, vAcross), mul(beta, push[1]))),
    ...[0, 0, add(time, duration)],
  ];
  return {
    isNear,
    reach,
    isKept,
    blocks: [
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
