// The plank and releases that best explain some trials. Each kind of residual is weighted by its own scatter.

import { total, rmsOf } from "../../../maths/lists.ts";
import { clamp, log } from "../../../maths/elementary.ts";
import { leastSquares, type Block, type Finish } from "../../../maths/least-squares.ts";
import { dot } from "../../../maths/linear.ts";
import { InputError } from "../../../model/input-error.ts";
import type { Fitted } from "../free.ts";
import type { Plank } from "./tracers.ts";
import { areLogged, byKind, KINDS, OWN_WAX } from "./trials.ts";
import type { ResidualKind, Residuals, Trial } from "./trials.ts";

export type Sizes = Record<ResidualKind, number>;

/** In SI: a small change in any unknown of a release. */
export const RELEASE_SCALE = 1e-3;
/** In m and s: a tape and a thumb, until the residuals show better. */
const DEFAULT_SCATTER = { along: 0.003, across: 0.003, time: 0.1 };
/** No reading is better than this, so exact data cannot make rounding look like information. */
export const MIN_SCATTER = { along: 1e-5, across: 1e-5, time: 1e-4 };
const WEIGHINGS = 2;

export interface Guess {
  /** Each free input, and any others that are to be held at other than the setup's values. */
  plank: Plank;
  releases: number[][];
  /** What each kind of residual is divided by. */
  scatter?: Sizes;
  /** If each throw has its own wax: the departure from the table's μ that costs as much as one scatter. */
  leeway?: number;
}

export interface Estimate extends Guess {
  scatter: Sizes;
  residuals: Residuals[];
  rms: Sizes;
  /** The readings of each kind, less the unknowns that they fix. */
  freedoms: Sizes;
  /** −2 ln(likelihood), but for a constant. */
  deviance: number;
}

export function weighted(residuals: Residuals, scatter: Sizes): number[] {
  const all = [];
  for (const kind of KINDS) for (const each of residuals[kind]) all.push(each / scatter[kind]);
  return all;
}

/** A step may reach a formula that is no plank. Its residuals are then NaN. */
export function residualsOf(trial: Trial, plank: Plank, release: readonly number[]): Residuals {
  try {
    return trial.residualsOn(trial.course(plank, release));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return trial.residualsOn({ at: () => ({ x: NaN, y: NaN, vx: NaN, vy: NaN }), duration: NaN });
  }
}

/** A logged shot's one unknown takes up its residual along, so friction shows in its time. */
export function kindShowing({ shows }: Pick<Fitted, "shows">, isLog: boolean): ResidualKind {
  return shows === "along" && isLog ? "time" : shows;
}

/** `scaled` has the inputs' values in notable changes. */
export function withScaled(held: Plank, inputs: readonly Fitted[], scaled: readonly number[]) {
  const plank = { ...held };
  inputs.forEach(({ key, notable }, i) => (plank[key] = scaled[i] * notable));
  return plank;
}

function improved(trials: readonly Trial[], free: readonly Fitted[], from: Guess, finish: Finish) {
  const { scatter = DEFAULT_SCATTER, leeway } = from;
  const releaseOf = (own: readonly number[]): number[] => own.map((value) => value * RELEASE_SCALE);
  const ranges = free.map(
    ({ range, notable }) => [range[0] / notable, range[1] / notable] as const,
  );
  const blocks = trials.map((trial): Block => (shared, own) => {
    const [plank, release] = [withScaled(from.plank, free, shared), releaseOf(own)];
    const all = weighted(residualsOf(trial, plank, release), scatter);
    if (leeway !== undefined) all.push(release[OWN_WAX] / leeway);
    return all;
  });
  const start = {
    shared: free.map(({ key, notable }, i) =>
      clamp((from.plank[key] ?? 0) / notable, ...ranges[i]),
    ),
    own: from.releases.map((release) => release.map((value) => value / RELEASE_SCALE)),
  };
  const { shared, own } = leastSquares(blocks, start, ranges, finish);
  const plank = withScaled(from.plank, free, shared);
  // Scaling back may round a limit to just outside itself.
  for (const { key, range } of free) plank[key] = clamp(plank[key] ?? NaN, ...range);
  return { plank, releases: own.map(releaseOf), leeway };
}

export function estimate(
  trials: readonly Trial[],
  free: readonly Fitted[],
  from: Guess,
  finish: Finish,
  // A log's intervals rest on its weights. Those of tracks do not, so many tracks can do with a guess.
  weighings = finish === "fine" || areLogged(trials) ? WEIGHINGS : 0,
): Estimate {
  const isLog = areLogged(trials);
  const found = improved(trials, free, from, finish);
  const residuals = trials.map((trial, i) =>
    trial.residualsOn(trial.course(found.plank, found.releases[i])),
  );
  const all = byKind((kind) => residuals.flatMap((each) => each[kind]));
  const rms = byKind((kind) => rmsOf(all[kind]));
  const freedoms = byKind(
    (kind) =>
      all[kind].length -
      (isLog ? 0 : 2 * trials.length) -
      free.filter((input) => kindShowing(input, isLog) === kind).length,
  );
  const scatter = byKind((own) => {
    const kind = isLog && own === "along" ? "across" : own;
    return freedoms[kind] > 0
      ? Math.max(MIN_SCATTER[kind], Math.sqrt(dot(all[kind], all[kind]) / freedoms[kind]))
      : DEFAULT_SCATTER[kind];
  });
  if (weighings > 0) return estimate(trials, free, { ...found, scatter }, finish, weighings - 1);
  const counted = KINDS.filter((kind) => all[kind].length > 0 && !(isLog && kind === "along"));
  const deviance = total(
    counted.map((kind) => 2 * all[kind].length * log(Math.max(MIN_SCATTER[kind], rms[kind]))),
  );
  return { ...found, scatter, residuals, rms, freedoms, deviance };
}
