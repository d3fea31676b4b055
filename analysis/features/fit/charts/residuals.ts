// What a fitted table leaves unexplained, beside what a flat one does.

import type { Data } from "plotly.js-dist";
import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { showCount, shownUnit } from "../../../model/quantity.ts";
import type { FitResult } from "../fit.ts";
import { fitMethods } from "../methods.ts";
import { readingRows } from "../rows.ts";
import type { ResidualKind } from "../solving/trials.ts";
import { misfitText } from "../text.ts";
import { axis, heightFor, lineTrace, zeroLine, type Chart } from "../../../plot/chart.ts";
import { spread } from "../../../plot/sampling.ts";
import { stroke, type Style } from "../../../plot/style.ts";
import { withUnit } from "../../../plot/captions/text.ts";

const MAX_POINTS = 1500;

function draw(fit: FitResult, style: Style) {
  const { size } = shownUnit("length", style.units);
  const first: ResidualKind = fit.rms_time_s === null ? "along" : "time";
  const panel = (kind: ResidualKind, yaxis: string): Data[] =>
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
      `Observed less modelled, for ${showCount(fit.readings, "reading")} of ${showCount(fit.shots, "shot")}. Each shot's release is fitted too. A good fit leaves only noise, with no pattern. Residuals are quoted as root mean squares.`,
    methods: fitMethods(fit),
    dataset: readingRows(fit),
    draw: (style) => draw(fit, style),
  };
}
