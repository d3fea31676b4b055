// A sweep that has already been run, as a plot. The named curves and maps are drawn this way.

import { powersOf } from "../../../model/formula/powers.ts";
import type { Output } from "../../../model/shot/records/outputs.ts";
import type { SweepResult } from "../sweep.ts";
import { ascending } from "../../../plot/sampling.ts";
import { inputsAt, sweptInputs } from "../facts.ts";
import { outputAt } from "../output.ts";
import type { Plotted, Series } from "./plot.ts";

export function outputSeries(sweep: SweepResult, output: Output): Series {
  return { formula: output.symbol, output, at: (row) => outputAt(sweep, output, row) };
}

export function inputSeries(sweep: SweepResult, index: number): Series {
  const input = sweptInputs(sweep)[index];
  const output = { ...input, powers: powersOf(input.dimension) };
  return { formula: input.symbol, output, at: (row) => inputsAt(sweep, row)[index] };
}

/** Of one or two axes: the last runs across. Only `most` values of each are ever read. */
export function sweepPlot(
  sweep: SweepResult,
  most: number,
  {
    y,
    z,
    curves = [],
    options,
  }: Pick<Plotted, "y" | "z"> & { curves?: Series[]; options?: Partial<Plotted["options"]> },
): Plotted {
  const { axes } = sweep;
  const along = axes.length - 1;
  const x = inputSeries(sweep, along);
  const across = ascending(axes[along].values, most);
  const family =
    along === 0 ? [0] : z ? ascending(axes[0].values, most) : [...axes[0].values.keys()];
  const log = (["x", "y"] as const).filter((direction) => {
    const axis = direction === "x" ? axes[along] : z && axes[0];
    return axis?.log && axis.values[0] > 0;
  });
  return {
    ...{ sweep, x, y, z, along, offLogAxis: 0, points: [] },
    members: family.map((member) => across.map((i) => member * axes[along].values.length + i)),
    curves: curves.map((curve) => ({ ...curve, isCommon: false })),
    options: {
      ...{ x: x.formula, y: y.formula, ...(z && { z: z.formula }) },
      ...(log.length > 0 && { log }),
      ...(curves.length > 0 && { curves: curves.map(({ formula }) => ({ formula })) }),
      ...options,
    },
  };
}
