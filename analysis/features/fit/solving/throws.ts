// What each throw adds to a fit. A throw meets its own wax, so its frames share their errors, and
// the throw is the unit of evidence. The fit without one throw is a Gauss–Newton step from the fit
// with all, which keeps the work in step with the number of throws.

import { derivatives } from "../../../maths/least-squares.ts";
import { addTo, dot, inverse, orthonormal, products } from "../../../maths/linear.ts";
import { solver, withoutParts } from "../../../maths/linear.ts";
import type { Fitted } from "../free.ts";
import { RELEASE_SCALE, residualsOf, weighted, withScaled, type Estimate } from "./estimate.ts";
import type { Plank } from "./tracers.ts";
import { OWN_WAX, type Trial } from "./trials.ts";

/** One throw's weighted residuals, and how each input moves them, less what its release can take up. */
export interface Throw {
  residuals: number[];
  /** For each notable change. */
  columns: number[][];
}

/** The plank must have a value for each of the inputs. */
export function linearThrows(
  trials: readonly Trial[],
  inputs: readonly Fitted[],
  { plank, releases, scatter }: Pick<Estimate, "plank" | "releases" | "scatter">,
): Throw[] {
  const shared = inputs.map(({ key, notable }) => (plank[key] ?? NaN) / notable);
  return trials.map((trial, i) => {
    const at = (changed: Plank, release: number[]): number[] =>
      weighted(residualsOf(trial, changed, release), scatter);
    const release = releases[i];
    const here = at(plank, release);
    const byRelease = derivatives(
      release.slice(0, OWN_WAX).map((value) => value / RELEASE_SCALE),
      (own) => at(plank, [...own.map((value) => value * RELEASE_SCALE), ...release.slice(OWN_WAX)]),
      [],
      here,
    );
    const basis = orthonormal(byRelease);
    const byInput = derivatives(
      shared,
      (to) => at(withScaled(plank, inputs, to), release),
      [],
      here,
    );
    return {
      residuals: withoutParts(here, basis),
      columns: byInput.map((column) =>
        withoutParts(
          column.map((slope) => slope || 0),
          basis,
        ),
      ),
    };
  });
}

export function withColumns(throws: readonly Throw[], kept: readonly number[]): Throw[] {
  return throws.map(({ residuals, columns }) => ({
    residuals,
    columns: kept.map((i) => columns[i]),
  }));
}

/**
 * The same throws, as if each had its own value of one input. `departures` say how far each is from
 * the common value now, and `leeway` how far it may go for the cost of one residual, in notable changes.
 */
export function eachWithOwn(
  throws: readonly Throw[],
  input: number,
  leeway = Infinity,
  departures: readonly number[] = [],
): Throw[] {
  return throws.map(({ residuals, columns }, i) => {
    const basis = orthonormal([columns[input].concat(1 / leeway)]);
    return {
      residuals: withoutParts(residuals.concat((departures.at(i) ?? 0) / leeway), basis),
      columns: columns.map((column) => withoutParts(column.concat(0), basis)),
    };
  });
}

/** A throw's weighted residuals once the inputs have changed by `step`, and its release is fitted again. */
export function residualsAfter({ residuals, columns }: Throw, step: readonly number[]): number[] {
  const after = residuals.slice();
  columns.forEach((column, i) => addTo(after, column, step[i]));
  return after;
}

/** All in notable changes. */
export interface Jackknife {
  information: number[][];
  /** Its inverse: the covariance if every residual were independent. */
  formal: number[][];
  /** The best change of each input, by all the throws. */
  step: number[];
  /** The same, without each throw in turn. */
  without: number[][];
  /** For each input, each throw's part of its formal variance. */
  shares: number[][];
}

export function jackknife(throws: readonly Throw[]): Jackknife {
  const parts = throws.map(({ residuals, columns }) => ({
    information: products(columns, columns),
    slope: columns.map((column) => -dot(column, residuals)),
  }));
  const slope = parts[0].slope.map(() => 0);
  const information = slope.map(() => slope.slice());
  for (const part of parts) {
    information.forEach((row, i) => addTo(row, part.information[i]));
    addTo(slope, part.slope);
  }
  const formal = inverse(information);
  const without = parts.map((part) => {
    const others = information.map((row, i) => addTo(row.slice(), part.information[i], -1));
    return solver(others)(addTo(slope.slice(), part.slope, -1));
  });
  const shares = formal.map((row) =>
    parts.map((part) => dot(row, products([row], part.information)[0])),
  );
  return { information, formal, step: formal.map((row) => dot(row, slope)), without, shares };
}
