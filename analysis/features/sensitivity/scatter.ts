// An unsteady hand's samples of one shot, on its own wax and on a range of others. They are those
// of a sweep with that hand, but each is a shot of the study, so that workers share them out.

import { BLOCK } from "../../engine/kernel.ts";
import { outcomeAt, outcomesOn, type Outcome } from "../../model/equipment/outcomes.ts";
import { checkWhole } from "../../model/input-error.ts";
import { speedForDistance } from "../../model/shot/flat-slide.ts";
import { checkSpread, type Hand, type Spread } from "../../model/shot/hands.ts";
import { checkLone, setUpShot } from "../../model/shot/release.ts";
import { emptyResults, FATES, hasLeft } from "../../model/shot/result.ts";
import {
  checkSeed,
  DEFAULT_SAMPLES,
  SAMPLE_LIMITS,
  type Sampling,
} from "../../model/shot/sampling.ts";
import type { Setup } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import type { Job } from "../../workers/job.ts";
import { Pool, type RunOptions } from "../../workers/pool.ts";
import { applyReleaseError, releaseErrorAt } from "../../study/derived/hand.ts";
import type { Tally } from "../../study/running/results.ts";
import { openList, streamSpans, type ShotList, type Span } from "../../study/running/shot-list.ts";
import type { Summary } from "../../study/running/summary.ts";
import { strengthOf } from "../../study/shot.ts";

export interface Scatter extends Hand {
  /** The shot that is intended. */
  shot?: Shot;
  /** Samples on each wax. */
  samples?: number;
  seed?: number;
}

/** Of the outcomes that the plank, or the court, has. */
export type Chances = Partial<Record<Outcome, number>>;

const OTHER_WAXES = {
  plank: [0.02, 0.03, 0.04, 0.055, 0.07, 0.085, 0.1, 0.12, 0.15],
  court: [0.012, 0.02, 0.03, 0.04, 0.055, 0.07, 0.085, 0.1],
};
const KEPT_POINTS = 1500;

export interface WholeScatter extends Sampling {
  shot: Shot;
  spread: Spread;
}

interface ScatterPlan extends WholeScatter {
  setup: Setup;
  /** The shot's own first. On each, the speed is the one that slides the intended distance. */
  waxes: { mu: number; speed: number }[];
  shots: number;
}

export function planScatter(scatter: Scatter): ScatterPlan {
  const { shot = {}, samples = DEFAULT_SAMPLES, seed } = scatter;
  checkLone(shot);
  const setup = setUpShot(shot);
  const spread = checkSpread(scatter);
  const intended = strengthOf(setup);
  const others =
    setup.friction.kind !== "constant"
      ? []
      : OTHER_WAXES[setup.equipment.noun].map((mu) => ({
          mu,
          speed: speedForDistance(intended.distance, mu, setup.values.muSlope),
        }));
  const waxes = [{ mu: setup.values.mu, speed: intended.speed }, ...others];
  const shots = checkWhole(samples, ...SAMPLE_LIMITS, "samples") * waxes.length;
  return {
    shot,
    spread,
    samples,
    seed: checkSeed(seed),
    setup,
    waxes,
    shots,
  };
}

/** Each sample is repeated on every wax with the same release error, so that only the wax differs. */
export function scatterList({ setup, spread, seed, waxes, shots }: ScatterPlan): ShotList {
  const { angle, offset } = setup.values;
  const fill: ShotList["fill"] = (columns, first, count) => {
    let sample = Math.floor(first / waxes.length);
    for (let row = 0, wax = first % waxes.length; row < count; sample++, wax = 0) {
      const error = releaseErrorAt(spread, seed, sample);
      for (; wax < waxes.length && row < count; wax++, row++) {
        columns.mu[row] = waxes[wax].mu;
        applyReleaseError(columns, row, { speed: waxes[wax].speed, angle, offset }, error);
      }
    }
  };
  return { setup: { ...setup, strength: "speed" }, shots, fill };
}

export interface EndPoint {
  x_m: number;
  y_m: number;
  outcome: Outcome;
}

export const scatterJob: Job<
  ScatterPlan,
  Span,
  Tally & { counts: Float64Array; points: EndPoint[] }
> = {
  name: "scatter",
  open(plan) {
    const slide = openList(scatterList(plan));
    const { equipment, values } = plan.setup;
    const outcomes = outcomesOn(equipment).map(([outcome]) => outcome);
    return (span) => {
      const results = emptyResults(span.count);
      const tally = slide(span, results);
      const counts = new Float64Array(plan.waxes.length * outcomes.length);
      const points: EndPoint[] = [];
      for (let row = 0; row < span.count; row++) {
        const wax = (span.first + row) % plan.waxes.length;
        const outcome = hasLeft(FATES[results.fate[row]])
          ? "off"
          : outcomeAt(equipment, { x: results.x_m[row], y: results.y_m[row] }, values.length);
        counts[wax * outcomes.length + outcomes.indexOf(outcome)]++;
        if (wax === 0 && span.first + row < KEPT_POINTS * plan.waxes.length)
          points.push({ x_m: results.x_m[row], y_m: results.y_m[row], outcome });
      }
      return { ...tally, counts, points };
    };
  },
};

export interface ScatterResult extends Summary, WholeScatter {
  kind: "scatter";
  /** Of each outcome, on the shot's own wax. */
  chances: Chances;
  /** The same hand, aiming at the same distance on other waxes. Empty on a wax map. */
  by_wax: { mu: number; chances: Chances }[];
  /** Where the first samples ended. */
  points: EndPoint[];
}

export async function runScatter(
  pool: Pool,
  scatter: Scatter,
  options?: RunOptions,
): Promise<ScatterResult> {
  const plan = planScatter(scatter);
  const { shot, spread, samples, seed, waxes } = plan;
  const outcomes = outcomesOn(plan.setup.equipment).map(([outcome]) => outcome);
  const totals = new Float64Array(waxes.length * outcomes.length);
  const points: EndPoint[] = [];
  const gather = (part: { counts: Float64Array; points: EndPoint[] }): void => {
    part.counts.forEach((count, i) => (totals[i] += count));
    points.push(...part.points);
  };
  const summary = await streamSpans(pool, scatterJob, plan, 4 * BLOCK, gather, options);
  const [own, ...by_wax] = waxes.map(({ mu }, wax) => {
    const shares = outcomes.map((outcome, i) => [
      outcome,
      totals[wax * outcomes.length + i] / samples,
    ]);
    return { mu, chances: Object.fromEntries(shares) as Chances };
  });
  return {
    kind: "scatter",
    ...summary,
    shot,
    spread,
    samples,
    seed,
    chances: own.chances,
    by_wax,
    points,
  };
}
