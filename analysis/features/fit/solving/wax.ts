// Each throw meets its own wax. A throw on slow wax is also a slow throw, which one μ for all would
// put down to mu-slope. So where both are fitted, and the throws differ chiefly in their wax, each
// is given a μ of its own, scattered about the table's.

import { total } from "../../../maths/lists.ts";
import { square } from "../../../maths/elementary.ts";
import { dot, orthonormal, withoutParts } from "../../../maths/linear.ts";
import { eachWithOwn, jackknife, residualsAfter, withColumns, type Throw } from "./throws.ts";

/** As a share of μ, until the throws show better. */
export const USUAL_WAX_SCATTER = 0.05;
/**
 * A throw's own μ must explain this many times, in squares, what is left beyond its own μ and slope.
 * The scatter of those slopes has no say: a choice that leant on it would favour lucky, narrow intervals.
 */
const CHIEFLY = 40;

export interface Wax {
  /** The standard deviation of μ between throws, in notable changes. */
  scatter: number;
  /** How many times more a smooth residual counts than independent ones of its size would. */
  inflation: number;
  isChief: boolean;
}

/** `places` are among the throws' columns. `departures` and `usual` are of μ, in notable changes. */
export function waxOf(
  throws: readonly Throw[],
  places: { mu: number; muSlope: number; free: readonly number[] },
  departures: readonly number[],
  usual: number,
): Wax {
  const within = eachWithOwn(throws, places.mu);
  const others = withColumns(
    within,
    places.free.filter((i) => i !== places.mu),
  );
  const { step } = jackknife(others);
  let [bent, left] = [0, 0];
  within.forEach(({ columns }, i) => {
    const residuals = residualsAfter(others[i], step);
    const bend = orthonormal([columns[places.muSlope]]);
    // A track's residuals along come first. Products of neighbours pass over the noise.
    const rest = withoutParts(residuals, bend).slice(0, residuals.length >> 1);
    bent += square(dot(bend.at(0) ?? [], residuals)) / throws.length;
    left += dot(rest.slice(1), rest) / throws.length;
  });
  const inflation = Math.sqrt(Math.max(1, bent));
  const owns = throws.flatMap(({ residuals, columns }, i) => {
    const size = dot(columns[places.mu], columns[places.mu]);
    const own = (departures.at(i) ?? 0) - dot(columns[places.mu], residuals) / size;
    return size === 0 ? [] : { own, size, variance: square(inflation) / size };
  });
  // Precise tracks fix each throw's μ, and leave a fitted table's all but free to stray from their mean.
  const says = owns.map(({ variance }) => 1 / (variance + square(usual)));
  const stray = total(owns.map(({ own }, i) => says[i] * own)) / total(says);
  let [signal, weights, sum] = [0, 0, 0];
  owns.forEach(({ own, size, variance }) => {
    const departure = own - (places.free.includes(places.mu) ? stray : 0);
    const weight = 1 / square(variance + square(usual));
    signal += (square(departure) * size) / throws.length;
    weights += weight;
    sum += weight * ((square(departure) * throws.length) / (throws.length - 1) - variance);
  });
  const scatter = Math.sqrt(Math.max(0, sum / weights)) || 0;
  return { scatter, inflation, isChief: scatter > 0 && signal > CHIEFLY * Math.max(1, left) };
}
