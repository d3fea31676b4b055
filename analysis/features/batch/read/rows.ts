// The rows of a batch file as shots. Its columns are named as options, or as output names them.

import { TABLE_NAMES, TABLES, WAX_NAMES } from "../../../model/equipment/presets.ts";
import { equipmentOf, type Equipment } from "../../../model/equipment/equipment.ts";
import { InputError, messageOf, quoted } from "../../../model/input-error.ts";
import { resultFieldsOf } from "../../../model/derived/planning.ts";
import { columnsOf, type Columns } from "../../../model/shot/columns.ts";
import {
  PARAMETER_INPUTS,
  type Input,
  type InputKey,
  type InputName,
} from "../../../model/shot/records/inputs.ts";
import { parseChoice } from "../../../model/shot/options.ts";
import { RESULT_FIELDS } from "../../../model/shot/result.ts";
import type { Setup } from "../../../model/shot/setup.ts";
import { setRow, type Batch, type BatchRow } from "../batch.ts";
import {
  amountAt,
  amountInSI,
  cellOf,
  faultAt,
  inCell,
  isData,
  layOut,
  showLines,
  type Column,
  type Layout,
} from "../../../tables/sheet/columns.ts";
import type { Row } from "../../../tables/sheet/dialect.ts";
import type { ColumnKinds } from "../../../tables/sheet/heading.ts";
import { SAVED_ROWS, type RowLimit } from "../../../tables/limits.ts";
import { isErrorValue, isMissing } from "../../../tables/sheet/numbers.ts";
import { readSheet, type Sheet } from "../../../tables/sheet/sheet.ts";
import { idleColumnNotes } from "./idle.ts";
import { settleUnits } from "./units.ts";
import type { MeasurementOptions } from "../../../tables/read/lengths.ts";
import { plainRowReader } from "./plain-rows.ts";

export type BatchKey = InputKey | "wax" | "table";
export type BatchLayout = Layout<BatchKey>;

function inputsOf({ constants }: Setup): Input[] {
  return [...constants, ...Object.values(PARAMETER_INPUTS)];
}

/** Finds the header and the columns in a file, or in its start. */
export function openBatchSheet(
  contents: Uint8Array | string,
  setup: Setup,
  options: MeasurementOptions,
  isWhole = true,
  limit?: RowLimit,
): Sheet & { layout: BatchLayout } {
  const inputs = inputsOf(setup).map(({ key, symbol, dimension }) => [
    key,
    { names: [symbol.toLowerCase().replace(/_+/g, " ").trim()], dimension },
  ]);
  const kinds = {
    ...Object.fromEntries(inputs),
    wax: { names: ["wax"] },
    table: { names: ["table"] },
  } as ColumnKinds<BatchKey>;
  const expected = "columns named as options, such as crown, mu or offset (mm)";
  const isEnough = (keys: BatchKey[]): boolean => keys.length > 0;
  const sheet = readSheet(contents, { kinds, isEnough, expected, limit }, options, isWhole);
  const layout = layOut(sheet, kinds, options);
  const labels = labelColumns(layout, setup).map(([index, heading]) => ({ index, heading }));
  settleUnits(sheet, layout, kinds, labels, options);
  return { ...sheet, layout };
}

/** Inputs that stand in for each other, so that a row needs only one. */
const ALTERNATIVES: readonly (readonly BatchKey[])[] = [
  ["short", "distance", "speed"],
  ["mu", "wax"],
  ["length", "table"],
  ["width", "table"],
];

/** The rows in which one column was left empty: how many, and the lines of the first few. */
export interface Blanks {
  key: BatchKey;
  heading: string;
  count: number;
  lines: number[];
}

function blanksIn(rows: readonly Row[], { columns }: BatchLayout): Blanks[] {
  return (Object.entries(columns) as [BatchKey, Column][]).map(([key, column]) => {
    const others = ALTERNATIVES.filter((keys) => keys.includes(key)).flat();
    const sources = [column, ...others.flatMap((other) => columns[other] ?? [])];
    const blank = rows.filter((row) => sources.every((each) => isMissing(cellOf(row, each))));
    const lines = blank.slice(0, 3).map(({ line }) => line);
    return { key, heading: column.heading, count: blank.length, lines };
  });
}

export function addBlanks(earlier: readonly Blanks[] | undefined, later: Blanks[]): Blanks[] {
  return (
    earlier?.map(({ count, lines, ...column }, i) => ({
      ...column,
      count: count + later[i].count,
      lines: [...lines, ...later[i].lines].slice(0, 3),
    })) ?? later
  );
}

export function blankNotes(blanks: readonly Blanks[]): string[] {
  return blanks
    .filter(({ count }) => count > 0)
    .map(
      ({ heading, lines, count }) =>
        `${quoted(heading)} is empty on ${showLines(lines, count)}, so the option's value or the default is used`,
    );
}

export function isResultHeading(
  heading: string,
  fields: readonly string[] = RESULT_FIELDS,
): boolean {
  return fields.some((field) => field.toLowerCase() === heading.trim().toLowerCase());
}

/** In a file that was itself an output, speed_m_s beside a distance or a short is only a result. */
function isOnlyAResult(
  name: InputName,
  values: BatchRow,
  { header, columns }: BatchLayout,
): boolean {
  if (name !== "speed" || (values.short ?? values.distance) === undefined) return false;
  return (
    isResultHeading(columns.speed?.heading ?? "") &&
    header.cells.some((cell) => cell.trim().toLowerCase() === "drift_m")
  );
}

function choiceAt<T extends string>(
  row: Row,
  column: Column | undefined,
  choices: readonly T[],
): T | undefined {
  if (!column || isMissing(cellOf(row, column))) return undefined;
  return inCell(row, column, () => parseChoice(cellOf(row, column), choices));
}

function valuesOf(
  row: Row,
  layout: BatchLayout,
  inputs: readonly Input[],
  equipment: Equipment,
): BatchRow {
  // To a tracker #N/A is a gap, but here a failed look-up would take the default.
  for (const column of Object.values(layout.columns))
    if (column && isErrorValue(cellOf(row, column)))
      throw faultAt(row, column, `expected a value, not ${quoted(cellOf(row, column))}`);
  const table = choiceAt(row, layout.columns.table, TABLE_NAMES);
  if (table && equipmentOf({ table }).noun !== equipment.noun)
    throw new InputError(
      `line ${String(row.line)}: a batch cannot mix planks and courts; for a court, give --table court`,
    );
  const values: BatchRow = table
    ? { length: TABLES[table].length, width: TABLES[table].width }
    : {};
  for (const { name, key } of inputs) {
    const column = layout.columns[key];
    const amount = column && amountAt(row, column, layout.style);
    if (amount && !isOnlyAResult(name, values, layout)) values[name] = amountInSI(amount, column);
  }
  // Beside a value of mu, the name of a wax is only a label.
  const wax = values.mu === undefined ? choiceAt(row, layout.columns.wax, WAX_NAMES) : undefined;
  if (wax) values.mu = equipment.waxes[wax];
  return values;
}

function inputsIn(layout: BatchLayout, setup: Setup): Input[] {
  return inputsOf(setup).filter(({ key }) => layout.columns[key]);
}

/** Gives a function that checks a row, writes it into `shots`, and gives what it sets for itself. */
function rowReader(
  layout: BatchLayout,
  setup: Setup,
  shots: Columns,
): (row: Row, at: number) => BatchRow {
  const inputs = inputsIn(layout, setup);
  return (row, at) => {
    const values = valuesOf(row, layout, inputs, setup.equipment);
    try {
      setRow(shots, at, values, setup);
      return values;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const column =
        layout.columns[inputs.find(({ option }) => option === error.option)?.key ?? "table"];
      throw column
        ? faultAt(row, column, (units) => error.problemIn[units])
        : new InputError((units) => `line ${String(row.line)}: ${messageOf(error, units)}`);
    }
  };
}

export interface RowsRead {
  shots: Columns;
  blanks: Blanks[];
  /** What each row sets for itself. Empty unless it was asked for. */
  given: BatchRow[];
}

export function readRows(
  rows: readonly Row[],
  layout: BatchLayout,
  setup: Setup,
  keepsRows: boolean,
): RowsRead {
  const shots = columnsOf(setup, rows.length);
  const read = rowReader(layout, setup, shots);
  if (keepsRows) return { shots, given: rows.map(read), blanks: blanksIn(rows, layout) };
  const readPlain = plainRowReader(layout, inputsIn(layout, setup), setup, shots);
  const others = rows.filter((row, at) => !readPlain(row, at) && read(row, at));
  return { shots, given: [], blanks: blanksIn(others, layout) };
}

/** The headings that name neither an input nor a result, by their place. */
export function labelColumns(
  { header, columns }: BatchLayout,
  setup: Setup,
): [index: number, heading: string][] {
  const used = Object.values(columns).map((column) => column?.index);
  return [...header.cells.entries()].filter(
    ([index, cell]) =>
      !used.includes(index) && cell.trim() !== "" && !isResultHeading(cell, resultFieldsOf(setup)),
  );
}

/** The columns that pass through, by heading. Undefined if there are none. */
export function labelsOf(
  rows: readonly Row[],
  layout: BatchLayout,
  setup: Setup,
): Record<string, string[]> | undefined {
  const labels = labelColumns(layout, setup).map(([index, heading], i, all): [string, string[]] => [
    all.findIndex(([, other]) => other.trim() === heading.trim()) === i
      ? heading.trim()
      : `${heading.trim()} (column ${String(index + 1)})`,
    rows.map(({ cells }) => cells.at(index) ?? ""),
  ]);
  return labels.length > 0 ? Object.fromEntries(labels) : undefined;
}

export function readBatch(
  contents: Uint8Array | string,
  setup: Setup,
  options: MeasurementOptions,
): Pick<Batch, "rows" | "labels"> {
  const { rows, layout } = openBatchSheet(contents, setup, options, true, SAVED_ROWS);
  const data = rows.filter((row) => isData(row, layout));
  const { given, blanks } = readRows(data, layout, setup, true);
  for (const note of [...idleColumnNotes(layout, setup), ...blankNotes(blanks)])
    options.onNote?.(note);
  const labels = labelsOf(data, layout, setup);
  return { rows: given, ...(labels && { labels }) };
}
