// The parts of a fit that run in workers.

import { clamp } from "../../maths/elementary.ts";
import type { Finish } from "../../maths/least-squares.ts";
import type { Observations, Track } from "../../model/observations.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import type { Setup, Values } from "../../model/shot/setup.ts";
import type { Job } from "../../workers/job.ts";
import { checkFit, MIN_THROWS, type Checks } from "./checks.ts";
import { estimate, type Estimate, type Guess } from "./estimate.ts";
import { freeInputs, type Fitted } from "./free.ts";
import { glitchesIn, noiseOf, rmsOf } from "./outliers.ts";
import { selectSlides, type Selection } from "./selection.ts";
import { engineTracer, flatTracer } from "./tracers.ts";
import { trialsOf, type Trial } from "./trials.ts";

export interface FitPlan {
  observations: Observations;
  free: Fitted[];
  held: Fitted[];
  setup: Setup;
  keepAll: boolean;
}

/** Up to this many shots are all searched, and fitted to the last digit. Of more, a sample is searched. */
const FEW_SHOTS = 32;
const SEARCH = { points: 24, shots: 16 };
export const MU_ALONE = freeInputs(["mu"], {});

export function isFew({ tracks = [], log = [] }: Observations): boolean {
  return tracks.length + log.length <= FEW_SHOTS;
}

function finishFor({ observations }: FitPlan): Finish {
  return isFew(observations) ? "fine" : "quick";
}

function trialsFor(plan: FitPlan, observations = plan.observations, maxPoints?: number): Trial[] {
  return trialsOf(observations, plan.setup, engineTracer(plan.setup, finishFor(plan)), maxPoints);
}

function sampleOf(observations: Observations): Observations {
  if (isFew(observations)) return observations;
  const { tracks = [], log = [] } = observations;
  const some = <T>(all: readonly T[]): T[] =>
    all.filter((_, i) => i % Math.ceil(all.length / SEARCH.shots) === 0);
  const duration = ({ t }: Track): number => t[t.length - 1] - t[0];
  const longest = tracks.toSorted((a, b) => duration(b) - duration(a));
  return { tracks: some(longest.slice(0, tracks.length >> 1)), log: some(log) };
}

function firstGuess(trials: readonly Trial[], { values }: Setup): number {
  const suggested = trials.flatMap(({ mu }) => mu ?? []).sort((a, b) => a - b);
  const mu = suggested.at(suggested.length >> 1) ?? values.mu;
  return clamp(mu, ...PARAMETERS.mu.range);
}

const releasesOf = (trials: readonly Trial[]): number[][] => trials.map(({ release }) => release);

const slidesJob: Job<FitPlan, undefined, Selection> = {
  name: "fit-slides",
  open:
    ({ observations, setup, keepAll }) =>
    () =>
      selectSlides(observations, setup, keepAll),
};

/** Its task is the crown to start from. */
const searchJob: Job<FitPlan, number, Estimate> = {
  name: "fit-search",
  open: (plan) => (crown) => {
    const { observations, free, setup } = plan;
    const trials = trialsFor(plan, sampleOf(observations), SEARCH.points);
    const guess: Values = { ...setup.values, mu: firstGuess(trials, setup), crown };
    const plank = Object.fromEntries(free.map(({ key }) => [key, guess[key]]));
    return estimate(trials, free, { plank, releases: releasesOf(trials) }, finishFor(plan));
  },
};

/** Misses along of over this many times the noise show that the throws met different wax. */
const UNEVEN = 1.3;
/** As a share of μ, until the throws show better. */
const USUAL_WAX_SCATTER = 0.05;

/**
 * A throw on slow wax is also a slow throw, which one μ for all would put down to mu-slope. So where
 * both are fitted and the throws disagree, each is given wax of its own, scattered about the table's.
 */
function withOwnWax(
  trials: readonly Trial[],
  { free }: FitPlan,
  best: Estimate,
): Guess | undefined {
  const isFree = (wanted: string): boolean => free.some(({ name }) => name === wanted);
  if (best.wax !== undefined || trials.length < MIN_THROWS || !isFree("mu") || !isFree("muSlope"))
    return undefined;
  const noise = rmsOf(noiseOf(trials, best.misses, "along").flat());
  if (best.rms.along < UNEVEN * noise) return undefined;
  return {
    plank: best.plank,
    releases: best.releases.map((release) => [...release, 0]),
    scatter: { ...best.scatter, along: noise },
    wax: USUAL_WAX_SCATTER * (best.plank.mu ?? NaN),
  };
}

interface Refined {
  best: Estimate;
  /** Each track's frames that stand out. */
  glitches: number[][];
  /** Where to start from, if the fit should be made again with other unknowns. */
  again?: Guess;
}

const refineJob: Job<FitPlan, Guess, Refined> = {
  name: "fit-refine",
  open: (plan) => (guess) => {
    const { observations, free, keepAll } = plan;
    const trials = trialsFor(plan);
    const releases = guess.releases.length === trials.length ? guess.releases : releasesOf(trials);
    const finish = finishFor(plan);
    const scatter = finish === "quick" || guess.wax !== undefined ? guess.scatter : undefined;
    const best = estimate(trials, free, { ...guess, releases, scatter }, finish);
    if (observations.log) return { best, glitches: [] };
    return {
      best,
      glitches: keepAll ? [] : glitchesIn(trials, best),
      again: withOwnWax(trials, plan, best),
    };
  },
};

const checkJob: Job<FitPlan, Estimate, Checks> = {
  name: "fit-check",
  open: (plan) => (best) =>
    checkFit(trialsFor(plan), plan.free, plan.held, best, plan.setup.values, finishFor(plan)),
};

const flatJob: Job<FitPlan, undefined, Estimate> = {
  name: "fit-flat",
  open: (plan) => () => {
    const { observations, setup } = plan;
    const trials = trialsOf(observations, setup, flatTracer);
    const plank = { mu: firstGuess(trials, setup), muSlope: 0, crown: 0, tilt: 0, grade: 0 };
    return estimate(trials, MU_ALONE, { plank, releases: releasesOf(trials) }, finishFor(plan));
  },
};

export const FIT_JOBS = {
  slides: slidesJob,
  search: searchJob,
  refine: refineJob,
  check: checkJob,
  flat: flatJob,
};
