// The state of a weight, as the stepper's variables. It is kept in the frame of the launch line, so
// that no drift is exactly no drift.

import { add, div, hypot, max, mul, neg, sub, type Value } from "../compiler/graph.ts";
import { input, stepperSlot, stepperSlots } from "../compiler/link.ts";
import { POINT, TIME } from "../reference/runge-kutta/slots.ts";

export type Vector = readonly [Value, Value];

function turned([a, b]: Vector, sin: Value): Vector {
  const cos = input("launchCos");
  return [sub(mul(a, cos), mul(b, sin)), add(mul(a, sin), mul(b, cos))];
}
export const toPlankFrame = (vector: Vector): Vector => turned(vector, input("launchSin"));
export const toLaunchFrame = (vector: Vector): Vector => turned(vector, neg(input("launchSin")));

export function placeOf(displacement: Vector): Vector {
  const [x, y] = toPlankFrame(displacement);
  return [add(input("start"), x), add(input("offset"), y)];
}

export type Weight = ReturnType<typeof weightOf>;

export function weightOf(isDisc: boolean) {
  const state = stepperSlots(POINT);
  const [along, across, vAlong, vAcross, rimSlot] = state;
  const time = stepperSlot(TIME);
  const [x, y] = placeOf([along, across]);
  const [vx, vy] = toPlankFrame([vAlong, vAcross]);
  /** The base radius times the spin. A point has none. */
  const rim: Value = isDisc ? rimSlot : 0;
  /** What is left of the sliding and the spinning together. */
  const motion = hypot(vAlong, vAcross, rim);
  return {
    ...{ state, along, across, vAlong, vAcross, rim, time, x, y, vx, vy },
    speed: hypot(vAlong, vAcross),
    motion,
    inverseMotion: div(1, max(motion, 1e-300)),
  };
}
