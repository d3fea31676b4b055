// Whether a fit deserves belief: how its throws agree, what it leaves over, and what it lacks.

import { leastSquares, studentT95, type Finish } from "../../maths/least-squares.ts";
import { dot } from "../../maths/linear.ts";
import { shortName } from "../../model/shot/records/inputs.ts";
import { orNull } from "../../model/shot/result.ts";
import type { Values } from "../../model/shot/setup.ts";
import { bendsIn } from "./blows.ts";
import { byKind, scaledRanges, withScaled, type Estimate } from "./estimate.ts";
import type { Fitted } from "./free.ts";
import { noiseOf, rmsOf, straysAmong, type Stray } from "./outliers.ts";
import {
  eachWithOwn,
  jackknife,
  linearThrows,
  missesAfter,
  unweighted,
  withColumns,
  type Jackknife,
  type Throw,
} from "./throws.ts";
import { OWN_WAX, type Misses, type MissKind, type Trial } from "./trials.ts";

export interface Misfit {
  rms_along_m: number;
  rms_across_m: number;
  /** Null without stopwatch times. */
  rms_time_s: number | null;
}

export function misfitOf({ along, across, time }: Record<MissKind, number>): Misfit {
  return { rms_along_m: along, rms_across_m: across, rms_time_s: orNull(time) };
}

/** A parameter that was held, and about where the shots would put it, in SI. */
export interface Wanted {
  name: string;
  value: number;
}

/** The tracker's noise, and how each frame's miss follows the one before: 0 for noise, 1 if smooth. */
export interface Noise {
  along_m: number;
  across_m: number;
  correlation_along: number;
  correlation_across: number;
}

export interface Checks extends Pick<Jackknife, "errors" | "counts"> {
  /** The fit's own, or for a quick fit, one step better. */
  plank: Estimate["plank"];
  heldOut: Misfit | null;
  strays: Stray[];
  bends: Map<number, number>;
  wanted: Wanted[];
  noise: Noise | null;
}

/** Two throws give one difference, which says next to nothing of their scatter. */
export const MIN_THROWS = 3;
/** A held parameter is wanted if it is out by this many of its 95% intervals, and the rest are in notable changes. */
const WANTED = { intervals: 1.5, least: 0.25, most: 50, error: 2.5 };
/** With too few throws for an interval, it must take away this share of the squared misses. */
const WANTED_GAIN = 0.3;

export function isAtLimit({ key, range, notable }: Fitted, { plank }: Estimate): boolean {
  return range.some((limit) => Math.abs((plank[key] ?? NaN) - limit) < 1e-6 * notable);
}

function squaresOf(all: readonly number[][]): number {
  return all.reduce((sum, misses) => sum + dot(misses, misses), 0);
}

/** The change that the throws ask of their last column, if they agree on one. */
function askedChange(throws: readonly Throw[]): number | undefined {
  const { step, errors } = jackknife(throws);
  const last = step.length - 1;
  const size = Math.abs(step[last]);
  const isAgreed =
    throws.length >= MIN_THROWS
      ? size > WANTED.intervals * studentT95(throws.length - 1) * errors[last] &&
        errors[last] < WANTED.error
      : throws.every(({ misses }) => misses.length > 20) &&
        squaresOf(throws.map((each) => missesAfter(each, step))) <
          (1 - WANTED_GAIN) * squaresOf(throws.map(({ misses }) => misses));
  return isAgreed && size > WANTED.least && size < WANTED.most ? step[last] : undefined;
}

function noiseLeft(trials: readonly Trial[], { misses }: Estimate): Noise {
  const [along, across] = (["along", "across"] as const).map((kind) => {
    const sumOf = (term: (own: number[]) => number): number =>
      misses.reduce((sum, each) => sum + term(each[kind]), 0);
    return {
      size: rmsOf(noiseOf(trials, misses, kind).flat()),
      correlation: sumOf((own) => dot(own.slice(1), own)) / sumOf((own) => dot(own, own)) || 0,
    };
  });
  return {
    along_m: along.size,
    across_m: across.size,
    correlation_along: along.correlation,
    correlation_across: across.correlation,
  };
}

/**
 * A quick fit takes its derivatives at the first guesses of the releases. Those share the readings'
 * noise, a bias that thousands of throws would show. The throws' own derivatives are free of it.
 */
function afterLastStep(throws: readonly Throw[], free: readonly Fitted[], { plank }: Estimate) {
  const whole: Throw = { misses: [], columns: free.map(() => []) };
  for (const { misses, columns } of throws)
    misses.forEach((miss, k) => {
      whole.misses.push(miss);
      for (let i = 0; i < columns.length; i++) whole.columns[i].push(columns[i][k]);
    });
  const from = free.map(({ key, notable }) => (plank[key] ?? NaN) / notable);
  const stepTo = (to: readonly number[]): number[] => to.map((value, i) => value - from[i]);
  const { shared } = leastSquares(
    [(to) => missesAfter(whole, stepTo(to))],
    { shared: from, own: [[]] },
    scaledRanges(free),
  );
  // A long step is along something that the throws do not fix.
  const isShort = stepTo(shared).every((size) => Math.abs(size) < 1);
  return isShort ? withScaled(plank, free, shared) : plank;
}

/** `held` are the parameters that could have been fitted, and were not. */
export function checkFit(
  trials: readonly Trial[],
  free: readonly Fitted[],
  held: readonly Fitted[],
  best: Estimate,
  values: Values,
  finish: Finish,
): Checks {
  const isLog = trials[0].t.length === 0;
  const inputs = [...free, ...held];
  const mu = inputs.findIndex(({ name }) => name === "mu");
  const linear = linearThrows(trials, inputs, best, values);
  // `all` are the throws as they were fitted, and `common` the same on the table's own wax.
  let [all, common, { misses }] = [linear, linear, best];
  if (best.wax !== undefined) {
    const { notable } = inputs[mu];
    const own = best.releases.map((release) => release[OWN_WAX] / notable);
    all = eachWithOwn(linear, mu, best.wax / notable, own);
    common = linear.map((each, i) => ({
      ...each,
      misses: missesAfter(
        each,
        inputs.map((_, k) => (k === mu ? -own[i] : 0)),
      ),
    }));
    misses = common.map((each, i) => unweighted(each.misses, best.misses[i], best.scatter));
  }
  const fitted = withColumns(all, [...free.keys()]);
  const spread = jackknife(fitted);
  // One that is pressed against its limit would stay there without any one throw.
  const loose = [...free.keys()].filter((i) => !isAtLimit(free[i], best));
  const { without } = loose.length === free.length ? spread : jackknife(withColumns(all, loose));
  const throws = withColumns(common, loose);
  const missesWithout = (left: number, i: number): Misses =>
    unweighted(missesAfter(throws[i], without[left]), best.misses[i], best.scatter);
  const heldOut = trials.map((_, i) => missesWithout(i, i));
  const judged = {
    misses,
    heldOut,
    without: (left: number) => trials.map((_, i) => missesWithout(left, i)),
  };

  const wanted = held.flatMap((input, i) => {
    // Each track shows by itself whether friction changes with speed, whatever wax it met.
    const isWithin = input.name === "muSlope" && !isLog && mu >= 0;
    const kept = [...loose.filter((k) => !(isWithin && k === mu)), free.length + i];
    const change = askedChange(withColumns(isWithin ? eachWithOwn(all, mu) : all, kept));
    const value = values[input.key] + (change ?? NaN) * input.notable;
    return value > input.range[0] && value < input.range[1]
      ? { name: shortName(input), value }
      : [];
  });

  return {
    plank: finish === "quick" ? afterLastStep(fitted, free, best) : best.plank,
    errors: spread.errors,
    counts: spread.counts,
    heldOut:
      trials.length < MIN_THROWS
        ? null
        : misfitOf(byKind((kind) => rmsOf(heldOut.flatMap((each) => each[kind])))),
    strays: straysAmong(judged, isLog),
    bends: bendsIn(trials, judged),
    wanted,
    noise: isLog ? null : noiseLeft(trials, best),
  };
}
