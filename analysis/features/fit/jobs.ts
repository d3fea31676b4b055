// The parts of a fit that run in workers.

import type { Setup } from "../../model/shot/setup.ts";
import type { Job } from "../../workers/job.ts";
import { freeInputs } from "./free.ts";
import { reportOn, type Report } from "./report/report.ts";
import { select, type Selecting, type Selection, type Slide } from "./selection/select.ts";
import type { Estimate } from "./solving/estimate.ts";
import { solveFlat, type Model } from "./solving/solve.ts";

const selectJob: Job<Selecting, undefined, Selection> = {
  name: "fit-select",
  open: (given) => () => select(given),
};

const modelJob: Job<{ slides: Slide[]; model: Model }, undefined, Report> = {
  name: "fit-model",
  open:
    ({ slides, model }) =>
    () =>
      reportOn(slides, model),
};

const flatJob: Job<{ slides: Slide[]; setup: Setup }, undefined, Estimate> = {
  name: "fit-flat",
  open:
    ({ slides, setup }) =>
    () =>
      solveFlat(slides, setup, freeInputs(["mu"], {})[0]),
};

export const FIT_JOBS = { select: selectJob, model: modelJob, flat: flatJob };
