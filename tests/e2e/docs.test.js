// Runs every example in the README and the docs: each page's, in order, in a folder of its own.

import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MAIN } from "../support/command.js";
import { blocks, commandsIn, PAGES } from "../support/docs.js";
import { inProject, scratch } from "../support/files.js";

test.each(PAGES.filter((page) => commandsIn(page).length + blocks(page, "js").length > 0))(
  "the examples in %s run",
  (page) => {
    const at = scratch();
    mkdirSync(at("node_modules"));
    symlinkSync(inProject(""), at("node_modules/shufflelab"), "junction");
    const programs = blocks(page, "js").map((code, i) => {
      writeFileSync(at(`${i}.mjs`), code);
      return `node ${i}.mjs`;
    });
    for (const line of [...commandsIn(page), ...programs]) {
      const { status, stderr } = spawnSync(line.replace("npx shufflelab", `node "${MAIN}"`), {
        cwd: at(),
        shell: true,
        encoding: "utf8",
      });
      expect(status, `${line}\n${stderr}`).toBe(0);
    }
  },
);
