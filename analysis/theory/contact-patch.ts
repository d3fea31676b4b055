// Where a weight's base presses on the plank: the part of the unit disc with x ≤ toEnd, y ≤ toSide and
//     p = centre + along x + across y + curvature y² > 0.
//
// At each y that is one span of x, over which p is linear. The rim is y = 2u/(1 + u²),
// x = ±(1 − u²)/(1 + u²), so the line p = 0 meets it at the roots of a quartic in u. Between such
// meetings the span's ends are smooth in u, and Gauss's rule sums the spans to rounding error.

import type { Moments, Point } from "../maths/disc-moments.ts";
import { clamp } from "../maths/elementary.ts";
import { gaussLegendre } from "../maths/gauss-legendre.ts";
import { signChanges } from "../maths/search/polynomial.ts";

export interface Pressure {
  centre: number;
  along: number;
  across: number;
  curvature: number;
}

/** From the base's centre to the plank's edges, in base radii. */
export interface Edges {
  toEnd: number;
  toSide: number;
}

function pressureAt(pressure: Pressure, x: number, y: number): number {
  return pressure.centre + pressure.along * x + (pressure.across + pressure.curvature * y) * y;
}

const rimX = (u: number): number => ((1 - u) * (1 + u)) / (1 + u * u);
const rimY = (u: number): number => (2 * u) / (1 + u * u);

function uAt(y: number): number {
  const onDisc = clamp(y, -1, 1);
  return onDisc / (1 + Math.sqrt(1 - onDisc * onDisc));
}

/** Where the end of the plank crosses the rim. */
function endCrossings({ toEnd }: Edges): number[] {
  const x = Math.abs(toEnd);
  return x < 1 ? [-1, 1].map((sign) => sign * Math.sqrt((1 - x) / (1 + x))) : [];
}

/** The contact's span of x. It is empty unless `front` is beyond `back`. */
function spanAt(pressure: Pressure, { toEnd }: Edges, u: number): { back: number; front: number } {
  const [back, front] = [-rimX(u), Math.min(toEnd, rimX(u))];
  const middle = pressureAt(pressure, 0, rimY(u));
  if (pressure.along === 0) return { back: middle > 0 ? back : front, front };
  const zero = clamp(-middle / pressure.along, back, front);
  return pressure.along > 0 ? { back: zero, front } : { back, front: zero };
}

/** The ranges of u that are in contact, in order, split wherever the outline has a corner. */
function bandsOf(pressure: Pressure, edges: Edges): [from: number, to: number][] {
  const { centre, along, across, curvature } = pressure;
  const last = uAt(edges.toSide);
  const onRim = [along, -along].flatMap((slope) =>
    signChanges(
      [centre + slope, 2 * across, 2 * centre + 4 * curvature, 2 * across, centre - slope],
      -1,
      1,
    ),
  );
  const onEnd =
    edges.toEnd < 1 ? signChanges([centre + along * edges.toEnd, across, curvature], -1, 1) : [];
  const inner = [0, ...onRim, ...onEnd.map(uAt), ...endCrossings(edges)];
  const breaks = [-1, ...inner.filter((u) => u < last).sort((a, b) => a - b), last];
  return breaks.slice(1).flatMap((to, i): [number, number][] => {
    const { back, front } = spanAt(pressure, edges, (breaks[i] + to) / 2);
    return to > breaks[i] && front > back ? [[breaks[i], to]] : [];
  });
}

/** The contact's own moments, and the pressure's force and first moments. */
export type ContactSums = Moments & Record<"force" | "forceX" | "forceY", number>;

const RULE = gaussLegendre(16);

export function contactSums(pressure: Pressure, edges: Edges): ContactSums {
  const sums = { area: 0, x: 0, y: 0, xx: 0, xy: 0, yy: 0, force: 0, forceX: 0, forceY: 0 };
  for (const [from, to] of bandsOf(pressure, edges)) {
    for (const { node, weight } of RULE) {
      const u = (from + to + node * (to - from)) / 2;
      const { back, front } = spanAt(pressure, edges, u);
      const length = Math.max(0, front - back);
      const area = (length * weight * (to - from) * rimX(u)) / (1 + u * u);
      const [x, y] = [(back + front) / 2, rimY(u)];
      const spread = (area * length * length) / 12;
      const force = area * pressureAt(pressure, x, y);
      sums.area += area;
      sums.x += area * x;
      sums.y += area * y;
      sums.xx += area * x * x + spread;
      sums.xy += area * x * y;
      sums.yy += area * y * y;
      sums.force += force;
      sums.forceX += force * x + pressure.along * spread;
      sums.forceY += force * y;
    }
  }
  return sums;
}

/** It lies on the outline: at a corner, or where the pressure along the rim or the end turns. */
export function peakPressure(pressure: Pressure, edges: Edges): number {
  const { along, across, curvature } = pressure;
  const slope = Math.abs(along);
  const turns = [across, 4 * curvature - 2 * slope, 0, -4 * curvature - 2 * slope, -across];
  const vertex = curvature < 0 ? [uAt(-across / (2 * curvature))] : [];
  const last = uAt(edges.toSide);
  const places = [-1, last, ...signChanges(turns, -1, 1), ...vertex, ...endCrossings(edges)];
  return Math.max(
    ...places
      .filter((u) => u <= last)
      .map((u) =>
        pressureAt(pressure, along > 0 ? Math.min(edges.toEnd, rimX(u)) : -rimX(u), rimY(u)),
      ),
  );
}

const POINTS_A_BAND = 24;
/** In u. Bands that rounding alone has parted are one patch. */
const SEAM = 1e-9;

/** The outline of each separate patch, anticlockwise. */
export function patchOutlines(pressure: Pressure, edges: Edges): Point[][] {
  const patches: number[][] = [];
  let reached = -Infinity;
  for (const [from, to] of bandsOf(pressure, edges)) {
    if (from > reached + SEAM) patches.push([]);
    for (let i = 0; i <= POINTS_A_BAND; i++)
      patches[patches.length - 1].push(from + ((to - from) * i) / POINTS_A_BAND);
    reached = to;
  }
  return patches.map((places) => {
    const side = (end: "back" | "front"): Point[] =>
      places.map((u) => [spanAt(pressure, edges, u)[end], rimY(u)]);
    return [...side("front"), ...side("back").reverse()];
  });
}
