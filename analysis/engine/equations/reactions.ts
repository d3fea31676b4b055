// What happens to a weight between steps: at its release, a kink or a jump, a stop, and an edge.

import { FATES } from "../../model/shot/result.ts";
import { GRAVITY } from "../../model/units.ts";
import { derivative } from "../compiler/derivative.ts";
import {
  abs,
  add,
  apply,
  div,
  hypot,
  ifLess,
  inverse,
  isLess,
  max,
  min,
} from "../compiler/graph.ts";
import {
  mul,
  neg,
  not,
  pick,
  sign,
  slot,
  sqrt,
  square,
  sub,
  type Node,
  type Value,
} from "../compiler/graph.ts";
import {
  assigned,
  type Block,
  type Equations,
  input,
  stepperSlot,
  stepperSlots,
} from "../compiler/link.ts";
import { MAX_STATIC_SLOPE_RATIO, STALL_SPEED } from "../reference/limits.ts";
import { HAS_ENDED, RATE, STATE, STEPS } from "../reference/runge-kutta/slots.ts";
import * as limits from "./limits.ts";
import type { Plank } from "./plank.ts";
import { isTailTried, type Tail } from "./tail.ts";
import { placeOf, toLaunchFrame, type Vector, type Weight } from "./weight.ts";

/** In their order. `speed` is only of use after a fault. */
export const OUTPUTS = ["x", "y", "drift", "time", "steps", "fate", "accuracy", "speed"] as const;
/** The fate of a weight that reached a place where a formula has no value, or an impossible one. */
export const FAULT = -1;
/** The fate of a shot that lean equations cannot finish. */
export const NEEDS_MORE = -2;

type Relock = (when?: Value) => Block[];

export interface Course {
  readonly rates: readonly Value[];
  readonly tail: Tail;
  /** Whether lean equations no longer hold. */
  readonly needsMore: Value;
  /** Whether it has all but stopped, and how long it has to go. */
  readonly isSpent: Value;
  readonly timeLeft: Value;
  readonly pushAtRest: Vector;
  /** How long a weight that sets off again is taken to have been moving. */
  readonly restartTime: Value;
  /** Negative past an edge. */
  readonly toEnds: Value;
  readonly toSides: Value;
}

function isFaulty({ motion, rim }: Weight, { mu, slope, switches }: Plank): Value {
  // The heel of a disc lifts where 4 μ H is above b.
  const tipping = rim && isLess(input("baseRadius"), mul(4, mu, input("centreHeight")));
  const isFinite = isLess(add(abs(slope[0]), abs(slope[1]), motion), Infinity);
  const isSound = mul(isLess(0, mu), isLess(mu, limits.MAX_MU), isFinite);
  return max(not(isSound), tipping, switches.isOutOfDomain());
}

/**
 * Crosses a kink or a jump in height with its energy kept, by changing the velocity square to the line.
 * A weight that cannot make the climb rebounds.
 */
function crossing(weight: Weight, { height, switches }: Plank, relock: Relock): Block[] {
  const overshoot = switches.overshoot();
  if (!overshoot) return relock();
  const { along, across, vAlong, vAcross } = weight;
  const [pastAlong, pastAcross, before, isBlocked] = [
    "past along",
    "past across",
    "height before",
    "is blocked",
  ].map(slot);
  const past = hypot(pastAlong, pastAcross);
  const normal = [pastAlong, pastAcross].map((part) => mul(part, inverse(past)));
  const approach = add(mul(vAlong, normal[0]), mul(vAcross, normal[1]));
  const energy = sub(square(approach), mul(2 * GRAVITY, sub(height, before)));
  const leaving = mul(pick(isBlocked, -1, sign(approach)), sqrt(max(0, energy)));
  const change = normal.map((part) => mul(part, sub(leaving, approach)));
  return [
    {
      set: assigned(
        [pastAlong, pastAcross, before],
        [...toLaunchFrame([overshoot[0], overshoot[1]]), height],
      ),
    },
    ...relock(),
    { set: [[isBlocked, mul(isLess(0, past), isLess(energy, 0))]] },
    {
      when: isBlocked,
      set: assigned([along, across], [sub(along, pastAlong), sub(across, pastAcross)]),
    },
    ...relock(isBlocked),
    {
      when: isLess(0, past),
      set: assigned([vAlong, vAcross], [add(vAlong, change[0]), add(vAcross, change[1])]),
    },
  ];
}

/** Brings a spent weight to a stop. It rests if friction holds it, and else sets off the way it is pushed. */
function stopping(
  weight: Weight,
  plank: Plank,
  course: Course,
  relock: Relock,
  hasStopped: Node,
): [Block[], Value] {
  const { state, along, across, vAlong, vAcross, time } = weight;
  const { timeLeft, pushAtRest, restartTime } = course;
  const [isAtRest, restarts, stopAlong, stopAcross] = [
    "is at rest",
    "restarts",
    "stop along",
    "stop across",
  ].map(slot);
  const push = hypot(...pushAtRest);
  const excess = sub(push, mul(GRAVITY * MAX_STATIC_SLOPE_RATIO, plank.staticMu));
  // Between the walls of a groove, or against a step, it stops again where it set off.
  const progress = hypot(sub(along, stopAlong), sub(across, stopAcross));
  const isTrapped = mul(
    restarts,
    isLess(progress, max(mul(8, plank.switches.band), limits.MIN_PROGRESS)),
  );
  // In a cusp the push is huge, so the speed is also no more than a fall of one band would give.
  const speed = max(min(mul(restartTime, excess), sqrt(mul(limits.BAND, excess))), 2 * STALL_SPEED);
  const velocity = pushAtRest.map((part) => mul(speed, div(part, push)));
  const isRestarting = mul(hasStopped, not(isAtRest));
  const coast = (place: Value, rate: Value): Value => add(place, mul(0.5, timeLeft, rate));
  const blocks: Block[] = [
    {
      when: hasStopped,
      set: assigned(
        [...state, time],
        [coast(along, vAlong), coast(across, vAcross), 0, 0, 0, add(time, timeLeft)],
      ),
    },
    { when: hasStopped, set: [[isAtRest, max(not(isLess(0, excess)), isTrapped)]] },
    {
      when: isRestarting,
      set: assigned(
        [vAlong, vAcross, time, restarts, stopAlong, stopAcross],
        [...velocity, add(time, restartTime), 1, along, across],
      ),
    },
    ...relock(isRestarting),
  ];
  return [blocks, isAtRest];
}

function ending(
  weight: Weight,
  { switches }: Plank,
  fate: Value,
): Block & Pick<Equations, "outputs"> {
  // After a fault the point may be NaN, but the start of the step is not.
  const [along, across, vAlong, vAcross] = stepperSlots(STATE).map((last, i) =>
    ifLess(weight.motion, Infinity, weight.state[i], last),
  );
  const [x, y] = placeOf([along, across]);
  const values: Record<(typeof OUTPUTS)[number], Value> = {
    x: max(0, min(input("farEnd"), x)),
    y: max(neg(input("edge")), min(input("edge"), y)),
    drift: neg(across),
    time: weight.time,
    steps: stepperSlot(STEPS),
    fate,
    accuracy: max(input("tolerance"), mul(2, switches.band), limits.MIN_ACCURACY),
    speed: hypot(vAlong, vAcross),
  };
  const outputs = OUTPUTS.map((name) => slot(`output ${name}`));
  // Adding +0 changes no value, but turns −0 into +0.
  const results = OUTPUTS.map((name) => apply("add", values[name], 0));
  return { when: stepperSlot(HAS_ENDED), set: assigned(outputs, results), outputs };
}

export function reactionsOf(
  weight: Weight,
  plank: Plank,
  course: Course,
): Pick<Equations, "isDue" | "start" | "react" | "outputs"> {
  const { state, along, across, vAlong, rim } = weight;
  const { switches, cells } = plank;
  const lastRates = stepperSlots(RATE);
  // A weight on the very edge of a switch belongs to the side that it is moving to, or else turning to.
  const trends = [
    derivative(...assigned(state, lastRates)),
    derivative([along, lastRates[2]], [across, lastRates[3]]),
  ];
  const relock: Relock = (when) => [
    ...cells.map(({ enter }) => ({ ...enter, when })),
    ...switches.relock(trends, when),
  ];

  const hasStopped = slot("has stopped");
  const [stop, isAtRest] = stopping(weight, plank, course, relock, hasStopped);
  const [isOffEnd, isOffSide] = [isLess(course.toEnds, 0), isLess(course.toSides, 0)];
  const isUnsettled = not(isLess(stepperSlot(STEPS), input("maxSteps")));
  const hasEnded = stepperSlot(HAS_ENDED);
  const fate = slot("fate");
  /** Ends the shot with the first of these fates that has come. */
  const settle = (...fates: (readonly [Value, number])[]): Block => ({
    when: not(hasEnded),
    set: [
      [fate, fates.reduceRight<Value>((rest, [hasCome, code]) => pick(hasCome, code, rest), 0)],
      [hasEnded, max(...fates.map(([hasCome]) => hasCome))],
    ],
  });
  const whileSliding = (block: Block): Block => ({
    ...block,
    when: mul(not(hasEnded), block.when ?? 1),
  });
  const { tail } = course;
  const troubles = settle(
    [isFaulty(weight, plank), FAULT],
    [isUnsettled, FATES.indexOf("unsettled")],
    [course.needsMore, NEEDS_MORE],
  );
  const { outputs, ...record } = ending(weight, plank, fate);
  return {
    isDue: max(isFaulty(weight, plank), isUnsettled),
    start: [
      {
        set: assigned(
          [vAlong, state[4], hasEnded, fate],
          [
            input("speed"),
            rim && mul(input("spin"), input("baseRadius")),
            plank.maybeSymmetric,
            NEEDS_MORE,
          ],
        ),
      },
      ...(switches.isEmpty ? [] : [...relock(), { set: assigned(lastRates, course.rates) }]),
    ],
    react: [
      settle([isOffEnd, FATES.indexOf("off-end")], [isOffSide, FATES.indexOf("off-side")]),
      ...[switches.count(), ...crossing(weight, plank, relock)].map(whileSliding),
      // One block, so that the forces are worked out once.
      {
        ...troubles,
        set: [...troubles.set, [isTailTried(), tail.isNear], [hasStopped, course.isSpent]],
      },
      ...tail.blocks.map(whileSliding),
      settle([tail.isKept, FATES.indexOf("rest")]),
      ...stop.map(whileSliding),
      settle([isAtRest, FATES.indexOf("rest")]),
      record,
    ],
    outputs,
  };
}
