// Where a disc lies among the court's scoring areas.

import { clamp, hypot } from "../../maths/elementary.ts";
import { COURT } from "./facts.ts";
import { type Area, AREAS } from "./markings.ts";
import { EQUIPMENT } from "./equipment.ts";
import type { Place } from "../shot/weights.ts";
import { ROUNDING } from "./bands.ts";

/** A disc touches a line when its centre is this close to the line's middle. */
export const LINE_REACH = EQUIPMENT.court.radius + COURT.lineWidth.value / 2;

/** The distance from a point to an area's border: positive inside, and negative outside. */
function depthIn({ corners }: Area, { x, y }: Place): number {
  let nearest = Infinity;
  let isInside = true;
  for (let i = 0; i < corners.length; i++) {
    const from = corners[i];
    const to = corners[(i + 1) % corners.length];
    const [dx, dy, px, py] = [to.x - from.x, to.y - from.y, x - from.x, y - from.y];
    const share = clamp((px * dx + py * dy) / (dx * dx + dy * dy), 0, 1);
    nearest = Math.min(nearest, hypot(px - share * dx, py - share * dy));
    isInside &&= dx * py - dy * px > 0;
  }
  return isInside ? nearest : -nearest;
}

export function touchesBorder(area: Area, disc: Place): boolean {
  return Math.abs(depthIn(area, disc)) <= LINE_REACH + ROUNDING;
}

/** The area that a disc is wholly inside, touching no line. */
export function areaOf(disc: Place): Area | undefined {
  return AREAS.find(
    (area) =>
      disc.x > area.corners[0].x &&
      disc.x < area.corners[1].x &&
      depthIn(area, disc) > LINE_REACH + ROUNDING,
  );
}
