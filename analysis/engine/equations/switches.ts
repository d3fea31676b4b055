// The switches and paces of a system's formulas. A switch's sign is held through each step, which keeps
// the equations smooth, and its guard ends the step just past the place where the sign changes.

import type { Derivative } from "../compiler/derivative.ts";
import {
  abs,
  add,
  div,
  hypot,
  ifEqual,
  isLess,
  max,
  mul,
  neg,
  negatedIf,
} from "../compiler/graph.ts";
import { type Node, pick, sign, slot, sub, unsigned, type Value } from "../compiler/graph.ts";
import type { Block, Guard } from "../compiler/link.ts";
import type { Watcher } from "./formula.ts";
import { BAND, FREE_CROSSINGS, SWITCH_RESOLUTION } from "./limits.ts";

interface Switch {
  readonly argument: Value;
  /** The rounding in it. */
  noise: Value;
  readonly mode: Node;
  readonly isOnEdge: Node;
  isActive: Value;
  /** Whether the height may kink or jump there. */
  bendsPlank: boolean;
}

/** Keeps a band or a room above zero. */
const TINY = 1e-280;
const EPSILON = 2.3e-16;
/** In bands. A switch is held for up to two bands too long, and a root may be taken there. */
const DOMAIN_MARGIN = 10;

export class Switches {
  /** m, or m/s for a switch on speed. */
  readonly band: Value;
  readonly #crossings = slot("crossings");
  readonly #partials: readonly Derivative[];
  /** Inner ones first. */
  readonly #switches = new Map<Value, Switch>();
  readonly #limits: { argument: Value; room: Value; isActive: Value }[] = [];
  readonly #domains: { argument: Value; isActive: Value }[] = [];

  /** `partials` are the derivatives by each thing that changes along a slide. */
  constructor(partials: readonly Derivative[]) {
    this.#partials = partials;
    const excess = mul(this.#crossings, 1 / FREE_CROSSINGS);
    this.band = mul(BAND, add(1, mul(excess, excess, excess)));
  }

  get isEmpty(): boolean {
    return this.#switches.size === 0;
  }

  get hasRoots(): boolean {
    return this.#domains.length > 0;
  }

  #steepness(argument: Value): Value {
    const slopes = this.#partials.map((by) => by(argument)).filter((slope) => slope !== 0);
    return slopes.length === 1 ? abs(slopes[0]) : hypot(...slopes);
  }

  /** A mirror image is only compared with its formula, so it neither bends the plank nor has faults. */
  watcher(role: "height" | "friction" | "mirror image"): Watcher {
    return {
      signOf: (a, b, isActive) => {
        const [argument, isNegated] = unsigned(sub(a, b));
        if (typeof argument === "number") return { mode: sign(sub(a, b)), isOnEdge: 0 };
        const found = this.#switches.get(argument) ?? {
          argument,
          noise: 0,
          mode: slot(`mode of ${argument.name}`),
          isOnEdge: slot(`on the edge of ${argument.name}`),
          isActive,
          bendsPlank: false,
        };
        if (a !== 0 && b !== 0) found.noise = max(found.noise, mul(EPSILON, add(abs(a), abs(b))));
        found.isActive = max(found.isActive, isActive);
        found.bendsPlank ||= role === "height";
        this.#switches.set(argument, found);
        return { mode: negatedIf(isNegated, found.mode), isOnEdge: found.isOnEdge };
      },
      limit: (argument, room, isActive) => this.#limits.push({ argument, room, isActive }),
      require: (argument, isActive) => {
        if (role !== "mirror image") this.#domains.push({ argument, isActive });
      },
    };
  }

  paces(rate: Derivative): Value[] {
    // The stepper finds both zeros of a parabola by itself. Those of a wavier switch are approached with care.
    const aslant: Derivative = (value) =>
      add(...this.#partials.map((by, i) => mul(by(value), 1 / (i + Math.SQRT2))));
    const wavy = [...this.#switches.values()]
      .filter(({ argument }) => aslant(aslant(aslant(argument))) !== 0)
      .map((each) => ({
        ...each,
        room: add(
          mul(2, abs(each.argument)),
          mul(SWITCH_RESOLUTION, this.#steepness(each.argument)),
        ),
      }));
    return [...this.#limits, ...wavy].map(({ argument, room, isActive }) =>
      pick(isActive, div(abs(rate(argument)), add(room, TINY)), 0),
    );
  }

  /** Whether a root, a logarithm or a power has been given a negative number. */
  isOutOfDomain(): Value {
    const faults = this.#domains.map(({ argument, isActive }) => {
      const margin = mul(DOMAIN_MARGIN, this.band, this.#steepness(argument));
      return mul(isActive, isLess(argument, neg(margin)));
    });
    return max(0, ...faults);
  }

  guards(rate: Derivative): Guard[] {
    return [...this.#switches.values()].flatMap(({ argument, noise, mode, isActive }) => {
      if (rate(argument) === 0) return [];
      const slack = add(mul(this.band, this.#steepness(argument)), noise, TINY);
      // A tie lasts only while the argument is 0.
      const side = ifEqual(mode, 0, neg(sign(argument)), mode);
      const value = pick(isActive, add(mul(side, argument), slack), 1);
      return [{ value, rate: pick(isActive, mul(side, rate(argument)), 0), slack }];
    });
  }

  /** Counts a crossing, before `relock` forgets it. */
  count(): Block {
    const crossed = [...this.#switches.values()].map(({ argument, mode }) =>
      isLess(mul(mode, argument), 0),
    );
    return { set: [[this.#crossings, add(this.#crossings, max(0, ...crossed))]] };
  }

  /** Sets each sign afresh. A tie goes the way of the first of `trends` that is not 0. */
  relock(trends: readonly Derivative[], when?: Value): Block[] {
    return [...this.#switches.values()].map(({ argument, mode, isOnEdge }) => {
      const leading = trends.reduce(
        (found, trend) => ifEqual(found, 0, trend(argument), found),
        argument,
      );
      const onEdge = ifEqual(leading, 0, isLess(0, this.#steepness(argument)), 0);
      return {
        when,
        set: [
          [mode, sign(leading)],
          [isOnEdge, onEdge],
        ],
      };
    });
  }

  /**
   * How far the weight has come since half a band before the kink or jump in height that it has just
   * crossed, along each partial's axis. It is square to that line. Undefined if the plank has none.
   */
  overshoot(): Value[] | undefined {
    const bends = [...this.#switches.values()].filter(({ bendsPlank }) => bendsPlank);
    if (bends.length === 0) return undefined;
    const scales = bends.map(({ argument, mode, isActive }) => {
      const steepness = this.#steepness(argument);
      const depth = add(div(argument, steepness), mul(0.5, this.band, sign(argument)));
      const isCrossed = mul(
        isActive,
        isLess(0, steepness),
        isLess(0, abs(sub(sign(argument), mode))),
      );
      return pick(isCrossed, div(depth, steepness), 0);
    });
    return this.#partials.map((by) =>
      add(...bends.map(({ argument }, i) => pick(scales[i], mul(scales[i], by(argument)), 0))),
    );
  }
}
