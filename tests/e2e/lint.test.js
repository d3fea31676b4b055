// The rules on imports can fail: each is shown a file with one more line, which breaks it.

import { readFileSync } from "node:fs";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { quickOr } from "../support/cases.js";
import { inProject } from "../support/files.js";

const [CYCLE, LAYER, GLOBAL] = [
  "import-x/no-cycle",
  "no-restricted-imports",
  "no-restricted-globals",
];

async function brokenRules(file, line, rule) {
  const eslint = new ESLint({
    cwd: inProject(""),
    ruleFilter: ({ ruleId }) => ruleId === rule,
    // These rules need no types, which take long to load.
    overrideConfig: { languageOptions: { parserOptions: { project: false } } },
  });
  const text = `${line}\n${readFileSync(inProject(file), "utf8")}`;
  const [{ messages }] = await eslint.lintText(text, { filePath: inProject(file) });
  return messages.map(({ ruleId }) => ruleId);
}

/** To find these, ESLint reads nearly every file. */
const WIDE_CYCLES = [
  ["web/app/route.ts", 'const lazy = () => import("./app.tsx");', CYCLE],
  ["tests/support/files.js", 'import { json } from "./command.js";', CYCLE],
];

test.each([
  ["analysis/workers/platform.ts", 'import { Pool } from "./pool.ts";', CYCLE],
  ["analysis/workers/job.ts", 'import type { Pool } from "./pool.ts";', CYCLE],
  ...quickOr([], WIDE_CYCLES),
  ["analysis/maths/statistics/random.ts", 'import "../model/version.ts";', LAYER],
  ["analysis/theory/drift.ts", 'import "../engine/kernel.ts";', LAYER],
  ["analysis/study/shot.ts", 'import "../features/games/game.ts";', LAYER],
  ["analysis/plot/style.ts", 'import "../study/kind.ts";', LAYER],
  ["analysis/plot/style.ts", 'import "node:fs";', LAYER],
  ["analysis/cli/output.ts", 'import "../../scripts/install.js";', LAYER],
  ["analysis/index.ts", 'import "../scripts/install.js";', LAYER],
  ["web/main.tsx", 'import "../scripts/install.js";', LAYER],
  ["notebooks/support/kit.ts", 'import "../../analysis/model/units.ts";', LAYER],
  ["notebooks/support/kit.ts", 'import "../../web/app/route.ts";', LAYER],
  ["analysis/plot/style.ts", "document.title = 1;", GLOBAL],
  ["analysis/features/hanger/text.ts", 'import "../sweep/facts.ts";', "sweep/door"],
  ["web/app/route.ts", 'import "../../analysis/features/sweep/facts.ts";', "sweep/door"],
  ...["analysis/cli/faults.ts", "web/app/route.ts"].map((file) => [
    file,
    'const is = (study) => study.kind === "sweep";',
    "no-restricted-syntax",
  ]),
])("%s may not have %s", async (file, line, rule) => {
  expect(await brokenRules(file, "", rule)).toEqual([]);
  expect(await brokenRules(file, line, rule)).toContain(rule);
});
