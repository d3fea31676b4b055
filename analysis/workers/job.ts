// The worker's side of the pool: it runs whichever named jobs it is given.

import { expose, transfer } from "comlink";
import { platform } from "#platform";
import { InputError } from "../model/input-error.ts";

/** Work in many tasks. `open` does once, in each worker, what all of a run's tasks share. */
export interface Job<Shared, Task, Result> {
  readonly name: string;
  open(shared: Shared): (task: Task) => Result;
}

/** Bad input travels as data: a thrown error would arrive without its class and its `option`. */
export type Reply = { result: object } | { refusal: Pick<InputError, "problemIn" | "option"> };

export interface JobServer {
  /** `jobStart` comes with a worker's first task of a run, and starts that run's job. */
  work(task: unknown, jobStart?: { name: string; shared: unknown }): Reply;
}

function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) {
    if (value.buffer instanceof ArrayBuffer) found.add(value.buffer);
  } else if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    for (const part of Object.values(value)) buffersIn(part, found);
  }
  return found;
}

/** A job's result is handed over, not copied, so it must not keep the arrays that it returns. */
export function serveJobs(jobs: readonly Job<never, never, object>[]): void {
  // V8 drops all of a thread's optimised code when it first hands a buffer over. Now there is none.
  const first = new ArrayBuffer(1);
  structuredClone(first, { transfer: [first] });
  let start: (() => (task: never) => object) | undefined;
  let work: ((task: never) => object) | undefined;
  const server: JobServer = {
    work(task, jobStart) {
      if (jobStart) {
        const job = jobs.find(({ name }) => name === jobStart.name);
        start = job && (() => job.open(jobStart.shared as never));
        work = undefined;
      }
      if (!start) throw new Error(`This worker has no job named ${String(jobStart?.name)}.`);
      try {
        work ??= start();
        const result = work(task as never);
        return transfer({ result }, [...buffersIn(result)]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { refusal: { problemIn: error.problemIn, option: error.option } };
      }
    },
  };
  expose(server, platform.parent());
}
