// Spin in the model where it and the slide ignore each other. A uniformly loaded disc of radius R feels
// a torque of ⅔ μ m g R, and its moment of inertia is ½ m R². engine/equations/disc.ts couples the two.

import { GRAVITY } from "../model/units.ts";

/** rad/s². */
export function spinDecay(mu: number, radius: number): number {
  return (4 * mu * GRAVITY) / (3 * radius);
}

/** The angle that a disc has turned through. */
export function independentTurn(spin: number, mu: number, radius: number, time: number): number {
  const deceleration = spinDecay(mu, radius);
  const spinTime = Math.min(time, Math.abs(spin) / deceleration);
  return spin * spinTime - (Math.sign(spin) * deceleration * spinTime * spinTime) / 2;
}
