// The synthetic examples as they are read, so that what is made from one is never taken for real.

import type { Observations } from "../../model/observations.ts";
import { allFrom, type SourcedTable } from "../../model/table-origins.ts";
import type { FitResult } from "./fit.ts";
import { FITTED_NAMES, freeInputs } from "./free.ts";
import { SHOT_EXAMPLES } from "../survey/index.ts";
import { readObservations } from "../../tables/read/observations.ts";

// An example is known by its numbers: people use one as a template, and leave its title in place.

function alongOf({ tracks = [], log = [] }: Observations): string {
  return [...tracks, ...log].map(({ x }) => x).join();
}

export function areExampleShots(observations: Observations): boolean {
  const along = alongOf(observations);
  return Object.values(SHOT_EXAMPLES).some(
    ({ text }) => alongOf(readObservations(text())) === along,
  );
}

/** Only those that were free, and that the shots fixed. */
export function fittedValues(fit: FitResult, shots: Observations): SourcedTable {
  const { parameters, table, failure } = fit;
  const names = Object.keys(parameters);
  const fields = freeInputs(names, table).map(({ name }, i) => ({
    field: FITTED_NAMES.find((known) => known === name) ?? ("let" as const),
    ...parameters[names[i]],
  }));
  // The constants are one field, which is measured only if each that was free is.
  const unfixed = fields
    .filter(({ value }) => value === null || failure !== null)
    .map(({ field }) => field);
  const fixed = fields.filter(({ field }) => !unfixed.includes(field));
  const origin = fixed.every(({ ci }) => ci) ? "fitted" : "rough";
  return allFrom(
    areExampleShots(shots) ? "example" : origin,
    Object.fromEntries(fixed.map(({ field }) => [field, table[field]])),
  );
}
