// The units of a batch's columns that name none.

import { checkUnit, isPlainNumber, type Amount } from "../../../model/quantity.ts";
import { InputError } from "../../../model/input-error.ts";
import {
  amountAt,
  cellOf,
  type Column,
  type Layout,
  type HeadedColumn,
} from "../../../tables/sheet/columns.ts";
import type { Row } from "../../../tables/sheet/dialect.ts";
import type { ColumnKinds } from "../../../tables/sheet/heading.ts";
import type { Sheet } from "../../../tables/sheet/sheet.ts";
import {
  checkOneSystem,
  hasBare,
  lengthsOf,
  type MeasurementOptions,
} from "../../../tables/read/lengths.ts";
import { remarkOf, remarksOf, statedUnit, TITLE } from "../../../tables/read/remarks.ts";

/** The greatest of some crowns that can only be inches: no plank's as mm, and too deep as metres. */
const CROWNS_IN_INCHES = [0.007, 0.03];

/** The largest stands for all the plain numbers. A bad cell is refused later, with its row. */
function amountsIn(rows: readonly Row[], column: Column, { style }: Layout<string>): Amount[] {
  const amounts: Amount[] = [];
  let largest = 0;
  for (const row of rows) {
    const cell = cellOf(row, column);
    try {
      if (isPlainNumber(cell)) largest = Math.max(largest, Math.abs(Number(cell)));
      else amounts.push(amountAt(row, column, style) ?? { value: 0, unit: column.unit });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return [...amounts, { value: largest, unit: column.unit }];
}

/** Gives each bare column the unit that the file or the user states, or asks if there is doubt. */
export function settleUnits<Key extends string>(
  sheet: Sheet<Key>,
  layout: Layout<Key>,
  kinds: ColumnKinds<Key>,
  labels: readonly HeadedColumn[],
  options: MeasurementOptions,
): void {
  const { lengthUnit, onNote } = options;
  // A batch's title often gives the sizes that it holds fixed.
  const remarks = remarksOf(sheet, labels).map((remark) =>
    remark.where === TITLE ? { ...remark, where: "the text above the header" } : remark,
  );
  const columns = Object.entries(layout.columns) as [Key, Column][];
  for (const [key, column] of columns) {
    if (column.dimension && column.dimension !== "length")
      column.unit ??= statedUnit(kinds[key].names, remarks, onNote, column.dimension);
  }
  const lengths = columns.filter(([, { dimension }]) => dimension === "length");
  if (lengthUnit !== undefined && lengths.every(([, { unit }]) => unit !== undefined))
    onNote?.("--length-unit has no effect here, because no length is without a unit");
  const all = lengths.map(([key, column]) => {
    const { names } = kinds[key];
    const amounts = amountsIn(sheet.rows, column, layout);
    const stated = hasBare(amounts) ? statedUnit(names, remarks, onNote) : undefined;
    column.unit ??= stated ?? (lengthUnit && checkUnit(lengthUnit, "length"));
    const largest = amounts.reduce((most, { value }) => Math.max(most, Math.abs(value)), 0);
    const isPlainlyInches =
      key === "crown" && largest >= CROWNS_IN_INCHES[0] && largest <= CROWNS_IN_INCHES[1];
    return { ...lengthsOf(names[0], amounts, column.unit), isPlainlyInches };
  });
  const isExcused = ({ isAssumed, isPlainlyInches, isMetric }: (typeof all)[number]): boolean =>
    isAssumed && isPlainlyInches && !isMetric;
  checkOneSystem(
    all.filter((each) => !isExcused(each)),
    remarks,
    options,
  );
  if (all.some(isExcused) && all.some(({ isMetric }) => isMetric))
    onNote?.(
      'read crown in inches, which its size suggests, though other lengths are metric. Name its unit, as "crown (in)"',
    );
}

/** A comment far down a streamed file comes too late to give a unit, but not to stop a wrong one. */
export function checkLateComment(
  row: Row,
  { columns }: Layout<string>,
  options: MeasurementOptions,
): void {
  const bare = Object.values(columns).flatMap((column) =>
    column?.dimension === "length" && column.unit === undefined
      ? lengthsOf(column.heading, [{ value: 1, unit: undefined }], undefined)
      : [],
  );
  checkOneSystem(bare, [remarkOf(row)], options);
}
