// Fits a table to shots that people observed.

import { InputError, quoted } from "../../model/input-error.ts";
import { checkObservations, type Observations } from "../../model/observations.ts";
import { idleIn, isNamedIn } from "../../model/shot/plank-formulas.ts";
import { isParameterName, shortName, withInputs } from "../../model/shot/records/inputs.ts";
import type { InputName } from "../../model/shot/records/inputs.ts";
import { checkNotReplaced, setUp } from "../../model/shot/setup.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { tableOfShot, type Table } from "../../model/table.ts";
import { finishedWith, type Finished } from "../../study/running/repeat.ts";
import type { MeasurementOptions } from "../../tables/read/lengths.ts";
import type { Pool, RunOptions } from "../../workers/pool.ts";
import { restitutionOf } from "./report/findings.ts";
import { freeInputs, otherInputs } from "./free.ts";
import { FIT_JOBS } from "./jobs.ts";
import { misfitOf, type Misfit, type Report } from "./report/report.ts";
import type { SlideEnd } from "./selection/motion.ts";
import { parseOverrides, type Overrides } from "./selection/overrides.ts";
import { countLeftOut, shotNames } from "./selection/select.ts";
import type { LeftOut, Omitted, Selecting, Slide } from "./selection/select.ts";
import { sharedErrorIn } from "./solving/shared-error.ts";
import type { Model } from "./solving/solve.ts";
import type { Residuals } from "./solving/trials.ts";

/** Where the readings came from, and how they were read. It is a record, and changes no result. */
export interface FitSource extends Pick<MeasurementOptions, "picture" | "fps"> {
  files: readonly string[];
  columns?: string;
  corners?: string;
}

/** A file's folder is no part of the record, which may be shared. */
export function sourceOf(paths: readonly string[], options: MeasurementOptions): FitSource {
  const { columns = "", corners = "", picture, fps } = options;
  const pairs =
    typeof columns === "string" ? [columns] : Object.entries(columns).map((pair) => pair.join("="));
  return {
    files: paths.map((path) => path.replace(/^.*[/\\]/, "")),
    columns: pairs.join() || undefined,
    corners: (typeof corners === "string" ? corners : corners.join(" ")) || undefined,
    picture,
    fps,
  };
}

export interface Fit extends Observations, Overrides {
  /**
   * What to fit, spelt as an option or as in a shot, or a constant's name. Unless given: friction,
   * crown and tilt, and mu-slope if it predicts left-out throws clearly better.
   */
  free?: readonly InputName[];
  /** The plank's size, and whatever is held constant. A log's shots are let go at its `start`. */
  shot?: Shot;
  /** Uses every reading as given, with no search for free slides. */
  keepAll?: boolean;
  source?: FitSource;
}

export const DEFAULT_FREE = ["mu", "crown", "tilt"] as const;

/** A throw that the others disagree with, and its residual from their table. It stays in the fit. */
export type Outlier = (
  { miss_time_s: number } | { miss_along_m: number } | { miss_across_m: number }
) &
  (
    | { first_t_s: number; last_t_s: number }
    | { line: number | null; offset_m: number; x_m: number; y_m: number; time_s: number | null }
  ) & { shot: string; is_left_out: false };

export interface FittedSlide {
  shot: string;
  /** A logged shot runs from 0 to its time, if it has one. */
  first_t_s: number;
  last_t_s: number | null;
  readings: number;
  ends: SlideEnd;
  /** True if another weight set it off. */
  is_struck: boolean;
  /** The model's motion at its first reading. */
  release: Report["throws"][number]["release"];
  /** Its residuals from a table fitted to the other throws. */
  held_out: Misfit | null;
}

type Reported = "parameters" | "mu_typical" | "held_out" | "noise" | "would_help" | "failure";

/** docs/tables.md describes each field. */
export interface FitResult extends Misfit, Finished, Pick<Report, Reported> {
  kind: "fit";
  flat: Misfit & { mu: number | null };
  shots: number;
  readings: number;
  slides: FittedSlide[];
  left_out: LeftOut;
  outliers: Outlier[];
  restitution: ReturnType<typeof restitutionOf>;
  mu_scatter: number | null;
  /** The standard error that all positions share, which the intervals allow for. Null if it is not known. */
  shared_error: { along_m: number; across_m: number } | null;
  /** How the fit went about it, for its methods. */
  method: { is_slope_tested: boolean; has_own_wax: boolean; is_selected: boolean };
  source: FitSource | null;
  /** Between each two estimates, by name. Null with too few throws. */
  correlations: Record<string, Record<string, number>> | null;
  /** The joint optimum, to spread into a shot. */
  table: Table;
  /** Observed less modelled, at each reading that was used. A logged shot has no `t_s`. */
  residuals: {
    shot: string;
    t_s: number[];
    x_m: number[];
    y_m: number[];
    fitted: Residuals;
    flat: Residuals;
    fitted_speed_m_s: number[];
  }[];
  /** The readings that were not. */
  omitted: Omitted[];
}

export function modelOf({ free: given, shot = {} }: Pick<Fit, "free" | "shot">): Model {
  const setup = setUp(shot);
  const usual = DEFAULT_FREE.filter(
    (name) => setup.used.includes(name) && !idleIn(shot).includes(name),
  );
  const free = freeInputs(given ?? usual, shot);
  for (const { name } of free) {
    if (isParameterName(name)) checkNotReplaced(name, setup);
    if (isParameterName(name) ? idleIn(shot).includes(name) : !isNamedIn(shot, name))
      throw new InputError(
        `${name} cannot be fitted, because neither the surface nor the friction formula names it`,
        "free",
      );
  }
  return { setup, free, others: otherInputs(free, shot, setup), mayAddSlope: given === undefined };
}

export function selectingOf(fit: Fit): Selecting {
  const { tracks, keepAll = false } = fit;
  checkObservations(fit);
  if (typeof keepAll !== "boolean")
    throw new InputError(`expected true or false, not ${quoted(keepAll)}`, "keep-all");
  // A row's line and label are not enumerable, and would be lost on the way to a worker or a file.
  const log = fit.log?.map((row) => ({ ...row, line: row.line, name: row.name }));
  const overrides = parseOverrides(fit, shotNames({ tracks, log }));
  return { tracks, log, keepAll, overrides, setup: setUp(fit.shot ?? {}) };
}

function outlierOf(
  { kind, size }: Report["outliers"][number],
  { name, t, logged }: Slide,
): Outlier {
  const residual = {
    along: { miss_along_m: size },
    across: { miss_across_m: size },
    time: { miss_time_s: size },
  }[kind];
  const named = { shot: name, ...residual, is_left_out: false as const };
  if (!logged) return { ...named, first_t_s: t[0], last_t_s: t[t.length - 1] };
  const { line = null, offset, x, y, time = null } = logged;
  return { ...named, line, offset_m: offset, x_m: x, y_m: y, time_s: time };
}

function correlationsOf({ free, uncertainty }: Report): FitResult["correlations"] {
  if (!uncertainty) return null;
  const { covariance } = uncertainty;
  const byName = <T>(make: (i: number) => T): Record<string, T> =>
    Object.fromEntries(free.map((input, i) => [shortName(input), make(i)]));
  return byName((i) =>
    byName((j) => covariance[i][j] / Math.sqrt(covariance[i][i] * covariance[j][j])),
  );
}

export async function runFit(pool: Pool, fit: Fit, options: RunOptions = {}): Promise<FitResult> {
  const { signal, onProgress } = options;
  const [selecting, model] = [selectingOf(fit), modelOf(fit)];
  const { slides, omitted, hits } = await pool.once(FIT_JOBS.select, selecting, signal);
  onProgress?.(1, 2);
  const [report, flat] = await Promise.all([
    pool.once(FIT_JOBS.model, [slides, model], signal),
    pool.once(FIT_JOBS.flat, [slides, model.setup], signal),
  ]);
  onProgress?.(2, 2);
  const { free, plank, rms, throws, wax, mu_typical, held_out, noise, would_help, failure } =
    report;
  const names = new Set([...(model.mayAddSlope ? free : []), ...model.free].map(shortName));
  const parameters = Object.fromEntries([...names].map((name) => [name, report.parameters[name]]));
  const [along_m, across_m] = sharedErrorIn(slides);
  const isFlatTimed = !slides[0].logged || Number.isFinite(flat.rms.time);
  return {
    kind: "fit",
    parameters,
    ...misfitOf(rms),
    flat: { mu: isFlatTimed ? (flat.plank.mu ?? null) : null, ...misfitOf(flat.rms) },
    shots: slides.length,
    readings: slides.reduce((sum, { x }) => sum + x.length, 0),
    slides: slides.map(({ name, t, x, ends, isStruck = false, logged }, i) => ({
      shot: name,
      first_t_s: t.at(0) ?? 0,
      last_t_s: t.at(-1) ?? logged?.time ?? null,
      readings: x.length,
      ends,
      is_struck: isStruck,
      release: throws[i].release,
      held_out: throws[i].heldOut ? misfitOf(throws[i].heldOut) : null,
    })),
    left_out: countLeftOut(omitted),
    outliers: report.outliers.map((each) => outlierOf(each, slides[each.index])),
    ...{ held_out, noise, mu_scatter: wax?.scatter ?? null, would_help, failure, mu_typical },
    shared_error: along_m + across_m > 0 ? { along_m, across_m } : null,
    restitution: restitutionOf(hits),
    method: {
      is_slope_tested: model.mayAddSlope && held_out !== null,
      has_own_wax: wax?.isOwn ?? false,
      is_selected: !selecting.keepAll && !fit.tracks?.some(({ isClean }) => isClean),
    },
    source: fit.source ?? null,
    correlations: correlationsOf(report),
    table: tableOfShot(
      withInputs(
        { ...tableOfShot(fit.shot ?? {}), uncertainty: report.uncertainty },
        free.map((input) => [input, plank[input.key] ?? NaN]),
      ),
    ),
    residuals: slides.map(({ name, t, x, y }, i) => ({
      ...{ shot: name, t_s: t, x_m: x, y_m: y },
      ...{ fitted: throws[i].residuals, flat: flat.residuals[i] },
      fitted_speed_m_s: throws[i].speeds,
    })),
    omitted,
    ...finishedWith([
      rms.along,
      rms.across,
      ...Object.values(parameters).map(({ value }) => value),
    ]),
  };
}
