// The readings that a fit used, and those that it left out.

import { groupDigits } from "../../../maths/decimal.ts";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { showCount, shownUnit } from "../../../model/quantity.ts";
import type { UnitSystem } from "../../../model/units.ts";
import type { FitResult } from "../fit.ts";
import { leftOutText } from "../selection/select.ts";
import { OMISSIONS, type Omission } from "../selection/points.ts";
import { fitMethods } from "../methods.ts";
import { isOfLog, stretchesOf } from "../rows.ts";
import {
  axis,
  datasetOf,
  heightFor,
  lineTrace,
  zeroLine,
  type Chart,
} from "../../../plot/chart.ts";
import { spread } from "../../../plot/sampling.ts";
import { seriesColour, stroke, type Style } from "../../../plot/style.ts";
import { lengthColumn, withUnit } from "../../../plot/captions/text.ts";
import { misfitText } from "../text.ts";

const MAX_POINTS = 1500;
const MARKS: Record<Omission | "used", [colour: number, symbol: string]> = {
  used: [0, "circle"],
  rest: [7, "square-open"],
  push: [1, "triangle-right"],
  collision: [3, "diamond"],
  off_plank: [4, "triangle-down-open"],
  glitch: [2, "x"],
  too_short: [5, "circle-open"],
  outlier: [6, "cross"],
  excluded: [7, "x-open"],
};

type Reading = [shot: string, t: number | null, x: number, y: number, use: keyof typeof MARKS];

function readingsOf(fit: FitResult): Reading[] {
  return stretchesOf(fit).flatMap(({ name, t, x, y, why }) =>
    x.map((along, i): Reading => [name, t.at(i) ?? null, along, y[i], why]),
  );
}

/** The stretch that holds a point of either panel, given as it is drawn. */
export function stretchAt(fit: FitResult, point: { x: number; y: number }, units: UnitSystem) {
  const { size } = shownUnit("length", units);
  const isAt = (drawn: number, value: number): boolean => Math.abs(drawn - value) < 1e-6;
  return stretchesOf(fit).find(({ t, x, y }) =>
    x.some(
      (along, i) =>
        isAt(point.x, along / size) && (isAt(point.y, y[i] / size) || isAt(point.y, t[i])),
    ),
  );
}

function draw(readings: readonly Reading[], style: Style) {
  const { size } = shownUnit("length", style.units);
  const isTimed = readings[0][1] !== null;
  const data = Object.entries(MARKS).flatMap(([use, [colour, symbol]]) => {
    const all = readings.filter((reading) => reading[4] === use);
    if (all.length === 0) return [];
    const shown = spread(all.length, MAX_POINTS).map((i) => all[i]);
    const words = use === "used" ? use : OMISSIONS[use as Omission];
    const panel = (yaxis: string, values: (number | null)[]) =>
      lineTrace(
        words[0].toUpperCase() + words.slice(1),
        shown.map(([, , x]) => x / size),
        values,
        {
          yaxis,
          legendgroup: use,
          showlegend: yaxis === "y",
          mode: "markers",
          marker: {
            color: seriesColour(style, colour),
            symbol,
            size: stroke(style, readings.length < 200 ? 3.6 : use === "used" ? 1.7 : 2.8),
          },
        },
      );
    const across = panel(
      "y",
      shown.map(([, , , y]) => y / size),
    );
    return isTimed
      ? [
          across,
          panel(
            "y2",
            shown.map(([, t]) => t),
          ),
        ]
      : [across];
  });
  const title = (label: string): string => withUnit(label, "length", style.units);
  return {
    data,
    layout: {
      height: heightFor(style, 0.55, 24, 34),
      legend: { itemsizing: "constant" as const, traceorder: "normal" as const },
      xaxis: axis(style, title("From the shooter's end")),
      yaxis: axis(style, title("Left of centre"), {
        ...zeroLine(style),
        domain: [0, isTimed ? 0.46 : 1],
      }),
      ...(isTimed && { yaxis2: axis(style, "Time (s)", { domain: [0.54, 1] }) }),
    },
  };
}

export function slidesChart(fit: FitResult): Chart {
  const readings = readingsOf(fit);
  const omitted = leftOutText(fit.left_out);
  const shots = showCount(fit.shots, !isOfLog(fit) ? "slide" : "shot");
  return {
    title: "What the fit used",
    finding: () =>
      omitted === ""
        ? `The fit used all ${showCount(readings.length, "reading")}, in ${shots}.`
        : `The fit used ${groupDigits(fit.readings)} of ${showCount(readings.length, "reading")}, in ${shots}. It left out ${omitted}.`,
    caption: (units) =>
      `Each reading's place on the ${equipmentOf(fit.table).noun}, seen from above with the width stretched${isOfLog(fit) ? "" : ", and its time"}. At most ${groupDigits(MAX_POINTS)} of each kind are drawn. The fitted table misses those used by ${misfitText(fit, units)}.`,
    methods: fitMethods(fit),
    dataset: datasetOf(
      [
        { field: "shot", label: "Shot" },
        { field: "t_s", label: "Time", dimension: "time" },
        lengthColumn("x_m", "x"),
        lengthColumn("y_m", "y"),
        { field: "use", label: "Use" },
      ],
      readings,
    ),
    draw: (style) => draw(readings, style),
  };
}
