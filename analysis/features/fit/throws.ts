// What each throw adds to a fit. A throw meets its own wax, so its frames share their errors, and
// the throw is the unit of evidence. The fit without one throw is a Gauss–Newton step from the fit
// with all, which keeps the work in step with the number of throws.

import { square } from "../../maths/elementary.ts";
import { derivatives } from "../../maths/least-squares.ts";
import {
  addTo,
  dot,
  inverse,
  orthonormal,
  products,
  solver,
  withoutParts,
} from "../../maths/linear.ts";
import type { Values } from "../../model/shot/setup.ts";
import { missesOf, RELEASE_SCALE, weighted, withScaled, type Estimate } from "./estimate.ts";
import type { Fitted } from "./free.ts";
import { OWN_WAX, type Misses, type MissKind, type Trial } from "./trials.ts";

/** One throw's weighted misses, and how each input moves them, less what its release can take up. */
export interface Throw {
  misses: number[];
  /** For each notable change. */
  columns: number[][];
}

/** `values` has those of the inputs that were held. */
export function linearThrows(
  trials: readonly Trial[],
  inputs: readonly Fitted[],
  best: Estimate,
  values: Values,
): Throw[] {
  const shared = inputs.map(({ key, notable }) => (best.plank[key] ?? values[key]) / notable);
  const plankOf = (scaled: number[]): Partial<Values> => withScaled({}, inputs, scaled);
  const plank = plankOf(shared);
  return trials.map((trial, i) => {
    const at = (changed: Partial<Values>, release: number[]): number[] =>
      weighted(missesOf(trial, changed, release), best.scatter);
    const release = best.releases[i];
    const here = at(plank, release);
    const byRelease = derivatives(
      release.slice(0, OWN_WAX).map((value) => value / RELEASE_SCALE),
      (own) =>
        at(
          plank,
          release.map((value, k) => (k < OWN_WAX ? own[k] * RELEASE_SCALE : value)),
        ),
      [],
      here,
    );
    const basis = orthonormal(byRelease);
    const columns = derivatives(shared, (scaled) => at(plankOf(scaled), release), [], here);
    return {
      misses: withoutParts(here, basis),
      columns: columns.map((column) =>
        withoutParts(
          column.map((slope) => slope || 0),
          basis,
        ),
      ),
    };
  });
}

export function withColumns(throws: readonly Throw[], kept: readonly number[]): Throw[] {
  return throws.map(({ misses, columns }) => ({ misses, columns: kept.map((i) => columns[i]) }));
}

/**
 * The same throws, as if each had its own value of one input. `departures` say how far each is from
 * the common value now, and `scatter` how far they are apt to be, in notable changes.
 */
export function eachWithOwn(
  throws: readonly Throw[],
  input: number,
  scatter = Infinity,
  departures: readonly number[] = [],
): Throw[] {
  const extended = (column: number[], last: number): number[] => column.concat(last);
  return throws.map(({ misses, columns }, i) => {
    const basis = orthonormal([extended(columns[input], 1 / scatter)]);
    return {
      misses: withoutParts(extended(misses, (departures.at(i) ?? 0) / scatter), basis),
      columns: columns.map((column) => withoutParts(extended(column, 0), basis)),
    };
  });
}

export interface Jackknife {
  /** The best change of each input, by all the throws. */
  step: number[];
  /** The same, without each throw in turn. */
  without: number[][];
  /** Standard errors. */
  errors: number[];
  /** How many equal throws would say as much of each input. Short ones count for little. */
  counts: number[];
}

export function jackknife(throws: readonly Throw[]): Jackknife {
  const size = throws[0].columns.length;
  if (size === 0) return { step: [], without: throws.map(() => []), errors: [], counts: [] };
  const parts = throws.map(({ misses, columns }) => ({
    information: products(columns, columns),
    slope: columns.map((column) => -dot(column, misses)),
  }));
  const slope = parts[0].slope.map(() => 0);
  const information = slope.map(() => slope.slice());
  for (const part of parts) {
    information.forEach((row, i) => addTo(row, part.information[i]));
    addTo(slope, part.slope);
  }
  const covariance = inverse(information);
  const step = covariance.map((row) => dot(row, slope));
  const without = parts.map((part) => {
    const others = information.map((row, i) => addTo(row.slice(), part.information[i], -1));
    return solver(others)(addTo(slope.slice(), part.slope, -1));
  });
  const shares = parts.map((part) =>
    covariance.map((row) =>
      part.information.reduce((sum, each, i) => sum + row[i] * dot(each, row), 0),
    ),
  );
  const sumOf = (rows: number[][], term: (row: number[]) => number): number =>
    rows.reduce((sum, row) => sum + term(row), 0);
  return {
    step,
    without,
    errors: step.map((all, i) =>
      Math.sqrt((1 - 1 / throws.length) * sumOf(without, (row) => square(row[i] - all))),
    ),
    counts: step.map(
      (_, i) =>
        square(sumOf(shares, (row) => row[i])) / sumOf(shares, (row) => square(row[i])) || 1,
    ),
  };
}

/** A throw's weighted misses once the inputs have changed by `step`, and its release is fitted again. */
export function missesAfter({ misses, columns }: Throw, step: readonly number[]): number[] {
  const after = misses.slice();
  columns.forEach((column, i) => addTo(after, column, step[i]));
  return after;
}

/** Weighted misses in SI again, as many of each kind as `like` has. */
export function unweighted(all: number[], like: Misses, scatter: Estimate["scatter"]): Misses {
  let at = 0;
  const next = (kind: MissKind): number[] => like[kind].map(() => all[at++] * scatter[kind]);
  return { along: next("along"), across: next("across"), time: next("time") };
}
