// Several charts as one, whose words and table cover every panel.

import { distinctBy } from "../../maths/lists.ts";
import type { AnyChart, Chart, Dataset } from "../chart.ts";
import { panelLetter } from "./grid.ts";

/** One table under another, with each row's letter, and a column for every field of any. */
function stacked(tables: readonly Dataset[]): Dataset {
  const all = tables.flatMap(({ columns }) => columns);
  const columns = distinctBy(all, "field");
  const places = tables.map((table) =>
    columns.map(({ field }) => table.columns.findIndex((own) => own.field === field)),
  );
  return {
    columns: [{ field: "panel", label: "Panel" }, ...columns],
    count: tables.reduce((sum, { count }) => sum + count, 0),
    row(index) {
      let [panel, row] = [0, index];
      while (row >= tables[panel].count) row -= tables[panel++].count;
      const cells = tables[panel].row(row);
      return [panelLetter(panel), ...places[panel].map((at) => (at < 0 ? null : cells[at]))];
    },
  };
}

/** A sentence that is true of only some panels says which. */
function methodsOf(panels: readonly Chart[]): string[] {
  return [...new Set(panels.flatMap(({ methods }) => methods))].map((sentence) => {
    const letters = panels.flatMap(({ methods }, i) =>
      methods.includes(sentence) ? [panelLetter(i)] : [],
    );
    return letters.length === panels.length ? sentence : `(${letters.join(", ")}) ${sentence}`;
  });
}

export function gridChart(panels: readonly Chart[], mostColumns: number): AnyChart {
  if (panels.length === 1) return panels[0];
  const columns = Math.min(mostColumns, panels.length);
  const lettered = (words: (panel: Chart) => string): string =>
    panels.map((panel, i) => `(${panelLetter(i)}) ${words(panel)}`).join(" ");
  return {
    title: `A figure of ${String(panels.length)} panels`,
    finding: (units) => lettered((panel) => panel.finding(units)),
    caption: (units) => lettered((panel) => panel.caption(units)),
    methods: methodsOf(panels),
    dataset: stacked(panels.map(({ dataset }) => dataset)),
    panels,
    columns,
  };
}
