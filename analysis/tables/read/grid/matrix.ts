// Readings laid out as a matrix, with positions across the top and down the side.

import { extent } from "../../../maths/lists.ts";
import { quoted } from "../../../model/input-error.ts";
import type { Amount } from "../../../model/quantity.ts";
import { unitNamed, type Dimension } from "../../../model/units.ts";
import { checkCount, READINGS } from "../../limits.ts";
import {
  amountAt,
  cellOf,
  inCell,
  isData,
  noteUnused,
  requiredAmountAt,
  unusedColumns,
  type Column,
} from "../../sheet/columns.ts";
import type { Row } from "../../sheet/dialect.ts";
import type { HeaderScore } from "../../sheet/find-header.ts";
import { headingUnit, matchHeading, type ColumnKinds } from "../../sheet/heading.ts";
import { looksNumeric, numberStyle } from "../../sheet/numbers.ts";
import type { Sheet } from "../../sheet/sheet.ts";
import { lengthsOf, type MeasurementOptions, plankOf } from "../lengths.ts";
import { LEVEL, POSITION_COLUMNS, quantitiesNamed, type Readings } from "./reading.ts";
import { remarksOf } from "../remarks.ts";

const AXIS_NAME = /^\s*[xy]\s*=\s*/i;

/** R puts an X before a heading that starts with a digit, and makes a dot of its minus. */
const R_NAME = /^X(\.?)(?=\d)/;

/** The header, with "y = 5" and R's "X.5" as plain positions. */
function positionsIn(cells: readonly string[]): string[] {
  const named = cells.filter((cell) => R_NAME.test(cell));
  // These are R's names for columns that had none.
  const isCounted = named.every((cell, i) => cell === `X${String(i + 1)}`);
  return cells.map((cell) =>
    (isCounted ? cell : cell.replace(R_NAME, (_, dot) => (dot ? "-" : ""))).replace(AXIS_NAME, ""),
  );
}

/** A matrix is headed by numbers, its positions, after a corner cell that is not one. */
export const matrixHeader: HeaderScore = (cells, below) => {
  const positions = positionsIn(cells);
  const [first, count] = [positions.findIndex(looksNumeric), positions.filter(looksNumeric).length];
  const next = below.at(0)?.cells.filter(looksNumeric).length ?? 0;
  return count >= 2 && (first > 0 ? next >= count : next === count + 1) ? 1 + count / 1e6 : 0;
};

/** The corner may name things and their units: "gap (thou)", "x (mm) \ y (mm)", or just "mm". */
function readCorner<Quantity extends string>(corner: string, quantities: ColumnKinds<Quantity>) {
  const kinds = { ...POSITION_COLUMNS, ...quantities };
  const keys = Object.keys(quantities) as Quantity[];
  const units: Partial<Record<string, string>> = {};
  const cells = corner.replace(/[↓→]/g, "").split(/[\\/|;,]/);
  const parts = cells.flatMap((cell) => matchHeading<Quantity | "x" | "y">(cell, kinds) ?? []);
  for (const { key, unitText } of parts) units[key] = headingUnit(unitText, kinds[key]);
  const quantity =
    keys.find((key) => parts.some((part) => part.key === key)) ??
    quantitiesNamed(corner, quantities).at(-1);
  const { dimension } = quantities[keys[0]];
  const alone = unitNamed(corner.replace(/[()[\]]/g, ""), "length");
  // Under a name of the user's own, as "Feeler (thou)", the unit is that of the readings.
  const others = cells.filter((cell) => !matchHeading(cell, kinds));
  const bracketed = /[([]([^()[\]]+)[)\]]\s*$/.exec(others.at(-1) ?? "")?.[1];
  const unnamed = alone ?? (bracketed && unitNamed(bracketed, "length"));
  const value = (quantity && units[quantity]) ?? (dimension === "length" ? unnamed : undefined);
  return { quantity, dimension, alone, x: units.x ?? units.y, y: units.y ?? units.x, value };
}

export function matrixReadings<Quantity extends string>(
  sheet: Sheet,
  quantities: ColumnKinds<Quantity>,
  options: MeasurementOptions,
): Omit<Readings<Quantity>, "title"> {
  const cells = positionsIn(sheet.header.cells);
  const dotted = sheet.header.cells.findIndex((cell) => /^X\.\d/.test(cell));
  if (dotted >= 0)
    options.onNote?.(`read ${quoted(sheet.header.cells[dotted])} as R's name for ${cells[dotted]}`);
  const header: Row = {
    line: sheet.header.line,
    cells: looksNumeric(cells[0]) ? ["", ...cells] : cells,
  };
  const rows = sheet.rows.filter((row) => isData(row, { header, unitsLine: undefined }));
  const column = (
    index: number,
    heading: string,
    dimension: Dimension | undefined,
    unit?: string,
  ): Column => ({ index, heading, dimension, unit });
  const levelHeading = header.cells.map((cell) => matchHeading(cell, { level: LEVEL }));
  const levelIndex = levelHeading.findIndex((heading) => heading);
  const [first, last] = [
    header.cells.findIndex(looksNumeric),
    header.cells.findLastIndex(looksNumeric),
  ];
  // Readings that stand between others need a y, whatever is written over them.
  const holdsReadings = (index: number): boolean =>
    index > first &&
    index < last &&
    index !== levelIndex &&
    rows.some((row) => looksNumeric(cellOf(row, { index })));
  const across = header.cells.flatMap((cell, index) =>
    looksNumeric(cell) || holdsReadings(index) ? [index] : [],
  );
  checkCount(rows.length * across.length, READINGS);
  const corner = column(across[0] - 1, "", undefined);
  const units = inCell(header, corner, () => readCorner(cellOf(header, corner), quantities));
  const style = numberStyle(
    [header, ...rows].flatMap((row) =>
      [corner.index, ...across].map((index) => cellOf(row, { index })),
    ),
    sheet.dialect.delimiter,
    options.decimal,
  );
  const levels =
    levelIndex < 0
      ? undefined
      : column(
          levelIndex,
          "level",
          "slope",
          headingUnit(levelHeading[levelIndex]?.unitText, LEVEL),
        );
  const dataAt = (isTurned: boolean) => {
    const [top, side] = isTurned ? (["x", "y"] as const) : (["y", "x"] as const);
    return {
      top: across.map((index) =>
        requiredAmountAt(header, column(index, top, "length", units[top]), style),
      ),
      side: rows.map((row) =>
        requiredAmountAt(row, column(corner.index, side, "length", units[side]), style),
      ),
    };
  };
  const bareUnit = options.lengthUnit ?? units.alone;
  const reach = (amounts: Amount[]): number =>
    Math.max(...extent([0, ...lengthsOf("", amounts, bareUnit).metres]).map(Math.abs));
  const liesOnPlank = ({ top, side }: ReturnType<typeof dataAt>): boolean =>
    reach(top) < 1.5 * plankOf(options).width || reach(top) < 2 * reach(side);
  // Only positions along the plank can run far past its width.
  const isTurned =
    !liesOnPlank(dataAt(false)) ||
    (/^\s*y\b/i.test(cellOf(header, corner)) && !liesOnPlank(dataAt(true)));
  if (isTurned) options.onNote?.("read with x across the top, and y down the side");
  const { top, side } = dataAt(isTurned);
  const readings = rows.flatMap((row, i) => {
    const level = levels && amountAt(row, levels, style);
    return across.map((index, j) => {
      const heading = `${isTurned ? "x" : "y"} = ${header.cells[index].trim()}`;
      const value = requiredAmountAt(
        row,
        column(index, heading, units.dimension, units.value),
        style,
      );
      const [x, y] = isTurned ? [top[j], side[i]] : [side[i], top[j]];
      return { line: row.line, column: { index, heading }, x, y, value, level };
    });
  });
  const unused = unusedColumns({ header, rows }, [
    corner,
    levels,
    ...across.map((index) => ({ index })),
  ]);
  noteUnused(unused, options);
  const inCorner = { where: "the corner", text: cellOf(header, corner) };
  const isCornerRead = [units.alone, units.value, units.x].some((unit) => unit !== undefined);
  const remarks = [...remarksOf(sheet, unused), ...(isCornerRead ? [] : [inCorner])];
  return { quantity: units.quantity, cornerUnit: units.alone, remarks, readings };
}
