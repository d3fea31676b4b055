// A grid to type or paste readings into. It is read as a matrix, by the same reader as a file.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { InputError } from "../../../analysis/model/input-error.ts";
import type { Table } from "../../../analysis/model/table.ts";
import { capitalised } from "../../../analysis/plot/captions/text.ts";
import { faultOf } from "../../app/fault.ts";
import { units } from "../../app/preferences.ts";
import { draft } from "../../app/store/drafts.ts";
import { Select } from "../../controls/choices.tsx";
import {
  blank,
  type Cells,
  CORNERS,
  strayCell,
  withBlock,
  withColumns,
  withCorner,
  withStations,
} from "./grid-cells.ts";

const typedCells = draft<Cells>("table", "readings");

interface TypedGridProps {
  length: number;
  width: number;
  /** `corrected` is what these cells gave before they were last edited. */
  take: (text: string, corrected?: Table) => Table;
}

interface Outcome {
  text: string;
  isFault?: boolean;
  /** The label of the cell at fault. */
  cell?: string;
}

/** The reader's advice is for a file and a command. */
function forTheGrid(problem: string): string {
  return problem
    .replace(/set the plank with --table or --\w+/, "set the plank's size under “The table”")
    .replace(/[.;,] [^.;]*--\w.*/s, "");
}

export function TypedGrid({ length, width, take }: TypedGridProps): JSX.Element {
  const taken = useRef<Table | undefined>(undefined);
  const grid = useRef<HTMLTableElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();
  const cells =
    typedCells.value ??
    blank(Object.keys(CORNERS)[units.value === "metric" ? 2 : 0], length, width);
  const change = (next: Cells, note?: string): void => {
    typedCells.value = next;
    setOutcome(note === undefined ? undefined : { text: note });
  };
  const [header, ...rows] = cells;
  const last = header.length - 1;
  const labelOf = (row: number, column: number): string => {
    const name = column === 0 ? "x" : column === last ? "level" : `reading ${String(column)}`;
    return row === 0 ? `y of ${name}` : `Station ${String(row)}, ${name}`;
  };
  const refuse = (problem: string, cell?: string): void => {
    const text = `${capitalised([cell, forTheGrid(problem)].filter(Boolean).join(": "))}.`;
    setOutcome({ text, cell, isFault: true });
    grid.current?.querySelector<HTMLElement>(`[aria-label="${cell ?? ""}"]`)?.focus();
  };
  const use = (): void => {
    const isFilled = (cell: string): boolean => cell.trim() !== "";
    const unheaded = header.findIndex(
      (y, column) => !isFilled(y) && rows.some((row) => isFilled(row[column])),
    );
    const used = cells.flatMap((row, i) => (i === 0 || row.slice(1).some(isFilled) ? [i] : []));
    const stray = strayCell(cells, used);
    if (stray)
      refuse(
        isFilled(cells[stray[0]][stray[1]]) ? "expected a number" : "it is missing",
        labelOf(...stray),
      );
    else if (unheaded >= 0) refuse("say where this column was read", labelOf(0, unheaded));
    else if (used.length === 1) refuse("type a reading first", labelOf(1, 1));
    else read(used);
  };
  const read = (used: number[]): void => {
    try {
      taken.current = take(used.map((i) => cells[i].join("\t")).join("\n"), taken.current);
      setOutcome(undefined);
    } catch (error) {
      const at = error instanceof InputError ? error.cell : undefined;
      if (at) refuse(at.problem, labelOf(used[at.line - 1], at.column - 1));
      else refuse(faultOf(error).problem);
    }
  };
  const onPaste = (event: ClipboardEvent, row: number, column: number): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    try {
      const pasted = withBlock(cells, text, row, column);
      change(pasted.cells, pasted.note);
    } catch (error) {
      refuse(faultOf(error).problem);
    }
  };
  const entry = (row: number, column: number): JSX.Element => (
    <input
      type="text"
      aria-label={labelOf(row, column)}
      aria-invalid={outcome?.cell === labelOf(row, column)}
      value={cells[row][column]}
      onInput={({ currentTarget: { value } }) =>
        change(cells.with(row, cells[row].with(column, value)))
      }
      onPaste={(event) => onPaste(event, row, column)}
    />
  );
  return (
    <>
      <Select
        label="Readings are"
        value={header[0]}
        choices={CORNERS as Record<string, string>}
        onChange={(corner) => change(withCorner(cells, corner))}
      />
      <div class="scroller">
        <table class="typed-grid" ref={grid}>
          <thead>
            <tr>
              {header.map((title, column) => (
                <th key={column} scope="col">
                  {column === 0 && `x \\ y (${title.includes("(mm)") ? "mm" : "in"})`}
                  {column === last && capitalised(title)}
                  {column > 0 && column < last && entry(0, column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <tr key={i}>
                {row.map((_, column) => (
                  <td key={column}>{entry(i + 1, column)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="toolbar">
        <button onClick={() => change(withStations(cells, 1))}>Add a station</button>
        <button onClick={() => change(withColumns(cells, 1))}>Add a column</button>
        <button onClick={use}>Use these readings</button>
      </div>
      <p class={outcome?.isFault ? "problem" : "hint"} role="status">
        {outcome?.text ??
          "y is positive to the shooter's left. Empty stations are ignored. You can paste a block from a spreadsheet."}
      </p>
    </>
  );
}
