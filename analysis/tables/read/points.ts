// Measured points for a plot. Columns are named as a batch's are, results too, and NAME_error or
// NAME ± holds a column's error bars.

import { WAX_NAMES } from "../../model/equipment/presets.ts";
import type { Equipment } from "../../model/equipment/equipment.ts";
import { InputError, quoted } from "../../model/input-error.ts";
import { parseChoice } from "../../model/shot/options.ts";
import type { Output } from "../../model/shot/records/outputs.ts";
import { POINTS } from "../limits.ts";
import {
  amountAt,
  amountInSI,
  cellOf,
  faultAt,
  inCell,
  isData,
  layOut,
  noteUnused,
  showLines,
  unusedColumns,
  type Column,
} from "../sheet/columns.ts";
import type { Row } from "../sheet/dialect.ts";
import { matchHeading, type ColumnKinds } from "../sheet/heading.ts";
import { isMissing } from "../sheet/numbers.ts";
import { readSheet, type SheetOptions } from "../sheet/sheet.ts";

export const MAX_POINTS = POINTS.most;

export interface Points {
  /** In the legend. "Measured" unless given. */
  label?: string;
  /** Fields as output names them, such as drift_m. One such as drift_error_m holds error bars. */
  columns: readonly string[];
  /** In SI, with null for an empty cell. */
  rows: readonly (readonly (number | null)[])[];
}

export function errorField({ symbol, field }: Pick<Output, "symbol" | "field">): string {
  return `${symbol}_error${field.slice(symbol.length)}`;
}

/** "drift ± (mm)", "drift (mm) ±", "± drift" and "drift_m_error" all become "error drift (mm)" or its like. */
function plainHeading(cell: string): string {
  const sign = /±|\+\/?-|[\s_]+(error|err|uncertainty)(?![a-z])/i;
  if (!sign.test(cell)) return cell;
  return `error ${cell.replace(sign, " ").replace(/\(\s+/, "(").trim()}`;
}

/** `known` are the quantities that a column may hold. `lines` gives each row's line in the file. */
export function readPointsOf(
  contents: Uint8Array | string,
  known: readonly Output[],
  { waxes }: Equipment,
  { decimal, lengthUnit, onNote }: SheetOptions & { lengthUnit?: string } = {},
): { points: Points; lines: number[] } {
  const kinds: ColumnKinds<string> = Object.fromEntries([
    ["wax", { names: ["wax"] }],
    ...known.flatMap((output) => {
      // A quantity with no familiar unit is in SI, under the name of its field.
      const name = (output.dimension ? output.symbol : output.field)
        .toLowerCase()
        .replace(/_+/g, " ")
        .trim();
      const dimension = output.dimension ?? "ratio";
      return [
        [output.field, { names: [name], dimension }],
        [errorField(output), { names: [`error ${name}`], dimension }],
      ];
    }),
  ]) as ColumnKinds<string>;
  const sheet = readSheet(
    contents,
    {
      kinds,
      isEnough: (keys) => keys.length > 0,
      expected: "columns named as options and results, such as crown, offset (in) and drift (mm)",
      known: (cells) => cells.map((cell) => matchHeading(plainHeading(cell), kinds)),
      limit: POINTS,
      takesColumns: false,
    },
    {},
  );
  const { header } = sheet;
  const layout = layOut(sheet, kinds, { decimal });
  const { wax, ...found } = layout.columns as Record<string, Column>;
  const waxColumn = Object.hasOwn(found, "mu") ? undefined : (wax as Column | undefined);
  noteUnused(unusedColumns(sheet, Object.values(layout.columns)), { onNote });
  const isPartlyMetric = Object.values(found).some(({ unit = "" }) => /^[cmu]?m$/.test(unit));
  const errors = new Set<Column>();
  for (const output of known) {
    const [value, error] = [output.field, errorField(output)].map((key) => layout.columns[key]);
    if (value?.dimension === "length") {
      value.unit ??= lengthUnit;
      if (value.unit === undefined && isPartlyMetric)
        onNote?.(`${quoted(value.heading)} names no unit, so a bare number in it is in inches`);
    }
    if (!error) continue;
    if (!value)
      throw faultAt(header, error, `holds errors, but there is no ${output.symbol} column`);
    error.unit ??= value.unit;
    errors.add(error);
  }

  const data = sheet.rows.filter((row) => isData(row, layout));
  if (data.length === 0) throw new InputError("there are no points under the header");
  if (data.length > MAX_POINTS)
    throw new InputError(`the limit is ${String(MAX_POINTS)} points, not ${String(data.length)}`);
  for (const column of [...Object.values(found), waxColumn ?? []].flat()) {
    const blanks = data.filter((row) => isMissing(cellOf(row, column))).map(({ line }) => line);
    if (blanks.length > 0)
      onNote?.(
        `${quoted(column.heading)} is empty on ${showLines(blanks.slice(0, 3), blanks.length)}`,
      );
  }
  const numberAt = (row: Row, column: Column): number | null => {
    const amount = amountAt(row, column, layout.style);
    if (amount && amount.value < 0 && errors.has(column))
      throw faultAt(row, column, "an error cannot be negative");
    return amount ? amountInSI(amount, column) : null;
  };
  const muAt = (row: Row, column: Column): number | null =>
    isMissing(cellOf(row, column))
      ? null
      : inCell(row, column, () => waxes[parseChoice(cellOf(row, column), WAX_NAMES)]);
  return {
    points: {
      columns: [...Object.keys(found), ...(waxColumn ? ["mu"] : [])],
      rows: data.map((row) => [
        ...Object.values(found).map((column) => numberAt(row, column)),
        ...(waxColumn ? [muAt(row, waxColumn)] : []),
      ]),
    },
    lines: data.map(({ line }) => line),
  };
}
