// A pool of Comlink workers that runs named jobs and knows none of them.

import { platform } from "#platform";
import { checkWhole } from "../model/input-error.ts";
import { PoolWorker, type JobStart, WorkerDeath } from "./pool-worker.ts";
import type { Job } from "./job.ts";
import type { Platform } from "./platform.ts";

export interface RunOptions {
  /** Cancels the run, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

const MAX_WORKERS = 64;
/** More than this by default would cost more in memory than it gains in speed. */
const DEFAULT_MAX_WORKERS = 8;
/** Tasks handed out ahead, for each worker: none waits for work, and few results wait in memory. */
const TASKS_AHEAD = 3;
const MAX_ATTEMPTS = 3;
/** A worker still busy this long after its run has ended is replaced, so the next run can start. */
const GRACE_MS = 250;

const spares: PoolWorker[] = [];

/** Starts a worker for the next pool, so that it loads while the rest of the program does. */
export function startSpareWorker(): void {
  if (spares.length === 0) spares.push(new PoolWorker(platform.spawn));
}

export class Pool {
  readonly size: number;
  readonly #spawn: Platform["spawn"];
  readonly #closing = new AbortController();
  #workers: PoolWorker[];

  constructor(
    size = Math.min(DEFAULT_MAX_WORKERS, platform.cores()),
    spawn: Platform["spawn"] = platform.spawn,
  ) {
    this.size = checkWhole(size, 1, MAX_WORKERS, "workers");
    this.#spawn = spawn;
    this.#workers = spawn === platform.spawn ? spares.splice(0) : [];
  }

  /** The result of each task, in the order of the tasks. */
  async *run<Shared, Task, Result>(
    job: Job<Shared, Task, Result>,
    shared: Shared,
    tasks: Iterable<Task> | AsyncIterable<Task>,
    signal?: AbortSignal,
  ): AsyncGenerator<Result> {
    const jobStart = { name: job.name, shared };
    const ending = new AbortController();
    const triggers = signal ? [signal, this.#closing.signal] : [this.#closing.signal];
    let interrupt: ((reason: unknown) => void) | undefined;
    const cancel = (): void => {
      ending.abort(triggers.find(({ aborted }) => aborted)?.reason);
      interrupt?.(ending.signal.reason);
    };
    const unlessCancelled = (result: Promise<unknown>): Promise<Result> =>
      new Promise((resolve, reject) => {
        ending.signal.throwIfAborted();
        interrupt = reject;
        (result as Promise<Result>).then(resolve, reject);
      });

    const pending: Promise<unknown>[] = [];
    try {
      for (const trigger of triggers) {
        trigger.throwIfAborted();
        trigger.addEventListener("abort", cancel);
      }
      for await (const task of tasks) {
        const result = this.#attempt(jobStart, task, ending.signal);
        // A failure is reported in its turn, not as an unhandled rejection.
        result.catch(() => undefined);
        pending.push(result);
        if (pending.length >= TASKS_AHEAD * this.size)
          yield await unlessCancelled(pending.splice(0, 1)[0]);
      }
      while (pending.length > 0) yield await unlessCancelled(pending.splice(0, 1)[0]);
    } finally {
      for (const trigger of triggers) trigger.removeEventListener("abort", cancel);
      ending.abort();
      this.#reclaim(jobStart);
    }
  }

  /** Runs a job of one task. */
  async once<Shared, Result>(
    job: Job<Shared, undefined, Result>,
    shared: Shared,
    signal?: AbortSignal,
  ): Promise<Result> {
    for await (const result of this.run(job, shared, [undefined], signal)) return result;
    throw new Error(`The job ${job.name} gave no result.`);
  }

  /** Ends the workers, and any run that is using them. */
  async close(): Promise<void> {
    this.#closing.abort(new Error("The lab is closed."));
    await Promise.all(this.#workers.splice(0).map((worker) => worker.dismiss()));
  }

  #leastBusy(): PoolWorker {
    this.#workers = this.#workers.filter(({ isAlive }) => isAlive);
    if (this.#workers.length < this.size && this.#workers.every(({ calls }) => calls.size > 0)) {
      this.#workers.push(new PoolWorker(this.#spawn));
    }
    return this.#workers.reduce((best, worker) =>
      worker.calls.size < best.calls.size ? worker : best,
    );
  }

  async #attempt(jobStart: JobStart, task: unknown, ending: AbortSignal): Promise<unknown> {
    let failures = 0;
    while (true) {
      ending.throwIfAborted();
      try {
        return await this.#leastBusy().work(jobStart, task);
      } catch (error) {
        if (!(error instanceof WorkerDeath)) throw error;
        if (!error.wasDismissed && ++failures === MAX_ATTEMPTS) {
          throw new Error(
            `A worker died ${String(failures)} times on the same task: ${error.message}.`,
            { cause: error },
          );
        }
      }
    }
  }

  #reclaim(jobStart: JobStart): void {
    const stragglers = (): PoolWorker[] =>
      this.#workers.filter(({ calls }) => [...calls.values()].includes(jobStart));
    if (stragglers().length === 0 || this.#closing.signal.aborted) return;
    setTimeout(() => {
      for (const worker of stragglers()) void worker.dismiss();
    }, GRACE_MS);
  }
}
