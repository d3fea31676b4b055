// One try at reading some files.

import { wrap } from "comlink";
import { InputError } from "../../analysis/model/input-error.ts";
import { read } from "./read.ts";
import type { Answers, Seen, Source, Wanted } from "./types.ts";

export interface Attempt<Taken = unknown> extends Seen {
  sources: Source[];
  answers: Answers;
  isReading?: boolean;
  /** What the page made of these files, with these answers or earlier ones. */
  taken?: Taken;
  error?: unknown;
}

export function begun<Taken>(sources: Source[], answers: Answers): Attempt<Taken> {
  return { sources, answers, notes: [], sheets: [], positions: [] };
}

/** Bytes. Less than this is read sooner than a worker starts. */
const SMALL = 100_000;

async function inWorker(signal: AbortSignal, ...request: Parameters<typeof read>) {
  const worker = new Worker(new URL("./reader.ts", import.meta.url), { type: "module" });
  const ended = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", reject);
    worker.addEventListener("error", ({ message }) =>
      reject(new Error(`the file's reader failed: ${message || "its script did not load"}`)),
    );
  });
  try {
    return await Promise.race([wrap<typeof read>(worker)(...request), ended]);
  } finally {
    worker.terminate();
  }
}

export async function tryReading(
  sources: Source[],
  wanted: Wanted,
  answers: Answers,
  signal: AbortSignal,
): Promise<{ seen?: Seen; value?: unknown; error?: unknown }> {
  const isSmall = sources.reduce((sum, [, { length }]) => sum + length, 0) < SMALL;
  try {
    const { refusal, ...found } = await (isSmall
      ? read(sources, wanted, answers)
      : inWorker(signal, sources, wanted, answers));
    const error = refusal && new InputError((units) => refusal.problemIn[units], refusal.option);
    return { ...found, error };
  } catch (error) {
    return { error };
  }
}
