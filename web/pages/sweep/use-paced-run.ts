// A drag changes the sweep in every frame. If each change cancelled the run in hand, few would finish.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Studies } from "../../../analysis/features/studies.ts";
import type { SweepResult } from "../../../analysis/features/sweep/sweep.ts";
import { keyOf } from "../../study/links.ts";
import { useStudyRun } from "../../study/use-study-run.ts";

/** The least ms from the start of a run to the next. Runs back to back would leave no time for frames. */
const WAIT = { done: 50, running: 150 };

/** As `useStudyRun`, but of the sweeps that come soon after one, only the last is run. */
export function usePacedRun<Charts>(
  sweep: Studies["sweep"],
  chartsOf: (result: SweepResult) => Charts,
  figure: string,
): ReturnType<typeof useStudyRun<"sweep", Charts>> {
  const latest = { sweep, key: keyOf(sweep), figure, since: performance.now(), wait: WAIT.running };
  const inHand = useRef(latest);
  const { key, since, wait } = inHand.current;
  const left = since + wait - latest.since;
  if (figure !== inHand.current.figure || (key !== latest.key && left <= 0))
    inHand.current = latest;
  const paced = inHand.current;
  const isWaiting = paced.key !== latest.key;

  const [, renderAgain] = useState<object>();
  useLayoutEffect(() => {
    const timer = isWaiting ? setTimeout(() => renderAgain({}), left + 1) : undefined;
    return () => clearTimeout(timer);
  });

  const finish = (result: SweepResult): Charts => {
    paced.wait = WAIT.done;
    return chartsOf(result);
  };
  const run = useStudyRun<"sweep", Charts>(paced.sweep, finish, figure);
  // Its result only stands in for that of the sweep which waits.
  return isWaiting ? { ...run, status: "running", fault: undefined, finished: undefined } : run;
}
