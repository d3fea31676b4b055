// Each observed shot as a trial of the model: a first guess at its release, and how far it misses.

import { atan2, hypot } from "../../maths/elementary.ts";
import { polynomialFit } from "../../maths/least-squares.ts";
import { InputError } from "../../model/input-error.ts";
import type { Observations, TimedShot, Track } from "../../model/observations.ts";
import { showLength } from "../../model/quantity.ts";
import type { Setup, Values } from "../../model/shot/setup.ts";
import { GRAVITY } from "../../model/units.ts";
import type { Tracer } from "./tracers.ts";

export const MISS_KINDS = ["along", "across", "time"] as const;
export type MissKind = (typeof MISS_KINDS)[number];

export type Misses = Record<MissKind, number[]>;

export interface Trial {
  name: string;
  /** The unknowns of its release, in SI. A track may be given one more, which its own wax adds to μ. */
  release: number[];
  /** The friction that it suggests by itself, if any. */
  mu: number | undefined;
  /** Where each reading was taken, and when. A logged shot has no `t`. */
  t: number[];
  x: number[];
  y: number[];
  /** True of a logged shot with a time. */
  isTimed: boolean;
  /** Observed less modelled. A track has no misses in time, and neither has an untimed shot. */
  misses(plank: Partial<Values>, release: readonly number[]): Misses;
}

/** The early part of a slide is close to a parabola in time, and clear of any still tail. */
const EARLY_SHARE = 0.9;
/** m. */
export const MIN_SLIDE = 0.02;

/** The place of a throw's own wax among its unknowns. */
export const OWN_WAX = 4;
const MIN_OWN_MU = 0.001;

function trackTrial({ name, t, x, y }: Track, trace: Tracer, maxPoints: number): Trial {
  const times = t.map((time) => time - t[0]);
  const gone = x.map((_, i) => hypot(x[i] - x[0], y[i] - y[0]));
  const furthest = gone.reduce((a, b) => Math.max(a, b));
  const early = Math.max(
    4,
    gone.findIndex((distance) => distance >= EARLY_SHARE * furthest),
  );
  const span = times[early - 1];
  const shares = times.slice(0, early).map((time) => time / span);
  const [along, across] = [x, y].map((values) => polynomialFit(shares, values.slice(0, early), 2));
  const speed = hypot(along[1], across[1]);
  const braking = (-2 * (along[2] * along[1] + across[2] * across[1])) / speed;
  const stride = Math.ceil(t.length / maxPoints);
  const kept = t.map((_, i) => i).filter((i) => i % stride === 0);
  return {
    name,
    release: [along[0], across[0], speed / span, atan2(across[1], along[1])],
    mu: braking / (span * span * GRAVITY),
    t: kept.map((i) => t[i]),
    x: kept.map((i) => x[i]),
    y: kept.map((i) => y[i]),
    isTimed: false,
    misses(plank, [start, offset, pace, angle, wax = 0]) {
      const mu = wax === 0 ? plank.mu : Math.max(MIN_OWN_MU, (plank.mu ?? NaN) + wax);
      const path = trace(plank, { mu, start, offset, speed: Math.abs(pace), angle });
      const misses: Misses = { along: [], across: [], time: [] };
      for (const i of kept) {
        const place = path.at(times[i]);
        misses.along.push(x[i] - place.x);
        misses.across.push(y[i] - place.y);
      }
      return misses;
    },
  };
}

function timedTrial(
  { offset, x, y, time }: TimedShot,
  name: string,
  trace: Tracer,
  start: number,
): Trial {
  if (x - start < MIN_SLIDE)
    throw new InputError(
      (units) =>
        `a shot in the log stops at x = ${showLength(x, units)}, which is no slide from a release at ${showLength(start, units)}`,
      "start",
    );
  return {
    name,
    release: [x - start],
    mu: time === undefined ? undefined : (2 * (x - start)) / (GRAVITY * time * time),
    t: [],
    x: [x],
    y: [y],
    isTimed: time !== undefined,
    misses(plank, [distance]) {
      const path = trace(plank, { start, offset, angle: 0, distance: Math.abs(distance) });
      const end = path.at(path.duration);
      return {
        along: [x - end.x],
        across: [y - end.y],
        time: time === undefined ? [] : [time - path.duration],
      };
    },
  };
}

/** `maxPoints` thins long tracks, for a quick first search. */
export function trialsOf(
  { tracks = [], log = [] }: Observations,
  setup: Setup,
  trace: Tracer,
  maxPoints = Number.MAX_SAFE_INTEGER,
): Trial[] {
  return [
    ...tracks.map((track) => trackTrial(track, trace, maxPoints)),
    ...log.map((row, i) => timedTrial(row, String(i + 1), trace, setup.values.start)),
  ];
}
