// Derived outputs, unknowns and goals, with their formulas read and checked. It is plain data, for the workers.

import type { Formula } from "../formula/index.ts";
import type { Spread } from "../shot/hands.ts";
import type { Input } from "../shot/records/inputs.ts";
import type { Output } from "../shot/records/outputs.ts";

export interface Unknown {
  readonly input: Input;
  readonly range: readonly [low: number, high: number];
}

export interface Goal {
  /** Each formula is brought to 0, or the one formula as low as it will go. */
  readonly kind: "zero" | "least";
  /** That of a bound, such as x<2m, is 0 wherever it is met. */
  readonly formulas: readonly (Formula & { readonly isBound?: boolean })[];
  /** Whether a trial counts only if its lone shot comes to rest. */
  readonly needsRest: boolean;
  /** Whether it rests on a hand's samples, and so moves in steps. */
  readonly isSampled: boolean;
}

export interface DerivedPlan {
  readonly columns: readonly { readonly output: Output; readonly formula: Formula }[];
  readonly hand?: { readonly spread: Spread; readonly samples: number; readonly seed: number };
  readonly unknowns: readonly Unknown[];
  readonly goal?: Goal;
  readonly hasBand?: boolean;
}
