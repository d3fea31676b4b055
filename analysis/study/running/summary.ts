// Adds up the tallies of a run as they arrive.

import { Digest } from "./digest.ts";
import { addReached, type Tally } from "./results.ts";

export interface Summary {
  shots: number;
  seconds: number;
  /** Among the shots that came to rest. Null if none did. */
  max_abs_drift_m: number | null;
  /** How many left the plank, or never settled. */
  not_at_rest: number;
  /** With unknowns: how many rows have no answer. */
  unsolved?: number;
  /** With a `surface` or `friction`: the tolerance if every shot held it, or else the worst estimated error. */
  accuracy_m?: number;
  /** With a `surface` or `friction`: how many shots could not be held to the tolerance. */
  beyond_tolerance?: number;
  digest: string;
}

/** A summary without its timing, for files that must not change from run to run. */
export function repeatable({
  shots,
  max_abs_drift_m,
  not_at_rest,
  unsolved,
  accuracy_m,
  beyond_tolerance,
  digest,
}: Summary): Omit<Summary, "seconds"> {
  const reached = accuracy_m !== undefined && { accuracy_m, beyond_tolerance };
  return {
    shots,
    max_abs_drift_m,
    not_at_rest,
    ...(unsolved !== undefined && { unsolved }),
    ...reached,
    digest,
  };
}

export class Summariser {
  shots = 0;
  #rested = 0;
  #maxAbsDrift = 0;
  #unsolved: number | undefined;
  #reached: Tally["reached"];
  readonly #digest = new Digest();
  readonly #startedAt = performance.now();

  add(tally: Tally): void {
    this.shots += tally.shots;
    this.#rested += tally.rested;
    this.#maxAbsDrift = Math.max(this.#maxAbsDrift, tally.maxAbsDrift);
    if (tally.unsolved !== undefined) this.#unsolved = (this.#unsolved ?? 0) + tally.unsolved;
    this.#reached = addReached(this.#reached, tally.reached);
    this.#digest.add(tally.hashes);
  }

  finish(): Summary {
    return {
      shots: this.shots,
      seconds: (performance.now() - this.#startedAt) / 1000,
      max_abs_drift_m: this.#rested > 0 ? this.#maxAbsDrift : null,
      not_at_rest: this.shots - this.#rested - (this.#unsolved ?? 0),
      ...(this.#unsolved !== undefined && { unsolved: this.#unsolved }),
      ...this.#reached,
      digest: this.#digest.hex(),
    };
  }
}
