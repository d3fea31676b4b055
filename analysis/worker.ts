// The workers' entry. Jobs are exposed at once: a browser drops messages that come earlier.

import { columnsJob } from "./studies/batch.ts";
import { sweepRowsJob, sweepTallyJob } from "./studies/sweep.ts";
import { serveJobs } from "./workers/job.ts";

serveJobs([sweepTallyJob, sweepRowsJob, columnsJob]);
