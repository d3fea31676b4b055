// Sudden changes of velocity. The slide so far is carried on as a parabola in time, and the next
// readings are set against that. A smooth curve, however strong, stays close to it.

import { mean } from "../../../maths/lists.ts";
import { hypot, square } from "../../../maths/elementary.ts";
import { dot } from "../../../maths/linear.ts";
import { median } from "../../../maths/statistics/median.ts";
import { parabolaAt, slideOf, thinned, type Movement } from "./motion.ts";
import { countBefore, SLOW, type Point } from "./points.ts";

/** s, and the fewest readings: of the slide so far, and of what follows. */
const PAST = { seconds: 1.2, readings: 6 };
const NEXT = { seconds: 0.4, readings: 3 };
/** m/s, and standard errors: for a weight by itself, and for one with another within reach. */
const LEAST = { alone: { speed: 0.09, errors: 4.2 }, near: { speed: 0.03, errors: 4 } };
/** Uneven wax may change the velocity by this share of the speed that friction takes in that time. */
const UNEVEN = 0.4;

/** Of a normal variable, in standard deviations. */
const MEDIAN_SIZE = 0.6745;

/** How the readings after one depart, in x and in y, from where the slide so far was heading. */
function departures(points: readonly Point[], i: number, seconds: number) {
  const { t } = points[i];
  const first = Math.min(i + 1 - PAST.readings, countBefore(points, t - PAST.seconds));
  const end = Math.max(i + 1 + NEXT.readings, countBefore(points, t + seconds));
  const [past, next] = [thinned(points, first, i + 1), thinned(points, i + 1, end)];
  const { x, y, vx, vy, ax, ay, speed, braking } = parabolaAt(past, t);
  const times = next.map((point) => point.t - t);
  const slid = times.map((time) => (braking > 0 ? Math.min(time, speed / braking) : time));
  const errors = [
    next.map((point, k) => point.x - x - slid[k] * (vx + (ax * slid[k]) / 2)),
    next.map((point, k) => point.y - y - slid[k] * (vy + (ay * slid[k]) / 2)),
  ];
  return { past, times, errors, braking };
}

/** The change of velocity after a reading, and its standard errors if the noise were independent. */
function changeAfter(points: readonly Point[], i: number) {
  const { past, times, errors, braking } = departures(points, i, NEXT.seconds);
  const middle = mean(times);
  const centred = times.map((time) => time - middle);
  const size = dot(centred, centred);
  const span = points[i].t - past[0].t;
  // A line's slope, and a parabola's where it is carried on to.
  const variance =
    1 / size + (12 + 720 * square(0.5 + middle / span)) / (past.length * span * span);
  const changes = errors.map((each) => dot(centred, each) / size);
  const noises = [points[i].noiseX, points[i].noiseY];
  return {
    i,
    changes,
    errors: noises.map((noise) => noise * Math.sqrt(variance)),
    smooth: Math.max(
      UNEVEN * Math.abs(braking) * times[times.length - 1],
      // A short past carries a warp far, however many readings it has.
      (points[i].warp * Math.sqrt(variance * past.length)) / 2,
    ),
  };
}

/** A kink shows over a whole window, so it is enough to look four times in each. */
function scan(movement: Movement): ReturnType<typeof changeAfter>[] {
  const points = slideOf(movement);
  const changes = [];
  for (let i = PAST.readings - 1; i < points.length - NEXT.readings;) {
    if (movement.speeds[movement.from + i].value > SLOW) changes.push(changeAfter(points, i));
    i = Math.max(i + 1, countBefore(points, points[i].t + NEXT.seconds / 4));
  }
  return changes;
}

/** The corner of the ramp that best explains the departures after a reading. */
function cornerAfter(points: readonly Point[], i: number): number {
  const { times, errors } = departures(points, i, 1.5 * NEXT.seconds);
  const { t, noiseX, noiseY } = points[i];
  const corners = [0, ...times.slice(0, -1)];
  const gains = corners.map((corner) => {
    const ramp = times.map((time) => Math.max(0, time - corner));
    return (
      hypot(dot(ramp, errors[0]) / noiseX, dot(ramp, errors[1]) / noiseY) /
      Math.sqrt(dot(ramp, ramp))
    );
  });
  return countBefore(points, t + corners[gains.indexOf(Math.max(...gains))] - 1e-9);
}

/** Gives each movement's first kink, as a place in its piece. `isNear` says if another weight is within reach. */
export function kinkFinder(
  movements: readonly Movement[],
  isNear: (movement: Movement, at: number) => boolean,
): (movement: Movement) => number | undefined {
  // Noise that is smooth in time does not average away. The scatter of all the changes shows by how much.
  const all = movements.flatMap(scan);
  const scatters = [0, 1].map((k) => ({
    least: median(all.map(({ changes }) => Math.abs(changes[k]))) / MEDIAN_SIZE,
    times: Math.max(
      1,
      median(all.map(({ changes, errors }) => Math.abs(changes[k]) / errors[k])) / MEDIAN_SIZE,
    ),
  }));
  return (movement) => {
    for (const { i, changes, errors, smooth } of scan(movement)) {
      const [x, y] = scatters.map(
        ({ least, times }, k) => changes[k] / Math.max(least, times * errors[k]),
      );
      const passes = (least: typeof LEAST.alone): boolean =>
        hypot(changes[0], changes[1]) > Math.max(least.speed, smooth) && hypot(x, y) > least.errors;
      if (!passes(LEAST.near)) continue;
      const corner = movement.from + cornerAfter(slideOf(movement), i);
      // The stop itself is no kink.
      if (movement.speeds[Math.max(movement.from, corner - 2)].value < SLOW) continue;
      if (passes(LEAST.alone) || isNear(movement, corner)) return corner;
    }
    return undefined;
  };
}
