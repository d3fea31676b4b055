// The workers' entry. Jobs are exposed at once: a browser drops messages that come earlier.

import { batchFileJob } from "./features/batch/file.ts";
import { sweepFileJob } from "./features/sweep/file.ts";
import { matchJob } from "./features/games/match.ts";
import { opponentJob } from "./features/games/opponent/search.ts";
import { columnsJob } from "./features/batch/batch.ts";
import { centreLineJob } from "./features/centre-line/centre-line.ts";
import { FIT_JOBS } from "./features/fit/jobs.ts";
import { shotJob } from "./study/derived/shot.ts";
import { scatterJob } from "./features/sensitivity/scatter.ts";
import { sensitivityJob } from "./features/sensitivity/sensitivity.ts";
import { plankJob } from "./features/survey/report.ts";
import { sweepRowsJob, sweepTallyJob } from "./features/sweep/sweep.ts";
import { cornersJob } from "./features/verify/corners.ts";
import { exactLawJob } from "./features/verify/exact-law.ts";
import { exactnessJob } from "./features/verify/exactness.ts";
import { witnessJob } from "./features/verify/witnesses.ts";
import { serveJobs } from "./workers/job.ts";

serveJobs([
  shotJob,
  sweepTallyJob,
  sweepRowsJob,
  sweepFileJob,
  columnsJob,
  batchFileJob,
  sensitivityJob,
  scatterJob,
  exactnessJob,
  witnessJob,
  plankJob,
  centreLineJob,
  exactLawJob,
  cornersJob,
  ...Object.values(FIT_JOBS),
  opponentJob,
  matchJob,
]);
