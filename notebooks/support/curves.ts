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

/** The simulation and the laws look as they do in the named figures. */
const LOOKS: Partial<Record<string, object>> = {
  Engine: { method: "engine" },
  "Closed form": { method: "closedForm" },
  "Bessel law": { method: "bessel" },
  "Exact law": { colour: "maple", width: 3.2, opacity: 0.6 },
};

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
    marks: () => ({
      x: { field: xLabel },
      y: { label: yLabel, log: isLogY, zero: "line" },
      shape: "usual",
      marks: named.map(([name, values]) => ({
        mark: "line",
        name,
        y: values,
        ...(LOOKS[name] ?? { member: name }),
      })),
    }),
  };
}
