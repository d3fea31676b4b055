// The band round a curve of motion. A nudged table moves each moment both ways, and the band is of y at a given x.

import type { Setup } from "../../../model/shot/setup.ts";
import type { Member, Plotted, Series } from "../../../plot/rows/plot.ts";
import { halfWidthOf, type Nudge } from "../../../study/derived/band.ts";

export function noBandBecause({ weights }: Setup, x: Series, members: Member[]): string | false {
  if (weights.length > 0) return "a band is of a lone weight's path";
  const turnsBack = members.some(({ rows }) => {
    const steps = rows.slice(1).map((row) => x.at(row) - x.at(row - 1));
    return steps.some((step) => step > 0) === steps.some((step) => step < 0);
  });
  return turnsBack && `${x.formula} does not run one way along each path`;
}

/** `others` has the x and the y of every row, on each nudged table. */
export function bandAlong(
  { x, y }: Pick<Plotted, "x" | "y">,
  members: Member[],
  nudges: Nudge[],
  others: Float64Array[][],
): Series["band"] {
  const halfWidths = members.flatMap(({ rows }) =>
    rows.map((row, i) => {
      const [before, after] = [rows[Math.max(0, i - 1)], rows.at(i + 1) ?? row];
      const slope = (y.at(after) - y.at(before)) / (x.at(after) - x.at(before));
      return halfWidthOf(nudges, (place) => {
        const [xs, ys] = others[place];
        return ys[row] - y.at(row) - slope * (xs[row] - x.at(row));
      });
    }),
  );
  return [-1, 1].map((side) => (row) => y.at(row) + side * halfWidths[row]);
}
