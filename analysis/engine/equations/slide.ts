// The equations of a slide on any plank, under any law of friction, as a point or a disc:
//     dv/dt = the forces − μ g v / |v|,    with disc.ts in place of the last term for a disc.
// v / |v| is singular at the stop. So no step takes more than a share of the time that is left, and the
// end is finished by hand, in tail.ts. reactions.ts has all else that happens between steps.

import { GRAVITY } from "../../model/units.ts";
import { derivative } from "../compiler/derivative.ts";
import {
  abs,
  add,
  div,
  hypot,
  ifEqual,
  ifLess,
  isLess,
  max,
  min,
  mul,
  neg,
  not,
  pick,
  slot,
} from "../compiler/graph.ts";
import { sqrt, square, sub, type Value } from "../compiler/graph.ts";
import { assigned, type Equations, type Guard, input, stepperSlot } from "../compiler/link.ts";
import { CREEP_STEP, MAX_CREEP_IMBALANCE, STALL_SPEED } from "../reference/limits.ts";
import { HAS_ENDED } from "../reference/runge-kutta/slots.ts";
import { discFriction, discPace } from "./disc.ts";
import type { Force } from "./forces.ts";
import * as limits from "./limits.ts";
import { type Plank, plankUnder, type Surfaces } from "./plank.ts";
import { reactionsOf } from "./reactions.ts";
import { NO_TAIL, tailOf } from "./tail.ts";
import { toLaunchFrame, type Vector, type Weight, weightOf } from "./weight.ts";

/** All that the equations depend on, beside their inputs. */
export interface Model extends Surfaces {
  readonly forces: readonly Force[];
  /** Of the weight, if it is a disc. */
  readonly radius?: number;
}

/** The forces in the launch frame. */
function pushOn({ x, y }: Weight, { slope }: Plank, [vx, vy]: Vector, { forces }: Model): Vector {
  const parts = forces.map((force) => force.acceleration({ x, y, vx, vy, slope, input }));
  return toLaunchFrame([
    add(...parts.map(([along]) => along)),
    add(...parts.map(([, across]) => across)),
  ]);
}

/** A creeping weight turns toward the push at only a share of the true rate. */
function ratesOf(
  weight: Weight,
  mu: Value,
  push: Vector,
  turning: Value,
  radius?: number,
): Value[] {
  const { vAlong, vAcross, inverseMotion } = weight;
  const [friction, curl, torque] = (
    radius === undefined ? [inverseMotion, 0, 0] : discFriction(weight, mu, radius)
  ).map((part) => mul(mul(GRAVITY, mu), part));
  const pushAhead = mul(add(mul(push[0], vAlong), mul(push[1], vAcross)), inverseMotion);
  const drag = sub(friction, mul(pushAhead, mul(not(turning), inverseMotion)));
  return [
    vAlong,
    vAcross,
    sub(mul(turning, push[0]), sub(mul(drag, vAlong), mul(curl, vAcross))),
    sub(mul(turning, push[1]), add(mul(drag, vAcross), mul(curl, vAlong))),
    ...(radius === undefined ? [] : [neg(torque)]),
  ];
}

/**
 * Where the push all but balances friction, a slow weight's heading settles far faster than it moves, which
 * makes the equations stiff. So it is made to take CREEP_STEP to settle, which moves it by no more than that.
 */
function turningShare({ motion, rim }: Weight, mu: Value, push: Vector, slowing: Value): Value {
  const braking = mul(GRAVITY, mu);
  const imbalance = max(abs(slowing), abs(sub(hypot(...push), braking)));
  const share = min(1, div(square(motion), mul(CREEP_STEP, braking)));
  return ifEqual(
    rim,
    0,
    ifLess(imbalance, mul(MAX_CREEP_IMBALANCE, braking), max(share, 1e-12), 1),
    1,
  );
}

/** One over the error that a step may make in each variable, from how far each would move the end. */
function weightsOf(
  { across, vAcross, motion }: Weight,
  mu: Value,
  pace: Value,
  radius?: number,
): Value[] {
  const timePerSpeed = div(1 / GRAVITY, min(mu, limits.SLICK_MU));
  const timeLeft = mul(motion, timePerSpeed);
  // Among narrow features there are many steps, and their estimates of error are less sure.
  const crowding = min(add(1, mul(pace, timeLeft, limits.CROWDING)), limits.MAX_CROWDING);
  const perStep = div(mul(limits.STEP_SHARE, input("tolerance")), crowding);
  const allowed = (share: Value): Value => max(limits.MIN_STEP_ERROR, mul(share, perStep));
  const drift = mul(add(abs(across), mul(abs(vAcross), timeLeft)), 1 / limits.FULL_DRIFT);
  const along = div(1, allowed(1));
  const sideways = div(1, allowed(min(max(drift, limits.MIN_DRIFT_SHARE), 1)));
  const velocity = mul(along, add(timeLeft, mul(limits.TIMING_SPEED, timePerSpeed)));
  const rim = radius === undefined ? 0 : mul(velocity, square(div(radius, input("baseRadius"))));
  return [along, sideways, velocity, mul(sideways, timeLeft), rim];
}

const spinUnsteadiness = (radius: number): Value =>
  add(
    limits.SPIN_UNSTEADINESS,
    mul(limits.SMALL_BASE_UNSTEADINESS, sub(1, div(input("baseRadius"), radius))),
  );

export function slideEquations(model: Model): Equations {
  const { radius, isLean } = model;
  const weight = weightOf(radius !== undefined);
  const { state, x, y, vAlong, vAcross, rim, motion, inverseMotion } = weight;
  const plank = plankUnder(weight, model);
  const { mu, switches } = plank;
  const push = pushOn(weight, plank, [weight.vx, weight.vy], model);
  // The slot begins at 0.
  const creep = slot("creep");
  const turning = isLean ? 1 : not(creep);
  const rates = ratesOf(weight, mu, push, turning, radius);
  const rate = derivative(...assigned(state, rates));
  const featurePace = max(rim && discPace(weight, rate), ...switches.paces(rate));
  const greatestForce = add(mul(GRAVITY, mu), abs(push[0]), abs(push[1]));
  const stiffness = mul(turning, greatestForce);

  const tolerance = input("tolerance");
  const slowing = neg(
    mul(
      inverseMotion,
      add(mul(vAlong, rates[2]), mul(vAcross, rates[3]), rim && mul(rim, rates[4])),
    ),
  );
  const timeLeft = div(motion, max(slowing, 0));
  // Roughly the share by which that time is wrong, since the slowing will not stay as it is.
  const unsteadiness = add(
    div(add(...push.map(square)), square(mul(GRAVITY, mu))),
    div(abs(sub(mu, plank.staticMu)), mu),
    radius === undefined ? 0 : ifEqual(rim, 0, 0, spinUnsteadiness(radius)),
  );
  const tailError = mul(timeLeft, max(motion, mul(limits.TAIL_TIMING_SPEED, unsteadiness)));
  const isEnding = isLess(tailError, mul(limits.TAIL_SHARE, tolerance));
  const isSpent = max(isEnding, isLess(motion, STALL_SPEED));

  // Both edges of an axis are the zeros of one parabola.
  const [farEnd, edge] = [add(input("farEnd"), limits.BAND), add(input("edge"), limits.BAND)];
  const [toEnds, toSides] = [
    mul(add(x, limits.BAND), sub(farEnd, x)),
    mul(sub(edge, abs(y)), add(edge, abs(y))),
  ];
  const edges: Guard[] = [
    { value: toEnds, rate: rate(toEnds), slack: mul(limits.BAND, farEnd) },
    { value: toSides, rate: mul(-2, y, rate(y)), slack: mul(2 * limits.BAND, edge) },
  ];
  const overshoot = min(sqrt(mul(tolerance, 1e7)), 1);
  const guards = [
    ...edges,
    ...switches.guards(rate),
    ...plank.cells.flatMap((cell) => cell.guards(rate, overshoot)),
  ];
  const tail = rim ? NO_TAIL : tailOf(weight, plank, { push, rate, pace: featurePace, guards });
  const share = turningShare(weight, mu, push, slowing);
  // No weight that is further from its stop than this can be spent, creep, or have a tail.
  const nearness = max(CREEP_STEP, tolerance, mul(2, tail.reach));
  const isSlow = isLess(square(motion), mul(greatestForce, nearness));
  const { isDue, react, ...reactions } = reactionsOf(weight, plank, {
    rates,
    needsMore: isLean ? isLess(share, 0.5) : 0,
    tail,
    isSpent,
    timeLeft: pick(isEnding, timeLeft, 0),
    pushAtRest: pushOn(weight, plank, [0, 0], model),
    restartTime: mul(tolerance, limits.TAIL_SHARE / limits.TAIL_TIMING_SPEED),
    toEnds,
    toSides,
  });
  return {
    rates,
    pace: max(mul(stiffness, inverseMotion, 1 / limits.MAX_STIFFNESS), featurePace),
    weights: weightsOf(weight, mu, featurePace, radius),
    // A band's length, or a thousandth of the time that it could take to stop.
    minStep: min(mul(limits.BAND, inverseMotion), div(mul(1e-3, motion), greatestForce)),
    maxStep: min(
      mul(limits.MAX_SHARE_OF_TIME_LEFT, timeLeft),
      div(mul(limits.MAX_STIFFNESS / 2, motion), stiffness),
    ),
    guards,
    isDue: max(isDue, isSlow, not(turning)),
    react: isLean
      ? react
      : [...react, { when: not(stepperSlot(HAS_ENDED)), set: [[creep, not(share)]] }],
    ...reactions,
  };
}
