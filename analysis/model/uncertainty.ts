// How far a table's values may be out, together. It speaks only for the very values that it was
// found with: one that has since been typed over, swept or replaced is exact.

import { InputError, quoted } from "./input-error.ts";
import { isPlainNumber } from "./quantity.ts";

export interface Uncertainty {
  /** Parameters as in a shot, or constants. */
  names: string[];
  /** In SI. */
  values: number[];
  covariance: number[][];
  /** Of Student's t, for a 95% interval. */
  freedoms: number;
  /** The standard deviation of μ from throw to throw, if that is known. */
  muScatter?: number;
  /** m, along and across: the independent noise, at 30 frames a second, that would say as little as the film did. */
  filmNoise?: number[];
}

const MAX_NAMES = 32;

export function checkUncertainty(given: Uncertainty): Uncertainty {
  const {
    names,
    values,
    covariance,
    freedoms,
    muScatter = 0,
    filmNoise = [1, 1],
  } = Object(given) as Uncertainty;
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length === names.length && row.every(Number.isFinite);
  const isSound =
    [names, covariance].every(Array.isArray) &&
    names.length <= MAX_NAMES &&
    names.every((name) => typeof name === "string" && /^\w+$/.test(name)) &&
    covariance.length === names.length &&
    [values, ...covariance].every(isRow) &&
    covariance.every(
      (row, i) => row[i] >= 0 && row.every((each, j) => each === covariance[j][i]),
    ) &&
    Array.isArray(filmNoise) &&
    filmNoise.length === 2 &&
    filmNoise.every((each) => each > 0 && each < Infinity) &&
    freedoms >= 1 &&
    muScatter >= 0 &&
    Number.isFinite(freedoms + muScatter);
  if (isSound) return given;
  throw new InputError(
    "expected names, their values, a symmetric covariance and the degrees of freedom, as fit saves them",
    "uncertainty",
  );
}

/** Names, values, the lower triangle of the covariance, freedoms, and any scatter and noise, with a slash between them. */
export function formatUncertainty(given: Uncertainty): string {
  const { names, values, covariance, freedoms, muScatter, filmNoise } = given;
  const lower = covariance.flatMap((row, i) => row.slice(0, i + 1));
  return [names, values, lower, freedoms, muScatter, filmNoise].join("/");
}

export function parseUncertainty(text: string): Uncertainty {
  const [names, ...parts] = text.split("/").map((part) => part.split(",").filter(Boolean));
  if (parts.length !== 5 || !parts.flat().every(isPlainNumber))
    throw new InputError(
      `expected NAMES/VALUES/COVARIANCES/FREEDOMS/SCATTER/NOISE, not ${quoted(text)}`,
      "uncertainty",
    );
  const [values, lower, [freedoms], scatter, filmNoise] = parts.map((part) => part.map(Number));
  const at = (row: number, column: number): number => lower[(row * (row + 1)) / 2 + column];
  const some = names.slice(0, MAX_NAMES + 1);
  const covariance = some.map((_, i) => some.map((__, j) => at(Math.max(i, j), Math.min(i, j))));
  return checkUncertainty({
    ...{ names, values, covariance, freedoms },
    ...(scatter.length > 0 && { muScatter: scatter[0] }),
    ...(filmNoise.length > 0 && { filmNoise }),
  });
}
