import {
  runStudy,
  type Studies,
  type Study,
  type StudyKind,
  type StudyRequests,
  type StudyResults,
} from "../../analysis/features/studies.ts";
import { pool, useRun, workersStarted, type Run } from "../app/use-study.ts";
import { keyOf } from "./links.ts";
import type { FinishedStudy } from "./study-bar.tsx";

export interface Shown<Kind extends StudyKind, Charts> {
  study: Study & Studies[Kind];
  result: StudyResults[Kind];
  charts: Charts;
}

/** Runs a study and makes its charts. `figure` names the one on show, and a new one runs it again. */
export function useStudyRun<Kind extends StudyKind, Charts>(
  study: Study & Studies[Kind] & StudyRequests[Kind] & { kind: Kind },
  chartsOf: (result: StudyResults[Kind]) => Charts,
  figure?: string,
): Run<Shown<Kind, Charts>> & { finished: FinishedStudy | undefined } {
  const run = useRun(keyOf(study) + String(figure), async (options) => {
    await workersStarted();
    const result = await runStudy<Kind>(pool, study, options);
    return { study, result, charts: chartsOf(result) };
  });
  const shown = run.status === "done" ? run.result : undefined;
  return { ...run, finished: shown && { study: shown.study, result: shown.result, figure } };
}
