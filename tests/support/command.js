// Runs the command in this process, from its source. Every helper here must be awaited.

import { Readable } from "node:stream";
import { format } from "node:util";
import { expect, vi } from "vitest";
import { runProgram } from "../../analysis/cli/program.ts";
import { defineCommands } from "../../analysis/features/commands.ts";
import { inProject } from "./files.js";

/** The built command, for the few tests that need a real process. */
export const MAIN = inProject("dist/cli/main.js");

const PIPE_BYTES = 65_536;

/** `input` is text or bytes, or a generator of chunks. */
function* piped(input) {
  if (input.next) return yield* input;
  const bytes = Buffer.from(input);
  for (let at = 0; at < bytes.length; at += PIPE_BYTES) yield bytes.subarray(at, at + PIPE_BYTES);
}

async function captured(args, { input = "", env = {} }) {
  const [stdout, stderr] = [[], []];
  const into = (chunks) => (chunk) => chunks.push(Buffer.from(chunk)) > 0;
  const lineInto =
    (chunks) =>
    (...parts) =>
      into(chunks)(`${format(...parts)}\n`);
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(piped(input))),
    vi.spyOn(process.stdout, "write").mockImplementation(into(stdout)),
    vi.spyOn(process.stderr, "write").mockImplementation(into(stderr)),
    vi.spyOn(console, "log").mockImplementation(lineInto(stdout)),
    vi.spyOn(console, "error").mockImplementation(lineInto(stderr)),
  ];
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  try {
    await runProgram(args, defineCommands);
    return {
      status: process.exitCode ?? 0,
      stdout: Buffer.concat(stdout).toString(),
      stderr: Buffer.concat(stderr).toString(),
    };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}

/** The process has one standard output, so commands take turns. */
let lastRun = Promise.resolve();

/** `line` is split at its spaces, and further strings are not. `{ input, env }` may come last. */
export function shufflelab(line, ...more) {
  const options = typeof more.at(-1) === "object" ? more.pop() : {};
  const run = () => captured([...line.split(" "), ...more], options);
  return (lastRun = lastRun.then(run, run));
}

export async function output(...args) {
  const { status, stdout, stderr } = await shufflelab(...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const json = async (...args) => JSON.parse(await output(...args));

/** The one line that bad input must give, with exit code 2 and no data. */
export async function refusal(...args) {
  const { status, stdout, stderr } = await shufflelab(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).not.toMatch(/\n\s+at /);
  return stderr;
}
