// Writes to standard output, or to one of the run's files.

import { once } from "node:events";
import { close, fsync, open, writeFile, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { FIGURE_FORMATS, type FigureFormat } from "../plot/export/formats.ts";
import { InputError, listed } from "../model/input-error.ts";
import { inRun, runFiles, type Destination } from "./destinations/run-files.ts";
import { cannotWrite } from "./faults.ts";

type Chunk = string | Uint8Array;

/** A large file is flushed as it grows, so that the disk works beside the processor and not after it. */
const FLUSH_BYTES = 16e6;

/** Await each call. That holds back a source that is faster than the disk or the pipe. */
export type Sink = (chunk: Chunk) => Promise<void>;

export async function toStandardOutput(chunk: Chunk): Promise<void> {
  if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
}

async function toStandardError(chunk: Chunk): Promise<void> {
  if (!process.stderr.write(chunk)) await once(process.stderr, "drain");
}

async function fill<T>(
  destination: Destination,
  produce: (write: Sink) => T | Promise<T>,
): Promise<T> {
  const { path } = destination;
  const explained = async <R>(act: () => R | Promise<R>): Promise<R> => {
    try {
      return await act();
    } catch (fault) {
      throw new Error(cannotWrite(path, fault), { cause: fault });
    }
  };
  let unflushed = 0;
  let flushing: Promise<void> | undefined;
  function flush(descriptor: number): void {
    unflushed = 0;
    flushing = promisify(fsync)(descriptor).then(() => (flushing = undefined));
    // The system tells of a failed flush only once, so it is kept for the end.
    flushing.catch(() => undefined);
  }
  const sinkTo =
    (descriptor: number): Sink =>
    (chunk) =>
      explained(async () => {
        // A pipe may block for ever. A file cannot, and is quicker to write from this thread.
        if (destination.kind !== "file") return promisify(writeFile)(descriptor, chunk);
        writeFileSync(descriptor, chunk);
        unflushed += chunk.length;
        if (unflushed >= FLUSH_BYTES && !flushing) flush(descriptor);
        // So that Ctrl-C is heard.
        await setImmediate();
      });

  destination.isWritten = true;
  if (destination.kind === "descriptor") {
    const { descriptor } = destination;
    if (descriptor === 1) return produce(toStandardOutput);
    return produce(descriptor === 2 ? toStandardError : sinkTo(descriptor));
  }
  const descriptor = await explained(() =>
    destination.kind === "file" ? runFiles().openDraft(destination) : promisify(open)(path, "w"),
  );
  try {
    const result = await produce(sinkTo(descriptor));
    if (destination.kind === "file")
      await explained(() => Promise.all([flushing, promisify(fsync)(descriptor)]));
    return result;
  } finally {
    await explained(() => promisify(close)(descriptor));
  }
}

/**
 * `option` is the one that named the path. With no path, or "-", output is standard output.
 * A file is replaced only when the whole run has succeeded.
 */
export async function withOutput<T>(
  path: string | undefined,
  option: string,
  produce: (write: Sink) => T | Promise<T>,
): Promise<T> {
  if (path === undefined || path === "-") return produce(toStandardOutput);
  return inRun((files) => fill(files.claim({ path, option }), produce));
}

/** Of chunks that come one by one, the next is asked for only when the last has been written. */
export async function writeOutput(
  path: string | undefined,
  option: string,
  contents: Chunk | AsyncIterable<Chunk>,
): Promise<void> {
  const chunks =
    typeof contents === "string" || contents instanceof Uint8Array ? [contents] : contents;
  await withOutput(path, option, async (write) => {
    for await (const chunk of chunks) await write(chunk);
  });
}

/** The format that a file's name asks for. Undefined if it has no extension. */
export function formatOf<Format extends string>(
  path: string | undefined,
  formats: readonly Format[],
  option: string,
): Format | undefined {
  const extension = extname(path ?? "").toLowerCase();
  const format = formats.find((known) => `.${known}` === extension);
  if (extension !== "" && !format) {
    throw new InputError(
      `expected a name that ends in ${listed(formats.map((known) => `.${known}`))}, not ${extension}`,
      option,
    );
  }
  return format;
}

export function figureFormatOf(path: string | undefined, option: string): FigureFormat {
  const format = formatOf(path, FIGURE_FORMATS, option);
  if (format) return format;
  const endings = listed(FIGURE_FORMATS.map((known) => `.${known}`));
  throw new InputError(`expected a file to write, ending in ${endings}`, option);
}

export function warn(message: string): void {
  console.error(`shufflelab: ${message}`);
}

/** Prints a result: as one JSON object if that was asked for, or else for people. */
export function report(
  { json, out }: { json?: boolean; out?: string },
  result: object,
  readable: () => string,
): Promise<void> {
  return writeOutput(
    out,
    "out",
    json || /\.json$/i.test(out ?? "") ? `${JSON.stringify(result, null, 2)}\n` : readable(),
  );
}
