// Runs every example in the README and the docs: each page's, in order, in a folder of its own.
// The README's go through the built command. The rest run in this process, which is quicker.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MAIN, shufflelab } from "../support/command.js";
import { blocks, commandsIn, PAGES, WORKED_PROBLEMS } from "../support/docs.js";
import { inProject, scratch } from "../support/files.js";

/** What commands must print. Each is the Bessel law's, a rule's, or the example's true value. */
const ANSWERS = {
  "sweep --wax fast,slow --crown 0:0.016:5 --offset 5": /^0\.04,0\.0004064,[\d.]+,[\d.]+,0\.0949/m,
  verify: /^ok +Zero deflection on the centre line/m,
  "hanger --overhang 0.75": /Greatest overhang +1\.15625 in/,
  "fit tracks.csv --save mine.json": /Crown +0\.01[34]\d* in/,
  "cat paper/comparison.tex paper/parameters.tex":
    /^rising &.*^dish &.*^flat &.*^Crown \(in\) & \S+ & \$0\.013\d+\$ & \$0\.014\d+\$/ms,
  "shot --offset 5": /Drift +1\.27 in to the shooter's right/,
  "centre-line --tilt 0.0004": /zero at 2\.5 in right of centre/,
  "sensitivity --offset 5": /^offset +\+1 /m,
  "score --rules knock-off --red 247.5,0 --red 244,-3 --blue 240,4": /^red 7, blue 0/,
  "survey plank.csv --target-crown 0.006 --wax fast --save mine.json": /^124 in +0\.018 in/m,
};

const CONTENTS = {
  ".csv": /,.*\n.*\d/,
  ".json": /^\{.*\}\n?$/s,
  ".html": /^<!doctype html>/i,
  ".pdf": /^%PDF/,
  ".parquet": /^PAR1.*PAR1$/s,
};

const argumentsOf = (line) => line.replace("npx shufflelab ", "");
// tests/docs/pages.test.js checks these against their printed answers.
const isWorked = (line) => WORKED_PROBLEMS.some(([, command]) => command === argumentsOf(line));

const inShell = (line) =>
  spawnSync(line.replace("npx shufflelab", `node "${MAIN}"`), {
    shell: true,
    encoding: "utf8",
    env: { ...process.env, SHUFFLELAB: `node ${MAIN}` },
  });

/** The shell still reads the line, with its quotes and wildcards. */
function inProcess(line) {
  const { stdout } = inShell(`printf '%s\\0' ${argumentsOf(line)}`);
  return shufflelab(...stdout.split("\0").slice(0, -1));
}

test("every answer is to a command that the docs show", () => {
  const shown = PAGES.flatMap(commandsIn).map(argumentsOf);
  expect(shown).toEqual(expect.arrayContaining(Object.keys(ANSWERS)));
});

test.each(PAGES.filter((page) => commandsIn(page).length + blocks(page, "js").length > 0))(
  "the examples in %s give their answers and their files",
  async (page) => {
    const at = scratch();
    const home = process.cwd();
    process.chdir(at());
    onTestFinished(() => process.chdir(home));
    mkdirSync(at("node_modules"));
    symlinkSync(inProject(""), at("node_modules/shufflelab"), "junction");
    async function run(line) {
      const isCommand = page !== "README.md" && line.startsWith("npx shufflelab ");
      const { status, stdout, stderr } = await (isCommand ? inProcess(line) : inShell(line));
      expect(status, `${line}\n${stderr}`).toBe(0);
      expect(stdout + stderr, line).not.toMatch(/NaN|undefined/);
      return stdout;
    }
    for (const line of commandsIn(page).filter((each) => !isWorked(each))) {
      const [printed, answer] = [await run(line), ANSWERS[argumentsOf(line)]];
      if (answer) expect(printed, line).toMatch(answer);
      for (const [, file] of line.matchAll(/--(?:out|save|path|chart) (\w\S*\.\w+)/g))
        expect(readFileSync(at(file), "latin1"), line).toMatch(CONTENTS[extname(file)] ?? /\S/);
    }
    for (const code of blocks(page, "js")) {
      writeFileSync(at("example.mjs"), code);
      const promised = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(([, text]) => text);
      expect((await run("node example.mjs")).split("\n")).toEqual(expect.arrayContaining(promised));
    }
  },
);
