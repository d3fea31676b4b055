// Finds the release whose simulated path stops on a place, or runs through it.

import { motionAt } from "../../../engine/path.ts";
import { atan2, clamp, hypot } from "../../../maths/elementary.ts";
import type { Place } from "../../../model/shot/weights.ts";
import type { Board, Release } from "../rules/rule-set.ts";

const CORRECTIONS = 5;
const HALVINGS = 14;
/** m. Far inside what any hand can do. */
const CLOSE_ENOUGH = 1e-3;
/** rad. No useful shot is aimed wider. */
const WIDEST = 0.35;

/** `overrun` is how much further the piece would slide if nothing were there. */
export function aimAt(board: Board, offset: number, target: Place, overrun = 0): Release {
  const reach = target.x - board.start;
  let distance = hypot(reach, target.y - offset) + overrun;
  let angle = atan2(target.y - offset, reach);
  let last: { angle: number; miss: number } | undefined;
  for (let correction = 0; ; correction++) {
    const release = { offset, angle, speed: board.speedFor(distance, offset), spin: 0 };
    if (correction === CORRECTIONS) return release;
    const { path } = board.play(release, [])[0].legs.first;
    let [early, late] = [0, path.end.time];
    for (let i = 0; i < HALVINGS && path.end.x > target.x; i++) {
      const middle = (early + late) / 2;
      if (motionAt(path, middle).x < target.x) early = middle;
      else late = middle;
    }
    const miss = motionAt(path, late).y - target.y;
    const short = overrun === 0 && path.end.fate !== "off-side" ? target.x - path.end.x : 0;
    if (hypot(miss, short) < CLOSE_ENOUGH) return release;
    // A dish turns an angled shot back, so the angle does less than geometry says.
    const measured =
      last && angle !== last.angle ? (miss - last.miss) / (angle - last.angle) : reach;
    last = { angle, miss };
    angle = clamp(
      angle - miss / (Math.abs(measured) > 0.1 * reach ? measured : reach),
      -WIDEST,
      WIDEST,
    );
    distance += short;
  }
}
