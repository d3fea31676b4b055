// A row for each reading that a fit used, with the model beside it. `fit` reads them back.

import type { Track } from "../../model/observations.ts";
import { lengthColumn } from "../../plot/captions/text.ts";
import { datasetOf, type DataColumn, type Dataset } from "../../plot/chart.ts";
import type { FitResult, FittedSlide } from "./fit.ts";
import type { Omission } from "./selection/points.ts";

const COLUMNS: DataColumn[] = [
  { field: "shot", label: "Shot" },
  { field: "t_s", label: "Time", dimension: "time" },
  lengthColumn("x_m", "x"),
  lengthColumn("y_m", "y"),
  lengthColumn("fitted_x_m", "Fitted x"),
  lengthColumn("fitted_y_m", "Fitted y"),
  { field: "fitted_speed_m_s", label: "Fitted speed", dimension: "speed" },
  lengthColumn("residual_along_m", "Residual along"),
  lengthColumn("residual_across_m", "Residual across"),
];
const OF_A_LOG: DataColumn[] = [
  { field: "residual_time_s", label: "Residual in time", dimension: "time" },
  lengthColumn("offset_m", "Offset"),
];

export function isOfLog({ residuals }: FitResult): boolean {
  return residuals[0].t_s.length === 0;
}

export function readingRows(fit: FitResult): Dataset {
  const isLog = isOfLog(fit);
  const rows = fit.residuals.flatMap(({ shot, t_s, x_m, y_m, fitted, fitted_speed_m_s }, which) => {
    const { last_t_s, release } = fit.slides[which];
    const { along, across, time } = fitted;
    return x_m.map((x, i) => [
      ...[shot, t_s.at(i) ?? last_t_s, x, y_m[i]],
      ...[x - along[i], y_m[i] - across[i], fitted_speed_m_s[i], along[i], across[i]],
      ...(isLog ? [time.at(0) ?? null, release.offset_m] : []),
    ]);
  });
  return datasetOf(isLog ? [...COLUMNS, ...OF_A_LOG] : COLUMNS, rows);
}

/** Readings that follow each other, and were all used, or all left out for one reason. */
export interface Stretch extends Track {
  why: Omission | "used";
  slide?: FittedSlide;
}

export function stretchesOf({ residuals, slides, omitted }: FitResult): Stretch[] {
  const used = residuals.map(({ shot, t_s, x_m, y_m }, i): Stretch => {
    return { name: shot, t: t_s, x: x_m, y: y_m, why: "used", slide: slides[i] };
  });
  return [...used, ...omitted];
}
