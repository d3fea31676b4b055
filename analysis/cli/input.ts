// Opens the files that users name, and says what is wrong with one in its own name.

import { createReadStream, fstatSync, statSync } from "node:fs";
import { storedMeter, type Meter } from "../tables/limits.ts";
import { InputError, messageOf, withLocation, recasting } from "../model/input-error.ts";
import { runFiles, type Saved } from "./destinations/run-files.ts";
import { faultOf } from "./faults.ts";

const MAX_FILE_MB = 200;

export function fileName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Keeps the run from writing over a file, except to save what it `holds` again. Returns its size. */
export function noteInput(path: string, holds?: Saved): number {
  const stats = path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  runFiles().noteInput(fileName(path), stats, holds);
  return Number(stats.size);
}

/** A file's bytes, a chunk at a time. "-" is standard input. */
export async function* chunksOf(path: string, holds?: Saved): AsyncGenerator<Buffer> {
  const checkSize = (bytes: number): void => {
    if (bytes > MAX_FILE_MB * 1024 * 1024)
      throw new InputError(`the file is over the limit of ${String(MAX_FILE_MB)} MB`);
  };
  let bytes = 0;
  try {
    const size = noteInput(path, holds);
    if (path !== "-") checkSize(size);
    for await (const chunk of (path === "-"
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      checkSize((bytes += chunk.length));
      yield chunk;
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`cannot be read: ${faultOf(error)}`);
  }
}

/** Runs `use`, naming the file in any complaint that is not about an option. */
export function withFileName<T>(path: string, use: () => Promise<T>): Promise<T> {
  return recasting(use, (error) =>
    error.option
      ? error
      : new InputError((units) => `${fileName(path)}: ${messageOf(error, units)}`),
  );
}

export async function readInput<T>(
  path: string,
  read: (bytes: Uint8Array) => T,
  holds?: Saved,
  meter: Meter = storedMeter(holds ?? "figure"),
): Promise<T> {
  const chunks: Buffer[] = [];
  await withFileName(path, async () => {
    for await (const chunk of chunksOf(path, holds)) {
      meter(chunk);
      chunks.push(chunk);
    }
  });
  return withLocation(fileName(path), () => read(Buffer.concat(chunks)));
}
