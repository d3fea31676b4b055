// The readings of a grid, from either of its layouts: a row each, or a matrix.

import { InputError } from "../../../model/input-error.ts";
import { checkCount, READINGS } from "../../limits.ts";
import {
  amountAt,
  isData,
  layOut,
  noteUnused,
  requiredAmountAt,
  unusedColumns,
  type Column,
} from "../../sheet/columns.ts";
import type { ColumnKinds } from "../../sheet/heading.ts";
import { readSheet, type Sheet } from "../../sheet/sheet.ts";
import type { MeasurementOptions } from "../lengths.ts";
import { matrixHeader, matrixReadings } from "./matrix.ts";
import { LEVEL, POSITION_COLUMNS, type Readings } from "./reading.ts";
import { remarksOf, statedUnit } from "../remarks.ts";

function listReadings<Quantity extends string>(
  sheet: Sheet,
  quantities: ColumnKinds<Quantity>,
  options: MeasurementOptions,
): Omit<Readings<Quantity>, "title"> {
  const layout = layOut<string>(
    sheet,
    { ...POSITION_COLUMNS, level: LEVEL, ...quantities },
    options,
  );
  const present = (Object.keys(quantities) as Quantity[]).filter((key) => layout.columns[key]);
  if (present.length > 1)
    throw new InputError(
      `line ${String(sheet.header.line)} has both ${present.join(" and ")}; expected one of them`,
    );
  const {
    x,
    y,
    level,
    [present[0]]: value,
  } = layout.columns as Record<Quantity | "x", Column> & { y?: Column; level?: Column };
  const unused = unusedColumns(sheet, [x, y, level, value]);
  const remarks = remarksOf(sheet, unused);
  if (level) level.unit ??= statedUnit(LEVEL.names, remarks, options.onNote, "slope");
  const rows = sheet.rows.filter((row) => isData(row, layout));
  checkCount(rows.length, READINGS);
  const readings = rows.map((row) => ({
    line: row.line,
    column: value,
    x: requiredAmountAt(row, x, layout.style),
    y: y && requiredAmountAt(row, y, layout.style),
    value: requiredAmountAt(row, value, layout.style),
    level: level && amountAt(row, level, layout.style),
  }));
  noteUnused(unused, options);
  return { quantity: present[0], remarks, readings };
}

/** `quantities` are what the grid may hold, all of one dimension. */
export function readReadings<Quantity extends string>(
  contents: Uint8Array | string,
  quantities: ColumnKinds<Quantity>,
  options: MeasurementOptions,
  mayLackY = false,
): Readings<Quantity> {
  const keys: string[] = Object.keys(quantities);
  const sheet = readSheet<string>(
    contents,
    {
      kinds: { ...POSITION_COLUMNS, level: LEVEL, ...quantities },
      isEnough: (found) =>
        found.includes("x") &&
        (mayLackY || found.includes("y")) &&
        found.some((key) => keys.includes(key)),
      expected: `columns x, y and ${keys.join(" or ")}, or a matrix with y across the top and x down the side`,
      limit: READINGS,
      unnamed: matrixHeader,
    },
    options,
  );
  const read = sheet.headings ? listReadings : matrixReadings;
  const found = read(sheet, quantities, options);
  const { readings } = found;
  if (readings.length === 0) throw new InputError("there are no readings under the header");
  return { ...found, title: sheet.title };
}
