// Fits a table to shots that people observed.

import { checkSurface } from "../../engine/engine.ts";
import { clamp } from "../../maths/elementary.ts";
import { InputError, quoted } from "../../model/input-error.ts";
import { checkObservations, type Observations } from "../../model/observations.ts";
import { isParameterName, withInputs, type InputName } from "../../model/shot/records/inputs.ts";
import { idleIn, isNamedIn } from "../../model/shot/plank-formulas.ts";
import { checkNotReplaced, setUp } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { tableOfShot, type Table } from "../../model/table.ts";
import { inches } from "../../model/units.ts";
import type { Job } from "../../workers/job.ts";
import { Pool, type RunOptions } from "../../workers/pool.ts";
import { finishedWith, type Finished } from "../../study/running/repeat.ts";
import { misfitOf, type Misfit, type Noise, type Wanted } from "./checks.ts";
import type { Guess } from "./estimate.ts";
import { freeInputs, heldInputs } from "./free.ts";
import { failureOf, findings, withFailure, type Finding } from "./intervals.ts";
import { FIT_JOBS, isFew, MU_ALONE, type FitPlan } from "./jobs.ts";
import type { Stray } from "./outliers.ts";
import {
  countLeftOut,
  endedAtBlows,
  observationsIn,
  withoutGlitches,
  withoutShots,
  type LeftOut,
  type Omitted,
  type Selection,
} from "./selection.ts";
import type { SlideEnd } from "./slides/find.ts";
import { flatTracer } from "./tracers.ts";
import { trialsOf, type Misses } from "./trials.ts";

export interface Fit extends Observations {
  /** What to fit, spelt as an option or as in a shot, or a constant's name. Friction, crown and tilt unless given. */
  free?: readonly InputName[];
  /** The plank's size, and whatever is held fixed. A log's shots are let go at its `start`. */
  shot?: Shot;
  /** Uses every reading as given: no search for free slides, and no outliers. */
  keepAll?: boolean;
}

export const DEFAULT_FREE = ["mu", "crown", "tilt"] as const;

/** A throw that the others disagree with, and how far their table misses it. */
export type Outlier = (
  { miss_time_s: number } | { miss_along_m: number } | { miss_across_m: number }
) &
  (
    | { shot: string; first_t_s: number }
    | { line: number | null; offset_m: number; x_m: number; y_m: number; time_s: number | null }
  ) & { is_left_out: boolean };

export interface FitResult extends Misfit, Finished {
  kind: "fit";
  /** By option name. A parameter that the shots cannot fix has a `note` in place of an interval. */
  parameters: Record<string, Finding>;
  /** The best that a flat plank with one μ can do. */
  flat: Misfit & { mu: number | null };
  /** The slides or logged shots that were used, and their readings. */
  shots: number;
  readings: number;
  slides: { shot: string; first_t_s: number; last_t_s: number; readings: number; ends: SlideEnd }[];
  /** Readings, by reason. */
  left_out: LeftOut;
  outliers: Outlier[];
  /** Each throw, by a table fitted to the others. Null with too few. */
  held_out: Misfit | null;
  /** Null for a log. */
  noise: Noise | null;
  /** The standard deviation of μ between throws, if each was fitted with wax of its own. */
  mu_scatter: number | null;
  would_help: Wanted[];
  /** Why none of the numbers can be believed, if that is so. */
  failure: string | null;
  /** One table that fits, to spread into a shot. */
  table: Table;
  /** Observed less modelled, at each reading that was used. */
  residuals: {
    shot: string;
    t_s: number[];
    x_m: number[];
    y_m: number[];
    fitted: Misses;
    flat: Misses;
  }[];
  /** The readings that were not. */
  omitted: Omitted[];
}

export function planFit({ tracks, log, free: given, shot = {}, keepAll = false }: Fit): FitPlan {
  const observations = { tracks, log };
  checkObservations(observations);
  if (typeof keepAll !== "boolean")
    throw new InputError(`expected true or false, not ${quoted(keepAll)}`, "keep-all");
  const setup = setUp(shot);
  checkSurface(setup);
  const free = freeInputs(given ?? DEFAULT_FREE.filter((name) => setup.used.includes(name)), shot);
  for (const { name } of free) {
    if (isParameterName(name)) checkNotReplaced(name, setup);
    if (isParameterName(name) ? idleIn(shot).includes(name) : !isNamedIn(shot, name))
      throw new InputError(
        `${name} cannot be fitted, because neither the surface nor the friction formula names it`,
        "free",
      );
  }
  trialsOf({ log }, setup, flatTracer);
  return { observations, free, held: heldInputs(free, shot, setup), setup, keepAll };
}

/** A deep dish swings a shot across the centre and back, so the search starts from several. */
const OTHER_CROWNS = [0, 0.02, 0.05, 0.12].map(inches);
/** Throws are cut or left out this many times at most, each time followed by a new fit. Many need only once. */
const MAX_CULLS = 4;

function outlierOf(
  { trial, kind, miss }: Stray,
  { slides, log }: Selection,
  is_left_out: boolean,
): Outlier {
  const missed = {
    along: { miss_along_m: miss },
    across: { miss_across_m: miss },
    time: { miss_time_s: miss },
  }[kind];
  if (log.length === 0)
    return { shot: slides[trial].name, first_t_s: slides[trial].t[0], ...missed, is_left_out };
  const { line = null, offset, x, y, time = null } = log[trial];
  return { line, offset_m: offset, x_m: x, y_m: y, time_s: time, ...missed, is_left_out };
}

/** Selects, searches and refines, and fits again whenever something is left out. */
async function runStages(pool: Pool, plan: FitPlan, { signal, onProgress }: RunOptions) {
  const { free, setup, keepAll } = plan;
  const crowns = [
    setup.values.crown,
    ...(free.some(({ name }) => name === "crown") ? OTHER_CROWNS : []),
  ];
  let [done, total] = [0, crowns.length + 4];
  let { observations } = plan;
  const run = async <Task, Result>(job: Job<FitPlan, Task, Result>, ...tasks: Task[]) => {
    const results = [];
    for await (const each of pool.run(job, { ...plan, observations }, tasks, signal)) {
      results.push(each);
      onProgress?.(++done, total);
    }
    return results;
  };
  let [selection] = await run(FIT_JOBS.slides, undefined);
  // A copy that has been through a worker has lost its rows' lines.
  selection.log = [...(observations.log ?? [])];
  const refine = async (next: Selection, { plank, releases, scatter, wax }: Guess) => {
    [selection, observations] = [next, observationsIn(next)];
    return (await run(FIT_JOBS.refine, { plank, releases, scatter, wax }))[0];
  };

  observations = observationsIn(selection);
  const searches = await run(FIT_JOBS.search, ...crowns);
  // Among equals the first stays first, and it started from the user's own table.
  const ranked = searches.toSorted((a, b) => Math.round(a.deviance - b.deviance));
  let refined = await refine(selection, ranked[0]);
  const outliers: Outlier[] = [];
  for (let culls = 0; ; culls++) {
    if (refined.again ?? (culls === 0 && refined.glitches.some((frames) => frames.length > 0))) {
      total++;
      refined = await refine(
        withoutGlitches(selection, refined.glitches),
        refined.again ?? refined.best,
      );
    }
    const { best } = refined;
    const [checks] = await run(FIT_JOBS.check, best);
    const isCulled =
      !keepAll &&
      culls < (isFew(observations) ? MAX_CULLS : 1) &&
      checks.strays.length + checks.bends.size > 0;
    // A throw that went astray from a blow is cut there, before it is given up.
    const astray = checks.strays.filter(
      ({ trial, kind }) =>
        !(isCulled && culls === 0 && kind === "across" && checks.bends.has(trial)),
    );
    for (const stray of astray) outliers.push(outlierOf(stray, selection, isCulled));
    if (!isCulled) {
      const [flat] = await run(FIT_JOBS.flat, undefined);
      const settled = { ...best, plank: checks.plank };
      // Searches that a stray misled are no rivals.
      return {
        selection,
        best: settled,
        checks,
        flat,
        outliers,
        searches: culls > 0 ? [best] : ranked,
      };
    }
    total += 2;
    const strays = new Set(astray.map(({ trial }) => trial));
    const releases = best.releases.filter((_, i) => !strays.has(i));
    // Among few throws a stray bends the others' misses, so blows are looked for once there is none.
    const isMisled = strays.size > 0 && isFew(observations);
    const cut = isMisled ? selection : endedAtBlows(selection, checks.bends);
    refined = await refine(withoutShots(cut, strays), { ...best, releases });
  }
}

export async function runFit(pool: Pool, fit: Fit, options: RunOptions = {}): Promise<FitResult> {
  const plan = planFit(fit);
  const { free } = plan;
  const { selection, best, checks, flat, outliers, searches } = await runStages(
    pool,
    plan,
    options,
  );
  const { slides, log, omitted } = selection;
  const values = free.map(
    (input) => [input, clamp(best.plank[input.key] ?? NaN, ...input.range)] as const,
  );
  const found = findings(best, free, searches, log.length > 0 ? undefined : checks);
  const failure = failureOf(best, free) ?? null;
  const parameters = failure === null ? found : withFailure(found, best, free, failure);
  const used = [
    ...slides,
    ...log.map(({ x, y }, i) => ({ name: String(i + 1), t: [], x: [x], y: [y] })),
  ];
  return {
    kind: "fit",
    parameters,
    ...misfitOf(best.rms),
    flat: { mu: findings(flat, MU_ALONE, [flat]).mu.value, ...misfitOf(flat.rms) },
    shots: used.length,
    readings: used.reduce((sum, { x }) => sum + x.length, 0),
    slides: slides.map(({ name, t, ends }) => ({
      shot: name,
      first_t_s: t[0],
      last_t_s: t[t.length - 1],
      readings: t.length,
      ends,
    })),
    left_out: countLeftOut(omitted),
    outliers,
    held_out: checks.heldOut,
    noise: checks.noise,
    mu_scatter: best.wax ?? null,
    would_help: failure === null ? checks.wanted : [],
    failure,
    table: withInputs(tableOfShot(fit.shot ?? {}), values),
    residuals: used.map(({ name, t, x, y }, i) => ({
      shot: name,
      t_s: t,
      x_m: x,
      y_m: y,
      fitted: best.misses[i],
      flat: flat.misses[i],
    })),
    omitted,
    ...finishedWith([
      best.rms.along,
      best.rms.across,
      ...Object.values(parameters).map(({ value }) => value),
    ]),
  };
}
