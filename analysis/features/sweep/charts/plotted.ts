// A sweep that has been run, as the rows of a plot.

import { bandEnds } from "../../../model/derived/planning.ts";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { listed } from "../../../model/input-error.ts";
import { showCount, showQuantity } from "../../../model/quantity.ts";
import { isParameterName } from "../../../model/shot/records/inputs.ts";
import type { Output } from "../../../model/shot/records/outputs.ts";
import { cellsOf } from "../../../model/shot/result.ts";
import type { UnitSystem } from "../../../model/units.ts";
import {
  capitalised,
  inSentence,
  leftLabel,
  parameterColumn,
  setting,
} from "../../../plot/captions/text.ts";
import type { Member, Plotted, Series, Source } from "../../../plot/rows/plot.ts";
import { ascending } from "../../../plot/sampling.ts";
import {
  inputsAt,
  leftThePlank,
  sweepConditions,
  sweepMethods,
  sweptInputs,
  type Swept,
} from "../facts.ts";
import { gapLabel, hasNoEnd, outputAt, whyNotAt } from "../output.ts";
import type { SweepResult } from "../sweep.ts";

export function outputSeries(sweep: SweepResult, output: Output): Series {
  const at = (row: number): number => outputAt(sweep, output, row);
  return { formula: output.symbol, output, at, band: bandOf(sweep, output) };
}

/** Undefined unless the sweep was run with a band. */
export function bandOf({ results }: SweepResult, output: Output): Series["band"] {
  const ends = bandEnds(output).filter(({ field }) => field in results);
  return ends.length > 0
    ? ends.map(
        ({ field }) =>
          (row: number) =>
            results[field][row],
      )
    : undefined;
}

export function inputSeries(sweep: SweepResult, index: number): Series {
  const input = sweptInputs(sweep)[index];

  return { formula: input.symbol, output: input, at: (row) => inputsAt(sweep, row)[index] };
}

export function sweptText(sweep: Swept, units: UnitSystem): string {
  const each = sweptInputs(sweep).map((input, i) => {
    const { values } = sweep.axes[i];
    const show = (value: number): string => showQuantity(value, input.dimension, units);
    const sorted = values.toSorted((a, b) => a - b);
    return values.length > 8
      ? `${inSentence(input)} from ${show(sorted[0])} to ${show(sorted[sorted.length - 1])}`
      : `${inSentence(input)} ${listed(values.map(show), "and")}`;
  });
  return each.join("; ");
}

/** `output` is what is plotted. */
export function sweepSource(sweep: SweepResult, output: Output): Source {
  const left = leftLabel(sweep.shot);
  const fate = cellsOf(sweep.results, "fate");
  return {
    count: sweep.shots,
    noun: "shot",
    keys: sweptInputs(sweep).map((input, i) => ({
      ...parameterColumn(input),
      at: (row) => inputsAt(sweep, row)[i],
    })),
    last: [{ field: "fate", label: "Fate", at: fate }],
    origin: (units) => `${showCount(sweep.shots, "simulated shot")}: ${sweptText(sweep, units)}`,
    conditions: (units) => `${leftThePlank(sweep)} ${sweepConditions(sweep, units)}`.trim(),
    methods(plotted) {
      const formulas = [plotted, ...Object.values(sweep.column ?? {})].join();
      return sweepMethods(
        { ...sweep, column: { formulas } },
        /\bdrift\b/.test(formulas),
        /\b(q|closed_form|bessel)\b/.test(formulas),
      );
    },
    gaps: [
      {
        name: left,
        symbol: "x-thin",
        whyAt: (row) => (hasNoEnd(sweep, output, row) ? "no end to plot" : null),
      },
      { name: "No answer", symbol: "square-open", whyAt: (row) => whyNotAt(sweep, row) },
    ],
    blank: gapLabel(sweep, output, left),
  };
}

/** The settings of a row, less those of some axes, as a legend names them. */
export function memberName(sweep: Swept, row: number, unsaid: readonly number[]): Member["name"] {
  return (units) => {
    const values = inputsAt(sweep, row);
    const named = sweptInputs(sweep).flatMap((input, i) =>
      unsaid.includes(i)
        ? []
        : [{ input, text: setting(input, values[i], units, equipmentOf(sweep.shot)) }],
    );
    const text = named.map((each) => each.text).join(", ");
    // A constant's name keeps its case.
    return isParameterName(named.at(0)?.input.name ?? "") ? capitalised(text) : text;
  };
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
    ...{ source: sweepSource(sweep, (z ?? y).output), x, y, z, offLogAxis: 0, points: [] },
    members: family.map((member) => {
      const rows = across.map((i) => member * axes[along].values.length + i);
      return { rows, name: memberName(sweep, rows[0], [along]) };
    }),
    curves: curves.map((curve) => ({ ...curve, isCommon: false })),
    options: {
      ...{ x: x.formula, y: y.formula, ...(z && { z: z.formula }) },
      ...(log.length > 0 && { log }),
      ...(curves.length > 0 && { curves: curves.map(({ formula }) => ({ formula })) }),
      ...options,
    },
  };
}
