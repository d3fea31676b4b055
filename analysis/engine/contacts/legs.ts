// A disc's motion through a shot: one path of the engine's for each time that it is set moving.

import { lastStepStart, type Motion, motionAt, type Path, taylorCurve } from "../path.ts";

export interface Leg {
  /** Since the release. */
  readonly from: number;
  path: Path;
  /** If the path has only its first steps. */
  traceWhole?: () => Path;
}

export function motionAfter(leg: Leg, elapsed: number): Motion {
  if (leg.traceWhole && elapsed >= lastStepStart(leg.path)) {
    leg.path = leg.traceWhole();
    leg.traceWhole = undefined;
  }
  return motionAt(leg.path, elapsed);
}

export function restingAt(x: number, y: number, from = 0): Leg {
  return { from, path: { segments: [], curve: taylorCurve, end: { time: 0, x, y, fate: "rest" } } };
}

export function endOf({ from, path }: Leg): number {
  return from + path.end.time;
}

/** How a contact leaves a disc. */
export interface Restart extends Motion {
  from: number;
  isJammed: boolean;
}

const RESTART_FIELDS = 7;

/**
 * A disc that leans on another has thousands of legs, and each is a whole slide that is cut short
 * at once. So of those between the first and the last only the restart is kept, to be traced again
 * if it is asked for.
 */
export class Legs {
  readonly first: Leg;
  last: Leg;
  length = 1;
  readonly #trace: (restart: Restart) => Leg;
  #restarts = new Float64Array(0);
  #recalled?: { index: number; leg: Leg };

  constructor(first: Leg, trace: (restart: Restart) => Leg) {
    this.first = this.last = first;
    this.#trace = trace;
  }

  add(restart: Restart): void {
    const { from, x, y, vx, vy, spin, isJammed } = restart;
    const at = (this.length++ - 1) * RESTART_FIELDS;
    if (at === this.#restarts.length) {
      const full = this.#restarts;
      this.#restarts = new Float64Array(2 * at + RESTART_FIELDS);
      this.#restarts.set(full);
    }
    this.#restarts.set([from, x, y, vx, vy, spin, Number(isJammed)], at);
    this.last = this.#trace(restart);
  }

  startOf(index: number): number {
    return index === 0 ? this.first.from : this.#restarts[(index - 1) * RESTART_FIELDS];
  }

  #legAt(index: number): Leg {
    if (index === 0) return this.first;
    if (index === this.length - 1) return this.last;
    if (this.#recalled?.index !== index) {
      const [from, x, y, vx, vy, spin, jam] = this.#restarts.subarray((index - 1) * RESTART_FIELDS);
      this.#recalled = {
        index,
        leg: this.#trace({ from, x, y, vx, vy, spin, isJammed: jam === 1 }),
      };
    }
    return this.#recalled.leg;
  }

  motionAt(time: number): Motion {
    let [index, latest] = [0, this.length - 1];
    while (index < latest) {
      const middle = (index + latest + 1) >> 1;
      if (this.startOf(middle) <= time) index = middle;
      else latest = middle - 1;
    }
    const leg = this.#legAt(index);
    // Subtracting could round the very end of a leg to just before it.
    return motionAfter(leg, time >= endOf(leg) ? leg.path.end.time : time - leg.from);
  }
}
