// The top of a file, with a choice over each column of what it holds.

import type { JSX } from "preact";
import type { Preview } from "../../analysis/tables/sheet/sheet.ts";

type Choices = Record<string, string>;

interface ColumnPickerProps {
  preview: Preview;
  chosen: Choices;
  onChange: (chosen: Choices) => void;
}

const MAX_COLUMNS = 100;
const UNANSWERED = "?";
const IN_MILLISECONDS = "t (ms)";

const withoutUnit = (name: string): string => (name === IN_MILLISECONDS ? "t" : name);

export function ColumnPicker({ preview, chosen, onChange }: ColumnPickerProps): JSX.Element {
  const { headings, rows, names, typo } = preview;
  const offered = preview.offered.flatMap((name) =>
    name === "t" ? [name, IN_MILLISECONDS] : name,
  );
  /** A heading serves other files too, whose columns may be in another order. */
  const columnAt = (index: number): string => {
    const heading = headings[index];
    const isItsOwn = headings.filter((other) => other === heading).length === 1;
    return isItsOwn && !/^(column )?\d*$/.test(heading) ? heading : String(index + 1);
  };
  const choose = (index: number, name: string): void => {
    const was = names[index] ?? (typo?.index === index ? typo.name : undefined);
    const others = Object.entries(chosen).filter(
      ([other, column]) => withoutUnit(other) !== withoutUnit(name) && column !== columnAt(index),
    );
    const isDisplaced = was !== undefined && was !== withoutUnit(name);
    onChange({
      ...Object.fromEntries(others),
      ...(isDisplaced && { [was]: "" }),
      ...(name !== "" && { [name]: columnAt(index) }),
    });
  };
  const nameAt = (index: number): string =>
    Object.keys(chosen).find((name) => chosen[name] === columnAt(index)) ??
    names[index] ??
    (typo?.index === index ? UNANSWERED : "");
  const shown = headings.slice(0, MAX_COLUMNS);
  return (
    <div class="scroller column-picker">
      <table>
        <thead>
          <tr>
            {shown.map((heading, index) => (
              <th key={index} scope="col">
                <label>
                  {heading || `column ${String(index + 1)}`}
                  <select
                    value={nameAt(index)}
                    onChange={(event) => choose(index, event.currentTarget.value)}
                  >
                    {typo?.index === index && <option disabled>{UNANSWERED}</option>}
                    <option value="">Not used</option>
                    {offered.map((name) => (
                      <option key={name}>{name}</option>
                    ))}
                  </select>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {shown.map((_, index) => (
                <td key={index}>{cells.at(index)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
