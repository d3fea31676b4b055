// Nearly every row of a long batch is plain numbers, which can go straight into columns.

import { InputError } from "../../../model/input-error.ts";
import { checkValue } from "../../../model/parameter.ts";
import type { Columns } from "../../../model/shot/columns.ts";
import { isParameterName, type Input, type InputKey } from "../../../model/shot/records/inputs.ts";
import { STRENGTHS } from "../../../model/shot/records/parameters.ts";
import { checkReleases } from "../../../model/shot/release.ts";
import { whyReplaced, type Setup } from "../../../model/shot/setup.ts";
import { DIMENSIONS, toSI } from "../../../model/units.ts";
import type { Layout } from "../../../tables/sheet/columns.ts";
import type { Row } from "../../../tables/sheet/dialect.ts";
import { plainValue } from "../../../tables/sheet/numbers.ts";

/**
 * Gives a function that reads a row into `shots`, or says that it could not. Such a row is left
 * untouched for the general reader, which also words any fault. `inputs` are those with a column.
 */
export function plainRowReader(
  { columns, style }: Layout<InputKey>,
  inputs: readonly Input[],
  setup: Setup,
  shots: Columns,
): (row: Row, at: number) => boolean {
  const strengths = STRENGTHS.filter((name) => columns[name]);
  const readers = inputs.flatMap((input) => {
    const column = columns[input.key];
    if (!column || (isParameterName(input.name) && whyReplaced(input.name, setup))) return [];
    const unit = column.unit ?? DIMENSIONS[input.dimension].bare;
    return [{ input, index: column.index, unit, into: shots[input.key] }];
  });
  const isEveryColumnRead = readers.length === Object.keys(columns).length;
  if (!isEveryColumnRead || strengths.length > 1 || setup.derived?.goal) return () => false;

  const own = {
    ...setup,
    values: { ...setup.values },
    strength: strengths.at(0) ?? setup.strength,
  };
  const strength = STRENGTHS.indexOf(own.strength);
  return ({ cells }, at) => {
    try {
      for (const { input, index, unit } of readers) {
        const value = plainValue(cells.at(index) ?? "", style);
        if (Number.isNaN(value)) return false;
        own.values[input.key] = checkValue(input, toSI(value, unit, input.dimension));
      }
      checkReleases(own);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
    for (const { input, into } of readers) into[at] = own.values[input.key];
    shots.strength[at] = strength;
    return true;
  };
}
