// What a fitted table leaves unexplained, beside what a flat one does.

import { equipmentOf } from "../../../model/equipment/equipment.ts";
import { showCount } from "../../../model/quantity.ts";
import { capitalised } from "../../../plot/captions/text.ts";
import type { Graphic, RowMark } from "../../../plot/marks/graphic.ts";
import type { FitResult } from "../fit.ts";
import { fitMethods } from "../report/methods.ts";
import { readingRows, isOfLog } from "../report/rows.ts";
import type { ResidualKind } from "../solving/trials.ts";
import { misfitText } from "../report/text.ts";
import type { Chart } from "../../../plot/chart.ts";
import { spread } from "../../../plot/sampling.ts";

const MAX_POINTS = 1500;

/** A legend of more throws than this would outgrow its figure. */
const MAX_LISTED = 24;

function marksOf(fit: FitResult): Graphic {
  const { residuals, readings } = fit;
  const first: ResidualKind = fit.rms_time_s === null ? "along" : "time";
  const isByThrow = !isOfLog(fit) && residuals.length <= MAX_LISTED;
  const points = (
    shots: typeof residuals,
    model: "flat" | "fitted",
    kind: ResidualKind,
  ): RowMark => {
    const all = shots.flatMap((shot) => shot[model][kind].map((value, i) => [shot.x_m[i], value]));
    const kept = spread(all.length, Math.ceil((MAX_POINTS * all.length) / readings));
    const [x, y] = [0, 1].map((axis) => kept.map((i) => all[i][axis]));
    return {
      mark: "points",
      x,
      y,
      on: kind === first ? undefined : "strip",
      size: readings > 200 ? 1.9 : 3.6,
    };
  };
  const marks = [first, "across" as const].flatMap((kind): RowMark[] => [
    {
      ...points(residuals, "flat", kind),
      name: "Flat, with one μ",
      colour: "faint",
      symbol: "x",
      opacity: 0.35,
    },
    ...(isByThrow
      ? residuals.map((shot) => ({
          ...points([shot], "fitted", kind),
          name: `Shot ${shot.shot}`,
          member: `Shot ${shot.shot}`,
        }))
      : [{ ...points(residuals, "fitted", kind), name: "Fitted table", colour: "blue" as const }]),
  ]);
  return {
    x: { field: "x_m", label: "From the shooter's end" },
    y: {
      field: first === "time" ? "residual_time_s" : "residual_along_m",
      label: capitalised(first),
      zero: "line",
    },
    strip: { field: "residual_across_m", label: "Across", zero: "line", share: 0.46 },
    ...{ shape: "tall", marks },
  };
}

export function residualsChart(fit: FitResult): Chart {
  return {
    title: "What the fit leaves over",
    finding: (units) =>
      `The fitted table leaves residuals of ${misfitText(fit, units)}; a flat ${equipmentOf(fit.table).noun} with one μ leaves ${misfitText(fit.flat, units)}.`,
    caption: () =>
      `Observed less modelled, for ${showCount(fit.readings, "reading")} of ${showCount(fit.shots, "shot")}. The fitted table's are in colour, and a flat one's in grey. Each shot's release is fitted too. A good fit leaves only noise, with no pattern. Residuals are quoted as root mean squares.`,
    methods: fitMethods(fit),
    dataset: readingRows(fit),
    plot: { x: "x", y: "residual_across" },
    marks: () => marksOf(fit),
  };
}
