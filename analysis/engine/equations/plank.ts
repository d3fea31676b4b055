// The plank under a weight: its height, slope and friction, whether from a dish, a grid or a formula.

import type { PlankFormula } from "../../model/shot/plank-formulas.ts";
import { type Derivative, derivative } from "../compiler/derivative.ts";
import {
  abs,
  add,
  div,
  ifLess,
  isLess,
  not,
  max,
  min,
  mul,
  neg,
  square,
  sub,
  type Value,
} from "../compiler/graph.ts";
import { input } from "../compiler/link.ts";
import { type GridShape, packedLength } from "../packed-grid.ts";
import { type Cell, cellOf } from "./cells.ts";
import { graphOf, UNWATCHED } from "./formula.ts";
import { MAX_SLOPE, PROBE, ROUNDING } from "./limits.ts";
import { Switches } from "./switches.ts";
import type { Vector, Weight } from "./weight.ts";

/** Undefined for a plain dish, or one μ. */
export type Field = PlankFormula | GridShape | undefined;

export interface Surfaces {
  readonly shape: Field;
  readonly wax: Field;
  /** Leaves out creep and mirror images, which few shots need. One that does ends with the fate NEEDS_MORE. */
  readonly isLean: boolean;
}

export interface Plank {
  readonly height: Value;
  readonly slope: Vector;
  /** With `mu-slope`. */
  readonly mu: Value;
  readonly staticMu: Value;
  readonly switches: Switches;
  readonly cells: readonly Cell[];
  /** Whether a mirror image that was left out may be needed. */
  readonly maybeSymmetric: Value;
}

/** Where a formula and its mirror image differ by rounding alone, their mean, which is exactly symmetric. */
export const evened = (own: Value, mirrored: Value): Value =>
  own === mirrored
    ? own
    : ifLess(abs(sub(own, mirrored)), ROUNDING, mul(0.5, add(own, mirrored)), own);

/** Whether a formula that is not symmetric as it is written shows no difference from its mirror image at one place. */
function looksSymmetric(formula: PlankFormula): Value {
  const [x, y] = [mul(PROBE.along, input("length")), mul(PROBE.across, input("width"))];
  const [own, mirrored] = [y, neg(y)].map((at) =>
    graphOf(formula, { x, y: at, speed: input("speed") }, UNWATCHED),
  );
  return own === mirrored ? 0 : not(isLess(PROBE.difference, abs(sub(own, mirrored))));
}

export function plankUnder(weight: Weight, { shape, wax, isLean }: Surfaces): Plank {
  const { x, y, speed } = weight;
  const [byX, byY, bySpeed] = [x, y, speed].map((variable) => derivative([variable, 1]));
  const switches = new Switches([byX, byY, bySpeed]);
  const cells: Cell[] = [];
  const axes = [
    { at: x, tieBreak: weight.vx },
    { at: y, tieBreak: sub(add(y, weight.vy), weight.rim) },
  ];
  let tableLength = 0;
  let maybeSymmetric: Value = 0;

  /** Its value, and that of its mirror image if it is a formula. */
  function valuesOf(field: Field, plain: Value, role: "height" | "friction"): Vector {
    if (!field) return [plain, plain];
    if ("tree" in field) {
      const own = graphOf(field, { x, y, speed }, switches.watcher(role));
      if (isLean) maybeSymmetric = max(maybeSymmetric, looksSymmetric(field));
      return [
        own,
        isLean ? own : graphOf(field, { x, y: neg(y), speed }, switches.watcher("mirror image")),
      ];
    }
    const cell = cellOf(field, tableLength, axes);
    cells.push(cell);
    tableLength += packedLength(field);
    return [cell.value, cell.value];
  }

  const curvature = div(mul(4, input("crown")), square(input("width")));
  const dish = add(mul(curvature, square(y)), mul(input("tilt"), y), mul(input("grade"), x));
  const heights = valuesOf(shape, dish, "height");
  const mu = evened(...valuesOf(wax, input("mu"), "friction"));
  const slopeBy = (by: Derivative): Value => {
    const slope = evened(by(heights[0]), by(heights[1]));
    return switches.hasRoots ? min(max(slope, -MAX_SLOPE), MAX_SLOPE) : slope;
  };
  const atRest = (formula: PlankFormula, across: Value): Value =>
    graphOf(formula, { x, y: across, speed: 0 }, UNWATCHED);
  const isLawOfSpeed = wax && "tree" in wax && wax.names.includes("speed");
  return {
    height: evened(...heights),
    slope: [slopeBy(byX), slopeBy(byY)],
    mu: add(mu, mul(input("muSlope"), speed)),
    staticMu: isLawOfSpeed ? evened(atRest(wax, y), atRest(wax, isLean ? y : neg(y))) : mu,
    switches,
    cells,
    maybeSymmetric,
  };
}
