import type { Job } from "../workers/job.ts";

/** Work that is one task, for `pool.once`. */
export function singleJob<Given, Result>(
  name: string,
  work: (given: Given) => Result,
): Job<Given, undefined, Result> {
  return { name, open: (given) => () => work(given) };
}
