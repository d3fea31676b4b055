// Runs many shots from the command line: a pool for the while, and a progress bar on a terminal.

import type { SingleBar } from "cli-progress";
import type { Command } from "commander";
import { Pool, type RunOptions } from "../workers/pool.ts";
import { wholeNumber } from "./flags/flags.ts";

export interface WorkerFlags {
  workers?: number;
}

export function addWorkersFlag(command: Command): Command {
  return command.option(
    "--workers <count>",
    "worker threads; changes no digit (default: one a core, up to 8)",
    wholeNumber("workers"),
  );
}

/** A run shorter than this needs no progress bar. */
const QUIET_MS = 500;

/** `isPrinting` says that rows are going to standard output, where a bar might land among them. */
export async function withProgress<T>(
  run: (options: RunOptions) => Promise<T>,
  isPrinting = false,
): Promise<T> {
  const showsBar = process.stderr.isTTY && !(isPrinting && process.stdout.isTTY);
  const bars = showsBar ? await import("cli-progress") : undefined;
  const startedAt = performance.now();
  let bar: SingleBar | undefined;
  const onProgress = (done: number, total: number): void => {
    if (!bars || performance.now() - startedAt < QUIET_MS) return;
    if (!bar) {
      // With line wrapping left alone, an interrupted run has no terminal setting to restore.
      bar = new bars.SingleBar(
        {
          clearOnComplete: true,
          linewrap: true,
          format: "{bar} {percentage}%  {eta_formatted} left",
        },
        bars.Presets.shades_classic,
      );
      bar.start(total, done);
    }
    bar.update(done);
  };
  try {
    return await run({ onProgress });
  } finally {
    bar?.stop();
  }
}

export async function withPool<T>(
  { workers }: WorkerFlags,
  run: (pool: Pool, options: RunOptions) => Promise<T>,
  isPrinting = false,
): Promise<T> {
  const pool = new Pool(workers);
  try {
    return await withProgress((options) => run(pool, options), isPrinting);
  } finally {
    await pool.close();
  }
}
