import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { groupDigits } from "../../analysis/maths/decimal.ts";
import type { DataColumn, Dataset } from "../../analysis/plot/chart.ts";
import { withUnit } from "../../analysis/plot/captions/text.ts";
import type { Cell } from "../../analysis/model/shot/result.ts";
import { showNumber, shownUnit } from "../../analysis/model/quantity.ts";
import { units } from "../app/preferences.ts";

const PAGE_ROWS = 100;

function shown(cell: Cell, { dimension = "ratio" }: DataColumn): string {
  if (typeof cell !== "number") return String(cell ?? "–");
  return Number.isFinite(cell) ? showNumber(cell / shownUnit(dimension, units.value).size, 6) : "–";
}

/** A chart's numbers, a page at a time. */
export function DatasetView({ dataset, title }: { dataset: Dataset; title: string }): JSX.Element {
  const [wanted, setWanted] = useState(0);
  const first = wanted < dataset.count ? wanted : 0;
  const count = Math.min(PAGE_ROWS, dataset.count - first);
  return (
    <>
      <div class="scroller" tabIndex={0} role="region" aria-label={`Data for: ${title}`}>
        <table class="numbers">
          <thead>
            <tr>
              {dataset.columns.map(({ field, label, dimension = "ratio" }) => (
                <th key={field} scope="col">
                  {withUnit(label, dimension, units.value)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Array.from({ length: count }, (_, i) => (
              <tr key={i}>
                {dataset.row(first + i).map((cell, column) => (
                  <td key={column}>{shown(cell, dataset.columns[column])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {dataset.count > PAGE_ROWS && (
        <div class="status">
          <span>
            Rows {groupDigits(first + 1)} to {groupDigits(first + count)} of{" "}
            {groupDigits(dataset.count)}
          </span>
          <button disabled={first === 0} onClick={() => setWanted(first - PAGE_ROWS)}>
            Previous
          </button>
          <button
            disabled={first + count === dataset.count}
            onClick={() => setWanted(first + PAGE_ROWS)}
          >
            Next
          </button>
        </div>
      )}
    </>
  );
}
