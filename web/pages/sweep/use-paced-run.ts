// A drag changes the sweep in every frame. If each change cancelled the run in hand, few would finish.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Studies } from "../../../analysis/features/studies.ts";
import type { SweepResult } from "../../../analysis/features/sweep/sweep.ts";
import { keyOf } from "../../study/links.ts";
import { useStudyRun } from "../../study/use-study-run.ts";

/** A run has this long to finish before a newer sweep cancels it. */
const GRACE_MS = 150;

/** As `useStudyRun`, but of the sweeps that come during a short run, only the last is run next. */
export function usePacedRun<Charts>(
  sweep: Studies["sweep"],
  chartsOf: (result: SweepResult) => Charts,
  figure: string,
): ReturnType<typeof useStudyRun<"sweep", Charts>> {
  const key = keyOf(sweep);
  const inHand = useRef({ sweep, key, figure, isSpared: false });
  const last = inHand.current;
  if (figure !== last.figure || (key !== last.key && !last.isSpared))
    inHand.current = { sweep, key, figure, isSpared: true };
  const run = inHand.current;

  const [, setOverdue] = useState<object>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      if (run.isSpared) setOverdue(run);
      run.isSpared = false;
    }, GRACE_MS);
    return () => clearTimeout(timer);
  }, [run]);

  // The render that shows a result also starts the next run, so that result is never taken for the latest.
  const finish = (result: SweepResult): Charts => {
    const charts = chartsOf(result);
    run.isSpared = false;
    return charts;
  };
  return useStudyRun<"sweep", Charts>(run.sweep, finish, figure);
}
