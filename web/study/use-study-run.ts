import {
  runStudy,
  type Studies,
  type StudyKind,
  type StudyResults,
} from "../../analysis/studies/study.ts";
import { pool, type Run, useRun, workersStarted } from "../app/use-study.ts";
import { keyOf } from "./links.ts";
import type { Finished } from "./study-bar.tsx";

export interface Shown<Kind extends StudyKind, Charts> {
  study: Studies[Kind];
  result: StudyResults[Kind];
  charts: Charts;
}

/** Runs a study and makes its charts. `figure` names the one on show, and a new one runs it again. */
export function useStudyRun<Kind extends StudyKind, Charts>(
  study: Studies[Kind] & { kind: Kind },
  chartsOf: (result: StudyResults[Kind]) => Charts,
  figure?: string,
): Run<Shown<Kind, Charts>> & { finished: Finished | undefined } {
  const run = useRun(keyOf(study) + String(figure), async (options) => {
    await workersStarted();
    const result = await runStudy<Kind>(pool, study, options);
    return { study, result, charts: chartsOf(result) };
  });
  const shown = run.status === "done" ? run.result : undefined;
  return { ...run, finished: shown && { study: shown.study, digest: shown.result.digest, figure } };
}
