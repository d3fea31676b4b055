// Each slide as a trial of the model: a first guess at its release, and its residuals.

import { atan2 } from "../../../maths/elementary.ts";
import type { TimedShot } from "../../../model/observations.ts";
import { GRAVITY } from "../../../model/units.ts";
import { launchOf } from "../selection/motion.ts";
import type { Slide } from "../selection/select.ts";
import type { Course, Plank, Tracer } from "./tracers.ts";

export const KINDS = ["along", "across", "time"] as const;
export type ResidualKind = (typeof KINDS)[number];

/** Observed less modelled. Only a logged shot with a time has one in time. */
export type Residuals = Record<ResidualKind, number[]>;

export function byKind<T>(make: (kind: ResidualKind) => T): Record<ResidualKind, T> {
  return { along: make("along"), across: make("across"), time: make("time") };
}

export interface Trial {
  slide: Slide;
  /** The unknowns of its release, in SI. A track may be given one more, which its own wax adds to μ. */
  release: number[];
  /** The friction that it suggests by itself, if any. */
  mu: number | undefined;
  course(plank: Plank, release: readonly number[]): Course;
  residualsOn(course: Course): Residuals;
}

/** The place of a throw's own wax among its unknowns. */
export const OWN_WAX = 4;
const MIN_OWN_MU = 0.001;

export function areLogged(trials: readonly Trial[]): boolean {
  return trials[0].slide.logged !== undefined;
}

function trackTrial(slide: Slide, trace: Tracer, maxPoints: number): Trial {
  const { t, x, y } = slide;
  const launch = launchOf(t.map((time, i) => ({ t: time, x: x[i], y: y[i] })));
  const stride = Math.ceil(t.length / maxPoints);
  return {
    slide,
    release: [launch.x, launch.y, launch.speed, atan2(launch.vy, launch.vx)],
    mu: launch.braking / GRAVITY,
    course(plank, [start, offset, pace, angle, wax = 0]) {
      const mu = wax === 0 ? plank.mu : Math.max(MIN_OWN_MU, (plank.mu ?? NaN) + wax);
      return trace(plank, { mu, start, offset, speed: Math.abs(pace), angle });
    },
    residualsOn(course) {
      const residuals: Residuals = { along: [], across: [], time: [] };
      for (let i = 0; i < t.length; i += stride) {
        const place = course.at(t[i] - t[0]);
        residuals.along.push(x[i] - place.x);
        residuals.across.push(y[i] - place.y);
      }
      return residuals;
    },
  };
}

function loggedTrial(slide: Slide, shot: TimedShot, trace: Tracer, start: number): Trial {
  const { offset, x, y, time } = shot;
  return {
    slide,
    release: [x - start],
    mu: time === undefined ? undefined : (2 * (x - start)) / (GRAVITY * time * time),
    course: (plank, [distance]) =>
      trace(plank, { start, offset, angle: 0, distance: Math.abs(distance) }),
    residualsOn(course) {
      const end = course.at(course.duration);
      const late = time === undefined ? [] : [time - course.duration];
      return { along: [x - end.x], across: [y - end.y], time: late };
    },
  };
}

/** A log's shots are let go at `start`. `maxPoints` thins long tracks, for a quick first search. */
export function trialsOf(
  slides: readonly Slide[],
  start: number,
  trace: Tracer,
  maxPoints = Number.MAX_SAFE_INTEGER,
): Trial[] {
  return slides.map((slide) =>
    slide.logged
      ? loggedTrial(slide, slide.logged, trace, start)
      : trackTrial(slide, trace, maxPoints),
  );
}
