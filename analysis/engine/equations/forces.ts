// What pushes a weight, beside the friction that resists it. docs/architecture.md shows how to add a force.

import type { InputKey } from "../../model/shot/records/inputs.ts";
import type { Setup } from "../../model/shot/setup.ts";
import { GRAVITY } from "../../model/units.ts";
import { mul, type Value } from "../compiler/graph.ts";
import type { Vector } from "./weight.ts";

/** In the plank's frame, and in SI. `input` gives any parameter of the shot. */
export type Motion = Readonly<Record<"x" | "y" | "vx" | "vy", Value>> & {
  readonly slope: Vector;
  readonly input: (name: InputKey) => Value;
};

export interface Force {
  readonly name: string;
  actsOn(setup: Setup): boolean;
  /** Along x and y, in m/s². */
  acceleration(motion: Motion): Vector;
}

export const gravity: Force = {
  name: "gravity",
  actsOn: () => true,
  acceleration: ({ slope }) => [mul(-GRAVITY, slope[0]), mul(-GRAVITY, slope[1])],
};

export const FORCES: readonly Force[] = [gravity];
