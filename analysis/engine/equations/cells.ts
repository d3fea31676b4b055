// A grid's polynomial, in the cell that the weight is in. packed-grid.ts describes the table.

import { add, ifEqual, ifLess, isLess, lookup, max, min, mul, neg } from "../compiler/graph.ts";
import { type Assignment, pick, slot, sub, type Value } from "../compiler/graph.ts";
import { type Derivative, withPartials } from "../compiler/derivative.ts";
import type { Block, Guard } from "../compiler/link.ts";
import { type GridShape, SPAN } from "../packed-grid.ts";
import { BAND } from "./limits.ts";

/** A coordinate, and what decides between two cells on their very wall: something odd in a mirror. */
export interface Axis {
  readonly at: Value;
  readonly tieBreak: Value;
}

export interface Cell {
  readonly value: Value;
  /** Finds the cell under the weight. */
  readonly enter: Block;
  /** `overshoot` scales how far a step may run past a wall. */
  guards(rate: Derivative, overshoot: Value): Guard[];
}

/** A binary search, unrolled. */
function cellIndex(spans: number, count: number, { at, tieBreak }: Axis): Value {
  let index: Value = 0;
  for (let stride = 1 << (31 - Math.clz32(count)); stride > 0; stride >>= 1) {
    const candidate = min(add(index, stride), count - 1);
    const wall = lookup(mul(SPAN, candidate), spans);
    index = pick(ifEqual(at, wall, isLess(0, tieBreak), ifLess(wall, at, 1, 0)), candidate, index);
  }
  return index;
}

function horner(at: Value, coefficients: readonly Value[]): Value {
  return coefficients.reduceRight((sum, coefficient) => add(coefficient, mul(at, sum)));
}

/** `start` is where the grid begins in the table. */
export function cellOf({ counts, terms }: GridShape, start: number, axes: readonly Axis[]): Cell {
  const set: Assignment[] = [];
  const held = (index: Value, offset: number): Value => {
    const target = slot(`cell ${String(start)} ${String(set.length)}`);
    set.push([target, lookup(index, offset)]);
    return target;
  };
  const [x, y] = axes.map((axis, i) => {
    const spans = start + i * SPAN * counts[0];
    const index = cellIndex(spans, counts[i], axis);
    const [low, high, origin, overshoot] = [0, 1, 2, 3].map((field) =>
      held(mul(SPAN, index), spans + field),
    );
    return { at: axis.at, index, low, high, origin, overshoot };
  });
  const first = add(
    start + SPAN * (counts[0] + counts[1]),
    mul(terms * terms, add(mul(x.index, counts[1]), y.index)),
  );
  const powers = Array.from({ length: terms }, (_, power) => power);
  const rows = powers.map((i) => powers.map((j) => held(first, terms * i + j)));
  const [pastX, pastY] = [x, y].map(({ at, origin }) => sub(at, origin));
  const polynomial = (coefficients: readonly Value[][]): Value =>
    horner(
      pastX,
      coefficients.map((row) => horner(pastY, row)),
    );
  // Scaled coefficients are worked out once in each cell, which the chain rule would not see.
  const alongX = rows.slice(1).map((row, i) => row.map((each) => mul(i + 1, each)));
  const alongY = rows.map((row) => row.slice(1).map((each, j) => mul(j + 1, each)));
  return {
    value: withPartials(
      polynomial(rows),
      [pastX, () => polynomial(alongX)],
      [pastY, () => polynomial(alongY)],
    ),
    enter: { set },
    guards: (rate, scale) =>
      [x, y].flatMap(({ at, low, high, overshoot }) => {
        const slack = max(BAND, mul(scale, overshoot));
        return [
          { value: sub(at, low), rate: rate(at), slack },
          { value: sub(high, at), rate: neg(rate(at)), slack },
        ];
      }),
  };
}
