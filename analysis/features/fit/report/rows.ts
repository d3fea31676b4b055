// A row for each reading that a fit used, with the model beside it. `fit` reads them back.

import { SHARED_ERROR_COLUMNS, type Track } from "../../../model/observations.ts";
import { showQuantity, shownUnit } from "../../../model/quantity.ts";
import { inputOf } from "../../../model/shot/records/inputs.ts";
import type { Dimension, UnitSystem } from "../../../model/units.ts";
import { lengthColumn, withUnit } from "../../../plot/captions/text.ts";
import { datasetOf, type DataColumn, type Dataset } from "../../../plot/chart.ts";
import type { Estimated } from "./findings.ts";
import type { FitResult, FittedSlide } from "../fit.ts";
import type { Omission } from "../selection/points.ts";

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
  const shared = Object.values(fit.shared_error ?? {});
  const rows = fit.residuals.flatMap(({ shot, t_s, x_m, y_m, fitted, fitted_speed_m_s }, which) => {
    const { last_t_s, release } = fit.slides[which];
    const { along, across, time } = fitted;
    return x_m.map((x, i) => [
      ...[shot, t_s.at(i) ?? last_t_s, x, y_m[i]],
      ...[x - along[i], y_m[i] - across[i], fitted_speed_m_s[i], along[i], across[i]],
      ...(isLog ? [time.at(0) ?? null, release.offset_m] : shared),
    ]);
  });
  const more = isLog ? OF_A_LOG : SHARED_ERROR_COLUMNS.slice(0, shared.length);
  return datasetOf([...COLUMNS, ...more], rows);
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

/** A row for each estimate, in the unit that its name gives. */
export function parameterRows(fit: FitResult, units: UnitSystem): Dataset {
  const { parameters, table, failure, mu_typical, restitution } = fit;
  const row = (label: string, { value, ci }: Estimated, dimension: Dimension, note = "") => [
    withUnit(label, dimension, units),
    ...[value, ...(ci ?? [NaN, NaN])].map((si) => si / shownUnit(dimension, units).size),
    failure === null ? note : "the fit failed",
  ];
  const rows = Object.entries(parameters).map(([name, finding]) => {
    const { label, dimension } = inputOf(table, name);
    return finding.is_held
      ? row(label, { ...finding, ci: null }, dimension, "held constant")
      : row(label, finding, dimension, finding.note === null ? "" : "poorly determined");
  });
  const speed = showQuantity(mu_typical.speed_m_s, "speed", units, 2);
  const labels = {
    parameter: "Parameter",
    value: "Estimate",
    value_low: "95% from",
    value_high: "95% to",
    note: "Note",
  };
  return datasetOf(
    Object.entries(labels).map(([field, label]) => ({ field, label })),
    [
      ...rows,
      ...(mu_typical.value === table.mu ? [] : [row(`Friction at ${speed}`, mu_typical, "ratio")]),
      ...(restitution ? [row("Restitution", restitution, "ratio")] : []),
    ],
  );
}
