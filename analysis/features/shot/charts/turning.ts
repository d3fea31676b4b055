// The weight's turning, as dials along its path.

import { showNumber } from "../../../model/quantity.ts";
import type { RowMark } from "../../../plot/marks/graphic.ts";
import type { PathPoint } from "../../../study/shot.ts";

const TURN = 2 * Math.PI;
const MAX_DIALS = 32;

/** The angle turned by each point of a path. */
function anglesAlong(path: readonly PathPoint[]): number[] {
  let angle = 0;
  return path.map(({ t_s, spin_rad_s }, i) => {
    const last = path[Math.max(0, i - 1)];
    return (angle += ((t_s - last.t_s) * (spin_rad_s + last.spin_rad_s)) / 2);
  });
}

/** A sentence to follow the finding, if it turns. */
export function turningText(path: readonly PathPoint[]): string {
  const turns = (anglesAlong(path).at(-1) ?? 0) / TURN;
  if (turns === 0) return "";
  return ` It makes ${showNumber(Math.abs(turns), 2)} turns ${turns > 0 ? "anticlockwise" : "clockwise"}.`;
}

/** The dials are at equal angles and not equal times, so that a fast spin cannot seem to run backward. */
export function turningMarks(path: readonly PathPoint[]): RowMark[] {
  const angles = anglesAlong(path);
  const total = angles.at(-1) ?? 0;
  if (total === 0) return [];
  const turns = Math.abs(total) / TURN;
  const every = turns <= MAX_DIALS / 4 ? 1 / 4 : Math.ceil(turns / MAX_DIALS);
  const dials = Array.from({ length: Math.floor(turns / every) + 1 }, (_, i) => {
    const angle = Math.sign(total) * i * every * TURN;
    const next = Math.max(
      1,
      angles.findIndex((each) => Math.abs(each) >= Math.abs(angle)),
    );
    const share = (angle - angles[next - 1]) / (angles[next] - angles[next - 1]);
    const at = (key: "x_m" | "y_m"): number =>
      path[next - 1][key] + share * (path[next][key] - path[next - 1][key]);
    return { x: at("x_m"), y: at("y_m"), angle };
  });
  const places = {
    mark: "points",
    x: dials.map(({ x }) => x),
    y: dials.map(({ y }) => y),
    colour: "red",
  } as const;
  const name =
    every < 1 ? "Each quarter turn" : every === 1 ? "Each turn" : `Every ${String(every)} turns`;
  return [
    { ...places, name, symbol: "circle-open", size: 7.5, width: 0.5 },
    // An arrow's tip is at its place, so it shows as a wedge. Set aslant, it never lies under the path.
    { ...places, symbol: "arrow", size: 4, angles: dials.map(({ angle }) => angle + TURN / 8) },
  ];
}
