import { SHARED_ERROR_COLUMNS, type Track } from "../../model/observations.ts";
import { lengthColumn } from "../../plot/captions/text.ts";
import { datasetOf, type Dataset } from "../../plot/chart.ts";

/** To a microsecond and a micrometre, since further digits are noise. `fit` reads them. */
export function trackRows(tracks: readonly Track[]): Dataset {
  return datasetOf(
    [
      { field: "shot", label: "Shot" },
      { field: "t_s", label: "Time", dimension: "time" },
      ...[lengthColumn("x_m", "x"), lengthColumn("y_m", "y"), ...SHARED_ERROR_COLUMNS],
    ],
    tracks.flatMap(({ name, t, x, y, sharedError = [0, 0] }) =>
      t.map((time, i) => [
        name,
        ...[time, x[i], y[i], ...sharedError].map((value) => Number(value.toFixed(6))),
      ]),
    ),
  );
}
