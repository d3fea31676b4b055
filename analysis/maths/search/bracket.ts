// Chandrupatla's method: inverse quadratic interpolation where that is safe, or else halving.

import type { Search, Trial } from "./search.ts";

/** A search goes on to this share of the allowance, to leave room for the function's own error. */
const AIM = 0.1;
/** After this many steps, every other one is a halving, so that no function can stall the search. */
const TRUSTED_STEPS = 8;

type Point = Trial<number>;

export function straddle(a: Point, b: Point): boolean {
  return (a.value < 0 && b.value > 0) || (a.value > 0 && b.value < 0);
}

function isBetween(at: number, a: Point, b: Point): boolean {
  return (at > a.at && at < b.at) || (at < a.at && at > b.at);
}

interface Closed {
  root: Point;
  isMet: boolean;
  /** The trial before the root. */
  near: Point;
}

/** Two trials that straddle a root. */
export class Bracket {
  /** The point to try next, until it is closed. */
  at = NaN;
  closed: Closed | undefined;
  #newest: Point;
  #opposite: Point;
  #steps = 0;
  readonly #width: number;
  readonly #allowance: number;

  constructor(a: Point, b: Point, width: number, allowance: number) {
    this.#newest = a;
    this.#opposite = b;
    this.#width = width;
    this.#allowance = allowance;
    this.#aim(a.isAllowed && b.isAllowed ? a.value / (a.value - b.value) : 0.5);
  }

  narrow(newest: Point): this {
    const isMet = Math.abs(newest.value) <= AIM * this.#allowance;
    if (isMet || Number.isNaN(newest.value)) {
      this.closed = { root: newest, isMet, near: this.#newest };
      return this;
    }
    const hasCrossed = straddle(newest, this.#newest);
    const dropped = hasCrossed ? this.#opposite : this.#newest;
    const opposite = hasCrossed ? this.#newest : this.#opposite;
    this.#newest = newest;
    this.#opposite = opposite;
    const step = ++this.#steps;

    const a = newest.value;
    const b = opposite.value;
    const c = dropped.value;
    const place = (newest.at - opposite.at) / (dropped.at - opposite.at);
    const rise = (a - b) / (c - b);
    const isSafe = rise * rise < place && (1 - rise) * (1 - rise) < 1 - place;
    const reach = (dropped.at - newest.at) / (opposite.at - newest.at);
    this.#aim(
      isSafe && (step < TRUSTED_STEPS || step % 2 === 1)
        ? ((a / (b - a)) * c) / (b - c) + (((reach * a) / (c - a)) * b) / (c - b)
        : 0.5,
    );
    return this;
  }

  /** `share` is of the way from the newest trial to the opposite one. */
  #aim(share: number): void {
    const newest = this.#newest;
    const opposite = this.#opposite;
    this.at = newest.at + share * (opposite.at - newest.at);
    if (!isBetween(this.at, newest, opposite)) this.at = (newest.at + opposite.at) / 2;
    if (Math.abs(opposite.at - newest.at) > this.#width && isBetween(this.at, newest, opposite))
      return;
    const [root, near] =
      Math.abs(newest.value) < Math.abs(opposite.value) ? [newest, opposite] : [opposite, newest];
    this.closed = { root, isMet: Math.abs(root.value) <= this.#allowance, near };
  }
}

export function* closeIn(
  a: Point,
  b: Point,
  width: number,
  allowance: number,
): Search<number, Closed> {
  const bracket = new Bracket(a, b, width, allowance);
  while (!bracket.closed) bracket.narrow(yield bracket.at);
  return bracket.closed;
}
