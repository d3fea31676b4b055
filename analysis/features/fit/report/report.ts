// One model's fit to the chosen slides, as plain data. It is made in a worker.

import { rmsOf } from "../../../maths/lists.ts";
import { atan2, hypot } from "../../../maths/elementary.ts";
import { dot } from "../../../maths/linear.ts";
import { weightedMedian } from "../../../maths/statistics/median.ts";
import { shortName } from "../../../model/shot/records/inputs.ts";
import { orNull } from "../../../model/shot/result.ts";
import { failureOf, findingsOf, typicalFriction } from "./findings.ts";
import type { Slide } from "../selection/select.ts";
import type { Sizes } from "../solving/estimate.ts";
import { errorsAfter, MIN_THROWS } from "../solving/held-out.ts";
import { looseIn, noiseOf, solve, wantedValue, type Model, type Solved } from "../solving/solve.ts";
import { jackknife, withColumns } from "../solving/throws.ts";
import { areLogged, byKind, KINDS, type ResidualKind } from "../solving/trials.ts";
import { spreadOf, uncertaintyOf } from "../solving/uncertainty.ts";

export interface Misfit {
  rms_along_m: number;
  rms_across_m: number;
  /** Null without stopwatch times. */
  rms_time_s: number | null;
}

export function misfitOf({ along, across, time }: Sizes): Misfit {
  return { rms_along_m: along, rms_across_m: across, rms_time_s: orNull(time) };
}

/** The tracker's noise, and how each frame's residual follows the one before: 0 for noise, 1 if smooth. */
function noiseLeft({ trials, best }: Solved) {
  const correlation = (kind: ResidualKind): number => {
    const sumOf = (term: (own: number[]) => number): number =>
      best.residuals.reduce((sum, each) => sum + term(each[kind]), 0);
    return sumOf((own) => dot(own.slice(1), own)) / sumOf((own) => dot(own, own)) || 0;
  };
  return {
    along_m: noiseOf(trials, best, "along") || best.scatter.along,
    across_m: noiseOf(trials, best, "across") || best.scatter.across,
    correlation_along: correlation("along"),
    correlation_across: correlation("across"),
  };
}

/** Fewer throws than this cannot outvote one. */
const MIN_VOTERS = 5;
/** In m and s, and as a multiple of the median throw's residual. An outlier passes both. */
const OUTLYING: Record<string, Partial<Record<ResidualKind, number[]>>> = {
  tracks: { along: [0.05, 6], across: [0.01, 4] },
  log: { across: [0.025, 7], time: [0.4, 7] },
};

/** The throws whose held-out residuals are far larger than the others', the worst first. */
function outliersAmong(
  { trials, best }: Solved,
  heldOut: readonly Sizes[],
  errorsWithout: (index: number) => Sizes[],
) {
  const limits = OUTLYING[areLogged(trials) ? "log" : "tracks"];
  const all = KINDS.flatMap((kind) => {
    // Between a throw's residual in the fit and out of it lies one that does not depend on its leverage.
    const sizes = heldOut.map((own, i) => Math.sqrt(own[kind] * rmsOf(best.residuals[i][kind])));
    const voters = [...sizes.keys()].filter((i) => sizes[i] >= 0);
    if (!limits[kind] || voters.length < MIN_VOTERS) return [];
    // The worst throw bends the table, so the others are judged without it.
    const suspect = voters.reduce((a, b) => (sizes[b] > sizes[a] ? b : a));
    const after = errorsWithout(suspect).map((own) => own[kind]);
    const usual = weightedMedian(voters.map((i) => [after[i], trials[i].slide.x.length]));
    const limit = Math.max(limits[kind][0], limits[kind][1] * usual);
    return voters.flatMap((index) => {
      const excess = Math.min(sizes[index], after[index]) / limit;
      return excess > 1 ? { index, kind, size: after[index], excess } : [];
    });
  });
  const worst = new Map(all.sort((a, b) => a.excess - b.excess).map((each) => [each.index, each]));
  return [...worst.values()].sort((a, b) => b.excess - a.excess);
}

export function reportOn(slides: readonly Slide[], model: Model) {
  const solved = solve(slides, model);
  const { free, others, trials, best, common, evidence, wax, held } = solved;
  const replicates = jackknife(withColumns(evidence, [...free.keys()]));
  const spread = spreadOf(solved, replicates, model.setup);
  const failure = failureOf(solved, replicates, spread);
  const loose = looseIn(solved);
  const { without } =
    loose.length < free.length ? jackknife(withColumns(evidence, loose)) : replicates;
  const heldOut =
    trials.length < MIN_THROWS ? [] : errorsAfter(withColumns(common, loose), without, best);
  const pooled = byKind((kind) =>
    rmsOf(heldOut.flatMap((own, i) => best.residuals[i][kind].map(() => own[kind]))),
  );
  const courses = trials.map((trial, i) => trial.course(best.plank, best.releases[i]));
  const isOpen = failure === null && held.length === 0;
  return {
    free,
    plank: best.plank,
    parameters: findingsOf(solved, replicates, spread),
    mu_typical: typicalFriction(solved, spread, model.setup),
    uncertainty: uncertaintyOf(solved, spread, replicates),
    rms: best.rms,
    held_out: heldOut.length > 0 ? misfitOf(pooled) : null,
    noise: areLogged(trials) ? null : noiseLeft(solved),
    wax,
    failure,
    would_help: (isOpen ? others : []).flatMap((input) => {
      const value = input.name === "grade" ? undefined : wantedValue(solved, input, model.setup);
      return value === undefined ? [] : { name: shortName(input), value };
    }),
    outliers: outliersAmong(solved, heldOut, (index) =>
      errorsAfter(
        withColumns(common, loose),
        trials.map(() => without[index]),
        best,
      ),
    ),
    throws: courses.map((course, i) => {
      const { x, y, vx, vy } = course.at(0);
      const { t } = slides[i];
      const motions = t.map((time) => course.at(time - t[0]));
      return {
        release: { start_m: x, offset_m: y, speed_m_s: hypot(vx, vy), angle_rad: atan2(vy, vx) },
        residuals: best.residuals[i],
        speeds: t.length > 0 ? motions.map((motion) => hypot(motion.vx, motion.vy)) : [0],
        heldOut: heldOut.at(i),
      };
    }),
  };
}

export type Report = ReturnType<typeof reportOn>;
