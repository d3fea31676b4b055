// Finds one size of frame for every panel, and the gutters between them that their labels need.

import { total } from "../../maths/lists.ts";
import { InputError } from "../../model/input-error.ts";
import { dress, type Cell, type Dressing, type Gutters, type Types } from "./cell.ts";
import type { Box } from "./panel.ts";

export interface Framed {
  cell: Cell;
  dressing: Dressing;
  frame: Box;
  /** Its column's and its row's. */
  gutters: Gutters;
}

const ASPECT = 0.72;
/** In ems. */
const FRAME = {
  minWidth: 5,
  minHeight: 5,
  squeezed: 2,
  low: 9,
  tall: 24,
  withStrip: 15,
  category: 1.5,
};

/** The least height at which a panel's strips or named bars can be read. */
function heightNeeded({ axes }: Cell): number {
  const upright = axes.filter(
    ({ direction, given }) => direction === "y" && given.visible !== false,
  );
  const names = upright.flatMap(({ categories }) => categories);
  const lines = Math.max(0, ...names.map((name) => name.split("<br>").length));
  return Math.max(
    upright.length > 1 ? FRAME.withStrip : FRAME.minHeight,
    FRAME.category * lines * names.length,
  );
}

/** The grid fills `maxHeight` if `fills`, and otherwise only keeps within it. */
export function frameCells(
  cells: readonly Cell[],
  columns: number,
  maxHeight: number,
  fills: boolean,
  types: Types,
): { framed: Framed[]; height: number } {
  const { width: whole, fontSize: em } = types.style;
  const rowOf = (i: number): number => Math.floor(i / columns);
  const across = Array.from({ length: columns }, () => ({ left: 0, right: 0 }));
  const down = Array.from({ length: rowOf(cells.length - 1) + 1 }, (_, row) => ({
    ...{ top: 0, bottom: 0, legend: 0 },
    readable: em * Math.max(...cells.filter((_, i) => rowOf(i) === row).map(heightNeeded)),
  }));
  // A lone chart may name its own height, and has no other arrangement to fall back on.
  const own = cells.length === 1 ? cells[0].drawing.layout.height : undefined;
  const least = down.map(({ readable }) => (own === undefined ? readable : FRAME.squeezed * em));
  // Labels wrap to the frame, and the frame is what they leave. Gutters only grow, so this ends.
  for (;;) {
    const width = (whole - total(across.map(({ left, right }) => left + right))) / columns;
    const spare = maxHeight - total(down.map(({ top, bottom, legend }) => top + bottom + legend));
    const liked = Math.min(FRAME.tall * em, Math.max(FRAME.low * em, ASPECT * width));
    const extras = down.map(({ readable, top, bottom }, row) =>
      Math.max(
        0,
        (own === undefined ? liked : own - top - bottom) - least[row],
        readable - least[row],
      ),
    );
    const slack = spare - total(least);
    if (width < FRAME.minWidth * em || slack < 0)
      throw new InputError(
        slack < 0
          ? "the panels do not fit the figure's height; give it more height or more columns, smaller type, or shorter labels"
          : "the panels do not fit the figure's width; give it more width or fewer columns, smaller type, or shorter labels",
      );
    const heights = least.map((needed, row) =>
      slack < total(extras)
        ? needed + (extras[row] * slack) / total(extras)
        : needed + extras[row] + (fills ? (slack - total(extras)) / down.length : 0),
    );
    const widths = across.map(({ left, right }) => left + width + right);
    const dressings = cells.map((cell, i) =>
      dress(cell, { width, height: heights[rowOf(i)] }, widths[i % columns], types),
    );
    const before = JSON.stringify([across, down]);
    dressings.forEach(({ gutters }, i) => {
      const [column, row] = [across[i % columns], down[rowOf(i)]];
      for (const side of ["left", "right"] as const)
        column[side] = Math.max(column[side], Math.ceil(gutters[side]));
      for (const side of ["top", "bottom", "legend"] as const)
        row[side] = Math.max(row[side], Math.ceil(gutters[side]));
    });
    if (JSON.stringify([across, down]) !== before) continue;
    const depths = down.map(({ top, bottom, legend }, row) => top + heights[row] + bottom + legend);
    const framed = cells.map((cell, i) => {
      const gutters = { ...across[i % columns], ...down[rowOf(i)] };
      const left = total(widths.slice(0, i % columns)) + gutters.left;
      const top = total(depths.slice(0, rowOf(i))) + gutters.top;
      const frame = { left, top, width, height: heights[rowOf(i)] };
      return { cell, dressing: dressings[i], gutters, frame };
    });
    return { framed, height: total(depths) };
  }
}
