// A plot as the text of options. A place on an axis is typed as any value is: a bare length is in inches.

import { pickBy } from "../../maths/lists.ts";
import type { UnitSystem } from "../../model/units.ts";
import type { Direction, Scales } from "../../plot/marks/editing.ts";
import type { Range } from "../../plot/marks/graphic.ts";
import { readOn } from "../../plot/marks/scales.ts";
import { LEGEND_PLACES } from "../../plot/panels/panel.ts";
import type { Edits } from "../../plot/plot-options.ts";
import { readPointsOf, type Points } from "../../tables/read/points.ts";
import { InputError, listed, quoted, withOption } from "../../model/input-error.ts";
import { parseChoice, textsOf, type OptionTexts } from "../../model/shot/options.ts";
import type { OptionGroup } from "../../study/options.ts";
import type { Study } from "../studies.ts";
import type { PlotPanel } from "./figure-file.ts";
import { isOfEnds } from "./plots/index.ts";
import { planPlot } from "./plots/plan.ts";

export const PLOT_OPTIONS: OptionGroup = [
  "The plot",
  [
    ["x", "formula", "what runs across, such as crown or q"],
    ["y", "formula", 'what runs up, such as drift or "drift/offset"'],
    ["z", "formula", "draw a map of this, over two swept inputs"],
    [
      "path",
      "",
      "plot the motion along each shot: time, x, y, drift, speed, vx, vy and spin then vary",
    ],
    ["curve", "formula", "a theory line; repeat for each"],
    ["curve-label", "text", "names the --curve before it in the legend"],
  ],
];

export const EDIT_OPTIONS: OptionGroup = [
  "Axes and labels (labels take TeX between $ signs)",
  [
    ["log", "axes", "x, y or x,y"],
    ...["x", "y", "z"].flatMap((axis) => [
      [`${axis}-label`, "text", `in place of the name and unit of ${axis}`] as const,
      [`${axis}-range`, "low:high", `the part of ${axis} to show`] as const,
    ]),
    ["levels", "a,b,c", "the values of z at which a map has labelled contours"],
    ["note", "x,y,text", "text at a place in the data; repeat for each"],
    [
      "line",
      "x=value,label",
      "a reference line at an x or a y, with a label or none; repeat for each",
    ],
    ["legend", "place", `${listed(LEGEND_PLACES)} (default below)`],
    ["heading", "text", "above the frame, after the panel's letter"],
    ["slider", "name", "in HTML, a slider with a play button: time, or a swept input"],
  ],
];

function given<Fields extends object>(fields: Fields): Fields {
  return pickBy(fields, (_, value) =>
    Array.isArray(value) ? value.length > 0 : value !== undefined,
  );
}

/** Each `curve-label` belongs to the `curve` before it. */
function parseCurves(options: OptionTexts): { formula: string; label?: string }[] {
  const curves: ReturnType<typeof parseCurves> = [];
  for (const [option, text] of options) {
    const last = curves.at(-1);
    if (option === "curve") curves.push({ formula: text });
    else if (option !== "curve-label") continue;
    else if (last && last.label === undefined) last.label = text;
    else throw new InputError("must follow a --curve of its own", option);
  }
  return curves;
}

/** A plot with none of its edits, which cannot be read until its quantities are known. */
export function parseFormulas(study: Study, options: OptionTexts): PlotPanel {
  const last = (option: string) => textsOf(options, option).at(-1);
  const [x, y] = ["x", "y"].map((option) => {
    const formula = last(option);
    if (formula !== undefined) return formula;
    throw new InputError(
      'expected a formula for each axis, as in --x crown --y "drift/offset"',
      option,
    );
  });
  const path = last("path") === undefined ? undefined : true;
  return given({
    x,
    y,
    z: last("z"),
    path,
    curves: parseCurves(options),
    slider: last("slider"),
    study,
  });
}

export function parseEdits(
  options: OptionTexts,
  scales: Scales,
  units: UnitSystem = "inches",
): Edits {
  const last = (option: string) => textsOf(options, option).at(-1);
  const valueOn = (axis: Direction, text: string): number =>
    readOn(scales[axis] ?? {}, text, units);
  const each = <T>(
    option: string,
    form: RegExp,
    expected: string,
    read: (parts: string[]) => T,
  ): T[] =>
    textsOf(options, option).map((text) =>
      withOption(option, () => {
        const parts = form.exec(text);
        if (!parts) throw new InputError(`expected ${expected}, not ${quoted(text)}`);
        return read(parts.slice(1));
      }),
    );
  const range = (axis: "x" | "y" | "z"): Range | undefined =>
    each(`${axis}-range`, /^([^:]+):([^:]+)$/, "LOW:HIGH", ([low, high]): Range => [
      valueOn(axis, low),
      valueOn(axis, high),
    ]).at(-1);
  const list = (option: string): string[] =>
    textsOf(options, option).flatMap((text) => text.split(","));
  const legend = last("legend");
  return given<Edits>({
    log: [...new Set(list("log").map((axis) => parseChoice(axis, ["x", "y"] as const, "log")))],
    ...{ xLabel: last("x-label"), yLabel: last("y-label"), zLabel: last("z-label") },
    ...{ xRange: range("x"), yRange: range("y"), zRange: range("z") },
    levels: withOption("levels", () => list("levels").map((level) => valueOn("z", level))),
    notes: each("note", /^([^,]+),([^,]+),\s*(.+)$/s, "X,Y,TEXT", ([across, up, text]) => ({
      ...{ x: valueOn("x", across), y: valueOn("y", up), text },
    })),
    lines: each(
      "line",
      /^\s*([xy])\s*=([^,]+),?\s*(.*)$/s,
      "x=VALUE or y=VALUE, and then any label after a comma",
      ([axis, at, label]) => ({
        [axis]: valueOn(axis as "x" | "y", at),
        ...(label !== "" && { label }),
      }),
    ),
    heading: last("heading"),
    legend: legend === undefined ? undefined : parseChoice(legend, LEGEND_PLACES, "legend"),
    slider: last("slider"),
  });
}

/** `lines` gives each point's line in the file. */
export function readPointsFor(
  panel: PlotPanel,
  contents: Uint8Array | string,
  options?: Parameters<typeof readPointsOf>[3],
): ReturnType<typeof readPointsOf> {
  if (!isOfEnds(panel))
    throw new InputError("measured points go with the end points of a sweep", "points");
  const { named, sweep } = planPlot({ ...panel, residuals: undefined });
  return readPointsOf(contents, named, sweep.setup.equipment, options);
}

/** A file of measured points, as a plot's `points`. The plot says which names its columns may have. */
export function readPoints(
  contents: Uint8Array | string,
  plot: PlotPanel,
  options?: Parameters<typeof readPointsOf>[3],
): Points {
  return readPointsFor(plot, contents, options).points;
}
