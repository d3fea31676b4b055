// Every kind of study. One that is listed here has its command, library call, link, file and page.

import { BATCH } from "./batch/kind.ts";
import { CENTRE_LINE } from "./centre-line/kind.ts";
import { FIT } from "./fit/kind.ts";
import { HANGER } from "./hanger/kind.ts";
import { SCATTER } from "./sensitivity/scatter-kind.ts";
import { SENSITIVITY } from "./sensitivity/kind.ts";
import { SHOT } from "./shot/kind.ts";
import { SURVEY } from "./survey/kind.ts";
import { SWEEP } from "./sweep/kind.ts";

export const KINDS = {
  sweep: SWEEP,
  shot: SHOT,
  sensitivity: SENSITIVITY,
  scatter: SCATTER,
  batch: BATCH,
  hanger: HANGER,
  survey: SURVEY,
  fit: FIT,
  "centre-line": CENTRE_LINE,
};
