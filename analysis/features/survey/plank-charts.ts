// The charts of the plank that a study is played on.

import type { Chart } from "../../plot/chart.ts";
import { fanChart, heightMapChart, sectionsChart, stationsChart, waxMapChart } from "./charts.ts";
import type { Shot } from "../../model/shot/shot.ts";
import { reportPlank, type PlankReport } from "./report.ts";
import type { NamedChart } from "../../study/kind.ts";
import { OF_A_FAN, OF_THE_TABLE } from "../../study/limits.ts";

function ofPlank(
  summary: string,
  chart: (report: PlankReport) => Chart,
  limit = OF_THE_TABLE,
): NamedChart<{ shot: Shot }> {
  return { summary, limits: [limit], chart: ({ shot }) => chart(reportPlank(shot)) };
}

export const PLANK_CHARTS = {
  fan: ofPlank("straight shots from across the plank's width", fanChart, OF_A_FAN),
  stations: {
    ...ofPlank("crown and tilt along the plank", stationsChart),
    chart: ({ shot, target_crown_m }: { shot: Shot; target_crown_m?: number }) =>
      stationsChart(reportPlank(shot), target_crown_m),
  },
  sections: ofPlank("cross-sections along the plank", sectionsChart),
  "height-map": ofPlank("the plank's height, from above", heightMapChart),
  "wax-map": ofPlank("the plank's friction, from above", waxMapChart),
};
