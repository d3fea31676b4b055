// What a fitted table leaves unexplained, beside what a flat one does.

import type { Data } from "plotly.js-dist";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { showCount, showLength, shownUnit, showQuantity } from "../../../model/quantity.ts";
import type { UnitSystem } from "../../../model/units.ts";
import type { Misfit } from "../checks.ts";
import type { FitResult } from "../fit.ts";
import type { MissKind } from "../trials.ts";
import {
  axis,
  datasetOf,
  heightFor,
  lineTrace,
  zeroLine,
  type Chart,
} from "../../../plot/chart.ts";
import { slideMethods } from "../../../plot/captions/methods.ts";
import { spread } from "../../../plot/sampling.ts";
import { stroke, type Style } from "../../../plot/style.ts";
import { lengthColumn, withUnit } from "../../../plot/captions/text.ts";

const MAX_POINTS = 1500;

export function misfitText(misfit: Misfit, units: UnitSystem): string {
  const across = `${showLength(misfit.rms_across_m, units, 2)} across`;
  return misfit.rms_time_s === null
    ? `${showLength(misfit.rms_along_m, units, 2)} along and ${across}`
    : `${showQuantity(misfit.rms_time_s, "time", units, 2)} in time and ${across}`;
}

function draw(fit: FitResult, style: Style) {
  const { size } = shownUnit("length", style.units);
  const first: MissKind = fit.rms_time_s === null ? "along" : "time";
  const panel = (kind: MissKind, yaxis: string): Data[] =>
    (["flat", "fitted"] as const).map((model) => {
      const all = fit.residuals.flatMap((shot) =>
        shot[model][kind].map((miss, i) => [
          shot.x_m[i] / size,
          kind === "time" ? miss : miss / size,
        ]),
      );
      const points = spread(all.length, MAX_POINTS).map((i) => all[i]);
      const isFlat = model === "flat";
      return lineTrace(
        isFlat ? "Flat, with one μ" : "Fitted table",
        points.map(([x]) => x),
        points.map(([, miss]) => miss),
        {
          yaxis,
          showlegend: yaxis === "y",
          mode: "markers",
          marker: {
            color: isFlat ? style.palette.maple : style.palette.blue,
            symbol: isFlat ? "x" : "circle",
            size: stroke(style, all.length > 200 ? 1.9 : 3.6),
            opacity: 0.75,
          },
        },
      );
    });
  const title = (label: string): string => withUnit(label, "length", style.units);
  return {
    data: [...panel(first, "y2"), ...panel("across", "y")],
    layout: {
      height: heightFor(style, 0.5, 22, 30),
      legend: { itemsizing: "constant" as const },
      xaxis: axis(style, title("From the shooter's end")),
      yaxis: axis(style, title("Across"), { ...zeroLine(style), domain: [0, 0.46] }),
      yaxis2: axis(style, first === "time" ? "Time (s)" : title("Along"), {
        ...zeroLine(style),
        domain: [0.54, 1],
      }),
    },
  };
}

export function residualsChart(fit: FitResult): Chart {
  return {
    title: "What the fit leaves over",
    finding: (units) =>
      `The fitted table misses by ${misfitText(fit, units)}; a flat ${equipmentOf(fit.table).noun} with one μ misses by ${misfitText(fit.flat, units)}.`,
    caption: () =>
      `Observed less modelled, for ${showCount(fit.readings, "reading")} of ${showCount(fit.shots, "shot")}. Each shot's release is fitted too. A good fit leaves only noise, with no pattern. Misses are quoted as root mean squares.`,
    methods: [
      ...slideMethods(fit.table),
      "The table and each shot's release were fitted together, by Levenberg–Marquardt least squares.",
    ],
    dataset: datasetOf(
      [
        { field: "shot", label: "Shot" },
        lengthColumn("x_m", "x"),
        lengthColumn("along_m", "Along"),
        lengthColumn("across_m", "Across"),
        { field: "time_s", label: "Time", dimension: "time" },
      ],
      fit.residuals.flatMap(({ shot, x_m, fitted }) =>
        x_m.map((x, i) => [shot, x, fitted.along[i], fitted.across[i], fitted.time.at(i) ?? null]),
      ),
    ),
    draw: (style) => draw(fit, style),
  };
}
