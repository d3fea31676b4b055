// The text in the cells of a typed survey.

import { InputError } from "../../../analysis/model/input-error.ts";
import { parseQuantity } from "../../../analysis/model/quantity.ts";
import { INCH } from "../../../analysis/model/units.ts";
import { attempt } from "../../app/fault.ts";

/** The first row is the corner, each y and the level's heading. Each other starts with its x. */
export type Cells = string[][];

export const CORNERS = {
  "x (in) \\ gap (thou)": "Gaps, in thou",
  "x (in) \\ height (thou)": "Heights, in thou",
  "x (mm) \\ gap (mm)": "Gaps, in mm",
  "x (mm) \\ height (mm)": "Heights, in mm",
};
const LEVEL = "level (mm/m)";
const MAX_CELLS = 2500;

function sizesIn(corner: string): { position: number; reading: number } {
  return corner.includes("(mm)")
    ? { position: 0.001, reading: 0.001 }
    : { position: INCH, reading: INCH / 1000 };
}

export function blank(corner: string, length: number, width: number): Cells {
  const size = sizesIn(corner).position;
  const shown = (metres: number): string => String(Math.round((10 * metres) / size) / 10);
  const across = [0.5, 0.25, 0, -0.25, -0.5].map((share) => shown(share * width));
  const stations = [0.02, 0.26, 0.5, 0.74, 0.98].map((share) =>
    String(Math.round((share * length) / size)),
  );
  return [[corner, ...across, LEVEL], ...stations.map((x) => [x, ...across.map(() => ""), ""])];
}

/** The same readings at the same places, in another corner's units. A cell that names its unit stays. */
export function withCorner(cells: Cells, corner: string): Cells {
  const [from, to] = [cells[0][0], corner].map(sizesIn);
  const converted = (cell: string, kind: keyof typeof from): string => {
    const tried = attempt(() => parseQuantity(cell.replace(",", "."), "ratio"));
    if (tried.fault || from[kind] === to[kind]) return cell;
    return String(Number(((tried.value * from[kind]) / to[kind]).toPrecision(6)));
  };
  return cells
    .map((cellsOfRow, row) =>
      cellsOfRow.map((cell, column) =>
        column === cellsOfRow.length - 1
          ? cell
          : converted(cell, row === 0 || column === 0 ? "position" : "reading"),
      ),
    )
    .map((cellsOfRow, row) => (row === 0 ? cellsOfRow.with(0, corner) : cellsOfRow));
}

/** The first cell of these rows that is no number, or is missing. A reader of files might take it for a remark. */
export function strayCell(cells: Cells, rows: number[]): [row: number, column: number] | undefined {
  const last = cells[0].length - 1;
  const isStray = (row: number, column: number): boolean => {
    const text = cells[row][column].trim().replace(",", ".");
    if (row === 0 && (column === 0 || column === last)) return false;
    if (text === "")
      return column === 0 || (row > 0 && column < last && cells[0][column].trim() !== "");
    return !!attempt(() => parseQuantity(text, column === last ? "slope" : "length")).fault;
  };
  return rows
    .flatMap((row) => cells[row].map((_, column): [number, number] => [row, column]))
    .find((cell) => isStray(...cell));
}

export function withColumns(cells: Cells, count: number): Cells {
  return cells.map((row) => row.toSpliced(-1, 0, ...Array<string>(count).fill("")));
}

export function withStations(cells: Cells, count: number): Cells {
  return [...cells, ...Array.from({ length: count }, () => cells[0].map(() => ""))];
}

/** A table with its own headings takes the place of the grid. Its corner may say what the readings are. */
function asGrid([[said, ...across], ...rows]: Cells, corner: string): Cells {
  const words = [/gap|height/, /thou|mm/].map((word) => word.exec(said.toLowerCase())?.[0]);
  const named = Object.keys(CORNERS).find((each) => each.endsWith(`${words.join(" (")})`));
  const hasLevel = /level/i.test(across.at(-1) ?? "");
  const header = [named ?? corner, ...across, ...(hasLevel ? [] : [LEVEL])];
  return [header, ...rows.map((row) => header.map((_, column) => row.at(column) ?? ""))];
}

/** A spreadsheet's block, from a cell on. The grid grows to take it. `note` says what was done. */
export function withBlock(
  cells: Cells,
  text: string,
  row: number,
  column: number,
): { cells: Cells; note: string } {
  const block = text
    .replace(/[\r\n]+$/, "")
    .split(/\r\n?|\n/)
    .map((line) => line.split("\t").map((cell) => cell.trim()));
  const width = block.reduce((most, { length }) => Math.max(most, length), 0);
  if (width * block.length > MAX_CELLS)
    throw new InputError("That is too much for this grid. Paste it under “Your readings”");
  const size = `${String(block.length)} by ${String(width)} cells`;
  const [said, firstY = ""] = block[0];
  if (block.length > 1 && !/^[-−+.\d]/.test(said) && /\d/.test(firstY)) {
    const grid = asGrid(block, cells[0][0]);
    const taken = CORNERS[grid[0][0] as keyof typeof CORNERS].toLowerCase();
    return { cells: grid, note: `Pasted ${size} as the whole grid, to be read as ${taken}.` };
  }
  const room = cells[0].length - column;
  const isWider = width > room || (row === 0 && width === room);
  const grown = withStations(
    withColumns(cells, isWider ? width - room + 1 : 0),
    Math.max(0, row + block.length - cells.length),
  );
  const filled = grown.map((cellsOfRow, i) =>
    cellsOfRow.map((cell, j) =>
      i < row || j < column ? cell : (block.at(i - row)?.at(j - column) ?? cell),
    ),
  );
  const isLevelled = !isWider && width === room && width > 1;
  return {
    cells: filled,
    note: `Pasted ${size}${isLevelled ? ", the last column as levels" : ""}.`,
  };
}
