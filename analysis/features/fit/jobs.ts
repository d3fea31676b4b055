// The parts of a fit that run in workers.

import { singleJob } from "../../study/single-job.ts";
import type { Setup } from "../../model/shot/setup.ts";
import { freeInputs } from "./free.ts";
import { reportOn } from "./report/report.ts";
import { select, type Slide } from "./selection/select.ts";
import { solveFlat, type Model } from "./solving/solve.ts";

export const FIT_JOBS = {
  select: singleJob("fit-select", select),
  model: singleJob("fit-model", (given: [Slide[], Model]) => reportOn(...given)),
  flat: singleJob("fit-flat", (given: [Slide[], Setup]) =>
    solveFlat(...given, freeInputs(["mu"], {})[0]),
  ),
};
