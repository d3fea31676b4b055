// Writes to standard output, or to a file that is replaced only once it is whole.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { FIGURE_FORMATS, type FigureFormat } from "../figures/export/formats.ts";
import { InputError, listed } from "../model/input-error.ts";
import { faultOf } from "./input.ts";

export type Sink = (chunk: string | Uint8Array) => unknown;

export async function toStandardOutput(chunk: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
}

const drafts = new Set<string>();
const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

function removeDraftsOnExit(): void {
  if (process.listenerCount("SIGHUP") > 0) return;
  process.on("exit", () => drafts.forEach((draft) => rmSync(draft, { force: true })));
  for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES))
    process.on(signal, () => process.exit(code));
}

/** A draft beside the target, so that renaming it is atomic. A device or a pipe is written directly. */
function openTarget(path: string): { descriptor: number; draft?: string; target: string } {
  const old = existsSync(path) ? statSync(path) : undefined;
  if (old && !old.isFile()) return { descriptor: openSync(path, "w"), target: path };
  if (old) accessSync(path, constants.W_OK);
  const target = old ? realpathSync(path) : path;
  const draft = join(
    dirname(target),
    `.${basename(target).slice(0, 100)}.${randomBytes(4).toString("hex")}.part`,
  );
  removeDraftsOnExit();
  const descriptor = openSync(draft, "wx", old?.mode);
  drafts.add(draft);
  return { descriptor, draft, target };
}

/** `option` is the one that named the path. With no path, or "-", output is standard output. */
export async function withOutput<T>(
  path: string | undefined,
  option: string,
  produce: (write: Sink) => T | Promise<T>,
): Promise<T> {
  if (path === undefined || path === "-") return produce(toStandardOutput);
  const guarded = <R>(
    act: () => R,
    complain: (problem: string) => Error = (problem) => new Error(problem),
  ): R => {
    try {
      return act();
    } catch (error) {
      throw complain(`cannot write ${path}: ${faultOf(error)}`);
    }
  };
  const { descriptor, draft, target } = guarded(
    () => openTarget(path),
    (problem) => new InputError(problem, option),
  );
  let result: T;
  try {
    result = await produce((chunk) => guarded(() => writeFileSync(descriptor, chunk)));
    if (draft) guarded(() => fsyncSync(descriptor));
  } finally {
    closeSync(descriptor);
  }
  if (draft) guarded(() => renameSync(draft, target));
  return result;
}

export async function writeOutput(
  path: string | undefined,
  option: string,
  contents: string | Uint8Array,
): Promise<void> {
  await withOutput(path, option, (write) => write(contents));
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

/** Lines of cells, padded into columns. */
export function aligned(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number =>
    rows.reduce(
      (widest, row) => Math.max(widest, column < row.length - 1 ? row[column].length : 0),
      0,
    );
  const widths = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, column) =>
    width(column),
  );
  return rows
    .map(
      (row) =>
        `${row
          .map((cell, column) => cell.padEnd(widths[column]))
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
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
