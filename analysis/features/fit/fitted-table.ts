// What a fit gives to a table.

import type { Observations } from "../../model/observations.ts";
import { inputOf, isParameterName } from "../../model/shot/records/inputs.ts";
import { allFrom, type SourcedTable, type TableField } from "../../model/table-origins.ts";
import { areExampleShots } from "./examples.ts";
import type { FitResult } from "./fit.ts";

/** Every value that was fitted, since each means nothing without the others. A failed fit gives none. */
export function fittedValues(fit: FitResult, shots: Observations): SourcedTable {
  const { parameters, table, failure } = fit;
  const found = Object.entries(parameters).filter(
    ([, { is_held }]) => !is_held && failure === null,
  );
  const fields = found.map(([option]) => {
    const { name } = inputOf(table, option);
    return (isParameterName(name) ? name : "let") as TableField;
  });
  const origin = found.every(([, { ci }]) => ci) ? "fitted" : "rough";
  return allFrom(areExampleShots(shots) ? "example" : origin, {
    ...Object.fromEntries(fields.map((field) => [field, table[field]])),
    ...(fields.length > 0 && table.uncertainty && { uncertainty: table.uncertainty }),
  });
}
