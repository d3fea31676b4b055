// A grid to type readings into. It is read as a matrix, by the same reader as a file.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { InputError } from "../../../analysis/model/input-error.ts";
import type { Table } from "../../../analysis/model/table.ts";
import { INCH } from "../../../analysis/model/units.ts";
import { units } from "../../app/preferences.ts";
import { draft } from "../../app/store/drafts.ts";
import { Action } from "../../controls/action.tsx";
import { Select } from "../../controls/choices.tsx";

/** The first row is the corner, each y and the level's heading. Each other starts with its x. */
type Cells = string[][];

const typedCells = draft<Cells>("table", "readings");
const CORNERS = {
  "x (in) \\ gap (thou)": "Gaps, in thou",
  "x (in) \\ height (thou)": "Heights, in thou",
  "x (mm) \\ gap (mm)": "Gaps, in mm",
  "x (mm) \\ height (mm)": "Heights, in mm",
};

const positionSize = (corner: string): number => (corner.includes("(mm)") ? 0.001 : INCH);

/** The stations and the columns stay at their places on the plank. */
function withCorner(cells: Cells, corner: string): Cells {
  const ratio = positionSize(cells[0][0]) / positionSize(corner);
  const moved = (cell: string): string =>
    Number(cell) ? String(Number((Number(cell) * ratio).toPrecision(6))) : cell;
  const [[, ...across], ...rows] = cells;
  return [[corner, ...across.map(moved)], ...rows.map((row) => row.with(0, moved(row[0])))];
}

function blank(corner: string, length: number, width: number): Cells {
  const size = positionSize(corner);
  const shown = (metres: number): string => String(Math.round((10 * metres) / size) / 10);
  const across = [0.5, 0.25, 0, -0.25, -0.5].map((share) => shown(share * width));
  const stations = [0.02, 0.26, 0.5, 0.74, 0.98].map((share) =>
    String(Math.round((share * length) / size)),
  );
  return [
    [corner, ...across, "level (mm/m)"],
    ...stations.map((x) => [x, ...across.map(() => ""), ""]),
  ];
}

interface TypedGridProps {
  length: number;
  width: number;
  /** `corrected` is what these cells gave before they were last edited. */
  take: (text: string, corrected?: Table) => Table;
}

export function TypedGrid({ length, width, take }: TypedGridProps): JSX.Element {
  const taken = useRef<Table | undefined>(undefined);
  const cells =
    typedCells.value ??
    blank(Object.keys(CORNERS)[units.value === "metric" ? 2 : 0], length, width);
  const change = (next: Cells): void => {
    typedCells.value = next;
  };
  const [header, ...rows] = cells;
  const set = (row: number, column: number, text: string): void =>
    change(cells.with(row, cells[row].with(column, text)));
  const entry = (row: number, column: number, label: string): JSX.Element => (
    <input
      type="text"
      aria-label={label}
      value={cells[row][column]}
      onInput={(event) => set(row, column, event.currentTarget.value)}
    />
  );
  const last = header.length - 1;
  const isEmpty = (row: string[]): boolean => row.slice(1).every((cell) => cell.trim() === "");
  const nameOf = (column: number): string =>
    column === 0 ? "x" : column === last ? "level" : `reading ${String(column)}`;
  const use = (): void => {
    const isFilled = (column: number): boolean => rows.some((row) => row[column].trim() !== "");
    const unheaded = header.findIndex((y, column) => y.trim() === "" && isFilled(column));
    if (unheaded >= 0)
      throw new InputError(`Give the y of ${nameOf(unheaded)}, at the top of its column.`);
    const lines = [header, ...rows.filter((row) => !isEmpty(row))].map((row) => row.join("\t"));
    taken.current = take(lines.join("\n"), taken.current);
  };
  return (
    <>
      <Select
        label="Readings are"
        value={header[0]}
        choices={CORNERS as Record<string, string>}
        onChange={(corner) => change(withCorner(cells, corner))}
      />
      <div class="scroller">
        <table class="typed-grid">
          <thead>
            <tr>
              {header.map((_, column) => (
                <th key={column} scope="col">
                  {column === 0 && "x \\ y"}
                  {column === last && "Level (mm/m)"}
                  {column > 0 && column < last && entry(0, column, `y of ${nameOf(column)}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <tr key={i}>
                {row.map((_, column) => (
                  <td key={column}>
                    {entry(i + 1, column, `Station ${String(i + 1)}, ${nameOf(column)}`)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="toolbar">
        <button onClick={() => change([...cells, header.map(() => "")])}>Add a station</button>
        <button onClick={() => change(cells.map((row) => row.toSpliced(last, 0, "")))}>
          Add a column
        </button>
        <Action run={use}>Use these readings</Action>
      </div>
      <p class="hint">y is positive to the shooter&apos;s left. Empty stations are ignored.</p>
    </>
  );
}
