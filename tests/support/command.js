import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { inProject } from "./files.js";

export const MAIN = inProject("dist/cli/main.js");

/** Runs the built command. A string is split at its spaces; an array is taken as it is. */
export function shufflelab(line, ...more) {
  const options = typeof more.at(-1) === "object" ? more.pop() : {};
  return spawnSync(process.execPath, [MAIN, ...line.split(" "), ...more], {
    encoding: "utf8",
    maxBuffer: 1e9,
    ...options,
  });
}

export function output(...args) {
  const { status, stdout, stderr } = shufflelab(...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const json = (...args) => JSON.parse(output(...args));

/** The one line that bad input must give, with exit code 2 and no data. */
export function refusal(...args) {
  const { status, stdout, stderr } = shufflelab(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).not.toMatch(/\n\s+at /);
  return stderr;
}
