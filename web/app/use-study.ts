// Runs a page's study in the workers whenever it changes.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shotJob } from "../../analysis/study/derived/shot.ts";
import { Pool, type RunOptions } from "../../analysis/workers/pool.ts";
import { faultOf, type Fault } from "./fault.ts";

/** One pool for the life of the tab. Its workers start when first needed. */
export const pool = new Pool();

let started: Promise<unknown> | undefined;

/** Awaited before a run whose speed is shown, so that starting the workers is not counted in it. */
export function workersStarted(): Promise<unknown> {
  // If they cannot start, the run itself will say so.
  return (started ??= Promise.allSettled(
    Array.from({ length: pool.size }, () => pool.once(shotJob, {})),
  ));
}

export interface Progress {
  done: number;
  total: number;
  seconds: number;
}

export interface Run<Result> {
  /** Of these inputs. That of the last ones stands in for a moment, so that a drag does not flicker. */
  result: Result | undefined;
  status: "running" | "done" | "stopped" | "failed";
  /** Set once a run has lasted long enough to be worth watching. */
  progress: Progress | undefined;
  fault: Fault | undefined;
  stop(): void;
  restart(): void;
}

const PROGRESS_EVERY_MS = 100;
const STAND_IN_MS = 3 * PROGRESS_EVERY_MS;

interface RunState {
  key?: string;
  status: Run<unknown>["status"];
  progress?: Progress;
  error?: unknown;
}

/** A new `key` cancels the run in hand and starts another. */
export function useRun<Result>(
  key: string,
  start: (options: RunOptions) => Promise<Result>,
): Run<Result> {
  const [state, setState] = useState<RunState>({ status: "running" });
  const [last, setLast] = useState<{ key: string; result: Result; isOverdue?: boolean }>();
  const [attempt, setAttempt] = useState(0);
  const controller = useRef(new AbortController());

  useLayoutEffect(() => {
    const { signal } = (controller.current = new AbortController());
    const startedAt = performance.now();
    let shownAt = startedAt;
    const onProgress = (done: number, total: number): void => {
      if (signal.aborted || performance.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = performance.now();
      const progress = { done, total, seconds: (shownAt - startedAt) / 1000 };
      setState({ key, status: "running", progress });
    };
    const slowStart = setTimeout(() => shownAt === startedAt && onProgress(0, 0), STAND_IN_MS);
    const finish = (next: RunState, done?: { result: Result }): void => {
      clearTimeout(slowStart);
      if (signal.aborted) return;
      setState({ key, ...next });
      if (done) setLast({ key, ...done });
    };
    setState({ key, status: "running" });
    start({ signal, onProgress }).then(
      (result) => finish({ status: "done" }, { result }),
      (error: unknown) => finish({ status: "failed", error }),
    );
    return () => controller.current.abort();
  }, [key, attempt]);

  // Timed from when it went out of date, however many runs have begun since.
  const isStale = last !== undefined && last.key !== key;
  useLayoutEffect(() => {
    if (!isStale || last.isOverdue) return undefined;
    const expire = (): void =>
      setLast((now) => (now === last ? { ...last, isOverdue: true } : now));
    const timer = setTimeout(expire, STAND_IN_MS);
    return () => clearTimeout(timer);
  }, [last, isStale]);

  const { status, progress, error }: RunState = state.key === key ? state : { status: "running" };
  const isShown = !isStale || (status === "running" && !last.isOverdue);
  return {
    result: isShown ? last?.result : undefined,
    status,
    progress,
    fault: status === "failed" ? faultOf(error) : undefined,
    stop() {
      controller.current.abort();
      setState({ key, status: "stopped" });
    },
    restart: () => setAttempt(attempt + 1),
  };
}
