// The plank that best explains some trials. Each kind of miss is weighted by its own scatter.

import { clamp, log } from "../../maths/elementary.ts";
import { dot } from "../../maths/linear.ts";
import { leastSquares, type Block, type Finish, type Unknowns } from "../../maths/least-squares.ts";
import { InputError } from "../../model/input-error.ts";
import type { Values } from "../../model/shot/setup.ts";
import type { Fitted } from "./free.ts";
import { MISS_KINDS, OWN_WAX, type Misses, type MissKind, type Trial } from "./trials.ts";

/** In SI: a small change in any unknown of a release. */
export const RELEASE_SCALE = 1e-3;
/** In m and s: a tape and a thumb, until the misses show better. */
const DEFAULT_SCATTER = { along: 0.003, across: 0.003, time: 0.1 };
/** No reading is better than this, so exact data cannot make rounding look like information. */
const MIN_SCATTER = { along: 1e-5, across: 1e-5, time: 1e-4 };
const WEIGHINGS = 2;
/** Of μ. It stops the scatter of the wax from vanishing. */
const MIN_WAX_SCATTER = 1e-5;

export interface Estimate {
  plank: Partial<Values>;
  releases: number[][];
  /** Of the free parameters, in units of their notable changes. */
  covariance: number[][];
  /** The degrees of freedom behind each free parameter's interval. */
  freedoms: number[];
  misses: Misses[];
  /** What each kind of miss is divided by. */
  scatter: Record<MissKind, number>;
  /** If each throw has its own wax: the standard deviation of their μ. */
  wax?: number;
  rms: Record<MissKind, number>;
  /** −2 ln(likelihood), but for a constant. */
  deviance: number;
}

export function byKind<T>(make: (kind: MissKind) => T): Record<MissKind, T> {
  return { along: make("along"), across: make("across"), time: make("time") };
}

/** `last` follows the misses, as it is. */
export function weighted(misses: Misses, scatter: Estimate["scatter"], last?: number): number[] {
  const all = [];
  for (const miss of misses.along) all.push(miss / scatter.along);
  for (const miss of misses.across) all.push(miss / scatter.across);
  for (const miss of misses.time) all.push(miss / scatter.time);
  if (last !== undefined) all.push(last);
  return all;
}

/** A step may reach a formula that is no plank. It then misses by NaN. */
export function missesOf(trial: Trial, plank: Partial<Values>, release: number[]): Misses {
  try {
    return trial.misses(plank, release);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const lost = trial.x.map(() => NaN);
    return { along: lost, across: lost, time: trial.isTimed ? [NaN] : [] };
  }
}

/** A logged shot's one unknown takes up its miss along, so friction shows in its time. */
export function kindShowing({ shows }: Fitted, isLog: boolean): MissKind {
  return shows === "along" && isLog ? "time" : shows;
}

/** `scaled` has the inputs' values in notable changes. */
export function withScaled(
  held: Partial<Values>,
  inputs: readonly Fitted[],
  scaled: readonly number[],
): Partial<Values> {
  const plank = { ...held };
  inputs.forEach(({ key, notable }, i) => (plank[key] = scaled[i] * notable));
  return plank;
}

export function scaledRanges(inputs: readonly Fitted[]): [low: number, high: number][] {
  return inputs.map(({ range: [low, high], notable }) => [low / notable, high / notable]);
}

export type Guess = Pick<Estimate, "plank" | "releases" | "wax"> &
  Partial<Pick<Estimate, "scatter">>;

/** `from.plank` holds each free parameter's first guess, and any others that are to be held. */
export function estimate(
  trials: readonly Trial[],
  free: readonly Fitted[],
  from: Guess,
  finish: Finish = "fine",
): Estimate {
  const plankOf = (shared: readonly number[]): Partial<Values> =>
    withScaled(from.plank, free, shared);
  const releaseOf = (own: readonly number[]): number[] => own.map((value) => value * RELEASE_SCALE);
  const ranges = scaledRanges(free);
  const isLog = trials[0].release.length === 1;
  const kindOf = (input: Fitted): MissKind => kindShowing(input, isLog);
  // A log's intervals rest on its weights. Those of tracks do not, so many tracks can do with a guess.
  const weighings = finish === "fine" || isLog ? WEIGHINGS : 0;

  let unknowns: Unknowns = {
    shared: free.map(({ key, notable }, i) =>
      clamp((from.plank[key] ?? 0) / notable, ...ranges[i]),
    ),
    own: from.releases.map((release) => release.map((value) => value / RELEASE_SCALE)),
  };
  let scatter = from.scatter ?? DEFAULT_SCATTER;
  let { wax } = from;
  for (let weighing = 0; ; weighing++) {
    const blocks = trials.map(
      (trial): Block =>
        (shared, own) =>
          weighted(
            missesOf(trial, plankOf(shared), releaseOf(own)),
            scatter,
            wax === undefined ? undefined : (own[OWN_WAX] * RELEASE_SCALE) / wax,
          ),
    );
    const solution = leastSquares(blocks, unknowns, ranges, finish);
    const [plank, releases] = [plankOf(solution.shared), solution.own.map(releaseOf)];
    const misses = trials.map((trial, i) => trial.misses(plank, releases[i]));
    const all = byKind((kind) => misses.flatMap((each) => each[kind]));
    const squares = byKind((kind) => dot(all[kind], all[kind]));
    const freedom = byKind(
      (kind) =>
        all[kind].length -
        (isLog ? 0 : 2 * trials.length) -
        free.filter((name) => kindOf(name) === kind).length,
    );
    scatter = byKind((own) => {
      const kind = isLog && own === "along" ? "across" : own;
      return freedom[kind] > 0
        ? Math.max(MIN_SCATTER[kind], Math.sqrt(squares[kind] / freedom[kind]))
        : DEFAULT_SCATTER[kind];
    });
    if (wax !== undefined) {
      const own = releases.map((release) => release[OWN_WAX]);
      wax = Math.max(MIN_WAX_SCATTER, Math.sqrt(dot(own, own) / Math.max(1, own.length - 1)));
    }
    if (weighing === weighings) {
      const rms = byKind((kind) => Math.sqrt(squares[kind] / all[kind].length));
      const telling = MISS_KINDS.filter(
        (kind) => all[kind].length > 0 && !(isLog && kind === "along"),
      );
      return {
        plank,
        releases,
        covariance: solution.covariance,
        freedoms: free.map(
          (name) => freedom[all[kindOf(name)].length > 0 ? kindOf(name) : "across"],
        ),
        misses,
        scatter,
        wax,
        rms,
        deviance: telling.reduce(
          (sum, kind) => sum + 2 * all[kind].length * log(Math.max(MIN_SCATTER[kind], rms[kind])),
          0,
        ),
      };
    }
    unknowns = solution;
  }
}
