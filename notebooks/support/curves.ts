// A chart of a notebook's own numbers, where no named figure shows them.

import type { Chart } from "shufflelab";

export interface Curves {
  title: string;
  caption: string;
  xLabel: string;
  yLabel: string;
  x: readonly number[];
  /** A value for each x, by the curve's name. NaN leaves a gap. */
  y: Record<string, readonly number[]>;
  isLogY?: boolean;
}

const DASHES = ["solid", "dash", "dot", "dashdot"] as const;

export function curves({ title, caption, xLabel, yLabel, x, y, isLogY }: Curves): Chart {
  const named = Object.entries(y);
  return {
    title,
    finding: () => caption,
    caption: () => caption,
    methods: [],
    dataset: {
      columns: [xLabel, ...Object.keys(y)].map((label) => ({ field: label, label })),
      count: x.length,
      row: (index) => [x[index], ...named.map(([, values]) => values[index])],
    },
    draw({ palette, fontSize }) {
      const axis = (text: string) => ({
        title: { text, standoff: fontSize, font: { size: fontSize } },
        showline: true,
        linecolor: palette.faint,
        gridcolor: palette.grid,
        zerolinecolor: palette.faint,
      });
      // The engine and the laws look as they do in the named figures.
      const looks: Partial<Record<string, object>> = {
        Engine: { line: { color: palette.ink } },
        "Closed form": { line: { color: palette.red, dash: "dash" } },
        "Bessel law": { line: { color: palette.blue, width: 6 }, opacity: 0.25 },
        "Exact law": { line: { color: palette.maple, width: 6 }, opacity: 0.6 },
      };
      const log = { type: "log", exponentformat: "power" } as const;
      return {
        data: named.map(([name, values], i) => ({
          type: "scatter",
          mode: "lines",
          name,
          showlegend: true,
          x: [...x],
          y: [...values],
          line: {
            color: palette.series[i % palette.series.length],
            dash: DASHES[i % DASHES.length],
          },
          ...looks[name],
        })),
        layout: {
          height: 23 * fontSize,
          xaxis: axis(xLabel),
          yaxis: { ...axis(yLabel), ...(isLogY && log) },
        },
      };
    },
  };
}
