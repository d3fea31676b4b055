// `verify` proves that the twins agree only as far as its shots reach. These show that they reach everything.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import * as limits from "../../analysis/engine/reference/limits.ts";
import { someOf } from "../support/cases.js";
import { inProject } from "../support/files.js";

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "shufflelab-twin-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the check on the build, in a process of its own. `setUp` may use the twin's kernel. */
function checkCorners({ setUp = "", env } = {}) {
  const built = (path) => JSON.stringify(pathToFileURL(inProject(`dist/${path}`)));
  const script = `
    import { checkCorners } from ${built("features/verify/corners.js")};
    import { referenceKernel } from ${built("engine/reference/index.js")};
    ${setUp}
    console.log(checkCorners().ok);`;
  const options = { env: { ...process.env, ...env }, encoding: "utf8" };
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script], options));
}

test("the corner cases reach every branch of the twin", () => {
  const folder = scratchFolder();
  expect(checkCorners({ env: { NODE_V8_COVERAGE: folder } })).toBe(true);
  const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"));
  const scripts = result.filter(({ url }) => url.includes("/engine/reference/"));
  expect(scripts).toHaveLength(
    readdirSync(inProject("analysis/engine/reference"), { recursive: true }).filter((file) =>
      file.endsWith(".ts"),
    ).length,
  );
  const unreached = scripts.flatMap(({ url, functions }) => {
    const source = readFileSync(fileURLToPath(url), "utf8");
    return functions
      .flatMap(({ ranges }) => ranges.filter(({ count }) => count === 0))
      .map(
        ({ startOffset, endOffset }) => `${basename(url)}: ${source.slice(startOffset, endOffset)}`,
      );
  });
  expect(unreached).toEqual([]);
});

/** Whether the check passes when the twin has one of its limits replaced. */
function passesWith(name, value) {
  const folder = scratchFolder();
  for (const part of ["engine", "maths", "model"])
    cpSync(inProject(`dist/${part}`), join(folder, part), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  const changed = Object.entries({ ...limits, [name]: value });
  writeFileSync(
    join(folder, "engine/reference/limits.js"),
    changed.map(([each, number]) => `export const ${each} = ${number};`).join("\n"),
  );
  const mutant = JSON.stringify(pathToFileURL(join(folder, "engine/reference/index.js")));
  // The kernel is loaded first, so that only the check can notice, and not the loader's probe.
  const setUp = `checkCorners(); Object.assign(referenceKernel, (await import(${mutant})).referenceKernel);`;
  return checkCorners({ setUp });
}

test("a copy of the twin with no change passes", () => {
  expect(passesWith("GRAVITY", limits.GRAVITY)).toBe(true);
});

/** Doubling these would make the twin run past its arrays, or a step past the stop, or let in only shots that fail. */
const changeOf = (name, value) =>
  ({ MAX_STEP: 0.75, MAX_STRAIGHT_SLOPE_RATIO: 0.1, MAX_STATIC_SLOPE_RATIO: 1 + 2e-12 })[name] ??
  2 * value;

test.each(someOf(Object.entries(limits), 1))(
  "a change to the twin's %s is caught",
  (name, value) => {
    expect(passesWith(name, changeOf(name, value))).toBe(false);
  },
);
