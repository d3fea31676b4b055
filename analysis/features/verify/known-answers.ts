// The engine against answers that come from elsewhere: the closed forms, and a separate solver.

import { groupDigits } from "../../maths/decimal.ts";
import { cos, hypot, sin } from "../../maths/elementary.ts";
import { showCount, showNumber } from "../../model/quantity.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { degrees, inches } from "../../model/units.ts";
import { FOCUS_Q } from "../../theory/drift.ts";
import { inclineSlide } from "../../theory/incline.ts";
import { simulate } from "../../study/shot.ts";

export interface Check {
  name: string;
  ok: boolean;
  detail: string;
}

export function within(name: string, errors: number[], limit: number, unit: string): Check {
  const worst = Math.max(...errors.map(Math.abs));
  return {
    name,
    ok: worst <= limit,
    detail: `largest error ${showNumber(worst, 2)}${unit}, limit ${showNumber(limit)}${unit}`,
  };
}

export function exactCheck(name: string, failures: number, shots: number): Check {
  const outcome = failures === 0 ? "holds on all" : `fails on ${groupDigits(failures)} of`;
  return { name, ok: failures === 0, detail: `${outcome} ${showCount(shots, "shot")}` };
}

function constantSlope(): Check {
  const [mu, slope, speed, start] = [0.05, 0.02, 0.4, 3];
  const errors = [0, 25, 60, 90, 135, 180].map((heading) => {
    const angle = degrees(heading);
    const exact = inclineSlide(slope, mu, speed, angle);
    const { x_m, y_m } = simulate({ crown: 0, grade: -slope, mu, speed, start, angle });
    return hypot(x_m - start - exact.downhill, y_m - exact.across);
  });
  return within("Constant slope, against its exact answer", errors, 1e-9, " m");
}

function flatPlank(): Check {
  // Collocation is given the distance. A grade that no double can feel leaves the shot to the series.
  const plank = { crown: 0, grade: 1e-300, muSlope: 0.015 };
  const errors = [-2, 0, 1.5].map((heading) => {
    const [angle, distance] = [degrees(heading), 5];
    const { x_m, y_m } = simulate({ ...plank, start: 0, angle, distance });
    return hypot(x_m - distance * cos(angle), y_m - distance * sin(angle));
  });
  return within("Flat plank, against the distance asked for", errors, 1e-9, " m");
}

function besselLaw(): Check {
  const errors = [0.004, 0.008, 0.012].flatMap((crown) =>
    [0.04, 0.07, 0.12].map((mu) => {
      const { drift_m, bessel_m } = simulate({ crown: inches(crown), mu, offset: inches(5) });
      return 100 * (drift_m / (bessel_m ?? NaN) - 1);
    }),
  );
  return within("Ordinary dishes, against the Bessel law", errors, 0.1, "%");
}

function focus(): Check {
  const [mu, distance, halfWidth] = [0.04, 6, inches(10)];
  const crown = (FOCUS_Q * mu * halfWidth * halfWidth) / distance;
  const errors = [1, 3, 5].map(
    (offset) =>
      (100 * simulate({ crown, mu, distance, offset: inches(offset) }).y_m) / inches(offset),
  );
  return within(
    "At q = 1.4458 straight shots end on the centre line",
    errors,
    0.1,
    "% of the offset",
  );
}

/** End points from a separate, slow solver, good to 1e-12 m. */
const SOLVED: readonly (readonly [Shot, x: number, y: number])[] = [
  [{ offset: inches(5), distance: inches(240) }, 6.248562027107, 0.094479787974],
  [
    { offset: inches(-8), angle: degrees(3), distance: inches(200) },
    5.226231285796,
    0.077317778302,
  ],
  [
    {
      crown: inches(0.037),
      tilt: -0.0037,
      mu: 0.0144,
      muSlope: 0.0138,
      offset: inches(4),
      angle: degrees(-2),
      distance: inches(150),
    },
    3.960987508014,
    0.117169662154,
  ],
];

function separateSolver(): Check {
  const errors = SOLVED.map(([shot, x, y]) => {
    const { x_m, y_m } = simulate(shot);
    return hypot(x_m - x, y_m - y);
  });
  return within("Dished planks, against a separate solver", errors, 1e-9, " m");
}

export function knownAnswers(): Check[] {
  return [flatPlank(), constantSlope(), separateSolver(), besselLaw(), focus()];
}
